#include "support/system.h"

#include "support/check.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

const char *makeTempRoot(void)
{
	static char root[] = "/tmp/starclaw-test-XXXXXX";
	assertThat(mkdtemp(root), "can't make %s", root);
	return root;
}

Child childStart(ChildWork *work, const char *folder, int number)
{
	pid_t child = fork();
	assertThat(child >= 0, "can't fork");
	if (child == 0) {
		_exit(work(folder, number) ? 0 : 1);
	}
	return child;
}

bool childSucceeds(Child child)
{
	int status = -1;
	waitpid((pid_t)child, &status, 0);
	return status == 0;
}

void childKill(Child child)
{
	kill((pid_t)child, SIGKILL);
	waitpid((pid_t)child, NULL, 0);
}
