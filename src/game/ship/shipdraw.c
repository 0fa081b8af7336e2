#include "game/ship/ship.h"

enum { NOZZLE_X = 7, NOZZLE_Y = 30 };

Color shipColor(const Ship *ship)
{
	return ship->color.a ? colorVisible(ship->color) : (Color)RGB(0x4fd2ff);
}

/* The ship's pictures face up, so their own "down" is its tail. */
static Pose hullPose(const Scene *scene, const Player *player, Vec at)
{
	Pose pose = poseAt(scene, at);
	pose.heading = vecScale(player->heading, -1);
	pose.turned = true;
	return pose;
}

static void drawFlame(const Scene *scene, Pose hull, Vec nozzle, float scale)
{
	const Sprite *flame = scene->content->sprites[SPRITE_FLAME];
	nozzle.y += spriteSize(flame).y * scale / 2 - 2;
	hull.at = vecAdd(hull.at, vecTurn(nozzle, hull.heading));
	hull.scale = scale;
	hull.color = WHITE;
	sceneSprite(scene, flame, hull);
}

static void drawHelpers(const Scene *scene, const Player *player, Vec at)
{
	const Ship *ship = player->ship;
	for (int which = 0; which < 2; which++) {
		if (player->sidearmHealth[which] > 0) {
			Pose pose = hullPose(scene, player, vecAdd(at, playerSidearmOffset(player, which)));
			pose.color = colorMix((Color)RGB(0xff6050), WHITE,
			                      fraction(player->sidearmHealth[which] * 3 / 2, ship->sidearms->health));
			drawFlame(scene, pose, (Vec){0, 15}, 0.5F);
			sceneSprite(scene, ship->sidearms->sprite, pose);
		}
	}
	if (player->kit.levels[POD_DRONE]) {
		sceneSprite(scene, ship->drone->sprite, poseAt(scene, sceneAt(scene, player->dronePos, player->droneStep)));
	}
}

void shipDraw(const Scene *scene, const Stage *stage, const Player *player)
{
	const Ship *ship = player->ship;
	if (player->state == PLAYER_DEAD) {
		return;
	}
	Pose pose = hullPose(scene, player, sceneAt(scene, player->pos, player->step));
	drawHelpers(scene, player, pose.at);
	float headway = vecDot(player->step, player->heading), thrust = headway > 0 ? 1.3F : headway < 0 ? 0.7F : 1;
	drawFlame(scene, pose, (Vec){-NOZZLE_X, NOZZLE_Y}, thrust);
	drawFlame(scene, pose, (Vec){NOZZLE_X, NOZZLE_Y}, thrust);

	pose.frame = (int)roundf((player->bank + 1) / 2 * (float)(ship->sprite->frames - 1));
	pose.color = player->state == PLAYER_STRUCK ? (Color)RGB(0xff4040) : playerTint(scene, stage, player);
	sceneSprite(scene, ship->sprite, pose);

	if (player->kit.levels[POD_SHIELD] > 0) {
		sceneIcon(scene, SPRITE_SHIELD, pose.at, 96,
		          faded(WHITE, 0.3F + 0.45F * fraction(player->kit.levels[POD_SHIELD], ship->maxShield)));
	}
	if (stage->tick < player->safeUntil) {
		/* The ring closes as the safety runs out. */
		sceneIcon(scene, SPRITE_SHOCK_RING, pose.at, 30 + 110 * fraction(player->safeUntil - stage->tick, ship->safety),
		          faded((Color)RGB(0x70e0ff), 0.6F));
	}
}

void shipDrawHitbox(const Scene *scene, const Player *player)
{
	if (player->state == PLAYER_DEAD) {
		return;
	}
	Vec at = sceneAt(scene, player->pos, player->step);
	if (player->focus > 0) {
		sceneIcon(scene, SPRITE_FOCUS_RING, at, mix(110, 72, player->focus), faded(WHITE, player->focus * 0.8F));
	}
	if (player->focus > 0 || scene->showHitbox) {
		sceneIcon(scene, SPRITE_HITBOX, at, player->ship->hitbox * 16 / 3, WHITE);
	}
}
