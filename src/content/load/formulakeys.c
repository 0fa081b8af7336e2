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

static Formula *parseHere(const Loader *loader, unsigned variables, bool isTrial, FormulaMistake *mistake)
{
	const Parameters *known = loader->parameters;
	Vocabulary vocabulary = {variables, {known ? known->names : NULL, known ? known->count : 0}, .isTrial = isTrial};
	return formulaParse(loader->arena, loader->trail->node->valuestring, vocabulary, mistake);
}

/* NULL after an error. */
static Formula *readFormula(Loader *loader, unsigned variables)
{
	const Parameters *known = loader->parameters;
	FormulaMistake mistake;
	Formula *formula = parseHere(loader, variables, false, &mistake);
	if (!formula) {
		loaderErrorAt(loader, placeInString(loader, mistake.at), "%s", mistake.problem);
		return NULL;
	}
	formula->source = loader->source;
	formula->offset = placeInString(loader, 0);
	EACH (const Term, term, formula->terms) {
		if (known && term->kind == TERM_PARAMETER) {
			*known->isUsed[term->index] = true;
		}
	}
	if (formula->dividesByZero) {
		loaderForesee(loader, formula->offset, FAULT_UNDEFINED);
	}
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
	formula->isCosmetic = field->flags & COSMETIC;
}

/* An aim that won't parse is taken for a choice if it is a single word, or starts with one of them. */
static bool isFormula(const Loader *loader, const Field *field)
{
	const char *text = cJSON_GetStringValue(loader->trail->node);
	if (!text || field->kind != FIELD_AIM || parseHere(loader, ALL_VARIABLES, true, &(FormulaMistake){0})) {
		return text;
	}
	size_t length = 0;
	const char *trimmed = textTrim(text, &length);
	bool isChoice = length == 0 || formulaAllowsName(arenaText(loader->arena, trimmed, length));
	for (const char *const *choice = field->choices; *choice; choice++) {
		isChoice |= textStartsWith(trimmed, *choice);
	}
	return !isChoice;
}

/* Whether a formula with no variables gives what the key could hold as a plain number. Warns if it doesn't. */
static bool foldsTo(Loader *loader, const Formula *formula, const Field *field, double *number)
{
	unsigned trouble = 0;
	Formula unfitted = *formula;
	unfitted.result = formula->result == AS_TICKS ? AS_REAL : formula->result;
	unfitted.low = formula->result == AS_ANGLE ? formula->low : -FOREVER;
	formulaRun(formula, NULL, NULL, NULL, &trouble);
	*number = formulaRun(&unfitted, NULL, NULL, NULL, &(unsigned){0});
	if (trouble && !formula->dividesByZero) {
		loaderForesee(loader, formula->offset, faultOfTrouble(trouble));
	} else if (!trouble && *number < formula->low) {
		loaderWarnAt(loader, formula->offset, "%.10g is under this key's least value; %.10g is used", *number,
		             formula->low);
	}
	return !trouble && *number >= field->min;
}

const Formula *formulaRead(Loader *loader, unsigned variables, const Field *field, double *number)
{
	Formula *formula = readFormula(loader, variables);
	double constant = 0;
	if (formula) {
		fitToField(formula, field);
	}
	if (formula && formulaIsConstant(formula) && foldsTo(loader, formula, field, &constant)) {
		*number = constant;
		return NULL;
	}
	return formula;
}

static FormulaTime timeOf(const Field *field, const Formula *formula)
{
	if (field->flags & OR_EACH && formulaUses(formula, 1U << VAR_I | 1U << VAR_N | 1U << VAR_LAYER)) {
		return EACH_USE;
	}
	return field->flags & FOR_COUNT     ? BEFORE_ALL
	       : field->flags & FOR_VOLLEY  ? EACH_VOLLEY
	       : field->flags & FOR_PROGRAM ? IN_PROGRAM
	                                    : EACH_USE;
}

void formulaKeyAdd(Loader *loader, Def *def, KeyFormula key)
{
	key.next = def->formulas;
	def->formulas = arenaCopy(loader->arena, &key, sizeof key);
}

bool formulaKeyRead(Loader *loader, const Type *type, const Field *field, Def *def)
{
	size_t member = field->offset + (field->kind == FIELD_AIM ? offsetof(Aim, angle) : 0);
	def->formulas = without(loader->arena, def->formulas, member);
	if (!isFormula(loader, field)) {
		return false;
	}
	/* A count can't go by the places that it makes. */
	unsigned unknown = field->flags & FOR_COUNT ? 1U << VAR_I | 1U << VAR_N | 1U << VAR_LAYER : 0;
	double number = field->kind == FIELD_AIM ? 0 : field->initial;
	const Formula *formula = formulaRead(loader, type->variables & ~unknown, field, &number);
	if (field->kind == FIELD_AIM) {
		*(Aim *)fieldIn(field, def) = (Aim){AIM_ANGLE, (float)number};
	} else {
		fieldStoreNumber(field, fieldIn(field, def), number);
	}
	if (formula) {
		formulaKeyAdd(loader, def, (KeyFormula){formula, member, timeOf(field, formula)});
	}
	return true;
}

/* Its place in the list, where it is added if it is new; UNSET if there is no room. */
static int placeOf(Parameters *parameters, const char *name, bool *isUsed)
{
	int place = 0;
	while (place < parameters->count && !textMeans(name, parameters->names[place])) {
		place++;
	}
	if (place == parameters->count && place < MAX_PARAMETERS) {
		parameters->isUsed[place] = isUsed;
		parameters->names[parameters->count++] = name;
	}
	return place < MAX_PARAMETERS ? place : UNSET;
}

/* Those that it has already, from the pattern that it is like, keep their own values. */
static void passOn(Arena *arena, const Parameters *outer, Parameters *inner)
{
	for (int i = 0; i < outer->count; i++) {
		int known = inner->count;
		if (placeOf(inner, outer->names[i], outer->isUsed[i]) == known) {
			inner->values[known] = (Operand){.formula = formulaOfParameter(arena, i)};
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
	int place =
		placeOf(parameters, arenaPrint(loader->arena, "%s", node->string), arenaAllocate(loader->arena, sizeof(bool)));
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
