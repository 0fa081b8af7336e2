#include "profile/saves.h"

#include "base/text.h"
#include "game/mission/goals.h"
#include "profile/outfit.h"

void totalAdd(int *total, int64_t amount)
{
	*total = *total + amount < MOST_IN_SAVE ? maxInt(0, (int)(*total + amount)) : MOST_IN_SAVE;
}

void saveAddWins(Save *save, Arena *arena, const Planet *planet, int wins, int ticks)
{
	Victory *victory = saveVictory(save, planet);
	if (victory) {
		totalAdd(&victory->wins, wins);
		victory->tour = save->tour;
		victory->bestTicks = minInt(victory->bestTicks, ticks);
	} else {
		LIST_GROW(arena, save->victories, 1);
		save->victories.items[save->victories.count++] =
			(Victory){.mission = arenaPrint(arena, "%s", planet->def.name), wins, ticks, save->tour};
	}
}

bool victoryHasGoal(const Victory *victory, const char *id)
{
	for (int i = 0; victory && i < victory->goals.count; i++) {
		if (textMeans(victory->goals.items[i], id)) {
			return true;
		}
	}
	return false;
}

bool victoryAddGoal(Victory *victory, Arena *arena, const char *id)
{
	if (victoryHasGoal(victory, id)) {
		return false;
	}
	LIST_GROW(arena, victory->goals, 1);
	victory->goals.items[victory->goals.count++] = arenaPrint(arena, "%s", id);
	return true;
}

/* Keeps a win's grade and goals, and returns what the new goals pay. */
static int64_t settleHonours(Victory *victory, Arena *arena, const Stage *stage)
{
	int64_t pay = 0;
	victory->grade = maxInt(victory->grade, (int)missionGrade(stage));
	for (int i = 0; i < stage->content->mission->goals.count; i++) {
		const Objective *goal = &stage->content->mission->goals.items[i];
		if (goalStatus(stage, i) == OBJECTIVE_COMPLETE && victoryAddGoal(victory, arena, goal->id)) {
			pay += goal->reward;
		}
	}
	return pay;
}

void saveSpend(Save *save, int amount)
{
	totalAdd(&save->catnip, -amount);
	totalAdd(&save->spent, amount);
}

int savePurchaseCount(const Save *save, const char *ware)
{
	int count = 0;
	EACH (const Purchase, purchase, save->purchases) {
		count += textMeans(purchase->ware, ware);
	}
	return count;
}

const Purchase *saveLastPurchase(const Save *save, const char *ware)
{
	const Purchase *last = NULL;
	EACH (const Purchase, purchase, save->purchases) {
		last = textMeans(purchase->ware, ware) ? purchase : last;
	}
	return last;
}

void saveAddPurchase(Save *save, Arena *arena, const char *ware, int paid)
{
	LIST_GROW(arena, save->purchases, 1);
	save->purchases.items[save->purchases.count++] = (Purchase){.ware = arenaPrint(arena, "%s", ware), paid};
}

void saveDropPurchase(Save *save, const Purchase *purchase)
{
	save->purchases.count--;
	for (ptrdiff_t i = purchase - save->purchases.items; i < save->purchases.count; i++) {
		save->purchases.items[i] = save->purchases.items[i + 1];
	}
}

Save saveCopy(const Save *save, Arena *arena)
{
	Save copy = *save;
	LIST_GROW(arena, copy.victories, 0);
	LIST_GROW(arena, copy.purchases, 0);
	return copy;
}

Victory *saveVictory(const Save *save, const Planet *planet)
{
	EACH (Victory, victory, save->victories) {
		bool matches = textMeans(victory->mission, planet->def.name);
		EACH (const char *const, name, planet->formerly) {
			matches |= textMeans(victory->mission, *name);
		}
		if (matches) {
			return victory;
		}
	}
	return NULL;
}

bool saveWonThisTour(const Save *save, const Planet *planet)
{
	const Victory *victory = saveVictory(save, planet);
	return victory && victory->tour == save->tour;
}

void saveBeginTour(Save *save)
{
	totalAdd(&save->tour, 1);
	save->difficulty = minInt(save->difficulty + 1, DIFFICULTY_COUNT - 1);
	save->damage = 0;
}

bool saveCanFly(const Save *save, const Planet *planet)
{
	bool open = true;
	EACH (const Planet *const, needed, planet->requires) {
		open &= saveWonThisTour(save, *needed);
	}
	return open || saveWonThisTour(save, planet);
}

/* So that a short mission is no better to fly over and over than a long one. */
static int withinWage(const Campaign *campaign, int catnip, int ticks)
{
	int64_t most = (int64_t)campaign->wage * ticks / TICK_RATE / 60;
	return campaign->wage > 0 && most < catnip ? (int)most : catnip;
}

int saveReward(const Save *save, const Content *content, const Planet *planet)
{
	const Campaign *campaign = content->game.campaign;
	const Victory *victory = saveVictory(save, planet);
	return saveWonThisTour(save, planet)
	           ? withinWage(campaign, (int)((int64_t)planet->reward * campaign->repeatShare / 100), victory->bestTicks)
	           : planet->reward;
}

int saveSettle(Save *save, Arena *arena, const Planet *planet, const Stage *stage)
{
	bool isRepeat = saveWonThisTour(save, planet);
	int earned = 0;
	if (stage->goal != GOAL_OPEN) {
		totalAdd(&earned, (int64_t)stage->players->score.kills * stage->content->game.campaign->bounty);
		totalAdd(&earned, (int64_t)saveReward(save, stage->content, planet) + stage->mission->catnip);
		saveAddWins(save, arena, planet, 1, stage->mission->wonAt);
		earned =
			isRepeat ? withinWage(stage->content->game.campaign, earned, saveVictory(save, planet)->bestTicks) : earned;
		totalAdd(&earned, settleHonours(saveVictory(save, planet), arena, stage));
	}
	totalAdd(&save->lost, stage->status == STAGE_FAILED);
	totalAdd(&save->kills, stage->players->score.kills);
	totalAdd(&save->seconds, stage->tick / TICK_RATE);
	totalAdd(&save->catnip, earned);
	totalAdd(&save->earned, earned);
	if (stage->goal == GOAL_OPEN) {
		return earned;
	}
	save->damage = stage->setup.maxHealth - (stage->mode->wearsHull ? stage->players->health : stage->setup.health);
	/* The Navy mends some for nothing. A prize may have just changed the hull, so this goes by the ship as it is now.
	 */
	StageSetup ship = saveShip(save, stage->content);
	save->damage = ship.maxHealth - ship.health;
	return earned;
}
