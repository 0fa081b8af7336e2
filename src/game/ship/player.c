#include "game/ship/player.h"
#include "game/schedule.h"

void playerRenewSidearms(Player *player)
{
	player->kit.levels[POD_SIDEARMS] |= player->ship->sidearms->always;
	player->sidearmHealth[0] = player->sidearmHealth[1] =
		player->kit.levels[POD_SIDEARMS] * player->ship->sidearms->health;
}

void playerStart(Stage *stage, int index, const PlayerStart *start)
{
	const StageSetup *setup = &stage->setup;
	const Ship *ship = contentShip(stage->content, start->ship);
	Player *player = &stage->players[index];
	*player = (Player){index,
	                   ship,
	                   start->kit,
	                   .health = setup->health,
	                   .maxHealth = setup->maxHealth,
	                   .hitbox = {ship->hitbox},
	                   .heading = UP,
	                   .continues = start->continues,
	                   .livesOwed = start->livesOwed,
	                   .shipIndex = start->ship,
	                   .tally = {.deaths = start->sectorDeaths, .points = start->sectorScore}};
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		player->kit.levels[kind] = minInt(player->kit.levels[kind], kitMaxLevel(ship, kind));
	}
	const Pounce *pounce = stage->content->game.scoring->pounce;
	player->pounce.meter = pounce ? (int)((int64_t)pounce->meter * setupGear(setup, STAT_POUNCE) / 100) : 0;
	playerRenewSidearms(player);
	for (int which = 0; which < 2; which++) {
		player->sidearmHealth[which] =
			maxInt(ship->sidearms->always, player->sidearmHealth[which] - start->sidearmWear[which]);
	}
}

void playerContinue(const Stage *stage, Player *player)
{
	Kit fresh = kitForWave(player->ship, waveForKit(stage->content, stage->wave.number));
	player->kit.lives = fresh.lives;
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		player->kit.levels[kind] =
			clampInt(fresh.levels[kind], player->kit.levels[kind], kitMaxLevel(player->ship, kind));
	}
	playerRenewSidearms(player);
	player->continues++;
}

void playerEnter(const Stage *stage, Player *player, PlayerState state)
{
	player->state = state;
	player->stateStart = stage->tick;
	player->step = (Vec){0};
}

void playerEmit(const Stage *stage, const Player *player, Event event)
{
	event.player = player->index;
	stageEmit(stage, event);
}

Vec playerSidearmOffset(const Player *player, int which)
{
	const Sidearms *def = player->ship->sidearms;
	Vec offset = vecMix((Vec){def->x, def->y}, (Vec){def->focusX, def->focusY}, player->focus);
	return vecAdd(vecTurn((Vec){which ? offset.x : -offset.x, offset.y}, vecScale(player->heading, -1)),
	              player->sidearmsLag);
}

Color playerTint(const Scene *scene, const Stage *stage, const Player *player)
{
	return faded(WHITE, stage->tick < player->safeUntil ? 0.65F + 0.3F * sineOfTurns(scene->seconds * 5) : 1);
}

Vec playerDirectionFrom(const Stage *stage, Vec from)
{
	return vecUnit(vecSub(playerNearest(stage, from)->pos, from));
}
