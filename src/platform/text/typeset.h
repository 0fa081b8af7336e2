/* Private to platform/: shapes and draws one line of valid UTF-8, in as many fonts as it needs. */
#pragma once

#include "platform/video/picture.h"

int typesetWidth(Font font, int pixels, const char *text);
/* White, but for emoji, and with no pixels if there is nothing to draw. `middle` is as for fontsRender. */
Picture typesetPicture(Font font, int pixels, const char *text, int *middle);
void typesetCloseFonts(void);
