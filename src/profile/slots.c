#include "profile/slots.h"

#include "base/text.h"
#include "game/mission/goals.h"

#define COUNT WHOLE(0, MOST_IN_SAVE, 0)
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

static void mergeHonours(Victory *into, Arena *arena, const Victory *from)
{
	into->grade = maxInt(into->grade, from->grade);
	for (int i = 0; i < from->goals.count; i++) {
		victoryAddGoal(into, arena, from->goals.items[i]);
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
			totalAdd(fieldIn(field, save), *(int *)fieldIn(field, changed) - *(int *)fieldIn(field, old));
		}
	}
	save->damage = damage;
	save->difficulty = maxInt(save->difficulty, changed->difficulty);
	addTrade(save, arena, old, changed);
	EACH (const Victory, victory, changed->victories) {
		Planet planet = {.def.name = victory->mission};
		const Victory *known = saveVictory(old, &planet);
		/* Of a mission that someone has listed twice, only the first counts. */
		if (victory == saveVictory(changed, &planet) && (!known || victory->wins > known->wins)) {
			saveAddWins(save, arena, &planet, victory->wins - (known ? known->wins : 0), victory->bestTicks);
			mergeHonours(saveVictory(save, &planet), arena, victory);
		}
	}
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
