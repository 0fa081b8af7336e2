#include "screens/campaign/honours.h"

#include "base/text.h"
#include "content/modes/modedata.h"
#include "game/mission/goals.h"
#include "game/modes/modes.h"
#include "view/missionhud.h"
#include "view/ui/theme.h"

#include <stdio.h>

float honoursGoalsHeight(const Mission *mission)
{
	return mission->goals.count > 0 ? (float)((mission->goals.count + 1) * GOAL_ROW) : 0;
}

/* Draws the heading too, above the first. */
static void drawGoal(const Scene *scene, Box box, const Mission *mission, int index, ObjectiveStatus status,
                     const char *note)
{
	if (index == 0) {
		drawText(scene->list, (Vec){box.x, box.y + GOAL_ROW * 0.6F}, display(15, INK_LABEL, ALIGN_LEFT),
		         "OPTIONAL GOALS");
	}
	missionDrawRow(scene, (Box){box.x, box.y + (float)((index + 1) * GOAL_ROW), box.w, GOAL_ROW}, status,
	               mission->goals.items[index].description, note);
}

void honoursDrawOffers(const Scene *scene, Box box, const Mission *mission, const Victory *victory)
{
	for (int i = 0; i < mission->goals.count; i++) {
		bool isMet = victoryHasGoal(victory, mission->goals.items[i].id);
		char pay[32];
		snprintf(pay, sizeof pay, "+%d catnip", mission->goals.items[i].reward);
		drawGoal(scene, box, mission, i, isMet ? OBJECTIVE_COMPLETE : OBJECTIVE_OPEN, isMet ? "Met" : pay);
	}
}

void honoursDrawProgress(const Scene *scene, Box box, const Stage *stage)
{
	for (int i = 0; i < stage->content->mission->goals.count; i++) {
		drawGoal(scene, box, stage->content->mission, i, goalStatus(stage, i), missionGoalNote(stage, i).text);
	}
}

void honoursDrawGrade(const Scene *scene, Vec at, float radius, Grade grade)
{
	const Color inks[] = {INK_LABEL, INK_LABEL, INK_CYAN, INK_GREEN, INK_GOLD};
	sceneIcon(scene, SPRITE_DISC, at, 2 * radius, INK_DEEP);
	drawCircle(scene->list, at, radius, 1 + radius / 14, inks[grade]);
	drawText(scene->list, at, display(floorf(radius * 1.3F), inks[grade], ALIGN_CENTRE), "%s",
	         grade == GRADE_NONE ? "–" : gradeNames[grade]);
}

void honoursDrawNextGrade(const Scene *scene, Box row, const Content *content, const StageSetup *setup, Grade held)
{
	const Mission *mission = content->mission;
	Buffer line = {0};
	if (held == GRADE_S) {
		bufferPrint(&line, "There is no better grade.");
	} else {
		Grade next = held == GRADE_NONE ? GRADE_S : held + 1;
		GradeLimits limits = gradeLimits(mission, next);
		bufferPrint(&line, "For grade %s, win", gradeNames[next]);
		if (limits.time != UNSET && modeData[mission->kind]->hasTurns) {
			bufferPrint(&line, " by turn %d", limits.time);
		} else if (limits.time != UNSET) {
			bufferPrint(&line, " within %s", textMinutes(limits.time).text);
		}
		if (limits.damage != UNSET && modeOf(content)->hearts) {
			int hearts = limits.damage * modeOf(content)->hearts(content, setup) / 100;
			bufferPrint(&line, " with at most %s lost", missionHeartsText(hearts).text);
		} else if (limits.damage != UNSET) {
			bufferPrint(&line, " with at most %d%% damage", limits.damage);
		}
		if (limits.goals > 0) {
			bufferPrint(&line, ", and meet %d goal%s", limits.goals, limits.goals > 1 ? "s" : "");
		}
		bufferPrint(&line, ".");
	}
	drawFitted(scene->list, boxCentre(row), body(17, INK_LABEL, ALIGN_CENTRE), row.w, bufferText(&line));
	bufferFree(&line);
}
