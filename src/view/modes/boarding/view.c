/* The picture, sounds and keys of boarding. */
#include "game/draw/stagedraw.h"
#include "game/modes/boarding/boarding.h"
#include "view/effects/effects.h"
#include "view/missionhud.h"
#include "view/modes/map/mapview.h"
#include "view/ui/keys.h"

enum { BOSS_BAR_WIDTH = 560 };

static void drawSupplies(const Scene *scene, const Player *player, Box box)
{
	float pitch = minFloat(38, box.w / (float)player->maxHealth);
	for (int i = 0; i < player->maxHealth; i++) {
		sceneIcon(scene, SPRITE_HEART, (Vec){box.x + 17 + pitch * (float)i, box.y + 16}, 32,
		          i < player->health ? WHITE : faded(INK_EDGE, 0.7F));
	}
	sceneIcon(scene, SPRITE_LIFE_ICON, (Vec){box.x + 17, box.y + 60}, 34, WHITE);
	drawText(scene->list, (Vec){box.x + 40, box.y + 60}, display(22, WHITE, ALIGN_LEFT), "×%d", player->kit.lives);
}

static void drawHud(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	Box inner = boxGrown(scene->list->view, -HUD_EDGE);
	missionDrawStatus(scene, view, stage, drawSupplies, 60);
	missionDrawCorner(scene, stage, 1);
	/* At the top, where it hides nothing that he could land on. */
	if (speechIsShown(&view->speech)) {
		missionDrawComms(scene, view, info, (Box){inner.x + STATUS_WIDTH + 60, inner.y + 24, 720, 58});
	}
	const Entity *boss = boardingBoss(stage);
	if (boss) {
		Box bar = {inner.x, inner.y + inner.h - 30, BOSS_BAR_WIDTH, 14};
		drawShadowed(scene->list, (Vec){bar.x, bar.y - 20}, display(21, WHITE, ALIGN_LEFT), boss->enemy.def->title);
		missionDrawHealth(scene->list, bar, boss->health / boss->maxHealth);
	}
}

static void drawControls(DrawList *list, const StageView *view, const Stage *stage)
{
	(void)stage;
	const Options *options = view->options;
	const Hint hints[] = {{{keysLabel(options, ACTION_LEFT), keysLabel(options, ACTION_RIGHT)}, "Run"},
	                      {{keysLabel(options, ACTION_BOMB)}, "Jump"},
	                      keysHint(options, ACTION_FIRE),
	                      {{keysLabel(options, ACTION_UP)}, "Aim up"},
	                      {{keysLabel(options, ACTION_DOWN)}, "Lie flat"},
	                      {{keysLabel(options, ACTION_FOCUS)}, "Stand still"}};
	const Hint drags[] = {{{{"Drag ← →"}}, "Run"}, {{{"Drag ↑"}}, "Aim up"}, {{{"Drag ↓"}}, "Lie flat"}};
	Box window = list->view;
	bool touches = devicesUsingTouch();
	keysDrawHints(list, (Vec){window.x + window.w - FIELD_MIDDLE, window.y + window.h - 56}, touches ? 22 : 15, 0.9F,
	              touches ? drags : hints, touches ? COUNT_OF(drags) : COUNT_OF(hints));
}

static Vec camera(const Scene *scene, const StageView *view, const Stage *stage)
{
	(void)view;
	return sceneAt(scene, boxCentre(stage->sight), leoOf(stage)->sightStep);
}

static void drawWorld(const Scene *scene, const Stage *stage)
{
	Cell checkpoint = leoOf(stage)->checkpoint;
	bool isLit = terrainAt(worldOf(stage)->terrain, checkpoint) == TILE_CHECKPOINT;
	mapDrawTiles(scene, stage, checkpoint, isLit ? scene->content->sprites[SPRITE_CHECKPOINT_LIT] : NULL, NULL);
	stageDrawCraft(scene, stage);
}

static void describe(Buffer *out, const Stage *stage)
{
	bufferPrint(out, "Lives %d", stage->players->kit.lives);
}

static const Cue cues[] = {
	{EVENT_RICOCHET, SOUND_RICOCHET}, {EVENT_JUMP, SOUND_LEO_JUMP},         {EVENT_SPRING, SOUND_LEO_SPRING},
	{EVENT_LAND, SOUND_LEO_LAND},     {EVENT_CHECKPOINT, SOUND_CHECKPOINT}, {EVENT_SHOT, SOUND_LEO_SHOT},
	{EVENT_DAMAGE, SOUND_LEO_HURT},   {EVENT_DEATH, SOUND_LEO_HURT},
};

static bool hear(StageView *view, const Event *event)
{
	Particles *particles = &view->particles;
	mapHear(view, event);
	if (event->type != EVENT_RICOCHET || boxHolds(view->sight, event->at)) {
		cuesPlay(view, cues, COUNT_OF(cues), event);
	}
	switch (event->type) {
	case EVENT_SHOT:
		cueMuzzleFlash(view, event);
		return true;
	case EVENT_RICOCHET:
		particlesSparks(particles, event->at, 2, 5, INK_CYAN);
		return true;
	case EVENT_JUMP:
	case EVENT_LAND:
	case EVENT_SPRING:
		mapPuffSmoke(particles, event->at, 3, 1.6F, faded(WHITE, 0.5F));
		return true;
	case EVENT_CHECKPOINT:
		particlesRing(particles, event->at, 300, 26, INK_GREEN);
		particlesFloat(particles, vecAlong(event->at, UP, 120), 24, INK_GREEN, "Checkpoint");
		return true;
	case EVENT_DAMAGE:
	case EVENT_DEATH:
		particlesSparks(particles, event->at, 16, 10, INK_GOLD);
		particlesRing(particles, event->at, event->type == EVENT_DEATH ? 700 : 220, 20, INK_RED);
		cueJolt(view, event->type == EVENT_DEATH ? 12 : 7);
		return true;
	case EVENT_KILL:
		if (event->enemy->title) {
			cueFinishBoss(view, event);
		}
		return event->enemy->title;
	default:
		return event->type == EVENT_GRAZE;
	}
}

static const Button buttons[] = {
	{ACTION_FIRE, BUTTON_FIRE, "Fire"}, {ACTION_FOCUS, BUTTON_FOCUS, "Stand"}, {ACTION_BOMB, BUTTON_JUMP, "Jump"}, {0}};

static void planTouch(TouchPlan *plan, const Stage *stage)
{
	(void)stage;
	plan->gesture = GESTURE_STICK;
	plan->mainIsAtRight = true;
	touchAddAction(plan, STRIP_MAIN, "Jump", ACTION_BOMB);
	touchAddAction(plan, STRIP_MAIN, "Stand", ACTION_FOCUS);
}

const ModeView boardingView = {
	.buttons = buttons,
	.fillsWindow = true,
	.leastWidth = SIGHT_WIDTH,
	.rewinds = true,
	.camera = camera,
	.drawBackdrop = mapDrawBackdrop,
	.drawWorld = drawWorld,
	.drawHud = drawHud,
	.describe = describe,
	.planTouch = planTouch,
	.hear = hear,
	.drawControls = drawControls,
};
