#include "view/stageview.h"

#include "platform/audio/audio.h"
#include "view/missionhud.h"
#include "view/modes/map/mapview.h"

enum { FLASH_TICKS = 26, SPEECH_TICKS = 7 * TICK_RATE };

void stageViewStart(StageView *view, const Content *content, const Options *options, bool quiet)
{
	*view = (StageView){content,
	                    options,
	                    quiet,
	                    .silent = quiet,
	                    .flashAge = FLASH_TICKS,
	                    .bossTrail = 1,
	                    .sight = PLAYFIELD,
	                    .speaker = "Mittens",
	                    .portrait = content->sprites[SPRITE_MITTENS]};
}

static const char *musicFor(const Stage *stage)
{
	const Boss *def = waveBoss(stage->content, stage->wave.number);
	const Entity *boss = stageBoss(stage);
	if (stage->mission.phase != MISSION_UNDER_WAY) {
		return NULL;
	}
	if (stage->mission.music && stage->status == STAGE_PLAYING && !(boss && boss->boss.def->music.path)) {
		return stage->mission.music;
	}
	if (stage->status != STAGE_PLAYING || (def && (!boss || boss->boss.mode == BOSS_DYING))) {
		return NULL;
	}
	return def && def->music.path ? def->music.path : waveScenery(stage->content, stage->wave.number)->music.path;
}

void stageViewTick(StageView *view, const Stage *stage)
{
	int wave = stage->wave.number;
	const Entity *boss = stageBoss(stage);
	view->ticks++;
	view->banner.age++;
	view->objective.age++;
	view->sight = view->particles.room = stage->sight;
	view->flashAge++;
	view->speechAge++;
	view->shownScore += (stage->score.points - view->shownScore + 4) / 5;
	view->bossTrail = boss ? approach(view->bossTrail, boss->health / boss->maxHealth,
	                                  (view->bossTrail - boss->health / boss->maxHealth) / 50)
	                       : 1;
	backdropTick(&view->backdrop, waveScenery(view->content, wave), waveScenery(view->content, wave + 1));
	particlesTick(&view->particles);

	view->shake =
		maxFloat(view->shake > 0.3F ? view->shake * 0.9F : 0, boss && boss->solid ? bossPhase(boss)->shake : 0);
	float reach = view->shake * (float)view->options->shake / 100;
	view->shakeOffset = particlesScatter(&view->particles, (Vec){0}, (Vec){reach, reach});
	if (!view->quiet) {
		audioMusic(musicFor(stage));
	}
}

void stageViewJump(StageView *view, const Stage *stage)
{
	view->particles.sprites.count = view->particles.floaters.count = 0;
	view->banner.kind = view->objective.kind = BANNER_NONE;
	view->speech = NULL;
	view->shake = 0;
	view->shownScore = stage->score.points;
	view->backdrop.jump = 0;
	if (view->backdrop.sector != waveScenery(view->content, stage->wave.number)) {
		view->backdrop.sector = NULL;
	}
	stageViewTick(view, stage);
}

bool stageViewIsSpeaking(const StageView *view)
{
	return view->speech && view->speechAge < SPEECH_TICKS;
}

Box stageViewArea(const DrawList *list, const Stage *stage)
{
	return stageHasField(stage) ? PLAYFIELD : list->view;
}

Vec stageViewCamera(const Scene *scene, const Stage *stage)
{
	if (stage->ground.rules) {
		return vecSub(boxCentre(PLAYFIELD), sceneAt(scene, boxCentre(stage->sight), stage->ground.cameraStep));
	}
	return stageIsPatrol(stage) ? vecSub(boxCentre(PLAYFIELD), sceneAt(scene, stage->player.pos, stage->player.step))
	                            : (Vec){0};
}

Scene stageViewScene(const StageView *view, DrawList *list, float lag)
{
	/* Wrapped while a float can still tell ticks apart. */
	float seconds = secondsOf(view->ticks % (3600 * TICK_RATE) + 1) - lag / TICK_RATE;
	return (Scene){list, view->content, lag, seconds, view->options->hitbox, !view->options->flashes};
}

void stageViewDrawField(const Scene *scene, const StageView *view, const Stage *stage)
{
	DrawList *list = scene->list;
	Box area = stageViewArea(list, stage);
	float brightness = (float)view->options->backdrop / 100 * (stageBoss(stage) ? 0.8F : 1);
	drawRegion(list, area);
	if (stage->ground.rules) {
		mapDrawBackdrop(scene, stage, brightness);
	} else if (stageIsPatrol(stage)) {
		patrolDrawSky(scene, stage, brightness);
	} else {
		backdropDraw(scene, &view->backdrop, brightness);
	}
	list->offset = vecAdd(view->shakeOffset, stageViewCamera(scene, stage));
	if (stage->ground.rules) {
		mapDrawTiles(scene, stage);
	}
	(stageIs(stage, MODE_TACTICS) ? tacticsDrawBoard : stageDrawCraft)(scene, stage);
	particlesDraw(scene, &view->particles);
	list->offset = (Vec){0};
	if (view->flashAge < FLASH_TICKS && !scene->calm) {
		drawFill(list, area, faded(view->flash, 1 - easeOut(fraction(view->flashAge, FLASH_TICKS))))->additive = true;
	}
	if (!view->quiet) {
		bannersDraw(scene, view, stage);
	}
}

void stageViewDrawHazards(const Scene *scene, const StageView *view, const Stage *stage)
{
	scene->list->offset = vecAdd(view->shakeOffset, stageViewCamera(scene, stage));
	stageDrawHazards(scene, stage);
	scene->list->offset = (Vec){0};
}
