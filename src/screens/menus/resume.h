/* The title's Resume row, and the menu that it opens when there are several interrupted runs. */
#pragma once

#include "app/state.h"
#include "profile/resume.h"
#include "view/ui/menu.h"

/* The title screen's state, which it loads as it opens. */
typedef struct {
	Arena arena;
	ResumeFile stored;
	const char *titles[MAX_INTERRUPTED]; /* Those of each run's mods. */
	const char *help;                    /* Empty unless the newest run has other mods than the title. */
} ResumeList;

/* A whole game lists only its own runs. */
void resumeListLoad(App *app, ResumeList *list);

/* Adds no row if there is nothing to resume. */
void resumeRow(App *app, Menu *menu, const ResumeList *list);
