#include "content/toplevel.h"

#include "content/wholegame.h"

#include <string.h>

static const char *sectionKey(const Type *file, int index)
{
	return index < SECTION_COUNT ? sections[index].key : file->fields[index - SECTION_COUNT].key;
}

/* The named sections come first, then the game's fields. Reports a key that is none of them. */
static int findSection(Loader *loader, const Type *file, const char *key)
{
	Nearest nearest = {.typed = key};
	Buffer known = {0};
	int found = UNSET;
	for (int i = 0; i < SECTION_COUNT + file->fieldCount; i++) {
		found = textMeans(key, sectionKey(file, i)) ? i : found;
		if (!errorsAreFull(loader->errors)) {
			nearestOffer(&nearest, sectionKey(file, i));
			bufferPrint(&known, "%s%s", i ? ", " : "; a file's keys are ", sectionKey(file, i));
		}
	}
	for (int i = 0;
	     found == UNSET && loader->source->isMod && i < missionType.fieldCount && !errorsAreFull(loader->errors); i++) {
		nearestOffer(&nearest, missionType.fields[i].key);
		bufferPrint(&known, "%s%s", i ? ", " : "; a mission's are also enemyTypes, ", missionType.fields[i].key);
	}
	if (found == UNSET) {
		loaderKeyError(loader, "unknown key \"%.80s\"%s", key,
		               nearest.best ? loaderSuggestion(loader, nearest.best) : bufferText(&known));
	}
	bufferFree(&known);
	return found;
}

/* Where one key was last given. */
typedef struct {
	const Source *source;
	const cJSON *node;
	Buffer items; /* for a list: those of that file, after those of the files that came before it by "include" */
} Holder;

static void readList(Loader *loader, const Field *field, Game *game, Holder *holder)
{
	if (holder->source && holder->source->head != loader->source->head) {
		bufferClear(&holder->items);
	}
	loaderReadField(loader, field, game);
	size_t size = fieldValueSize(field), count = (size_t)fieldItemCount(field, game),
		   all = holder->items.size / size + count;
	if (all > (size_t)field->most) {
		loaderError(loader, "with those of the other files, %zu items are over the limit of %d", all, field->most);
	} else if (count > 0) {
		bufferAppend(&holder->items, fieldItem(field, game, 0), count * size);
	}
}

static bool joins(const Field *field)
{
	return field && field->most && !(field->flags & PER_FILE);
}

/* `field` is NULL for a section of names, which any number of files can add to. */
static bool isDuplicate(const Holder *holder, const Source *source, const Field *field)
{
	if (!holder->source || !field || field->flags & PER_FILE || holder->source == source) {
		return holder->source == source;
	}
	return holder->source->head == source->head ? !joins(field) : !source->isMod;
}

/* The ships of the data folder stand on their own, and a "ship" changes them all. Where the folder has none, its
 * "ship" is one in full, and only a player's file changes anything. */
static void readShip(Loader *loader, const Field *field, Game *game)
{
	Ship *const *ships = (Ship *const *)(const void *)bufferText(&loader->defs[SECTION_SHIPS]);
	int count = BUFFER_COUNT(&loader->defs[SECTION_SHIPS], void *), faults = loader->faults;
	bool hasOwn = false;
	EACH (const Entry, entry, loader->entries[SECTION_SHIPS]) {
		hasOwn |= !entry->source->isMod || entry->replaces;
	}
	if (!hasOwn) {
		loaderReadField(loader, field, game);
	}
	for (int i = 0; i < minInt(count, MAX_SHIPS) && loader->faults == faults && (hasOwn || loader->source->isMod);
	     i++) {
		Def named = ships[i]->def;
		ships[i]->def.name = NULL; /* so that "like" is no key here */
		loaderReadObject(loader, &shipType, ships[i], true);
		ships[i]->def = named;
	}
}

