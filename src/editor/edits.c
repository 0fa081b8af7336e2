/* Turns an edit at an address into splices of the files' text. */
#include "editor/address.h"
#include "editor/style.h"
#include "platform/system/files.h"

#include <string.h>

/* One edit may take several splices, and is taken back whole if any fails. A spot is stale after each. */
typedef struct {
	Project *project;
	Arena arena;
} Edit;

static bool change(Edit *edit, File *file, const char *text)
{
	if (strlen(text) > MAX_FILE_BYTES) {
		return projectTell(edit->project, "That would make %s too large.", pathName(file->path));
	}
	if (!file->beforeEdit) {
		textKeep(&file->beforeEdit, file->document.bytes);
	}
	stepChange(edit->project, file, text);
	return file->document.source.root || projectTell(edit->project, "That would not be valid JSON there.");
}

static bool canEdit(Project *project)
{
	EACH (File *, file, project->own) {
		if (!cJSON_IsObject((*file)->document.source.root)) {
			return projectTell(project, "Mend the mistake in %s with a text editor first.", pathName((*file)->path));
		}
	}
	return true;
}

static bool finish(Edit *edit, bool isDone)
{
	EACH (File *, file, edit->project->known) {
		if ((*file)->beforeEdit && !isDone) {
			fileSetText(edit->project, *file, (*file)->beforeEdit);
		}
		textKeep(&(*file)->beforeEdit, NULL);
	}
	includesFollow(edit->project);
	arenaFree(&edit->arena);
	return isDone;
}

static bool failNoPlace(Edit *edit)
{
	return projectTell(edit->project, "The mod has no such place.");
}

static AddressParts firstParts(const AddressParts *address, int count)
{
	AddressParts start = *address;
	start.count = count;
	return start;
}

static Spot ownSpot(Edit *edit, const AddressParts *address)
{
	return spotIn(&edit->project->own, address);
}

static bool parseGiven(Edit *edit, Document *given, const char *json)
{
	*given = documentParse(&edit->arena, "", json, NULL);
	if (!given->source.root) {
		documentClose(given);
		return projectTell(edit->project, "That is not valid JSON.");
	}
	return true;
}

static bool replaceText(Edit *edit, Spot spot, const char *text)
{
	const Document *document = &spot.file->document;
	return change(
		edit, spot.file,
		spliceText(&edit->arena, document, documentStart(document, spot.node), documentEnd(document, spot.node), text));
}

static bool replace(Edit *edit, Spot spot, const char *json)
{
	Arena *arena = &edit->arena;
	const Document *document = &spot.file->document;
	Document given;
	if (!parseGiven(edit, &given, json)) {
		return false;
	}
	Piece piece = styleValue(arena, document, spot.node, &given);
	documentClose(&given);
	const char *indent = documentIndent(arena, document, documentStart(document, spot.node));
	return replaceText(edit, spot, textReindent(arena, piece.body, piece.indent, indent, document->newline));
}

static bool add(Edit *edit, Spot container, int index, const char *key, const char *json)
{
	const Document *document = &container.file->document;
	Document given;
	if (!parseGiven(edit, &given, json)) {
		return false;
	}
	Piece piece = styleItem(&edit->arena, document, container.node, index, key, &given);
	documentClose(&given);
	return change(edit, container.file, spliceInsert(&edit->arena, document, container.node, index, piece));
}

static bool insertJson(Edit *edit, const AddressParts *address, const char *json);

/* Sets a value in the mod's own text, making what leads to it one level at a time. */
static bool put(Edit *edit, const AddressParts *address, const char *json)
{
	/* A part takes two rounds at most: one for the braces, and one for the key. */
	for (int round = 0; round <= 2 * address->count; round++) {
		Spot spot = ownSpot(edit, address);
		if (spot.depth == address->count) {
			return replace(edit, spot, json);
		}
		const char *part = address->items[spot.depth];
		bool isName = spot.depth == 1 && keyHoldsNames(address->items[0]);
		bool isIndex = !isName && spot.depth > 0 && addressIndex(part) != UNSET;
		bool isLast = spot.depth + 1 == address->count, isMade = false;
		/* A null stands in until the next part shows what is needed. */
		const char *value = isLast ? json : "null";
		if (isIndex) {
			AddressParts item = firstParts(address, spot.depth + 1);
			isMade = insertJson(edit, &item, value);
		} else if (cJSON_IsNull(spot.node)) {
			isMade = replaceText(edit, spot, "{}");
			isLast = false;
		} else if (cJSON_IsObject(spot.node) && !(spot.depth == 1 && keyJoins(address->items[0]))) {
			value = !isLast && addressIndex(address->items[spot.depth + 1]) == UNSET ? "{}" : value;
			isMade = add(edit, spot, cJSON_GetArraySize(spot.node), part, value);
		} else {
			break;
		}
		if (!isMade || isLast) {
			return isMade;
		}
	}
	return failNoPlace(edit);
}

