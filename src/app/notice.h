/* A short message over whatever screen is open, which goes away once there has been time to read it. */
#pragma once

#include "app/state.h"

typedef struct Notice {
	Buffer text; /* It is empty while there is no notice. */
	int age;
} Notice;

/* Replaces the notice that is on show. */
void noticeShow(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* Ages the notice, and adds to it any problems that the store has met. */
void noticeTick(App *app);
void noticeDraw(App *app);
