#include "screens/editor/inspector/changes.h"

#include "screens/editor/inspector/offers.h"

#include <ctype.h>
#include <string.h>

/* Each try loads the mod. */
enum { MOST_KEYS_TRIED = 8 };

static const char *freshValue(const Tree *tree, const TreeEntry *entry, const Field *field, int index);

static const char *freshKey(const Tree *tree, const TreeEntry *entry, const Field *field)
{
	return arenaPrint(tree->arena, field->most ? "\"%s\": [%s]" : "\"%s\": %s", field->key,
	                  freshValue(tree, entry, field, 0));
}

/* Its required keys, after the keys in `keys`. */
static const char *freshObject(const Tree *tree, const TreeEntry *entry, const Type *type, const char *keys)
{
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		if (field->flags & REQUIRED) {
			keys = arenaPrint(tree->arena, "%s%s%s", keys, *keys ? ", " : "", freshKey(tree, entry, field));
		}
	}
	return *keys ? arenaPrint(tree->arena, "{ %s }", keys) : "{}";
}

static const char *freshValue(const Tree *tree, const TreeEntry *entry, const Field *field, int index)
{
	Offers offers = offersFor(tree, field);
	EACH (const Offer, offer, offers) {
		/* A definition can't name itself. */
		if (!strstr(entry->address, arenaPrint(tree->arena, "/%s/", offer->text))) {
			return jsonString(tree->arena, offer->text);
		}
	}
	switch (field->kind) {
	case FIELD_WHOLE:
	case FIELD_NUMBER:
	case FIELD_SECONDS:
		return jsonNumber(tree->arena,
		                  field->initial >= field->min ? field->initial : fmin(fmax(1, field->min), field->max));
	case FIELD_FLAG:
		return "true";
	case FIELD_POINT:
		return arenaPrint(tree->arena, "[%d, %d]", index % 2 ? 500 : 300, 100 + 150 * (index % 6));
	case FIELD_HITBOX:
		return "20";
	case FIELD_PARAMETERS:
		return "{}";
	case FIELD_OBJECT:
		return freshObject(tree, entry, field->type, "");
	default:
		return jsonString(tree->arena, field->key);
	}
}

static const char *itemAddress(const Tree *tree, const TreeEntry *list, int index)
{
	return arenaPrint(tree->arena, "%s/%d", list->address, index);
}

static void put(const Tree *tree, const TreeEntry *entry, const char *json)
{
	if (entry->kind == ENTRY_LIST && entry->isWritten) {
		projectInsert(tree->project, itemAddress(tree, entry, entry->count), json);
	} else {
		projectSet(tree->project, entry->address,
		           entry->kind == ENTRY_LIST ? arenaPrint(tree->arena, "[%s]", json) : json);
	}
}

/* Keeps the value only if the mod loads with it. */
static bool tryValue(const Tree *tree, const TreeEntry *entry, const char *json)
{
	Errors errors = {0};
	put(tree, entry, json);
	Content *content = projectLoad(tree->project, &errors);
	bool loads = content;
	errorsFree(&errors);
	if (loads) {
		contentFree(content);
	} else {
		projectCancelStep(tree->project);
	}
	return loads;
}

/* Some objects need one of their optional keys, as a wave needs groups. A number is tried at half of the last item's,
 * since a boss's phases come in falling order. */
static bool tryOneMoreKey(const Tree *tree, const TreeEntry *entry, const TreeEntry *last)
{
	const Type *type = entry->field.type;
	for (int i = 0; i < minInt(type->fieldCount, MOST_KEYS_TRIED); i++) {
		Field field = type->fields[i];
		if (last && last->loaded && field.kind == FIELD_NUMBER && !field.most) {
			field.initial = *(const float *)fieldIn(&field, last->loaded) / 2;
		}
		if (!(field.flags & REQUIRED) && field.kind != FIELD_TEXT && !isnan(field.initial) &&
		    tryValue(tree, entry, freshObject(tree, entry, type, freshKey(tree, entry, &field)))) {
			return true;
		}
	}
	return false;
}