const char *gameListText(Project *project, const char *key)
{
	Arena *arena = &project->scratch;
	const char *text = NULL;
	EACH (File *, file, project->game) {
		const cJSON *more = fileMember(*file, key);
		if (cJSON_IsArray(more) && text) {
			Document soFar = documentParse(arena, "", text, NULL);
			text = spliceJoin(arena, &soFar, memberNamed(soFar.source.root, key), &(*file)->document, more);
			documentClose(&soFar);
		} else if (cJSON_IsArray(more)) {
			text = (*file)->document.bytes;
		}
	}
	return text ? text : arenaPrint(arena, "{ %s: [] }\n", jsonString(arena, key));
}

static bool copyGameList(Edit *edit, const char *key)
{
	Document all = documentParse(&edit->arena, "", gameListText(edit->project, key), NULL);
	const char *list = documentValueUnindented(&edit->arena, &all, memberNamed(all.source.root, key));
	documentClose(&all);
	return put(edit, &(AddressParts){1, {key}}, list);
}

/* Copies into the mod what it inherits of the value, so that a part of that can be changed. */
static bool makeOwn(Edit *edit, const AddressParts *address)
{
	Arena *arena = &edit->arena;
	if (address->count == 0) {
		return true;
	}
	Spot spot = spotFind(edit->project, address);
	bool hasNames = keyHoldsNames(address->items[0]);
	if (!spot.isInherited || spot.depth == 0) {
		return true;
	}
	if (keyJoins(address->items[0])) {
		return copyGameList(edit, address->items[0]);
	}
	AddressParts definition = firstParts(address, 2), key = firstParts(address, hasNames ? 3 : 2);
	if (hasNames && spot.depth >= 2 && ownSpot(edit, &definition).depth < 2 &&
	    !put(edit, &definition, arenaPrint(arena, "{\"like\":%s}", jsonString(arena, address->items[1])))) {
		return false;
	}
	if (spot.depth < key.count) {
		return true;
	}
	spot = spotFind(edit->project, &key);
	return put(edit, &key, documentValueUnindented(arena, &spot.file->document, spot.node));
}

static bool addBrackets(Edit *edit, Spot list)
{
	const char *only = cJSON_IsNull(list.node) ? "" : documentValue(&edit->arena, &list.file->document, list.node);
	return cJSON_IsArray(list.node) || replaceText(edit, list, arenaPrint(&edit->arena, "[%s]", only));
}

/* Where in which file an item of a list that runs through several goes. Between two files, it joins the earlier,
 * unless the later is its `home`. */
static Spot joinedPlace(Edit *edit, const char *key, int *index, const File *home)
{
	Spot place = {0};
	int left = *index;
	EACH (File *, file, edit->project->own) {
		const cJSON *list = fileMember(*file, key);
		if (list && left >= 0 && left <= listCount(list) && (!place.node || *file == home)) {
			place = (Spot){*file, list};
			*index = left;
		}
		left -= listCount(list);
	}
	return place;
}

/* Readies the list for a new item at the address. The spot has no node if that fails. */
static Spot openList(Edit *edit, const AddressParts *address, int *index, const File *home)
{
	AddressParts list = firstParts(address, maxInt(address->count - 1, 0));
	bool isReady =
		list.count > 0 && makeOwn(edit, &list) && (ownSpot(edit, &list).depth == list.count || put(edit, &list, "[]"));
	/* The second round finds it again, with its brackets. */
	for (int round = 0; isReady && round < 2; round++) {
		Spot spot = ownSpot(edit, &list);
		bool joins = list.count == 1 && keyJoins(list.items[0]);
		int count = joins ? joinedCount(&edit->project->own, list.items[0]) : listCount(spot.node);
		const char *last = address->items[list.count];
		*index = strcmp(last, "-") == 0 ? count : addressIndex(last);
		if (*index == UNSET || *index > count) {
			break;
		}
		spot = joins ? joinedPlace(edit, list.items[0], index, home) : spot;
		if (cJSON_IsArray(spot.node)) {
			return spot;
		}
		isReady = spot.file && addBrackets(edit, spot);
	}
	failNoPlace(edit);
	return (Spot){0};
}

static bool insertJson(Edit *edit, const AddressParts *address, const char *json)
{
	int index = 0;
	Spot list = openList(edit, address, &index, NULL);
	return list.node && add(edit, list, index, NULL, json);
}

