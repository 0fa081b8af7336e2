/* One tick of the game: waves are sent, every tenth to bosses.c, and then each list moves on. stageTick has the order.
 */
#include "game/stage.h"

#include "game/draw/plaindraw.h"

enum { BOSS_GAP_TICKS = 120, ENDING_GAP_TICKS = 210 };

static void startWave(Stage *stage, int number)
{
	const Wave *wave = waveListed(stage->content, number);
	stage->challenge = setupChallenge(stage->content, stage->setup.difficulty, number);
	stage->wave = (WaveState){number, wave, stage->tick, .lastSpawn = stage->tick + (wave ? waveLastSpawn(wave) : 0)};
	stageEmit(stage, (Event){EVENT_WAVE, .name = waveName(stage->content, number), .value = number});
	stageSay(stage, wave ? wave->say : NULL);

	if (number % WAVES_PER_SECTOR == 0 && !stage->content->mission) {
		bossSpawn(stage, bossGuardian(stage->content, number));
	} else if (wave && wave->boss) {
		bossSpawn(stage, wave->boss);
	}
}

static bool endsLoop(const Stage *stage)
{
	return stage->wave.number % WAVES_PER_LOOP == 0 && !stage->content->mission;
}

static void endWave(Stage *stage)
{
	WaveState *wave = &stage->wave;
	int gap = waveBoss(stage->content, wave->number) ? BOSS_GAP_TICKS : stage->content->game.arcade->waveGap;
	wave->nextStart = stage->tick + (endsLoop(stage) ? ENDING_GAP_TICKS : gap);
	if (wave->killed > 0 && wave->missed == 0 && !waveBoss(stage->content, wave->number)) {
		stageEmit(stage, (Event){EVENT_WIPEOUT, .at = wave->lastKill});
		podsDrop(stage, &(int){POD_POINTS}, 1, wave->lastKill);
	}
}

static void spawnWaves(Stage *stage)
{
	bool isDue = stage->wave.nextStart && stage->tick >= stage->wave.nextStart;
	if (isDue && (!stage->content->mission || forcesRenewWave(stage))) {
		if (endsLoop(stage)) {
			stageEmit(stage, (Event){EVENT_ENDING, .value = waveLoop(stage->wave.number) + 1});
		}
		startWave(stage, stage->wave.number + 1);
	}
	if (stage->mission.phase == MISSION_UNDER_WAY) {
		waveSendDueEnemies(stage);
	}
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
	int alive = 0;
	bool holdsWave = stage->tick < stage->wave.lastSpawn, hasTargets = false;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		holdsWave |= entity->holdsWave;
		hasTargets |= entity->solid;
		alive++;
	}
	if (alive < stage->entities.links.count) {
		entitiesSweep(&stage->entities);
	}
	scoreTick(stage, hasTargets);
	if (!holdsWave && !stage->wave.nextStart) {
		endWave(stage);
	}
	if (stage->content->mission) {
		missionTick(stage);
	}
}

void stageTick(Stage *stage, Input input)
{
	if (stage->status == STAGE_GAME_OVER && input & BUTTON_CONTINUE) {
		stage->status = STAGE_PLAYING;
		playerContinue(stage);
		stageEmit(stage, (Event){.type = EVENT_CONTINUE});
	}
	if (stage->status != STAGE_PLAYING) {
		return;
	}
	stage->tick++;
	spawnWaves(stage);
	(stage->ground.rules ? groundTick : playerTick)(stage, input);
	tickEntities(stage);
	shotsTick(stage);
	emittersTick(stage);
	lasersTick(stage);
	bulletsTick(stage);
	gemsTick(stage);
	finishTick(stage);
	stageSpend(stage, 1, WORK_TICK);
	stageSpend(stage, stage->entities.links.count, WORK_ENTITY);
}

Stage *stageCreate(Listener listener)
{
	Stage *stage = allocateAligned(_Alignof(Stage), sizeof *stage);
	stage->listener = listener;
	stage->workLeft = INT64_MAX;
	return stage;
}

void stageStart(Stage *stage, const Content *content, StageSetup setup)
{
	setup = setupFitted(content, setup);
	stage->content = content;
	stage->setup = setup;
	stage->status = STAGE_PLAYING;
	stage->tick = stage->shots.count = stage->gems.count = 0;
	stage->random = (Random){setup.seed};
	stage->boss = (Handle){0};
	stage->bulletSerial = 0;
	stage->sight = PLAYFIELD;
	stage->bounds = boxGrown(PLAYFIELD, BULLET_MARGIN);
	stage->mission = (MissionState){0};
	stage->wave = (WaveState){.number = setup.wave};
	stage->challenge = setupChallenge(content, setup.difficulty, setup.wave);
	entitiesReset(&stage->entities);
	stageClearFire(stage, false);
	playerStart(stage, setup.kit);
	stage->player.continues = setup.continues;
	scoreStart(stage, setup.score);
	groundStart(stage);
	if (content->mission) {
		missionStart(stage);
	}
	if (!stage->mission.wavesAreOver) {
		startWave(stage, setup.wave);
		waveSendDueEnemies(stage);
	}
}

/* Returns whether they were within their budget. */
static bool drawCraftSprites(const Scene *scene, const Stage *stage)
{
	Paint paint = paintBegin(scene);
	shotsDraw(scene, &stage->shots);
	for (int pods = 0; pods <= 1; pods++) {
		EACH_ENTITY (const Entity, entity, &stage->entities) {
			if (entityIsPod(entity) == pods) {
				entity->behaviour->draw(scene, stage, entity);
			}
		}
	}
	gemsDraw(scene, &stage->gems);
	return paintKeep(scene, &paint);
}

void stageDrawCraft(const Scene *scene, const Stage *stage)
{
	if (!drawCraftSprites(scene, stage)) {
		plainDrawCraft(scene, stage);
	}
	Paint paint = paintBegin(scene);
	(stage->ground.rules ? stage->ground.rules->draw : playerDraw)(scene, stage);
	if (!paintKeep(scene, &paint)) {
		plainDrawPlayer(scene, stage);
	}
}

void stageDrawHazards(const Scene *scene, const Stage *stage)
{
	Paint paint = paintBegin(scene);
	lasersDraw(scene, stage);
	bulletsDraw(scene, &stage->bullets, &paint);
	if (!paintKeep(scene, &paint)) {
		plainDrawHazards(scene, stage);
	}
	playerDrawHitbox(scene, stage);
}

int stageEnemyCount(const Stage *stage)
{
	int count = 0;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		count += entityIsEnemy(entity) || entityIsBoss(entity);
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
	/* A script's line outranks a wave's or a boss's. */
	if (text && *text && stage->tick >= stage->mission.messageUntil) {
		stageEmit(stage, (Event){EVENT_MESSAGE, .name = "Mittens", .text = text,
		                         .portrait = stage->content->sprites[SPRITE_MITTENS]});
	}
}

void stageDamage(Stage *stage, Entity *entity, float damage, Vec at)
{
	if (entity->solid && !entity->removed) {
		damage *= 1 + (float)stage->setup.damageBonus / 100;
		entity->behaviour->takeDamage(stage, entity, damage / stage->challenge.armor, at);
	}
}

void stageLose(Stage *stage)
{
	stage->status = stage->content->mission ? STAGE_FAILED : STAGE_GAME_OVER;
	stageEmit(stage, (Event){.type = EVENT_GAME_OVER});
}

void stageClearFire(Stage *stage, bool intoGems)
{
	if (intoGems) {
		gemsFromBullets(stage);
	}
	bulletsReset(&stage->bullets);
	stage->emitters.count = stage->lasers.count = 0;
}
