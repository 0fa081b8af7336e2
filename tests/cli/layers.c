/* The shape of src/: includes point one way, only platform/ touches the system, and each mode keeps to its folders. */
#include "base/text.h"
#include "content/modes.h"
#include "platform/system/files.h"
#include "support/scan.h"

#define SRC PROJECT_ROOT "/src"
#define STANDARD_HEADERS "assert|ctype|errno|float|inttypes|limits|math|std[a-z]+|string|time"

enum { MOST_FILES_IN_A_FOLDER = 16 };

static const struct {
	const char *folder, *mayInclude, *libraries;
} layers[] = {
	{"base", "base", "utf8proc"},
	{"platform", "base|platform", ".*"},
	{"content", "base|platform|content", "cjson/cJSON|expat|zlib"},
	{"game", "base|content|game", "math"},
	{"pilot", "base|content|game|pilot", "math"},
	{"profile", "base|platform|content|game|profile", "cjson/cJSON|zlib"},
	{"session", "base|platform|content|game|pilot|profile|session", "cjson/cJSON"},
	{"editor", "base|platform|content|editor", "cjson/cJSON"},
	{"view", "base|platform|content|game|profile|view", "math"},
	{"app", "base|platform|content|game|pilot|profile|session|view|app", "math"},
	{"screens", "base|platform|content|game|pilot|profile|session|analysis|view|editor|app|screens", "math"},
	{"analysis", "base|content|game|pilot|analysis", "math"},
	{"cli", "[a-z]+", "getopt"},
};

#define MODE_ROW(id, kind, name) {#id, #name},
static const struct {
	const char *id, *name;
} modes[] = {EACH_MODE(MODE_ROW)};

/* Who else may include the headers of a folder under modes/. */
static const struct {
	const char *folder, *guests;
} invitations[] = {
	{"map", "/modes/(boarding|tactics)[/.]"},
	/* The arcade's tools. */
	{"vertical", "^analysis/|^cli/preview\\.c$"},
	/* An old file is brought up to date for any mode. */
	{".*", "^profile/migrate/"},
};

typedef struct {
	const char *path; /* from src/ */
	const char *text;
	POOL(const char *, 48) includes; /* each with its quotes or its angle brackets */
} Source;

static Arena arena;
static POOL(Source, 1000) sources;

static void readSource(const char *path)
{
	assert_false(POOL_IS_FULL(sources));
	Source *source = &sources.items[sources.count++];
	*source = (Source){path + strlen(SRC "/"), readText(path)};
	for (const char *at = source->text; (at = strstr(at, "#include ")); at++) {
		const char *name = at + strlen("#include ");
		assert_false(POOL_IS_FULL(source->includes));
		source->includes.items[source->includes.count++] = scratch("%.*s", (int)strcspn(name, " \n"), name);
	}
}

static void readTree(const char *folder)
{
	Paths paths = folderList(&arena, folder, "");
	for (int i = 0; i < paths.count; i++) {
		if (*pathName(paths.items[i]) != '.') {
			(fileIsPlain(paths.items[i]) ? readSource : readTree)(paths.items[i]);
		}
	}
}

static int readSources(void **state)
{
	(void)state;
	readTree(SRC);
	return sources.count == 0;
}

/* NULL for a file that is in no layer. */
static const char *allowedIncludes(const char *path)
{
	for (int i = 0; i < COUNT_OF(layers); i++) {
		if (textStartsWith(path, scratch("%s/", layers[i].folder))) {
			return scratch("^(\"(%s)/[a-z/_]+\\.h\"|<(" STANDARD_HEADERS "|%s)\\.h>)$", layers[i].mayInclude,
			               layers[i].libraries);
		}
	}
	return NULL;
}

TEST(everyFolderIncludesOnlyWhatLiesBelowIt)
{
	EACH (const Source, source, sources) {
		const char *allowed = allowedIncludes(source->path);
		if (!allowed && strcmp(source->path, "main.c") != 0) {
			complain("%s is in no layer", source->path);
		}
		for (int i = 0; allowed && i < source->includes.count; i++) {
			if (!matches(source->includes.items[i], allowed)) {
				complain("%s includes %s", source->path, source->includes.items[i]);
			}
		}
	}
	assertNoComplaints();
}

/* NAME for a path through modes/NAME/, or to a file of modes/ that is named after a mode. Otherwise it is "". */
static const char *modeFolderOf(const char *path)
{
	const char *found = strstr(path, "/modes/"), *rest = found ? found + strlen("/modes/") : "";
	const char *name = scratch("%.*s", (int)strcspn(rest, "/."), rest);
	bool isOwned = strchr(rest, '/');
	for (int i = 0; i < COUNT_OF(modes); i++) {
		isOwned |= strcmp(name, modes[i].name) == 0;
	}
	return isOwned ? name : "";
}

