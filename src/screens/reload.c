#include "platform/files.h"
#include "screens/screens.h"
#include "view/errorpage.h"
#include "view/media.h"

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
	return (Watch){stamp, stamp, time(NULL), .assets = assets};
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
	bool sameKind = !content->mission == !old->mission, played = bottom == playScreenOf(app->play.session.stage);
	/* Its replay is stored with the data that it was played with. */
	app->play.ranked = false;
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
	appNotify(app, "Reloaded");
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
		adopt(app, content);
	} else {
		showErrors(app, errors, saved);
	}
}
