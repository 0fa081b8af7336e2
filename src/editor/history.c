/* Undo and redo. A step is played as a merge, so it leaves alone what a text editor has changed since. */
#include "editor/merge.h"
#include "editor/state.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HISTORY_BYTES = 256 << 20 };

void stepChange(Project *project, File *file, const char *text)
{
	if (!file->beforeStep) {
		textKeep(&file->beforeStep, file->document.bytes);
	}
	fileSetText(project, file, text);
}

static void forget(Project *project, int from, int to)
{
	Change *changes = project->history.items;
	for (int i = from; i < to; i++) {
		free(changes[i].before);
		free(changes[i].after);
	}
	if (to < project->history.count) {
		memmove(changes + from, changes + to, (size_t)(project->history.count - to) * sizeof(Change));
	}
	project->history.count -= to - from;
}

void historyFree(Project *project)
{
	forget(project, 0, project->history.count);
	free(project->history.items);
}

static void forgetOldest(Project *project)
{
	size_t bytes = 0;
	for (int i = project->history.count - 1; i > 0; i--) {
		bytes += 2 * strlen(project->history.items[i].after);
		if (bytes > MOST_HISTORY_BYTES && project->history.items[i].startsStep) {
			forget(project, 0, i);
			project->done -= i;
			return;
		}
	}
}

static bool isInStep(const File *file)
{
	return file->beforeStep && strcmp(file->beforeStep, file->document.bytes) != 0;
}

static bool hasOpenStep(const Project *project)
{
	EACH (File *const, file, project->known) {
		if (isInStep(*file)) {
			return true;
		}
	}
	return false;
}

void projectEndStep(Project *project)
{
	bool isFirst = true;
	EACH (File *, file, project->known) {
		if (isInStep(*file)) {
			forget(project, project->done, project->history.count);
			project->history.count = ++project->done;
			project->history.items = reallocate(project->history.items, (size_t)project->done * sizeof(Change));
			Change *change = &project->history.items[project->done - 1];
			*change = (Change){*file, .startsStep = isFirst};
			textKeep(&change->before, (*file)->beforeStep);
			textKeep(&change->after, (*file)->document.bytes);
			isFirst = false;
		}
		textKeep(&(*file)->beforeStep, NULL);
	}
	if (!isFirst) {
		forgetOldest(project);
	}
}

void projectCancelStep(Project *project)
{
	EACH (File *, file, project->known) {
		if ((*file)->beforeStep) {
			fileSetText(project, *file, (*file)->beforeStep);
		}
		textKeep(&(*file)->beforeStep, NULL);
	}
	includesFollow(project);
}

bool projectCanUndo(const Project *project)
{
	return project->done > 0 || hasOpenStep(project);
}

bool projectCanRedo(const Project *project)
{
	return project->done < project->history.count && !hasOpenStep(project);
}

static void play(Project *project, File *file, const char *from, const char *to)
{
	Arena arena = {0};
	bool clashes = false;
	fileSetText(project, file, mergeTexts(&arena, from, to, file->document.bytes, &clashes));
	if (clashes) {
		projectTell(project, "Part of that step was changed outside the editor since, and stays as it is.");
	}
	includesFollow(project);
	arenaFree(&arena);
}

bool projectUndo(Project *project)
{
	projectEndStep(project);
	while (project->done > 0) {
		const Change *change = &project->history.items[--project->done];
		play(project, change->file, change->after, change->before);
		if (change->startsStep) {
			return true;
		}
	}
	return false;
}

bool projectRedo(Project *project)
{
	projectEndStep(project);
	int first = project->done;
	while (project->done < project->history.count &&
	       (project->done == first || !project->history.items[project->done].startsStep)) {
		const Change *change = &project->history.items[project->done++];
		play(project, change->file, change->before, change->after);
	}
	return project->done > first;
}

void projectDiscard(Project *project)
{
	projectEndStep(project);
	EACH (File *, file, project->known) {
		stepChange(project, *file, (*file)->saved);
	}
	projectEndStep(project);
	includesFollow(project);
	recoveryKeep(project);
}
