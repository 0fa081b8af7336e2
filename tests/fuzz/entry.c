/* What libFuzzer calls. */
#include "fuzz/fuzz.h"

typedef struct {
	const char *name;
	bool (*run)(const Buffer *input);
	const char *favoured[4];
} Target;

static const Target targets[] = {
	{"data", fuzzContent},
	{"patterns", fuzzContent, {"patterns", "groups"}},
	{"formulas", fuzzFormula},
	{"bulletml", fuzzBulletMl},
	{"scripts", fuzzContent, {"objectives", "script"}},
	{"maps", fuzzContent, {"map", "legend", "objectives"}},
	{"replays", fuzzReplay, {"start"}},
	{"saves", fuzzSaves},
	{"options", fuzzOptions},
	{"editor", fuzzEditor},
	{"zips", fuzzZip},
	{"links", fuzzLink},
};

static POOL(uint8_t, 1 << 16) lastLoaded;
static bool wasRefused;

static const Target *chosenTarget(void)
{
	const char *name = getenv("FUZZ_TARGET");
	for (int i = 0; name && i < COUNT_OF(targets); i++) {
		if (strcmp(name, targets[i].name) == 0) {
			return &targets[i];
		}
	}
	failAt(__FILE__, __LINE__, "FUZZ_TARGET names no target");
}

const char *fuzzFolder(void)
{
	static const char *folder;
	folder = folder ? folder : tempFolder();
	return folder;
}

/* Nothing here need outlive a power cut, and waiting for the disk would take most of the time. */
/* NOLINTNEXTLINE: the linker chooses this name. */
int __wrap_fsync(int file)
{
	(void)file;
	return 0;
}

/* NOLINTNEXTLINE(readability-identifier-naming) */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	Buffer input = {0};
	memcpy(bufferExtend(&input, size), bytes, size);
	wasRefused = !chosenTarget()->run(&input);
	if (!wasRefused && size <= sizeof lastLoaded.items) {
		memcpy(lastLoaded.items, bytes, size);
		lastLoaded.count = (int)size;
	}
	bufferFree(&input);
	return 0;
}

/* Few changes to bytes leave JSON valid, so most changes are to its values. A replay has several texts. */
/* NOLINTNEXTLINE(readability-identifier-naming) */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
	Random random = {seed};
	/* Most of a corpus is refused files, and further changes seldom mend one. */
	if (wasRefused && lastLoaded.count > 0 && (size_t)lastLoaded.count <= room && randomChance(&random, 0.9F)) {
		size = (size_t)lastLoaded.count;
		memcpy(bytes, lastLoaded.items, size);
	}
	if (chosenTarget()->run == fuzzZip || chosenTarget()->run == fuzzLink) {
		return LLVMFuzzerMutate(bytes, size, room);
	}
	if (chosenTarget()->run == fuzzFormula) {
		return mutateFormula((char *)bytes, size, room, &random);
	}
	if (chosenTarget()->run == fuzzBulletMl) {
		return mutateXml((char *)bytes, size, room, &random);
	}
	const uint8_t *firstEnd = memchr(bytes, 0, size);
	size_t start = firstEnd && randomChance(&random, 0.5F) ? (size_t)(firstEnd - bytes) + 1 : 0;
	char *text = (char *)bytes + start;
	size_t length = strnlen(text, size - start);
	cJSON *root = randomChance(&random, chosenTarget()->run == fuzzEditor ? 0.1F : 0.85F)
	                  ? cJSON_ParseWithLength(text, length)
	                  : NULL;
	if (!root) {
		return LLVMFuzzerMutate(bytes, size, room);
	}
	mutateJson(root, chosenTarget()->favoured, &random);
	char *changed = cJSON_PrintUnformatted(root);
	size_t newLength = strlen(changed);
	if (size - length + newLength <= room) {
		memmove(text + newLength, text + length, size - start - length);
		memcpy(text, changed, newLength); /* NOLINT(bugprone-not-null-terminated-result) */
		size = size - length + newLength;
	}
	cJSON_free(changed);
	cJSON_Delete(root);
	return size;
}
