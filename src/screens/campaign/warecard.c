#include "screens/campaign/warecard.h"

#include "screens/dialog.h"

#include <stdio.h>

enum { PICTURE = 64, ABOUT_HEIGHT = 92, LINE = 32, SHIP_MEASURES = 3, MEASURE_COUNT = 21 };

typedef struct {
	const char *label;
	float value;
	const char *sign, *unit; /* Either may be NULL. */
} Measure;

typedef struct {
	Measure of[MEASURE_COUNT];
} Measures;

Fitting wareFitting(const Save *save, const Content *content, const Ware *ware)
{
	Outfit now = saveOutfit(save, content);
	Fitting fitting = {now, now};
	int level = saveLevel(save, ware);
	if (saveNextLevel(save, content, ware) || !saveOwns(save, ware)) {
		outfitAdd(&fitting.after, ware, level, ware->prize ? ware->levels.count : 1);
	} else {
		outfitAdd(&fitting.before, ware, level, -level);
	}
	fitting.after.ship = ware->ship ? wareShip(content, ware) : now.ship;
	return fitting;
}

static float barrelDamage(const Barrel *barrel)
{
	return barrel->damage * (barrel->twin ? 2.0F : 1.0F) / (float)barrel->every;
}

static float volleyDamage(Barrels barrels)
{
	float damage = 0;
	EACH (const Barrel, barrel, barrels) {
		damage += barrelDamage(barrel);
	}
	return damage;
}

static int levelOf(const Ship *ship, const StageSetup *setup, PodKind kind)
{
	return minInt(setup->each[0].kit.levels[kind], kitMaxLevel(ship, kind));
}

/* If every shot hits. */
static float damageEachSecond(const Ship *ship, const StageSetup *setup, bool focused)
{
	const Gun *gun = &ship->guns.items[levelOf(ship, setup, POD_GUNS)];
	float volley = volleyDamage(focused && gun->focus.count > 0 ? gun->focus : gun->barrels);
	if (levelOf(ship, setup, POD_SIDEARMS) || ship->sidearms->always) {
		volley += 2 * barrelDamage(focused && ship->sidearms->focus ? ship->sidearms->focus : ship->sidearms->barrel);
	}
	float eachTick = volley / (float)ship->fireEvery.items[levelOf(ship, setup, POD_RATE)];
	if (focused && gun->charged.count > 0) {
		eachTick += volleyDamage(gun->charged) / (float)ship->chargeTime;
	}
	if (levelOf(ship, setup, POD_DRONE)) {
		eachTick += barrelDamage(ship->drone->barrel) / (float)ship->drone->every;
	}
	return roundf(eachTick * TICK_RATE * (1 + (float)setup->damageBonus / 100));
}

/* The first SHIP_MEASURES are those that tell ships apart. */
static Measures measure(const Content *content, const Outfit *outfit)
{
	const Campaign *campaign = content->game.campaign;
	const Ship *ship = contentShip(content, outfit->ship);
	const int *stats = outfit->stats;
	StageSetup setup = stageOutfitSetup(content, outfit);
	return (Measures){{
		{"Wide damage", damageEachSecond(ship, &setup, false), .unit = "/s"},
		{"Focus damage", damageEachSecond(ship, &setup, true), .unit = "/s"},
		{"Speed", ship->speeds.items[levelOf(ship, &setup, POD_SPEED)]},
		{"Guns", (float)levelOf(ship, &setup, POD_GUNS) + 1},
		{"Fire rate", TICK_RATE / (float)ship->fireEvery.items[levelOf(ship, &setup, POD_RATE)], .unit = "/s"},
		{"Sidearms", levelOf(ship, &setup, POD_SIDEARMS) || ship->sidearms->always ? 2.0F : 0.0F},
		{"Drones", (float)levelOf(ship, &setup, POD_DRONE)},
		{"Hull", (float)setup.maxHealth},
		{"Bombs", (float)setup.each[0].kit.bombs},
		{"Shield charges", (float)levelOf(ship, &setup, POD_SHIELD)},
		{"Recharges", (float)stats[STAT_RECHARGE], .unit = "/min"},
		{"Damage spared", (float)stats[STAT_ARMOR], .unit = "%"},
		{"Safe after a hit", secondsOf(campaign->hitSafety * (100 + stats[STAT_SAFETY]) / 100), .unit = " s"},
		{"Pounce at launch", (float)minInt(100, stats[STAT_POUNCE]), .unit = "%"},
		{"Free repair", (float)minInt(100, campaign->freeRepair + stats[STAT_FREE_REPAIR]), .unit = "%"},
		{"Hearts", (float)stats[STAT_HEARTS], "+"},
		{"Jumps in a row", (float)stats[STAT_AIR_JUMPS] + 1},
		{"Guns on foot", (float)stats[STAT_BLASTER] + 1},
		{"Cells for a point", (float)stats[STAT_STRIDE], "+"},
		{"Ghosts' chance", (float)stats[STAT_WARD], "−", "%"},
		{"Bolt damage", (float)stats[STAT_STAFF], "+"},
	}};
}

