/* What the files of tactics' view share. view.c puts them together, with the camera. */
#pragma once

#include "game/modes/tactics/tactics.h"
#include "view/modes/map/mapview.h"

/* The heights of the HUD's two bands. */
enum { HUD_ABOVE = 70, HUD_BELOW = 150, HUD_PAD = 12 };

#define INK_GHOST ((Color)RGB(0xc79bff))

/* What the player has asked for that the stage is yet to hear. */
typedef struct {
	Cell aim;
	bool aiming, byMouse;
	Vec pointer;
	Input waiting;
} Orders;

typedef struct {
	Box shown;
	Vec step, focus;
} Camera;

typedef struct {
	Orders orders;
	Camera camera;
} TacticsView;

static inline TacticsView *tacticsViewOf(const StageView *view)
{
	return (TacticsView *)(void *)view->modeState;
}

/* board.c: the units, with ranges and the route under them, and health, chances and the cursor over them. */
void tacticsDrawBoard(const Scene *scene, const Stage *stage);
const char *unitTitle(const Entity *unit);

/* threats.c: on the board, and then on the HUD. */
bool tacticsTileIsGone(const Stage *stage, Cell cell);
void tacticsDrawThreats(const Scene *scene, const Stage *stage);
void tacticsDrawWarnings(const Scene *scene, const Stage *stage);

/* hud.c */
void tacticsDrawHud(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info);
/* The part of the window between the HUD's two bands. */
Box tacticsBoardBox(Box view);
Box tacticsControlsBox(Box view);
/* The mage whose card is at that point of the window, or NULL. */
const Entity *tacticsCardAt(Box view, const Stage *stage, Vec point);

/* orders.c */
void tacticsCommand(StageView *view, const Stage *stage, const Commands *commands, Box window);
Input tacticsNextOrder(StageView *view, const Stage *stage);
void tacticsPlanTouch(TouchPlan *plan, const Stage *stage);
void tacticsDrawButtons(DrawList *list, const StageView *view, const Stage *stage);

/* effects.c */
bool tacticsHear(StageView *view, const Event *event);