/* Makes the value the mod's own, and a list's only item one in brackets. The spot has no node if that fails. */
static Spot openItem(Edit *edit, const AddressParts *address)
{
	AddressParts outer = firstParts(address, address->count - 1);
	if (address->count == 0 || spotFind(edit->project, address).depth < address->count) {
		failNoPlace(edit);
		return (Spot){0};
	}
	Spot spot = makeOwn(edit, &outer) ? ownSpot(edit, address) : (Spot){0};
	if (spot.file && spot.depth == address->count && spot.node == spot.parent) {
		spot = addBrackets(edit, spot) ? ownSpot(edit, address) : (Spot){0};
	}
	if (spot.depth < address->count) {
		projectTell(edit->project, "That is inherited, so it can be changed but not taken away.");
		return (Spot){0};
	}
	return spot;
}

static bool cut(Edit *edit, Spot spot)
{
	int index = jsonIndex(spot.parent, spot.node);
	return change(edit, spot.file, spliceRemove(&edit->arena, &spot.file->document, spot.parent, index));
}

/* The loader refuses a file's empty list of waves, even if other files have some. */
static bool dropEmptyList(Edit *edit, const AddressParts *address, File *file)
{
	const cJSON *list = fileMember(file, address->items[0]);
	bool drops = address->count == 2 && keyJoins(address->items[0]) && listCount(list) == 0 &&
	             joinedCount(&edit->project->own, address->items[0]) > 0;
	return !drops || cut(edit, (Spot){file, list, file->document.source.root});
}

/* Finds an item of a list, and copies it with its comments. */
static Spot lift(Edit *edit, const AddressParts *address, Piece *piece)
{
	Spot spot = openItem(edit, address);
	if (spot.node && !cJSON_IsArray(spot.parent)) {
		projectTell(edit->project, "That is not an item of a list.");
		return (Spot){0};
	}
	if (spot.node) {
		Items items = documentItems(&edit->arena, &spot.file->document, spot.parent);
		*piece = pieceOf(&edit->arena, &spot.file->document, &items.items[jsonIndex(spot.parent, spot.node)]);
	}
	return spot;
}

/* A list that runs through several files is left in just one. */
static bool set(Edit *edit, const AddressParts *address, const char *json)
{
	if (address->count == 0) {
		return failNoPlace(edit);
	}
	const File *first = ownSpot(edit, address).file;
	EACH (File *, file, edit->project->own) {
		const cJSON *list =
			address->count == 1 && keyJoins(*address->items) ? fileMember(*file, *address->items) : NULL;
		if (list && *file != first && !cut(edit, (Spot){*file, list, (*file)->document.source.root})) {
			return false;
		}
	}
	AddressParts outer = firstParts(address, address->count - 1);
	return makeOwn(edit, &outer) && put(edit, address, json);
}

bool projectSet(Project *project, const char *address, const char *json)
{
	Edit edit = {project};
	AddressParts parts = addressParse(&edit.arena, address);
	return finish(&edit, canEdit(project) && set(&edit, &parts, json));
}

bool projectSetNumber(Project *project, const char *address, double number)
{
	return projectSet(project, address, jsonNumber(&project->scratch, number));
}

bool projectSetString(Project *project, const char *address, const char *text)
{
	return projectSet(project, address, jsonString(&project->scratch, text));
}

bool projectInsert(Project *project, const char *address, const char *json)
{
	Edit edit = {project};
	AddressParts parts = addressParse(&edit.arena, address);
	return finish(&edit, canEdit(project) && insertJson(&edit, &parts, json));
}

bool projectRemove(Project *project, const char *address)
{
	Edit edit = {project};
	AddressParts parts = addressParse(&edit.arena, address);
	Spot spot = canEdit(project) ? openItem(&edit, &parts) : (Spot){0};
	return finish(&edit, spot.node && cut(&edit, spot) && dropEmptyList(&edit, &parts, spot.file));
}

bool projectMove(Project *project, const char *from, const char *to)
{
	if (strcmp(from, to) == 0 && projectValue(project, from)) {
		return true;
	}
	Edit edit = {project};
	AddressParts source = addressParse(&edit.arena, from), target = addressParse(&edit.arena, to);
	Piece piece = {0};
	int index = 0;
	Spot spot = canEdit(project) ? lift(&edit, &source, &piece) : (Spot){0};
	Spot list = spot.node && cut(&edit, spot) ? openList(&edit, &target, &index, spot.file) : (Spot){0};
	bool isMoved =
		list.node && change(&edit, list.file, spliceInsert(&edit.arena, &list.file->document, list.node, index, piece));
	return finish(&edit, isMoved && dropEmptyList(&edit, &source, spot.file));
}

bool projectDuplicate(Project *project, const char *address)
{
	Edit edit = {project};
	AddressParts parts = addressParse(&edit.arena, address);
	Piece piece = {0};
	Spot spot = canEdit(project) ? lift(&edit, &parts, &piece) : (Spot){0};
	return finish(&edit, spot.node && change(&edit, spot.file,
	                                         spliceInsert(&edit.arena, &spot.file->document, spot.parent,
	                                                      jsonIndex(spot.parent, spot.node) + 1, piece)));
}
