#include "content/load/loader.h"

#include "base/text.h"
#include "content/bulletml/files.h"
#include "content/load/formulakeys.h"
#include "content/roster.h"

#include <stdlib.h>
#include <string.h>

enum { FARTHEST = 10000 };

/* An error gives the range in the unit that the file uses. */
static bool readNumber(Loader *loader, double min, double max, const char *unit, double *number)
{
	const cJSON *node = loader->trail->node;
	if (!loaderExpect(loader, cJSON_IsNumber(node), cJSON_IsString(node) ? "a number with no quotes" : "a number")) {
		return false;
	}
	*number = node->valuedouble;
	if (*number < min || *number > max) {
		loaderError(loader, "%.10g is out of range; it must be from %.10g to %.10g%s%s", *number, min, max,
		            unit ? " " : "", unit ? unit : "");
		return false;
	}
	return true;
}

static void readQuantity(Loader *loader, const Field *field, void *value)
{
	double number = 0;
	if (readNumber(loader, field->min, field->max, field->unit, &number) &&
	    loaderExpect(loader, field->kind != FIELD_WHOLE || number == floor(number), "a whole number")) {
		fieldStoreNumber(field, value, number);
	}
}

const char *valueReadText(Loader *loader, const char *expected)
{
	const cJSON *node = loader->trail->node;
	if (!loaderExpect(loader, cJSON_IsString(node), expected)) {
		return NULL;
	}
	size_t size = 0;
	const char *trimmed = textTrim(node->valuestring, &size), *text = arenaText(loader->arena, trimmed, size);
	if (textLength(text) > MAX_TEXT) {
		loaderError(loader, "the text is over the limit of %d characters", MAX_TEXT);
		return NULL;
	}
	return text;
}

static int readChoice(Loader *loader, const char *const *choices, const char *orElse)
{
	const cJSON *node = loader->trail->node;
	for (int i = 0; choices[i] && cJSON_IsString(node); i++) {
		if (textMeans(node->valuestring, choices[i])) {
			return i;
		}
	}
	Nearest nearest = {.typed = cJSON_IsString(node) ? node->valuestring : ""};
	Buffer expected = {0};
	for (int i = 0; choices[i] && !errorsAreFull(loader->errors); i++) {
		nearestOffer(&nearest, choices[i]);
		bufferPrint(&expected, "%s\"%s\"", i ? ", " : "one of ", choices[i]);
	}
	bufferPrint(&expected, "%s", orElse);
	if (nearest.best) {
		loaderError(loader, "unknown choice \"%.80s\"%s", nearest.typed, loaderSuggestion(loader, nearest.best));
	} else {
		loaderExpect(loader, false, expected.bytes);
	}
	bufferFree(&expected);
	return 0;
}

static Aim readAim(Loader *loader, const Field *field)
{
	if (!cJSON_IsNumber(loader->trail->node)) {
		return (Aim){readChoice(loader, field->choices, " or an angle"), 0};
	}
	double angle = 0;
	return (Aim){AIM_ANGLE, readNumber(loader, field->min, field->max, "degrees", &angle) ? (float)angle : 0};
}

static Color readColor(Loader *loader)
{
	const char *expected = "a colour like \"#4fd2ff\"", *text = valueReadText(loader, expected);
	bool valid =
		text &&
		loaderExpect(loader, text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6,
	                 expected);
	unsigned long hex = valid ? strtoul(text + 1, NULL, 16) : 0;
	return (Color){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 0xff};
}

/* `formulas` is NULL, or gains those of the two that are given so. */
static Vec readPair(Loader *loader, double min, const char *expected, const Formula **formulas)
{
	const Trail *whole = loader->trail;
	double pair[2] = {0};
	if (!loaderExpect(loader, cJSON_IsArray(whole->node) && cJSON_GetArraySize(whole->node) == 2, expected)) {
		return (Vec){0};
	}
	bool valid = true;
	for (Trail item = {whole, NULL, 0, whole->node->child}; item.index < 2; item.node = item.node->next, item.index++) {
		loader->trail = &item;
		if (formulas && cJSON_IsString(item.node)) {
			formulas[item.index] =
				formulaRead(loader, MEMBER_VARIABLES, &(Field){NUMBER(min, FARTHEST, 0, "px")}, &pair[item.index]);
		} else {
			valid = readNumber(loader, min, FARTHEST, "px", &pair[item.index]) && valid;
		}
	}
	loader->trail = whole;
	return valid ? (Vec){(float)pair[0], (float)pair[1]} : (Vec){0};
}

static Waypoint readPoint(Loader *loader)
{
	const Formula *formulas[2] = {0};
	Vec at = readPair(loader, -FARTHEST, "a point as [x, y]", formulas);
	return (Waypoint){at, formulas[0], formulas[1]};
}

static Shape readHitbox(Loader *loader)
{
	if (!cJSON_IsNumber(loader->trail->node)) {
		return (Shape){.half = vecScale(readPair(loader, 1, "a radius, or [width, height]", NULL), 0.5F)};
	}
	double radius = 0;
	return (Shape){.radius = readNumber(loader, 1, FARTHEST, "px", &radius) ? (float)radius : 1};
}

static void readFromText(Loader *loader, const Field *field, void *value)
{
	if (field->kind == FIELD_NAME && sections[field->section].inPlace && cJSON_IsObject(loader->trail->node)) {
		const void *def = namesReadInPlace(loader, field->section);
		memcpy(value, &def, sizeof def);
		return;
	}
	const char *text =
		valueReadText(loader, field->kind == FIELD_NAME ? "a name in double quotes" : "text in double quotes");
	if (!text) {
		return;
	}
	if (field->kind == FIELD_TEXT) {
		*(const char **)value = text;
	} else if (field->kind == FIELD_LINE) {
		field->compile(loader, text, value);
	} else if (field->kind == FIELD_BIG) {
		loaderExpect(loader, textToWhole(text, '\0', value), "digits in double quotes");
	} else if (field->kind == FIELD_NAME) {
		const void *def = namesResolve(loader, field->section, text);
		memcpy(value, &def, sizeof def);
	} else if (field->kind == FIELD_BULLETML) {
		*(const BulletMl **)value = bulletMlLoad(loader, text);
	} else {
		assetRead(loader, field->kind, text, value);
	}
}

void valueRead(Loader *loader, const Field *field, void *value)
{
	switch (field->kind) {
	case FIELD_WHOLE:
	case FIELD_NUMBER:
	case FIELD_SECONDS:
		readQuantity(loader, field, value);
		break;
	case FIELD_FLAG:
		loaderExpect(loader, cJSON_IsBool(loader->trail->node), "true or false");
		*(bool *)value = cJSON_IsTrue(loader->trail->node);
		break;
	case FIELD_CHOICE:
		*(int *)value = readChoice(loader, field->choices, "");
		break;
	case FIELD_PATH:
	case FIELD_VERBATIM:
		if (loaderExpect(loader, cJSON_IsString(loader->trail->node), "text in double quotes")) {
			*(const char **)value = arenaPrint(loader->arena, "%s", loader->trail->node->valuestring);
		}
		break;
	case FIELD_PARAMETERS:
		break;
	case FIELD_COLOR:
		*(Color *)value = readColor(loader);
		break;
	case FIELD_AIM:
		*(Aim *)value = readAim(loader, field);
		break;
	case FIELD_POINT:
		*(Waypoint *)value = readPoint(loader);
		break;
	case FIELD_HITBOX:
		*(Shape *)value = readHitbox(loader);
		break;
	default:
		readFromText(loader, field, value);
	}
}
