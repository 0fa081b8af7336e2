/* Which content is in use. */
#include "platform/system/files.h"
#include "screens/app.h"
#include "view/media.h"

#include <stdio.h>
#include <string.h>

void appUseContent(App *app, Content *content, Origin origin)
{
	if (content != app->content) {
		mediaUse(content);
		contentFree(app->content == app->ownContent ? NULL : app->content);
	}
	app->content = content;
	app->origin = origin;
	scoreTablesLearn(&app->store.scoreTables, content);
	errorsFree(&app->watch.errors);
	app->watch = watchStart(content);
	/* Its files may have changed while a guest was in use. */
	app->watch.loaded = content == app->ownContent ? app->ownStamp : app->watch.loaded;
}

static Origin originOf(App *app, const char *folder, const char *file)
{
	return (Origin){folder ? pathResolve(&app->arena, folder) : NULL, file ? pathResolve(&app->arena, file) : NULL};
}

bool appAdoptFirstContent(App *app, Content *content)
{
	ContentRequest *data = &app->startup.data;
	app->content = app->ownContent = content;
	app->origin = originOf(app, data->folder, data->file);
	app->watch = watchStart(content);
	if (content->mission) {
		Errors errors = {0};
		data->file = NULL;
		app->ownContent = contentLoad(data, &errors);
		fputs(bufferText(&errors.text), stderr);
		errorsFree(&errors);
	}
	if (app->ownContent) {
		app->ownStamp = watchStart(app->ownContent).loaded;
		scoreTablesLearn(&app->store.scoreTables, app->ownContent);
	}
	return app->ownContent != NULL;
}

void appUseOwnContent(App *app)
{
	if (app->content != app->ownContent) {
		appUseContent(app, app->ownContent, originOf(app, app->startup.data.folder, app->startup.data.file));
	}
}

static bool samePath(const char *a, const char *b)
{
	return a && b ? strcmp(a, b) == 0 : a == b;
}

bool appIsOwnData(const App *app, const char *folder, const char *file)
{
	return app->content == app->ownContent && samePath(folder, app->origin.folder) && samePath(file, app->origin.file);
}

bool appUseData(App *app, const char *folder, const char *file)
{
	if (appIsOwnData(app, folder, file)) {
		return true;
	}
	Errors errors = {0};
	Content *content = contentLoad(&(ContentRequest){folder, file, .assets = app->startup.data.assets}, &errors);
	const char *text = bufferText(&errors.text);
	fputs(text, stderr);
	if (content) {
		appUseContent(app, content, originOf(app, folder, file));
	} else {
		appNotify(app, "%.*s", (int)strcspn(text, "\n"), text);
	}
	errorsFree(&errors);
	return content != NULL;
}

static bool modChangesCampaign(const Content *content)
{
	bool changes = content->game.campaign && content->game.campaign->def.source->isMod;
	EACH (const Def *const, planet, content->defs[SECTION_PLANETS]) {
		changes |= (*planet)->source->isMod;
	}
	return changes;
}

const char *appProgressFolder(App *app)
{
	const char *own = pathResolve(&app->arena, arenaPrint(&app->arena, "%s/data", gameFolder()));
	const char *folder = samePath(app->origin.folder, own) ? NULL : app->origin.folder;
	const char *file = modChangesCampaign(app->ownContent) ? app->origin.file : NULL;
	if (!folder && !file) {
		return NULL;
	}
	uint64_t hash = hashText(hashText(0, folder ? folder : ""), file ? file : "");
	return arenaPrint(&app->arena, "data-%.200s-%08x/", pathName(file ? file : folder), (unsigned)hashInt(hash, 0));
}
