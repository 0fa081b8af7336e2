#include "content/content.h"

#include "base/text.h"
#include "content/fingerprint.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

const char *const dataFiles[] = {"sprites.json",  "effects.json",     "sounds.json",   "sectors.json",
                                 "patterns.json", "enemies.json",     "bosses.json",   "rules.json",
                                 "waves.json",    "campaignart.json", "campaign.json", NULL};

static const char *dataFolder(Arena *arena, const char *chosen)
{
	return chosen ? chosen : pathShorten(arenaPrint(arena, "%s/data", gameFolder()));
}

const char *missionFolder(Arena *arena, const char *folder)
{
	folder = dataFolder(arena, folder);
	return arenaPrint(arena, "%s%smissions", folder, textEndsWith(folder, "/") ? "" : "/");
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

static void addFile(Content *content, const char *path, bool isMod, Errors *errors)
{
	Source *source = &content->sources.items[content->sources.count++];
	if (sourceRead(source, &content->arena, path, errors)) {
		sourceParse(source, errors);
	}
	source->isMod = isMod;
}

static void parseSources(Content *content, const ContentRequest *request, Errors *errors)
{
	Arena *arena = &content->arena;
	content->sources.items =
		arenaAllocate(arena, (size_t)(COUNT_OF(dataFiles) + request->texts.count) * sizeof(Source));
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
		return;
	}
	bool replacesOne = false;
	const char *modPath = request->file ? pathResolve(arena, request->file) : NULL;
	for (const char *const *name = dataFiles; *name; name++) {
		const char *path = arenaPrint(arena, "%s%s%s", folder, textEndsWith(folder, "/") ? "" : "/", *name);
		const char *resolved = pathResolve(arena, path);
		replacesOne |= modPath && resolved && strcmp(modPath, resolved) == 0;
		addFile(content, path, false, errors);
	}
	if (request->file && !replacesOne) {
		addFile(content, request->file, true, errors);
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

#define BUILTIN_NAME(id, name) name,

static void findBuiltins(Loader *loader, Content *content)
{
	static const char *const spriteNames[] = {BUILTIN_SPRITES(BUILTIN_NAME)}, *const soundNames[] = {
																				  BUILTIN_SOUNDS(BUILTIN_NAME)};
	for (int i = 0; i < BUILTIN_SPRITE_COUNT; i++) {
		content->sprites[i] = require(loader, content, SECTION_SPRITES, spriteNames[i]);
	}
	for (int i = 0; i < BUILTIN_SOUND_COUNT; i++) {
		content->sounds[i] = require(loader, content, SECTION_SOUNDS, soundNames[i]);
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
	loaderReadObject(loader, &missionType, mission, false);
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
