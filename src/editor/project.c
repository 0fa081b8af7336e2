/* Opening a project, and loading its text as content. */
#include "content/bulletml/files.h"
#include "content/datafiles.h"
#include "content/mission/file.h"
#include "content/mods.h"
#include "editor/splice.h"
#include "editor/state.h"
#include "platform/system/clock.h"

#include <stdlib.h>
#include <string.h>

#define SECONDS_BETWEEN_LOOKS 0.1
/* The recovery file is synced to the disk, which is too slow for every tick of a drag. */
#define SECONDS_BETWEEN_KEEPS 1.0

static bool readGame(Project *project, Errors *errors)
{
	Content *content = allocate(sizeof *content);
	int before = errors->count;
	dataFilesRead(content, &(BulletMlFiles){0}, &(ContentRequest){project->dataFolder}, UNSET, errors);
	EACH (Source, source, content->sources) {
		if (source->root) {
			fileStart(project, &project->game, source->path, source->text);
		}
		sourceFree(source);
	}
	contentFree(content);
	return errors->count == before;
}

/* The same before the file and its folders exist as after, since the recovery file is found by it. */
static const char *fullPath(Arena *arena, const char *path)
{
	const char *resolved = pathResolve(arena, path), *folder = pathFolder(arena, path), *name = pathName(path);
	if (resolved || strcmp(folder, path) == 0) {
		return resolved ? resolved : path;
	}
	folder = fullPath(arena, name > path + 1 ? arenaText(arena, path, (size_t)(name - path - 1)) : folder);
	return *name ? arenaPrint(arena, "%s/%s", folder, name) : folder;
}

static const char *freeModPath(Arena *arena)
{
	const char *folder = modsFolder(arena), *name = "my-game";
	for (int number = 2; folder && modFind(arena, name); number++) {
		name = arenaPrint(arena, "my-game-%d", number);
	}
	return folder ? fullPath(arena, arenaPrint(arena, "%s/%s/" MOD_FILE, folder, name)) : NULL;
}

static const char *titleFor(Arena *arena, const char *path)
{
	const char *name = pathName(path);
	if (strcmp(name, MOD_FILE) == 0) {
		return pathName(arenaText(arena, path, (size_t)(name - path - 1)));
	}
	return arenaText(arena, name, strlen(name) - strlen(".json"));
}

/* The game's waves in one file, which names no other. */
static const char *copyOfGame(Project *project, const char *about)
{
	Arena *arena = &project->scratch;
	Document document = documentParse(arena, "", gameListText(project, "waves"), NULL);
	for (int i = cJSON_GetArraySize(document.source.root) - 1; i >= 0; i--) {
		if (!textMeans(cJSON_GetArrayItem(document.source.root, i)->string, "waves")) {
			const char *text = spliceRemove(arena, &document, document.source.root, i);
			documentClose(&document);
			document = documentParse(arena, "", text, NULL);
		}
	}
	const char *text = spliceInsert(arena, &document, document.source.root, 0, (Piece){"", about, "", ""});
	documentClose(&document);
	return text;
}

static const char *firstText(Project *project, const char *title, bool copiesGame)
{
	Arena *arena = &project->scratch;
	const char *about = arenaPrint(arena, "\"about\": { \"title\": %s }", jsonString(arena, title));
	return copiesGame ? copyOfGame(project, about)
	                  : arenaPrint(arena,
	                               "{\n"
	                               "  %s,\n"
	                               "  \"waves\": [\n"
	                               "    { \"name\": \"First Wave\", \"groups\": [\n"
	                               "      { \"enemy\": \"scout\", \"count\": 5, \"every\": 0.5, \"x\": 400 }\n"
	                               "    ] }\n"
	                               "  ]\n"
	                               "}\n",
	                               about);
}

static const char *readFirstFile(Project *project, const char *path, bool *isMission)
{
	const char *text = NULL, *problem = fileReadText(&project->scratch, path, &text);
	*isMission = !problem && missionIsIn(fileStart(project, &project->known, path, text)->document.source.root);
	return problem;
}

