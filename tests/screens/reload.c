/* Live reload, and the overlay. */
#include "app/filewatch.h"
#include "driver/driver.h"
#include "platform/system/files.h"
#include "platform/video/picture.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HALF_A_SECOND = TICK_RATE / 2 };

#define POSTS(sprite)                                                                                                  \
	"{'enemies': {'post': {'like': 'scout', 'fire': null, 'sprite': '" sprite                                          \
	"'}}, 'waves': [\n{'groups': [{'enemy': 'post', 'path': 'hold'}]},\n"                                              \
	"{'groups': [{'enemy': 'post', 'path': 'hold', 'x': 30, 'count': %d, 'every': 0}]}]}"

static const char *folder, *file;

static void saveInPlace(const char *text)
{
	writeText(folder, "waves.json", text);
}

static void copyImage(const char *from)
{
	Buffer bytes = {0};
	assert_null(fileRead(from, 1 << 24, &bytes));
	writeBytes(folder, "mine.png", bytes.bytes, bytes.size);
	bufferFree(&bytes);
}

static void playToSecondWave(const char *text)
{
	file = writeText(folder = tempFolder(), "waves.json", text);
	copyImage("gfx/bullets/orb.png");
	gameOpenWith(startupFor(file), NULL);
	keyChange("Z", true);
	ticks(150);
	assert_int_equal(gameStage()->wave.number, 2);
}

TEST(aSaveRestartsTheWaveWithinHalfASecondUnranked)
{
	playToSecondWave(json(POSTS("scout"), 1));
	int64_t score = gameStage()->players->score.points;
	saveInPlace(json(POSTS("scout"), 4));
	ticks(HALF_A_SECOND);
	assert_int_equal(stageEnemyCount(gameStage()), 4);
	assert_int_equal(gameStage()->wave.number, 2);
	assert_true(score > 0 && gameStage()->players->score.points == score);

	assert_int_equal(rename(writeText(folder, "draft", json(POSTS("scout"), 7)), file), 0);
	ticks(HALF_A_SECOND);
	assert_int_equal(stageEnemyCount(gameStage()), 7);
	tap("Escape");
	choose("End run");
	assert_int_equal(app->scores->file.entries.count, 1);
	assert_int_equal(app->scores->file.entries.items->score, score);
	assert_int_not_equal(app->scores->file.entries.items->data, app->content->hash);
}

TEST(filesWhoseContentIsTheSameLeaveTheRunAlone)
{
	const char *text = json(POSTS("mine.png"), 1);
	playToSecondWave(text);
	int tick = gameStage()->tick;
	assert_int_equal(chmod(file, 0600), 0);
	ticks(HALF_A_SECOND);
	saveInPlace(text);
	ticks(HALF_A_SECOND);
	copyImage("gfx/bullets/orb.png");
	ticks(HALF_A_SECOND);
	assert_int_equal(gameStage()->tick, tick + 3 * HALF_A_SECOND);

	saveInPlace("{");
	ticks(HALF_A_SECOND);
	assertScreen(errorScreen);
	saveInPlace(text);
	ticks(HALF_A_SECOND);
	assertScreen(playScreen);
	assert_true(app->run->ranked && gameStage()->tick > tick + 3 * HALF_A_SECOND);
}

TEST(aBrokenFileShowsItsErrorAndTheLastGoodDataStays)
{
	playToSecondWave(json(POSTS("scout"), 2));
	saveInPlace(json(POSTS("scuot"), 5));
	ticks(HALF_A_SECOND);
	assertScreen(errorScreen);
	assertHolds(screenText(), "waves.json:1:");
	int tick = gameStage()->tick;
	ticks(60);
	assert_int_equal(gameStage()->tick, tick);
	tap("Return");
	ticks(60);
	assert_int_equal(gameStage()->tick, tick + 60);
	assert_int_equal(stageEnemyCount(gameStage()), 2);

	remove(file);
	ticks(HALF_A_SECOND);
	assertScreen(errorScreen);
	saveInPlace(json(POSTS("scout"), 5));
	ticks(HALF_A_SECOND);
	assertScreen(playScreen);
	assert_int_equal(stageEnemyCount(gameStage()), 5);
}

