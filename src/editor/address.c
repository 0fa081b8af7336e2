#include "editor/address.h"

#include "content/load/fields.h"
#include "editor/splice.h"

#include <limits.h>
#include <string.h>

enum { LONGEST_CHAIN = 40 };

int addressIndex(const char *part)
{
	uint64_t index = 0;
	return textToWhole(part, '\0', &index) && index < INT_MAX ? (int)index : UNSET;
}

bool keyHoldsNames(const char *key)
{
	for (int i = 0; i < SECTION_COUNT; i++) {
		if (textMeans(key, sections[i].key)) {
			return true;
		}
	}
	return false;
}

static const Field *topField(const char *key)
{
	for (const Field *field = gameType.fields; field < gameType.fields + gameType.fieldCount; field++) {
		if (textMeans(key, field->key)) {
			return field;
		}
	}
	return NULL;
}

bool keyJoins(const char *key)
{
	const Field *field = topField(key);
	return field && field->most && !(field->flags & PER_FILE);
}

int listCount(const cJSON *list)
{
	return cJSON_IsArray(list) ? cJSON_GetArraySize(list) : list && !cJSON_IsNull(list);
}

const cJSON *listItem(const cJSON *list, int index)
{
	return cJSON_IsArray(list) ? cJSON_GetArrayItem(list, index) : index == 0 && listCount(list) ? list : NULL;
}

const cJSON *fileMember(const File *file, const char *key)
{
	return memberNamed(file->document.source.root, key);
}

int joinedCount(const Files *files, const char *key)
{
	int count = 0;
	EACH (File *const, file, *files) {
		count += listCount(fileMember(*file, key));
	}
	return count;
}

static Spot descend(Spot spot, const AddressParts *address)
{
	while (spot.depth < address->count) {
		const char *part = address->items[spot.depth];
		const cJSON *next = memberNamed(spot.node, part);
		next = next ? next : listItem(spot.node, addressIndex(part));
		if (!next) {
			break;
		}
		spot = (Spot){spot.file, next, spot.node, spot.depth + 1, spot.isInherited};
	}
	return spot;
}

Spot spotIn(const Files *files, const AddressParts *address)
{
	File *first = files->items[0];
	Spot best = {first, first->document.source.root};
	bool joins = address->count > 1 && keyJoins(address->items[0]);
	int index = joins ? addressIndex(address->items[1]) : UNSET;
	for (int i = 0; i < files->count && address->count > 0; i++) {
		File *file = files->items[i];
		const cJSON *member = fileMember(file, address->items[0]);
		Spot spot = {file, member, file->document.source.root, 1};
		if (joins && listItem(member, index)) {
			return descend((Spot){file, listItem(member, index), member, 2}, address);
		}
		index -= listCount(member);
		spot = joins ? spot : descend(spot, address);
		best = member && spot.depth > best.depth ? spot : best;
	}
	return best;
}

static Spot inGame(Project *project, const AddressParts *address)
{
	Spot spot = spotIn(&project->game, address);
	spot.isInherited = true;
	return spot;
}

/* A definition that is like its own name is like the game's. */
static Spot findDefinition(Project *project, const char *section, const char *name, const cJSON *asker)
{
	AddressParts address = {2, {section, name}};
	Spot spot = spotIn(&project->own, &address);
	return spot.depth == 2 && spot.node != asker ? spot : inGame(project, &address);
}

static Spot findInDefinition(Project *project, const AddressParts *address)
{
	Spot first = findDefinition(project, address->items[0], address->items[1], NULL), spot = first;
	for (int links = 0; links < LONGEST_CHAIN && spot.depth == 2 && address->count > 2; links++) {
		const char *like = cJSON_GetStringValue(memberNamed(spot.node, "like"));
		if (memberNamed(spot.node, address->items[2])) {
			spot.isInherited |= links > 0;
			return descend(spot, address);
		}
		spot = like ? findDefinition(project, address->items[0], like, spot.node) : (Spot){0};
	}
	return first;
}

Spot spotFind(Project *project, const AddressParts *address)
{
	Spot own = spotIn(&project->own, address);
	if (address->count == 0) {
		return own;
	}
	if (address->count > 1 && keyHoldsNames(address->items[0])) {
		return findInDefinition(project, address);
	}
	const Field *field = topField(address->items[0]);
	unsigned flags = field ? field->flags : 0;
	if (flags & PER_FILE || own.depth > (flags & MERGES ? 1 : 0)) {
		return own;
	}
	Spot game = inGame(project, address);
	return game.depth > own.depth ? game : own;
}

/* It has no node unless the whole address was found. */
static Spot findWhole(Project *project, const char *text)
{
	Arena arena = {0};
	AddressParts address = addressParse(&arena, text);
	Spot spot = spotFind(project, &address);
	arenaFree(&arena);
	return spot.depth == address.count && (address.count > 0 || !*text) ? spot : (Spot){0};
}

static const cJSON *joinedList(Project *project, const Files *files, const char *key)
{
	project->joined = project->joined ? project->joined : cJSON_CreateObject();
	cJSON *list = cJSON_GetObjectItem(project->joined, key);
	if (list) {
		return list;
	}
	list = cJSON_AddArrayToObject(project->joined, key);
	EACH (File *const, file, *files) {
		const cJSON *part = fileMember(*file, key);
		for (const cJSON *item = listItem(part, 0); item; item = item == part ? NULL : item->next) {
			cJSON_AddItemReferenceToArray(list, (cJSON *)item);
		}
	}
	return list;
}

const cJSON *projectValue(Project *project, const char *address)
{
	Spot spot = findWhole(project, address);
	if (spot.depth == 1 && keyJoins(spot.node->string)) {
		return joinedList(project, spot.isInherited ? &project->game : &project->own, spot.node->string);
	}
	return spot.node;
}

const char *projectText(Project *project, Arena *arena, const char *address)
{
	Spot spot = findWhole(project, address);
	return spot.node ? documentValueUnindented(arena, &spot.file->document, spot.node) : NULL;
}

bool projectIsOwn(Project *project, const char *address)
{
	Spot spot = findWhole(project, address);
	return spot.node && !spot.isInherited;
}

int projectCount(Project *project, const char *address)
{
	return listCount(projectValue(project, address));
}
