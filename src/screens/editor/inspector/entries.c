#include "screens/editor/inspector/entries.h"

#include "content/roster.h"
#include "screens/editor/groupshape.h"

#include <stdlib.h>
#include <string.h>

enum { FARTHEST = 10000, SUMMARY_KEYS = 3 };

/* A title, or the enemy of a group, needs no key before it. */
static bool speaksForItself(const Type *type, const char *key)
{
	for (int i = 0; type && key && i < type->fieldCount; i++) {
		const Field *field = &type->fields[i];
		if (textMeans(key, field->key)) {
			return field->kind == FIELD_TEXT || (field->kind == FIELD_NAME && field->flags & REQUIRED);
		}
	}
	return !key;
}

/* `type` is NULL for what isn't an object. */
static const char *summary(Arena *arena, const Type *type, const cJSON *value)
{
	if (cJSON_IsString(value) || cJSON_IsNumber(value)) {
		return cJSON_IsString(value) ? arenaPrint(arena, "%s", value->valuestring)
		                             : jsonNumber(arena, value->valuedouble);
	}
	const char *text = "";
	int shown = 0;
	for (const cJSON *child = value->child; child && shown < SUMMARY_KEYS; child = child->next) {
		bool isPlain = cJSON_IsString(child) || cJSON_IsNumber(child);
		if (isPlain || (child->string && !cJSON_IsFalse(child) && !cJSON_IsNull(child))) {
			const char *key = isPlain && speaksForItself(type, child->string) ? "" : child->string;
			text = arenaPrint(arena, "%s%s%s%s%s", text, shown++ ? ", " : "", key, *key && isPlain ? " " : "",
			                  isPlain ? summary(arena, NULL, child) : "");
		}
	}
	return text;
}

/* The content keeps no number for a group's unset x or y, since the game works them out as it sends the group. */
static float numberInEffect(const TreeEntry *holder, const float *stored)
{
	const Group *group = holder->type == &groupType ? holder->loaded : NULL;
	if (group && (stored == &group->x || stored == &group->y)) {
		return stored == &group->x ? shapeStart(group).x : shapeStart(group).y;
	}
	return *stored;
}

/* A key that is left out may still get a value from elsewhere, as a group's speed does from its enemy. */
static void readDefault(const Tree *tree, TreeEntry *entry, const void *stored)
{
	const Field *field = &entry->field;
	double number = field->initial;
	if (stored && field->kind == FIELD_NUMBER) {
		number = numberInEffect(entry->parent, stored);
	} else if (stored && (field->kind == FIELD_WHOLE || field->kind == FIELD_CHOICE || field->kind == FIELD_SECONDS)) {
		int whole = *(const int *)stored;
		number = whole == UNSET ? (double)NAN : field->kind == FIELD_SECONDS ? (double)whole / TICK_RATE : whole;
	}
	if (field->choices) {
		for (int i = 0; field->choices[i]; i++) {
			entry->text = i == number ? field->choices[i] : entry->text;
		}
	} else if (field->kind == FIELD_FLAG || (entryIsNumber(entry) && !isnan(number))) {
		entry->number = number;
		entry->text = jsonNumber(tree->arena, number);
	} else if (field->kind == FIELD_NAME && entry->loaded && ((const Def *)entry->loaded)->name) {
		entry->text = ((const Def *)entry->loaded)->name;
	}
}

/* `stored` is where the content keeps it, or NULL. */
static TreeEntry entryOf(const Tree *tree, const TreeEntry *parent, const char *key, Field field, const void *stored)
{
	TreeEntry entry = {ENTRY_VALUE,
	                   addressOfKey(tree->arena, parent->address, key),
	                   key,
	                   parent,
	                   field,
	                   .index = UNSET,
	                   .text = "",
	                   .number = NAN,
	                   .loaded = stored,
	                   .vocabulary.parameters = parent->vocabulary.parameters};
	const cJSON *value = projectValue(tree->project, entry.address);
	entry.isWritten = value && !cJSON_IsNull(value);
	entry.origin = !value ? ORIGIN_DEFAULT : projectIsOwn(tree->project, entry.address) ? ORIGIN_OWN : ORIGIN_INHERITED;
	bool isPointer = field.kind == FIELD_NAME || (field.kind == FIELD_OBJECT && parent->kind != ENTRY_LIST);
	if (stored && isPointer && !field.most) {
		memcpy(&entry.loaded, stored, sizeof entry.loaded);
	}
	if (field.most) {
		entry.kind = ENTRY_LIST;
		entry.count = entry.isWritten ? projectCount(tree->project, entry.address) : 0;
		entry.isFilledElsewhere = !entry.isWritten && stored && fieldItemCount(&(Field){0}, stored) > 0;
		return entry;
	}
	if (field.kind == FIELD_OBJECT || (field.kind == FIELD_NAME && cJSON_IsObject(value))) {
		entry.kind = ENTRY_OBJECT;
		entry.type = field.kind == FIELD_OBJECT ? field.type : sections[field.section].type;
	} else if (field.kind == FIELD_PARAMETERS) {
		entry.kind = ENTRY_PARAMETERS;
	}
	const Parameters *known =
		entry.type == &patternType && entry.loaded ? ((const Pattern *)entry.loaded)->params : NULL;
	if (known) {
		entry.vocabulary.parameters = (ParameterNames){known->names, known->count};
	}
	if (entry.isWritten) {
		entry.text = summary(tree->arena, entry.type, value);
		entry.number = cJSON_IsNumber(value) ? value->valuedouble
		               : cJSON_IsBool(value) ? (double)cJSON_IsTrue(value)
		                                     : (double)NAN;
		entry.count = cJSON_GetArraySize(value);
	} else if (entry.kind == ENTRY_VALUE) {
		readDefault(tree, &entry, stored);
	}
	return entry;
}

