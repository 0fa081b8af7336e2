/* The vertical game: ships on a fixed field, and enemies that fly paths across it. */
#include "game/enemies.h"
#include "game/mode.h"
#include "game/modes/vertical/flight.h"
#include "game/modes/vertical/wrecks.h"
#include "game/mounts.h"
#include "game/scroll.h"
#include "game/ship/pods.h"
#include "game/ship/ship.h"

enum { FIELD_EDGE = 80, STATION_EDGE = 40, SPAWN_SPACING = 90, PLAYERS_APART = 120 };

static void launch(Stage *stage, Player *player)
{
	float beside = PLAYERS_APART * ((float)player->index - (float)(stage->playerCount - 1) / 2);
	player->pos = (Vec){player->ship->x + beside, player->ship->y};
}

static void fly(Stage *stage, Player *player, Input input)
{
	(void)stage;
	Vec to = vecAlong(player->pos, inputDirection(input), shipSpeed(player, input & BUTTON_FOCUS));
	shipMoveTo(player, boxClamp(boxGrown(PLAYFIELD, -SHIP_MARGIN), to), input);
}

static Vec aim(const Stage *stage, const Player *player, Vec from, const Barrel *barrel)
{
	(void)from;
	(void)barrel;
	(void)stage;
	return player->heading;
}

static const Handling handling = {launch, fly, aim};

static void start(Stage *stage)
{
	scrollChange(stage, USUAL_SCROLL, NULL);
	shipsLaunch(stage, &handling);
}

static void join(Stage *stage, Player *player)
{
	shipRespawn(stage, player, &handling);
}

static void tickPlayer(Stage *stage, Player *player, Input input)
{
	shipTick(stage, player, input, &handling);
}

static bool isWithin(const Entity *self, Vec margin)
{
	return boxHolds((Box){-margin.x, -margin.y, FIELD_WIDTH + 2 * margin.x, FIELD_HEIGHT + 2 * margin.y}, self->pos);
}

static bool appearIfOnField(Stage *stage, Entity *self)
{
	if (self->enemy.appearedAt == UNSET && isWithin(self, vecScale(shapeReach(self->hitbox), 0.5F))) {
		enemyAppear(stage, self);
	}
	return self->enemy.appearedAt != UNSET;
}

static bool arrive(Stage *stage, Entity *self, Departure departure)
{
	/* One that was released outside and flew away would never appear, and the wave would wait for it. */
	departure.at = departure.released ? boxClamp(PLAYFIELD, departure.at) : departure.at;
	flightStart(self, departure, stageLedger(stage));
	return appearIfOnField(stage, self);
}

static bool isGone(const Entity *self, int age)
{
	if (self->enemy.appearedAt == UNSET) {
		/* A ground target may be a long way up a slow road. */
		return age > ENTRY_TIMEOUT && !(self->enemy.isGround && self->step.y > 0 && self->pos.y < 0);
	}
	/* A swing can carry it out over the side and back. */
	const Route *route = &self->enemy.route;
	Vec sway = vecScale(vecSideways(vecFromAngle(route->angle)), route->path == PATH_SWING ? 2 * route->width : 0);
	Vec margin = vecAdd(vecScale(shapeReach(self->hitbox), 1.5F), (Vec){fabsf(sway.x) + 24, fabsf(sway.y) + 24});
	return flightIsOutbound(self) && !isWithin(self, margin);
}

static void tickEnemy(Stage *stage, Entity *self)
{
	int age = stage->tick - self->born;
	bool stays = age == 0 || flightStep(self, age, playerNearest(stage, self->pos)->pos, stageLedger(stage));
	if (self->enemy.isGround) {
		flightShift(self, scrollStep(stage));
	}
	bool hasAppeared = appearIfOnField(stage, self);
	if (!stays || (!boxHolds(PLAYFIELD, self->pos) && isGone(self, age))) {
		enemyLeave(stage, self, EVENT_ESCAPE);
	} else if (hasAppeared) {
		enemyAct(stage, self, true);
	}
}

static void drawEnemy(const Scene *scene, const Stage *stage, const Entity *self)
{
	if (self->enemy.aboutToCharge) {
		Vec at = sceneAt(scene, self->pos, self->step);
		drawLine(scene->list, at, vecAlong(at, self->heading, FIELD_HEIGHT), 2, faded((Color)RGB(0xff6050), 0.3F));
	}
	enemyDraw(scene, stage, self);
}

/* Kills count towards wiping out the wave. */
static void die(Stage *stage, Entity *self, Player *killer)
{
	stage->wave.killed++;
	stage->wave.lastKill = self->pos;
	enemyDie(stage, self, killer);
	if (self->enemy.isGround) {
		wreckLeave(stage, self);
	}
}

static const Behaviour enemyBehaviour = {ENTITY_ENEMY, tickEnemy, drawEnemy, enemyTakeDamage, die};

static Vec place(Stage *stage, const Enemy *def, Vec asked)
{
	if (isnan(asked.x)) {
		/* An enemy comes from the usual height above the field. */
		return (Vec){randomFloat(&stage->random, FIELD_EDGE, FIELD_WIDTH - FIELD_EDGE),
		             def->role == ROLE_ENEMY ? NAN : FIELD_HEIGHT / 3.0F};
	}
	/* The ship can't leave the field, so cargo and enemies that stay put must be where it can get at them. */
	bool staysPut = def->role == ROLE_CARGO ||
	                (enemyIsHostile(def) && (def->route.path == PATH_HOLD || def->route.path == PATH_HOVER));
	const Box reach = {STATION_EDGE, STATION_EDGE, FIELD_WIDTH - 2 * STATION_EDGE,
	                   FIELD_HEIGHT - STATION_EDGE - FIELD_EDGE};
	return staysPut ? boxClamp(reach, asked) : asked;
}

const Mode verticalMode = {
	.mostPlayers = MAX_PLAYERS,
	.start = start,
	.tickPlayer = tickPlayer,
	.drawPlayer = shipDraw,
	.hurt = shipHurt,
	.canUse = shipCanUse,
	.enemy = &enemyBehaviour,
	.arrive = arrive,
	.canFire = enemyIsInSight,
	.place = place,
	.spawnSpacing = SPAWN_SPACING,
	.podsFall = true,
	.podToss = POD_TOSS,
	.cargoBobs = true,
	.pounces = true,
	.attachMounts = mountsAttach,
	.wearsHull = true,
	.join = join,
	.drawHitbox = shipDrawHitbox,
};
