/* Shows the controls as they are bound, for the device in use. */
#pragma once

#include "profile/options.h"
#include "view/ui/theme.h"

extern const char *const actionTitles[ACTION_COUNT];

/* For a control that can't be rebound, by its name. */
ControlText keysFixedLabel(const char *name);
/* The action's first control on the device in use, or else on the other. For touch it is the gesture. */
ControlText keysLabel(const Options *options, Action action);
/* What selects in a menu, and what goes back. Touch has a button for that, which needs no hint. */
ControlText keysConfirmLabel(void);
ControlText keysBackLabel(void);

typedef struct {
	ControlText keys[4];
	const char *meaning;
} Hint;

Hint keysHint(const Options *options, Action action);
Hint keysMoveHint(const Options *options);
/* Key caps with their meanings, centred on one line. */
void keysDrawHints(DrawList *list, Vec middle, float size, float opacity, const Hint *hints, int count);
/* The meaning at the left, and the caps at the right. */
void keysDrawRow(DrawList *list, Box box, float size, float opacity, const Hint *hint);
/* Move, fire, focus, bomb, pounce if the content has it, and pause, one under the other. */
void keysDrawTable(DrawList *list, Box box, const Content *content, const Options *options);
