#include "platform/system/files.h"
#include "screens/screens.h"
#include "view/media.h"
#include "view/ui/errorpage.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { LOOK_EVERY = 6, RETRY_EVERY = 4 * LOOK_EVERY, ASSETS_EVERY = 3 * LOOK_EVERY };

/* Both go by path, so a file that an editor replaces by renaming is seen too. */
static uint64_t stampAssets(const Content *content)
{
	uint64_t stamp = 0;
	EACH (const char *const, path, content->assets) {
		stamp = hashInt(stamp, (int64_t)fileStamp(*path));
	}
	return stamp;
}

static uint64_t stampSources(const Content *content, uint64_t stamp)
{
	EACH (const Source, source, content->sources) {
		stamp = hashInt(stamp, (int64_t)fileStamp(source->path));
	}
	return stamp;
}

Watch watchStart(const Content *content)
{
	uint64_t assets = stampAssets(content), stamp = stampSources(content, assets);
	return (Watch){stamp, stamp, time(NULL), .assets = assets, .loadedAssets = assets};
}

static void errorLogic(App *app)
{
	if (app->commands.confirm || app->commands.back || app->commands.click) {
		appPop(app);
	}
}

static void errorDraw(App *app)
{
	errorPageDraw(&app->list, bufferText(&app->watch.errors.text),
	              "Save a fix to reload, or press Enter to play on with the last good data.");
}

const Delegate errorScreen = {errorLogic, errorDraw};

static void showErrors(App *app, Errors errors, bool saved)
{
	bool isNews = saved || strcmp(bufferText(&errors.text), bufferText(&app->watch.errors.text)) != 0;
	errorsFree(&app->watch.errors);
	app->watch.errors = errors;
	if (isNews) {
		fputs(bufferText(&errors.text), stderr);
	}
	if (isNews && appScreen(app)->delegate != &errorScreen) {
		appPush(app, &errorScreen);
	}
}

static void adopt(App *app, Content *content)
{
	Content *old = app->content;
	const Delegate *bottom = app->screens.items[0].delegate;
	bool sameKind = !content->mission == !old->mission, played = bottom == &playScreen;
	bool wasRanked = app->play.ranked && !app->play.ended;
	/* Its score and its replay are stored under the data that it was played with. */
	runEnd(app, true);
	errorsFree(&app->watch.errors);
	app->watch = watchStart(content);
	if (old == app->ownContent) {
		app->ownContent = content;
		app->ownStamp = app->watch.loaded;
	}
	app->content = content;
	mediaUse(content);
	if (played && sameKind) {
		runRestartWave(app, app->play.session.stage->wave.number);
	} else {
		(bottom == &mapScreen ? campaignShow : titleShow)(app);
	}
	contentFree(old);
	appNotify(app, "Reloaded%s",
	          wasRanked ? ". The score so far counts for the old data, and the rest is unranked." : "");
}

static bool sameSize(const Def *a, const Def *b)
{
	const Asset *first = &((const Sprite *)a)->file, *second = &((const Sprite *)b)->file;
	return first->width == second->width && first->height == second->height;
}

/* Whether they differ at most in what is inside their pictures and sounds. */
static bool sameDefinitions(const Content *a, const Content *b)
{
	bool same = a->sources.count == b->sources.count && a->assets.count == b->assets.count;
	for (int i = 0; same && i < a->sources.count; i++) {
		same = strcmp(a->sources.items[i].text, b->sources.items[i].text) == 0;
	}
	for (int i = 0; same && i < a->assets.count; i++) {
		same = strcmp(a->assets.items[i], b->assets.items[i]) == 0;
	}
	for (int i = 0; same && i < a->defs[SECTION_SPRITES].count; i++) {
		same = sameSize(a->defs[SECTION_SPRITES].items[i], b->defs[SECTION_SPRITES].items[i]);
	}
	return same;
}

/* The run goes on untouched, with its pictures and sounds read again if they may have changed. */
static void keepPlaying(App *app)
{
	Watch fresh = watchStart(app->content);
	if (fresh.assets != app->watch.loadedAssets) {
		mediaUse(app->content);
	}
	errorsFree(&app->watch.errors);
	app->watch = fresh;
	app->ownStamp = app->content == app->ownContent ? fresh.loaded : app->ownStamp;
	if (appScreen(app)->delegate == &errorScreen) {
		appPop(app);
	}
}

void reloadIfChanged(App *app)
{
	Watch *watch = &app->watch;
	bool isOwn = app->content == app->ownContent, isReplays = !isOwn && !app->origin.file && !app->origin.folder;
	if (++watch->ticks % LOOK_EVERY != 0 || app->controls.typing || app->startup.bench || isReplays) {
		return;
	}
	/* There are hundreds of assets, so they are looked at less often until something changes. */
	if (watch->ticks % ASSETS_EVERY == 0 || watch->seen != watch->loaded) {
		watch->assets = stampAssets(app->content);
	}
	/* It waits for two looks to agree, so as not to read a file that is half written. */
	uint64_t stamp = stampSources(app->content, watch->assets), before = watch->seen;
	watch->seen = stamp;
	bool saved = stamp == before && stamp != watch->loaded;
	/* The fix may be a new image, which isn't being watched yet. */
	if (!saved && !(watch->errors.count > 0 && watch->ticks % RETRY_EVERY == 0)) {
		return;
	}
	watch->loaded = stamp;
	ContentRequest request = isOwn ? app->startup.data : (ContentRequest){app->origin.folder, app->origin.file};
	request.assets.trustedUntil = watch->loadedAt;
	Errors errors = {0};
	Content *content = contentLoad(&request, &errors);
	if (content && isOwn && content->mission) {
		errorInFile(&errors, request.file, "this is now a mission; start the game again to fly it");
		contentFree(content);
		content = NULL;
	}
	if (content) {
		fputs(bufferText(&errors.text), stderr);
		errorsFree(&errors);
	}
	if (content && sameDefinitions(content, app->content)) {
		contentFree(content);
		keepPlaying(app);
	} else if (content) {
		adopt(app, content);
	} else {
		showErrors(app, errors, saved);
	}
}
