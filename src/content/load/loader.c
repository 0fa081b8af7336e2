#include "content/load/loader.h"

#include "base/text.h"
#include "content/load/formulakeys.h"

#include <stdio.h>
#include <string.h>

static void appendTrail(Buffer *out, const Trail *trail)
{
	if (!trail->parent) {
		return;
	}
	appendTrail(out, trail->parent);
	if (trail->key) {
		bufferPrint(out, "%s%.80s", out->size ? "." : "", trail->key);
	} else {
		bufferPrint(out, "[%d]", trail->index);
	}
}

/* Release it with bufferFree. */
PRINTF_LIKE(3, 0) static Buffer compose(const Loader *loader, const Errors *to, const char *format, va_list arguments)
{
	Buffer message = {0};
	if (!errorsAreFull(to)) {
		appendTrail(&message, loader->trail);
		bufferPrint(&message, "%s", message.size ? ": " : "");
		bufferPrintList(&message, format, arguments);
	}
	return message;
}

PRINTF_LIKE(3, 0) static void report(Loader *loader, int offset, const char *format, va_list arguments)
{
	Buffer message = compose(loader, loader->errors, format, arguments);
	errorAt(loader->errors, loader->source, offset, "%s", bufferText(&message));
	bufferFree(&message);
	loader->faults++;
}

void loaderError(Loader *loader, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	report(loader, sourceValueAt(loader->source, loader->trail->node), format, arguments);
	va_end(arguments);
}

void loaderErrorAt(Loader *loader, int offset, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	report(loader, offset, format, arguments);
	va_end(arguments);
}

void loaderKeyError(Loader *loader, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	report(loader, sourceKeyAt(loader->source, loader->trail->node), format, arguments);
	va_end(arguments);
}

void loaderWarnAt(Loader *loader, int offset, const char *format, ...)
{
	if (!loader->strict) {
		return;
	}
	va_list arguments;
	va_start(arguments, format);
	Buffer message = compose(loader, &loader->warnings, format, arguments);
	va_end(arguments);
	warningAt(&loader->warnings, loader->source, offset, "%s", bufferText(&message));
	bufferFree(&message);
}

void loaderForesee(Loader *loader, int offset, FaultKind kind)
{
	loaderWarnAt(loader, offset, "%s", faultText(kind));
	if (!POOL_IS_FULL(loader->foreseen)) {
		loader->foreseen.items[loader->foreseen.count++] = (Fault){loader->source, offset};
	}
}

const char *loaderSuggestion(Loader *loader, const char *nearest)
{
	return nearest ? arenaPrint(loader->arena, "; did you mean \"%s\"?", nearest) : "";
}

bool loaderExpect(Loader *loader, bool holds, const char *expected)
{
	const cJSON *node = loader->trail->node;
	if (holds) {
		return true;
	}
	if (cJSON_IsString(node)) {
		loaderError(loader, "expected %s, not the text \"%.40s\"", expected, node->valuestring);
	} else if (cJSON_IsNumber(node)) {
		loaderError(loader, "expected %s, not %.10g", expected, node->valuedouble);
	} else if (cJSON_IsBool(node)) {
		loaderError(loader, "expected %s, not %s", expected, cJSON_IsTrue(node) ? "true" : "false");
	} else if (cJSON_IsArray(node)) {
		loaderError(loader, "expected %s, not a list of %d", expected, cJSON_GetArraySize(node));
	} else {
		loaderError(loader, "expected %s, not %s", expected, cJSON_IsNull(node) ? "null" : "an object");
	}
	return false;
}

const cJSON *loaderGiven(const Loader *loader, const char *key)
{
	const cJSON *member = loader->trail->node->child;
	while (member && !textMeans(member->string, key)) {
		member = member->next;
	}
	return member;
}

bool loaderRequire(Loader *loader, bool condition, const char *key, const char *problem)
{
	if (!condition) {
		const Trail *object = loader->trail, member = {object, key, 0, loaderGiven(loader, key)};
		loader->trail = member.node ? &member : object;
		loaderError(loader, "%s", problem);
		loader->trail = object;
	}
	return condition;
}

