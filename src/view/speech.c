#include "view/speech.h"

#include <string.h>

enum { NOTICING_TICKS = 100, TICKS_A_CHARACTER = 2, SHOWN_TICKS = 7 * TICK_RATE };

static bool isBeingRead(const Speech *speech)
{
	return speech->isScripted && speech->age < NOTICING_TICKS + TICKS_A_CHARACTER * textLength(speech->now.text);
}

static void sayNext(Speech *speech)
{
	speech->now = speech->waiting.items[0].remark;
	speech->age = 0;
	speech->isScripted = true;
	memmove(speech->waiting.items, speech->waiting.items + 1, (size_t)--speech->waiting.count * sizeof(WaitingRemark));
}

void speechHear(Speech *speech, const Event *message)
{
	Remark remark = {.speaker = message->name, message->text, message->portrait};
	if (!message->detail) {
		*speech = speechIsUnread(speech) ? *speech : (Speech){remark};
		return;
	}
	if (POOL_IS_FULL(speech->waiting)) {
		sayNext(speech);
	}
	speech->waiting.items[speech->waiting.count++] = (WaitingRemark){remark, (int)message->value};
}

void speechTick(Speech *speech)
{
	int due = speech->waiting.count > 0 && !isBeingRead(speech);
	for (int i = 0; i < speech->waiting.count; i++) {
		int *left = &speech->waiting.items[i].ticksLeft;
		due = *left == 1 ? i + 1 : due;
		*left -= *left > 0;
	}
	for (; due > 0; due--) {
		sayNext(speech);
	}
	speech->age++;
}

void speechSkip(Speech *speech)
{
	if (speech->waiting.count > 0) {
		sayNext(speech);
	} else {
		speechSilence(speech);
	}
}

void speechSilence(Speech *speech)
{
	*speech = (Speech){{.speaker = speech->now.speaker, NULL, speech->now.portrait}};
}

bool speechIsShown(const Speech *speech)
{
	return speech->now.text && (speech->age < SHOWN_TICKS || speechIsUnread(speech));
}

bool speechIsUnread(const Speech *speech)
{
	return speech->waiting.count > 0 || isBeingRead(speech);
}

void transcriptAdd(Transcript *transcript, const Event *message)
{
	if (POOL_IS_FULL(*transcript)) {
		memmove(transcript->items, transcript->items + 1, (size_t)--transcript->count * sizeof(Saying));
	}
	transcript->items[transcript->count++] = (Saying){message->name, message->text, message->portrait, message->tick};
}

void transcriptRewind(Transcript *transcript, int tick)
{
	while (transcript->count > 0 && transcript->items[transcript->count - 1].tick > tick) {
		transcript->count--;
	}
}