static TreeEntry keyOf(const Tree *tree, const TreeEntry *object, const Field *field)
{
	TreeEntry entry = entryOf(tree, object, field->key, *field, object->loaded ? fieldIn(field, object->loaded) : NULL);
	/* A count can't go by the places that it makes. */
	unsigned unknown = field->flags & FOR_COUNT ? 1U << VAR_I | 1U << VAR_N | 1U << VAR_LAYER : 0;
	entry.vocabulary.variables = fieldTakesFormula(object->type, field) ? object->type->variables & ~unknown : 0;
	return entry;
}

static TreeEntry itemOf(const Tree *tree, const TreeEntry *list, int index)
{
	Field whole = list->field, one = whole;
	whole.offset = 0;
	one.most = 0;
	one.flags |= REQUIRED;
	bool isLoaded = list->loaded && index < fieldItemCount(&whole, list->loaded);
	TreeEntry item = entryOf(tree, list, arenaPrint(tree->arena, "%d", index), one,
	                         isLoaded ? fieldItem(&whole, list->loaded, index) : NULL);
	item.index = index;
	item.label = arenaPrint(tree->arena, "%d", index + 1);
	return item;
}

static TreeEntry definitionOf(const Tree *tree, const TreeEntry *section, const char *name)
{
	Field field = {NAME_IN(section->field.section), .help = section->field.help};
	const char *folded = textFold(tree->arena, name);
	const Def *const *found = NULL;
	EACH (const Def *const, def, tree->content->defs[field.section]) {
		found = strcmp((*def)->folded, folded) == 0 ? def : found;
	}
	return entryOf(tree, section, name, field, found);
}

static TreeEntry sectionOf(const Tree *tree, const TreeEntry *root, Section section)
{
	Field field = {sections[section].key, NAME_IN(section), .help = sections[section].type->help};
	return (TreeEntry){ENTRY_SECTION,
	                   addressOfKey(tree->arena, "", field.key),
	                   field.key,
	                   root,
	                   field,
	                   .index = UNSET,
	                   .origin = ORIGIN_INHERITED,
	                   .isWritten = true,
	                   .text = "",
	                   .number = NAN,
	                   .count = tree->content->defs[section].count};
}

static void add(Buffer *children, TreeEntry entry)
{
	bufferAppend(children, &entry, sizeof entry);
}

static void addKeys(const Tree *tree, const TreeEntry *object, Buffer *children)
{
	if (object->field.kind == FIELD_NAME) {
		Field like = {"like", NAME_IN(object->field.section),
		              .help = "It has that one's keys, but for those set here."};
		add(children, entryOf(tree, object, like.key, like, NULL));
	}
	for (int i = 0; i < object->type->fieldCount; i++) {
		add(children, keyOf(tree, object, &object->type->fields[i]));
	}
	for (Section section = 0; !object->parent && section < SECTION_COUNT; section++) {
		add(children, sectionOf(tree, object, section));
	}
}

static void addParameters(const Tree *tree, const TreeEntry *parameters, Buffer *children)
{
	const cJSON *written = projectValue(tree->project, parameters->address);
	for (const cJSON *one = cJSON_IsObject(written) ? written->child : NULL; one; one = one->next) {
		Field field = {NUMBER(-FOREVER, FOREVER, 0, NULL), .help = "A number that the pattern's formulas can name."};
		TreeEntry entry = entryOf(tree, parameters, arenaPrint(tree->arena, "%s", one->string), field, NULL);
		entry.vocabulary = (Vocabulary){ALL_VARIABLES, parameters->parent->parent->vocabulary.parameters};
		add(children, entry);
	}
}

