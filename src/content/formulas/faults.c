#include "content/formulas/faults.h"

const char *faultText(FaultKind kind)
{
	switch (kind) {
	case FAULT_UNDEFINED:
		return "a division by zero, or the root of a negative number; it gives 0";
	case FAULT_TOO_LARGE:
		return "the result is over this key's limit; the limit is used";
	case FAULT_ENDLESS:
		return "an endless loop with no wait; it is stopped, and the actions after it are skipped";
	case FAULT_TOO_DEEP:
		return "calls and repeats are nested too deeply; the rest of these actions are skipped";
	default:
		return "this sends more than there is room for; the rest are left out";
	}
}

void faultsTell(const Fault *faults, FaultsTold *told, Errors *warnings)
{
	for (FaultKind kind = 0; kind < FAULT_COUNT && !POOL_IS_FULL(*told); kind++) {
		bool isNew = faults[kind].source;
		EACH (const Fault, known, *told) {
			isNew &= known->source != faults[kind].source || known->offset != faults[kind].offset;
		}
		if (isNew) {
			told->items[told->count++] = faults[kind];
			warningAt(warnings, faults[kind].source, faults[kind].offset, "%s", faultText(kind));
		}
	}
}
