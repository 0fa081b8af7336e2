#include "game/snapshot.h"

#include "game/bullets.h"
#include "game/fire/lasers.h"
#include "game/fire/patterns.h"
#include "game/fire/trails.h"
#include "game/mode.h"
#include "game/ship/gems.h"
#include "game/ship/shots.h"

#include <string.h>

/* One walk serves both directions, so they can't disagree. */
typedef struct {
	Buffer *out;
	const char *in;
} Copier;

static void copy(Copier *copier, void *bytes, size_t size)
{
	if (copier->out) {
		bufferAppend(copier->out, bytes, size);
	} else {
		memcpy(bytes, copier->in, size);
		copier->in += size;
	}
}

#define COPY(copier, value) copy(copier, &(value), sizeof(value))
#define COPY_ARRAY(copier, array, count) copy(copier, array, (size_t)(count) * sizeof((array)[0]))
#define COPY_POOL(copier, pool) (COPY(copier, (pool).count), COPY_ARRAY(copier, (pool).items, (pool).count))

/* Restoring takes new tasks from the pool, and links them up again. */
static void copyTasks(Copier *copier, Tasks *tasks, int *link, bool ofEmitter)
{
	for (Task *task = NULL; *link != NO_TASK; link = &task->sibling) {
		*link = copier->out ? *link : taskTake(tasks);
		task = &tasks->items[*link];
		copy(copier, task, offsetof(Task, bulletMl));
		copy(copier, &task->bulletMl,
		     task->program->isBulletMl ? sizeof task->bulletMl
		                               : offsetof(Task, orbit) + sizeof task->orbit - offsetof(Task, bulletMl));
		COPY_ARRAY(copier, task->drift, task->drifts ? COUNT_OF(task->drift) : 0);
		COPY_ARRAY(copier, task->changeEnds, ofEmitter && task->program->isBulletMl ? CHANGE_COUNT : 0);
		COPY_ARRAY(copier, task->stack, task->top);
	}
}

static void copyDetails(Copier *copier, Tasks *tasks, BulletBlock *block)
{
	const BlockHeader *header = &block->header;
	if (!copier->out) {
		motionClear(blockMotion(block), header->features, header->used);
	}
	for (MotionArray array = 0; array < MOTION_ARRAYS; array++) {
		COPY_ARRAY(copier, block->details->motion[array], motionUses(header->features, array) ? header->used : 0);
	}
	COPY_ARRAY(copier, block->details->wake, header->used);
	COPY_ARRAY(copier, block->details->bullets, header->used);
	for (int lane = 0; header->hasTasks && (lane = liveLane(block, lane)) < header->used; lane++) {
		copyTasks(copier, tasks, &bulletAt(block, lane)->task, false);
	}
}

static void copyBullets(Copier *copier, Bullets *bullets, Tasks *tasks)
{
	BulletBlock *block = blockAt(bullets, copier->out ? bullets->head : NO_SLOT);
	if (!copier->out) {
		bulletsReset(bullets);
	}
	COPY(copier, bullets->count);
	for (;; block = blockAfter(bullets, block)) {
		bool more = block != NULL;
		COPY(copier, more);
		block = more && !copier->out ? bulletsAddBlock(bullets) : block;
		if (!block) {
			return;
		}
		COPY(copier, block->header);
		COPY_ARRAY(copier, block->x, block->header.used);
		COPY_ARRAY(copier, block->y, block->header.used);
		COPY_ARRAY(copier, block->dx, block->header.used);
		COPY_ARRAY(copier, block->dy, block->header.used);
		copyDetails(copier, tasks, block);
	}
}

static void copyTrails(Copier *copier, Trails *trails)
{
	COPY_POOL(copier, *trails);
	trails->touched = copier->out ? trails->touched : trails->count;
	EACH (CurvedLaser, trail, *trails) {
		trail->ring = copier->out ? trail->ring : (int)(trail - trails->items);
		for (int age = 0; age < trailKnownPoints(trail); age++) {
			COPY(copier, *trailPoint(trails, trail, age));
		}
	}
}

