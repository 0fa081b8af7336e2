/* Changes to a JSON tree that have a fair chance of loading. New keys and their limits come from the field tables. */
#include "content/describe/describe.h"
#include "fuzz/fuzz.h"
#include "support/invent.h"

typedef struct {
	cJSON *parent, *node;
	int seen;
} Pick;

/* Any value inside is as likely as any other. With a key, only members of that name count. */
static Pick pickInside(cJSON *parent, const char *key, Pick pick, Random *random)
{
	for (cJSON *node = parent->child; node; node = node->next) {
		if ((!key || (node->string && strcmp(node->string, key) == 0)) && randomInt(random, 0, pick.seen++) == 0) {
			pick = (Pick){parent, node, pick.seen};
		}
		pick = pickInside(node, key, pick, random);
	}
	return pick;
}

static cJSON *newNumber(double old, Random *random)
{
	static const double edges[] = {-10000, -1, 0,   1e-30, 0.01, 0.5,   1,   2,   15,  16,
	                               64,     99, 100, 360,   3600, 10000, 1e6, 1e7, 1e9, 2e9};
	const double near[] = {old + 1, old - 1, old * 2, old * 10, -old};
	return cJSON_CreateNumber(randomChance(random, 0.6F) ? ONE_OF(edges, random) : ONE_OF(near, random));
}

/* A map's row must keep its length, so half of the changes only swap in a character of another text. */
static cJSON *newText(const char *old, const char *other, Random *random)
{
	char text[2 * MAX_TEXT] = "";
	int length = (int)strlen(strncpy(text, old, sizeof text - 1));
	if (length && other && *other && randomChance(random, 0.5F)) {
		text[randomInt(random, 0, length - 1)] = other[randomInt(random, 0, (int)strlen(other) - 1)];
	} else {
		text[LLVMFuzzerMutate((uint8_t *)text, (size_t)length, sizeof text - 1)] = '\0';
	}
	return cJSON_CreateString(text);
}

static cJSON *valueFor(const Type *type, const Field *field, cJSON *root, Random *random)
{
	if (fieldTakesFormula(type, field) && randomChance(random, 0.5F)) {
		return inventFormulaFor(type, field, random);
	}
	if (field->kind == FIELD_NAME && field->section == SECTION_PATTERNS && randomChance(random, 0.7F)) {
		return inventPattern(randomInt(random, 0, 3), random);
	}
	int choices = 0;
	while (field->choices && field->choices[choices]) {
		choices++;
	}
	if (choices) {
		return cJSON_CreateString(field->choices[randomInt(random, 0, choices - 1)]);
	}
	if (field->max > field->min) {
		const double values[] = {field->min, field->max, 1, floor(field->max / randomInt(random, 2, 100))};
		return cJSON_CreateNumber(ONE_OF(values, random));
	}
	const cJSON *elsewhere = pickInside(root, field->key, (Pick){0}, random).node;
	return elsewhere ? cJSON_Duplicate(elsewhere, true) : field->type ? cJSON_CreateObject() : cJSON_CreateTrue();
}

/* Sets a field of the type that has most of the object's keys. */
static void setField(cJSON *object, cJSON *root, Random *random)
{
	Types types = describeTypes();
	const Type *best = &missionType;
	int mostShared = 0;
	EACH (const Type *, type, types) {
		int shared = 0;
		for (int i = 0; i < (*type)->fieldCount; i++) {
			shared += cJSON_HasObjectItem(object, (*type)->fields[i].key);
		}
		if (shared > mostShared && object != root) {
			mostShared = shared;
			best = *type;
		}
	}
	const Field *field = &best->fields[randomInt(random, 0, best->fieldCount - 1)];
	cJSON *value = valueFor(best, field, root, random);
	cJSON_DeleteItemFromObject(object, field->key);
	cJSON_AddItemToObject(object, field->key, value);
}

static cJSON *replacement(Pick pick, cJSON *root, Random *random)
{
	const cJSON *old = pick.node;
	if (randomChance(random, 0.2F)) {
		return cJSON_Duplicate(pickInside(root, old->string, (Pick){0}, random).node, true);
	}
	if (old->string && strcmp(old->string, "pattern") == 0 && randomChance(random, 0.5F)) {
		return inventPattern(randomInt(random, 0, 3), random);
	}
	if (cJSON_IsString(old)) {
		const cJSON *other = pickInside(pick.parent, NULL, (Pick){0}, random).node;
		return newText(old->valuestring, cJSON_GetStringValue(other), random);
	}
	return cJSON_IsBool(old) ? cJSON_CreateBool(cJSON_IsFalse(old)) : newNumber(old->valuedouble, random);
}

void mutateJson(cJSON *root, const char *const *favoured, Random *random)
{
	Pick member = {0};
	for (; *favoured; favoured++) {
		member = pickInside(root, *favoured, member, random);
	}
	Pick pick = pickInside(member.node && randomChance(random, 0.7F) ? member.node : root, NULL, (Pick){0}, random);
	if (!pick.node) {
		return;
	}
	if (randomChance(random, 0.1F)) {
		cJSON_Delete(cJSON_DetachItemViaPointer(pick.parent, pick.node));
	} else if (cJSON_IsArray(pick.parent) && randomChance(random, 0.15F)) {
		cJSON_AddItemToArray(pick.parent, cJSON_Duplicate(pick.node, true));
	} else if (cJSON_IsObject(pick.parent) && randomChance(random, 0.3F)) {
		setField(pick.parent, root, random);
	} else if (cJSON_IsObject(pick.parent)) {
		cJSON_ReplaceItemInObjectCaseSensitive(pick.parent, pick.node->string, replacement(pick, root, random));
	} else {
		cJSON_ReplaceItemViaPointer(pick.parent, pick.node, replacement(pick, root, random));
	}
}
