#include "profile/setup.h"

#include "content/load/loader.h"
#include "game/schedule.h"
#include "game/ship/score.h"

#define SETUP(name, member) .key = (name), .offset = offsetof(StoredSetup, setup.member)
#define GEAR(name, stat) SETUP(name, gear[(stat)-FIRST_GEAR]), WHOLE(0, MAX_STAT, 0)
#define COUNT WHOLE(0, 1000000000, 0)

/* The second player's keys end in 2. */
/* clang-format off */
#define PLAYER_FIELDS(i, end) \
	{SETUP("ship" end, each[i].ship), WHOLE(0, MAX_SHIPS - 1, 0)}, \
	{SETUP("score" end, each[i].score), BIG}, \
	{SETUP("continues" end, each[i].continues), COUNT}, \
	{SETUP("livesOwed" end, each[i].livesOwed), COUNT}, \
	{SETUP("sectorDeaths" end, each[i].sectorDeaths), COUNT}, \
	{SETUP("sectorScore" end, each[i].sectorScore), BIG}, \
	{SETUP("leftWear" end, each[i].sidearmWear[0]), COUNT}, \
	{SETUP("rightWear" end, each[i].sidearmWear[1]), COUNT}, \
	{SETUP("lives" end, each[i].kit.lives), WHOLE(!(i), 99, 3)}, \
	{SETUP("bombs" end, each[i].kit.bombs), WHOLE(0, 99, 3)}, \
	{SETUP("guns" end, each[i].kit.levels[POD_GUNS]), WHOLE(0, 15, 0)}, \
	{SETUP("sidearms" end, each[i].kit.levels[POD_SIDEARMS]), WHOLE(0, 1, 0)}, \
	{SETUP("rate" end, each[i].kit.levels[POD_RATE]), WHOLE(0, 15, 0)}, \
	{SETUP("shield" end, each[i].kit.levels[POD_SHIELD]), WHOLE(0, 15, 0)}, \
	{SETUP("drone" end, each[i].kit.levels[POD_DRONE]), WHOLE(0, 1, 0)}, \
	{SETUP("speed" end, each[i].kit.levels[POD_SPEED]), WHOLE(0, 15, 0)}
/* clang-format on */

static const Field fields[] = {
	{SETUP("seed", seed), BIG, .flags = REQUIRED},
	{SETUP("wave", wave), WHOLE(1, 2 * MAX_WAVE_NUMBER, 1)},
	{SETUP("phase", phase), WHOLE(0, 15, 0)},
	{SETUP("difficulty", difficulty), CHOICE(difficultyNames), .flags = REQUIRED},
	{SETUP("invincible", invincible), FLAG},
	{SETUP("players", players), WHOLE(1, MAX_PLAYERS, 1)},
	{SETUP("resumes", resumes), COUNT},
	{SETUP("captures", captures), COUNT},
	{SETUP("skipsEntrance", skipsEntrance), FLAG},
	{SETUP("atLastBoss", atLastBoss), FLAG},
	{SETUP("rankShift", rankShift), NUMBER(-0.5, 0.5, 0, NULL)},
	{SETUP("maxHealth", maxHealth), WHOLE(0, 10000000, 0)},
	{SETUP("health", health), WHOLE(0, 10000000, 0)},
	{SETUP("damageBonus", damageBonus), WHOLE(0, 100000, 0)},
	{GEAR("recharge", STAT_RECHARGE)},
	{GEAR("armor", STAT_ARMOR)},
	{GEAR("safety", STAT_SAFETY)},
	{GEAR("pounce", STAT_POUNCE)},
	{GEAR("hearts", STAT_HEARTS)},
	{GEAR("airJumps", STAT_AIR_JUMPS)},
	{GEAR("blaster", STAT_BLASTER)},
	{GEAR("stride", STAT_STRIDE)},
	{GEAR("ward", STAT_WARD)},
	{GEAR("staff", STAT_STAFF)},
	PLAYER_FIELDS(0, ""),
	PLAYER_FIELDS(1, "2"),
};

static void check(Loader *loader, void *object)
{
	for (int i = 0; i < MAX_PLAYERS; i++) {
		const PlayerStart *start = &((const StoredSetup *)object)->setup.each[i];
		loaderRequire(loader, start->score >= 0 && start->score <= MAX_POINTS, i ? "score2" : "score",
		              "no run can score this much");
		loaderRequire(loader, start->sectorScore >= 0 && start->sectorScore <= MAX_POINTS,
		              i ? "sectorScore2" : "sectorScore", "no run can score this much");
	}
}

const Type storedSetupType = {TYPE(StoredSetup, "start", fields, NULL), .check = check};
