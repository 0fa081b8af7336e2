/* Writing a zip. */
#include "platform/system/archive.h"

#include <time.h>
#include <zip.h>

static const char *addFile(Arena *arena, zip_t *zip, const PackedFile *file)
{
	Buffer bytes = {0};
	const char *problem = file->path ? fileRead(file->path, MAX_ZIP_FILE_BYTES, &bytes) : NULL;
	if (!file->path) {
		bufferAppend(&bytes, file->bytes, file->size);
	}
	zip_source_t *source =
		problem ? NULL : zip_source_buffer(zip, arenaCopy(arena, bufferText(&bytes), bytes.size), bytes.size, 0);
	bufferFree(&bytes);
	zip_int64_t index = source ? zip_file_add(zip, file->name, source, ZIP_FL_ENC_GUESS) : -1;
	if (index < 0) {
		zip_source_free(source);
		return arenaPrint(arena, "%s: %s", file->name, problem ? problem : zip_strerror(zip));
	}
	/* A zip holds local times, so this is the same date everywhere. */
	zip_file_set_mtime(zip, (zip_uint64_t)index, mktime(&(struct tm){.tm_year = 100, .tm_mday = 1, .tm_isdst = -1}), 0);
	return NULL;
}

static bool copyOut(zip_source_t *memory, Buffer *out)
{
	zip_stat_t whole;
	if (zip_source_stat(memory, &whole) != 0 || zip_source_open(memory) != 0) {
		return false;
	}
	bool copied = zip_source_read(memory, bufferExtend(out, (size_t)whole.size), whole.size) == (zip_int64_t)whole.size;
	zip_source_close(memory);
	return copied;
}

const char *archivePack(Arena *arena, const PackedFile *files, int count, Buffer *out)
{
	zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
	zip_t *zip = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
	if (!zip) {
		zip_source_free(memory);
		return "out of memory";
	}
	zip_source_keep(memory);
	const char *problem = NULL;
	for (int i = 0; i < count && !problem; i++) {
		problem = addFile(arena, zip, &files[i]);
	}
	if (problem || zip_close(zip) != 0) {
		problem = problem ? problem : arenaPrint(arena, "%s", zip_strerror(zip));
		zip_discard(zip);
	} else if (!copyOut(memory, out)) {
		problem = "out of memory";
	}
	zip_source_free(memory);
	return problem;
}