static Digits textOf(const Measure *measure)
{
	Digits digits;
	snprintf(digits.text, sizeof digits.text, "%s%g%s", measure->sign && measure->value > 0 ? measure->sign : "",
	         (double)roundf(measure->value * 10) / 10, measure->unit ? measure->unit : "");
	return digits;
}

static void drawChange(App *app, Box row, const Measure *before, const Measure *after)
{
	float middle = row.y + row.h / 2, right = row.x + row.w - 10;
	drawFill(app->list, row, faded(INK_DEEP, 0.6F));
	drawFitted(app->list, (Vec){row.x + 10, middle}, body(17, INK_TEXT, ALIGN_LEFT), row.w - 180, after->label);
	Color ink = before->value == after->value ? INK_TEXT : after->value < before->value ? INK_RED : INK_GREEN;
	drawFitted(app->list, (Vec){right, middle}, body(18, ink, ALIGN_RIGHT), 66, textOf(after).text);
	if (before->value != after->value) {
		drawText(app->list, (Vec){right - 79, middle}, body(17, INK_LABEL, ALIGN_CENTRE), "→");
		drawFitted(app->list, (Vec){right - 92, middle}, body(18, INK_LABEL, ALIGN_RIGHT), 66, textOf(before).text);
	}
}

void wareDrawPicture(App *app, const Ware *ware, Vec at, float side)
{
	Scene scene = dialogScene(app);
	if (ware->sprite) {
		drawThumbnail(&scene, ware->sprite, at, side);
	} else {
		drawHull(&scene, contentShip(app->content, maxInt(0, wareShip(app->content, ware))), at, side);
	}
}

void wareDrawCard(App *app, Box box, const Save *save, const Ware *ware)
{
	wareDrawPicture(app, ware, (Vec){box.x + PICTURE / 2.0F, box.y + PICTURE / 2.0F}, PICTURE);
	drawFitted(app->list, (Vec){box.x + PICTURE + 14, box.y + PICTURE / 2.0F}, display(26, INK_GOLD, ALIGN_LEFT),
	           box.w - PICTURE - 14, ware->title);
	drawParagraph(app->list, (Box){box.x, box.y + PICTURE + 8, box.w, ABOUT_HEIGHT}, body(17, INK_TEXT, ALIGN_LEFT),
	              ware->about ? ware->about : "", SIZE_MAX);
	Fitting fitting = wareFitting(save, app->content, ware);
	Measures before = measure(app->content, &fitting.before), after = measure(app->content, &fitting.after);
	float top = box.y + PICTURE + ABOUT_HEIGHT + 12;
	int shown = 0;
	for (int i = 0; i < MEASURE_COUNT && top + (float)((shown + 1) * LINE) <= box.y + box.h; i++) {
		if (before.of[i].value != after.of[i].value || (ware->ship && i < SHIP_MEASURES)) {
			drawChange(app, (Box){box.x, top + (float)(shown++ * LINE), box.w, LINE - 4}, &before.of[i], &after.of[i]);
		}
	}
	if (shown == 0) {
		drawFitted(app->list, (Vec){box.x, top + LINE / 2.0F}, body(17, INK_AMBER, ALIGN_LEFT), box.w,
		           "It adds nothing to this ship.");
	}
}

void wareDrawPrize(App *app, Box box, const Ware *ware, bool isWon)
{
	char title[128];
	float left = box.x + PRIZE_HEIGHT + 4, width = box.x + box.w - left;
	snprintf(title, sizeof title, "%s: %.96s", isWon ? "Prize won" : "Prize", ware->title);
	wareDrawPicture(app, ware, (Vec){box.x + 24, box.y + 22}, 44);
	drawFitted(app->list, (Vec){left, box.y + 10}, display(18, isWon ? INK_GREEN : INK_GOLD, ALIGN_LEFT), width, title);
	drawFitted(app->list, (Vec){left, box.y + 34}, body(17, INK_TEXT, ALIGN_LEFT), width,
	           ware->about ? ware->about : "");
}
