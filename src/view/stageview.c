#include "view/stageview.h"

#include "platform/audio.h"

enum { FLASH_TICKS = 26 };

void stageViewStart(StageView *view, const Content *content, const Options *options, bool quiet)
{
	*view = (StageView){content, options, quiet, .silent = quiet, .flashAge = FLASH_TICKS, .bossTrail = 1};
}

static const char *musicFor(const Stage *stage)
{
	const Boss *def = waveBoss(stage->content, stage->wave.number);
	const Entity *boss = stageBoss(stage);
	if (stage->status == STAGE_GAME_OVER || (def && (!boss || boss->boss.mode == BOSS_DYING))) {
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
	view->banner.kind = BANNER_NONE;
	view->speech = NULL;
	view->shake = 0;
	view->shownScore = stage->score.points;
	view->backdrop.jump = 0;
	if (view->backdrop.sector != waveScenery(view->content, stage->wave.number)) {
		view->backdrop.sector = NULL;
	}
	stageViewTick(view, stage);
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
	drawRegion(list, PLAYFIELD);
	list->offset = view->shakeOffset;
	backdropDraw(scene, &view->backdrop, (float)view->options->backdrop / 100 * (stageBoss(stage) ? 0.8F : 1));
	stageDrawCraft(scene, stage);
	particlesDraw(scene, &view->particles);
	list->offset = (Vec){0};
	if (view->flashAge < FLASH_TICKS && !scene->calm) {
		drawFill(list, PLAYFIELD, faded(view->flash, 1 - easeOut(fraction(view->flashAge, FLASH_TICKS))))->additive =
			true;
	}
	if (!view->quiet) {
		bannersDraw(scene, view, stage);
	}
}

void stageViewDrawHazards(const Scene *scene, const StageView *view, const Stage *stage)
{
	scene->list->offset = view->shakeOffset;
	stageDrawHazards(scene, stage);
	scene->list->offset = (Vec){0};
}
