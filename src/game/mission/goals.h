/* A mission's optional goals, and its grade. They only watch the play, so neither is in any hash. */
#pragma once

#include "game/mission/mission.h"

void goalsStart(Stage *stage);
void goalsTick(Stage *stage);
void goalsCount(Stage *stage, const Def *def, ObjectiveType type);

/* The seconds taken, or where there are turns, the turn reached. */
int missionTime(const Stage *stage);
/* All the health lost, as a percentage of full health. */
int missionDamage(const Stage *stage);
/* How far it has got, in the unit of its targetValue. */
int64_t goalFigure(const Stage *stage, int index);
/* A goal that is a limit stays open until it is broken or the mission is won. */
ObjectiveStatus goalStatus(const Stage *stage, int index);
/* For a grade above C. */
GradeLimits gradeLimits(const Mission *mission, Grade grade);
/* GRADE_NONE unless it has been won. */
Grade missionGrade(const Stage *stage);
