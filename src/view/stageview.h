/* Everything around a stage that the rules don't need: backdrop, effects, banners, comms and music.
 * effects/ turns events into these, and the ModeView adds what is particular to the mode. */
#pragma once

#include "view/effects/backdrop.h"
#include "view/effects/particles.h"
#include "view/lookahead.h"
#include "view/modeview.h"
#include "view/speech.h"

/* No more than three flashes a second. */
enum { FLASH_REST_TICKS = TICK_RATE / 3 + 1 };

typedef struct {
	enum {
		BANNER_NONE,
		BANNER_WAVE,
		BANNER_WARNING,
		BANNER_DEFEATED,
		BANNER_MISSION,
		BANNER_OBJECTIVE,
		BANNER_CAPTURED,
		BANNER_TIMED_OUT
	} kind;
	const char *text;
	int64_t number;
	int age;
} Banner;

/* What is shown of one player that the stage doesn't hold. */
typedef struct {
	const Ship *ship;
	int64_t shownScore;
	int cheeredChain, cheeredAt; /* the multiplier last announced, and the view's tick then */
	int drainsUntil;             /* the chain has lately fallen */
	int lessonUntil;             /* the pounce is being taught; 0 until the meter first fills */
	struct {
		int64_t shown, total;
		bool isOn;
		int began, peak;
		int swellsUntil, totalUntil; /* after a cash-in, and after its end */
	} pounce;
} PlayerView;

struct StageView {
	const Content *content;
	const Options *options;
	bool quiet;  /* It has no music or labels, as for the demo behind the menus. */
	bool silent; /* It makes no sounds or rumble. */
	int ticks;
	Backdrop backdrop;
	Lookahead lookahead;
	Particles particles;
	Banner banner, objective; /* an objective's number is its ObjectiveStatus */
	Banner attackResult;
	Speech speech;
	Transcript transcript;
	Box sight; /* the part of the stage that is shown */

	float shake;     /* In pixels. */
	float bossTrail; /* A share of the boss's health that lags behind the real one, to show recent damage. */
	Vec shakeOffset;
	Color flash;
	int flashAge;
	Color light;     /* A pounce or a bomb casts it on the backdrop. */
	float lightness; /* From 0 to 1. */
	PlayerView players[MAX_PLAYERS];
	bool bossWasBombed; /* Of the latest boss. */
	const ModeView *mode;
	_Alignas(8) unsigned char modeState[MAX_MODE_VIEW_STATE]; /* starts zeroed */
};

/* The content and the options must outlive the view. */
void stageViewStart(StageView *view, const Content *content, const Options *options, bool quiet);
/* Call once after the stage starts, and then after each of its ticks. */
void stageViewTick(StageView *view, const Stage *stage);
/* After a jump in time: drops the effects of the time that was left. */
void stageViewJump(StageView *view, const Stage *stage);

/* The path of the music that goes with this moment, or NULL for silence. */
const char *stageViewMusic(const Stage *stage);

/* What a window of that size shows. */
Box stageViewWindow(const StageView *view, Vec windowSize);
/* The part of that which the stage is drawn in. */
Box stageViewArea(const StageView *view, const DrawList *list);
/* The draw list's offset for the stage's coordinates. */
Vec stageViewOffset(const Scene *scene, const StageView *view, const Stage *stage);
Scene stageViewScene(const StageView *view, DrawList *list, float lag);
/* The whole picture of a run. It leaves the field's region open, for whatever goes over it. With no `info` there is no
 * HUD, and the caller draws the margins. */
void stageViewDraw(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info);
