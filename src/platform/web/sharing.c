/* The page's side of these is packaging/web/page/sharing.js. */
#include "platform/system/sharing.h"

#include "platform/input/devices.h"

#include <emscripten.h>

EM_JS(void, pageChoose, (bool wantsFolder), { Module.sharing.choose(Boolean(wantsFolder)); })
EM_JS(void, pageDownload, (const char *path), { Module.sharing.download(UTF8ToString(path)); })
EM_JS(void, pageCopyLink, (const char *fragment), { Module.sharing.copyLink(UTF8ToString(fragment)); })
EM_JS(void, pagePasteLink, (void), { Module.sharing.pasteLink(); })

/* The page calls this. */
EMSCRIPTEN_KEEPALIVE void sharingReceive(const char *text, bool isText)
{
	devicesDrop((Drop){text, isText});
}

bool sharingHasFolders(void)
{
	return false;
}

void sharingChoose(bool wantsFolder)
{
	pageChoose(wantsFolder);
}

const char *sharingHandOver(const char *path)
{
	pageDownload(path);
	return NULL;
}

void sharingCopyLink(const char *fragment)
{
	pageCopyLink(fragment);
}

void sharingPasteLink(void)
{
	pagePasteLink();
}
