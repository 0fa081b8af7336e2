#include "support/shell.h"

#include "platform/system/disk.h"
#include "platform/system/trees.h"
#include "support/system.h"

static Arena arena;
static const char *root;

PRINTF_LIKE(1, 0) static char *print(const char *format, va_list arguments)
{
	Buffer buffer = {0};
	bufferPrintList(&buffer, format, arguments);
	char *text = arenaText(&arena, bufferText(&buffer), buffer.size);
	bufferFree(&buffer);
	return text;
}

const char *scratch(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	const char *text = print(format, arguments);
	va_end(arguments);
	return text;
}

const char *json(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	char *text = print(format, arguments);
	va_end(arguments);
	for (char *next = text; *next; next++) {
		if (*next == '\'') {
			*next = '"';
		}
	}
	return text;
}

static void removeRoot(void)
{
	treeDelete(root);
}

const char *tempFolder(void)
{
	static int made;
	if (made++ == 0) {
		root = makeTempRoot();
		atexit(removeRoot);
	}
	const char *folder = scratch("%s/%d", root, made);
	assert_null(folderMake(folder));
	return folder;
}

const char *writeBytes(const char *folder, const char *name, const void *bytes, size_t size)
{
	const char *path = scratch("%s/%s", folder, name);
	FILE *file = diskOpen(path, DISK_WRITE);
	assertThat(file, "can't write %s", path);
	assert_int_equal(fwrite(bytes, 1, size, file), size);
	assert_int_equal(fclose(file), 0);
	return path;
}

const char *writeText(const char *folder, const char *name, const char *text)
{
	return writeBytes(folder, name, text, strlen(text));
}

const char *readText(const char *path)
{
	Buffer buffer = {0};
	assertThat(!fileRead(path, SIZE_MAX, &buffer), "can't read %s", path);
	const char *text = arenaText(&arena, bufferText(&buffer), buffer.size);
	bufferFree(&buffer);
	return text;
}

bool folderIsEmpty(const char *folder)
{
	return folderList(&arena, folder, "").count == 2; /* . and .. */
}

const cJSON *jsonLines(const char *text)
{
	static cJSON *kept;
	kept = kept ? kept : cJSON_CreateArray();
	cJSON *lines = cJSON_CreateArray();
	cJSON_AddItemToArray(kept, lines);
	while (*text) {
		size_t length = strcspn(text, "\n");
		cJSON *line = cJSON_ParseWithOpts(arenaText(&arena, text, length), NULL, true);
		assertThat(cJSON_IsObject(line) && text[length], "not a JSON line: %.200s", text);
		cJSON_AddItemToArray(lines, line);
		text += length + 1;
	}
	return lines;
}

const cJSON *finalLine(Outcome outcome)
{
	assertThat(outcome.status == 0 && *outcome.out, "status %d: %.900s", outcome.status, outcome.err);
	const cJSON *lines = jsonLines(outcome.out);
	return cJSON_GetArrayItem(lines, cJSON_GetArraySize(lines) - 1);
}

double numberIn(const cJSON *object, const char *key)
{
	const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
	assertThat(cJSON_IsNumber(member), "no number \"%s\"", key);
	return member->valuedouble;
}

const char *textIn(const cJSON *object, const char *key)
{
	const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
	assertThat(cJSON_IsString(member), "no text \"%s\"", key);
	return member->valuestring;
}
