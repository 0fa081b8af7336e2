#include "support/shell.h"

#include "platform/system/files.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __SANITIZE_ADDRESS__
#define SANITIZED true
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED false
#endif

enum { USUAL_SECONDS = 60, NOT_STARTED = 127, KILLED = 128 };

static Arena arena;
static char root[] = "/tmp/starclaw-test-XXXXXX";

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

static bool isDots(const char *path)
{
	return strcmp(pathName(path), ".") == 0 || strcmp(pathName(path), "..") == 0;
}

/* Links are removed, never followed. */
static void removeTree(const char *path)
{
	struct stat status;
	if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
		Paths inside = folderList(&arena, path, "");
		for (int i = 0; i < inside.count; i++) {
			if (!isDots(inside.items[i])) {
				removeTree(inside.items[i]);
			}
		}
	}
	remove(path);
}

static void removeRoot(void)
{
	removeTree(root);
}

const char *tempFolder(void)
{
	static int made;
	if (made++ == 0) {
		assertThat(mkdtemp(root), "can't make %s", root);
		atexit(removeRoot);
	}
	const char *folder = scratch("%s/%d", root, made);
	assert_null(folderMake(folder));
	return folder;
}

const char *writeBytes(const char *folder, const char *name, const void *bytes, size_t size)
{
	const char *path = scratch("%s/%s", folder, name);
	FILE *file = fopen(path, "wb");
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

static void redirect(int stream, const char *path, int flags)
{
	int file = open(path, flags | O_CLOEXEC);
	if (file < 0 || dup2(file, stream) < 0) {
		_exit(NOT_STARTED);
	}
}

static void setEnvironment(Launch launch)
{
	static const char *const desktop[] = {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"};
	for (int i = 0; i < COUNT_OF(desktop); i++) {
		unsetenv(desktop[i]);
	}
	setenv("HOME", launch.home, true);
	setenv("XDG_DATA_HOME", launch.home, true);
	setenv("SDL_AUDIODRIVER", "dummy", true);
	/* A sanitizer's usual status is 1, which would pass for a refused file. */
	const char *given = getenv("ASAN_OPTIONS");
	setenv("ASAN_OPTIONS", scratch("%s:exitcode=99:hard_rss_limit_mb=%u", given ? given : "", launch.megabytes), true);
	setenv("UBSAN_OPTIONS", "exitcode=99", true);
	for (const char *const *setting = launch.environment; setting && *setting; setting++) {
		putenv((char *)*setting);
	}
}

_Noreturn static void become(Launch launch, Process process, const char *const *arguments)
{
	Buffer words = {0};
	bufferAppend(&words, &launch.program, sizeof launch.program);
	do {
		bufferAppend(&words, arguments, sizeof *arguments);
	} while (*arguments++);
	redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
	redirect(STDOUT_FILENO, process.outPath, O_WRONLY);
	redirect(STDERR_FILENO, process.errPath, O_WRONLY);
	setEnvironment(launch);
	/* AddressSanitizer reserves terabytes of addresses, so it is given a limit of its own instead. */
	if (!SANITIZED) {
		rlim_t bytes = launch.megabytes ? (rlim_t)launch.megabytes << 20 : RLIM_INFINITY;
		setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
	}
	alarm(launch.seconds ? launch.seconds : USUAL_SECONDS);
	if (!launch.folder || chdir(launch.folder) == 0) {
		execvp(launch.program, (char **)(void *)words.bytes);
	}
	perror(launch.program);
	_exit(NOT_STARTED);
}

Process shellStart(Launch launch, const char *const *arguments)
{
	const char *folder = tempFolder();
	launch.program = launch.program ? launch.program : SHOOTER;
	launch.home = launch.home ? launch.home : tempFolder();
	Process process = {0, writeText(folder, "out", ""), writeText(folder, "err", "")};
	process.id = fork();
	assertThat(process.id >= 0, "can't start %s", launch.program);
	if (process.id == 0) {
		become(launch, process, arguments);
	}
	return process;
}

Outcome shellWait(Process process)
{
	int status = 0;
	assert_int_equal(waitpid(process.id, &status, 0), process.id);
	return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : KILLED + WTERMSIG(status), readText(process.outPath),
	                 readText(process.errPath)};
}

Outcome shellRun(Launch launch, const char *const *arguments)
{
	return shellWait(shellStart(launch, arguments));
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

const char *copyOfDataWithout(const char *const *patterns)
{
	const char *folder = tempFolder(), *script = "cp -R \"$0\"/. .";
	for (; *patterns; patterns++) {
		script = scratch("%s && rm -r %s", script, *patterns);
	}
	assert_int_equal(shellRun((Launch){"sh", folder}, WORDS("-c", script, PROJECT_ROOT "/data")).status, 0);
	return folder;
}
