#include "platform/text/fontfiles.h"

#include "platform/system/files.h"

FontFile fontFileOwn(void)
{
	static Buffer path;
	if (!path.size) {
		bufferPrint(&path, "%s/fonts/Starclaw.ttf", gameFolder());
	}
	return (FontFile){path.bytes};
}
