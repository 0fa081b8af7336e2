#include "game/stage.h"

enum { BOSS_GAP_TICKS = 120, ENDING_GAP_TICKS = 210, HARDEST_LOOP = 8 };

static Challenge challengeOf(const Stage *stage, int wave)
{
	const Arcade *arcade = stage->content->game.arcade;
	const Difficulty *difficulty = stage->content->difficulties[stage->setup.difficulty];
	float loop = (float)minInt(waveLoop(wave), HARDEST_LOOP);
	return (Challenge){difficulty->density * (1 + arcade->loopDensity * loop),
	                   difficulty->speed * (1 + arcade->loopSpeed * loop), difficulty->rate,
	                   1 + arcade->loopArmor * loop};
}

static void startWave(Stage *stage, int number)
{
	const Wave *wave = waveListed(stage->content, number);
	stage->challenge = challengeOf(stage, number);
	stage->wave = (WaveState){number, wave, stage->tick, .lastSpawn = stage->tick + (wave ? waveLastSpawn(wave) : 0)};
	stageEmit(stage, (Event){EVENT_WAVE, .name = waveName(stage->content, number), .value = number});
	stageSay(stage, wave ? wave->say : NULL);

	if (number % WAVES_PER_SECTOR == 0) {
		bossSpawn(stage, bossGuardian(stage->content, number));
	} else if (wave && wave->boss) {
		bossSpawn(stage, wave->boss);
	}
}

static void endWave(Stage *stage)
{
	WaveState *wave = &stage->wave;
	int gap = waveBoss(stage->content, wave->number) ? BOSS_GAP_TICKS : stage->content->game.arcade->waveGap;
	wave->nextStart = stage->tick + (wave->number % WAVES_PER_LOOP == 0 ? ENDING_GAP_TICKS : gap);
	if (wave->killed > 0 && wave->missed == 0 && !waveBoss(stage->content, wave->number)) {
		stageEmit(stage, (Event){EVENT_WIPEOUT, .at = wave->lastKill});
		podsDrop(stage, &(int){POD_POINTS}, 1, wave->lastKill);
	}
}

static void spawnWaves(Stage *stage)
{
	if (stage->tick == stage->wave.nextStart) {
		if (stage->wave.number % WAVES_PER_LOOP == 0) {
			stageEmit(stage, (Event){EVENT_ENDING, .value = waveLoop(stage->wave.number) + 1});
		}
		startWave(stage, stage->wave.number + 1);
	}
	waveSendDueEnemies(stage);
}

static void tickEntities(Stage *stage)
{
	EACH_ENTITY (Entity, entity, &stage->entities) {
		entity->behaviour->tick(stage, entity);
		if (entity->deadly && !entity->removed) {
			playerMeetEntity(stage, entity);
		}
	}
}

static void finishTick(Stage *stage)
{
	entitiesSweep(&stage->entities);
	bool holdsWave = stage->tick < stage->wave.lastSpawn, hasTargets = false;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		holdsWave |= entity->holdsWave;
		hasTargets |= entity->solid;
	}
	scoreTick(stage, hasTargets);
	if (!holdsWave && !stage->wave.nextStart) {
		endWave(stage);
	}
}

void stageTick(Stage *stage, Input input)
{
	if (stage->status == STAGE_GAME_OVER) {
		if (!(input & BUTTON_CONTINUE)) {
			return;
		}
		stage->status = STAGE_PLAYING;
		playerContinue(stage);
		stageEmit(stage, (Event){.type = EVENT_CONTINUE});
	}
	stage->tick++;
	spawnWaves(stage);
	playerTick(stage, input);
	tickEntities(stage);
	shotsTick(stage);
	emittersTick(stage);
	lasersTick(stage);
	bulletsTick(stage);
	gemsTick(stage);
	finishTick(stage);
}

StageSetup stageSetup(const Content *content, int wave)
{
	return (StageSetup){.seed = 1, .wave = wave, .difficulty = NORMAL, .kit = kitForWave(content, wave)};
}

Stage *stageCreate(Listener listener)
{
	Stage *stage = allocate(sizeof *stage);
	stage->listener = listener;
	return stage;
}

void stageStart(Stage *stage, const Content *content, StageSetup setup)
{
	stage->content = content;
	stage->setup = setup;
	stage->status = STAGE_PLAYING;
	stage->tick = stage->shots.count = stage->gems.count = 0;
	stage->random = (Random){setup.seed};
	stage->boss = (Handle){0};
	stage->bulletSerial = 0;
	entitiesReset(&stage->entities);
	stageClearFire(stage, false);
	playerStart(stage, setup.kit);
	stage->player.continues = setup.continues;
	scoreStart(stage, setup.score);
	startWave(stage, setup.wave);
	waveSendDueEnemies(stage);
}

void stageDrawCraft(const Scene *scene, const Stage *stage)
{
	shotsDraw(scene, &stage->shots);
	for (int pods = 0; pods <= 1; pods++) {
		EACH_ENTITY (const Entity, entity, &stage->entities) {
			if (entityIsPod(entity) == pods) {
				entity->behaviour->draw(scene, stage, entity);
			}
		}
	}
	gemsDraw(scene, &stage->gems);
	playerDraw(scene, stage);
}

void stageDrawHazards(const Scene *scene, const Stage *stage)
{
	lasersDraw(scene, stage);
	bulletsDraw(scene, &stage->bullets);
	playerDrawHitbox(scene, stage);
}

int stageEnemyCount(const Stage *stage)
{
	int count = 0;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		count += !entityIsPod(entity);
	}
	return count;
}

void stageEmit(const Stage *stage, Event event)
{
	if (stage->listener.hear) {
		event.tick = stage->tick;
		stage->listener.hear(stage->listener.context, &event);
	}
}

void stageSay(const Stage *stage, const char *text)
{
	if (text && *text) {
		stageEmit(stage, (Event){EVENT_MESSAGE, .name = "Mittens", .text = text});
	}
}

void stageDamage(Stage *stage, Entity *entity, float damage, Vec at)
{
	if (entity->solid && !entity->removed) {
		entity->behaviour->takeDamage(stage, entity, damage / stage->challenge.armor, at);
	}
}

void stageClearFire(Stage *stage, bool intoGems)
{
	if (intoGems) {
		gemsFromBullets(stage);
	}
	bulletsReset(&stage->bullets);
	stage->emitters.count = stage->lasers.count = 0;
}
