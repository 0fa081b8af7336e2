#include "profile/replaymods.h"

#include "content/mods.h"

#include <string.h>

/* What `inner` has after `outer`, or NULL if it lies elsewhere. Either may be NULL. */
static const char *folderWithin(const char *inner, const char *outer)
{
	if (!inner || !outer || (strcmp(inner, outer) != 0 && !pathIsInside(inner, outer))) {
		return NULL;
	}
	inner += strlen(outer);
	return inner + (*inner == '/');
}

/* A mission or a course is loaded as a player's file is, but it belongs to the data or the mod in that folder. */
static bool isStageOf(const Source *source, const char *folder)
{
	const char *inner = folderWithin(source->folder, folder);
	return inner && (textMeans(inner, "missions") || textMeans(inner, "courses"));
}

/* The main file of the mod that the source belongs to, or NULL. */
static const Source *mainFileOf(const Content *content, const Source *source)
{
	const Source *first = content->sources.items, *head = source->head;
	if (source->namedBy || !source->isMod || isStageOf(head, first->outerFolder ? first->outerFolder : first->folder)) {
		return NULL;
	}
	for (const Source *earlier = first; earlier < head; earlier++) {
		if (earlier->isMod && earlier->head == earlier && isStageOf(head, earlier->folder)) {
			return earlier;
		}
	}
	return head;
}

void replayModsName(Arena *arena, const Content *content, ReplayFile *files)
{
	const Source *sources = content->sources.items;
	for (int i = 0; i < content->sources.count; i++) {
		const Source *owner = mainFileOf(content, &sources[i]);
		if (owner == &sources[i]) {
			files[i].mod = modSummary(arena, owner->path).title;
		} else if (owner) {
			files[i].folder = folderWithin(sources[i].folder, owner->folder);
			files[i].partOf = (int)(owner - sources) + 1;
		}
	}
}

static bool holdsText(const char *path, const char *text)
{
	Arena arena = {0};
	Source source = {0};
	Errors errors = {0};
	bool holds = sourceRead(&source, &arena, path, &errors) && strcmp(source.text, text) == 0;
	errorsFree(&errors);
	arenaFree(&arena);
	return holds;
}

/* The very text is best, under whatever name. Another version of the mod will do. An old replay has no title. */
static int likeness(const ReplayFile *file, const char *text, const char *path)
{
	Arena arena = {0};
	const char *problem = NULL, *mainFile = modMainFile(&arena, path, &problem);
	const char *title = textFold(&arena, file->mod ? file->mod : modName(&arena, file->name));
	int score = 0;
	if (!problem) {
		const char *own = file->mod ? modSummary(&arena, path).title : modName(&arena, path);
		score = 2 * holdsText(mainFile, text) + (strcmp(textFold(&arena, own), title) == 0);
	}
	arenaFree(&arena);
	return score;
}

/* The folder of its main file, or NULL. The text's path is at first where it would lie beside the replay. */
static const char *findMod(Arena *arena, const ReplayFile *file, const SourceText *text, PlayerFiles given)
{
	enum { PERFECT = 3 };
	InstalledMods installed = modsInstalled(arena);
	const char *found = NULL, *problem = NULL;
	int listed = given.count + installed.count, count = listed + fileIsPlain(text->path);
	for (int i = 0, best = 0; i < count && best < PERFECT; i++) {
		const char *path = i < given.count ? given.items[i]
		                   : i < listed    ? installed.items[i - given.count].path
		                                   : text->path;
		int score = likeness(file, text->text, path);
		found = score > best ? path : found;
		best = maxInt(best, score);
	}
	return found ? pathResolve(arena, pathFolder(arena, modMainFile(arena, found, &problem))) : NULL;
}

void replayModsFind(Replay *replay, SourceText *texts, PlayerFiles given)
{
	Arena *arena = &replay->arena;
	const ReplayFile *files = replay->header.files.items;
	const char **homes = arenaAllocate(arena, (size_t)replay->header.files.count * sizeof *homes);
	/* Older replays don't mark their mods' main files. */
	bool isMarked = replay->header.stored.version >= 3;
	for (int i = 0, mods = 0; i < replay->header.files.count; i++) {
		const ReplayFile *file = &files[i];
		const char *folder = NULL;
		if ((file->mod || (file->isMod && !isMarked)) && mods++ < MAX_PLAYER_FILES) {
			folder = homes[i] = findMod(arena, file, &texts[i], given);
		} else if (file->partOf > 0 && file->partOf <= i && homes[file->partOf - 1]) {
			const char *home = homes[file->partOf - 1];
			folder = pathResolve(arena, arenaPrint(arena, "%s/%s", home, file->folder ? file->folder : ""));
			folder = folderWithin(folder, home) ? folder : home;
		}
		if (folder) {
			texts[i].path = arenaPrint(arena, "%s/%s", folder, pathName(file->name));
		} else if (file->mod) {
			replay->missingMods = modTitlesJoin(arena, replay->missingMods ? replay->missingMods : "", file->mod);
		}
	}
}

const char *replayModsTitle(Arena *arena, const ReplayHeader *header)
{
	const char *titles = "";
	EACH (const ReplayFile, file, header->files) {
		titles = file->mod ? modTitlesJoin(arena, titles, file->mod) : titles;
	}
	return titles;
}
