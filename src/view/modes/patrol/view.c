/* The picture of a patrol: a sky that slides by, arrows to what is off screen, and the radar. */
#include "game/enemies.h"
#include "game/mission/mission.h"
#include "game/schedule.h"
#include "view/missionhud.h"
#include "view/shipview.h"
#include "view/ui/theme.h"

enum { RADAR_RADIUS = 100, RADAR_RANGE = 2600, ARROW_INSET = 36, MOST_MARKED = 60, STARS = 150, STAR_TILE = 2048 };

enum { MOST_BARS = 3, BAR_WIDTH = 300, BAR_ROW = 44, CLOSE_TO_HULL = 500, FEW_MOUNTS = 2 };

#define SKY_PARALLAX 0.12F

/* The sector's farthest landmarks hang where the patrol starts, and give it a place. */
static void drawLandmarks(const Scene *scene, const Stage *stage, Vec ship)
{
	static const Vec places[] = {{880, 720}, {-120, 170}};
	const Sector *sector = waveScenery(stage->content, 1);
	for (int i = 0; i < COUNT_OF(places) && i + 1 < sector->layers.count; i++) {
		sceneSprite(scene, sector->layers.items[i + 1].sprite,
		            poseAt(scene, vecAlong(places[i], ship, -SKY_PARALLAX * (1.3F + 0.4F * (float)i))));
	}
}

static Vec camera(const Scene *scene, const StageView *view, const Stage *stage)
{
	(void)view;
	return sceneAt(scene, stage->players->pos, stage->players->step);
}

static void drawSky(const Scene *scene, const StageView *stageView, const Stage *stage, float brightness)
{
	const Mission *mission = stage->content->mission;
	const Sprite *sky = mission->backdrop ? mission->backdrop : stage->content->game.campaign->sky;
	DrawList *list = scene->list;
	Box view = list->view;
	Vec ship = camera(scene, stageView, stage);
	drawFill(list, boxGrown(view, 2), BLACK);
	backdropTile(scene, sky, vecScale(ship, SKY_PARALLAX));
	drawLandmarks(scene, stage, ship);
	drawFill(list, boxGrown(view, 2), faded(BLACK, 1 - brightness));

	/* Near dust is what shows the ship's speed. */
	Random random = {11};
	for (int i = 0; i < STARS; i++) {
		float depth = 0.25F + 0.25F * (float)(i % 4), x = randomFloat(&random, 0, STAR_TILE),
			  y = randomFloat(&random, 0, STAR_TILE);
		Vec at = {FIELD_MIDDLE + wrapFloat(x - ship.x * depth, STAR_TILE) - STAR_TILE / 2.0F,
		          FIELD_HEIGHT / 2.0F + wrapFloat(y - ship.y * depth, STAR_TILE) - STAR_TILE / 2.0F};
		bool streaks = depth > 0.6F && vecLength(stage->players->step) > 0;
		DrawItem *star =
			drawImage(list, scene->content->sprites[streaks ? SPRITE_STAR_STREAK : SPRITE_STAR_DOT]->def.index, at);
		star->facing = streaks ? vecUnit(stage->players->step) : DOWN;
		star->color = faded((Color)RGB(0xbcd4ff), (0.25F + 0.35F * depth) * brightness);
	}
}

static const Mount *mountOf(const Entity *entity)
{
	return entityIsEnemy(entity) ? entity->enemy.seat.def : NULL;
}

static bool isHull(const Entity *entity)
{
	return entityIsEnemy(entity) && entity->enemy.def->hull;
}

/* A hull can't be shot, so the part to shoot next stands for it. */
static bool isTarget(const Stage *stage, const Entity *entity)
{
	const Mount *mount = mountOf(entity);
	return missionTargets(stage, entity) || (mount && (mount->shields || mount->vital) && entity->solid);
}

static Color markOf(const Stage *stage, const Entity *entity)
{
	return entityIsAlly(entity) || entityIsPod(entity) ? INK_GREEN : isTarget(stage, entity) ? INK_GOLD : INK_RED;
}

/* From afar a capital ship has one arrow. From close by, the parts to shoot next have theirs, and so do the last few.
 */
static bool hasArrow(const Stage *stage, const Entity *entity)
{
	if (!entityIsEnemy(entity)) {
		return entityIsAlly(entity);
	}
	const Entity *whole = entity;
	while (enemyCarrier(stage, whole)) {
		whole = enemyCarrier(stage, whole);
	}
	bool isClose = vecWithin(whole->pos, stage->players->pos, shapeReach(whole->hitbox).y + CLOSE_TO_HULL);
	return whole == entity ? !(isHull(entity) && isClose)
	                       : isClose && (isTarget(stage, entity) || whole->mounts <= FEW_MOUNTS);
}

static void drawArrow(const Scene *scene, const Stage *stage, const Entity *entity)
{
	Box view = scene->list->view, inner = boxGrown(view, -ARROW_INSET);
	Vec gap = vecSub(entity->pos, stage->players->pos);
	if (boxHolds(view, vecAdd(boxCentre(view), gap)) || !hasArrow(stage, entity)) {
		return;
	}
	float toEdge = minFloat(inner.w / 2 / (fabsf(gap.x) + 1e-3F), inner.h / 2 / (fabsf(gap.y) + 1e-3F));
	bool matters = entityIsAlly(entity) || isTarget(stage, entity);
	DrawItem *arrow = drawImage(scene->list, scene->content->sprites[SPRITE_ARROW]->def.index,
	                            vecAlong(boxCentre(view), gap, toEdge));
	/* The picture points right. */
	arrow->facing = vecScale(vecSideways(vecUnit(gap)), -1);
	arrow->size = matters ? (Vec){1.7F, 1.7F} : (Vec){1.2F, 1.2F};
	arrow->color = faded(markOf(stage, entity), matters ? 1 : 0.45F + 0.55F * toEdge);
	if (matters) {
		/* A picture too, so that colour isn't the only cue. */
		const Sprite *sprite = entityIsAlly(entity) ? entity->ally.def->sprite : entity->enemy.def->sprite;
		drawThumbnail(scene, sprite, vecAlong(arrow->at, vecUnit(gap), -36), 32);
	}
}

