#include "view/stageview.h"

#include "game/boss/bosses.h"
#include "game/draw/stagedraw.h"
#include "game/mission/mission.h"
#include "game/schedule.h"
#include "game/ship/bounty.h"
#include "game/ship/ship.h"
#include "platform/audio/audio.h"
#include "view/effects/banners.h"
#include "view/effects/bossbar.h"
#include "view/effects/courseclock.h"
#include "view/effects/lessons.h"
#include "view/effects/pounceshow.h"
#include "view/effects/shipmarks.h"
#include "view/effects/tallysheet.h"
#include "view/ui/layout.h"

enum { FLASH_TICKS = 26, LIGHT_TICKS = 24 };

void stageViewStart(StageView *view, const Content *content, const Options *options, bool quiet)
{
	*view = (StageView){content,
	                    options,
	                    quiet,
	                    .silent = quiet,
	                    .flashAge = FLASH_TICKS,
	                    .bossTrail = 1,
	                    .sight = PLAYFIELD,
	                    .speech.now = {.speaker = "Mittens", NULL, content->sprites[SPRITE_MITTENS]},
	                    .mode = modeViewOf(content)};
	for (int i = 0; i < MAX_PLAYERS; i++) {
		view->players[i].ship = content->game.ship;
	}
}

const char *stageViewMusic(const Stage *stage)
{
	const Entity *boss = stageBoss(stage);
	const Boss *def = boss ? boss->boss.def : waveBoss(stage->content, stage->wave.number);
	if (stage->goal != GOAL_OPEN) {
		return NULL;
	}
	if (stage->content->mission && stage->mission->music && stage->status == STAGE_PLAYING &&
	    !(boss && boss->boss.def->music.path)) {
		return stage->mission->music;
	}
	if (stage->status != STAGE_PLAYING || (def && (!boss || boss->boss.status == BOSS_DYING))) {
		return NULL;
	}
	return def && def->music.path ? def->music.path : waveScenery(stage->content, stage->wave.number)->music.path;
}

static void followPlayers(StageView *view, const Stage *stage)
{
	bool isLit = false;
	EACH_PLAYER (const Player, player, stage) {
		PlayerView *shown = &view->players[player->index];
		int64_t behind = player->score.points - shown->shownScore;
		shown->ship = player->ship;
		shown->shownScore += behind < 0 ? behind : (behind + 4) / 5;
		pounceShowTick(view, stage, player);
		bool bombs = stage->tick < player->bombUntil;
		if (bombs || playerIsPouncing(stage, player)) {
			Color light = bombs ? shipColor(player->ship) : INK_AMBER;
			view->light = colorMix(view->light, light, view->lightness > 0 ? 0.1F : 1);
			view->shake = maxFloat(view->shake, bombs ? 3 : 0);
			isLit = true;
		}
	}
	view->lightness = approach(view->lightness, isLit, 1.0F / LIGHT_TICKS);
	view->backdrop.rush = view->lightness;
}

static void tick(StageView *view, const Stage *stage, bool jumped)
{
	const Entity *boss = stageBoss(stage);
	view->ticks++;
	view->banner.age++;
	view->objective.age++;
	view->attackResult.age++;
	view->sight = stage->sight;
	if (view->mode->tick) {
		view->mode->tick(view, stage, jumped);
	}
	view->particles.room = view->sight;
	view->flashAge++;
	speechTick(&view->speech);
	followPlayers(view, stage);
	tallySheetTick(view, stage);
	bossBarTick(view, stage);
	view->bossWasBombed = boss ? bountyIsBombed(stage, boss) : view->bossWasBombed;
	view->bossTrail = boss ? approach(view->bossTrail, boss->health / boss->maxHealth,
	                                  (view->bossTrail - boss->health / boss->maxHealth) / 50)
	                       : 1;
	backdropTick(&view->backdrop, stage);
	lookaheadTick(&view->lookahead, stage);
	particlesTick(&view->particles);

	view->shake =
		maxFloat(view->shake > 0.3F ? view->shake * 0.9F : 0, bossIsFighting(boss) ? bossPhase(boss)->shake : 0);
	float reach = view->shake * (float)view->options->shake / 100;
	view->shakeOffset = particlesScatter(&view->particles, (Vec){0}, (Vec){reach, reach});
	if (!view->quiet) {
		audioMusic(stageViewMusic(stage));
	}
}

