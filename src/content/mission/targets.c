/* How many of an objective's target a mission has to offer. Asked at load, and again in play as targets are lost. */
#include "content/mission.h"

/* How many launches and splits are followed: from one enemy, and from all that a mission has yet to send. */
enum { MOST_BROODS = 1000, MOST_BROODS_IN_ALL = 2000000 };

static double yieldOf(const Mission *mission, const Enemy *enemy, const Def *target, int *budget);

static double yieldOfMounts(const Mission *mission, Mounts mounts, const Def *target, int *budget)
{
	double count = 0;
	EACH (const Mount, mount, mounts) {
		count += mount->count * (1 + mount->twin) * yieldOf(mission, mount->enemy, target, budget);
	}
	return count;
}

static double yieldOf(const Mission *mission, const Enemy *enemy, const Def *target, int *budget)
{
	/* Launches and splits can branch very widely; past the budget, assume the best. */
	if (--*budget < 0) {
		return INFINITY;
	}
	double count = (&enemy->def == target) + yieldOfMounts(mission, enemy->mounts, target, budget);
	bool fillsLimit = enemyIsHostile(enemy) && mission->enemies && mission->enemies->limit == 1;
	if (enemy->launch && enemy->role == ROLE_ENEMY && !fillsLimit &&
	    yieldOf(mission, enemy->launch->enemy, target, budget) > 0) {
		return INFINITY;
	}
	if (enemy->splits && enemyIsHostile(enemy)) {
		count += enemy->splits->count * yieldOf(mission, enemy->splits->enemy, target, budget);
	}
	return count;
}

static double targetsWithin(const Mission *mission, const Objective *objective, const Enemy *enemy, bool isBound,
                            int *budget)
{
	int share = minInt(MOST_BROODS, *budget), left = share;
	bool neverArrives = objective->type == OT_NORMAL && enemy->role == ROLE_WARD && !isBound;
	double count = neverArrives ? 0 : yieldOf(mission, enemy, objective->target, &left);
	*budget -= share - left;
	return count;
}

double targetsFrom(const Mission *mission, const Objective *objective, const Enemy *enemy, bool isBound)
{
	return targetsWithin(mission, objective, enemy, isBound, &(int){MOST_BROODS});
}

static double targetsFromMany(const Mission *mission, const Objective *objective, const Enemy *enemy, double count,
                              int *budget)
{
	double each = targetsWithin(mission, objective, enemy, false, budget);
	return each > 0 && count > 0 ? each * count : 0;
}

/* The waves repeat while an objective needs them. */
static bool wavesBring(const Mission *mission, const Objective *objective, int *budget)
{
	bool brings = false;
	for (int next = 0; next < mission->waves.count && !brings; next++) {
		const Wave *wave = &mission->waves.items[next];
		brings = wave->boss && (&wave->boss->def == objective->target ||
		                        yieldOfMounts(mission, wave->boss->mounts, objective->target, budget) > 0);
		for (int i = 0; wave->boss && i < wave->boss->phases.count; i++) {
			brings |= yieldOfMounts(mission, wave->boss->phases.items[i].mounts, objective->target, budget) > 0;
			const Minions *minions = wave->boss->phases.items[i].minions;
			brings |= minions && targetsWithin(mission, objective, minions->enemy, false, budget) > 0;
		}
		EACH (const Group, group, wave->groups) {
			brings |= targetsWithin(mission, objective, group->enemy, false, budget) > 0;
		}
	}
	return brings;
}

bool scriptCanRun(const Script *script, unsigned possible)
{
	return script->trigger == ON_START || script->trigger == ON_TIME || script->trigger >= ON_TILE ||
	       (script->trigger == ON_OBJECTIVE && possible >> script->when & 1);
}

double targetsToCome(const Mission *mission, const Objective *objective, const Outlook *outlook)
{
	const Supply *supply = mission->enemies;
	int budget = MOST_BROODS_IN_ALL;
	double count = wavesBring(mission, objective, &budget) ? INFINITY : 0;
	for (int i = 0; supply && i < supply->types.count; i++) {
		double left = supplyShare(supply, i) - (outlook->suppliedOf ? outlook->suppliedOf[i] : 0);
		count += targetsFromMany(mission, objective, supply->types.items[i],
		                         supply->total == ENDLESS ? (double)INFINITY : left, &budget);
	}
	for (int i = 0; i < mission->script.count; i++) {
		const Script *script = &mission->script.items[i];
		for (int next = outlook->linesRun[i]; next < script->lines.count; next++) {
			const Line *line = &script->lines.items[next];
			if (line->operation == OP_SPAWN && scriptCanRun(script, outlook->possible)) {
				count += targetsFromMany(mission, objective, line->enemy, line->amount, &budget);
			}
		}
	}
	return count;
}
