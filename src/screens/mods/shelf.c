#include "screens/mods/shelf.h"

#include "app/startup.h"
#include "base/random.h"
#include "content/datafiles.h"
#include "content/modinstall.h"
#include "platform/assets.h"
#include "platform/system/clock.h"
#include "platform/system/trees.h"
#include "platform/video/images.h"
#include "screens/screens.h"

#include <string.h>

#define DECODING_SECONDS_A_TICK 0.004

/* Both waits are longer than a held key takes to repeat, so running down the list reads only titles. */
enum { PICTURE_AFTER = 8, CHECK_AFTER = 20, WATCH_EVERY = 30 };

Shelf *shelfOf(const App *app)
{
	return screenState(app, &modsScreen);
}

static void forget(ShelvedMod *mod)
{
	arenaFree(&mod->arena);
	bufferFree(&mod->pictures);
	*mod = (ShelvedMod){mod->installed};
}

static void forgetAll(Shelf *shelf)
{
	EACH (ShelvedMod, mod, shelf->mods) {
		forget(mod);
	}
	arenaFree(&shelf->arena);
}

/* A folder's stamp changes as files come and go in it, so this also sees a mod that is still being copied in. */
static uint64_t stampOf(InstalledMods installed)
{
	uint64_t stamp = 1;
	EACH (const InstalledMod, mod, installed) {
		stamp = hashText(stamp ^ fileStamp(mod->path), mod->path);
	}
	return stamp;
}

bool shelfRefresh(Shelf *shelf)
{
	Arena arena = {0};
	InstalledMods installed = modsInstalled(&arena);
	uint64_t stamp = stampOf(installed);
	if (stamp == shelf->stamp) {
		arenaFree(&arena);
		return false;
	}
	forgetAll(shelf);
	*shelf = (Shelf){arena, .stamp = stamp, .wanted = shelf->wanted, .game = shelf->game};
	shelf->folder = modsFolder(&shelf->arena);
	shelf->mods.items = arenaAllocate(&shelf->arena, (size_t)installed.count * sizeof(ShelvedMod));
	EACH (const InstalledMod, mod, installed) {
		if (!modIsUnwritten(mod->path)) {
			shelf->mods.items[shelf->mods.count++] = (ShelvedMod){*mod};
		}
	}
	return true;
}

const ModSummary *shelfSummary(ShelvedMod *mod)
{
	if (!mod->summary.title) {
		mod->summary = modSummary(&mod->arena, mod->installed.path);
		mod->errors = mod->summary.errors;
	}
	return &mod->summary;
}

static Content *parseGame(const App *app)
{
	Content *game = allocate(sizeof *game);
	Errors unwanted = {0};
	dataFilesRead(game, &(BulletMlFiles){0}, &(ContentRequest){app->startup->data.folder}, UNSET, &unwanted);
	errorsFree(&unwanted);
	return game;
}

/* Returns its errors, or NULL. */
static const char *tryLoading(const App *app, ShelvedMod *mod, Buffer *putOff)
{
	const ContentRequest *data = &app->startup->data;
	ContentRequest request = {data->folder, oneFile(mod->installed.path), .assets = data->assets};
	request.assets.putOff = putOff;
	const Content *game = shelfOf(app)->game;
	const Source *parsed[MAX_SOURCES];
	for (request.parsed.items = parsed; game && request.parsed.count < game->sources.count; request.parsed.count++) {
		parsed[request.parsed.count] = &game->sources.items[request.parsed.count];
	}
	Errors errors = {0};
	Content *content = contentLoad(&request, &errors);
	const char *text = content ? NULL : arenaPrint(&mod->arena, "%s", bufferText(&errors.text));
	contentFree(content);
	errorsFree(&errors);
	return text;
}

bool shelfCheck(const App *app, ShelvedMod *mod)
{
	if (!shelfSummary(mod)->errors && !mod->isChecked) {
		mod->errors = tryLoading(app, mod, NULL);
	}
	mod->isChecked = true;
	return !mod->errors;
}

/* Decoding all of a large mod's pictures at once would stop the menu, so a few are done on each tick. */
static void checkSome(const App *app, ShelvedMod *mod)
{
	if (mod->pictures.size == 0) {
		mod->errors = mod->errors ? mod->errors : tryLoading(app, mod, &mod->pictures);
		mod->isChecked = mod->errors || mod->pictures.size == 0;
		return;
	}
	for (double until = clockSeconds() + DECODING_SECONDS_A_TICK; !mod->isChecked && clockSeconds() < until;) {
		const char *path = mod->pictures.bytes + mod->picturesDone;
		mod->picturesDone += strlen(path) + 1;
		if (!assetCheckAhead(app->startup->data.assets.memo, path)) {
			/* A whole load says where the bad picture is named. */
			shelfCheck(app, mod);
		}
		mod->isChecked |= mod->picturesDone == mod->pictures.size;
	}
}

static void loadPicture(Shelf *shelf)
{
	ImageSpec spec = {shelfSummary(shelf->seen)->picture, 1};
	shelf->pictureSize = (Vec){0};
	if (spec.path && !imageCheck(spec.path, false, &spec.width, &spec.height)) {
		spec.scale = minFloat(PICTURE_WIDTH / (float)spec.width, PICTURE_HEIGHT / (float)spec.height);
		shelf->picture = imagesDefineGuest(spec);
		shelf->pictureSize = vecScale((Vec){(float)spec.width, (float)spec.height}, spec.scale);
	}
}

/* Returns whether it has changed since the last look. */
static bool watch(ShelvedMod *mod)
{
	uint64_t stamp = treeStamp(mod->installed.path);
	bool hasChanged = stamp != mod->stamp;
	if (hasChanged) {
		forget(mod);
		shelfSummary(mod);
		mod->stamp = stamp;
	}
	return hasChanged;
}

void shelfLookAt(App *app, ShelvedMod *mod)
{
	Shelf *shelf = shelfOf(app);
	if (mod != shelf->seen) {
		shelf->seen = mod;
		shelf->seenTicks = 0;
		shelf->pictureSize = (Vec){0};
	}
	if (!mod) {
		return;
	}
	shelfSummary(mod);
	if (++shelf->seenTicks % WATCH_EVERY == PICTURE_AFTER && (watch(mod) || shelf->seenTicks == PICTURE_AFTER)) {
		loadPicture(shelf);
	}
	if (shelf->seenTicks == CHECK_AFTER - 1 && !shelf->game) {
		shelf->game = parseGame(app);
	}
	if (shelf->seenTicks >= CHECK_AFTER && !mod->isChecked) {
		checkSome(app, mod);
	}
}

void shelfFree(Shelf *shelf)
{
	forgetAll(shelf);
	bufferFree(&shelf->wanted);
	for (int i = 0; shelf->game && i < shelf->game->sources.count; i++) {
		sourceFree(&shelf->game->sources.items[i]);
	}
	contentFree(shelf->game);
}
