#include "game/modes/vertical/wrecks.h"

#include "game/scroll.h"

/* Where the scroll has stopped, wrecks would otherwise fill the pool. */
enum { LIFE_TICKS = 60 * TICK_RATE, SCORCHING_TICKS = 40 };

static void tick(Stage *stage, Entity *self)
{
	const Entity *carrier = entityGet(stage->entities, self->wreck.carrier);
	self->step = carrier ? carrier->step : scrollStep(stage);
	self->pos = vecAdd(self->pos, self->step);
	self->removed =
		self->pos.y - 2 * shapeReach(self->hitbox).y > FIELD_HEIGHT || stage->tick - self->born > LIFE_TICKS;
}

static void draw(const Scene *scene, const Stage *stage, const Entity *self)
{
	const Enemy *def = self->wreck.def;
	Pose pose = poseAt(scene, sceneAt(scene, self->pos, self->step));
	pose.heading = self->heading;
	pose.flipped = self->wreck.flipped;
	if (!def->wreck) {
		pose.seconds = 0;
		pose.color =
			colorMix(WHITE, (Color)RGB(0x544844), def->hull ? fraction(stage->tick - self->born, SCORCHING_TICKS) : 1);
	}
	pose.color = faded(pose.color, scrollOpacity(stage, self->born));
	sceneSprite(scene, def->wreck ? def->wreck : def->sprite, pose);
}

static const Behaviour wreckBehaviour = {ENTITY_OTHER, tick, draw};

void wreckLeave(Stage *stage, const Entity *enemy)
{
	Entity *self = entityAddAs(stage, &wreckBehaviour, enemy->enemy.def, enemy->pos);
	if (self) {
		self->heading = enemy->heading;
		self->step = enemy->step;
		self->altitude = enemy->altitude == ALTITUDE_HULL ? ALTITUDE_HULL : ALTITUDE_WRECK;
		self->wreck =
			(WreckState){enemy->enemy.def, enemy->enemy.seat.carrier, enemy->enemy.seat.def && enemy->side < 0};
	}
}
