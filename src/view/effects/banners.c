#include "view/effects/banners.h"

#include "game/boss/bosses.h"
#include "game/mission/mission.h"
#include "game/schedule.h"
#include "view/ui/theme.h"

#include <stdio.h>

enum { WAVE_BANNER_TICKS = 150, DEFEATED_TICKS = 120, FADE_TICKS = 16, BANNER_Y = 330 };

static float opacityOf(const Banner *banner, int life)
{
	return fadeInAndOut(banner->age, life, FADE_TICKS);
}

static void drawWaveBanner(const Scene *scene, const Banner *banner)
{
	float opacity = opacityOf(banner, WAVE_BANNER_TICKS), open = easeOut(fraction(banner->age, 30));
	int number = (int)banner->number;
	const Sector *sector = waveScenery(scene->content, number);
	char words[MAX_TEXT * 4 + 32];
	const Wave *wave = waveListed(scene->content, number);
	bool startsSector = number == waveFirstOfSector(scene->content, number) && !contentIsTimed(scene->content);
	if (startsSector || (wave && wave->place && wave->place->title)) {
		snprintf(words, sizeof words, "Sector %d  ·  %s", waveSectorShown(scene->content, number), sector->name);
		drawShadowed(scene->list, (Vec){FIELD_MIDDLE, BANNER_Y + 52},
		             display(22, faded(INK_TEXT, opacity), ALIGN_CENTRE), startsSector ? words : wave->place->title);
	}
	snprintf(words, sizeof words, "WAVE %d", number);
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE - 40 * (1 - open), BANNER_Y - 58},
	             display(20, faded(sector->accent, opacity), ALIGN_CENTRE), words);
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE + 40 * (1 - open), BANNER_Y - 14},
	             display(42, faded(WHITE, opacity), ALIGN_CENTRE), banner->text);
	drawFill(scene->list, (Box){FIELD_MIDDLE - 220 * open, BANNER_Y + 22, 440 * open, 2},
	         faded(sector->accent, opacity * 0.8F));
}

static void drawWarning(const Scene *scene, const Banner *banner)
{
	enum { MIDDLE_Y = 500, HALF_HEIGHT = 78, STRIPE_PERIOD = 80 };
	float opacity = opacityOf(banner, BOSS_ARRIVAL_TICKS - 20), half = HALF_HEIGHT * easeOut(opacity);
	float pulse = scene->calm ? 1 : 0.8F + 0.2F * sineOfTurns(secondsOf(banner->age) / 0.8F),
		  slide = (float)(banner->age * 2 % STRIPE_PERIOD);
	drawFill(scene->list, (Box){0, MIDDLE_Y - half, FIELD_WIDTH, 2 * half},
	         faded((Color)RGB(0x2a0408), 0.7F * opacity));
	for (int i = 0; i < 4; i++) {
		float side = i % 2 ? 1 : -1, x = FIELD_MIDDLE + side * (slide - (i < 2 ? 0 : FIELD_WIDTH));
		sceneIcon(scene, SPRITE_WARNING_STRIPE, (Vec){x, MIDDLE_Y + side * half}, FIELD_WIDTH, faded(WHITE, opacity));
	}
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE, MIDDLE_Y - 16},
	             display(68, faded(INK_RED, opacity * pulse), ALIGN_CENTRE), "WARNING");
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE, MIDDLE_Y + 36}, display(26, faded(WHITE, opacity), ALIGN_CENTRE),
	             banner->text);
}

static void drawDefeated(const Scene *scene, const Banner *banner)
{
	float opacity = opacityOf(banner, DEFEATED_TICKS);
	char award[40];
	Digits digits = textThousands(banner->number * minInt(banner->age, 30) / 30);
	snprintf(award, sizeof award, "+%s", digits.text);
	drawFill(scene->list, (Box){0, 400, FIELD_WIDTH, 140}, faded(INK_DEEP, 0.6F * opacity));
	drawFrame(scene->list, (Box){-4, 400, FIELD_WIDTH + 8, 140}, 2, faded(INK_GOLD, opacity));
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE, 448}, display(54, faded(WHITE, opacity), ALIGN_CENTRE),
	             "BOSS DEFEATED!");
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE, 505}, display(32, faded(INK_GOLD, opacity), ALIGN_CENTRE), award);
	if (banner->text) {
		drawShadowed(scene->list, (Vec){FIELD_MIDDLE, 562}, display(18, faded(INK_RED, opacity), ALIGN_CENTRE),
		             banner->text);
	}
}

static void drawMissionBanner(const Scene *scene, const Banner *banner)
{
	float opacity = *banner->text ? opacityOf(banner, WAVE_BANNER_TICKS) : 0, open = easeOut(fraction(banner->age, 30));
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE, BANNER_Y - 34}, display(46, faded(WHITE, opacity), ALIGN_CENTRE),
	             banner->text);
	drawFill(scene->list, (Box){FIELD_MIDDLE - 240 * open, BANNER_Y + 4, 480 * open, 2}, faded(INK_GOLD, opacity));
}

static void drawObjectiveBanner(const Scene *scene, const Banner *banner)
{
	enum { LEAST_WIDTH = 240 };
	float opacity = opacityOf(banner, BOSS_ARRIVAL_TICKS);
	bool complete = banner->number == OBJECTIVE_COMPLETE;
	TextStyle style = display(28, faded(WHITE, opacity), ALIGN_CENTRE);
	float half = maxFloat(textWidth(style, banner->text), LEAST_WIDTH) / 2 + 20;
	drawFill(scene->list, (Box){FIELD_MIDDLE - half, 150, 2 * half, 78}, faded(INK_DEEP, 0.6F * opacity));
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE, 170},
	             display(18, faded(complete ? INK_GREEN : INK_GOLD, opacity), ALIGN_CENTRE),
	             complete ? "OBJECTIVE COMPLETE" : "NEW OBJECTIVE");
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE, 202}, style, banner->text);
}

bool bannerSpansField(const StageView *view)
{
	const Banner *banner = &view->banner;
	return (banner->kind == BANNER_WARNING || banner->kind == BANNER_DEFEATED) && banner->age < BOSS_ARRIVAL_TICKS;
}

void bannersDraw(const Scene *scene, const StageView *view, Labels *labels)
{
	static void (*const painters[])(const Scene *, const Banner *) = {[BANNER_WAVE] = drawWaveBanner,
	                                                                  [BANNER_WARNING] = drawWarning,
	                                                                  [BANNER_DEFEATED] = drawDefeated,
	                                                                  [BANNER_MISSION] = drawMissionBanner};
	if (view->banner.kind != BANNER_NONE && view->banner.age < BOSS_ARRIVAL_TICKS) {
		painters[view->banner.kind](scene, &view->banner);
		labelsPlace(labels, (Vec){0, 40}, 6);
	}
	if (view->objective.kind != BANNER_NONE) {
		drawObjectiveBanner(scene, &view->objective);
		labelsPlace(labels, (Vec){0, 40}, 10);
	}
}
