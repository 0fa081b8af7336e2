/* The files of a project, each with its text. */
#include "content/json/namedpath.h"
#include "editor/address.h"

#include <stdlib.h>
#include <string.h>

void textKeep(char **slot, const char *text)
{
	char *copy = text ? memcpy(allocate(strlen(text) + 1), text, strlen(text) + 1) : NULL;
	free(*slot);
	*slot = copy;
}

bool projectTell(Project *project, const char *format, ...)
{
	Buffer line = {0};
	va_list arguments;
	va_start(arguments, format);
	bufferPrintList(&line, format, arguments);
	va_end(arguments);
	if (!strstr(bufferText(&project->message), line.bytes)) {
		bufferPrint(&project->message, "%s", project->message.size ? " " : "");
		textAppendSafely(&project->message, line.bytes, line.size);
	}
	bufferFree(&line);
	return false;
}

void fileSetText(Project *project, File *file, const char *text)
{
	if (file->document.bytes && strcmp(file->document.bytes, text) == 0) {
		return;
	}
	Arena arena = {0};
	Document document = documentParse(&arena, file->path, text, NULL);
	cJSON_Delete(project->joined);
	project->joined = NULL;
	documentClose(&file->document);
	arenaFree(&file->arena);
	file->arena = arena;
	file->document = document;
	project->revision++;
}

File *fileStart(Project *project, Files *files, const char *path, const char *text)
{
	File *file = files->items[files->count++] = arenaAllocate(&project->arena, sizeof *file);
	*file = (File){arenaPrint(&project->arena, "%s", path)};
	file->target = file->path;
	textKeep(&file->saved, text);
	fileSetText(project, file, text);
	return file;
}

const char *fileReadText(Arena *arena, const char *path, const char **text)
{
	Buffer bytes = {0};
	const char *problem = fileRead(path, MAX_FILE_BYTES, &bytes);
	*text = arenaText(arena, bufferText(&bytes), bytes.size);
	problem = !problem && strlen(*text) < bytes.size ? "it is not UTF-8 text" : problem;
	bufferFree(&bytes);
	return problem;
}

File *fileOpen(Project *project, const char *path)
{
	EACH (File *, file, project->known) {
		if (strcmp((*file)->path, path) == 0) {
			return *file;
		}
	}
	const char *text = NULL;
	bool fails = POOL_IS_FULL(project->known) || fileReadText(&project->scratch, path, &text);
	return fails ? NULL : fileStart(project, &project->known, path, text);
}

bool fileIsEdited(const File *file)
{
	return strcmp(file->document.bytes, file->saved) != 0;
}

void fileClose(File *file)
{
	documentClose(&file->document);
	arenaFree(&file->arena);
	free(file->saved);
	free(file->beforeStep);
}

static bool isOwnAlready(const Project *project, const File *file)
{
	EACH (File *const, own, project->own) {
		if (*own == file) {
			return true;
		}
	}
	return false;
}

/* The loader looks beside the mod before it looks in the game's data, so a copy there takes the place of the game's. */
static void follow(Project *project, File *file)
{
	Arena *arena = &project->scratch;
	project->own.items[project->own.count++] = file;
	Source source = file->document.source;
	source.outerFolder = project->own.items[0]->document.source.folder;
	const cJSON *paths = memberNamed(source.root, "include");
	for (int i = 0, count = listCount(paths); i < count; i++) {
		const char *typed = cJSON_GetStringValue(listItem(paths, i)), *problem = NULL;
		const char *path =
			typed ? namedPathFind(arena, &(Listings){0}, &source, project->resolvedData, typed, &problem) : NULL;
		File *included = path ? fileOpen(project, path) : NULL;
		if (included && included->target == included->path && pathIsInside(path, project->resolvedData)) {
			included->target = arenaPrint(&project->arena, "%s%s", pathFolder(arena, projectPath(project)),
			                              path + strlen(project->resolvedData) + 1);
		}
		if (included && !isOwnAlready(project, included)) {
			follow(project, included);
		}
	}
}

void includesFollow(Project *project)
{
	int before = project->own.count;
	project->own.count = 0;
	follow(project, project->known.items[0]);
	project->revision += project->own.count != before;
}
