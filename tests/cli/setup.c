/* Setting up: a failure names its cause, and the code keeps to the oldest SDL that CMakeLists.txt accepts. */
#include "platform/system/files.h"
#include "support/shell.h"

static Arena arena;

/* Runs the scripts' own build step on that project. */
static Outcome build(const char *root, const char *setting)
{
	return shellRun((Launch){"sh", .environment = WORDS(scratch("ROOT=%s", root), setting)},
	                WORDS("-euc", ". " PROJECT_ROOT "/scripts/common.sh; build release"));
}

TEST(aMissingOrOldLibraryIsNamedWithItsPackage)
{
	const char *root = tempFolder(), *libraries = tempFolder();
	writeText(root, "CMakeLists.txt", readText(PROJECT_ROOT "/CMakeLists.txt"));
	writeText(libraries, "sdl2.pc", "Name: sdl2\nDescription: old\nVersion: 2.0.18\n");
	writeText(libraries, "SDL2_ttf.pc", "Name: ttf\nDescription: new enough\nVersion: 2.0.18\n");
	Outcome outcome = build(root, scratch("PKG_CONFIG_LIBDIR=%s", libraries));
	assert_int_equal(outcome.status, 1);
	assertHolds(outcome.err, "sdl2>=2.0.20 (on Debian and Ubuntu, install libsdl2-dev)");
	assertHolds(outcome.err, "libfribidi-dev");
	assert_null(strstr(outcome.err, "libsdl2-ttf-dev"));
}

TEST(aBuildShowsItsOutputOnlyWhenItFails)
{
	const char *root = tempFolder();
	writeText(root, "CMakeLists.txt",
	          "cmake_minimum_required(VERSION 3.16)\nproject(trial NONE)\n"
	          "add_custom_target(step ALL cat ../../said COMMAND printenv WORKS)\n");
	writeText(root, "said", "the cause\n");
	Outcome failed = build(root, NULL), worked = build(root, "WORKS=1");
	assert_int_equal(failed.status, 1);
	assertHolds(failed.err, "the cause\n");
	assertHolds(failed.err, "Failed: cmake --build");
	assert_int_equal(worked.status, 0);
	assert_string_equal(scratch("%s%s", worked.out, worked.err), "");
}

/* "2.0.20" as 2000020. */
static long versionAt(const char *text)
{
	long version = 0;
	for (int part = 0; part < 3; part++) {
		char *end = NULL;
		version = version * 1000 + strtol(text, &end, 10);
		text = end + (*end == '.');
	}
	return version;
}

/* For a library as its headers name it: SDL, SDL_ttf and so on. */
static long oldestAccepted(const char *cmake, const char *library, int length)
{
	const char *module = length == 3 ? "sdl2>=" : scratch("SDL2%.*s>=", length - 3, library + 3);
	const char *found = strstr(cmake, module);
	return found ? versionAt(found + strlen(module)) : INT32_MAX;
}

/* SDL's headers say of each function which version brought it. */
TEST(nothingCallsAnSdlFunctionNewerThanTheOldestAccepted)
{
	static const char note[] = "\\since This function is available since ";
	const char *cmake = readText(PROJECT_ROOT "/CMakeLists.txt");
	const char *calls =
		shellRun((Launch){"grep", PROJECT_ROOT},
	             WORDS("-rowE", "--include=*.[ch]", "(SDL|IMG|Mix|TTF)_[A-Za-z0-9_]+", "src", "tests", "bench"))
			.out;
	const char *folder = shellRun((Launch){"pkg-config"}, WORDS("--variable=includedir", "sdl2")).out;
	Paths headers = folderList(&arena, scratch("%.*s/SDL2", (int)strcspn(folder, "\n"), folder), ".h");
	int checked = 0;
	for (int i = 0; i < headers.count; i++) {
		for (const char *at = readText(headers.items[i]); (at = strstr(at, note));) {
			at += strlen(note);
			const char *name = strstr(at, "SDLCALL "), *remark = scratch("%.*s", (int)strcspn(at, "/"), at);
			int length = (int)strcspn(at, " ");
			if (!name || strncmp(at, "SDL", 3) != 0 || strstr(remark, "macro")) {
				continue;
			}
			name += strlen("SDLCALL ");
			name = scratch("%.*s", (int)strcspn(name, "( "), name);
			if (strstr(calls, scratch(":%s\n", name))) {
				checked++;
				assertThat(versionAt(at + length) <= oldestAccepted(cmake, at, length), "%s came with %.*s", name,
				           (int)strcspn(at, "\n"), at);
			}
		}
	}
	assert_true(checked > 50);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aMissingOrOldLibraryIsNamedWithItsPackage),
		cmocka_unit_test(aBuildShowsItsOutputOnlyWhenItFails),
		cmocka_unit_test(nothingCallsAnSdlFunctionNewerThanTheOldestAccepted),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
