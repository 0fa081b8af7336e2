#include "platform/system/archive.h"

#include "base/text.h"
#include "platform/system/disk.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#define DAMAGED "it is damaged inside the zip; make or fetch the zip again"

enum { KEPT_OPEN = 16 };

typedef struct {
	const char *name;
	zip_uint64_t index;
	size_t size;
} Member;

typedef struct {
	Arena arena;
	uint64_t stamp; /* which also tells one zip from another */
	zip_t *zip;
	const char *problem;
	LIST(Member) members; /* its files, sorted by name */
} Archive;

/* A load asks about one zip hundreds of times, and pictures are decoded on several threads. */
static Archive archives[KEPT_OPEN];
static int oldest;
static SDL_SpinLock lock;

bool archiveIsPath(const char *path)
{
	return pathHasEnding(path, ".zip");
}

static bool hasStep(const char *name, const char *step)
{
	for (const char *at = name; *at; at += *at == '/') {
		size_t length = strcspn(at, "/");
		if (length == strlen(step) && strncmp(at, step, length) == 0) {
			return true;
		}
		at += length;
	}
	return false;
}

/* Without . or .. or spare slashes. NULL if it leads out of the top. */
static const char *plainName(Arena *arena, const char *name)
{
	char *plain = arenaAllocate(arena, strlen(name) + 1), *end = plain;
	for (const char *at = name; *at; at += *at == '/') {
		size_t length = strcspn(at, "/");
		if (length == 2 && textStartsWith(at, "..")) {
			if (end == plain) {
				return NULL;
			}
			char *slash = strrchr(plain, '/');
			end = slash ? slash : plain;
		} else if (length > 1 || (length == 1 && *at != '.')) {
			if (end > plain) {
				*end++ = '/';
			}
			end = (char *)memcpy(end, at, length) + length;
		}
		*end = '\0';
		at += length;
	}
	return plain;
}

static bool isLink(zip_t *zip, zip_uint64_t index)
{
	enum { UNIX_KIND = 0170000, UNIX_LINK = 0120000 };
	zip_uint8_t system = 0;
	zip_uint32_t attributes = 0;
	zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
	return (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) && (attributes >> 16 & UNIX_KIND) == UNIX_LINK;
}

static const char *faultOfEntry(Archive *archive, const zip_stat_t *entry, const char *name)
{
	if (strlen(name) > MAX_ZIP_NAME) {
		return arenaPrint(&archive->arena, "has a name over the limit of %d bytes", MAX_ZIP_NAME);
	}
	if (name[0] == '/' || (name[0] && name[1] == ':') || hasStep(name, "..")) {
		return "has a path that leads out of the zip";
	}
	if (isLink(archive->zip, entry->index)) {
		return "is a link; put the file itself in the zip";
	}
	if (entry->encryption_method != ZIP_EM_NONE) {
		return "is encrypted; make the zip with no password";
	}
	if (entry->comp_method != ZIP_CM_STORE && entry->comp_method != ZIP_CM_DEFLATE) {
		return "is compressed in an unusual way; make the zip with Deflate";
	}
	if (entry->size > MAX_ZIP_FILE_BYTES) {
		return arenaPrint(&archive->arena, "unpacks to more than the limit of %d MiB", MAX_ZIP_FILE_BYTES >> 20);
	}
	return NULL;
}

