/* Works out the formulas of a group and of a path, for each enemy that is sent. The results depend on nothing but a
 * Member, so the rules need not store them, and the checks and the preview see the same ones. */
#pragma once

#include "content/defs.h"
#include "content/formulas/faults.h"

enum { MEMBER_VARIABLES = 1 << VAR_I | 1 << VAR_N | 1 << VAR_RANK };

/* One enemy of those that are sent together. */
typedef struct {
	int index, count;
	float rank;
	uint64_t seed; /* for `rand` */
} Member;

/* Where formulas note their faults, and the budget that they count down. Once it is spent, they give their least. */
typedef struct {
	Fault *faults;
	int64_t *workLeft;
} Ledger;

/* For a look at the results, which keeps no faults. It lasts to the end of the block. */
#define SCRATCH_LEDGER(work) ((Ledger){(Fault[FAULT_COUNT]){0}, &(int64_t){work}})

/* A walk through a group's members, in order. */
typedef struct {
	const Group *group;
	Member member;
	int tick;  /* of the wave, at which it is sent */
	Vec shift; /* from the group's x and y */
	int sinceFirst, every;
	Vec step;
} Roster;

/* It stands before the first member. */
Roster rosterStart(const Group *group, float rank, uint64_t seed, Ledger ledger);
/* False once there are no more. */
bool rosterNext(Roster *roster, Ledger ledger);

/* Writes that member's numbers into a copy of a Group or an Enemy. */
void memberApply(Member member, Def *copy, Ledger ledger);
Vec memberPoint(Member member, const Route *route, int index, Ledger ledger);