static int spriteHeight(void)
{
	return gameStage()->wave.def->groups.items[0].enemy->sprite->file.height;
}

TEST(aSavedOrNewlyAddedSpriteIsPickedUp)
{
	playToSecondWave(json(POSTS("mine.png"), 1));
	int before = spriteHeight();
	copyImage("gfx/bullets/bigOrb.png");
	ticks(HALF_A_SECOND);
	assert_true(spriteHeight() > before);

	saveInPlace(json(POSTS("other.png"), 1));
	ticks(HALF_A_SECOND);
	assertScreen(errorScreen);
	assert_int_equal(rename(scratch("%s/mine.png", folder), scratch("%s/other.png", folder)), 0);
	ticks(HALF_A_SECOND);
	assertScreen(playScreen);
}

static uint32_t serialOf(const Sprite *sprite)
{
	return imagesGet((uint32_t)sprite->def.index, 0)->serial;
}

static uint32_t shipPicture(void)
{
	return serialOf(app->content->game.ship->sprite);
}

static uint32_t postPicture(void)
{
	return serialOf(app->content->game.waves.items[0].groups.items[0].enemy->sprite);
}

TEST(onlyAPictureThatChangedIsDecodedAgain)
{
	playToSecondWave(json(POSTS("mine.png"), 1));
	uint32_t ship = shipPicture(), mine = postPicture();
	saveInPlace(json(POSTS("mine.png"), 2));
	ticks(HALF_A_SECOND);
	assert_int_equal(stageEnemyCount(gameStage()), 2);
	assert_int_equal(postPicture(), mine);
	copyImage("gfx/bullets/orb.png");
	ticks(HALF_A_SECOND);
	assert_int_not_equal(postPicture(), mine);
	assert_int_equal(shipPicture(), ship);
}

TEST(theOverlayPointsOutAFault)
{
	const char *text = json("{'waves': [{'groups': [{'enemy': 'scout', 'count': 2,\n'x': '300 / (1 - i)'}]}]}");
	gameOpenWith(startupFor(writeText(tempFolder(), "waves.json", text)), NULL);
	tap("F1");
	assert_null(strstr(screenText(), "division"));
	ticks(HALF_A_SECOND);
	assertHolds(screenText(), "waves.json:2:7\n");
	assertHolds(screenText(), "a division by zero");
}

TEST(theOverlayNamesThePlaceAndControlsTime)
{
	playToSecondWave(json(POSTS("scout"), 3));
	tap("F3");
	assert_int_equal(gameStage()->wave.number, 2);
	tap("F1");
	assertHolds(screenText(), "waves.json:3\n");
	assertHolds(screenText(), "0 bullets   3 enemies");
	assert_true(app->run->ranked);

	tap("F5");
	int tick = gameStage()->tick;
	ticks(20);
	tap("F5");
	assert_int_equal(gameStage()->tick, tick + 1);
	tap("F4");
	tap("F4");
	tick = gameStage()->tick;
	ticks(20);
	assert_int_equal(gameStage()->tick, tick + 10);
	assert_false(app->run->ranked);

	tap("F2");
	assertHolds(screenText(), "waves.json:2\n");
	tap("F3");
	tap("F3");
	assert_int_equal(gameStage()->wave.number, 3);
}

TEST(theOverlayStepsThroughAnAssaultsWaves)
{
	gameOpenWith(startupFor(PROJECT_ROOT "/data/missions/kale.json"), NULL);
	int health = gameStage()->players->health;
	tap("F1");
	tap("F3");
	tap("F3");
	assert_int_equal(gameStage()->wave.number, 3);
	tap("F2");
	assert_int_equal(gameStage()->wave.number, 2);
	assert_int_equal(gameStage()->players->health, health);
	assertHolds(screenText(), "kale.json:");
}

#define ONE_RING(count)                                                                                                \
	"<bulletml><action label='top'><repeat><times>" count                                                              \
	"</times><fire><speed>0</speed><bullet/></fire></repeat><wait>9999</wait></action></bulletml>"

