/* A page can't read the system's fonts, so it has only those of the package. */
#include "platform/text/fontfiles.h"

FontFile fontFileWith(Typeface typeface, int32_t character)
{
	FontFile file = fontFileBundled(typeface, character);
	return file.path ? file : fontFileOwn();
}
