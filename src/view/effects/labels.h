/* Keeps the words over the field from printing over one another. They are drawn in order of importance, and each label
 * gives way to those before it. */
#pragma once

#include "base/drawlist.h"

typedef struct {
	DrawList *list;
	int first; /* the first item of the label that is being drawn */
	size_t firstText;
	POOL(Box, 256) taken;
} Labels;

/* Everything that is drawn from here on is a part of some label. */
void labelsBegin(Labels *labels, DrawList *list);
/* The same for a screen that adds to a finished picture: they give way to all the words in its last region. */
void labelsBeginOver(Labels *labels, DrawList *list);
/* Keeps later labels off the box, if it has any width. */
void labelsReserve(Labels *labels, Box box);
/* Leaves what has just been drawn where it is, and keeps later labels off each of its texts. */
void labelsFix(Labels *labels);
/* The same for what will be drawn again later: it is taken back, and only its room is kept. */
void labelsKeepRoom(Labels *labels);
/* Takes what has just been drawn as one label. If its words would cover others, it is moved by `step`, up to `moves`
 * times, and failing that it is taken back. */
void labelsPlace(Labels *labels, Vec step, int moves);