TEST(savedBulletMlIsPickedUpWhetherPlayedAloneOrNamed)
{
	for (int isNamed = 0; isNamed < 2; isNamed++) {
		file = writeText(folder = tempFolder(), "fire.xml", ONE_RING("3"));
		if (isNamed) {
			file = writeText(
				folder, "waves.json",
				json(
					"{'enemies': {'post': {'like': 'scout', 'fire': {'pattern': {'bulletml': 'fire.xml'}, 'every': 0.5, 'waits': true}}},"
					"'waves': [{'groups': [{'enemy': 'post', 'path': 'hold'}]}]}"));
		}
		gameOpenWith(startupFor(file), NULL);
		ticks(TICK_RATE);
		assert_int_equal(gameStage()->bullets->count, 3);
		writeText(folder, "fire.xml", ONE_RING("3 +"));
		ticks(HALF_A_SECOND);
		assertHolds(screenText(), "fire.xml:1:49");
		writeText(folder, "fire.xml", ONE_RING("3 + 4"));
		ticks(2 * TICK_RATE);
		assert_int_equal(gameStage()->bullets->count, 7);
		gameClose();
	}
}

#define LAMP                                                                                                           \
	"{'bosses': {'lamp': {'hitbox': 40, 'forms': {'title': 'Lamp', 'sprite': 'turret'},"                               \
	"'phases': [{'name': 'One', 'health': 9}, {'name': '%s', 'health': 9}]}}, 'waves': [{'boss': 'lamp'}]}"

TEST(aSaveStaysAtTheAttackThatWasAskedFor)
{
	Startup startup = startupFor(writeText(folder = tempFolder(), "waves.json", json(LAMP, "Two")));
	startup.setsWave = startup.plan.setup.skipsEntrance = true;
	startup.plan.setup.phase = 1;
	gameOpenWith(startup, NULL);
	ticks(HALF_A_SECOND);
	saveInPlace(json(LAMP, "Second"));
	ticks(HALF_A_SECOND);
	assert_true(bossIsFighting(stageBoss(gameStage())));
	assert_string_equal(bossPhase(stageBoss(gameStage()))->name, "Second");
}

static int looksToNotice(FileWatch *watch)
{
	int looks = 0;
	for (; watch->seen == watch->loaded && looks < TICK_RATE; looks++) {
		fileWatchLook(watch);
	}
	return looks;
}

TEST(eachOfTheGamesOwnPicturesIsWatchedAndOneThatIsBeingWorkedOnMoreClosely)
{
	enum { COUNT = 45 };
	const char *paths[COUNT], *own = scratch("%s/build/watched", gameFolder());
	assert_null(folderMake(scratch("%s/build", gameFolder())));
	assert_null(folderMake(own));
	for (int i = 0; i < COUNT; i++) {
		paths[i] = writeText(own, scratch("%d-%d.png", getpid(), i), "1");
	}
	const Content content = {.assets = {paths, COUNT}};
	FileWatch watch = {0};
	for (int i = 0; i < COUNT; i++) {
		fileWatchStart(&watch, &content);
		writeText(own, pathName(paths[i]), "22");
		assert_in_range(looksToNotice(&watch), 1, 2 * TICK_RATE / TICKS_A_LOOK);
		assert_int_equal(watch.seen, fileWatchStamp(&content));
		fileWatchStart(&watch, &content);
		fileDelete(paths[i]);
		assert_int_equal(looksToNotice(&watch), 1);
	}
	fileWatchFree(&watch);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(aSaveStaysAtTheAttackThatWasAskedFor),
		GAME_TEST(aSaveRestartsTheWaveWithinHalfASecondUnranked),
		GAME_TEST(filesWhoseContentIsTheSameLeaveTheRunAlone),
		GAME_TEST(aBrokenFileShowsItsErrorAndTheLastGoodDataStays),
		GAME_TEST(aSavedOrNewlyAddedSpriteIsPickedUp),
		GAME_TEST(savedBulletMlIsPickedUpWhetherPlayedAloneOrNamed),
		GAME_TEST(onlyAPictureThatChangedIsDecodedAgain),
		GAME_TEST(theOverlayPointsOutAFault),
		GAME_TEST(theOverlayStepsThroughAnAssaultsWaves),
		GAME_TEST(theOverlayNamesThePlaceAndControlsTime),
		GAME_TEST(eachOfTheGamesOwnPicturesIsWatchedAndOneThatIsBeingWorkedOnMoreClosely),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
