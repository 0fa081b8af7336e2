#include "game/mission/goals.h"

void goalsStart(Stage *stage)
{
	Conduct *conduct = &stage->mission->conduct;
	conduct->last = stageStanding(stage, stage->players);
	conduct->fullHealth = maxInt(1, stage->mode->standing ? conduct->last.health : stage->players->maxHealth);
}

void goalsTick(Stage *stage)
{
	if (stage->goal != GOAL_OPEN) {
		return;
	}
	Conduct *conduct = &stage->mission->conduct;
	Standing now = stageStanding(stage, stage->players);
	conduct->time += missionTicksPassed(stage);
	conduct->healthLost += maxInt(0, conduct->last.health - now.health);
	conduct->livesLost += maxInt(0, conduct->last.left - now.left);
	conduct->bombsUsed = stage->players->bombsUsed;
	conduct->score = stageScore(stage);
	conduct->last = now;
	for (int i = 0; i < stage->content->mission->goals.count; i++) {
		if (!conduct->isDecided[i] && goalStatus(stage, i) != OBJECTIVE_OPEN) {
			conduct->isDecided[i] = true;
			conduct->newsAt[i] = stage->tick;
		}
	}
}

void goalsCount(Stage *stage, const Def *def, ObjectiveType type)
{
	const Mission *mission = stage->content->mission;
	Conduct *conduct = &stage->mission->conduct;
	for (int i = 0; i < mission->goals.count && stage->goal == GOAL_OPEN; i++) {
		if (mission->goals.items[i].target == def && mission->goals.items[i].type == (int)type) {
			conduct->counts[i]++;
			conduct->newsAt[i] = conduct->isDecided[i] ? conduct->newsAt[i] : stage->tick;
		}
	}
}

int missionTime(const Stage *stage)
{
	return stage->mission->conduct.time / TICK_RATE + (stage->mode->ticksSurvived != NULL);
}

int missionDamage(const Stage *stage)
{
	const Conduct *conduct = &stage->mission->conduct;
	int64_t percent = (conduct->healthLost * 100 + conduct->fullHealth - 1) / conduct->fullHealth;
	return percent < INT32_MAX ? (int)percent : INT32_MAX;
}

int64_t goalFigure(const Stage *stage, int index)
{
	const Conduct *conduct = &stage->mission->conduct;
	switch (stage->content->mission->goals.items[index].type) {
	case OT_SURVIVE:
		return conduct->time / TICK_RATE;
	case OT_TIME:
		return missionTime(stage);
	case OT_DAMAGE:
		return missionDamage(stage);
	case OT_NO_BOMB:
		return conduct->bombsUsed;
	case OT_NO_LOSS:
		return conduct->livesLost;
	case OT_SCORE:
		return conduct->score;
	case OT_DEFEAT_ALL_ENEMIES:
		return conduct->leftEnemies;
	default:
		return conduct->counts[index];
	}
}

ObjectiveStatus goalStatus(const Stage *stage, int index)
{
	const Objective *goal = &stage->content->mission->goals.items[index];
	bool isWon = stage->goal != GOAL_OPEN;
	int64_t figure = goalFigure(stage, index), most = 0;
	if (stage->status == STAGE_FAILED) {
		return OBJECTIVE_FAILED;
	}
	switch (goal->type) {
	case OT_NORMAL:
	case OT_SURVIVE:
	case OT_SCORE:
		return figure >= goal->targetValue ? OBJECTIVE_COMPLETE : isWon ? OBJECTIVE_FAILED : OBJECTIVE_OPEN;
	case OT_PROTECT:
		most = goal->targetValue - 1;
		break;
	case OT_TIME:
	case OT_DAMAGE:
		most = goal->targetValue;
		break;
	default:
		break;
	}
	return figure > most ? OBJECTIVE_FAILED : isWon ? OBJECTIVE_COMPLETE : OBJECTIVE_OPEN;
}

GradeLimits gradeLimits(const Mission *mission, Grade grade)
{
	static const int usualDamage[GRADE_COUNT] = {[GRADE_S] = 25, [GRADE_A] = 60, [GRADE_B] = 120};
	if (mission->grades && mission->grades->of[grade]) {
		return *mission->grades->of[grade];
	}
	return (GradeLimits){
		.time = UNSET, .damage = usualDamage[grade], .goals = grade == GRADE_S ? mission->goals.count : 0};
}

Grade missionGrade(const Stage *stage)
{
	if (stage->goal == GOAL_OPEN) {
		return GRADE_NONE;
	}
	int met = 0;
	for (int i = 0; i < stage->content->mission->goals.count; i++) {
		met += goalStatus(stage, i) == OBJECTIVE_COMPLETE;
	}
	for (Grade grade = GRADE_S; grade > GRADE_C; grade--) {
		GradeLimits limits = gradeLimits(stage->content->mission, grade);
		if ((limits.time == UNSET || missionTime(stage) <= limits.time) &&
		    (limits.damage == UNSET || missionDamage(stage) <= limits.damage) && met >= limits.goals) {
			return grade;
		}
	}
	return GRADE_C;
}
