#include "app/reload.h"

#include "app/activecontent.h"
#include "app/controls.h"
#include "app/filewatch.h"
#include "app/hooks.h"
#include "app/notice.h"
#include "app/run.h"
#include "app/runstore.h"
#include "app/stack.h"
#include "app/startup.h"
#include "view/media.h"

#include <stdio.h>
#include <string.h>

enum { RETRY_EVERY = 4 * TICKS_A_LOOK };

static void showErrors(App *app, Errors errors, bool saved)
{
	bool isNews = saved || strcmp(bufferText(&errors.text), bufferText(&app->active->watch.errors.text)) != 0;
	errorsFree(&app->active->watch.errors);
	app->active->watch.errors = errors;
	if (isNews) {
		fputs(bufferText(&errors.text), stderr);
	}
	if (isNews && screenTop(app)->delegate != app->hooks->errorScreen) {
		screenPush(app, app->hooks->errorScreen);
	}
}

static void adopt(App *app, Content *content)
{
	Content *old = app->content;
	const Delegate *bottom = app->screens->items[0].delegate;
	bool wasRanked = app->run->ranked && !app->run->ended;
	/* The run ends first, so that its score and its replay are stored under the data that it was played with. */
	runEnd(app, true);
	fileWatchStart(&app->active->watch, content);
	if (old == app->active->own) {
		app->active->own = content;
		app->active->ownStamp = app->active->watch.loaded;
	}
	app->content = content;
	mediaUse(content);
	(bottom->reloaded ? bottom->reloaded : app->hooks->showTitle)(app);
	contentFree(old);
	noticeShow(app, "Reloaded%s",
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
	FileWatch *watch = &app->active->watch;
	uint64_t assetsBefore = watch->loadedAssets;
	fileWatchStart(watch, app->content);
	if (watch->assets != assetsBefore) {
		mediaUse(app->content);
	}
	app->active->ownStamp = app->content == app->active->own ? watch->loaded : app->active->ownStamp;
	if (screenTop(app)->delegate == app->hooks->errorScreen) {
		screenPop(app);
	}
}

void reloadIfChanged(App *app)
{
	FileWatch *watch = &app->active->watch;
	bool isOwn = app->content == app->active->own;
	if (++watch->ticks % TICKS_A_LOOK != 0 || app->controls->typing || app->startup->bench ||
	    !app->active->paths.isOnDisk) {
		return;
	}
	/* It waits for two looks to agree, so as not to read a file that is half written. */
	uint64_t before = watch->seen;
	fileWatchLook(watch);
	bool saved = watch->seen == before && watch->seen != watch->loaded;
	/* The fix may be a new image, which isn't being watched yet. */
	if (!saved && !(watch->errors.count > 0 && watch->ticks % RETRY_EVERY == 0)) {
		return;
	}
	watch->loaded = watch->seen;
	ContentRequest request =
		isOwn ? app->startup->data : (ContentRequest){app->active->paths.folder, app->active->paths.files};
	request.course = app->content->course;
	request.assets.trustedUntil = watch->loadedAt;
	request.assets.memo = &app->active->assetMemo;
	Errors errors = {0};
	Content *content = contentLoad(&request, &errors);
	if (content && isOwn && content->mission) {
		errorInFile(&errors, lastFile(&request.files), "this is now a mission; start the game again to fly it");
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
