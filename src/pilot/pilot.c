#include "pilot/pilot.h"

const char *const pilotNames[] = {"idle", "fire", "novice", "auto", "eager", "expert", NULL};

/* Each mode's file in modes/ plays for the novice and all the better pilots. */
#define DECLARE(id, kind, name) Input name##Pilot(Pilot *pilot, const Stage *stage);
EACH_MODE(DECLARE)

#define ROW(id, kind, name) [id] = name##Pilot,
static Input (*const modes[])(Pilot *pilot, const Stage *stage) = {EACH_MODE(ROW)};

Pilot pilotCreate(PilotKind kind, uint64_t seed, int player)
{
	return (Pilot){kind, player, .random = {hashText(seed + (uint64_t)player, "pilot")}};
}

Input pilotInput(Pilot *pilot, const Stage *stage)
{
	pilot->work = 0;
	if (pilot->kind >= PILOT_NOVICE) {
		return modes[contentMode(stage->content)](pilot, stage);
	}
	return pilot->kind == PILOT_FIRE ? BUTTON_FIRE : 0;
}
