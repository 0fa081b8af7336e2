/* Scoring, difficulty, and the sections of a file. */
#include "content/modes/modedata.h"

#include <string.h>

const char *const difficultyNames[] = {"easy", "normal", "hard", "insane", NULL};

static const Field arcadeFields[] = {
	{KEY(Arcade, guardians), NAME_IN(SECTION_BOSSES), .most = 64, .flags = REQUIRED,
     .help = "The bosses of every tenth wave, in turn."},
	{KEY(Arcade, lastWave), WHOLE(0, 100000, 0),
     .help =
         "Above 0, the ending follows this wave, not the 40th. A mod with its own waves then meets only the guardians and last boss that it names."},
	{KEY(Arcade, lastBoss), NAME_IN(SECTION_BOSSES),
     .help = "It follows a loop's last guardian, for those who have used no continue."},
	{KEY(Arcade, lastBossCaptures), WHOLE(0, 100000, 0),
     .help = "The attacks that they must have captured in that loop."},
	{KEY(Arcade, waveGap), SECONDS(ONE_TICK, 0.6), .help = "From one wave's end to the next."},
	{KEY(Arcade, tallyTime), SECONDS(0, 0), .help = "Added to the pause after a guardian, for the sector's tally."},
	{KEY(Arcade, offerEvery), SECONDS(ONE_TICK, 1.2), .help = "How long a supply pod shows each offer."},
	{KEY(Arcade, holdFire), NUMBER(0, 1000, 120, "px"), .help = "Ordinary enemies don't fire this near the ship."},
	{KEY(Arcade, loopDensity), NUMBER(0, 2, 0.25, NULL),
     .help = "The share added to bullet counts in each later loop, up to the ninth."},
	{KEY(Arcade, loopSpeed), NUMBER(0, 2, 0.12, NULL), .help = "The same for bullet speeds."},
	{KEY(Arcade, loopArmor), NUMBER(0, 2, 0.5, NULL), .help = "The same for the damage that enemies can take."},
	{KEY(Arcade, bossesOnly), FLAG,
     .help = "Plays only one loop's bosses and the last boss, and tops up the kit for each."},
	{KEY(Arcade, timeLimit), SECONDS(0, 0),
     .help = "Above 0, the run ends after this long, and has no guardians and no continues."},
	{KEY(Arcade, kitWave), WHOLE(0, 1000000, 0), .help = "Above 0, every start has the kit that suits this wave."},
	{KEY(Arcade, titleMusic), .kind = FIELD_MUSIC, .flags = COSMETIC, .help = "Played in the menus."},
	{KEY(Arcade, endingMusic), .kind = FIELD_MUSIC, .flags = COSMETIC, .help = "Played at the ending and the results."},
};

static const Type arcadeType = {TYPE(Arcade, "arcade", arcadeFields, "The order and pace of a run.")};

static const Field difficultyFields[] = {
	{KEY(Difficulty, density), NUMBER(0.1, 10, 1, NULL),
     .help = "Multiplies the count of every pattern of three or more bullets."},
	{KEY(Difficulty, speed), NUMBER(0.1, 10, 1, NULL), .help = "Multiplies bullet speeds."},
	{KEY(Difficulty, rate), NUMBER(0.1, 10, 1, NULL), .help = "Multiplies how often patterns are fired."},
	{KEY(Difficulty, rank), NUMBER(0, 1, NAN, NULL),
     .help = "What formulas see as rank; if left out, 0.2, 0.5, 0.75 and 1 from easy to insane."},
};

static const Type difficultyType = {
	TYPE(Difficulty, "difficulty", difficultyFields, "One of easy, normal, hard and insane.")};

const SectionInfo sections[SECTION_COUNT] = {
	[SECTION_SPRITES] = {"sprites", &spriteType, .cosmetic = true},
	[SECTION_SOUNDS] = {"sounds", &soundType, .cosmetic = true},
	[SECTION_BULLETS] = {"bullets", &bulletType},
	[SECTION_PATTERNS] = {"patterns", &patternType, .inPlace = true},
	[SECTION_ENEMIES] = {"enemies", &enemyType},
	[SECTION_BOSSES] = {"bosses", &bossType},
	[SECTION_DIFFICULTIES] = {"difficulties", &difficultyType},
	[SECTION_SHIPS] = {"ships", &shipType},
	[SECTION_PLACES] = {"places", &placeType, .cosmetic = true},
	[SECTION_PLANETS] = {"planets", &planetType, .cosmetic = true},
};

static const Field gameFields[] = {
	{KEY(Game, waves), OBJECT(waveType), .most = 100000, .flags = REQUIRED,
     .help = "Played in order, then again. Every tenth wave goes to a guardian and isn't listed."},
	{KEY(Game, sectors), OBJECT(sectorType), .most = 64, .flags = REQUIRED | COSMETIC,
     .help = "One for each ten waves, in turn."},
	{KEY(Game, ship), OBJECT(shipType), .flags = MERGES,
     .help = "Changes every one of the ships. If there are none, it is the only one."},
	{KEY(Game, scoring), OBJECT(scoringType), .flags = REQUIRED | MERGES, .help = "Points, the chain and extra lives."},
	{KEY(Game, arcade), OBJECT(arcadeType), .flags = REQUIRED | MERGES, .help = "The order and pace of a run."},
	{KEY(Game, campaign), OBJECT(campaignType), .flags = MERGES | COSMETIC,
     .help = "The ship's health in missions, and the economy."},
	{KEY(Game, endings), OBJECT(endingType), .most = MAX_SHIPS, .flags = COSMETIC, .help = "One for each cat."},
	{KEY(Game, credits), OBJECT(creditType), .most = 256, .flags = COSMETIC, .help = "They roll after an ending."},
	{KEY(Game, tunes), OBJECT(tuneType), .most = 256, .flags = COSMETIC, .help = "The music room."},
	{KEY(Game, about), OBJECT(aboutType), .flags = COSMETIC, .help = "A mod's title, author and picture."},
	{KEY(Game, include), .kind = FIELD_PATH, .most = MAX_SOURCES, .flags = OR_ONE | COSMETIC | PER_FILE,
     .help = "Further files that are read as part of this one. Their waves follow its own."},
};

const Type gameType = {TYPE(Game, "file", gameFields, "Any file can hold any of these sections.")};

Type fileTypeIn(Field room[MAX_FIELDS])
{
	Type type = gameType;
	type.fields = memcpy(room, gameFields, sizeof gameFields);
	for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
		if (modeData[mode]->section) {
			room[type.fieldCount++] = *modeData[mode]->section;
		}
	}
	return type;
}
