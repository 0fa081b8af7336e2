#include "profile/store.h"

#include "platform/system/files.h"
#include "platform/system/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A file that has yet to be written. */
typedef struct Unsaved {
	struct Unsaved *next;
	const Format *format;
	/* With a format, each change as two texts that end in NULs: before and after. Otherwise the file's bytes. */
	Buffer bytes;
	Buffer problem; /* why the last try failed */
	char name[];
} Unsaved;

#define UNREADABLE "it can't be read, so it is left alone"
#define NEWER "it is from a newer version, so it is left alone"

void storeComplain(Store *store, const char *format, ...)
{
	bufferPrint(&store->notice, "%s", store->notice.size ? ". " : "");
	size_t start = store->notice.size;
	va_list arguments;
	va_start(arguments, format);
	bufferPrintList(&store->notice, format, arguments);
	va_end(arguments);
	logMessage("%s", store->notice.bytes + start);
}

const char *storePath(const Store *store, Arena *arena, const char *name)
{
	return arenaPrint(arena, "%s/%s", store->folder, name);
}

const char *storeProgressName(const Store *store, Arena *arena, const char *name)
{
	return arenaPrint(arena, "%s%s", store->progress ? store->progress : "", name);
}

static Unsaved **findUnsaved(const Store *store, const char *name)
{
	Unsaved **link = (Unsaved **)&store->unsaved;
	while (*link && strcmp((*link)->name, name) != 0) {
		link = &(*link)->next;
	}
	return link;
}

static Unsaved *addUnsaved(Store *store, const char *name, const Format *format)
{
	Unsaved **link = findUnsaved(store, name);
	if (!*link) {
		*link = allocate(sizeof(Unsaved) + strlen(name) + 1);
		(*link)->format = format;
		memcpy((*link)->name, name, strlen(name) + 1);
	}
	return *link;
}

static void dropUnsaved(Unsaved **link)
{
	Unsaved *dropped = *link;
	*link = dropped->next;
	bufferFree(&dropped->bytes);
	bufferFree(&dropped->problem);
	free(dropped);
}

static const char *setAside(Store *store, Arena *arena, const char *path)
{
	const char *kept = arenaPrint(arena, "%s.damaged", path);
	for (int copy = 2; fileExists(kept); copy++) {
		kept = arenaPrint(arena, "%s.damaged-%d", path, copy);
	}
	if (fileRename(path, kept)) {
		return "it is damaged and can't be renamed, so it is left alone";
	}
	storeComplain(store, "%s is damaged; it is kept as %s", pathName(path), pathName(kept));
	return NULL;
}

/* Returns NULL if the file may be replaced, or else why not. */
static const char *readStored(Store *store, const Format *format, const char *path, Arena *arena, void *object)
{
	if (!fileExists(path)) {
		return NULL;
	}
	Errors errors = {0};
	Source *source = arenaAllocate(arena, sizeof *source);
	bool readable = sourceRead(source, arena, path, &errors);
	FormatResult result = readable ? formatParse(format, source, arena, object, &errors) : FORMAT_DAMAGED;
	const char *problem = !readable ? UNREADABLE : result == FORMAT_NEWER ? NEWER : NULL;
	const char *mark = arenaPrint(arena, "%s\n", path);
	bool isNews = !strstr(bufferText(&store->said), mark);
	fputs(isNews ? bufferText(&errors.text) : "", stderr);
	errorsFree(&errors);
	problem = problem || result == FORMAT_READ ? problem : setAside(store, arena, path);
	if (problem && isNews) {
		bufferPrint(&store->said, "%s", mark);
		storeComplain(store, "%s: %s and changes won't be saved", path, problem);
	}
	return problem;
}

/* Reads one of a change's texts, and steps past it. */
static void *readChange(const Format *format, Arena *arena, const char **text)
{
	Errors errors = {0};
	Source *source = arenaAllocate(arena, sizeof *source);
	void *object = arenaAllocate(arena, format->type->size);
	sourceInit(source, arena, "change", *text, strlen(*text));
	formatParse(format, source, arena, object, &errors);
	errorsFree(&errors);
	*text += strlen(*text) + 1;
	return object;
}

static const char *load(Store *store, const Format *format, const char *name, Arena *arena, void *object)
{
	formatDefaults(format, object);
	const char *problem = store->folder ? readStored(store, format, storePath(store, arena, name), arena, object)
	                                    : "there is no folder to keep it in";
	if (format->refile) {
		format->refile(object, &store->scoreTables);
	}
	const Unsaved *unsaved = *findUnsaved(store, name);
	for (const char *text = unsaved ? unsaved->bytes.bytes : NULL;
	     text && text < unsaved->bytes.bytes + unsaved->bytes.size;) {
		const void *before = readChange(format, arena, &text);
		format->merge(object, arena, before, readChange(format, arena, &text));
	}
	return problem;
}

