#include "profile/saves.h"

#include "base/text.h"
#include "game/mission/goals.h"

#include "profile/outfit.h"

#include <string.h>

enum { MOST = 1000000000 };

#define COUNT WHOLE(0, MOST, 0)
#define LEVEL(name, kind)                                                                                              \
	{                                                                                                                  \
		.key = (name), .offset = offsetof(Save, oldLevels) + (kind) * sizeof(int), WHOLE(0, 15, 0)                     \
	}

static const Field victoryFields[] = {
	{KEY(Victory, mission), .kind = FIELD_TEXT, .flags = REQUIRED},
	{KEY(Victory, wins), COUNT},
	{KEY(Victory, bestTicks), COUNT},
	{KEY(Victory, tour), COUNT},
	{KEY(Victory, grade), CHOICE(gradeNames)},
	{KEY(Victory, goals), .kind = FIELD_TEXT, .most = 1000000},
};

static const Type victoryType = {TYPE(Victory, "victory", victoryFields, NULL)};

static const Field purchaseFields[] = {
	{KEY(Purchase, ware), .kind = FIELD_TEXT, .flags = REQUIRED},
	{KEY(Purchase, paid), COUNT},
};

static const Type purchaseType = {TYPE(Purchase, "purchase", purchaseFields, NULL)};

static const Field saveFields[] = {
	STORED_FIELDS,
	{KEY(Save, difficulty), CHOICE(difficultyNames), .initial = NORMAL},
	{KEY(Save, catnip), COUNT},
	{KEY(Save, damage), COUNT},
	LEVEL("damageLevel", UPGRADE_DAMAGE),
	LEVEL("weaponsLevel", UPGRADE_WEAPONS),
	LEVEL("outputLevel", UPGRADE_OUTPUT),
	LEVEL("healthLevel", UPGRADE_HEALTH),
	{KEY(Save, ship), .kind = FIELD_TEXT},
	{KEY(Save, purchases), OBJECT(purchaseType), .most = 1000000},
	{KEY(Save, victories), OBJECT(victoryType), .most = 1000000},
	{KEY(Save, tour), COUNT},
	{KEY(Save, flown), COUNT},
	{KEY(Save, lost), COUNT},
	{KEY(Save, kills), COUNT},
	{KEY(Save, seconds), COUNT},
	{KEY(Save, earned), COUNT},
	{KEY(Save, spent), COUNT},
};

static const Type saveType = {TYPE(Save, "save", saveFields, NULL)};
static void addProgress(void *stored, Arena *arena, const void *before, const void *after);
static const Format format = {&saveType, 2, addProgress};

static const char *slotName(const Store *store, Arena *arena, int slot)
{
	return storeProgressName(store, arena, arenaPrint(arena, "campaign-%d.json", slot));
}

SlotState saveLoad(Store *store, int slot, Arena *arena, Save *save)
{
	if (!storeLoad(store, &format, slotName(store, arena, slot), arena, save) && store->folder) {
		return SLOT_UNUSABLE;
	}
	return save->stored.def.source ? SLOT_USED : SLOT_EMPTY;
}

static void appendVictory(Save *save, Arena *arena, Victory victory)
{
	Victory *grown = arenaAllocate(arena, (size_t)(save->victories.count + 1) * sizeof *grown), *next = grown;
	EACH (const Victory, old, save->victories) {
		*next++ = *old;
	}
	*next = victory;
	save->victories.items = grown;
	save->victories.count++;
}

static void add(int *total, int64_t amount)
{
	*total = *total + amount < MOST ? maxInt(0, (int)(*total + amount)) : MOST;
}