/* Each of these steps returns the problem. */
static const char *listMembers(Archive *archive)
{
	Arena *arena = &archive->arena;
	zip_int64_t count = zip_get_num_entries(archive->zip, 0);
	if (count > MAX_ZIP_ENTRIES) {
		return arenaPrint(arena, "its %lld entries are over the limit of %d", (long long)count, MAX_ZIP_ENTRIES);
	}
	archive->members.items = arenaAllocate(arena, (size_t)count * sizeof(Member));
	zip_uint64_t total = 0;
	for (zip_uint64_t i = 0; i < (zip_uint64_t)count; i++) {
		zip_stat_t entry;
		/* A name that isn't UTF-8 is taken as CP437. */
		if (zip_stat_index(archive->zip, i, ZIP_FL_ENC_GUESS, &entry) != 0 || !entry.name) {
			return "its list of files is damaged";
		}
		char *name = arenaPrint(arena, "%s", entry.name);
		/* PowerShell writes backslashes. */
		for (char *at = name; (at = strchr(at, '\\'));) {
			*at = '/';
		}
		const char *fault = faultOfEntry(archive, &entry, name);
		if (fault) {
			return arenaPrint(arena, "\"%.200s\" %s", name, fault);
		}
		total += entry.size;
		if (*pathName(name) && !textStartsWith(pathName(name), "._") && !hasStep(name, "__MACOSX")) {
			archive->members.items[archive->members.count++] = (Member){plainName(arena, name), i, (size_t)entry.size};
		}
	}
	return total > MAX_ZIP_BYTES ? arenaPrint(arena, "it unpacks to more than the limit of %d MiB", MAX_ZIP_BYTES >> 20)
	                             : NULL;
}

static int depthOf(const char *name)
{
	int depth = 0;
	for (; *name; name++) {
		depth += *name == '/';
	}
	return depth;
}

static const char *dropTopFolder(Archive *archive)
{
	const Member *found = NULL, *rival = NULL;
	EACH (const Member, member, archive->members) {
		if (textMeans(pathName(member->name), MOD_FILE) && (!found || depthOf(member->name) <= depthOf(found->name))) {
			rival = found && depthOf(member->name) == depthOf(found->name) ? found : NULL;
			found = member;
		}
	}
	if (!found) {
		return "it has no " MOD_FILE;
	}
	const char *top = found->name;
	if (rival) {
		return arenaPrint(&archive->arena, "it holds more than one mod: \"%.200s\" and \"%.200s\"", rival->name, top);
	}
	size_t length = (size_t)(pathName(top) - top);
	int kept = 0;
	for (int i = 0; i < archive->members.count; i++) {
		const Member *member = &archive->members.items[i];
		if (strncmp(member->name, top, length) == 0) {
			archive->members.items[kept++] = (Member){member->name + length, member->index, member->size};
		}
	}
	archive->members.count = kept;
	return NULL;
}

static int compareMembers(const void *a, const void *b)
{
	return strcmp(((const Member *)a)->name, ((const Member *)b)->name);
}

static const char *sortMembers(Archive *archive)
{
	Member *members = archive->members.items;
	qsort(members, (size_t)archive->members.count, sizeof *members, compareMembers);
	for (int i = 1; i < archive->members.count; i++) {
		if (compareMembers(&members[i - 1], &members[i]) == 0) {
			return arenaPrint(&archive->arena, "it holds \"%.200s\" twice", members[i].name);
		}
	}
	return NULL;
}

static const char *openZip(Archive *archive, const char *path)
{
	DiskStatus status;
	if (diskStatus(path, &status) && status.size > MAX_ZIP_BYTES) {
		return arenaPrint(&archive->arena, "it is larger than the limit of %d MiB", MAX_ZIP_BYTES >> 20);
	}
	FILE *file = diskOpen(path, DISK_READ);
	if (!file) {
		return "it can't be opened";
	}
	zip_source_t *source = zip_source_filep_create(file, 0, -1, NULL);
	archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
	if (!source) {
		fclose(file);
	}
	if (!archive->zip) {
		zip_source_free(source);
		return "it is damaged, cut short, or not a zip at all";
	}
	const char *problem = listMembers(archive);
	problem = problem ? problem : dropTopFolder(archive);
	return problem ? problem : sortMembers(archive);
}

/* It takes the lock, and the archive lasts until the caller lets go of that. */
static const Archive *lockArchive(const char *path)
{
	uint64_t stamp = fileStamp(path);
	SDL_AtomicLock(&lock);
	for (int i = 0; i < KEPT_OPEN; i++) {
		if (stamp && archives[i].stamp == stamp) {
			return &archives[i];
		}
	}
	Archive *archive = &archives[oldest];
	oldest = (oldest + 1) % KEPT_OPEN;
	if (archive->zip) {
		zip_discard(archive->zip);
	}
	arenaFree(&archive->arena);
	*archive = (Archive){.stamp = stamp};
	archive->problem = openZip(archive, path);
	archive->members.count = archive->problem ? 0 : archive->members.count;
	return archive;
}

