/* Shows a mission's goals and grades, for the briefing, the pause, the results and the star map. */
#pragma once

#include "game/draw/scene.h"
#include "profile/saves.h"

enum { GOAL_ROW = 30 };

/* Of the list of goals, with its heading. It is 0 if there are none. */
float honoursGoalsHeight(const Mission *mission);
/* What each pays, or that it has been met. `victory` may be NULL. */
void honoursDrawOffers(const Scene *scene, Box box, const Mission *mission, const Victory *victory);
/* How each stands in this attempt. */
void honoursDrawProgress(const Scene *scene, Box box, const Stage *stage);
/* The letter in a ring. */
void honoursDrawGrade(const Scene *scene, Vec at, float radius, Grade grade);
/* One line on what the grade above `held` takes. */
void honoursDrawNextGrade(const Scene *scene, Box row, const Content *content, const StageSetup *setup, Grade held);
