#include "support/invent.h"

void inventFormula(Buffer *out, unsigned variables, int depth, Random *random)
{
	static const char *const names[] = {"i",   "n", "volley", "layer", "step",  "t",     "age",       "rank", "health",
	                                    "aim", "x", "y",      "shipX", "shipY", "speed", "direction", "parts"};
	_Static_assert(COUNT_OF(names) == VARIABLE_COUNT, "every variable has a name");
	static const char *const numbers[] = {"0", "1", "2", "3", "0.1", "0.5", "7", "45", "360", "1e30"};
	/* Each # is a further formula. */
	static const char *const forms[] = {"# + #",     "# - #",     "# * #",      "# / #",      "# % #",
	                                    "(#) ^ (#)", "-#",        "(# < #)",    "(# >= #)",   "(# == #)",
	                                    "sin(#)",    "cos(#)",    "abs(#)",     "floor(#)",   "sqrt(#)",
	                                    "min(#, #)", "max(#, #)", "rand(#, #)", "if(#, #, #)"};
	if (depth == 0 || randomChance(random, 0.2F)) {
		int variable = randomInt(random, 0, 2 * VARIABLE_COUNT - 1);
		bufferPrint(out, "%s",
		            variable < VARIABLE_COUNT && variables >> variable & 1 ? names[variable] : ONE_OF(numbers, random));
		return;
	}
	for (const char *next = ONE_OF(forms, random); *next; next++) {
		if (*next == '#') {
			inventFormula(out, variables, depth - 1, random);
		} else {
			bufferAppend(out, next, 1);
		}
	}
}

cJSON *inventFormulaFor(const Type *type, const Field *field, Random *random)
{
	unsigned unknown = field->flags & FOR_COUNT ? 1U << VAR_I | 1U << VAR_N | 1U << VAR_LAYER : 0;
	Buffer text = {0};
	/* Long waits and huge counts would leave little else to see. */
	bool isTamed = (field->kind == FIELD_WHOLE || field->kind == FIELD_SECONDS) && randomChance(random, 0.9F);
	bufferPrint(&text, "(");
	inventFormula(&text, type->variables & ~unknown, 3, random);
	bufferPrint(&text, ")%s", !isTamed ? "" : field->kind == FIELD_WHOLE ? " % 5" : " % 0.7");
	cJSON *formula = cJSON_CreateString(text.bytes);
	bufferFree(&text);
	return formula;
}

static cJSON *inventObject(const Type *type, int depth, Random *random);

/* NULL for a key that is better left out. */
static cJSON *inventValue(const Type *type, const Field *field, int depth, Random *random)
{
	if (fieldTakesFormula(type, field) && randomChance(random, 0.5F)) {
		return inventFormulaFor(type, field, random);
	}
	switch (field->kind) {
	case FIELD_WHOLE:
		return cJSON_CreateNumber(field->min + randomInt(random, 0, 4));
	case FIELD_SECONDS:
		return cJSON_CreateNumber(field->min + (double)randomFloat(random, 0, 0.7F));
	case FIELD_NUMBER:
		return cJSON_CreateNumber(randomFloat(random, (float)fmax(field->min, -200), (float)fmin(field->max, 360)));
	case FIELD_FLAG:
		return cJSON_CreateBool(randomChance(random, 0.7F));
	case FIELD_AIM:
		return cJSON_CreateString(field->choices[randomInt(random, AIM_DOWN, AIM_RANDOM)]);
	case FIELD_NAME:
		return field->section == SECTION_BULLETS    ? cJSON_CreateString("boulder")
		       : field->section != SECTION_PATTERNS ? NULL
		       : depth > 0                          ? inventPattern(depth - 1, random)
		                                            : cJSON_CreateString("drip");
	case FIELD_OBJECT:
		return depth > 0 ? inventObject(field->type, depth - 1, random) : NULL;
	default:
		return NULL;
	}
}

static void addKey(cJSON *object, const Type *type, const Field *field, int depth, Random *random)
{
	cJSON *value = cJSON_HasObjectItem(object, field->key) ? NULL : inventValue(type, field, depth, random);
	if (value && field->most) {
		cJSON *list = cJSON_CreateArray();
		cJSON_AddItemToArray(list, value);
		for (int more = randomInt(random, 0, 3); more > 0; more--) {
			cJSON_AddItemToArray(list, inventValue(type, field, depth, random));
		}
		value = list;
	}
	cJSON_AddItemToObject(object, field->key, value);
}

/* Gives the object the first key if it has the second. Without the first, it loses the second. */
static void requireKey(cJSON *object, const Type *type, const char *key, const char *by, int depth, Random *random)
{
	if (cJSON_HasObjectItem(object, by)) {
		addKey(object, type, loaderFindField(type, key), depth, random);
	}
	if (!cJSON_HasObjectItem(object, key)) {
		cJSON_DeleteItemFromObject(object, by);
	}
}

static cJSON *inventObject(const Type *type, int depth, Random *random)
{
	cJSON *object = cJSON_CreateObject();
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		if (field->flags & REQUIRED || randomChance(random, type == &patternType ? 0.12F : 0.22F)) {
			addKey(object, type, field, depth, random);
		}
	}
	if (loaderFindField(type, "repeat")) {
		requireKey(object, type, "actions", "repeat", depth, random);
		requireKey(object, type, "turn", "over", depth, random);
	}
	return object;
}

cJSON *inventPattern(int depth, Random *random)
{
	static const char *const others[] = {"sequence", "emitter"};
	static const char *const wholeKeys[] = {"twin", "aim", "angle", "spin", "x"};
	if (depth > 0 && randomChance(random, 0.35F)) {
		cJSON *whole = cJSON_CreateObject();
		addKey(whole, &patternType, loaderFindField(&patternType, ONE_OF(others, random)), depth, random);
		addKey(whole, &patternType, loaderFindField(&patternType, ONE_OF(wholeKeys, random)), depth, random);
		return whole;
	}
	cJSON *pattern = inventObject(&patternType, depth, random);
	static const char *const clashing[] = {"sequence", "emitter", "gap", "endSpeed"};
	for (int i = 0; i < COUNT_OF(clashing); i++) {
		cJSON_DeleteItemFromObject(pattern, clashing[i]);
	}
	if (randomChance(random, 0.6F)) {
		addKey(pattern, &patternType, loaderFindField(&patternType, "actions"), depth, random);
	}
	return pattern;
}