void loaderWarnIfIdle(Loader *loader, bool isIdle, const char *key, const char *why)
{
	const Trail *object = loader->trail, member = {object, key, 0, isIdle ? loaderGiven(loader, key) : NULL};
	bool isOff = cJSON_IsFalse(member.node) || cJSON_IsNull(member.node) || cJSON_GetNumberValue(member.node) == 0;
	if (member.node && !isOff) {
		loader->trail = &member;
		loaderWarnAt(loader, sourceKeyAt(loader->source, member.node), "this does nothing: %s", why);
		loader->trail = object;
	}
}

const Field *loaderFindField(const Type *type, const char *key)
{
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		if (textMeans(key, field->key)) {
			return field;
		}
	}
	return NULL;
}

bool loaderIgnores(const char *key)
{
	return textMeans(key, "note") || textMeans(key, "$schema");
}

static void readItem(Loader *loader, const Field *field, void *item)
{
	if (field->kind == FIELD_OBJECT) {
		loaderReadObject(loader, field->type, item, false);
	} else {
		valueRead(loader, field, item);
	}
}

static AnyList readCommaNames(Loader *loader, const Field *field)
{
	const void **defs = arenaAllocate(loader->arena, (size_t)field->most * sizeof(void *));
	int count = 0;
	for (const char *next = loader->trail->node->valuestring; *next; next += *next == ',') {
		size_t length = strcspn(next, ","), nameLength = 0;
		const char *name = textTrim(arenaText(loader->arena, next, length), &nameLength);
		next += length;
		if (nameLength > 0 && count == field->most) {
			loaderError(loader, "these names are over the limit of %d", field->most);
			break;
		}
		if (nameLength > 0) {
			defs[count++] = namesResolve(loader, field->section, arenaText(loader->arena, name, nameLength));
		}
	}
	loaderExpect(loader, count > 0 || !(field->flags & REQUIRED), "at least one name");
	return (AnyList){defs, count};
}

static AnyList readList(Loader *loader, const Field *field)
{
	const Trail *whole = loader->trail;
	size_t size = fieldValueSize(field);
	if (field->flags & OR_COMMAS && cJSON_IsString(whole->node)) {
		return readCommaNames(loader, field);
	}
	if (!cJSON_IsArray(whole->node)) {
		if (!loaderExpect(loader, field->flags & OR_ONE, "a list in [ ]")) {
			return (AnyList){0};
		}
		AnyList one = {arenaAllocate(loader->arena, size), 1};
		readItem(loader, field, one.items);
		return one;
	}
	int count = cJSON_GetArraySize(whole->node);
	if (count > field->most) {
		loaderError(loader, "%d items are over the limit of %d", count, field->most);
		return (AnyList){0};
	}
	if (count == 0 && field->flags & REQUIRED) {
		loaderError(loader, "the list is empty; it needs at least one item");
	}
	char *items = arenaAllocate(loader->arena, size * (size_t)count);
	for (Trail item = {whole, NULL, 0, whole->node->child}; item.node; item.node = item.node->next, item.index++) {
		loader->trail = &item;
		readItem(loader, field, items + size * (size_t)item.index);
	}
	loader->trail = whole;
	return (AnyList){items, count};
}

void loaderReadField(Loader *loader, const Field *field, void *object)
{
	void *stored = fieldIn(field, object);
	if (fieldCanBeNull(field) && cJSON_IsNull(loader->trail->node)) {
		memset(stored, 0, fieldSize(field));
	} else if (field->most) {
		AnyList list = readList(loader, field);
		memcpy(stored, &list, sizeof list);
	} else if (field->kind == FIELD_OBJECT) {
		void *inner = NULL;
		memcpy(&inner, stored, sizeof inner);
		bool merges = inner && field->flags & MERGES;
		inner = merges ? inner : arenaAllocate(loader->arena, field->type->size);
		loaderReadObject(loader, field->type, inner, merges);
		memcpy(stored, &inner, sizeof inner);
	} else {
		valueRead(loader, field, stored);
	}
}

