#include "platform/windows/terminal.h"

#include "platform/system/log.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

enum { CHUNK_BYTES = 4096, MOST_UNREAD_BYTES = 1 << 20, NO_DESCRIPTOR = -2 };

/* The C library would write bytes in the console's old code page. So what isn't redirected goes through a pipe to a
 * thread, which writes it in UTF-16, or keeps it if there is no console. */
static struct {
	HANDLE console, thread, source;
	int sink;
	bool takesOutput, takesErrors;
	Buffer unread;
} relay;

/* How many of the bytes are whole characters. */
static size_t wholePart(const char *bytes, size_t size)
{
	for (size_t back = 1; back <= 3 && back <= size; back++) {
		unsigned char byte = (unsigned char)bytes[size - back];
		if (byte >= 0xC0) {
			return back < (byte >= 0xF0 ? 4U : byte >= 0xE0 ? 3U : 2U) ? size - back : size;
		}
	}
	return size;
}

static void deliver(const char *bytes, size_t size)
{
	if (relay.console) {
		wchar_t wide[CHUNK_BYTES];
		int count = MultiByteToWideChar(CP_UTF8, 0, bytes, (int)size, wide, CHUNK_BYTES);
		WriteConsoleW(relay.console, wide, (DWORD)count, &(DWORD){0}, NULL);
	} else if (relay.unread.size < MOST_UNREAD_BYTES) {
		bufferAppend(&relay.unread, bytes, size);
	}
}

static DWORD WINAPI carry(void *unused)
{
	(void)unused;
	char bytes[CHUNK_BYTES];
	size_t size = 0;
	for (DWORD added = 0; ReadFile(relay.source, bytes + size, (DWORD)(sizeof bytes - size), &added, NULL);) {
		size_t whole = wholePart(bytes, size += added);
		deliver(bytes, whole);
		memmove(bytes, bytes + whole, size -= whole);
	}
	return 0;
}

static bool isRedirected(DWORD stream)
{
	HANDLE handle = GetStdHandle(stream);
	return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &(DWORD){0});
}

/* A stream that was given nothing has no descriptor for _dup2 to replace, and wine's freopen refuses it. */
static void sendTo(int descriptor)
{
	FILE *streams[] = {relay.takesOutput ? stdout : NULL, relay.takesErrors ? stderr : NULL};
	for (int i = 0; i < COUNT_OF(streams); i++) {
		if (streams[i]) {
			setvbuf(streams[i], NULL, _IONBF, 0);
			streams[i]->_file = descriptor;
		}
	}
}

void terminalOpen(void)
{
	AttachConsole(ATTACH_PARENT_PROCESS);
	relay.takesOutput = _fileno(stdout) < 0 || !isRedirected(STD_OUTPUT_HANDLE);
	relay.takesErrors = _fileno(stderr) < 0 || !isRedirected(STD_ERROR_HANDLE);
	HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
	                             OPEN_EXISTING, 0, NULL);
	relay.console = GetConsoleMode(console, &(DWORD){0}) ? console : NULL;
	HANDLE sink = NULL;
	if ((relay.takesOutput || relay.takesErrors) && CreatePipe(&relay.source, &sink, NULL, CHUNK_BYTES)) {
		relay.thread = CreateThread(NULL, 0, carry, NULL, 0, NULL);
		relay.sink = _open_osfhandle((intptr_t)sink, _O_WRONLY | _O_BINARY | _O_NOINHERIT);
		sendTo(relay.sink);
	}
	_setmode(_fileno(stdout), _O_BINARY);
	_setmode(_fileno(stderr), _O_BINARY);
	setvbuf(stderr, NULL, _IONBF, 0);
}

const char *terminalClose(void)
{
	if (relay.thread) {
		enum { PATIENCE_MS = 5000 };
		sendTo(NO_DESCRIPTOR);
		_close(relay.sink);
		WaitForSingleObject(relay.thread, PATIENCE_MS);
		relay.thread = NULL;
	}
	return bufferText(&relay.unread);
}

bool terminalAttached(void)
{
	return relay.console && relay.takesErrors;
}
