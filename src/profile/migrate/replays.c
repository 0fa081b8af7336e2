#include "profile/migrate/replays.h"

#include "game/modes/boarding/boarding.h"
#include "game/modes/tactics/tactics.h"

/* Up to rules 2, the camera of tactics was the rules' sight, so scrolling chose the vent that a ghost came from.
 * These are that camera's numbers; the view's may change. */
static void placeSightAsCamera(Stage *stage)
{
	Battle *battle = battleOf(stage);
	Box extent = worldExtent(stage);
	Vec subject = battleSubject(stage);
	float margin = battle->ghostsTurn ? 250 : battle->cursorLeads ? 100 : 0;
	Box room = boxGrown((Box){subject.x - 800, subject.y - 450 + 150, 1600, 680}, -margin);
	battle->oldFocus = boxClamp(room, battle->pickedOn == stage->tick ? battle->pickedAt : battle->oldFocus);
	worldLook(stage, battle->oldFocus, stage->tick == 0 ? 1 : 0.12F, (Box){-30, -70, extent.w + 60, extent.h + 220});
}

/* Up to rules 2, a script waited for as long as its line took to read. */
static void timeMessagesByLength(const Mission *mission)
{
	EACH (Script, script, mission->script) {
		EACH (Line, line, script->lines) {
			line->amount = line->operation == OP_MSG_BOX ? 100 + 2 * textLength(line->text) : line->amount;
		}
	}
}

void migrateContent(Content *content, int rules)
{
	content->old.rules = rules;
	content->old.lessonsWait = rules <= 3;
	if (rules <= 2) {
		content->old = (OldRules){rules,
		                          .bossShotsNeverTurn = true,
		                          .speedsStopAtZero = true,
		                          .beamsSweepPastTheirEnd = true,
		                          .suppliesComeInTurn = true,
		                          .thrownBulletsAreLost = true,
		                          .continuesKeepScore = true,
		                          .bossesCanBeMilked = true,
		                          .bulletsAreSquare = true,
		                          .livesEndOnlyWithin = 2600,
		                          .placeSight = placeSightAsCamera};
		if (content->mission) {
			timeMessagesByLength(content->mission);
		}
	}
	content->old.earlierKillsCount = content->old.choosingWalksAfterNoTarget = rules <= 3;
	content->old.patrolsCanBeSniped = content->old.patrolsSuitOneGun = rules <= 3;
	content->old.damageSpills = content->old.escapesAreVictories = rules <= 3;
}

size_t migrateInputBytes(int version)
{
	return version == 1 ? 1 : 0;
}

/* Version 1 had one byte a tick, and Leo jumped with the bomb's bit. */
void migrateInputs(const Content *content, const uint8_t *bytes, int ticks, Buffer *inputs)
{
	for (int i = 0; i < ticks; i++) {
		bool jumps = contentMode(content) == MODE_BOARDING && bytes[i] & BUTTON_BOMB;
		Inputs today = soloInput((Input)(jumps ? (bytes[i] ^ BUTTON_BOMB) | BUTTON_JUMP : bytes[i]));
		bufferAppend(inputs, &today, sizeof today);
	}
}
