/* Everything around a stage that the rules don't need: backdrop, effects, banners, comms and music.
 * effects.c turns events into these, banners.c draws the words over the field, and stageview.c the rest. */
#pragma once

#include "game/stage.h"
#include "profile/options.h"
#include "view/effects/backdrop.h"
#include "view/effects/particles.h"

/* No more than three flashes a second. */
enum { FLASH_REST_TICKS = TICK_RATE / 3 + 1 };

typedef struct {
	enum { BANNER_NONE, BANNER_WAVE, BANNER_WARNING, BANNER_DEFEATED, BANNER_MISSION, BANNER_OBJECTIVE } kind;
	const char *text;
	int64_t number;
	int age;
} Banner;

typedef struct {
	const Content *content;
	const Options *options;
	bool quiet;  /* no music or banners, as behind a menu */
	bool silent; /* no sounds or rumble */
	int ticks;
	Backdrop backdrop;
	Particles particles;
	Banner banner, objective; /* an objective's number is its ObjectiveStatus */
	const char *speaker, *speech;
	const Sprite *portrait;
	Box sight; /* the stage's, for panning */
	int speechAge;
	float shake, bossTrail;
	Vec shakeOffset;
	Color flash;
	int flashAge;
	int64_t shownScore;
	bool bossGotAway; /* the latest one */
} StageView;

/* The content and the options must outlive the view. */
void stageViewStart(StageView *view, const Content *content, const Options *options, bool quiet);
Listener stageViewListener(StageView *view);
/* Call once after the stage starts, and then after each of its ticks. */
void stageViewTick(StageView *view, const Stage *stage);
/* After a jump in time: drops the effects of the time that was left. */
void stageViewJump(StageView *view, const Stage *stage);

bool stageViewIsSpeaking(const StageView *view);

/* What the stage is drawn in: the field, or for a patrol the whole view. */
Box stageViewArea(const DrawList *list, const Stage *stage);
/* The draw list's offset for the stage's coordinates. */
Vec stageViewCamera(const Scene *scene, const Stage *stage);
Scene stageViewScene(const StageView *view, DrawList *list, float lag);
/* Starts the field's region, and draws all but the hazards, which go on top of whatever the caller adds. */
void stageViewDrawField(const Scene *scene, const StageView *view, const Stage *stage);
void stageViewDrawHazards(const Scene *scene, const StageView *view, const Stage *stage);

void bannersDraw(const Scene *scene, const StageView *view, const Stage *stage);
/* Green, then yellow from a half, then red from a quarter. */
Color bossBarColor(float share);
