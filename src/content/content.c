#include "content/content.h"

#include "content/assets/borrow.h"
#include "content/assets/limits.h"
#include "content/assets/standins.h"
#include "content/datafiles.h"
#include "content/fingerprint.h"
#include "content/mission/file.h"
#include "content/toplevel.h"
#include "content/wavecheck.h"

#include <stdlib.h>

static Content *load(const ContentRequest *request, int lendsTo, Errors *errors);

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
	*count = BUFFER_COUNT(pointers, void *);
	bufferFree(pointers);
	return kept;
}

/* NULL if the game's own data doesn't load. */
static Content *loadLender(ModeId mode)
{
	Errors errors = {0};
	Content *lender = load(&(ContentRequest){.assets = {true, INT64_MAX}}, (int)mode, &errors);
	errorsFree(&errors);
	return lender;
}

static void readSections(Loader *loader, Content *content, int lendsTo)
{
	const Source *own = content->sources.items[content->sources.count - 1].head;
	cJSON *missionKeys = own->isMod ? missionDetach(own->root) : NULL;
	for (Section section = 0; section < SECTION_COUNT; section++) {
		namesCollect(loader, section, content->sources.items, content->sources.count);
	}
	for (Section section = 0; section < SECTION_COUNT; section++) {
		namesReadAll(loader, section);
	}
	topLevelRead(loader, content, missionKeys ? own : NULL);
	loader->game = &content->game;
	content->mission = missionKeys ? missionRead(loader, own, missionKeys) : NULL;
	ModeId mode = lendsTo == UNSET ? contentMode(content) : (ModeId)lendsTo;
	if (!builtinsFind(loader, content, mode) && lendsTo == UNSET) {
		content->lender = loadLender(mode);
		builtinsBorrow(loader, content, mode);
	}
	for (int i = 0; i < DIFFICULTY_COUNT; i++) {
		content->difficulties[i] = (const Difficulty *)namesFind(loader, SECTION_DIFFICULTIES, difficultyNames[i]);
		if (!content->difficulties[i]) {
			builtinReportMissing(loader, content, SECTION_DIFFICULTIES, difficultyNames[i]);
		}
	}
	if (loader->strict) {
		namesRefuseUnused(loader, SECTION_SOUNDS);
		namesRefuseUnused(loader, SECTION_DIFFICULTIES);
	}
	assetChecksEnd(loader);
	if (!loader->strict && loader->errors->count == 0) {
		standInsAssign(loader, content);
	}
	for (Section section = 0; section < SECTION_COUNT; section++) {
		content->defs[section].items = keepPointers(loader, &loader->defs[section], &content->defs[section].count);
	}
	content->assets.items = keepPointers(loader, &loader->assetPaths, &content->assets.count);
	content->modAssets.items = keepPointers(loader, &loader->modAssetPaths, &content->modAssets.count);
	content->writtenInPlace = loader->writtenInPlace;
	content->foreseen = loader->foreseen;
	memoFree(&loader->goodAssets);
}

/* A mission plays none of the arcade's waves. */
static void findWarnings(Loader *loader, const Content *content)
{
	const Game *game = &content->game;
	if (content->mission) {
		wavesCheck(loader, content, content->mission->waves.items, content->mission->waves.count);
	} else {
		wavesCheck(loader, content, game->waves.items, game->waves.count);
	}
}

/* `lendsTo` is UNSET, or the mode whose built-in sprites and sounds other data is to borrow from this. */
static Content *load(const ContentRequest *request, int lendsTo, Errors *errors)
{
	Content *content = allocate(sizeof *content);
	Loader loader = {
		.arena = &content->arena, .errors = errors, .assets = request->assets, .strict = !request->isReplay};
	loader.assets.optional |= request->isReplay;
	int errorsBefore = errors->count;
	BulletMlFiles bulletMl = {0};
	loader.bulletMl = &bulletMl;
	loader.listings.resolved = request->assets.memo;
	dataFilesRead(content, &bulletMl, request, lendsTo, errors);
	if (errors->count == errorsBefore && rootsAreObjects(&loader, content)) {
		readSections(&loader, content, lendsTo);
	}
	EACH (Source, source, content->sources) {
		sourceFree(source);
	}
	content->sources.count += bulletMl.count;
	if (errors->count != errorsBefore) {
		errorsFinish(errors);
		errorsFree(&loader.warnings);
		contentFree(content);
		return NULL;
	}
	if (loader.strict) {
		findWarnings(&loader, content);
	}
	content->warnings = loader.warnings.count;
	warningsPassOn(&loader.warnings, errors);
	errorsFree(&loader.warnings);
	content->course = content->mission ? COURSE_ARCADE : request->course;
	content->hash = fingerprint(content);
	return content;
}

Content *contentLoad(const ContentRequest *request, Errors *errors)
{
	return load(request, UNSET, errors);
}

float contentRank(const Content *content, DifficultyId difficulty)
{
	static const float usualRanks[DIFFICULTY_COUNT] = {0.2F, 0.5F, 0.75F, 1};
	float rank = content->difficulties[difficulty]->rank;
	return isnan(rank) ? usualRanks[difficulty] : rank;
}

void contentFree(Content *content)
{
	if (content) {
		contentFree(content->lender);
		arenaFree(&content->arena);
		free(content);
	}
}