static void drawRadar(const Scene *scene, const Stage *stage, Vec centre)
{
	const float scale = (float)RADAR_RADIUS / RADAR_RANGE;
	sceneIcon(scene, SPRITE_DISC, centre, 2 * RADAR_RADIUS + 4, faded(INK_DEEP, 0.7F));
	drawCircle(scene->list, centre, RADAR_RADIUS, 2, faded(INK_CYAN, 0.6F));
	drawFrame(scene->list,
	          (Box){centre.x - stage->sight.w * scale / 2, centre.y - stage->sight.h * scale / 2,
	                stage->sight.w * scale, stage->sight.h * scale},
	          1, INK_EDGE);
	EACH_ENTITY (const Entity, entity, stage->entities) {
		Vec gap = vecScale(vecSub(entity->pos, stage->players->pos), scale);
		Vec at = vecAlong(centre, vecUnit(gap), minFloat(vecLength(gap), RADAR_RADIUS - 5));
		if (isHull(entity) && vecLength(gap) + shapeReach(entity->hitbox).y * scale < RADAR_RADIUS) {
			Vec half = vecScale(shapeReach(entity->hitbox), scale);
			drawLine(scene->list, vecAlong(at, entity->heading, -half.y), vecAlong(at, entity->heading, half.y),
			         2 * half.x, faded(markOf(stage, entity), 0.3F));
		} else if (entity->behaviour->kind == ENTITY_OTHER) {
			continue;
		} else if (entityIsAlly(entity) || isTarget(stage, entity)) {
			drawFill(scene->list, (Box){at.x - 4, at.y - 4, 8, 8}, markOf(stage, entity));
		} else {
			sceneIcon(scene, SPRITE_DISC, at, mountOf(entity) ? 4 : 6, markOf(stage, entity));
		}
	}
	drawLine(scene->list, centre, vecAlong(centre, stage->players->heading, 12), 2, WHITE);
	sceneIcon(scene, SPRITE_DISC, centre, 6, WHITE);
}

static void drawSupplies(const Scene *scene, const Player *player, Box box)
{
	drawText(scene->list, (Vec){box.x, box.y + 10}, display(15, INK_LABEL, ALIGN_LEFT), "HULL");
	missionDrawHull(scene->list, (Box){box.x, box.y + 26, box.w, 14}, player->health, player->maxHealth);
	for (int i = 0; i < minInt(player->kit.bombs, 6); i++) {
		sceneIcon(scene, SPRITE_BOMB_ICON, (Vec){box.x + 12 + 26 * (float)i, box.y + 64}, 24, WHITE);
	}
}

/* Every enemy with a title has a bar, under the ship's own. A mount's shows only while it is in sight. */
static void drawBars(const Scene *scene, const Stage *stage, Vec at)
{
	int shown = 0;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		const Enemy *def = entityIsEnemy(entity) ? entity->enemy.def : NULL;
		if (!def || !def->title || def->hull || (mountOf(entity) && !boxHolds(stage->sight, entity->pos)) ||
		    shown == MOST_BARS) {
			continue;
		}
		Box bar = {at.x, at.y + 14 + (float)(BAR_ROW * shown++), BAR_WIDTH, 10};
		drawFitted(scene->list, (Vec){bar.x, bar.y - 14}, display(17, INK_GOLD, ALIGN_LEFT), BAR_WIDTH, def->title);
		missionDrawHealth(scene->list, bar, entity->health / entity->maxHealth);
		float shield = entity->shields > 0 ? 1 : def->shield > 0 ? entity->enemy.shield / def->shield : 0;
		drawFill(scene->list, (Box){bar.x, bar.y + bar.h + 2, bar.w * shield, 3}, INK_CYAN);
	}
}

static void drawHud(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	Box inner = boxGrown(scene->list->view, -HUD_EDGE);
	float right = inner.x + inner.w, bottom = inner.y + inner.h;
	missionDrawStatus(scene, view, stage, drawSupplies, 64);
	missionDrawCorner(scene, stage, MOST_CORNER_ROWS);
	drawBars(scene, stage, (Vec){inner.x, inner.y + 170});
	drawRadar(scene, stage, (Vec){right - RADAR_RADIUS, bottom - RADAR_RADIUS});
	int marked = 0;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (marked++ < MOST_MARKED || isTarget(stage, entity)) {
			drawArrow(scene, stage, entity);
		}
	}
	if (speechIsShown(&view->speech)) {
		missionDrawComms(scene, view, info,
		                 (Box){inner.x, bottom - 92, minFloat(620, inner.w - 2 * RADAR_RADIUS - 40), 92});
	}
}

/* The ship stays in the middle and flies far, which a drag would take many strokes to do. */
static void planTouch(TouchPlan *plan, const Stage *stage)
{
	plan->gesture = GESTURE_STICK;
	shipViewAddTouchButtons(plan, stage);
}

const ModeView patrolView = {
	.buttons = shipButtons,
	.fillsWindow = true,
	.reviewsDeaths = true,
	.rewinds = true,
	.hudIsOnTop = true,
	.fliesShips = true,
	.camera = camera,
	.drawBackdrop = drawSky,
	.drawWorld = shipViewDrawWorld,
	.drawHud = drawHud,
	.describe = missionDescribeHull,
	.planTouch = planTouch,
};
