#include "game/mission/mission.h"

#include "game/enemies.h"
#include "game/fire/clear.h"
#include "game/mission/goals.h"

enum { VICTORY_LAP_TICKS = 2 * TICK_RATE, STOCKTAKING_TICKS = TICK_RATE / 2 };

static const Objective *objectiveAt(const Stage *stage, int index)
{
	return &stage->content->mission->objectives.items[index];
}

static int objectiveCount(const Stage *stage)
{
	return stage->content->mission->objectives.count;
}

static void setStatus(Stage *stage, int index, ObjectiveStatus status, EventType announcement)
{
	stage->mission->objectives[index].status = status;
	stage->mission->objectives[index].changedAt = stage->tick;
	stageEmit(stage, (Event){announcement, .text = objectiveAt(stage, index)->description});
	if (status == OBJECTIVE_COMPLETE) {
		scriptsStart(stage, ON_OBJECTIVE, index);
	}
}

static double targetsIn(const Mission *mission, const Objective *objective, const Entity *entity)
{
	if (entityIsAlly(entity)) {
		return targetsFrom(mission, objective, entity->ally.def, !isnan(entity->ally.bound.x));
	}
	return entityIsEnemy(entity) ? targetsFrom(mission, objective, entity->enemy.def, false) : 0;
}

/* Those that will come whatever the player does next. */
static double targetsDue(const Stage *stage, const Objective *objective)
{
	const Mission *mission = stage->content->mission;
	Outlook outlook = {.possible = ~0U, .suppliedOf = stage->mission->suppliedOf};
	for (int i = 0; i < mission->script.count; i++) {
		const Script *script = &mission->script.items[i];
		const ScriptState *state = &stage->mission->scripts[i];
		outlook.linesRun[i] = state->started || script->trigger == ON_TIME ? state->line : script->lines.count;
	}
	double due = targetsToCome(mission, objective, &outlook);
	/* The waves don't go round again for a single target, such as a boss, that has already been beaten. */
	return isinf(due) && mission->waves.count > 0 && objective->targetValue == 1 ? 0 : due;
}

/* Targets from before an objective opened count only as far as too few are left, so being early can't make it
 * impossible. Walls are weighed just as it opens, or walking away from a target would do as well as destroying it. */
static void makeUpShortfall(Stage *stage, int index, bool weighsWalls)
{
	const Objective *objective = objectiveAt(stage, index);
	Progress *progress = &stage->mission->objectives[index];
	if (progress->early == 0) {
		return;
	}
	double shortfall = objective->targetValue - progress->count - targetsDue(stage, objective);
	EACH_ENTITY (const Entity, entity, stage->entities) {
		double targets = shortfall > 0 ? targetsIn(stage->content->mission, objective, entity) : 0;
		if (targets > 0 && (!weighsWalls || !stage->mode->canGetTo || stage->mode->canGetTo(stage, entity))) {
			shortfall -= targets;
		}
	}
	int credit = shortfall > 0 ? minInt(progress->early, (int)shortfall) : 0;
	progress->count += credit;
	progress->early -= credit;
}

void missionActivate(Stage *stage, int objective)
{
	if (stage->mission->objectives[objective].status == OBJECTIVE_HIDDEN && stage->goal == GOAL_OPEN) {
		setStatus(stage, objective, OBJECTIVE_OPEN, EVENT_OBJECTIVE_OPEN);
		makeUpShortfall(stage, objective, true);
	}
}

static void count(Stage *stage, const Def *def, ObjectiveType type)
{
	goalsCount(stage, def, type);
	for (int i = 0; i < objectiveCount(stage); i++) {
		Progress *progress = &stage->mission->objectives[i];
		bool isEarly =
			progress->status == OBJECTIVE_HIDDEN && type == OT_NORMAL && !stage->content->old.earlierKillsCount;
		*(isEarly ? &progress->early : &progress->count) +=
			objectiveAt(stage, i)->target == def && objectiveAt(stage, i)->type == (int)type;
	}
}

void missionCount(Stage *stage, const Def *def)
{
	count(stage, def, OT_NORMAL);
}

static bool isOpen(const Stage *stage, int index)
{
	return stage->mission->objectives[index].status == OBJECTIVE_OPEN;
}

