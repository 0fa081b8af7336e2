/* The other side is packaging/web/page/latefiles.js. */
#include "platform/system/arrivals.h"

#include <emscripten.h>

EM_JS(bool, pageAwaits, (const char *path), { return Module.late.awaited.has(UTF8ToString(path)); })
EM_JS(bool, pageHurries, (const char *path), { return Module.late.hurry(UTF8ToString(path)); })
EM_JS(int, pageSide, (const char *path, int side), { return Module.late.awaited.get(UTF8ToString(path)).sides[side]; })
EM_JS(int, pageArrivals, (void), { return Module.late.arrivals; })

bool fileIsAwaited(const char *path)
{
	return pageAwaits(path);
}

bool fileHurry(const char *path)
{
	return pageHurries(path);
}

void fileAwaitedSize(const char *path, int *width, int *height)
{
	*width = pageSide(path, 0);
	*height = pageSide(path, 1);
}

int fileArrivals(void)
{
	return pageArrivals();
}
