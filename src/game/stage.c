/* Starts and ticks a stage. A tick spawns what the wave has due, and then moves the players, entities and bullets in
 * the order that stageTick gives. Every tenth wave is a guardian, which bosses.c runs. */
#include "game/stage.h"

#include "game/boss/bosses.h"
#include "game/fire/bulletflight.h"
#include "game/fire/clear.h"
#include "game/fire/lasers.h"
#include "game/fire/patterns.h"
#include "game/fire/trails.h"
#include "game/modes/modes.h"
#include "game/schedule.h"
#include "game/scroll.h"
#include "game/ship/contact.h"
#include "game/ship/gems.h"
#include "game/ship/lineup.h"
#include "game/ship/score.h"
#include "game/ship/shots.h"
#include "game/ship/tally.h"
#include "game/waves.h"

#include <string.h>

enum { BOSS_GAP_TICKS = 120, ENDING_GAP_TICKS = 210 };

static void startWave(Stage *stage, int number)
{
	bool atLastBoss = stage->tick == 0 && setupBoss(stage->content, &stage->setup) != waveBoss(stage->content, number);
	const Wave *wave = atLastBoss ? NULL : waveListed(stage->content, number); /* It is NULL for a guardian's too. */
	stage->challenge = setupChallenge(stage->content, stage->setup.difficulty, number, stage->rankShift);
	stage->wave = (WaveState){number, wave, stage->tick};
	stage->wave.lastSpawn = stage->tick + (wave ? waveLastSpawn(stage) : 0);
	stageEmit(stage, (Event){EVENT_WAVE, .name = waveName(stage->content, number), .value = number});
	Surroundings around = waveSurroundings(stage->content, number);
	scrollChange(stage, around.scroll, around.place);
	if (wave) {
		stageSay(stage, wave->say);
		stageConverse(stage, wave->dialogue);
	}
	if (atLastBoss) {
		stage->wave.bossesBeaten = waveBoss(stage->content, number) != NULL;
		stage->wave.lastBossDue = UNSET;
		bossSpawnLast(stage);
	} else if (!wave) {
		bossSpawn(stage, bossGuardian(stage->content, number));
	} else if (wave->boss) {
		bossSpawn(stage, wave->boss);
	}
}

static void endWave(Stage *stage)
{
	WaveState *wave = &stage->wave;
	int gap = waveBoss(stage->content, wave->number) ? BOSS_GAP_TICKS : stage->content->game.arcade->waveGap;
	wave->nextStart = stage->tick + (waveEndsLoop(stage->content, wave->number) ? ENDING_GAP_TICKS : gap);
	if (!waveBoss(stage->content, wave->number)) {
		tallyWipeout(stage);
	}
	if (stage->director->endWave) {
		stage->director->endWave(stage);
	}
}

static void spawnWaves(Stage *stage)
{
	if (stage->wave.nextStart && stage->tick >= stage->wave.nextStart && stage->director->sendsWave(stage)) {
		startWave(stage, waveFirstPlayed(stage->content, stage->wave.number + 1));
	}
	if (stage->goal == GOAL_OPEN) {
		waveSendDueEnemies(stage);
	}
}

static void meetPlayers(Stage *stage, const Entity *entity)
{
	/* MAX_PLAYERS is a constant bound, which lets the compiler unroll the loop. */
	for (int i = 0; i < MAX_PLAYERS && i < stage->playerCount; i++) {
		if (playerIsLevelWith(&stage->players[i], entity)) {
			playerMeetEntity(stage, &stage->players[i], entity);
		}
	}
}

static void tickEntities(Stage *stage)
{
	stageSpend(stage, stage->entities->links.count, WORK_ENTITY);
	EACH_ENTITY (Entity, entity, stage->entities) {
		entity->behaviour->tick(stage, entity);
		if (entity->deadly && !entity->removed) {
			meetPlayers(stage, entity);
		}
	}
}

/* Frees the entities that were removed, and ends the wave once nothing is left for it to wait for. */
static void finishTick(Stage *stage)
{
	int alive = 0;
	bool holdsWave = stage->tick < stage->wave.lastSpawn, hasTargets = false;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		holdsWave |= entity->holdsWave;
		hasTargets |= entity->solid;
		alive++;
	}
	if (alive < stage->entities->links.count) {
		entitiesSweep(stage->entities);
	}
	EACH_PLAYER (Player, player, stage) {
		scoreTick(stage, player, hasTargets);
	}
	if (!holdsWave && !stage->wave.nextStart && !(stage->director->holdsWave && stage->director->holdsWave(stage))) {
		endWave(stage);
	}
	if (stage->director->tick) {
		stage->director->tick(stage);
	}
}

void stageTick(Stage *stage, Inputs inputs)
{
	lineupContinueIfAsked(stage, inputs);
	if (stage->status != STAGE_PLAYING) {
		return;
	}
	stage->tick++;
	stage->loopTurns = 0;
	stageSpend(stage, 1, WORK_TICK);
	if (inputs.of[0] & BUTTON_SKIP && stage->director->skipLine) {
		stage->director->skipLine(stage);
	}
	inputs.of[0] &= (Input)~BUTTON_SKIP;
	lineupJoinIfAsked(stage, inputs);
	spawnWaves(stage);
	scrollTick(stage);
	EACH_PLAYER (Player, player, stage) {
		stage->mode->tickPlayer(stage, player, inputs.of[player->index]);
	}
	tickEntities(stage);
	shotsTick(stage);
	emittersTick(stage);
	lasersTick(stage);
	bulletsTick(stage);
	trailsTick(stage);
	gemsTick(stage);
	finishTick(stage);
}

void stageStart(Stage *stage, const Content *content, StageSetup setup)
{
	/* The members before `content` are set once, by stageCreate. */
	memset(&stage->content, 0, sizeof *stage - offsetof(Stage, content));
	stage->content = content;
	stage->mode = modeOf(content);
	stage->director = directorOf(content);
	stage->setup = setupFitted(content, setup);
	stage->playerCount = stage->setup.players = clampInt(setup.players, 1, stage->mode->mostPlayers);
	stage->random = (Random){setup.seed};
	stage->rankShift = setup.rankShift;
	stage->captures = setup.captures;
	stage->challenge = setupChallenge(content, setup.difficulty, setup.wave, setup.rankShift);
	stage->wave.number = setup.wave;

	stage->sight = PLAYFIELD;
	stage->bounds = boxGrown(PLAYFIELD, BULLET_MARGIN);

	memset(stage->modeState, 0, stage->mode->stateSize);
	memset(stage->mission, 0, stage->director->stateSize);
	stage->shots->count = stage->gems->count = 0;
	entitiesReset(stage->entities);
	fireClear(stage, NULL);
	lineupStart(stage);
	stage->mode->start(stage);
	if (stage->director->start(stage)) {
		startWave(stage, setup.wave);
		waveSendDueEnemies(stage);
	}
}
