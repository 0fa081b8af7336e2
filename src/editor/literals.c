/* Values and addresses, spelt as text. */
#include "editor/project.h"

#include <math.h>
#include <string.h>

const char *jsonNumber(Arena *arena, double number)
{
	char *text = arenaPrint(arena, "%.4f", number), *end = text + strlen(text);
	while (isfinite(number) && end[-1] == '0') {
		*--end = '\0';
	}
	if (end[-1] == '.') {
		end[-1] = '\0';
	}
	return strcmp(text, "-0") == 0 ? "0" : text;
}

const char *jsonString(Arena *arena, const char *text)
{
	cJSON *node = cJSON_CreateStringReference(text);
	char *printed = cJSON_PrintUnformatted(node);
	const char *kept = arenaPrint(arena, "%s", printed);
	cJSON_free(printed);
	cJSON_Delete(node);
	return kept;
}

const char *addressOfKey(Arena *arena, const char *address, const char *key)
{
	char *escaped = arenaAllocate(arena, 2 * strlen(key) + 1), *end = escaped;
	for (; *key; key++) {
		if (*key == '~' || *key == '/') {
			*end++ = '~';
			*end++ = *key == '~' ? '0' : '1';
		} else {
			*end++ = *key;
		}
	}
	*end = '\0';
	return arenaPrint(arena, "%s/%s", address, escaped);
}

AddressParts addressParse(Arena *arena, const char *text)
{
	AddressParts address = {0};
	while (*text == '/' && !POOL_IS_FULL(address)) {
		char *part = arenaText(arena, text + 1, strcspn(text + 1, "/"));
		address.items[address.count++] = part;
		for (text++; *text && *text != '/'; text++) {
			bool isEscape = text[0] == '~' && (text[1] == '0' || text[1] == '1');
			*part++ = (char)(!isEscape ? *text : *++text == '0' ? '~' : '/');
		}
		*part = '\0';
	}
	return *text ? (AddressParts){0} : address;
}