/* What a type's `check` asks for isn't in its table, so the likely values are tried in turn. */
static bool addWhatLoads(const Tree *tree, const TreeEntry *entry, const char *fresh)
{
	bool isList = entry->kind == ENTRY_LIST, isObject = entry->field.kind == FIELD_OBJECT;
	const TreeEntry *last =
		isList && entry->count > 0 ? entryAt(tree, itemAddress(tree, entry, entry->count - 1)) : NULL;
	const char *copy = last ? projectText(tree->project, tree->arena, last->address) : NULL;
	const char *second = freshValue(tree, entry, &entry->field, 1);
	return (copy && entryIsNumber(last) && tryValue(tree, entry, copy)) || tryValue(tree, entry, fresh) ||
	       (isObject && tryOneMoreKey(tree, entry, last)) || (copy && tryValue(tree, entry, copy)) ||
	       (isList && !entry->isWritten && tryValue(tree, entry, arenaPrint(tree->arena, "%s, %s", fresh, second)));
}

const char *changeAdd(const Tree *tree, const TreeEntry *entry)
{
	/* The game's endings take every pilot, so one that came after them would never be shown. */
	TreeEntry emptied = *entry;
	if (entry->field.type == &endingType && entry->origin != ORIGIN_OWN) {
		emptied.isWritten = false;
		emptied.count = 0;
		entry = &emptied;
	}
	const char *fresh = freshValue(tree, entry, &entry->field, entry->count);
	projectEndStep(tree->project);
	/* If nothing will do, the loader's message says what stands in the way. */
	if (projectErrors(tree->project)->count > 0 || !addWhatLoads(tree, entry, fresh)) {
		put(tree, entry, fresh);
	}
	projectEndStep(tree->project);
	return entry->kind == ENTRY_LIST ? itemAddress(tree, entry, entry->count) : entry->address;
}

bool changeCanRemove(const TreeEntry *entry)
{
	if (entry->index != UNSET) {
		return entry->parent->count > 1 || !(entry->parent->field.flags & REQUIRED);
	}
	bool isInSection = entry->parent && entry->parent->kind == ENTRY_SECTION;
	bool canBeNull =
		entry->kind == ENTRY_OBJECT && !isInSection && fieldCanBeNull(&entry->field) && !(entry->field.flags & MERGES);
	return entry->origin == ORIGIN_OWN || (entry->isWritten && canBeNull);
}

void changeRemove(const Tree *tree, const TreeEntry *entry)
{
	Project *project = tree->project;
	if (!changeCanRemove(entry)) {
		return;
	}
	projectEndStep(project);
	if (entry->index == UNSET && entry->origin != ORIGIN_OWN) {
		projectSet(project, entry->address, "null");
	} else if (projectRemove(project, entry->address) && entry->index == UNSET && entry->field.flags & REQUIRED &&
	           !projectValue(project, entry->address)) {
		/* It has nothing to go back to. */
		projectCancelStep(project);
	}
	projectEndStep(project);
}

const char *changeMove(const Tree *tree, const TreeEntry *item, int by)
{
	int index = clampInt(item->index + by, 0, item->parent->count - 1);
	const char *to = itemAddress(tree, item->parent, index);
	bool moved = index != item->index && projectMove(tree->project, item->address, to);
	projectEndStep(tree->project);
	return moved ? to : item->address;
}

const char *changeFreeName(const Tree *tree, const char *address, const char *original)
{
	char *stem = arenaPrint(tree->arena, "my%s", original);
	stem[2] = (char)toupper((unsigned char)stem[2]);
	const char *name = stem;
	for (int number = 2; projectValue(tree->project, addressOfKey(tree->arena, address, name)); number++) {
		name = arenaPrint(tree->arena, "%s%d", stem, number);
	}
	return name;
}
