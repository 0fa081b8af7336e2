#include "content/content.h"

#include "base/text.h"
#include "content/fingerprint.h"
#include "platform/files.h"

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

static const char *inFolder(Arena *arena, const char *folder, const char *name)
{
	return arenaPrint(arena, "%s%s%s", folder, textEndsWith(folder, "/") ? "" : "/", name);
}

const char *missionFolder(Arena *arena, const char *folder)
{
	return inFolder(arena, dataFolder(arena, folder), "missions");
}

const char *missionFind(Arena *arena, const char *folder, Nearest *name)
{
	Paths paths = folderList(arena, missionFolder(arena, folder), ".json");
	EACH (const char *, path, paths) {
		const char *stem = arenaText(arena, pathName(*path), strlen(pathName(*path)) - strlen(".json"));
		if (strcmp(textFold(arena, stem), textFold(arena, name->typed)) == 0) {
			return *path;
		}
		nearestOffer(name, stem);
	}
	return NULL;
}

static Source readFile(Arena *arena, const char *path, bool isMod, Errors *errors)
{
	Source source = {0};
	if (sourceRead(&source, arena, path, errors)) {
		sourceParse(&source, errors);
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
static Paths kindFiles(Arena *arena, const char *folder, const Source *own)
{
	for (MissionKind kind = MISSION_BOARDING; missionKindNames[kind] && own->path; kind++) {
		const char *inner = inFolder(arena, folder, missionKindNames[kind]);
		if (missionKindIn(own->root) == kind || isSameFile(arena, pathFolder(arena, own->path), inner)) {
			return folderList(arena, inner, ".json");
		}
	}
	return (Paths){0};
}

static void parseFolder(Content *content, const char *folder, const char *file, Errors *errors)
{
	Arena *arena = &content->arena;
	Source own = file ? readFile(arena, file, true, errors) : (Source){0};
	Paths more = kindFiles(arena, folder, &own);
	int usual = COUNT_OF(dataFiles) - 1;
	if (more.count > MAX_KIND_FILES) {
		errorInFile(errors, pathFolder(arena, more.items[0]), "%d files are over the limit of %d", more.count,
		            MAX_KIND_FILES);
		more.count = 0;
	}
	content->sources.items = arenaAllocate(arena, (size_t)(usual + more.count + 1) * sizeof(Source));
	for (int i = 0; i < usual + more.count; i++) {
		const char *path = i < usual ? inFolder(arena, folder, dataFiles[i]) : more.items[i - usual];
		bool isOwn = own.isMod && isSameFile(arena, file, path);
		own.isMod &= !isOwn;
		content->sources.items[content->sources.count++] = isOwn ? own : readFile(arena, path, false, errors);
	}
	if (own.isMod) {
		content->sources.items[content->sources.count++] = own;
	}
}

static void parseSources(Content *content, const ContentRequest *request, Errors *errors)
{
	Arena *arena = &content->arena;
	content->sources.items = arenaAllocate(arena, (size_t)request->texts.count * sizeof(Source));
	EACH (const SourceText, given, request->texts) {
		Source *source = &content->sources.items[content->sources.count++];
		sourceInit(source, arena, given->path, given->text, strlen(given->text));
		source->isMod = given->isMod;
		sourceParse(source, errors);
	}
	if (request->texts.count > 0) {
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
	if (content->mission && content->mission->board && content->mission->kind == MISSION_BOARDING) {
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
	type.check = loader->faults == 0 || missionKindIn(keys) < MISSION_BOARDING ? type.check : NULL;
	if (loaderRequire(loader, !loaderGiven(loader, "map") || loaderGiven(loader, "kind"), "map",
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
	cJSON *missionKeys = last->isMod && missionIsIn(last->root) ? missionDetach(last->root) : NULL;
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
	for (Section section = 0; section < SECTION_COUNT; section++) {
		content->defs[section].items = keepPointers(loader, &loader->defs[section], &content->defs[section].count);
	}
	content->assets.items = keepPointers(loader, &loader->assetPaths, &content->assets.count);
	bufferFree(&loader->goodImages);
	bufferFree(&loader->goodSounds);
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
		contentFree(content);
		return NULL;
	}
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
