#include "platform/system/sharing.h"

#include <SDL.h>
#include <ctype.h>

const char *folderShow(const char *path)
{
	Buffer url = {0};
	bufferPrint(&url, "file://");
	for (const unsigned char *byte = (const void *)path; *byte; byte++) {
		if (*byte == '/' || (*byte < 0x80 && isalnum(*byte))) {
			bufferAppend(&url, byte, 1);
		} else {
			bufferPrint(&url, "%%%02X", *byte);
		}
	}
	int result = SDL_OpenURL(url.bytes);
	bufferFree(&url);
	return result == 0 ? NULL : SDL_GetError();
}