/* The first whose name doesn't sort before `start`, if its name begins so; otherwise NULL. */
static const Member *firstStarting(const Archive *archive, const char *start)
{
	int low = 0, high = archive->members.count;
	while (low < high) {
		int middle = (low + high) / 2;
		if (strcmp(archive->members.items[middle].name, start) < 0) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}
	const Member *member = low < archive->members.count ? &archive->members.items[low] : NULL;
	return member && textStartsWith(member->name, start) ? member : NULL;
}

static const Member *memberNamed(const Archive *archive, const char *name)
{
	const Member *member = firstStarting(archive, name);
	return member && strcmp(member->name, name) == 0 ? member : NULL;
}

static const char *withSlash(Arena *arena, const char *folder)
{
	return *folder ? arenaPrint(arena, "%s/", folder) : "";
}

const char *archiveProblem(Arena *arena, const char *zip)
{
	const Archive *archive = lockArchive(zip);
	const char *problem = archive->problem ? arenaPrint(arena, "%s", archive->problem) : NULL;
	SDL_AtomicUnlock(&lock);
	return problem;
}

/* The start of the path that names a zip on the disk and has a slash after it, or NULL. */
static const char *zipOnPath(Arena *arena, const char *path)
{
	Buffer start = {0};
	const char *zip = NULL;
	for (const char *slash = path; !zip && (slash = strchr(slash, '/')); slash++) {
		DiskStatus status;
		bufferAppend(&start, path + start.size, (size_t)(slash - path) - start.size);
		if (archiveIsPath(bufferText(&start)) && diskStatus(start.bytes, &status) && status.isPlain) {
			zip = arenaText(arena, start.bytes, start.size);
		}
	}
	bufferFree(&start);
	return zip;
}

ArchiveEntry archiveFind(Arena *arena, const char *path)
{
	const char *zip = zipOnPath(arena, path), *name = zip ? plainName(arena, path + strlen(zip)) : NULL;
	if (!name) {
		return (ArchiveEntry){.zip = zip};
	}
	const Archive *archive = lockArchive(zip);
	/* As on the disk, only a folder can be named with a slash or a dot after it. */
	bool mayBeFile = *name && *pathName(path) && strcmp(pathName(path), ".") != 0;
	const Member *file = mayBeFile ? memberNamed(archive, name) : NULL;
	bool exists = file || firstStarting(archive, withSlash(arena, name));
	ArchiveEntry entry = {zip, exists ? name : NULL, !file, file ? file->size : 0};
	SDL_AtomicUnlock(&lock);
	return entry;
}

const char *archiveRead(ArchiveEntry file, Buffer *out)
{
	const Archive *archive = lockArchive(file.zip);
	const Member *member = memberNamed(archive, file.name);
	zip_file_t *packed = member ? zip_fopen_index(archive->zip, member->index, 0) : NULL;
	bufferClear(out);
	/* Reading past the stated size finds one that lies, and has libzip compare the checksum. */
	bool isSound = packed && zip_fread(packed, bufferExtend(out, file.size), file.size) == (zip_int64_t)file.size &&
	               zip_fread(packed, &(char){0}, 1) == 0;
	if (packed) {
		zip_fclose(packed);
	}
	SDL_AtomicUnlock(&lock);
	if (!isSound) {
		bufferClear(out);
	}
	return isSound ? NULL : DAMAGED;
}

Paths archiveList(Arena *arena, ArchiveEntry folder)
{
	const Archive *archive = lockArchive(folder.zip);
	const char *start = withSlash(arena, folder.name);
	Buffer names = {0};
	const char *last = "";
	EACH (const Member, member, archive->members) {
		const char *name = textAfter(member->name, start);
		size_t length = name ? strcspn(name, "/") : 0;
		if (name && (strncmp(name, last, length) != 0 || last[length])) {
			last = arenaText(arena, name, length);
			bufferAppend(&names, (const void *)&last, sizeof(void *));
		}
	}
	SDL_AtomicUnlock(&lock);
	return pathsTake(arena, &names);
}
