#include "profile/format.h"

#include "base/text.h"
#include "content/load/loader.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void formatDefaults(const Format *format, void *object)
{
	fieldsInitialise(format->type, memset(object, 0, format->type->size));
}

FormatResult formatParse(const Format *format, Source *source, Arena *arena, void *object, Errors *errors)
{
	FormatResult result = FORMAT_DAMAGED;
	formatDefaults(format, object);
	if (sourceParse(source, errors)) {
		if (cJSON_GetNumberValue(cJSON_GetObjectItem(source->root, "version")) > format->version) {
			result = FORMAT_NEWER;
		} else {
			Loader loader = {arena, errors, .source = source, .trail = &(Trail){.node = source->root}};
			loaderReadObject(&loader, format->type, object, false);
			result = loader.faults ? FORMAT_DAMAGED : FORMAT_READ;
		}
	}
	sourceFree(source);
	if (result != FORMAT_READ) {
		formatDefaults(format, object);
	}
	return result;
}

static cJSON *printObject(const Type *type, const void *object);

/* A file name needn't be UTF-8, and what isn't could not be read back.
 * All else is kept, since records are found by name. */
static cJSON *printText(const char *text)
{
	Buffer valid = {0};
	while (*text) {
		const char *start = text;
		if (textNext(&text) == TEXT_INVALID) {
			bufferPrint(&valid, "\uFFFD");
		} else {
			bufferAppend(&valid, start, (size_t)(text - start));
		}
	}
	cJSON *json = cJSON_CreateString(bufferText(&valid));
	bufferFree(&valid);
	return json;
}

/* NULL leaves the key out. */
static cJSON *printValue(const Field *field, const void *value)
{
	char digits[24];
	const void *inner = value;
	switch (field->kind) {
	case FIELD_WHOLE:
		/* A count may outgrow its range, and the whole file would then be taken for damaged. */
		return cJSON_CreateNumber(clampInt(*(const int *)value, (int)field->min, (int)field->max));
	case FIELD_NUMBER:
		return cJSON_CreateNumber(*(const float *)value);
	case FIELD_BIG:
		snprintf(digits, sizeof digits, "%" PRIu64, *(const uint64_t *)value);
		return cJSON_CreateString(digits);
	case FIELD_FLAG:
		return cJSON_CreateBool(*(const bool *)value);
	case FIELD_CHOICE:
		return cJSON_CreateString(field->choices[*(const int *)value]);
	case FIELD_TEXT:
	case FIELD_PATH:
	case FIELD_VERBATIM:
		return *(const char *const *)value ? printText(*(const char *const *)value) : NULL;
	default:
		if (!field->most) {
			memcpy(&inner, value, sizeof inner);
		}
		return inner ? printObject(field->type, inner) : NULL;
	}
}

static cJSON *printObject(const Type *type, const void *object)
{
	cJSON *json = cJSON_CreateObject();
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		if (!field->most) {
			cJSON_AddItemToObject(json, field->key, printValue(field, fieldIn(field, object)));
			continue;
		}
		cJSON *array = cJSON_AddArrayToObject(json, field->key);
		for (int i = 0; i < fieldItemCount(field, object); i++) {
			cJSON_AddItemToArray(array, printValue(field, fieldItem(field, object, i)));
		}
	}
	return json;
}

void formatPrint(const Format *format, const void *object, Buffer *out)
{
	cJSON *json = printObject(format->type, object);
	cJSON_SetNumberHelper(cJSON_GetObjectItem(json, "version"), format->version);
	char *text = cJSON_Print(json);
	bufferPrint(out, "%s\n", text);
	cJSON_free(text);
	cJSON_Delete(json);
}

void formatTakeChanges(const Format *format, void *stored, const void *before, const void *after)
{
	const Type *type = format->type;
	cJSON *old = printObject(type, before), *changed = printObject(type, after);
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		if (!cJSON_Compare(cJSON_GetObjectItem(old, field->key), cJSON_GetObjectItem(changed, field->key), true)) {
			memcpy(fieldIn(field, stored), fieldIn(field, after), fieldSize(field));
		}
	}
	cJSON_Delete(old);
	cJSON_Delete(changed);
}
