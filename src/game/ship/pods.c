#include "game/stage.h"

enum { POD_MARGIN = 30, ADRIFT_TICKS = 30 * TICK_RATE, MAGNET_REACHES = 2, GEM_REST_TICKS = 14 };

/* In pixels a tick. */
#define POD_TOSS (-2.5F)
#define POD_FALL 1.6F
#define POD_GRAVITY 0.06F
#define POD_PULL 5.0F
#define GEM_PULL 0.7F
/* The share of its drift that a pod keeps each tick. */
#define POD_DRAG 0.97F

static const Behaviour podBehaviour;

bool entityIsPod(const Entity *entity)
{
	return entity->behaviour == &podBehaviour;
}

void podsDrop(Stage *stage, const int *kinds, int count, Vec at)
{
	if (stageHasField(stage)) {
		at.x = clampFloat(at.x, POD_MARGIN, FIELD_WIDTH - POD_MARGIN);
		at.y = clampFloat(at.y, POD_MARGIN, FIELD_HEIGHT - 200);
	}
	for (int i = 0; i < count; i++) {
		Entity *self = entityAdd(stage, &podBehaviour, at);
		if (self) {
			self->pod = (PodState){(PodKind)kinds[i], randomInt(&stage->random, 0, POWER_UP_COUNT - 1)};
			self->step = (Vec){2 * (float)i - (float)(count - 1), stage->ground.rules ? 0 : POD_TOSS};
			stageEmit(stage, (Event){EVENT_DROP, .at = at, .name = podNames[kinds[i]]});
		}
	}
}

/* A supply pod cycles through the power-ups that the ship still has a use for. */
PodKind podOffer(const Stage *stage, const Entity *pod)
{
	if (pod->pod.kind != POD_SUPPLY) {
		return pod->pod.kind;
	}
	PodKind useful[POWER_UP_COUNT];
	int count = 0, turn = pod->pod.firstOffer + (stage->tick - pod->born) / stage->content->game.arcade->offerEvery;
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		if (playerCanUse(stage, kind)) {
			useful[count++] = kind;
		}
	}
	return count > 0 ? useful[turn % count] : POD_POINTS;
}

SpriteId podSprite(PodKind kind)
{
	static const SpriteId sprites[] = {SPRITE_POD_GUNS,   SPRITE_POD_SIDEARMS, SPRITE_POD_RATE,
	                                   SPRITE_POD_SHIELD, SPRITE_POD_DRONE,    SPRITE_POD_SPEED,
	                                   SPRITE_POD_POINTS, SPRITE_POD_BOMB,     SPRITE_POD_LIFE};
	return sprites[kind];
}

static void collect(Stage *stage, Entity *self)
{
	PodKind kind = podOffer(stage, self);
	int64_t points = playerGive(stage, kind) ? 0 : scoreChained(stage, stage->content->game.scoring->pod);
	stageEmit(stage, (Event){EVENT_PICKUP, .at = self->pos, .name = podNames[kind], .value = points});
	self->removed = true;
}

static void tickPod(Stage *stage, Entity *self)
{
	const Player *player = &stage->player;
	float reach = player->mode == SHIP_FLYING ? stageShip(stage)->reach : 0;
	/* A supply pod is never pulled in, since when to take it is the player's choice. */
	if (self->pod.kind != POD_SUPPLY && vecWithin(self->pos, player->pos, reach * MAGNET_REACHES)) {
		self->step = vecScale(playerDirectionFrom(stage, self->pos), POD_PULL);
	} else if (stageHasField(stage)) {
		self->step = (Vec){self->step.x * POD_DRAG, minFloat(POD_FALL, self->step.y + POD_GRAVITY)};
	} else {
		self->step = vecScale(self->step, POD_DRAG);
	}
	self->pos = vecAdd(self->pos, self->step);
	if (!stageHasField(stage)) {
		self->removed = stage->tick - self->born > ADRIFT_TICKS;
	} else {
		self->pos.x = clampFloat(self->pos.x, POD_MARGIN, FIELD_WIDTH - POD_MARGIN);
		self->removed = self->pos.y > FIELD_HEIGHT + POD_MARGIN;
	}
	if (vecWithin(self->pos, player->pos, reach)) {
		collect(stage, self);
	}
}

static void drawPod(const Scene *scene, const Stage *stage, const Entity *self)
{
	Vec at = sceneAt(scene, self->pos, self->step);
	sceneIcon(scene, SPRITE_GLOW, at, 96,
	          faded((Color)RGB(0x50ffc0), 0.4F + 0.15F * sineOfTurns(scene->seconds * 1.5F)));
	if (self->pod.kind == POD_SUPPLY) {
		sceneIcon(scene, SPRITE_FOCUS_RING, at, 72, WHITE);
	}
	sceneSprite(scene, scene->content->sprites[podSprite(podOffer(stage, self))], poseAt(scene, at));
}

static const Behaviour podBehaviour = {.tick = tickPod, .draw = drawPod};

static void payForGems(Stage *stage, int count)
{
	if (count > 0) {
		scoreChained(stage, (int64_t)count * stage->content->game.scoring->gem);
		stageEmit(stage, (Event){EVENT_GEMS, .at = stage->player.pos, .value = count});
	}
}

void gemsFromBullets(Stage *stage)
{
	Gems *gems = &stage->gems;
	int total = stage->bullets.count, room = minInt(total, MAX_GEMS - gems->count), owed = 0;
	EACH_BLOCK (const BulletBlock, block, &stage->bullets) {
		EACH_BULLET (lane, block) {
			/* Picks them evenly from old and new. */
			owed += room;
			if (owed >= total) {
				owed -= total;
				gems->items[gems->count++] =
					(Gem){bulletPos(block, lane), vecScale(bulletStep(block, lane), 0.3F), stage->tick};
			}
		}
	}
	payForGems(stage, total - room);
}

void gemsTick(Stage *stage)
{
	int kept = 0;
	EACH (Gem, gem, stage->gems) {
		float pace = GEM_PULL * (float)(stage->tick - gem->born - GEM_REST_TICKS);
		if (pace > 0) {
			if (vecWithin(gem->pos, stage->player.pos, pace + 10)) {
				continue;
			}
			gem->step = vecScale(playerDirectionFrom(stage, gem->pos), pace);
		}
		gem->pos = vecAdd(gem->pos, gem->step);
		stage->gems.items[kept++] = *gem;
	}
	int caught = stage->gems.count - kept;
	stage->gems.count = kept;
	payForGems(stage, caught);
}

void gemsDraw(const Scene *scene, const Gems *gems)
{
	EACH (const Gem, gem, *gems) {
		sceneSprite(scene, scene->content->sprites[SPRITE_GEM], poseAt(scene, sceneAt(scene, gem->pos, gem->step)));
	}
}