static void copyStage(Copier *copier, Stage *stage)
{
	copy(copier, (char *)stage + offsetof(Stage, content), sizeof *stage - offsetof(Stage, content));
	COPY_ARRAY(copier, stage->players, stage->playerCount);
	copy(copier, stage->modeState, stage->mode->stateSize);
	copy(copier, stage->mission, stage->director->stateSize);
	COPY_POOL(copier, *stage->shots);
	COPY_POOL(copier, *stage->emitters);
	COPY_POOL(copier, *stage->lasers);
	copyTrails(copier, stage->trails);
	COPY_POOL(copier, *stage->gems);
	COPY(copier, stage->entities->links);
	for (int slot = stage->entities->links.head; slot != NO_SLOT; slot = stage->entities->slots[slot].next) {
		COPY(copier, stage->entities->slots[slot]);
	}
	if (!copier->out) {
		tasksReset(stage->tasks);
	}
	EACH (Emitter, emitter, *stage->emitters) {
		copyTasks(copier, stage->tasks, &emitter->task, true);
	}
	copyBullets(copier, stage->bullets, stage->tasks);
}

void snapshotTake(const Stage *stage, Buffer *snapshot)
{
	bufferClear(snapshot);
	copyStage(&(Copier){.out = snapshot}, (Stage *)stage);
}

void snapshotRestore(Stage *stage, const Buffer *snapshot)
{
	copyStage(&(Copier){.in = snapshot->bytes}, stage);
}

static uint64_t hashPlayer(const Stage *stage, const Player *player, uint64_t hash)
{
	const int64_t counters[] = {player->score.points,
	                            player->score.feed,
	                            player->score.chainLeft,
	                            player->state,
	                            stageStanding(stage, player).left,
	                            player->kit.bombs,
	                            player->safeUntil,
	                            player->bombUntil,
	                            player->sidearmHealth[0],
	                            player->sidearmHealth[1],
	                            stage->emitters->count,
	                            stage->gems->count};
	for (int i = 0; i < COUNT_OF(counters); i++) {
		hash = hashInt(hash, counters[i]);
	}
	for (int i = 0; i < POWER_UP_COUNT; i++) {
		hash = hashInt(hash, player->kit.levels[i]);
	}
	/* These add nothing while they are 0, as they always are in older replays. */
	const int later[] = {player->pounce.meter, player->pounce.until, player->charge, player->rescue};
	for (int i = 0; i < COUNT_OF(later); i++) {
		hash = later[i] ? hashInt(hash, later[i]) : hash;
	}
	return hashVec(stage->director->hash ? stage->director->hash(stage, player, hash) : hash, player->pos);
}

uint64_t stageHash(const Stage *stage)
{
	uint64_t hash = hashInt(hashInt(0, stage->tick), stage->status);
	hash = hashInt(hashInt(hash, (int64_t)stage->random.state), stage->wave.number);
	hash = stage->captures ? hashInt(hash, stage->captures) : hash;
	EACH_PLAYER (const Player, player, stage) {
		hash = hashPlayer(stage, player, hash);
	}
	EACH_ENTITY (const Entity, entity, stage->entities) {
		hash = hashFloat(hashVec(hash, entity->pos), entity->health);
	}
	hash = stage->mode->hash ? stage->mode->hash(stage, hash) : hash;
	EACH (const Shot, shot, *stage->shots) {
		hash = hashVec(hash, shot->pos);
	}
	EACH (const Laser, laser, *stage->lasers) {
		hash = hashVec(hashVec(hash, laser->pos), laser->heading);
	}
	EACH (const CurvedLaser, trail, *stage->trails) {
		hash = hashFloat(hashInt(hash, trail->nextGraze), trail->width * trail->size);
		for (int age = 0; age < trail->count; age++) {
			hash = hashVec(hash, *trailPoint(stage->trails, trail, age));
		}
	}
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			hash = hashVec(hashVec(hash, bulletPos(block, lane)), bulletStep(block, lane));
		}
	}
	return hashInt(hash, 0);
}
