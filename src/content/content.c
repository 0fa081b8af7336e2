#include "content/content.h"

#include "base/text.h"
#include "content/assets/limits.h"
#include "content/fingerprint.h"
#include "platform/system/files.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_KIND_FILES = 40 };

const char *const dataFiles[] = {"sprites.json",  "effects.json",     "sounds.json",   "sectors.json",
                                 "patterns.json", "enemies.json",     "bosses.json",   "rules.json",
                                 "waves.json",    "campaignart.json", "campaign.json", NULL};

static const char *dataFolder(Arena *arena, const char *chosen)
{
	return chosen ? chosen : pathShorten(arenaPrint(arena, "%s/data", gameFolder()));
}

const char *missionFolder(Arena *arena, const char *folder)
{
	return spellingIn(arena, dataFolder(arena, folder), "missions");
}

const char *missionFind(Arena *arena, const char *folder, Nearest *name)
{
	const char *missions = missionFolder(arena, folder), *wanted = textFold(arena, name->typed);
	Paths paths = folderList(arena, missions, ".json");
	EACH (const char *, path, paths) {
		const char *stem = arenaText(arena, pathName(*path), strlen(pathName(*path)) - strlen(".json"));
		if (strcmp(textFold(arena, stem), wanted) == 0) {
			/* Another file may be spelt more exactly. If it is a tie, loading this path says so. */
			size_t length = 0;
			const char *typed = textTrim(name->typed, &length);
			return spellingIn(arena, missions, arenaPrint(arena, "%.*s.json", (int)length, typed));
		}
		nearestOffer(name, stem);
	}
	return NULL;
}

/* What the files of one load have come to so far. */
typedef struct {
	size_t bytes;
	int values;
} Totals;

static bool isOverLimit(const Totals *totals)
{
	return totals->bytes > MAX_DATA_BYTES || totals->values > MAX_DATA_VALUES;
}

static bool addBytes(Totals *totals, const char *path, size_t size, Errors *errors)
{
	totals->bytes += size;
	if (totals->bytes > MAX_DATA_BYTES) {
		errorInFile(errors, path, "with this one, the data's files together are larger than the limit of %d MiB",
		            MAX_DATA_BYTES >> 20);
	}
	return totals->bytes <= MAX_DATA_BYTES;
}

static void parse(Source *source, Totals *totals, Errors *errors)
{
	source->valuesBefore = totals->values;
	sourceParse(source, errors);
	totals->values = sourceValuesSoFar(source);
}

/* Reports a file or folder that is there only under two or more other spellings. */
static bool isAmbiguous(Arena *arena, const char *path, Errors *errors)
{
	if (fileExists(path)) {
		return false;
	}
	Paths spellings = spellingsOf(arena, &(Listings){0}, pathFolder(arena, path), pathName(path));
	if (spellings.count > 1) {
		errorInFile(errors, path, "%s", spellingsClash(arena, spellings));
	}
	return spellings.count > 1;
}

static Source readFile(Arena *arena, const char *path, bool isMod, Totals *totals, Errors *errors)
{
	Source source = {0};
	if (!isOverLimit(totals) && !isAmbiguous(arena, path, errors) && sourceRead(&source, arena, path, errors) &&
	    addBytes(totals, path, (size_t)source.size, errors)) {
		parse(&source, totals, errors);
	}
	source.isMod = isMod;
	return source;
}

static bool isSameFile(Arena *arena, const char *a, const char *b)
{
	const char *first = a ? pathResolve(arena, a) : NULL, *second = first ? pathResolve(arena, b) : NULL;
	return second && strcmp(first, second) == 0;
}

/* A kind of mission that has a map keeps its data in a folder of its name, which nothing else needs to load. */
static Paths kindFiles(Arena *arena, const char *folder, const Source *own, Errors *errors)
{
	for (ModeId kind = MODE_BOARDING; missionKindNames[kind] && own->path; kind++) {
		const char *inner = spellingIn(arena, folder, missionKindNames[kind]);
		if (missionKindIn(own->root) == kind || isSameFile(arena, pathFolder(arena, own->path), inner)) {
			return isAmbiguous(arena, inner, errors) ? (Paths){0} : folderList(arena, inner, ".json");
		}
	}
	return (Paths){0};
}

static void parseFolder(Content *content, const char *folder, const char *file, Errors *errors)
{
	Arena *arena = &content->arena;
	Totals totals = {0};
	Source own = file ? readFile(arena, file, true, &totals, errors) : (Source){0};
	Paths more = kindFiles(arena, folder, &own, errors);
	int usual = COUNT_OF(dataFiles) - 1;
	if (more.count > MAX_KIND_FILES) {
		errorInFile(errors, pathFolder(arena, more.items[0]), "%d files are over the limit of %d", more.count,
		            MAX_KIND_FILES);
		more.count = 0;
	}
	content->sources.items = arenaAllocate(arena, (size_t)(usual + more.count + 1) * sizeof(Source));
	for (int i = 0; i < usual + more.count; i++) {
		const char *path = i < usual ? spellingIn(arena, folder, dataFiles[i]) : more.items[i - usual];
		bool isOwn = own.isMod && isSameFile(arena, file, path);
		own.isMod &= !isOwn;
		content->sources.items[content->sources.count++] = isOwn ? own : readFile(arena, path, false, &totals, errors);
	}
	if (own.isMod) {
		content->sources.items[content->sources.count++] = own;
	}
}

