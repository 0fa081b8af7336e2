#include "view/effects/shipmarks.h"

#include "game/draw/paint.h"
#include "game/ship/pounce.h"
#include "game/ship/ship.h"
#include "view/effects/pounceshow.h"
#include "view/ui/theme.h"

enum { BOMB_OPEN_TICKS = 14, BOMB_FADE_TICKS = 20, POUNCE_RADIUS = 62, CHARGE_RADIUS = 46 };

const char *playerTag(const Player *player)
{
	return player->index == 0 ? "1P" : "2P";
}

Color playerTagColor(const Player *player)
{
	return player->index == 0 ? INK_CYAN : INK_GREEN;
}

static Vec placeOf(const Scene *scene, const Player *player)
{
	return sceneAt(scene, player->pos, player->step);
}

/* From 0 to 1, and still if flashes are off. */
static float throb(const Scene *scene, float period)
{
	return scene->calm ? 0.5F : 0.5F + 0.5F * sineOfTurns(scene->seconds / period);
}

static bool awaitsRescue(const Stage *stage, const Player *player)
{
	return player->state == PLAYER_DEAD && player->kit.lives == 0 && stage->playerCount > 1 &&
	       stage->status == STAGE_PLAYING;
}

static void drawBomb(const Scene *scene, const Stage *stage, const Player *player)
{
	const Ship *ship = player->ship;
	int left = player->bombUntil - stage->tick;
	float open = easeOut(fraction(ship->bombDuration - left + 1, BOMB_OPEN_TICKS)),
		  opacity = fraction(left, BOMB_FADE_TICKS);
	bool isWhole = isnan(ship->bombRadius);
	Vec at =
		isWhole ? boxCentre(stage->sight) : sceneAt(scene, player->bombPos, ship->bombStays ? (Vec){0} : player->step);
	float width = (isWhole ? FIELD_WIDTH : 2 * ship->bombRadius) * open;
	if (ship->bombSprite) {
		sceneFitted(scene, ship->bombSprite, at, width, faded(WHITE, opacity));
	} else if (!isWhole) {
		sceneIcon(scene, SPRITE_SHOCK_RING, at, width, faded(shipColor(ship), opacity));
	}
	if (!isWhole) {
		/* Its edge is also its clock. */
		drawArc(scene->list, at, width / 2, 3, fraction(left, ship->bombDuration), faded(shipColor(ship), 0.8F));
	}
}

static void drawTethers(const Scene *scene, const Player *player)
{
	Vec at = placeOf(scene, player);
	for (int which = 0; which < 2; which++) {
		if (player->sidearmHealth[which] > 0) {
			Vec post = vecAdd(at, playerSidearmOffset(player, which));
			drawLine(scene->list, at, post, 2, faded(shipColor(player->ship), 0.22F));
			sceneIcon(scene, SPRITE_FOCUS_RING, post, 52, faded(shipColor(player->ship), 0.8F));
		}
	}
}

static void drawBeacon(const Scene *scene, const Player *player)
{
	Vec at = placeOf(scene, player);
	Color ink = playerTagColor(player);
	sceneIcon(scene, SPRITE_GLOW, at, 176, faded(ink, 0.25F + 0.3F * throb(scene, 1)));
	drawArc(scene->list, at, RESCUE_RANGE, 2, 1, faded(ink, 0.55F));
	drawArc(scene->list, at, RESCUE_RANGE, 7, fraction(player->rescue, shipRescueTicks(player)), WHITE);
	sceneIcon(scene, SPRITE_BEACON, at, 60, WHITE);
}

static void drawUnder(const Scene *scene, const Stage *stage, const Player *player)
{
	Vec at = placeOf(scene, player);
	if (stage->tick < player->bombUntil) {
		drawBomb(scene, stage, player);
	}
	if (playerIsPouncing(stage, player)) {
		Pose pose = poseAt(scene, at);
		pose.heading = vecScale(player->heading, -1);
		pose.turned = true;
		pose.color = faded((Color)RGB(0xffb838), 0.8F + 0.2F * throb(scene, 0.5F));
		sceneSprite(scene, scene->content->sprites[SPRITE_POUNCE_AURA], pose);
	} else if (pounceIsReady(stage, player)) {
		sceneIcon(scene, SPRITE_GLOW, at, 160, faded(INK_AMBER, 0.35F + 0.35F * throb(scene, 1)));
	}
	if (player->state == PLAYER_ACTIVE && player->ship->sidearms->hold && player->held & BUTTON_FOCUS) {
		drawTethers(scene, player);
	}
}

static void drawCharge(const Scene *scene, const Player *player)
{
	float share = fraction(player->charge, player->ship->chargeTime);
	Vec at = placeOf(scene, player), nose = vecAlong(at, player->heading, SHIP_NOSE + 12);
	Color ink = shipColor(player->ship);
	drawArc(scene->list, at, CHARGE_RADIUS, share == 1 ? 5 : 3, share, share == 1 ? WHITE : ink);
	sceneIcon(scene, SPRITE_GLOW, nose, 32 + 16 * roundf(6 * share), ink);
	if (share == 1) {
		sceneIcon(scene, SPRITE_FLARE, nose, 150, faded(WHITE, 0.6F + 0.4F * throb(scene, 0.4F)));
	}
}

static void drawOver(const Scene *scene, const Stage *stage, const Player *player)
{
	Vec at = placeOf(scene, player);
	if (playerIsPouncing(stage, player)) {
		float left = pounceMeterShare(stage, player);
		drawArc(scene->list, at, POUNCE_RADIUS, 9, left, faded(BLACK, 0.6F));
		drawArc(scene->list, at, POUNCE_RADIUS, 5, left, left < 0.25F ? INK_RED : WHITE);
	} else if (pounceIsReady(stage, player)) {
		sceneIcon(scene, SPRITE_PAW_ICON, vecAdd(at, (Vec){34, 52}), 26, INK_GOLD);
	}
	if (player->state == PLAYER_ACTIVE && player->charge > 0) {
		drawCharge(scene, player);
	}
	if (awaitsRescue(stage, player)) {
		drawBeacon(scene, player);
	}
}

static void drawEach(const Scene *scene, const Stage *stage, void (*draw)(const Scene *, const Stage *, const Player *))
{
	Paint paint = paintBegin(scene);
	EACH_PLAYER (const Player, player, stage) {
		draw(scene, stage, player);
	}
	paintKeep(scene, &paint);
}

void shipMarksDrawUnder(const Scene *scene, const Stage *stage)
{
	drawEach(scene, stage, drawUnder);
}

void shipMarksDrawOver(const Scene *scene, const Stage *stage)
{
	drawEach(scene, stage, drawOver);
}

void shipMarksDrawTags(const Scene *scene, const Stage *stage, Labels *labels)
{
	EACH_PLAYER (const Player, player, stage) {
		Vec at = placeOf(scene, player);
		TextStyle style = display(17, playerTagColor(player), ALIGN_CENTRE);
		if (awaitsRescue(stage, player)) {
			drawShadowed(scene->list, vecAlong(at, UP, RESCUE_RANGE + 18), style,
			             player->index == 0 ? "Stay close to rescue 1P" : "Stay close to rescue 2P");
		} else if (stage->playerCount > 1 && player->state != PLAYER_DEAD) {
			drawOutlined(scene->list, boxClamp(boxGrown(stage->sight, -16), vecAdd(at, (Vec){-34, 52})), style,
			             playerTag(player));
		}
		labelsPlace(labels, (Vec){0, -22}, awaitsRescue(stage, player) ? 8 : 2);
	}
}
