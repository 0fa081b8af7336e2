#include "game/ship/bounty.h"

#include "game/bullets.h"
#include "game/fire/clear.h"
#include "game/ship/score.h"

static int hitsTaken(const Stage *stage)
{
	int hits = 0;
	EACH_PLAYER (const Player, player, stage) {
		hits += player->hits;
	}
	return hits;
}

static int bombsUsed(const Stage *stage)
{
	int bombs = 0;
	EACH_PLAYER (const Player, player, stage) {
		bombs += player->bombsUsed;
	}
	return bombs;
}

void bountyOpen(const Stage *stage, Entity *boss)
{
	boss->boss.shipHitsBefore = hitsTaken(stage);
	boss->boss.bombsBefore = bombsUsed(stage);
	EACH_PLAYER (const Player, player, stage) {
		boss->boss.multipliers[player->index] =
			minInt(scoreMultiplier(stage, player), stage->content->game.scoring->chainMax);
	}
}

bool bountyIsBombed(const Stage *stage, const Entity *boss)
{
	return bombsUsed(stage) > boss->boss.bombsBefore && !stage->content->old.bossesCanBeMilked;
}

int64_t bountyPay(Stage *stage, const Entity *boss, int ticksLeft, Player *killer)
{
	const Boss *def = boss->boss.def;
	int64_t bonus = (int64_t)def->speedBonus * ticksLeft / def->escapeAfter / 10 * 10;
	bonus += hitsTaken(stage) == boss->boss.shipHitsBefore ? def->noHitBonus : 0;
	bonus = bountyIsBombed(stage, boss) ? 0 : bonus;
	int64_t award = scoreKill(stage, killer, def->score, boss->pos);
	if (scoreIsHeld(stage)) {
		int64_t steps = maxInt(0, boss->boss.multipliers[killer->index] - 1);
		award = def->score + steps * (def->score + def->chainBonus);
		scoreAdd(stage, killer, award);
	}
	EACH_PLAYER (Player, player, stage) {
		scoreAdd(stage, player, bonus / stage->playerCount);
	}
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
