#include "app/steering.h"

#include "game/ship/ship.h"

/* The ship goes a little further than the finger, so that a thumb can cross the field. */
#define DRAG_GAIN 1.25F
/* The share of its reach within which the stick does nothing. */
#define DEAD_ZONE 0.3F
/* The sine of 22.5 degrees, which gives each of the eight directions an equal share of the circle. */
#define EIGHTH 0.38268F

void steeringBegin(Steering *steering, Vec at, float reach)
{
	*steering = (Steering){true, reach, at};
}

/* A finger that goes past the stick's reach takes the stick along, so that turning back is always a short move. */
void steeringMove(Steering *steering, Vec step)
{
	steering->lean = vecAlong(steering->lean, step, steering->reach > 0 ? 1 : DRAG_GAIN);
	float excess = vecLength(steering->lean) - steering->reach;
	if (steering->reach > 0 && excess > 0) {
		Vec way = vecUnit(steering->lean);
		steering->foot = vecAlong(steering->foot, way, excess);
		steering->lean = vecScale(way, steering->reach);
	}
}

void steeringRest(Steering *steering)
{
	steering->lean = steering->reach > 0 ? steering->lean : (Vec){0};
	steering->last = 0;
}

static Input nearestDirection(Vec lean)
{
	Vec way = vecUnit(lean);
	return inputToward((Vec){fabsf(way.x) > EIGHTH ? way.x : 0, fabsf(way.y) > EIGHTH ? way.y : 0});
}

/* Takes the ship's last step off what is left. The part that a wall stopped is forgotten, so that the ship leaves the
 * wall as soon as the finger turns back. */
static void settle(Steering *steering, const Player *player)
{
	Vec asked = inputDirection(steering->last), *left = &steering->lean;
	if (player->state != PLAYER_ACTIVE) {
		*left = (Vec){0};
	} else if (steering->last) {
		left->x = asked.x != 0 && player->step.x == 0 ? 0 : left->x - player->step.x;
		left->y = asked.y != 0 && player->step.y == 0 ? 0 : left->y - player->step.y;
	}
}

Input steeringInput(Steering *steering, const Player *player, Input held)
{
	if (!steering->isOn) {
		return 0;
	}
	if (steering->reach > 0) {
		return vecLength(steering->lean) > DEAD_ZONE * steering->reach ? nearestDirection(steering->lean) : 0;
	}
	settle(steering, player);
	/* It takes only a step that brings it nearer, so it never shakes about its goal. */
	Input input = vecLength(steering->lean) > 0 ? nearestDirection(steering->lean) : 0;
	bool gains = vecDot(steering->lean, inputDirection(input)) > shipSpeed(player, held & BUTTON_FOCUS) / 2;
	steering->last = gains ? input : 0;
	return steering->last;
}