static void fail(Stage *stage, int index)
{
	setStatus(stage, index, OBJECTIVE_FAILED, EVENT_OBJECTIVE_FAILED);
	if (stage->status == STAGE_PLAYING) {
		stageLose(stage);
	}
}

void missionLoseWard(Stage *stage, const Def *def)
{
	count(stage, def, OT_PROTECT);
}

bool missionWantsEnemies(const Stage *stage)
{
	bool clearsUp = false, hasOtherGoal = false;
	for (int i = 0; i < objectiveCount(stage); i++) {
		int type = objectiveAt(stage, i)->type;
		clearsUp |= isOpen(stage, i) && type == OT_DEFEAT_ALL_ENEMIES;
		hasOtherGoal |= isOpen(stage, i) && (type == OT_NORMAL || type == OT_SURVIVE);
	}
	return stage->goal == GOAL_OPEN && (hasOtherGoal || !clearsUp);
}

bool missionTargets(const Stage *stage, const Entity *entity)
{
	for (int i = 0; i < objectiveCount(stage); i++) {
		if (isOpen(stage, i) && entity->def && objectiveAt(stage, i)->target == entity->def) {
			return true;
		}
	}
	return false;
}

static double targetsLeft(const Stage *stage, const Objective *objective, const Outlook *outlook)
{
	const Mission *mission = stage->content->mission;
	double left = targetsToCome(mission, objective, outlook);
	EACH_ENTITY (const Entity, entity, stage->entities) {
		left += targetsIn(mission, objective, entity);
	}
	return left;
}

static bool canBeCompleted(const Stage *stage, int index, const Outlook *outlook)
{
	const Objective *objective = objectiveAt(stage, index);
	if (objective->type != OT_NORMAL) {
		return objective->type != OT_PROTECT;
	}
	const Progress *progress = &stage->mission->objectives[index];
	return progress->count + progress->early + targetsLeft(stage, objective, outlook) >= objective->targetValue;
}

/* Targets escape, go off, or die on their way. A count that can no longer be reached fails, or it would never end. */
static void takeStock(Stage *stage)
{
	Outlook outlook = {.suppliedOf = stage->mission->suppliedOf};
	for (int i = 0; i < MAX_SCRIPTS; i++) {
		outlook.linesRun[i] = stage->mission->scripts[i].line;
	}
	for (int i = 0; i < objectiveCount(stage); i++) {
		if (isOpen(stage, i)) {
			makeUpShortfall(stage, i, false);
		}
	}
	for (bool grew = true; grew;) {
		grew = false;
		for (int i = 0; i < objectiveCount(stage); i++) {
			if (!(outlook.possible >> i & 1) && canBeCompleted(stage, i, &outlook)) {
				outlook.possible |= 1U << i;
				grew = true;
			}
		}
	}
	for (int i = 0; i < objectiveCount(stage); i++) {
		if (isOpen(stage, i) && objectiveAt(stage, i)->type == OT_NORMAL && !(outlook.possible >> i & 1)) {
			fail(stage, i);
		}
	}
}

int missionTicksPassed(const Stage *stage)
{
	return stage->mode->ticksSurvived ? stage->mode->ticksSurvived(stage) : 1;
}

static void judge(Stage *stage, int index)
{
	const Objective *objective = objectiveAt(stage, index);
	Progress *progress = &stage->mission->objectives[index];
	progress->count += objective->type == OT_SURVIVE ? missionTicksPassed(stage) : 0;
	bool reached = progress->count >= (int64_t)objective->targetValue * (objective->type == OT_SURVIVE ? TICK_RATE : 1);
	if (objective->type == OT_PROTECT && reached) {
		fail(stage, index);
	} else if (objective->type == OT_DEFEAT_ALL_ENEMIES ? forcesAreSpent(stage) : reached) {
		setStatus(stage, index, OBJECTIVE_COMPLETE, EVENT_OBJECTIVE);
	}
}

/* NULL if all are struck or dead. */
static Player *firstActivePlayer(const Stage *stage)
{
	EACH_PLAYER (Player, player, stage) {
		if (player->state == PLAYER_ACTIVE) {
			return player;
		}
	}
	return NULL;
}

