#include "game/ship/pounce.h"

#include "game/mode.h"
#include "game/ship/gems.h"
#include "game/ship/score.h"

static const Pounce *rules(const Stage *stage)
{
	return stage->content->game.scoring->pounce;
}

bool pounceIsOffered(const Stage *stage)
{
	return rules(stage) && stage->mode->pounces;
}

bool pounceIsReady(const Stage *stage, const Player *player)
{
	return rules(stage) && player->pounce.meter == rules(stage)->meter && player->state == PLAYER_ACTIVE &&
	       stage->tick >= player->bombUntil;
}

/* The gems feed the chain before they are paid, so one large haul is worth more than two small ones. */
static void cashIn(Stage *stage, Player *player, BulletChoice choice)
{
	int count = gemsFromSome(stage, player, choice, true);
	if (count > 0) {
		player->pounce.gems += count;
		scoreFeedChain(stage, player, minInt(count, 10000) * rules(stage)->gemFeed);
		int64_t points = scoreChained(stage, player, (int64_t)count * rules(stage)->gem);
		playerEmit(stage, player, (Event){EVENT_CASH_IN, .at = choice.at, .value = points, .detail = count});
	}
}

void pounceStart(Stage *stage, Player *player)
{
	float radius = rules(stage)->radius;
	player->pounce =
		(PounceState){.until = stage->tick + rules(stage)->duration, .peak = scoreMultiplier(stage, player)};
	player->safeUntil = maxInt(player->safeUntil, stage->tick + rules(stage)->safety);
	player->tally.pounces++;
	playerEmit(stage, player, (Event){EVENT_POUNCE, .at = player->pos, .size = {radius, radius}});
	if (radius > 0) {
		cashIn(stage, player, (BulletChoice){player->pos, radius});
	}
}

void pounceKill(Stage *stage, Player *player, const Entity *enemy)
{
	if (playerIsPouncing(stage, player)) {
		player->pounce.until =
			minInt(player->pounce.until + rules(stage)->killTime, stage->tick + rules(stage)->duration);
		cashIn(stage, player, (BulletChoice){enemy->pos, .owner = enemy->handle});
	}
}

static void finish(Stage *stage, Player *player)
{
	const Scoring *scoring = stage->content->game.scoring;
	PounceState *pounce = &player->pounce;
	pounce->until = 0;
	player->tally.bestPounce = pounce->points > player->tally.bestPounce ? pounce->points : player->tally.bestPounce;
	playerEmit(stage, player,
	           (Event){EVENT_POUNCE_END, .at = player->pos, .value = pounce->points, .detail = pounce->peak});
	scoreShiftRank(stage, scoring->rankRise * fraction(pounce->peak - scoring->chainMax,
	                                                   maxInt(1, rules(stage)->chainMax - scoring->chainMax)));
	scoreFeedChain(stage, player, 0); /* back to the usual cap */
}

void pounceEnd(Stage *stage, Player *player)
{
	if (playerIsPouncing(stage, player)) {
		finish(stage, player);
	}
}

void pounceTick(Stage *stage, Player *player)
{
	if (player->pounce.until == stage->tick) {
		finish(stage, player);
	}
}

float pouncePower(const Stage *stage, const Player *player)
{
	return playerIsPouncing(stage, player) ? rules(stage)->damage : 1;
}