/* Leaves out the table of modes, the migrations, and contentMode, which says that the arcade is the vertical game. */
static const char *textThatMayNameNoMode(const Source *source)
{
	const char *start = strstr(source->text, "ModeId contentMode("), *end = start ? strstr(start, "\n}") : NULL;
	if (end && strcmp(source->path, "content/content.h") == 0) {
		return scratch("%.*s%s", (int)(start - source->text), source->text, end);
	}
	return matches(source->path, "^content/modes\\.h$|^profile/migrate/") ? "" : source->text;
}

TEST(aModeIsNamedOnlyInItsOwnFolders)
{
	EACH (const Source, source, sources) {
		const char *text = textThatMayNameNoMode(source);
		for (int i = 0; i < COUNT_OF(modes); i++) {
			if (strcmp(modeFolderOf(source->path), modes[i].name) != 0 &&
			    matches(text, scratch("\\b%s\\b", modes[i].id))) {
				complain("%s names %s", source->path, modes[i].id);
			}
		}
	}
	assertNoComplaints();
}

static bool mayUse(const char *path, const char *modeFolder)
{
	bool allowed = strcmp(modeFolderOf(path), modeFolder) == 0;
	for (int i = 0; i < COUNT_OF(invitations) && !allowed; i++) {
		allowed = matches(modeFolder, scratch("^%s$", invitations[i].folder)) && matches(path, invitations[i].guests);
	}
	return allowed;
}

TEST(aModesHeadersAreIncludedOnlyFromItsOwnFolders)
{
	EACH (const Source, source, sources) {
		for (int i = 0; i < source->includes.count; i++) {
			const char *modeFolder = modeFolderOf(source->includes.items[i]);
			if (*modeFolder && !mayUse(source->path, modeFolder)) {
				complain("%s includes %s", source->path, source->includes.items[i]);
			}
		}
	}
	assertNoComplaints();
}

/* A module is x.c with x.h, so its name is their path up to the dot. */
static const char *moduleOf(const char *path)
{
	return scratch("%.*s", (int)strcspn(path, "."), path);
}

/* Screens open each other, so all of them share screens.h. */
static bool mustFormNoCircle(const char *module)
{
	return matches(module, "^(game|app|screens)/") && strcmp(module, "screens/screens") != 0;
}

/* `trail` holds the modules that led here, and `done` those searched already. Each name stands between spaces. */
static void findCircles(const char *module, const char *trail, Buffer *done)
{
	const char *word = scratch(" %s ", module), *earlier = strstr(trail, word);
	if (earlier) {
		complain("a circle of includes:%s%s", earlier, word);
	}
	if (earlier || strstr(bufferText(done), word)) {
		return;
	}
	const char *files = scratch("%s.", module);
	EACH (const Source, source, sources) {
		for (int i = 0; textStartsWith(source->path, files) && i < source->includes.count; i++) {
			const char *next = moduleOf(source->includes.items[i] + 1);
			if (mustFormNoCircle(next) && strcmp(next, module) != 0) {
				findCircles(next, scratch("%s%s->", trail, word), done);
			}
		}
	}
	bufferPrint(done, "%s", word);
}

TEST(rulesAndScreensIncludeEachOtherInNoCircle)
{
	Buffer done = {0};
	EACH (const Source, source, sources) {
		if (mustFormNoCircle(moduleOf(source->path))) {
			findCircles(moduleOf(source->path), "", &done);
		}
	}
	bufferFree(&done);
	assertNoComplaints();
}

TEST(noFolderIsCrowded)
{
	EACH (const Source, source, sources) {
		const char *path = scratch(SRC "/%s", source->path);
		const char *folder = scratch("%.*s", (int)(pathName(path) - path - 1), path);
		Paths files = folderList(&arena, folder, ".c");
		if (files.count > MOST_FILES_IN_A_FOLDER && strcmp(files.items[0], path) == 0) {
			complain("%s has %d .c files", folder, files.count);
		}
	}
	assertNoComplaints();
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(everyFolderIncludesOnlyWhatLiesBelowIt),
		cmocka_unit_test(aModeIsNamedOnlyInItsOwnFolders),
		cmocka_unit_test(aModesHeadersAreIncludedOnlyFromItsOwnFolders),
		cmocka_unit_test(rulesAndScreensIncludeEachOtherInNoCircle),
		cmocka_unit_test(noFolderIsCrowded),
	};
	return cmocka_run_group_tests(tests, readSources, NULL);
}
