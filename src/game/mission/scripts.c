#include "game/stage.h"

enum { SPAWN_SPACING = 90 };

void scriptsStart(Stage *stage, Trigger trigger, int when)
{
	const Mission *mission = stage->content->mission;
	for (int i = 0; i < mission->script.count; i++) {
		const Script *script = &mission->script.items[i];
		stage->mission.scripts[i].started |= script->trigger == (int)trigger && script->when == when;
	}
}

static void spawn(Stage *stage, const Line *line)
{
	if (stage->mission.phase != MISSION_UNDER_WAY && enemyIsHostile(line->enemy)) {
		return;
	}
	for (int i = 0; i < line->amount; i++) {
		Vec at = {line->at.x + SPAWN_SPACING * ((float)i - (float)(line->amount - 1) / 2), line->at.y};
		forcesPlace(stage, line->enemy, at, (Vec){NAN, NAN});
	}
}

/* Returns for how many ticks its script then waits. */
static int perform(Stage *stage, const Line *line)
{
	MissionState *state = &stage->mission;
	switch (line->operation) {
	case OP_MSG_BOX:
		state->message = line;
		state->messageUntil = stage->tick + line->amount;
		stageEmit(stage, (Event){EVENT_MESSAGE, .name = line->speaker, .text = line->text, .portrait = line->portrait});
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
		stageEmit(stage, (Event){EVENT_REWARD, .at = stage->player.pos, .value = line->amount});
		return 0;
	}
}

void scriptsTick(Stage *stage)
{
	const Mission *mission = stage->content->mission;
	for (int i = 0; i < mission->script.count; i++) {
		ScriptState *state = &stage->mission.scripts[i];
		const Script *script = &mission->script.items[i];
		while (state->started && state->line < script->lines.count && stage->tick >= state->resumesAt) {
			const Line *line = &script->lines.items[state->line];
			/* One voice at a time. */
			if (line->operation == OP_MSG_BOX && stage->tick < stage->mission.messageUntil) {
				break;
			}
			state->line++;
			state->resumesAt = stage->tick + perform(stage, line);
		}
	}
}

bool scriptsAreBusy(const Stage *stage, bool spawning)
{
	const Mission *mission = stage->content->mission;
	for (int i = 0; i < mission->script.count; i++) {
		const ScriptState *state = &stage->mission.scripts[i];
		const Script *script = &mission->script.items[i];
		for (int next = state->line; state->started && next < script->lines.count; next++) {
			if (!spawning || script->lines.items[next].operation == OP_SPAWN) {
				return true;
			}
		}
		if (!spawning && stage->tick < state->resumesAt) {
			return true;
		}
	}
	return false;
}
