#include "content/modes/tactics/rules.h"

static const Field tacticsFields[] = {
	SETTING_FIELDS,
	{KEY(Setting, floor), SPRITE, .help = "Drawn in every cell but a wall's."},
	{KEY(Tactics, cover), WHOLE(0, 100, 35), .help = "What cover takes from the chance of a hit."},
	{KEY(Tactics, alertRange), WHOLE(0, 200, 8),
     .help = "A sleeping ghost wakes when it sees a mage this many cells away."},
	{KEY(Tactics, sunbeam), WHOLE(0, 1000, 3), .help = "What a mage heals by starting a turn in a sunbeam."},
	{KEY(Tactics, walkSpeed), NUMBER(60, 3600, 480, "px/s"), .help = "How fast units cross the screen."},
	{KEY(Tactics, boltSpeed), NUMBER(60, 3600, 720, "px/s"), .help = "How fast bolts do."},
};

const Type tacticsType = {TYPE(Tactics, "tactics", tacticsFields, "The turn-based rules, and the look of the board.")};
