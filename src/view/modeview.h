/* How a mode looks and is controlled: the twin of its Mode. Each folder of view/modes/ fills one in, and the rest of
 * the view and the screens go through it without knowing which they have. */
#pragma once

#include "game/draw/scene.h"
#include "game/input.h"
#include "game/state.h"
#include "profile/scores.h"
#include "view/ui/menu.h"
#include "view/ui/touchplan.h"

typedef struct StageView StageView;

/* What the HUD shows that the stage doesn't know. */
typedef struct {
	const HighScore *best;           /* of the other runs, or NULL */
	int64_t record;                  /* the table's top score, which may be this run's, from before a continue */
	LIST(const uint64_t) splits;     /* this run's score as each wave ended */
	const char *label;               /* such as "Practice", or NULL */
	bool teaches;                    /* shows the controls and the pounce, early in a run */
	Digits marks;                    /* the scoreMarks for continues, resumes and reduced speed */
	int earlierTicks, earlierGrazes; /* from before a resume */
	const char *skipKey;             /* what skips a line of dialogue, or NULL */
	const char *joinHint;            /* how a second player can join, or NULL */
	Control pounceKeys[MAX_PLAYERS]; /* of each of two players */
	Box covered;                     /* the part of the field that the screen will put words of its own on */
	int captures, attempts;          /* the history of the boss's attack; negative if it isn't shown */
} HudInfo;

/* Holding the action's key holds that bit of the Input. */
typedef struct {
	Action action;
	Input bit;
	const char *label;
} Button;

enum { MAX_MODE_VIEW_STATE = 128 };

typedef struct {
	const Button *buttons; /* All but the four directions, then an empty one. It is NULL with `nextInput`. */
	bool fillsWindow;      /* The stage is drawn over the whole window, not only on the field. */
	float leastWidth;      /* The window shows at least this much of the stage. */
	float footHeight;      /* How much of the foot of the window its HUD takes. */
	bool reviewsDeaths, rewinds;
	bool hudIsOnTop; /* Its HUD is drawn over the bullets, since the player is never near it. */
	bool fliesShips; /* Its players are ships, whose controls are taught. */

	/* The point of the stage at the middle of the window. */
	Vec (*camera)(const Scene *scene, const StageView *view, const Stage *stage);
	void (*drawBackdrop)(const Scene *scene, const StageView *view, const Stage *stage, float brightness);
	/* In the stage's coordinates: its craft, and whatever lies under and over them. */
	void (*drawWorld)(const Scene *scene, const Stage *stage);
	void (*drawHud)(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info);
	/* What the player has left, for a mission's results. */
	void (*describe)(Buffer *out, const Stage *stage);

	/* Its gesture and its main buttons, for a touch screen. */
	void (*planTouch)(TouchPlan *plan, const Stage *stage);

	/* The rest may be NULL. `tick` is called after each of the stage's ticks. `jumped` is set at the start of a run,
	 * and after a seek. */
	void (*tick)(StageView *view, const Stage *stage, bool jumped);
	/* Returns whether it has dealt with the event, so that the usual effects are left out. */
	bool (*hear)(StageView *view, const Event *event);
	/* Paints the window around the field, before the field is drawn. Without it the margins are black. */
	void (*drawMargins)(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info);
	/* Shows its controls. Only the play screen calls it, so a replay has none. */
	void (*drawControls)(DrawList *list, const StageView *view, const Stage *stage);
	/* Adds to the modder's overlay. */
	void (*inspect)(DrawList *list, const Stage *stage);
	/* For a mode that is played by orders and the mouse: the first takes each tick's commands, and the second gives
	 * each of the stage's ticks its input. */
	void (*command)(StageView *view, const Stage *stage, const Commands *commands, Box window);
	Input (*nextInput)(StageView *view, const Stage *stage);
} ModeView;

const ModeView *modeViewOf(const Content *content);
