#include "profile/store.h"

#include "platform/files.h"
#include "platform/log.h"

#include <stdio.h>
#include <string.h>

void storeComplain(Store *store, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	bufferClear(&store->notice);
	bufferPrintList(&store->notice, format, arguments);
	va_end(arguments);
	logMessage("%s", store->notice.bytes);
}

const char *storePath(const Store *store, Arena *arena, const char *name)
{
	return arenaPrint(arena, "%s/%s", store->folder, name);
}

static bool setAside(Store *store, Arena *arena, const char *path)
{
	const char *kept = arenaPrint(arena, "%s.damaged", path);
	for (int copy = 2; fileExists(kept); copy++) {
		kept = arenaPrint(arena, "%s.damaged-%d", path, copy);
	}
	bool moved = rename(path, kept) == 0;
	storeComplain(store, "%s is damaged; it is kept as %s", pathName(path), moved ? kept : path);
	return moved;
}

bool storeLoad(Store *store, const Format *format, const char *name, Arena *arena, void *object)
{
	formatDefaults(format, object);
	const char *path = store->folder ? storePath(store, arena, name) : NULL;
	if (!path || !fileExists(path)) {
		return path != NULL;
	}
	Errors errors = {0};
	Source *source = arenaAllocate(arena, sizeof *source);
	bool readable = sourceRead(source, arena, path, &errors), replaceable = false;
	FormatResult result = readable ? formatParse(format, source, arena, object, &errors) : FORMAT_DAMAGED;
	fputs(bufferText(&errors.text), stderr);
	errorsFree(&errors);
	if (!readable) {
		storeComplain(store, "%s can't be read, so it is left alone and changes won't be saved", path);
	} else if (result == FORMAT_NEWER) {
		storeComplain(store, "%s is from a newer version, so it is left alone and changes won't be saved", path);
	} else {
		replaceable = result == FORMAT_READ || setAside(store, arena, path);
	}
	return replaceable;
}

bool storeWrite(Store *store, const char *name, const Buffer *bytes)
{
	if (!store->folder) {
		return false;
	}
	Arena arena = {0};
	const char *path = storePath(store, &arena, name), *problem = folderMake(pathFolder(&arena, path));
	problem = problem ? problem : fileReplace(path, bufferText(bytes), bytes->size);
	if (problem) {
		storeComplain(store, "can't save %s: %s", path, problem);
	}
	arenaFree(&arena);
	return !problem;
}

bool storeUpdate(Store *store, const Format *format, const char *name, Arena *arena, void *object,
                 void (*change)(void *object, Arena *arena, const void *context), const void *context)
{
	int lock = store->folder ? lockTake(storePath(store, arena, "lock"), true) : LOCK_FAILED;
	bool saved = storeLoad(store, format, name, arena, object);
	change(object, arena, context);
	if (saved) {
		Buffer text = {0};
		formatPrint(format, object, &text);
		saved = storeWrite(store, name, &text);
		bufferFree(&text);
	}
	lockRelease(lock);
	return saved;
}
