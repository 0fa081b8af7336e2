#include "platform/system/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

int lockTake(const char *path, bool wait)
{
	int lock = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
	if (lock >= 0 && flock(lock, wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
		close(lock);
		return LOCK_FAILED;
	}
	return lock;
}

void lockRelease(int lock)
{
	if (lock != LOCK_FAILED) {
		close(lock);
	}
}
