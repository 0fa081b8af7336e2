/* Who is speaking. The rules give every line the same time, so the lines of a script or a dialogue queue here until
 * each has been read. */
#pragma once

#include "game/events.h"

typedef struct {
	Remark now; /* its text is NULL before the first */
	int age;
	bool isScripted; /* The present line came from a script, so the next waits until it has been read. */
	POOL(Remark, 32) waiting;
} Speech;

void speechHear(Speech *speech, const Event *message);
void speechTick(Speech *speech);
/* Goes on to the next line, if there is one. */
void speechSkip(Speech *speech);
void speechSilence(Speech *speech);
bool speechIsShown(const Speech *speech);
/* Whether a script's line has yet to be read. */
bool speechIsUnread(const Speech *speech);
