#include "content/load/formulakeys.h"

#include "base/text.h"

#include <string.h>

/* Where that byte of the current string stands in the file, which may spell a character as an escape. */
static int placeInString(const Loader *loader, size_t byte)
{
	const char *text = loader->source->text, *value = loader->trail->node->valuestring;
	int at = sourceValueAt(loader->source, loader->trail->node) + 1;
	for (const char *next = value; next < value + byte && at < loader->source->size;) {
		const char *start = next;
		int32_t character = textNext(&next);
		at += text[at] != '\\' ? (int)(next - start) : text[at + 1] != 'u' ? 2 : character > 0xffff ? 12 : 6;
	}
	return minInt(at, loader->source->size);
}

/* NULL after an error. */
static Formula *readFormula(Loader *loader, unsigned variables)
{
	const Parameters *known = loader->parameters;
	Vocabulary vocabulary = {variables, {known ? known->names : NULL, known ? known->count : 0}};
	FormulaMistake mistake;
	Formula *formula = formulaParse(loader->arena, loader->trail->node->valuestring, vocabulary, &mistake);
	if (!formula) {
		loaderErrorAt(loader, placeInString(loader, mistake.at), "%s", mistake.problem);
		return NULL;
	}
	formula->source = loader->source;
	formula->offset = placeInString(loader, 0);
	return formula;
}

/* The list may be shared with the definition that this one is like, so it is copied as far as the key. */
static const KeyFormula *without(Arena *arena, const KeyFormula *list, size_t member)
{
	if (!list || list->member == member) {
		return list ? list->next : NULL;
	}
	KeyFormula *copy = arenaCopy(arena, list, sizeof *list);
	copy->next = without(arena, list->next, member);
	return copy;
}

static void fitToField(Formula *formula, const Field *field)
{
	bool isAngle = field->kind == FIELD_AIM || (field->min < 0 && field->unit && strcmp(field->unit, "degrees") == 0);
	formula->result = field->kind == FIELD_WHOLE     ? AS_ROUNDED
	                  : field->kind == FIELD_SECONDS ? AS_TICKS
	                  : isAngle                      ? AS_ANGLE
	                                                 : AS_REAL;
	formula->low = field->flags & SIGNED ? -field->max : field->flags & FROM_ZERO ? 0 : field->min;
	formula->high = field->max;
}

/* A single word that is no variable is taken for a mistyped choice. */
static bool isFormula(const Loader *loader, const Field *field)
{
	const char *text = cJSON_GetStringValue(loader->trail->node);
	if (!text || field->kind != FIELD_AIM) {
		return text;
	}
	size_t length = 0;
	const char *trimmed = textTrim(text, &length);
	bool isParameter = false;
	for (int i = 0; loader->parameters && i < loader->parameters->count; i++) {
		isParameter |= textMeans(text, loader->parameters->names[i]);
	}
	return isParameter || textMeans(text, "aim") || textMeans(text, "direction") ||
	       (length > 0 && !formulaAllowsName(arenaText(loader->arena, trimmed, length)));
}

bool formulaKeyRead(Loader *loader, const Type *type, const Field *field, Def *def)
{
	size_t member = field->offset + (field->kind == FIELD_AIM ? offsetof(Aim, angle) : 0);
	def->formulas = without(loader->arena, def->formulas, member);
	if (!isFormula(loader, field)) {
		return false;
	}
	Formula *formula = readFormula(loader, type->variables);
	fieldStoreNumber(field, fieldIn(field, def), field->kind == FIELD_AIM ? AIM_ANGLE : field->initial);
	if (formula) {
		fitToField(formula, field);
		KeyFormula key = {formula, member,
		                  field->flags & FOR_VOLLEY    ? EACH_VOLLEY
		                  : field->flags & FOR_PROGRAM ? IN_PROGRAM
		                                               : EACH_USE,
		                  def->formulas};
		def->formulas = arenaCopy(loader->arena, &key, sizeof key);
	}
	return true;
}

/* Its place in the list, where it is added if it is new; UNSET if there is no room. */
static int placeOf(Parameters *parameters, const char *name)
{
	int place = 0;
	while (place < parameters->count && !textMeans(name, parameters->names[place])) {
		place++;
	}
	if (place == parameters->count && place < MAX_PARAMETERS) {
		parameters->names[parameters->count++] = name;
	}
	return place < MAX_PARAMETERS ? place : UNSET;
}

/* Those that it has already, from the pattern that it is like, keep their own values. */
static void passOn(Arena *arena, const Parameters *outer, Parameters *inner)
{
	for (int i = 0; i < outer->count; i++) {
		int known = inner->count;
		if (placeOf(inner, outer->names[i]) == known) {
			Formula same = {{arenaCopy(arena, &(Term){TERM_PARAMETER, i}, sizeof(Term)), 1},
			                .parameters = i + 1,
			                .low = -FOREVER,
			                .high = FOREVER};
			inner->values[known] = (Operand){.formula = arenaCopy(arena, &same, sizeof same)};
		}
	}
}

static void readParameter(Loader *loader, Parameters *parameters)
{
	const cJSON *node = loader->trail->node;
	if (!formulaAllowsName(node->string)) {
		loaderKeyError(loader, "a parameter's name is letters and digits, starts with a letter, and is no function's");
		return;
	}
	int place = placeOf(parameters, arenaPrint(loader->arena, "%s", node->string));
	if (place == UNSET) {
		loaderKeyError(loader, "this is over the limit of %d parameters", MAX_PARAMETERS);
	} else if (cJSON_IsString(node)) {
		parameters->values[place] = (Operand){.formula = readFormula(loader, ALL_VARIABLES)};
	} else if (loaderExpect(loader, cJSON_IsNumber(node) && fabs(node->valuedouble) <= FOREVER,
	                        "a number or a formula")) {
		parameters->values[place] = (Operand){node->valuedouble};
	}
}

void parametersRead(Loader *loader, void *object)
{
	Pattern *pattern = object;
	const Trail *whole = loader->trail, given = {whole, "params", 0, loaderGiven(loader, "params")};
	Parameters parameters = pattern->params ? *pattern->params : (Parameters){0};
	loader->trail = &given;
	if (given.node && loaderExpect(loader, cJSON_IsObject(given.node), "an object such as { \"arms\": 5 }")) {
		for (Trail member = {&given, .node = given.node->child}; member.node; member.node = member.node->next) {
			member.key = member.node->string;
			loader->trail = &member;
			if (!loaderIgnores(member.key)) {
				readParameter(loader, &parameters);
			}
		}
	}
	loader->trail = whole;
	if (loader->parameters) {
		passOn(loader->arena, loader->parameters, &parameters);
	}
	loader->parameters = pattern->params =
		parameters.count > 0 ? arenaCopy(loader->arena, &parameters, sizeof parameters) : NULL;
}
