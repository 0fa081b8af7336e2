/* Scoring, difficulty, and the sections of a file. */
#include "content/modes/modedata.h"

#include <string.h>

const char *const difficultyNames[] = {"easy", "normal", "hard", "insane", NULL};

static const Field scoringFields[] = {
	{KEY(Scoring, chainTime), SECONDS(ONE_TICK, 2.5),
     .help = "With nothing to feed it for this long, the multiplier drops by one."},
	{KEY(Scoring, chainStep), WHOLE(1, 100000, 50), .help = "The feed that raises the multiplier by one."},
	{KEY(Scoring, chainMax), WHOLE(1, 1000, 16), .help = "The highest multiplier."},
	{KEY(Scoring, killFeed), WHOLE(0, 100000, 5), .help = "What a kill feeds the chain."},
	{KEY(Scoring, grazeFeed), WHOLE(0, 100000, 1), .help = "What a graze feeds it."},
	{KEY(Scoring, graze), POINTS(5), .help = "A graze's worth, before the chain."},
	{KEY(Scoring, gem), POINTS(2), .help = "A cleared bullet's worth, before the chain."},
	{KEY(Scoring, pod), POINTS(250), .help = "The worth of a points pod or a spare power-up, before the chain."},
	{KEY(Scoring, firstLife), WHOLE(1, 100000000, 100000), .help = "The score that gives the first extra life."},
	{KEY(Scoring, lifeEvery), WHOLE(1000, 100000000, 300000), .help = "The score from each to the next."},
};

static const Type scoringType = {TYPE(Scoring, "scoring", scoringFields, "Points, the chain and extra lives.")};

static const Field arcadeFields[] = {
	{KEY(Arcade, guardians), NAME_IN(SECTION_BOSSES), .most = 64, .flags = REQUIRED,
     .help = "The bosses of every tenth wave, in turn."},
	{KEY(Arcade, waveGap), SECONDS(ONE_TICK, 0.6), .help = "From one wave's end to the next."},
	{KEY(Arcade, offerEvery), SECONDS(ONE_TICK, 1.2), .help = "How long a supply pod shows each offer."},
	{KEY(Arcade, holdFire), NUMBER(0, 1000, 120, "px"), .help = "Ordinary enemies don't fire this near the ship."},
	{KEY(Arcade, loopDensity), NUMBER(0, 2, 0.25, NULL),
     .help = "The share added to bullet counts in each later loop, up to the ninth."},
	{KEY(Arcade, loopSpeed), NUMBER(0, 2, 0.12, NULL), .help = "The same for bullet speeds."},
	{KEY(Arcade, loopArmor), NUMBER(0, 2, 0.5, NULL), .help = "The same for the damage that enemies can take."},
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
	[SECTION_PLANETS] = {"planets", &planetType, .cosmetic = true},
};

static const Field gameFields[] = {
	{KEY(Game, waves), OBJECT(waveType), .most = 100000, .flags = REQUIRED,
     .help = "Played in order, then again. Every tenth wave goes to a guardian and isn't listed."},
	{KEY(Game, sectors), OBJECT(sectorType), .most = 64, .flags = REQUIRED | COSMETIC,
     .help = "One for each ten waves, in turn."},
	{KEY(Game, ship), OBJECT(shipType), .flags = REQUIRED | MERGES, .help = "The player's fighter."},
	{KEY(Game, scoring), OBJECT(scoringType), .flags = REQUIRED | MERGES, .help = "Points, the chain and extra lives."},
	{KEY(Game, arcade), OBJECT(arcadeType), .flags = REQUIRED | MERGES, .help = "The order and pace of a run."},
	{KEY(Game, campaign), OBJECT(campaignType), .flags = MERGES | COSMETIC,
     .help = "The ship's health in missions, and the economy."},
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
