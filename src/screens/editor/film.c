#include "screens/editor/film.h"

#include "game/boss/bosses.h"
#include "game/bullets.h"
#include "game/ship/player.h"
#include "game/snapshot.h"
#include "game/stage.h"
#include "game/waves.h"

#include <stdlib.h>

/* In the units of game/work.h. */
enum { TICK_WORK = 8000000, SLICE_WORK = 5000000, FILM_WORK = 1000000000 };
enum { MOST_KEYFRAME_BYTES = 96 << 20, MOST_STRETCHES = 60000, MOST_TRACED_MEMBERS = 12, STRETCH_TICKS = 4 };
enum { PATIENCE_TICKS = 20 * TICK_RATE, ATTACK_TICKS = 12 * TICK_RATE };

static void wearBossDown(Stage *stage)
{
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (entityIsBoss(entity) && bossIsFighting(entity)) {
			const BossState *boss = &entity->boss;
			float share = (phaseBelow(boss->def, boss->phase) - phaseBelow(boss->def, boss->phase + 1)) / 100;
			Blow blow = {entity->maxHealth * share / ATTACK_TICKS, entity->pos, stage->players, .pierces = true};
			entity->behaviour->takeDamage(stage, entity, blow);
		}
	}
}

/* Returns the work that it took. */
static int64_t step(const Film *film, Stage *stage)
{
	stage->workLeft = TICK_WORK;
	wearBossDown(stage);
	stageTick(stage, soloInput(0));
	stage->players->pos = film->ship;
	return TICK_WORK - stage->workLeft;
}

int filmGroupOf(const Stage *stage, const Entity *entity)
{
	const Group *group = entityIsEnemy(entity) ? entity->enemy.group : NULL;
	return group && stage->wave.def ? (int)(group - stage->wave.def->groups.items) : UNSET;
}

Stretches filmStretches(const Film *film)
{
	return (Stretches){(const void *)film->stretches.bytes, BUFFER_COUNT(&film->stretches, Stretch)};
}

static void trace(Film *film, const Entity *entity, int group)
{
	int age = film->recorder->tick - entity->born, member = group == UNSET ? 0 : entity->enemy.member.index;
	Vec *last = &film->lastSeenAt[entity->handle.slot];
	if (age % STRETCH_TICKS != 0 || member >= MOST_TRACED_MEMBERS) {
		return;
	}
	if (age > 0 && !vecWithin(*last, entity->pos, 0.1F) && filmStretches(film).count < MOST_STRETCHES) {
		bufferAppend(&film->stretches, &(Stretch){*last, entity->pos, group, member == 0}, sizeof(Stretch));
	}
	*last = entity->pos;
}

static void note(Film *film)
{
	const Stage *stage = film->recorder;
	film->length = stage->tick;
	film->bullets[stage->tick] = stage->bullets->count;
	film->peakBullets = maxInt(film->peakBullets, stage->bullets->count);
	EACH_ENTITY (const Entity, entity, stage->entities) {
		int group = filmGroupOf(stage, entity);
		if (group != UNSET) {
			film->groups.items[group].gone = stage->tick;
		}
		if (group != UNSET || entityIsBoss(entity)) {
			trace(film, entity, group);
		}
	}
	const Entity *boss = stageBoss(stage);
	while (bossIsFighting(boss) && film->phasesSeen <= boss->boss.phase) {
		film->phaseStarts[film->phasesSeen++] = stage->tick;
	}
	film->bossGone = bossIsFighting(boss) ? stage->tick : film->bossGone;
	if (stage->tick % FILM_KEYFRAME_EVERY == 0) {
		Buffer *keyframe = &film->keyframes.items[film->keyframes.count++];
		snapshotTake(stage, keyframe);
		film->keyframeBytes += keyframe->size;
	}
}

static void timeGroups(Film *film)
{
	Stage *stage = film->recorder;
	film->groups.count = stage->wave.def ? stage->wave.def->groups.count : 0;
	film->groups.items = allocate((size_t)film->groups.count * sizeof(GroupTimes));
	for (int i = 0; i < film->groups.count; i++) {
		GroupTimes *times = &film->groups.items[i];
		Roster roster = waveRoster(stage, &stage->wave.def->groups.items[i]);
		times->count = roster.member.count;
		while (rosterNext(&roster, stageLedger(stage))) {
			times->first = roster.member.index == 0 ? roster.tick : times->first;
			times->last = times->gone = roster.tick;
			if (stageIsSpent(stage)) {
				break;
			}
		}
	}
}

static void forget(Film *film)
{
	EACH (Buffer, keyframe, film->keyframes) {
		bufferFree(keyframe);
	}
	free(film->groups.items);
	bufferFree(&film->stretches);
}

void filmStart(Film *film, const Content *content, StageSetup setup, Vec ship)
{
	forget(film);
	Stage *shown = film->stage ? film->stage : stageCreate((Listener){0});
	Stage *stage = film->recorder ? film->recorder : stageCreate((Listener){0});
	memset(film, 0, sizeof *film);
	film->stage = shown;
	film->recorder = stage;
	film->ship = ship;
	film->workLeft = FILM_WORK;
	setup.invincible = true;
	stage->workLeft = TICK_WORK;
	stageStart(stage, content, setup);
	stage->players->pos = ship;
	stage->players->safeUntil = 0;
	film->lastTick =
		stageBoss(stage) ? FILM_MOST_TICKS : minInt(FILM_MOST_TICKS, stage->wave.lastSpawn + PATIENCE_TICKS);
	timeGroups(film);
	note(film);
	snapshotRestore(shown, film->keyframes.items);
}

void filmRecord(Film *film)
{
	Stage *stage = film->recorder;
	for (int64_t until = film->workLeft - SLICE_WORK; !film->isDone && film->workLeft > until;) {
		film->workLeft -= step(film, stage);
		film->isTooHeavy = stageIsSpent(stage) || film->workLeft <= 0 || film->keyframeBytes > MOST_KEYFRAME_BYTES;
		if (!film->isTooHeavy) {
			note(film);
		}
		film->isDone = film->isTooHeavy || stage->tick >= film->lastTick || stage->wave.nextStart != 0 ||
		               stage->wave.lastBossDue > 0 || stage->status != STAGE_PLAYING;
	}
}

void filmSeek(Film *film, int tick)
{
	Stage *stage = film->stage;
	tick = clampInt(tick, 0, film->length);
	int keyframe = tick / FILM_KEYFRAME_EVERY;
	if (stage->tick > tick || stage->tick < keyframe * FILM_KEYFRAME_EVERY) {
		snapshotRestore(stage, &film->keyframes.items[keyframe]);
	}
	for (int left = tick - stage->tick; left > 0; left--) {
		step(film, stage);
	}
}

void filmFree(Film *film)
{
	forget(film);
	stageFree(film->stage);
	stageFree(film->recorder);
}
