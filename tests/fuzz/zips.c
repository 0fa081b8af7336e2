/* Any bytes as a zip: all that it lists must lie inside it, and be read whole or not at all. */
#include "content/mods.h"
#include "fuzz/fuzz.h"

static void readAll(Arena *arena, const char *zip, const char *folder)
{
	Paths paths = folderList(arena, folder, "");
	EACH (const char *, path, paths) {
		const char *resolved = pathResolve(arena, *path);
		assert_true(resolved && pathIsInside(resolved, zip));
		Buffer bytes = {0};
		if (!fileIsPlain(*path)) {
			readAll(arena, zip, *path);
		} else if (!fileRead(*path, 1 << 20, &bytes)) {
			assert_int_equal(bytes.size, archiveFind(arena, *path).size);
		}
		bufferFree(&bytes);
	}
}

bool fuzzZip(const Buffer *input)
{
	Arena arena = {0};
	const char *zip = pathTarget(&arena, arenaPrint(&arena, "%s/mod.zip", fuzzFolder()));
	assert_null(fileReplace(zip, input->bytes, input->size));
	bool opens = !modSummary(&arena, zip).errors;
	readAll(&arena, zip, zip);
	arenaFree(&arena);
	return opens;
}
