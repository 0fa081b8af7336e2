/* As on a desktop. */
#include "platform/system/sharing.h"

#include "platform/input/devices.h"
#include "platform/system/files.h"

bool sharingHasFolders(void)
{
	return true;
}

/* SDL has no file chooser. Files are dropped on the window, or put in the folders. */
void sharingChoose(bool wantsFolder)
{
	(void)wantsFolder;
}

const char *sharingHandOver(const char *path)
{
	Arena arena = {0};
	const char *problem = folderShow(pathFolder(&arena, path));
	arenaFree(&arena);
	return problem;
}

void sharingCopyLink(const char *fragment)
{
	Buffer link = {0};
	bufferPrint(&link, "starclaw:%s", fragment);
	clipboardWrite(link.bytes);
	bufferFree(&link);
}

void sharingPasteLink(void)
{
	Buffer text = {0};
	clipboardRead(&text);
	devicesDrop((Drop){bufferText(&text), .isText = true});
	bufferFree(&text);
}
