/* The half of shell.h that runs other programs. */
#include "support/shell.h"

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

const char *copyOfDataWithout(const char *const *patterns)
{
	const char *folder = tempFolder(), *script = "cp -R \"$0\"/. .";
	for (; *patterns; patterns++) {
		script = scratch("%s && rm -r %s", script, *patterns);
	}
	assert_int_equal(shellRun((Launch){"sh", folder}, WORDS("-c", script, PROJECT_ROOT "/data")).status, 0);
	return folder;
}