bool storeLoad(Store *store, const Format *format, const char *name, Arena *arena, void *object)
{
	return !load(store, format, name, arena, object);
}

static const char *writeBytes(const Store *store, Arena *arena, const char *name, const Buffer *bytes)
{
	if (!store->folder) {
		return "there is no folder to keep it in";
	}
	const char *path = storePath(store, arena, name), *problem = folderMake(pathFolder(arena, path));
	return problem ? problem : fileReplace(path, bufferText(bytes), bytes->size);
}

/* Other running copies wait from the reading to the writing. */
static const char *writeChanges(Store *store, Arena *arena, const Unsaved *unsaved)
{
	int lock = store->folder ? lockTake(storePath(store, arena, "lock"), true) : LOCK_FAILED;
	void *object = arenaAllocate(arena, unsaved->format->type->size);
	const char *problem = load(store, unsaved->format, unsaved->name, arena, object);
	if (!problem) {
		Buffer text = {0};
		formatPrint(unsaved->format, object, &text);
		problem = writeBytes(store, arena, unsaved->name, &text);
		bufferFree(&text);
	}
	lockRelease(lock);
	return problem;
}

/* Files that failed for one reason are named together. */
static void describeUnsaved(const Store *store, Buffer *out)
{
	for (const Unsaved *file = store->unsaved; file; file = file->next) {
		const char *problem = bufferText(&file->problem);
		bool endsGroup = !file->next || strcmp(bufferText(&file->next->problem), problem) != 0;
		bufferPrint(out, endsGroup ? "%s (%s)" : "%s", file->name, problem);
		bufferPrint(out, "%s", file->next ? ", " : "");
	}
}

bool storeRetry(Store *store)
{
	bool failsAnew = false, recovers = false;
	for (Unsaved **link = &store->unsaved; *link;) {
		Arena arena = {0};
		Unsaved *file = *link;
		const char *problem =
			file->format ? writeChanges(store, &arena, file) : writeBytes(store, &arena, file->name, &file->bytes);
		if (problem) {
			failsAnew |= file->problem.size == 0;
			bufferClear(&file->problem);
			bufferPrint(&file->problem, "%s", problem);
			link = &file->next;
		} else {
			recovers |= file->problem.size > 0;
			dropUnsaved(link);
		}
		arenaFree(&arena);
	}
	if (failsAnew && store->folder) {
		Buffer names = {0};
		describeUnsaved(store, &names);
		storeComplain(store, "can't save %s; the game keeps trying while it is open", bufferText(&names));
		bufferFree(&names);
	} else if (recovers && !store->unsaved) {
		storeComplain(store, "everything is saved now");
	}
	return !store->unsaved;
}

void storeChange(Store *store, const Format *format, const char *name, const void *before, const void *after)
{
	Buffer *changes = &addUnsaved(store, name, format)->bytes;
	if (before) {
		formatPrint(format, before, changes);
	} else {
		bufferPrint(changes, "{\"version\": %d}", format->version);
	}
	bufferAppend(changes, "", 1);
	formatPrint(format, after, changes);
	bufferAppend(changes, "", 1);
	storeRetry(store);
}

bool storeWrite(Store *store, const char *name, const Buffer *bytes)
{
	Buffer *kept = &addUnsaved(store, name, NULL)->bytes;
	bufferClear(kept);
	bufferAppend(kept, bufferText(bytes), bytes->size);
	storeRetry(store);
	return !*findUnsaved(store, name);
}

bool storeHas(const Store *store, const char *name)
{
	Arena arena = {0};
	bool has = *findUnsaved(store, name) || (store->folder && fileExists(storePath(store, &arena, name)));
	arenaFree(&arena);
	return has;
}

void storeErase(Store *store, const char *name)
{
	Arena arena = {0};
	const char *path = store->folder ? storePath(store, &arena, name) : NULL;
	const char *problem = path && fileExists(path) ? fileRename(path, arenaPrint(&arena, "%s.erased", path)) : NULL;
	if (problem) {
		storeComplain(store, "can't erase %s: %s", path, problem);
	} else if (*findUnsaved(store, name)) {
		dropUnsaved(findUnsaved(store, name));
	}
	arenaFree(&arena);
}

bool storeClose(Store *store)
{
	bool saved = storeRetry(store);
	if (!saved) {
		Buffer names = {0};
		describeUnsaved(store, &names);
		logMessage("not saved%s%s: %s", store->folder ? " in " : "", store->folder ? store->folder : "",
		           bufferText(&names));
		bufferFree(&names);
	}
	while (store->unsaved) {
		dropUnsaved(&store->unsaved);
	}
	bufferFree(&store->notice);
	bufferFree(&store->said);
	return saved;
}
