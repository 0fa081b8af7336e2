/* The page's side of these is in files.js and links.js, in packaging/web/page/. */
#include "platform/system/sharing.h"

#include "platform/input/devices.h"

#include <emscripten.h>

EM_JS(void, pageChoose, (bool wantsFolder), { Module.files.choose(Boolean(wantsFolder)); })
EM_JS(void, pageDownload, (const char *path), { Module.files.download(UTF8ToString(path)); })
EM_JS(void, pageCopyLink, (const char *fragment), { Module.links.copy(UTF8ToString(fragment)); })
EM_JS(void, pagePasteLink, (void), { Module.links.paste(); })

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
