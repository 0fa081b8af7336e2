#include "profile/setup.h"

#include "content/load/loader.h"
#include "game/schedule.h"
#include "game/ship/score.h"

#define SETUP(name, member) .key = (name), .offset = offsetof(StoredSetup, setup.member)

static const Field fields[] = {
	{SETUP("seed", seed), BIG, .flags = REQUIRED},
	{SETUP("wave", wave), WHOLE(1, 2 * MAX_WAVE_NUMBER, 1)},
	{SETUP("phase", phase), WHOLE(0, 15, 0)},
	{SETUP("difficulty", difficulty), CHOICE(difficultyNames), .flags = REQUIRED},
	{SETUP("invincible", invincible), FLAG},
	{SETUP("players", players), WHOLE(1, MAX_PLAYERS, 1)},
	{SETUP("score", score), BIG},
	{SETUP("continues", continues), WHOLE(0, 1000000000, 0)},
	{SETUP("resumes", resumes), WHOLE(0, 1000000000, 0)},
	{SETUP("livesOwed", livesOwed), WHOLE(0, 1000000000, 0)},
	{SETUP("leftWear", sidearmWear[0]), WHOLE(0, 1000000000, 0)},
	{SETUP("rightWear", sidearmWear[1]), WHOLE(0, 1000000000, 0)},
	{SETUP("maxHealth", maxHealth), WHOLE(0, 10000000, 0)},
	{SETUP("health", health), WHOLE(0, 10000000, 0)},
	{SETUP("damageBonus", damageBonus), WHOLE(0, 100000, 0)},
	{SETUP("lives", kit.lives), WHOLE(1, 99, 3)},
	{SETUP("bombs", kit.bombs), WHOLE(0, 99, 3)},
	{SETUP("guns", kit.levels[POD_GUNS]), WHOLE(0, 15, 0)},
	{SETUP("sidearms", kit.levels[POD_SIDEARMS]), WHOLE(0, 1, 0)},
	{SETUP("rate", kit.levels[POD_RATE]), WHOLE(0, 15, 0)},
	{SETUP("shield", kit.levels[POD_SHIELD]), WHOLE(0, 15, 0)},
	{SETUP("drone", kit.levels[POD_DRONE]), WHOLE(0, 1, 0)},
	{SETUP("speed", kit.levels[POD_SPEED]), WHOLE(0, 15, 0)},
};

static void check(Loader *loader, void *object)
{
	int64_t score = ((const StoredSetup *)object)->setup.score;
	loaderRequire(loader, score >= 0 && score <= MAX_POINTS, "score", "no run can score this much");
}

const Type storedSetupType = {TYPE(StoredSetup, "start", fields, NULL), .check = check};