static void win(Stage *stage)
{
	for (int i = 0; i < objectiveCount(stage); i++) {
		if (isOpen(stage, i)) {
			setStatus(stage, i, OBJECTIVE_COMPLETE, EVENT_OBJECTIVE);
		}
	}
	stage->mission->conduct.leftEnemies = stageEnemyCount(stage) > 0;
	stage->goal = GOAL_WON;
	stage->mission->wonAt = stage->tick;
	fireClear(stage, firstActivePlayer(stage));
	enemiesDestroyAll(stage);
	stageEmit(stage, (Event){.type = EVENT_MISSION_WON});
	scriptsStart(stage, ON_COMPLETE, 0);
}

static void pursueObjectives(Stage *stage)
{
	/* The clean-up comes last, since the others' scripts may bring more enemies. */
	for (int cleanUp = 0; cleanUp <= 1; cleanUp++) {
		for (int i = 0; i < objectiveCount(stage); i++) {
			if (isOpen(stage, i) && (objectiveAt(stage, i)->type == OT_DEFEAT_ALL_ENEMIES) == cleanUp) {
				judge(stage, i);
			}
		}
	}
	if (stage->tick % STOCKTAKING_TICKS == 0) {
		takeStock(stage);
	}
	bool allComplete = true;
	for (int i = 0; i < objectiveCount(stage); i++) {
		allComplete &=
			stage->mission->objectives[i].status == OBJECTIVE_COMPLETE || objectiveAt(stage, i)->type == OT_PROTECT;
	}
	/* A boss's death plays out first. */
	const Entity *boss = stageBoss(stage);
	if (allComplete && stage->status == STAGE_PLAYING && firstActivePlayer(stage) &&
	    !(boss && boss->boss.status == BOSS_DYING)) {
		win(stage);
	}
}

static bool start(Stage *stage)
{
	const Mission *mission = stage->content->mission;
	stage->mission->music = mission->musicFilename.path;
	stage->mission->wavesAreOver = mission->waves.count == 0;
	for (int i = 0; i < objectiveCount(stage); i++) {
		stage->mission->objectives[i].status = objectiveAt(stage, i)->active ? OBJECTIVE_OPEN : OBJECTIVE_HIDDEN;
	}
	stageEmit(stage, (Event){EVENT_MISSION, .text = mission->title ? mission->title : ""});
	EACH (const Placement, placed, mission->entities) {
		forcesPlace(stage, placed->type, (Vec){placed->x, placed->y}, (Vec){placed->toX, placed->toY});
	}
	goalsStart(stage);
	scriptsStart(stage, ON_START, 0);
	scriptsStart(stage, ON_TIME, 0);
	scriptsTick(stage);
	forcesRefill(stage);
	return !stage->mission->wavesAreOver;
}

static void tick(Stage *stage)
{
	MissionState *state = stage->mission;
	goalsTick(stage);
	if (stage->status != STAGE_PLAYING) {
		return;
	}
	if (stage->goal == GOAL_OPEN) {
		scriptsStart(stage, ON_TIME, stage->tick);
		pursueObjectives(stage);
	}
	scriptsTick(stage);
	forcesRefill(stage);
	if (stage->goal == GOAL_OPEN || scriptsAreBusy(stage) || stage->tick < state->wonAt + VICTORY_LAP_TICKS) {
		return;
	}
	if (stage->goal == GOAL_WON) {
		stage->goal = GOAL_CLOSING;
		scriptsStart(stage, ON_POST_MISSION, 0);
	} else {
		stage->status = STAGE_COMPLETE;
	}
}

static uint64_t hash(const Stage *stage, const Player *player, uint64_t sum)
{
	for (int i = 0; i < objectiveCount(stage); i++) {
		sum = hashInt(hashInt(sum, stage->mission->objectives[i].status), stage->mission->objectives[i].count);
	}
	sum = hashInt(hashInt(sum, stageStanding(stage, player).health), stage->mission->catnip);
	return hashVec(sum, player->heading);
}

/* A boss's minions outlive it, since they may be what an objective counts. */
const Director missionDirector = {sizeof(MissionState),
                                  STAGE_FAILED,
                                  .start = start,
                                  .sendsWave = forcesRenewWave,
                                  .tick = tick,
                                  .count = missionCount,
                                  .skipLine = scriptsSkipLine,
                                  .hasRoom = forcesHaveRoom,
                                  .hash = hash};
