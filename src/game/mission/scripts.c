#include "game/mission/mission.h"

enum { LONGEST_LAG = 3 * TICK_RATE / 2 };

void scriptsStart(Stage *stage, Trigger trigger, int when)
{
	const Mission *mission = stage->content->mission;
	for (int i = 0; i < mission->script.count; i++) {
		const Script *script = &mission->script.items[i];
		if (script->trigger == (int)trigger && script->when == when && !stage->mission->scripts[i].started) {
			stage->mission->scripts[i] = (ScriptState){true, stage->tick};
		}
	}
}

static void spawn(Stage *stage, const Line *line)
{
	if (stage->goal != GOAL_OPEN && enemyIsHostile(line->enemy)) {
		return;
	}
	float spacing = stage->mode->spawnSpacing;
	for (int i = 0; i < line->amount; i++) {
		Vec at = {line->at.x + spacing * ((float)i - (float)(line->amount - 1) / 2), line->at.y};
		forcesPlace(stage, line->enemy, at, (Vec){NAN, NAN});
	}
}

/* Returns for how many ticks its script then waits. */
static int perform(Stage *stage, const Line *line, bool cutsIn)
{
	MissionState *state = stage->mission;
	switch (line->operation) {
	case OP_MSG_BOX:
		stage->messageUntil = stage->tick + line->amount;
		stageEmit(stage, (Event){EVENT_MESSAGE, .name = line->speaker, .text = line->text, .portrait = line->portrait,
		                         .detail = true, .value = cutsIn ? 1 : LONGEST_LAG});
		return line->amount;
	case OP_WAIT:
		return line->amount;
	case OP_SPAWN:
		spawn(stage, line);
		return 0;
	case OP_ACTIVATE:
		missionActivate(stage, line->amount);
		return 0;
	case OP_MUSIC:
		state->music = line->music.path;
		return 0;
	default:
		state->catnip = minInt(state->catnip + line->amount, 100000000);
		stageEmit(stage, (Event){EVENT_REWARD, .at = stage->players->pos, .value = line->amount});
		return 0;
	}
}

/* Once the mission is won, only the closing scripts keep their WAITs: an earlier one could hold up the end for an hour.
 */
static bool isWaiting(const Stage *stage, const Script *script, const ScriptState *state)
{
	bool hurries = stage->goal != GOAL_OPEN && state->startedAt < stage->mission->wonAt;
	return stage->tick < state->resumesAt && !(hurries && script->lines.items[state->line - 1].operation == OP_WAIT);
}

void scriptsTick(Stage *stage)
{
	const Mission *mission = stage->content->mission;
	for (int i = 0; i < mission->script.count; i++) {
		ScriptState *state = &stage->mission->scripts[i];
		const Script *script = &mission->script.items[i];
		while (state->started && state->line < script->lines.count && !isWaiting(stage, script, state)) {
			const Line *line = &script->lines.items[state->line];
			/* One voice at a time, but a lesson answers what the player has just done, so it can't wait. */
			bool cutsIn = script->trigger >= ON_FIRST_MOVE && script->trigger <= ON_FIRST_SHOT && state->line == 0 &&
			              !stage->content->old.lessonsWait;
			if (line->operation == OP_MSG_BOX && !cutsIn && stage->tick < stage->messageUntil) {
				break;
			}
			state->line++;
			state->resumesAt = stage->tick + perform(stage, line, cutsIn);
		}
	}
}

void scriptsSkipLine(Stage *stage)
{
	const Mission *mission = stage->content->mission;
	stage->messageUntil = minInt(stage->messageUntil, stage->tick);
	for (int i = 0; i < mission->script.count; i++) {
		ScriptState *state = &stage->mission->scripts[i];
		if (state->line > 0 && (stage->goal != GOAL_OPEN ||
		                        mission->script.items[i].lines.items[state->line - 1].operation == OP_MSG_BOX)) {
			state->resumesAt = minInt(state->resumesAt, stage->tick);
		}
	}
}

bool scriptsAreBusy(const Stage *stage)
{
	const Mission *mission = stage->content->mission;
	for (int i = 0; i < mission->script.count; i++) {
		const ScriptState *state = &stage->mission->scripts[i];
		const Script *script = &mission->script.items[i];
		if (state->started && (state->line < script->lines.count || isWaiting(stage, script, state))) {
			return true;
		}
	}
	return false;
}

bool scriptsWillSendEnemies(const Stage *stage)
{
	const Mission *mission = stage->content->mission;
	for (int i = 0; i < mission->script.count; i++) {
		const ScriptState *state = &stage->mission->scripts[i];
		const Script *script = &mission->script.items[i];
		for (int next = state->line; (state->started || script->trigger == ON_TIME) && next < script->lines.count;
		     next++) {
			const Line *line = &script->lines.items[next];
			if (line->operation == OP_SPAWN && enemyIsHostile(line->enemy)) {
				return true;
			}
		}
	}
	return false;
}
