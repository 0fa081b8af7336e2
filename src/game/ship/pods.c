#include "game/ship/pods.h"

#include "game/mode.h"
#include "game/ship/kit.h"
#include "game/ship/score.h"

enum { POD_MARGIN = 30, ADRIFT_TICKS = 30 * TICK_RATE, MAGNET_REACHES = 2 };

/* In pixels a tick. */
#define POD_FALL 1.6F
#define POD_GRAVITY 0.06F
#define POD_PULL 5.0F
/* The share of its drift that a pod keeps each tick. */
#define POD_DRAG 0.97F

static const Behaviour podBehaviour;

void podsDrop(Stage *stage, const int *kinds, int count, Vec at)
{
	if (stage->mode->podsFall) {
		at.x = clampFloat(at.x, POD_MARGIN, FIELD_WIDTH - POD_MARGIN);
		at.y = clampFloat(at.y, POD_MARGIN, FIELD_HEIGHT - 200);
	}
	for (int i = 0; i < count; i++) {
		Entity *self = entityAdd(stage, &podBehaviour, at);
		if (self) {
			self->pod = (PodState){(PodKind)kinds[i], randomInt(&stage->random, 0, POWER_UP_COUNT - 1)};
			self->step = (Vec){2 * (float)i - (float)(count - 1), -stage->mode->podToss};
			stageEmit(stage, (Event){EVENT_DROP, .at = at, .name = podNames[kinds[i]], .detail = kinds[i]});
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
		if (stage->mode->canUse(stage, playerNearest(stage, pod->pos), kind)) {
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

static void collect(Stage *stage, Player *player, Entity *self)
{
	PodKind kind = podOffer(stage, self);
	int64_t points =
		kitGive(stage, player, kind) ? 0 : (int64_t)stage->content->game.scoring->pod * scoreMultiplier(stage, player);
	scoreAdd(stage, player, points);
	playerEmit(stage, player,
	           (Event){EVENT_PICKUP, .at = self->pos, .name = podNames[kind], .value = points, .detail = (int)kind});
	self->removed = true;
}

static void tickPod(Stage *stage, Entity *self)
{
	Player *player = playerNearest(stage, self->pos);
	float reach = player->state == PLAYER_ACTIVE ? player->ship->reach : 0;
	/* A supply pod is never pulled in, since when to take it is the player's choice. */
	if (self->pod.kind != POD_SUPPLY && vecWithin(self->pos, player->pos, reach * MAGNET_REACHES)) {
		self->step = vecScale(playerDirectionFrom(stage, self->pos), POD_PULL);
	} else if (stage->mode->podsFall) {
		self->step = (Vec){self->step.x * POD_DRAG, minFloat(POD_FALL, self->step.y + POD_GRAVITY)};
	} else {
		self->step = vecScale(self->step, POD_DRAG);
	}
	self->pos = vecAdd(self->pos, self->step);
	if (!stage->mode->podsFall) {
		self->removed = stage->tick - self->born > ADRIFT_TICKS;
	} else {
		self->pos.x = clampFloat(self->pos.x, POD_MARGIN, FIELD_WIDTH - POD_MARGIN);
		self->removed = self->pos.y > FIELD_HEIGHT + POD_MARGIN;
	}
	if (vecWithin(self->pos, player->pos, reach)) {
		collect(stage, player, self);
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

static const Behaviour podBehaviour = {ENTITY_POD, tickPod, drawPod};