/* The first type that this one holds or names and that has the key, such as a group's enemy for "health". */
static const Type *findOwnerOfKey(const Type *type, const char *key)
{
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		const Type *inner = field->kind == FIELD_NAME ? sections[field->section].type : field->type;
		if (inner && loaderFindField(inner, key)) {
			return inner;
		}
	}
	return NULL;
}

/* Returns the field that was probably meant, so that it isn't reported as missing too. */
static const Field *reportUnknownKey(Loader *loader, const Type *type, const char *key, bool isNamed)
{
	const Type *owner = errorsAreFull(loader->errors) ? NULL : findOwnerOfKey(type, key);
	if (owner) {
		loaderKeyError(loader, "unknown key \"%.80s\" in this %s; it is a key of the %s", key, type->name, owner->name);
		return NULL;
	}
	Nearest nearest = {.typed = key};
	Buffer known = {0};
	for (int i = 0; i < type->fieldCount && !errorsAreFull(loader->errors); i++) {
		nearestOffer(&nearest, type->fields[i].key);
		bufferPrint(&known, "%s%s", i ? ", " : "; its keys are ", type->fields[i].key);
	}
	if (isNamed) {
		nearestOffer(&nearest, "like");
	}
	loaderKeyError(loader, "unknown key \"%.80s\" in this %s%s", key, type->name,
	               nearest.best ? loaderSuggestion(loader, nearest.best) : bufferText(&known));
	bufferFree(&known);
	return nearest.best ? loaderFindField(type, nearest.best) : NULL;
}

static void reportDuplicateKey(Loader *loader, const cJSON *first)
{
	loaderKeyError(loader, "duplicate key: it is also at line %d",
	               sourceLine(loader->source, sourceKeyAt(loader->source, first)));
}

/* Returns a bit for each field that the object gives. */
static uint64_t readMembers(Loader *loader, const Type *type, Def *def)
{
	const Trail *whole = loader->trail;
	const cJSON *given[MAX_FIELDS] = {0}, *like = def->name ? loaderGiven(loader, "like") : NULL;
	uint64_t covered = 0;
	for (Trail member = {whole, .node = whole->node->child}; member.node; member.node = member.node->next) {
		member.key = member.node->string;
		loader->trail = &member;
		const Field *field = loaderFindField(type, member.key);
		if (field && given[field - type->fields]) {
			reportDuplicateKey(loader, given[field - type->fields]);
		} else if (field) {
			given[field - type->fields] = member.node;
			if (!fieldTakesFormula(type, field) || !formulaKeyRead(loader, type, field, def)) {
				loaderReadField(loader, field, def);
			}
		} else if (like && like != member.node && textMeans(member.key, "like")) {
			reportDuplicateKey(loader, like);
		} else if (like != member.node && !loaderIgnores(member.key)) {
			field = reportUnknownKey(loader, type, member.key, def->name != NULL);
		}
		covered |= field ? (uint64_t)1 << (field - type->fields) : 0;
	}
	loader->trail = whole;
	return covered;
}

void loaderReadObject(Loader *loader, const Type *type, void *object, bool inherits)
{
	Def *def = object;
	def->source = loader->source;
	def->offset = sourceValueAt(loader->source, loader->trail->node);
	if (!inherits) {
		fieldsInitialise(type, object);
	}
	if (!cJSON_IsObject(loader->trail->node)) {
		char example[80];
		snprintf(example, sizeof example, "an object such as { \"%s\": ... }", type->fields[0].key);
		loaderExpect(loader, false, example);
		return;
	}
	int faultsBefore = loader->faults;
	const Parameters *outer = loader->parameters;
	if (type->open) {
		type->open(loader, object);
	}
	uint64_t covered = readMembers(loader, type, def);
	loader->parameters = outer;
	for (int i = 0; i < type->fieldCount && !inherits; i++) {
		if (type->fields[i].flags & REQUIRED && !(covered >> i & 1)) {
			loaderError(loader, "this %s needs the key \"%s\"%s", type->name, type->fields[i].key,
			            def->name ? ", or \"like\" to start from another (a built-in one's own name will do)" : "");
		}
	}
	if (type->check && loader->faults == faultsBefore) {
		type->check(loader, object);
	}
}
