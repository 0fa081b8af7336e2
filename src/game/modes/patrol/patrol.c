#include "game/stage.h"

enum { WARD_RANGE = 600, TURN_DEGREES = 15, ASSIST_DEGREES = 22, ASSIST_RANGE = 800, SHOT_PACE = 25 };

void patrolLook(Stage *stage)
{
	Vec ship = stage->player.pos;
	stage->sight = (Box){ship.x - SIGHT_WIDTH / 2.0F, ship.y - SIGHT_HEIGHT / 2.0F, SIGHT_WIDTH, SIGHT_HEIGHT};
	stage->bounds = boxGrown(stage->sight, BULLET_ROOM);
	/* A ward is in danger whether or not the player is there to see. */
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		if (entityIsWard(entity)) {
			stage->bounds = boxJoined(stage->bounds, boxGrown((Box){entity->pos.x, entity->pos.y}, WARD_RANGE));
		}
	}
}

bool patrolThreatensWard(const Stage *stage, const Entity *enemy)
{
	const Entity *ward = stageIsPatrol(stage) && enemy->enemy.def->huntsWards ? allyWardNear(stage, enemy->pos) : NULL;
	return ward && vecWithin(ward->pos, enemy->pos, WARD_RANGE);
}

void patrolTurnShip(Stage *stage, Input input)
{
	Player *player = &stage->player;
	Vec way = inputDirection(input);
	if (vecLength(way) > 0 && !(input & BUTTON_FOCUS)) {
		player->heading = vecUnit(vecSteer(player->heading, way, vecFromAngle(TURN_DEGREES)));
	}
}

Vec patrolAim(const Stage *stage)
{
	const Player *player = &stage->player;
	Vec aim = player->heading;
	float straightest = vecFromAngle(ASSIST_DEGREES).y;
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		float distance = vecLength(vecSub(entity->pos, player->pos));
		Vec way = vecUnit(vecSub(vecAlong(entity->pos, entity->step, distance / SHOT_PACE), player->pos));
		if (entity->solid && distance < ASSIST_RANGE && vecDot(way, player->heading) > straightest) {
			straightest = vecDot(way, player->heading);
			aim = way;
		}
	}
	return aim;
}
