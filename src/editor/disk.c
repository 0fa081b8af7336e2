/* Saving, and taking in what other programs have saved. */
#include "editor/merge.h"
#include "editor/state.h"
#include "platform/system/files.h"
#include "platform/system/trees.h"

#include <string.h>

/* The first line of its syntax error, or NULL. */
static const char *mistakeIn(Arena *arena, const char *name, const char *text)
{
	Errors errors = {0};
	Document document = documentParse(arena, name, text, &errors);
	const char *all = bufferText(&errors.text),
			   *first = errors.count ? arenaText(arena, all, strcspn(all, "\n")) : NULL;
	documentClose(&document);
	errorsFree(&errors);
	return first;
}

/* Returns false if our side of a clash can't be kept. */
static bool takeIn(Project *project, File *file, const char *theirs)
{
	const char *name = pathName(file->path), *ours = file->document.bytes;
	bool clashes = false;
	projectEndStep(project);
	const char *merged = mergeTexts(&project->scratch, file->saved, ours, theirs, &clashes);
	const char *aside = clashes ? recoverySetAside(project, name, ours) : NULL;
	if (clashes && !aside) {
		return projectTell(project, "%s was changed outside the editor too, and the changes clash.", name);
	}
	if (clashes) {
		projectTell(project,
		            "The same thing in %s was changed outside the editor, and that change stands. Yours is in %s.",
		            name, aside);
	} else {
		projectTell(project, "Took in the changes to %s.", name);
	}
	textKeep(&file->saved, theirs);
	fileSetText(project, file, merged);
	project->keptRevision = UNSET;
	return true;
}

static void look(Project *project, File *file, bool isPatient)
{
	file->path = fileExists(file->target) ? file->target : file->path;
	uint64_t stamp = fileStamp(file->path), lastSeen = file->seenStamp;
	file->seenStamp = stamp;
	if (isPatient && (stamp == file->takenStamp || stamp != lastSeen)) {
		return;
	}
	file->takenStamp = stamp;
	file->isMissing = !fileExists(file->path);
	file->isBlocked = false;
	const char *theirs = file->saved, *name = pathName(file->path);
	const char *problem = file->isMissing ? NULL : fileReadText(&project->scratch, file->path, &theirs);
	if (!problem && strcmp(theirs, file->saved) == 0) {
		return;
	}
	/* A text that never parsed has no edits, so anything may take its place. */
	problem = problem || !file->document.source.root ? problem : mistakeIn(&project->scratch, name, theirs);
	if (problem) {
		projectTell(project,
		            "%s was changed outside the editor, and can't be taken in or saved over until it is mended (%s).",
		            name, problem);
	}
	file->isBlocked = problem || !takeIn(project, file, theirs);
}

void diskLook(Project *project, bool isPatient)
{
	EACH (File *, file, project->known) {
		look(project, *file, isPatient);
	}
	includesFollow(project);
}

bool projectIsDirty(const Project *project)
{
	EACH (File *const, file, project->known) {
		if (fileIsEdited(*file)) {
			return true;
		}
	}
	return project->known.items[0]->isMissing;
}

static bool save(Project *project, File *file)
{
	look(project, file, false);
	if (!fileIsEdited(file) && !(file->isMissing && file == project->known.items[0])) {
		return true;
	}
	if (file->isBlocked) {
		return false;
	}
	foldersMakeAbove(&project->scratch, file->target);
	const char *problem = fileReplace(file->target, file->document.bytes, strlen(file->document.bytes));
	if (problem) {
		return projectTell(project, "Can't save %s: %s.", pathShorten(file->target), problem);
	}
	textKeep(&file->saved, file->document.bytes);
	file->path = file->target;
	file->isMissing = false;
	/* Its folder may be new. */
	file->document.source.folder = pathResolve(&file->arena, pathFolder(&file->arena, file->path));
	return true;
}

bool projectSave(Project *project)
{
	bool isSaved = true;
	projectEndStep(project);
	EACH (File *, file, project->known) {
		isSaved &= save(project, *file);
	}
	includesFollow(project);
	recoveryKeep(project);
	return isSaved;
}
