#include "app/activecontent.h"

#include "app/notice.h"
#include "app/startup.h"
#include "content/mods.h"
#include "platform/system/files.h"
#include "profile/store.h"
#include "view/media.h"

#include <stdio.h>
#include <string.h>

void activeUse(App *app, Content *content, ContentPaths paths)
{
	if (content != app->content) {
		mediaUse(content);
		contentFree(app->content == app->active->own ? NULL : app->content);
	}
	app->content = content;
	app->active->paths = paths;
	if (paths.isOnDisk) {
		scoreTablesLearn(&app->store->scoreTables, content);
	}
	fileWatchStart(&app->active->watch, content);
	/* Its files may have changed while other content was in use. */
	app->active->watch.loaded = content == app->active->own ? app->active->ownStamp : app->active->watch.loaded;
}

static ContentPaths resolvePaths(App *app, const char *folder, PlayerFiles files)
{
	EACH (const char *, path, files) {
		const char *resolved = pathResolve(&app->arena, *path);
		*path = resolved ? resolved : arenaPrint(&app->arena, "%s", *path);
	}
	ContentPaths paths = {folder ? pathResolve(&app->arena, folder) : NULL, files, true};
	for (int i = 0; i < files.count; i++) {
		paths.titles[i] = modSummary(&app->arena, files.items[i]).title;
	}
	return paths;
}

bool activeStart(App *app, Content *content)
{
	ContentRequest *data = &app->startup->data;
	app->content = app->active->own = content;
	app->active->paths = resolvePaths(app, data->folder, data->files);
	fileWatchStart(&app->active->watch, content);
	data->course = COURSE_ARCADE;
	data->assets.memo = &app->active->assetMemo;
	if (content->mission || content->course != COURSE_ARCADE) {
		Errors errors = {0};
		data->files.count -= content->mission && data->files.count > 0;
		app->active->own = contentLoad(data, &errors);
		fputs(bufferText(&errors.text), stderr);
		errorsFree(&errors);
	}
	if (app->active->own) {
		app->active->ownStamp =
			app->active->own == content ? app->active->watch.loaded : fileWatchStamp(app->active->own);
		scoreTablesLearn(&app->store->scoreTables, app->active->own);
	}
	return app->active->own != NULL;
}

void activeUseOwn(App *app)
{
	if (app->content != app->active->own || !app->active->paths.isOnDisk) {
		activeUse(app, app->active->own, resolvePaths(app, app->startup->data.folder, app->startup->data.files));
	}
}

void activeMakeOwn(App *app)
{
	ActiveContent *active = app->active;
	if (active->own == app->content) {
		return;
	}
	Errors errors = {0};
	ContentRequest request = {active->paths.folder, active->paths.files, .assets = app->startup->data.assets};
	Content *own = app->content->course == COURSE_ARCADE ? app->content : contentLoad(&request, &errors);
	errorsFree(&errors);
	if (own) {
		contentFree(active->own);
		active->own = own;
		active->ownStamp = fileWatchStamp(own);
		app->startup->data.folder = active->paths.folder;
		app->startup->data.files = active->paths.files;
		app->store->progress = activeProgressFolder(app);
	}
}

static bool samePath(const char *a, const char *b)
{
	return a && b ? strcmp(a, b) == 0 : a == b;
}

bool activeIsOwn(const App *app, const char *folder, PlayerFiles files)
{
	const ContentPaths *paths = &app->active->paths;
	bool same =
		app->content == app->active->own && samePath(folder, paths->folder) && files.count == paths->files.count;
	for (int i = 0; same && i < files.count; i++) {
		same = samePath(files.items[i], paths->files.items[i]);
	}
	return same;
}

bool activeLoad(App *app, const char *folder, PlayerFiles files, Course course)
{
	if (course == COURSE_ARCADE && activeIsOwn(app, folder, files)) {
		return true;
	}
	Errors errors = {0};
	Content *content =
		contentLoad(&(ContentRequest){folder, files, .assets = app->startup->data.assets, .course = course}, &errors);
	const char *text = bufferText(&errors.text);
	fputs(text, stderr);
	if (content) {
		activeUse(app, content, resolvePaths(app, folder, files));
	} else {
		noticeShow(app, "%.*s", (int)strcspn(text, "\n"), text);
	}
	errorsFree(&errors);
	return content != NULL;
}

uint64_t activeHashWith(const App *app, Course course)
{
	if (course == app->content->course) {
		return app->content->hash;
	}
	const ContentPaths *paths = &app->active->paths;
	Errors errors = {0};
	Content *content = contentLoad(
		&(ContentRequest){paths->folder, paths->files, .assets = app->startup->data.assets, .course = course}, &errors);
	uint64_t hash = content ? content->hash : 0;
	contentFree(content);
	errorsFree(&errors);
	return hash;
}

static bool modChangesCampaign(const Content *content)
{
	bool changes = content->game.campaign && content->game.campaign->def.source->isMod;
	EACH (const Def *const, planet, content->defs[SECTION_PLANETS]) {
		changes |= (*planet)->source->isMod;
	}
	return changes;
}

/* It goes by what the mod calls itself, so that moving, packing or updating the mod keeps its saves. */
static const char *folderOfMod(Arena *arena, const About *about)
{
	char *name = (char *)textFold(arena, about->title);
	uint64_t hash = hashText(hashText(0, name), textFold(arena, about->author ? about->author : ""));
	for (char *at = name; *at; at++) {
		*at = (char)(strchr("abcdefghijklmnopqrstuvwxyz0123456789", *at) ? *at : '_');
	}
	return arenaPrint(arena, "mod-%.40s-%08x/", name, (unsigned)hashInt(hash, 0));
}

const char *activeProgressFolder(App *app)
{
	const Content *content = app->active->own;
	if (content->wholeGame || (content->game.about && modChangesCampaign(content))) {
		return folderOfMod(&app->arena, content->wholeGame ? content->wholeGame : content->game.about);
	}
	const char *own = pathResolve(&app->arena, arenaPrint(&app->arena, "%s/data", gameFolder()));
	const char *folder = samePath(app->active->paths.folder, own) ? NULL : app->active->paths.folder;
	const char *file = modChangesCampaign(app->active->own) ? lastFile(&app->active->paths.files) : NULL;
	if (!folder && !file) {
		return NULL;
	}
	uint64_t hash = hashText(hashText(0, folder ? folder : ""), file ? file : "");
	return arenaPrint(&app->arena, "data-%.200s-%08x/", pathName(file ? file : folder), (unsigned)hashInt(hash, 0));
}

void activeFree(App *app)
{
	contentFree(app->content == app->active->own ? NULL : app->content);
	contentFree(app->active->own);
	fileWatchFree(&app->active->watch);
	memoFree(&app->active->assetMemo);
}