static void addNumbers(const Tree *tree, const TreeEntry *pair, Buffer *children)
{
	bool isPoint = pair->field.kind == FIELD_POINT;
	Field field = {NUMBER(isPoint ? -FARTHEST : 1, FARTHEST, NAN, "px"), .help = pair->field.help};
	if (pair->count != 2) {
		TreeEntry radius = *pair;
		radius.field = field;
		add(children, radius);
		return;
	}
	for (int i = 0; i < 2; i++) {
		TreeEntry number = entryOf(tree, pair, i ? "1" : "0", field, NULL);
		number.vocabulary.variables = isPoint ? MEMBER_VARIABLES : 0;
		add(children, number);
	}
}

Entries entryChildren(const Tree *tree, const TreeEntry *entry)
{
	Buffer children = {0};
	if (entry->kind == ENTRY_OBJECT) {
		addKeys(tree, entry, &children);
	} else if (entry->kind == ENTRY_PARAMETERS) {
		addParameters(tree, entry, &children);
	} else if (entryIsPair(entry)) {
		addNumbers(tree, entry, &children);
	} else if (entry->kind == ENTRY_SECTION) {
		EACH (const Def *const, def, tree->content->defs[entry->field.section]) {
			add(&children, definitionOf(tree, entry, (*def)->name));
		}
	}
	for (int i = 0; entry->kind == ENTRY_LIST && i < entry->count; i++) {
		add(&children, itemOf(tree, entry, i));
	}
	Entries entries = {arenaCopy(tree->arena, bufferText(&children), children.size),
	                   BUFFER_COUNT(&children, TreeEntry)};
	bufferFree(&children);
	return entries;
}

static const TreeEntry *childNamed(const Tree *tree, const TreeEntry *parent, const char *key)
{
	uint64_t index = 0;
	if (parent->kind == ENTRY_SECTION ||
	    (parent->kind == ENTRY_LIST && textToWhole(key, '\0', &index) && index < (uint64_t)parent->count)) {
		TreeEntry child =
			parent->kind == ENTRY_LIST ? itemOf(tree, parent, (int)index) : definitionOf(tree, parent, key);
		return child.isWritten ? arenaCopy(tree->arena, &child, sizeof child) : NULL;
	}
	Entries children = parent->kind == ENTRY_LIST ? (Entries){0} : entryChildren(tree, parent);
	EACH (const TreeEntry, child, children) {
		if (textMeans(key, child->label)) {
			return child;
		}
	}
	return NULL;
}

const TreeEntry *entryAt(const Tree *tree, const char *address)
{
	/* The sections of the other modes are loaded only with their missions, which are edited as text. */
	TreeEntry root = {
		ENTRY_OBJECT,      "",         "Mod",         .field.kind = FIELD_OBJECT,    .type = &gameType, .index = UNSET,
		.isWritten = true, .text = "", .number = NAN, .loaded = &tree->content->game};
	const TreeEntry *entry = arenaCopy(tree->arena, &root, sizeof root);
	AddressParts parts = addressParse(tree->arena, address);
	for (int i = 0; entry && i < parts.count; i++) {
		entry = childNamed(tree, entry, parts.items[i]);
	}
	return *address && parts.count == 0 ? NULL : entry;
}

const char *entryTarget(const Tree *tree, const TreeEntry *entry)
{
	if (entry->kind != ENTRY_VALUE || entry->field.kind != FIELD_NAME || !*entry->text) {
		return NULL;
	}
	const char *section = addressOfKey(tree->arena, "", sections[entry->field.section].key);
	const char *address = addressOfKey(tree->arena, section, entry->text);
	return projectValue(tree->project, address) ? address : NULL;
}

static const Sprite *pictureWithin(const Type *type, const void *object, int depth)
{
	if (!object || type == &spriteType) {
		return object;
	}
	const Sprite *picture = NULL;
	for (const Field *field = type->fields; depth > 0 && !picture && field < type->fields + type->fieldCount; field++) {
		if (fieldTargetCount(field, object) > 0) {
			const Type *inner = field->kind == FIELD_NAME ? sections[field->section].type : field->type;
			picture = pictureWithin(inner, fieldTarget(field, object, 0), depth - 1);
		}
	}
	return picture;
}

const Sprite *pictureOf(const Type *type, const void *object)
{
	/* From a wave, its first group's enemy's sprite is three steps away. */
	return pictureWithin(type, object, 3);
}

const Sprite *entryPicture(const TreeEntry *entry)
{
	bool isName = entry->kind == ENTRY_VALUE && entry->field.kind == FIELD_NAME;
	const Type *type = isName ? sections[entry->field.section].type : entry->type;
	return type && entry->isWritten ? pictureOf(type, entry->loaded) : NULL;
}