static void parseTexts(Content *content, const ContentRequest *request, Errors *errors)
{
	Totals totals = {0};
	EACH (const SourceText, given, request->texts) {
		if (!addBytes(&totals, given->path, strlen(given->text), errors)) {
			return;
		}
	}
	content->sources.items = arenaAllocate(&content->arena, (size_t)request->texts.count * sizeof(Source));
	for (int i = 0; i < request->texts.count && !isOverLimit(&totals); i++) {
		const SourceText *given = &request->texts.items[i];
		Source *source = &content->sources.items[content->sources.count++];
		sourceInit(source, &content->arena, given->path, given->text, strlen(given->text));
		source->isMod = given->isMod;
		parse(source, &totals, errors);
	}
}

static void parseSources(Content *content, const ContentRequest *request, Errors *errors)
{
	Arena *arena = &content->arena;
	if (request->texts.count > 0) {
		parseTexts(content, request, errors);
		return;
	}
	const char *folder = dataFolder(arena, request->folder);
	if (!fileExists(folder) || fileIsPlain(folder)) {
		errorInFile(errors, folder, "there is no such data folder");
	} else {
		parseFolder(content, folder, request->file, errors);
	}
}

static const char *sectionKey(int index)
{
	return index < SECTION_COUNT ? sections[index].key : gameType.fields[index - SECTION_COUNT].key;
}

