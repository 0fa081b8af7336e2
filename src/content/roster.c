#include "content/roster.h"

/* In the units of game/work.h. */
enum { MEMBER_WORK = 10, TERM_WORK = 2 };

/* Each use draws its own random numbers, so that they come out the same in any order. */
static Random randomFor(Member member, int use)
{
	return (Random){hashInt(hashInt(member.seed, member.index), use)};
}

static double valueFor(Member member, const Formula *formula, Random *random, Ledger ledger)
{
	if (*ledger.workLeft <= 0) {
		return formula->result == AS_TICKS ? floor(formula->low * TICK_RATE + 0.5) : formula->low;
	}
	*ledger.workLeft -= MEMBER_WORK + TERM_WORK * formula->terms.count;
	const double variables[VARIABLE_COUNT] = {[VAR_I] = member.index, [VAR_N] = member.count, [VAR_RANK] = member.rank};
	unsigned trouble = 0;
	double value = formulaRun(formula, variables, NULL, random, &trouble);
	if (trouble) {
		faultNote(ledger.faults, faultOfTrouble(trouble), formula->source, formula->offset);
	}
	return value;
}

static void apply(Member member, Def *copy, FormulaTime time, int use, Ledger ledger)
{
	Random random = randomFor(member, use);
	for (const KeyFormula *key = copy->formulas; key; key = key->next) {
		if (key->time == time) {
			keyStore(key, copy, valueFor(member, key->formula, &random, ledger));
		}
	}
}

enum { COUNTING = -3, SPACING, PLACING }; /* The uses from 0 up are a spline's points. */

Roster rosterStart(const Group *group, float rank, uint64_t seed, Ledger ledger)
{
	Group copy = *group;
	Member member = {-1, 0, rank, seed};
	apply(member, &copy.def, BEFORE_ALL, COUNTING, ledger);
	member.count = copy.count;
	return (Roster){group, member};
}

bool rosterNext(Roster *roster, Ledger ledger)
{
	if (++roster->member.index >= roster->member.count) {
		return false;
	}
	*ledger.workLeft -= MEMBER_WORK;
	roster->sinceFirst += roster->every;
	roster->shift = vecAdd(roster->shift, roster->step);
	Group copy = *roster->group;
	apply(roster->member, &copy.def, EACH_VOLLEY, SPACING, ledger);
	roster->tick = copy.delay + roster->sinceFirst;
	roster->every = copy.every;
	roster->step = (Vec){copy.stepX, copy.stepY};
	return true;
}

void memberApply(Member member, Def *copy, Ledger ledger)
{
	if (copy->formulas) {
		apply(member, copy, EACH_USE, PLACING, ledger);
	}
}

Vec memberPoint(Member member, const Route *route, int index, Ledger ledger)
{
	const Waypoint *point = &route->points.items[index];
	Vec at = point->at;
	if (point->x || point->y) {
		Random random = randomFor(member, index);
		at.x = point->x ? (float)valueFor(member, point->x, &random, ledger) : at.x;
		at.y = point->y ? (float)valueFor(member, point->y, &random, ledger) : at.y;
	}
	return at;
}