static void addWins(Save *save, Arena *arena, const Planet *planet, int wins, int ticks)
{
	Victory *victory = saveVictory(save, planet);
	if (victory) {
		add(&victory->wins, wins);
		victory->tour = save->tour;
		victory->bestTicks = minInt(victory->bestTicks, ticks);
	} else {
		appendVictory(save, arena,
		              (Victory){.mission = arenaPrint(arena, "%s", planet->def.name), wins, ticks, save->tour});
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

/* Returns whether it is new. The list is made afresh, since copies of the save share it. */
static bool addGoal(Victory *victory, Arena *arena, const char *id)
{
	if (victoryHasGoal(victory, id)) {
		return false;
	}
	const char **grown = (const char **)arenaAllocate(arena, (size_t)(victory->goals.count + 1) * sizeof *grown);
	for (int i = 0; i < victory->goals.count; i++) {
		grown[i] = victory->goals.items[i];
	}
	grown[victory->goals.count++] = arenaPrint(arena, "%s", id);
	victory->goals.items = grown;
	return true;
}

static void mergeHonours(Victory *into, Arena *arena, const Victory *from)
{
	into->grade = maxInt(into->grade, from->grade);
	for (int i = 0; i < from->goals.count; i++) {
		addGoal(into, arena, from->goals.items[i]);
	}
}

/* Keeps a win's grade and goals, and returns what the new goals pay. */
static int64_t settleHonours(Victory *victory, Arena *arena, const Stage *stage)
{
	int64_t pay = 0;
	victory->grade = maxInt(victory->grade, (int)missionGrade(stage));
	for (int i = 0; i < stage->content->mission->goals.count; i++) {
		const Objective *goal = &stage->content->mission->goals.items[i];
		if (goalStatus(stage, i) == OBJECTIVE_COMPLETE && addGoal(victory, arena, goal->id)) {
			pay += goal->reward;
		}
	}
	return pay;
}

void saveSpend(Save *save, int amount)
{
	add(&save->catnip, -amount);
	add(&save->spent, amount);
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
	Purchase *grown = arenaAllocate(arena, (size_t)(save->purchases.count + 1) * sizeof *grown), *next = grown;
	EACH (const Purchase, old, save->purchases) {
		*next++ = *old;
	}
	*next = (Purchase){.ware = arenaPrint(arena, "%s", ware), paid};
	save->purchases.items = grown;
	save->purchases.count++;
}

void saveDropPurchase(Save *save, const Purchase *purchase)
{
	save->purchases.count--;
	for (ptrdiff_t i = purchase - save->purchases.items; i < save->purchases.count; i++) {
		save->purchases.items[i] = save->purchases.items[i + 1];
	}
}

/* Whether `other` has fewer of that ware than `save` has up to this purchase. */
static bool isExtra(const Save *save, const Purchase *purchase, const Save *other)
{
	Save upTo = {.purchases = {save->purchases.items, (int)(purchase - save->purchases.items) + 1}};
	return savePurchaseCount(&upTo, purchase->ware) > savePurchaseCount(other, purchase->ware);
}

static void addTrade(Save *save, Arena *arena, const Save *old, const Save *changed)
{
	EACH (const Purchase, sold, old->purchases) {
		const Purchase *held = isExtra(old, sold, changed) ? saveLastPurchase(save, sold->ware) : NULL;
		if (held) {
			saveDropPurchase(save, held);
		}
	}
	EACH (const Purchase, bought, changed->purchases) {
		if (isExtra(changed, bought, old)) {
			saveAddPurchase(save, arena, bought->ware, bought->paid);
		}
	}
	if (changed->ship && !(old->ship && textMeans(old->ship, changed->ship))) {
		save->ship = changed->ship;
	}
}

/* Another running copy may have won, earned and bought things in this slot too, so gains and costs add up. */
static void addProgress(void *stored, Arena *arena, const void *before, const void *after)
{
	Save *save = stored;
	const Save *old = before, *changed = after;
	if (!save->stored.def.source) {
		*save = *changed;
		return;
	}
	int damage = changed->damage == old->damage ? save->damage : changed->damage;
	for (const Field *field = saveFields; field < saveFields + COUNT_OF(saveFields); field++) {
		if (field->kind == FIELD_WHOLE) {
			add(fieldIn(field, save), *(int *)fieldIn(field, changed) - *(int *)fieldIn(field, old));
		}
	}
	save->damage = damage;
	save->difficulty = maxInt(save->difficulty, changed->difficulty);
	addTrade(save, arena, old, changed);
	EACH (const Victory, victory, changed->victories) {
		Planet planet = {.def.name = victory->mission};
		const Victory *known = saveVictory(old, &planet);
		if (!known || victory->wins > known->wins) {
			addWins(save, arena, &planet, victory->wins - (known ? known->wins : 0), victory->bestTicks);
			mergeHonours(saveVictory(save, &planet), arena, victory);
		}
	}
}

Save saveCopy(const Save *save, Arena *arena)
{
	Save copy = *save;
	size_t size = (size_t)save->victories.count * sizeof(Victory);
	copy.victories.items = size ? arenaCopy(arena, save->victories.items, size) : NULL;
	size = (size_t)save->purchases.count * sizeof(Purchase);
	copy.purchases.items = size ? arenaCopy(arena, save->purchases.items, size) : NULL;
	return copy;
}

void saveWrite(Store *store, int slot, const Save *before, const Save *after)
{
	Arena arena = {0};
	storeChange(store, &format, slotName(store, &arena, slot), before, after);
	arenaFree(&arena);
}

void saveErase(Store *store, int slot)
{
	Arena arena = {0};
	storeErase(store, slotName(store, &arena, slot));
	arenaFree(&arena);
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
	add(&save->tour, 1);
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
		add(&earned, (int64_t)stage->players->score.kills * stage->content->game.campaign->bounty);
		add(&earned, (int64_t)saveReward(save, stage->content, planet) + stage->mission->catnip);
		addWins(save, arena, planet, 1, stage->mission->wonAt);
		earned =
			isRepeat ? withinWage(stage->content->game.campaign, earned, saveVictory(save, planet)->bestTicks) : earned;
		add(&earned, settleHonours(saveVictory(save, planet), arena, stage));
	}
	add(&save->lost, stage->status == STAGE_FAILED);
	add(&save->kills, stage->players->score.kills);
	add(&save->seconds, stage->tick / TICK_RATE);
	add(&save->catnip, earned);
	add(&save->earned, earned);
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