/* The named sections come first, then the game's fields. Reports a key that is none of them. */
static int findSection(Loader *loader, const char *key)
{
	Nearest nearest = {.typed = key};
	Buffer known = {0};
	int found = UNSET;
	for (int i = 0; i < SECTION_COUNT + gameType.fieldCount; i++) {
		found = textMeans(key, sectionKey(i)) ? i : found;
		if (!errorsAreFull(loader->errors)) {
			nearestOffer(&nearest, sectionKey(i));
			bufferPrint(&known, "%s%s", i ? ", " : "; a file's keys are ", sectionKey(i));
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

typedef struct {
	const Source *source;
	const cJSON *node;
} Holder;

static void readTopLevel(Loader *loader, Game *game, Holder *holders)
{
	const Source *source = loader->source;
	const Trail root = {.node = source->root};
	for (Trail member = {&root, .node = source->root->child}; member.node; member.node = member.node->next) {
		member.key = member.node->string;
		loader->trail = &member;
		int section = loaderIgnores(member.key) ? UNSET : findSection(loader, member.key);
		if (section == UNSET) {
			continue;
		}
		Holder *holder = &holders[section];
		bool isNamed = section < SECTION_COUNT;
		if (holder->source == source || (holder->source && !isNamed && !source->isMod)) {
			loaderKeyError(loader, "duplicate key: it is also at %s:%d", holder->source->path,
			               sourceLine(holder->source, sourceKeyAt(holder->source, holder->node)));
		} else if (!isNamed) {
			loaderReadField(loader, &gameType.fields[section - SECTION_COUNT], game);
		}
		*holder = (Holder){source, member.node};
	}
	loader->trail = NULL;
}

static const void *require(Loader *loader, const Content *content, Section section, const char *name)
{
	const Def *def = namesFind(loader, section, name);
	if (!def) {
		const Source *home =
			loader->entries[section].count ? loader->entries[section].items[0].source : content->sources.items;
		errorAt(loader->errors, home, 0, "the game needs the %s \"%s\", and no file's \"%s\" has it",
		        sections[section].type->name, name, sections[section].key);
	}
	return def;
}

typedef struct {
	const char *name;
	int id;
} Builtin;

#define BUILTIN(id, name) {name, id},

/* Each list ends with an empty item. */
static void requireMedia(Loader *loader, Content *content, const Builtin *sprites, const Builtin *sounds)
{
	for (; sprites->name; sprites++) {
		content->sprites[sprites->id] = require(loader, content, SECTION_SPRITES, sprites->name);
	}
	for (; sounds->name; sounds++) {
		content->sounds[sounds->id] = require(loader, content, SECTION_SOUNDS, sounds->name);
	}
}

#define BUILTINS(items) ((const Builtin[]){items{0}})

static void findBuiltins(Loader *loader, Content *content)
{
	requireMedia(loader, content, BUILTINS(BUILTIN_SPRITES(BUILTIN)), BUILTINS(BUILTIN_SOUNDS(BUILTIN)));
	if (content->mission && content->mission->board && content->mission->kind == MODE_BOARDING) {
		requireMedia(loader, content, BUILTINS(BOARDING_SPRITES(BUILTIN)),
		             BUILTINS(MAP_SOUNDS(BUILTIN) BOARDING_SOUNDS(BUILTIN)));
	} else if (content->mission && content->mission->board) {
		requireMedia(loader, content, BUILTINS(TACTICS_SPRITES(BUILTIN)),
		             BUILTINS(MAP_SOUNDS(BUILTIN) TACTICS_SOUNDS(BUILTIN)));
	}
	for (int i = 0; i < DIFFICULTY_COUNT; i++) {
		content->difficulties[i] = require(loader, content, SECTION_DIFFICULTIES, difficultyNames[i]);
	}
}

static bool rootsAreObjects(Loader *loader, const Content *content)
{
	EACH (const Source, source, content->sources) {
		loader->source = source;
		loader->trail = &(Trail){.node = source->root};
		loaderExpect(loader, cJSON_IsObject(source->root), "an object such as { \"waves\": [ ... ] }");
	}
	loader->trail = NULL;
	return loader->faults == 0;
}

static const void *keepPointers(Loader *loader, Buffer *pointers, int *count)
{
	const void *kept = arenaCopy(loader->arena, bufferText(pointers), pointers->size);
	*count = (int)(pointers->size / sizeof(void *));
	bufferFree(pointers);
	return kept;
}

static void readMission(Loader *loader, Content *content, cJSON *keys)
{
	Mission *mission = arenaAllocate(loader->arena, sizeof *mission);
	loader->source = &content->sources.items[content->sources.count - 1];
	loader->trail = &(Trail){.node = keys};
	loader->game = &content->game;
	/* A map is checked against the other sections, so those must be sound. */
	Type type = missionType;
	type.check = loader->faults == 0 || missionKindIn(keys) < MODE_BOARDING ? type.check : NULL;
	if (missionIsMeant(loader) &&
	    loaderRequire(loader, !loaderGiven(loader, "map") || loaderGiven(loader, "kind"), "map",
	                  "a mission with a map needs a \"kind\": \"boarding\" or \"tactics\"")) {
		loaderReadObject(loader, &type, mission, false);
	}
	if (!content->game.campaign) {
		loaderError(loader, "a mission needs the section \"campaign\", and no data file has it");
	}
	loader->trail = NULL;
	content->mission = mission;
	cJSON_Delete(keys);
}

static void readSections(Loader *loader, Content *content)
{
	const Source *last = &content->sources.items[content->sources.count - 1];
	cJSON *missionKeys = last->isMod && missionKeyIn(last->root) ? missionDetach(last->root) : NULL;
	for (Section section = 0; section < SECTION_COUNT; section++) {
		namesCollect(loader, section, content->sources.items, content->sources.count);
	}
	for (Section section = 0; section < SECTION_COUNT; section++) {
		namesReadAll(loader, section);
	}
	namesRefuseUnused(loader, SECTION_SOUNDS);
	namesRefuseUnused(loader, SECTION_DIFFICULTIES);
	Holder holders[MAX_FIELDS] = {0};
	EACH (const Source, source, content->sources) {
		loader->source = source;
		readTopLevel(loader, &content->game, holders);
	}
	for (int i = 0; i < gameType.fieldCount; i++) {
		if (!holders[SECTION_COUNT + i].source && gameType.fields[i].flags & REQUIRED) {
			errorAt(loader->errors, &content->sources.items[content->sources.count - 1], 0,
			        "no data file has the key \"%s\"", gameType.fields[i].key);
		}
	}
	if (missionKeys) {
		readMission(loader, content, missionKeys);
	}
	findBuiltins(loader, content);
	assetChecksEnd(loader);
	for (Section section = 0; section < SECTION_COUNT; section++) {
		content->defs[section].items = keepPointers(loader, &loader->defs[section], &content->defs[section].count);
	}
	content->assets.items = keepPointers(loader, &loader->assetPaths, &content->assets.count);
	bufferFree(&loader->goodImages);
	bufferFree(&loader->goodSounds);
	bufferFree(&loader->goodMusic);
}

/* A mission plays none of the arcade's waves. */
static void findWarnings(Loader *loader, const Content *content)
{
	const Game *game = &content->game;
	if (content->mission) {
		wavesCheck(loader, game->ship, content->mission->waves.items, content->mission->waves.count);
	} else {
		wavesCheck(loader, game->ship, game->waves.items, game->waves.count);
	}
}

Content *contentLoad(const ContentRequest *request, Errors *errors)
{
	Content *content = allocate(sizeof *content);
	Loader loader = {.arena = &content->arena, .errors = errors, .assets = request->assets};
	int errorsBefore = errors->count;
	parseSources(content, request, errors);
	if (errors->count == errorsBefore && rootsAreObjects(&loader, content)) {
		readSections(&loader, content);
	}
	EACH (Source, source, content->sources) {
		sourceFree(source);
	}
	if (errors->count != errorsBefore) {
		errorsFinish(errors);
		errorsFree(&loader.warnings);
		contentFree(content);
		return NULL;
	}
	findWarnings(&loader, content);
	content->warnings = loader.warnings.count;
	warningsPassOn(&loader.warnings, errors);
	errorsFree(&loader.warnings);
	content->hash = fingerprint(content);
	return content;
}

void contentFree(Content *content)
{
	if (content) {
		arenaFree(&content->arena);
		free(content);
	}
}
