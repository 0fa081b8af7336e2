/* Who is speaking. The rules give every line the same time, so the lines of a script or a dialogue queue here until
 * each has been read, or until the next would be late. */
#pragma once

#include "game/events.h"

typedef struct {
	Remark remark;
	int ticksLeft; /* until it must be shown; 0 if it can wait */
} WaitingRemark;

typedef struct {
	Remark now; /* its text is NULL before the first */
	int age;
	bool isScripted; /* The present line came from a script, so the next waits until it has been read. */
	POOL(WaitingRemark, 32) waiting;
} Speech;

typedef struct {
	const char *speaker, *text;
	const Sprite *portrait;
	int tick;
} Saying;

/* The latest lines of a run, for reading again. */
typedef POOL(Saying, 128) Transcript;

void transcriptAdd(Transcript *transcript, const Event *message);
/* Forgets what was said after that tick. */
void transcriptRewind(Transcript *transcript, int tick);

void speechHear(Speech *speech, const Event *message);
void speechTick(Speech *speech);
/* Goes on to the next line, if there is one. */
void speechSkip(Speech *speech);
void speechSilence(Speech *speech);
bool speechIsShown(const Speech *speech);
/* Whether a script's line has yet to be read. */
bool speechIsUnread(const Speech *speech);