static void listShips(Loader *loader, Game *game)
{
	Buffer all = {0};
	if (game->ship) {
		((Def *)game->ship)->name = ((Def *)game->ship)->folded = "ship";
		bufferAppend(&all, &game->ship, sizeof(void *));
	}
	bufferAppend(&all, bufferText(&loader->defs[SECTION_SHIPS]), loader->defs[SECTION_SHIPS].size);
	game->ships.items = arenaCopy(loader->arena, bufferText(&all), all.size);
	game->ships.count = BUFFER_COUNT(&all, void *);
	bufferFree(&all);
	if (game->ships.count == 0) {
		errorAt(loader->errors, loader->source->head, 0, "no data file has the key \"ships\"");
	} else if (game->ships.count > MAX_SHIPS) {
		FAIL_AT(loader, &game->ships.items[MAX_SHIPS]->def, "this is over the limit of %d ships", MAX_SHIPS);
	} else {
		game->ship = game->ships.items[0];
	}
}

static void readFile(Loader *loader, const Type *file, Game *game, Holder *holders, bool isOfMission)
{
	const Source *source = loader->source;
	const Trail root = {.node = source->root};
	for (Trail member = {&root, .node = source->root->child}; member.node; member.node = member.node->next) {
		member.key = member.node->string;
		loader->trail = &member;
		int section = loaderIgnores(member.key) ? UNSET : findSection(loader, file, member.key);
		if (section == UNSET) {
			continue;
		}
		Holder *holder = &holders[section];
		const Field *field = section < SECTION_COUNT ? NULL : &file->fields[section - SECTION_COUNT];
		if (isDuplicate(holder, source, field)) {
			loaderKeyError(loader, "duplicate key: it is also at %s:%d", holder->source->path,
			               sourceLine(holder->source, sourceKeyAt(holder->source, holder->node)));
		} else if (field && isOfMission && loaderFindField(&missionType, field->key)) {
			loaderKeyError(loader, "a mission's %s must be in its own file, not in one that it includes", field->key);
		} else if (joins(field)) {
			readList(loader, field, game, holder);
		} else if (field && field->type == &shipType) {
			readShip(loader, field, game);
		} else if (field) {
			loaderReadField(loader, field, game);
		}
		holder->source = source;
		holder->node = member.node;
	}
	loader->trail = NULL;
}

void topLevelRead(Loader *loader, Content *content, const Source *mission)
{
	Field room[MAX_FIELDS];
	Type file = fileTypeIn(room);
	Holder holders[SECTION_COUNT + MAX_FIELDS] = {0};
	const Source *lengthSetter = NULL;
	EACH (const Source, source, content->sources) {
		loader->source = source;
		readFile(loader, &file, &content->game, holders, source->head == mission);
		const About *about = content->game.about;
		bool setsLength = jsonMember(jsonMember(source->root, "arcade"), "lastWave") && content->game.arcade &&
		                  content->game.arcade->lastWave > 0;
		lengthSetter = setsLength ? source->head : lengthSetter;
		if (about && source->isMod && loader->faults == 0 &&
		    (about->wholeGame || about->def.source->head == lengthSetter)) {
			content->wholeGame = about;
		}
	}
	for (int i = 0; i < file.fieldCount; i++) {
		const Field *field = &file.fields[i];
		Holder *holder = &holders[SECTION_COUNT + i];
		if (!holder->source && field->flags & REQUIRED) {
			errorAt(loader->errors, loader->source->head, 0, "no data file has the key \"%s\"", field->key);
		}
		int count = (int)(holder->items.size / fieldValueSize(field));
		if (joins(field) && count > fieldItemCount(field, &content->game)) {
			AnyList joined = {arenaCopy(loader->arena, holder->items.bytes, holder->items.size), count};
			memcpy(fieldIn(field, &content->game), &joined, sizeof joined);
		}
		bufferFree(&holder->items);
	}
	wholeGameTrim(loader, content);
	listShips(loader, &content->game);
}
