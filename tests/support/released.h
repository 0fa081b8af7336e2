/* The data that 0.2.0 came with, in the flat layout that it had. */
#pragma once

#include "support/shell.h"

#include <zlib.h>

/* A new data folder, unpacked from a replay that carries all of its files. */
static inline const char *releasedData(void)
{
	Buffer plain = {0};
	gzFile file = gzopen(PROJECT_ROOT "/tests/fixtures/0.2.0/data.replay", "rb");
	assert_true(gzread(file, bufferExtend(&plain, 1 << 20), 1 << 20) > 0);
	gzclose(file);
	const char *folder = tempFolder(), *text = plain.bytes;
	cJSON *header = cJSON_Parse(text);
	for (const cJSON *entry = cJSON_GetObjectItem(header, "files")->child; entry; entry = entry->next) {
		text += strlen(text) + 1;
		writeText(folder, textIn(entry, "name"), text);
	}
	cJSON_Delete(header);
	bufferFree(&plain);
	return folder;
}

/* Replaces the first `old` in that file of the folder. */
static inline void editFile(const char *folder, const char *name, const char *old, const char *new)
{
	const char *text = readText(scratch("%s/%s", folder, name)), *at = strstr(text, old);
	assertThat(at, "%s has no %s", name, old);
	writeText(folder, name, scratch("%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
}
