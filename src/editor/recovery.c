/* Unsaved work, kept in the player's folder: for each edited file, its text and the saved text that it came from. */
#include "base/random.h"
#include "editor/state.h"
#include "platform/system/clock.h"
#include "platform/system/files.h"

#include <inttypes.h>
#include <string.h>

enum { RECOVERY_VERSION = 1, MOST_RECOVERY_BYTES = 512 << 20 };

/* It is named by a hash of `key`. NULL if the player has no folder. */
static const char *pathFor(Project *project, const char *key, const char *name)
{
	Arena *arena = &project->scratch;
	const char *user = userFolder(arena);
	return user ? arenaPrint(arena, "%s/recovery/%016" PRIx64 "-%.100s", user, hashText(0, key), name) : NULL;
}

static const char *recoveryPath(Project *project)
{
	return pathFor(project, projectPath(project), "unsaved.json");
}

static const char *store(Project *project, const char *path, const char *text)
{
	if (!path) {
		return "there is no folder for it";
	}
	folderMake(pathFolder(&project->scratch, path));
	return fileReplace(path, text, strlen(text));
}

const char *recoverySetAside(Project *project, const char *name, const char *text)
{
	const char *path = pathFor(project, text, name);
	return store(project, path, text) ? NULL : path;
}

void recoveryKeep(Project *project)
{
	cJSON *root = cJSON_CreateObject();
	cJSON_AddNumberToObject(root, "version", RECOVERY_VERSION);
	cJSON *files = cJSON_AddArrayToObject(root, "files");
	EACH (File *, file, project->known) {
		if (fileIsEdited(*file)) {
			cJSON *entry = cJSON_CreateObject();
			cJSON_AddStringToObject(entry, "path", (*file)->path);
			cJSON_AddStringToObject(entry, "saved", (*file)->saved);
			cJSON_AddStringToObject(entry, "text", (*file)->document.bytes);
			cJSON_AddItemToArray(files, entry);
		}
	}
	const char *path = recoveryPath(project), *problem = NULL;
	if (files->child) {
		char *text = cJSON_PrintUnformatted(root);
		problem = store(project, path, text);
		cJSON_free(text);
	} else if (path) {
		fileDelete(path);
	}
	if (problem && !project->failsToKeep) {
		projectTell(project, "Unsaved work can't be kept safe from a crash: %s.", problem);
	}
	cJSON_Delete(root);
	project->keptRevision = problem ? UNSET : project->revision;
	project->failsToKeep = problem != NULL;
	project->keptAt = clockSeconds();
}

static bool restoreFile(Project *project, const cJSON *entry)
{
	const char *path = cJSON_GetStringValue(memberNamed(entry, "path"));
	const char *saved = cJSON_GetStringValue(memberNamed(entry, "saved"));
	const char *text = cJSON_GetStringValue(memberNamed(entry, "text"));
	File *file = path && saved && text ? fileOpen(project, path) : NULL;
	if (file) {
		textKeep(&file->saved, saved);
		fileSetText(project, file, saved);
		stepChange(project, file, text);
	}
	return file;
}

/* It comes back as a step over the text that it was made from. The next look at the disk merges in what is newer. */
void recoveryRestore(Project *project)
{
	const char *path = recoveryPath(project);
	Buffer bytes = {0};
	if (path && !fileRead(path, MOST_RECOVERY_BYTES, &bytes)) {
		cJSON *root = cJSON_Parse(bufferText(&bytes));
		const cJSON *files = memberNamed(root, "files");
		bool isKnown = cJSON_GetNumberValue(memberNamed(root, "version")) == RECOVERY_VERSION && cJSON_IsArray(files);
		bool isWhole = isKnown;
		for (const cJSON *entry = isKnown ? files->child : NULL; entry; entry = entry->next) {
			isWhole &= restoreFile(project, entry);
		}
		projectEndStep(project);
		if (isWhole) {
			projectTell(project, "Brought back your unsaved work. Undo takes it away.");
		} else {
			const char *aside = recoverySetAside(project, "unread.json", bufferText(&bytes));
			projectTell(project, "Some unsaved work can't be brought back. It is in %s.", aside ? aside : path);
		}
		cJSON_Delete(root);
	}
	bufferFree(&bytes);
}
