#include "game/ship/bounty.h"

#include "content/phases.h"
#include "game/bullets.h"
#include "game/fire/clear.h"
#include "game/ship/score.h"

Slips bountySlips(const Stage *stage)
{
	Slips slips = {0};
	EACH_PLAYER (const Player, player, stage) {
		slips.hits += player->hits;
		slips.bombs += player->bombsUsed;
	}
	return slips;
}

void bountyShare(Stage *stage, int64_t points)
{
	EACH_PLAYER (Player, player, stage) {
		scoreAdd(stage, player, points / stage->playerCount);
	}
}

void bountyOpen(const Stage *stage, Entity *boss)
{
	boss->boss.beforeFight = bountySlips(stage);
	EACH_PLAYER (const Player, player, stage) {
		boss->boss.multipliers[player->index] =
			minInt(scoreMultiplier(stage, player), stage->content->game.scoring->chainMax);
	}
}

bool bountyIsBombed(const Stage *stage, const Entity *boss)
{
	return bountySlips(stage).bombs > boss->boss.beforeFight.bombs && !stage->content->old.bossesCanBeMilked;
}

int64_t bountyPay(Stage *stage, const Entity *boss, int ticksLeft, Player *killer)
{
	const Boss *def = boss->boss.def;
	int64_t bonus = (int64_t)def->speedBonus * ticksLeft / phasesTimeAllowed(def) / 10 * 10;
	bonus += bountySlips(stage).hits == boss->boss.beforeFight.hits ? def->noHitBonus : 0;
	bonus = bountyIsBombed(stage, boss) ? 0 : bonus;
	int64_t award = scoreKill(stage, killer, def->score, boss->pos);
	if (scoreIsHeld(stage)) {
		int64_t steps = maxInt(0, boss->boss.multipliers[killer->index] - 1);
		award = def->score + steps * (def->score + def->chainBonus);
		scoreAdd(stage, killer, award);
	}
	bountyShare(stage, bonus);
	return award + bonus;
}

void bountyClearFire(Stage *stage, Player *player)
{
	const Pounce *pounce = stage->content->game.scoring->pounce;
	if (pounce) {
		scoreFillMeter(stage, player, minInt(stage->bullets->count, 10000) * pounce->gemFill);
	}
	fireClear(stage, player);
}