void stageViewTick(StageView *view, const Stage *stage)
{
	tick(view, stage, view->ticks == 0);
}

void stageViewJump(StageView *view, const Stage *stage)
{
	view->particles.sprites.count = view->particles.floaters.count = 0;
	view->banner.kind = view->objective.kind = view->attackResult.kind = BANNER_NONE;
	speechSilence(&view->speech);
	transcriptRewind(&view->transcript, stage->tick);
	view->shake = 0;
	view->lightness = 0;
	EACH_PLAYER (const Player, player, stage) {
		view->players[player->index] =
			(PlayerView){player->ship, player->score.points,
		                 .pounce = {player->pounce.points, .isOn = playerIsPouncing(stage, player)}};
	}
	backdropCut(&view->backdrop);
	tick(view, stage, true);
}

Box stageViewWindow(const StageView *view, Vec windowSize)
{
	return layoutView(windowSize, view->mode->leastWidth);
}

Box stageViewArea(const StageView *view, const DrawList *list)
{
	return view->mode->fillsWindow ? list->view : PLAYFIELD;
}

Vec stageViewOffset(const Scene *scene, const StageView *view, const Stage *stage)
{
	return vecSub(boxCentre(PLAYFIELD), view->mode->camera(scene, view, stage));
}

Scene stageViewScene(const StageView *view, DrawList *list, float lag)
{
	/* Wrapped while a float can still tell ticks apart. */
	float seconds = secondsOf(view->ticks % (3600 * TICK_RATE) + 1) - lag / TICK_RATE;
	return (Scene){list, view->content, lag, seconds, view->options->hitbox, !view->options->flashes};
}

static void drawField(const Scene *scene, const StageView *view, const Stage *stage, Vec offset)
{
	DrawList *list = scene->list;
	Box area = stageViewArea(view, list);
	drawRegion(list, area);
	lookaheadDraw(list, &view->lookahead);
	/* It darkens for a boss, a pounce or a bomb, so that bullets stand out no less. */
	float brightness = (stageBoss(stage) ? 0.8F : 1) * mix(1, 0.42F, view->lightness);
	view->mode->drawBackdrop(scene, view, stage, (float)view->options->backdrop / 100 * brightness);
	if (view->lightness > 0) {
		backdropDrawLight(list, area, view->light, view->lightness);
	}
	list->offset = offset;
	view->mode->drawWorld(scene, stage);
	particlesDraw(scene, &view->particles);
	list->offset = (Vec){0};
	if (view->flashAge < FLASH_TICKS && !scene->calm) {
		drawFill(list, area, faded(view->flash, 1 - easeOut(fraction(view->flashAge, FLASH_TICKS))))->additive = true;
	}
}

/* The most important come first. */
static void drawLabels(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info, Vec offset)
{
	Labels labels;
	labelsBegin(&labels, scene->list);
	if (info) {
		view->mode->drawHud(scene, view, stage, info);
		if (view->mode->hudIsOnTop) {
			labelsKeepRoom(&labels);
		} else {
			labelsFix(&labels);
		}
		courseClockDraw(scene, stage, info, &labels);
		labelsReserve(&labels, info->covered);
	}
	if (view->quiet) {
		return;
	}
	bossBarDraw(scene, view, stage, info, &labels);
	bannersDraw(scene, view, &labels);
	tallySheetDraw(scene, stage, &labels);
	pounceShowDraw(scene, view, stage, &labels);
	if (info && info->teaches && view->mode->fliesShips) {
		lessonsDraw(scene, view, stage, info, &labels);
	}
	scene->list->offset = offset;
	shipMarksDrawTags(scene, stage, &labels);
	particlesDrawWords(&view->particles, &labels);
	scene->list->offset = (Vec){0};
}

void stageViewDraw(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	Vec offset = vecAdd(view->shakeOffset, stageViewOffset(scene, view, stage));
	if (info && view->mode->drawMargins) {
		view->mode->drawMargins(scene, view, stage, info);
	}
	drawField(scene, view, stage, offset);
	drawLabels(scene, view, stage, info, offset);
	/* Nothing may hide a bullet that is near the player. */
	scene->list->offset = offset;
	stageDrawHazards(scene, stage);
	scene->list->offset = (Vec){0};
	if (info && view->mode->hudIsOnTop) {
		view->mode->drawHud(scene, view, stage, info);
	}
}