/* Returns the reason if it can't be edited. */
static const char *openFirstFile(Project *project, const ProjectRequest *request)
{
	Arena *arena = &project->scratch;
	const char *path = request->path ? fullPath(arena, request->path) : project->resolvedData;
	if (textEndsWith(path, ".zip") || strstr(textFold(arena, path), ".zip/")) {
		return "a zip can't be edited; unpack it, and edit the folder";
	}
	if (bulletMlIsPath(path)) {
		return "BulletML can't be edited here; use a text editor";
	}
	bool isGame = pathIsInside(arenaPrint(arena, "%s/", path), project->resolvedData), isMission = false;
	if (!fileIsPlain(path) && !textEndsWith(path, ".json")) {
		path = fullPath(arena, spellingIn(arena, path, MOD_FILE));
	}
	const char *problem = fileExists(path) ? readFirstFile(project, path, &isMission) : NULL;
	if (problem || isMission) {
		return problem ? problem
		               : "a mission can't be edited here; use a text editor, and the game reloads it as you save";
	}
	if (isGame && project->known.count > 0) {
		fileClose(project->known.items[--project->known.count]);
	}
	path = isGame ? freeModPath(arena) : path;
	if (path && project->known.count == 0) {
		const char *title = request->title ? request->title : titleFor(arena, path);
		fileStart(project, &project->known, path, firstText(project, title, isGame || request->copiesGame));
	}
	return path ? NULL : "there is no folder for your mods";
}

static void release(Project *project)
{
	EACH (File *, file, project->known) {
		fileClose(*file);
	}
	EACH (File *, file, project->game) {
		fileClose(*file);
	}
	historyFree(project);
	cJSON_Delete(project->joined);
	errorsFree(&project->errors);
	memoFree(&project->assetMemo);
	bufferFree(&project->message);
	bufferFree(&project->toldMessage);
	arenaFree(&project->scratch);
	arenaFree(&project->arena);
	free(project);
}

Project *projectOpen(const ProjectRequest *request, Errors *errors)
{
	Project *project = allocate(sizeof *project);
	Arena *arena = &project->arena;
	project->assets = request->assets;
	project->assets.memo = &project->assetMemo;
	project->dataFolder = request->dataFolder ? arenaPrint(arena, "%s", request->dataFolder) : NULL;
	project->resolvedData =
		fullPath(arena, request->dataFolder ? project->dataFolder : arenaPrint(arena, "%s/data", gameFolder()));
	bool hasGame = readGame(project, errors);
	const char *problem = hasGame ? openFirstFile(project, request) : NULL;
	if (problem) {
		errorInFile(errors, request->path ? request->path : project->resolvedData, "%s", problem);
	}
	if (problem || !hasGame) {
		release(project);
		return NULL;
	}
	recoveryRestore(project);
	includesFollow(project);
	project->keptRevision = project->revision;
	diskLook(project, false);
	return project;
}

void projectKeepWork(Project *project)
{
	if (project->keptRevision != project->revision) {
		recoveryKeep(project);
	}
}

void projectClose(Project *project)
{
	if (project) {
		projectKeepWork(project);
		release(project);
	}
}

const char *projectPath(const Project *project)
{
	return project->known.items[0]->path;
}

int projectRevision(const Project *project)
{
	return project->revision;
}

Content *projectLoad(Project *project, Errors *errors)
{
	SourceText texts[MAX_SOURCES];
	POOL(const Source *, 2 * MAX_SOURCES) parsed = {0};
	EACH (File *const, file, project->game) {
		parsed.items[parsed.count++] = &(*file)->document.source;
	}
	for (int i = 0; i < project->own.count; i++) {
		parsed.items[parsed.count++] = &project->own.items[i]->document.source;
		texts[i] = (SourceText){project->own.items[i]->path, project->own.items[i]->document.bytes};
	}
	ContentRequest request = {project->dataFolder, oneFile(pathShorten(projectPath(project))),
	                          .assets = project->assets, .unsaved = {texts, project->own.count},
	                          .parsed = {parsed.items, parsed.count}};
	texts[0].path = lastFile(&request.files);
	return contentLoad(&request, errors);
}

Content *projectTick(Project *project)
{
	double now = clockSeconds();
	arenaFree(&project->scratch);
	if (now >= project->nextLook) {
		project->nextLook = now + SECONDS_BETWEEN_LOOKS;
		diskLook(project, true);
	}
	if (now >= project->keptAt + SECONDS_BETWEEN_KEEPS) {
		projectKeepWork(project);
	}
	if (project->loadedRevision == project->revision) {
		return NULL;
	}
	project->loadedRevision = project->revision;
	errorsFree(&project->errors);
	return projectLoad(project, &project->errors);
}

void projectReload(Project *project)
{
	project->loadedRevision = UNSET;
}

const Errors *projectErrors(const Project *project)
{
	return &project->errors;
}

const char *projectTakeMessage(Project *project)
{
	bufferFree(&project->toldMessage);
	project->toldMessage = project->message;
	project->message = (Buffer){0};
	return project->toldMessage.bytes;
}
