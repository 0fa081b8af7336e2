#include "content/modes/tactics/rules.h"

static const Field risingFields[] = {
	{KEY(Rising, ghost), NAME_IN(SECTION_ENEMIES), .flags = REQUIRED, .help = "What rises."},
	{KEY(Rising, after), WHOLE(2, 1000, 6), .help = "The turns from the last completed objective to the first rising."},
	{KEY(Rising, every), WHOLE(1, 1000, 2), .help = "The turns between risings."},
	{KEY(Rising, count), WHOLE(1, MOST_RISING, 1),
     .help = "How many rise at first. Each rising brings one more, up to 12."},
};

static const Type risingType = {
	TYPE(Rising, "rising", risingFields, "Ghosts that rise round the first mage while no objective is completed.")};

static const Field hardshipFields[] = {
	{KEY(Hardship, health), NUMBER(0.1, 10, 1, NULL), .help = "Multiplies the ghosts' health."},
	{KEY(Hardship, damage), NUMBER(0.1, 10, 1, NULL), .help = "Multiplies the damage that they deal."},
	{KEY(Hardship, delay), WHOLE(-100, 100, 0), .help = "Turns added to the wait for the first rising."},
};

static const Type hardshipType = {TYPE(Hardship, "hardship", hardshipFields, "What a difficulty does to the ghosts.")};

static const Field tacticsFields[] = {
	SETTING_FIELDS,
	{KEY(Setting, floor), SPRITE, .help = "Drawn in every cell but a wall's."},
	{KEY(Tactics, cover), WHOLE(0, 100, 35), .help = "What cover takes from the chance of a hit."},
	{KEY(Tactics, alertRange), WHOLE(0, 200, 8),
     .help = "A sleeping ghost wakes when it sees a mage this many cells away."},
	{KEY(Tactics, sunbeam), WHOLE(0, 1000, 3), .help = "What a mage heals by starting a turn in a sunbeam."},
	{KEY(Tactics, sunbeamHeals), WHOLE(0, 100, 0),
     .help = "How often each sunbeam heals before it goes out; 0 is for ever."},
	{KEY(Tactics, rising), OBJECT(risingType), .help = "What waiting costs."},
	{KEY(Tactics, easy), OBJECT(hardshipType), .help = "The ghosts on Easy."},
	{KEY(Tactics, normal), OBJECT(hardshipType), .help = "On Normal."},
	{KEY(Tactics, hard), OBJECT(hardshipType), .help = "On Hard."},
	{KEY(Tactics, insane), OBJECT(hardshipType), .help = "On Insane."},
	{KEY(Tactics, walkSpeed), NUMBER(60, 3600, 480, "px/s"), .help = "How fast units cross the screen."},
	{KEY(Tactics, boltSpeed), NUMBER(60, 3600, 720, "px/s"), .help = "How fast bolts do."},
};

const Type tacticsType = {TYPE(Tactics, "tactics", tacticsFields, "The turn-based rules, and the look of the board.")};
