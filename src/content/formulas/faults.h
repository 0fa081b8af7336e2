/* What a formula or a pattern can get wrong in play. Each has a harmless result, and its place is kept for the modder.
 */
#pragma once

#include "content/formulas/formula.h"

typedef enum { FAULT_UNDEFINED, FAULT_TOO_LARGE, FAULT_ENDLESS, FAULT_TOO_DEEP, FAULT_NO_ROOM, FAULT_COUNT } FaultKind;

typedef struct {
	const Source *source; /* NULL if there has been none */
	int offset;
} Fault;

/* `faults` holds the first of each kind. */
static inline void faultNote(Fault *faults, FaultKind kind, const Source *source, int offset)
{
	if (!faults[kind].source) {
		faults[kind] = (Fault){source, offset};
	}
}

/* For the bits that formulaRun gives, which must not be 0. */
static inline FaultKind faultOfTrouble(unsigned trouble)
{
	return trouble & FORMULA_UNDEFINED ? FAULT_UNDEFINED : FAULT_TOO_LARGE;
}

/* What went wrong, and what happens instead. */
const char *faultText(FaultKind kind);

/* The places that have been warned of, so that each is named once. */
typedef POOL(Fault, MAX_WARNINGS_SHOWN) FaultsTold;

/* Adds a warning for each of a stage's faults whose place is new. */
void faultsTell(const Fault *faults, FaultsTold *told, Errors *warnings);
