/* A page can't read the system's fonts, so the browser draws what the package's fonts lack, and emoji, in colour. */
#include "platform/text/fontfiles.h"

FontFile fontFileWith(Typeface typeface, int32_t character)
{
	FontFile file = typeface == TYPEFACE_EMOJI ? (FontFile){0} : fontFileBundled(typeface, character);
	return file.path ? file : (FontFile){.index = (int)typeface};
}
