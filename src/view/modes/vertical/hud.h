/* The whole picture of a run: side panels in a wide window, a slim overlay in a narrow one, and the field. */
#pragma once

#include "profile/scores.h"
#include "view/stageview.h"

typedef struct {
	const HighScore *best;           /* or NULL */
	LIST(const uint64_t) splits;     /* this run's score as each wave ended */
	const char *mode;                /* such as "Practice", or NULL */
	bool teaches;                    /* shows the controls during the first wave */
	Digits marks;                    /* of continues, resumes and reduced speed */
	int earlierTicks, earlierGrazes; /* from before a resume */
} HudInfo;

/* Leaves the field's region open, for whatever goes over it. */
void hudDrawRun(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info);
