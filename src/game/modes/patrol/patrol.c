/* Free flight: the ship faces the way it flies, and the sight goes with it. */
#include "game/enemies.h"
#include "game/mission/mission.h"
#include "game/modes/patrol/fighters.h"
#include "game/modes/roaming.h"
#include "game/mounts.h"
#include "game/ship/pods.h"
#include "game/ship/ship.h"

enum {
	WARD_RANGE = 600,
	TURN_DEGREES = 15,
	ASSIST_DEGREES = 22,
	ASSIST_RANGE = 800,
	OLD_SHOT_PACE = 25,
	SIDEARM_LEASH = 200
};
enum { OUT_OF_SIGHT = 160, UPRIGHT_EXTRA = 140, SPAWN_SPACING = 90 };

static void look(Stage *stage, const Player *player)
{
	Vec ship = player->pos;
	stage->sight = (Box){ship.x - SIGHT_WIDTH / 2.0F, ship.y - SIGHT_HEIGHT / 2.0F, SIGHT_WIDTH, SIGHT_HEIGHT};
	stage->bounds = boxGrown(stage->sight, BULLET_ROOM);
	/* A ward is in danger whether or not the player is there to see. */
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (entityIsWard(entity)) {
			stage->bounds = boxJoined(stage->bounds, boxGrown((Box){entity->pos.x, entity->pos.y}, WARD_RANGE));
		}
	}
}

static void launch(Stage *stage, Player *player)
{
	player->pos = (Vec){0};
	look(stage, player);
}

/* Sidearms that hold their place are towed once the ship is far off, or they would soon be out of sight and useless. */
static void towSidearms(const Stage *stage, Player *player)
{
	if (!stage->content->old.patrolsSuitOneGun && !vecWithin(player->sidearmsLag, (Vec){0}, SIDEARM_LEASH)) {
		player->sidearmsLag = vecScale(vecUnit(player->sidearmsLag), SIDEARM_LEASH);
	}
}

/* Focus locks the ship's heading, and doesn't slow it. */
static void fly(Stage *stage, Player *player, Input input)
{
	Vec way = inputDirection(input);
	shipMoveTo(player, vecAlong(player->pos, way, shipSpeed(player, false)), input);
	if (vecLength(way) > 0 && !(input & BUTTON_FOCUS)) {
		player->heading = vecUnit(vecSteer(player->heading, way, vecFromAngle(TURN_DEGREES)));
	}
	towSidearms(stage, player);
	look(stage, player);
}

/* Its heading, bent a little towards an enemy that is nearly ahead: eight directions are too few to aim with.
 * It leads the enemy by as long as the shot will take, which for a beam is no time. */
static Vec assistAim(const Stage *stage, const Player *player, Vec from, const Barrel *barrel)
{
	float pace = barrel->beam ? INFINITY : perTick(barrel->speed);
	if (stage->content->old.patrolsSuitOneGun) {
		pace = OLD_SHOT_PACE;
		from = player->pos;
	}
	Vec aim = player->heading;
	float straightest = vecFromAngle(ASSIST_DEGREES).y;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		float distance = vecLength(vecSub(entity->pos, from));
		Vec way = vecUnit(vecSub(vecAlong(entity->pos, entity->step, distance / pace), from));
		if (entity->solid && distance < ASSIST_RANGE && vecDot(way, player->heading) > straightest) {
			straightest = vecDot(way, player->heading);
			aim = way;
		}
	}
	return aim;
}

static const Handling handling = {launch, fly, assistAim, .bombsOnlyInSight = true};

static void start(Stage *stage)
{
	shipsLaunch(stage, &handling);
}

static void tickPlayer(Stage *stage, Player *player, Input input)
{
	shipTick(stage, player, input, &handling);
}

/* One that hunts a ward fires at it even out of sight. */
static bool canFire(Stage *stage, const Entity *enemy)
{
	if (fighterSeesShip(stage, enemy) || !enemy->enemy.def->huntsWards) {
		return fighterSeesShip(stage, enemy);
	}
	stageSpend(stage, stage->entities->links.count, WORK_GLANCE);
	const Entity *ward = allyWardNear(stage, enemy->pos);
	return ward && vecWithin(ward->pos, enemy->pos, WARD_RANGE);
}

/* Out of sight is beyond a random side of the view. */
static Vec place(Stage *stage, const Enemy *def, Vec asked)
{
	if (!isnan(asked.x)) {
		return asked;
	}
	Box edge = boxGrown(stage->sight, OUT_OF_SIGHT + vecLength(shapeReach(def->hitbox)));
	/* An upright window sees further up and down. */
	edge.y -= UPRIGHT_EXTRA;
	edge.h += 2 * UPRIGHT_EXTRA;
	int side = randomInt(&stage->random, 0, 3);
	float along = randomFloat(&stage->random, 0, 1), across = (float)(side % 2);
	return side < 2 ? (Vec){edge.x + edge.w * along, edge.y + edge.h * across}
	                : (Vec){edge.x + edge.w * across, edge.y + edge.h * along};
}

const Mode patrolMode = {
	.mostPlayers = 1,
	.start = start,
	.tickPlayer = tickPlayer,
	.drawPlayer = shipDraw,
	.hurt = shipHurt,
	.canUse = shipCanUse,
	.enemy = &fighterBehaviour,
	.arrive = fighterArrive,
	.canFire = canFire,
	.firesPointBlank = fighterIsEmplaced,
	.place = place,
	.spawnSpacing = SPAWN_SPACING,
	.podToss = POD_TOSS,
	.cargoBobs = true,
	.attachMounts = mountsAttachFree,
	.wearsHull = true,
	.pounces = true,
	.drawHitbox = shipDrawHitbox,
};
