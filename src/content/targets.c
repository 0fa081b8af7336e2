/* How many of an objective's target a mission has to offer. Asked at load, and again in play as targets are lost. */
#include "content/mission.h"

enum { MOST_BROODS = 1000 };

static double yieldOf(const Mission *mission, const Enemy *enemy, const Def *target, int *budget)
{
	/* Launches and splits can branch very widely; past the budget, assume the best. */
	if (--*budget < 0) {
		return INFINITY;
	}
	double count = &enemy->def == target;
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

double targetsFrom(const Mission *mission, const Objective *objective, const Enemy *enemy, bool isBound)
{
	int budget = MOST_BROODS;
	bool neverArrives = objective->type == OT_NORMAL && enemy->role == ROLE_WARD && !isBound;
	return neverArrives ? 0 : yieldOf(mission, enemy, objective->target, &budget);
}

static double targetsFromMany(const Mission *mission, const Objective *objective, const Enemy *enemy, double count)
{
	double each = targetsFrom(mission, objective, enemy, false);
	return each > 0 && count > 0 ? each * count : 0;
}

/* The waves repeat while an objective needs them. */
static bool wavesBring(const Mission *mission, const Objective *objective)
{
	bool brings = false;
	EACH (const Wave, wave, mission->waves) {
		brings |= wave->boss && &wave->boss->def == objective->target;
		for (int i = 0; wave->boss && i < wave->boss->phases.count; i++) {
			const Minions *minions = wave->boss->phases.items[i].minions;
			brings |= minions && targetsFrom(mission, objective, minions->enemy, false) > 0;
		}
		EACH (const Group, group, wave->groups) {
			brings |= targetsFrom(mission, objective, group->enemy, false) > 0;
		}
	}
	return brings;
}

/* How many of the first `sent` are of that type. */
static int shareOf(const Supply *supply, int type, int sent)
{
	return (sent + supply->types.count - 1 - type) / supply->types.count;
}

bool scriptCanRun(const Script *script, unsigned possible)
{
	return script->trigger == ON_START || script->trigger == ON_TIME || script->trigger >= ON_TILE ||
	       (script->trigger == ON_OBJECTIVE && possible >> script->when & 1);
}

double targetsToCome(const Mission *mission, const Objective *objective, const Outlook *outlook)
{
	const Supply *supply = mission->enemies;
	double count = wavesBring(mission, objective) ? INFINITY : 0;
	for (int i = 0; supply && i < supply->types.count; i++) {
		double left = shareOf(supply, i, supply->total) - shareOf(supply, i, outlook->supplied);
		count += targetsFromMany(mission, objective, supply->types.items[i],
		                         supply->total == ENDLESS ? (double)INFINITY : left);
	}
	for (int i = 0; i < mission->script.count; i++) {
		const Script *script = &mission->script.items[i];
		for (int next = outlook->linesRun[i]; next < script->lines.count; next++) {
			const Line *line = &script->lines.items[next];
			if (line->operation == OP_SPAWN && scriptCanRun(script, outlook->possible)) {
				count += targetsFromMany(mission, objective, line->enemy, line->amount);
			}
		}
	}
	return count;
}
