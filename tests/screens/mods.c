/* The Mods menu, drops on the window, and the mods of replays and interrupted runs. */
#include "app/activecontent.h"
#include "driver/driver.h"
#include "driver/pad.h"
#include "platform/system/files.h"
#include "platform/system/trees.h"
#include "profile/replaystore.h"
#include "screens/mods/shelf.h"

#include <stdio.h>
#include <zlib.h>

/* Its enemy is in an included file, with a picture beside that. */
#define OWLS                                                                                                             \
	"{'about': {'title': 'Owls', 'author': 'Ann', 'version': '1.2', 'description': 'Hoots.', 'picture': 'art/owl.png'}," \
	"'include': 'art/owl.json', 'arcade': {'lastWave': 2}, 'waves': ["                                                   \
	"{'groups': [{'enemy': 'owl', 'path': 'hold', 'y': 600}]}, {'groups': [{'enemy': 'owl', 'path': 'hold', 'x': 30}]}]}"
#define OWL                                                                                                            \
	"{'bullets': {'hoot': {'sprite': 'owl.png', 'radius': 5}, 'screech': {'sprite': 'owl.png', 'radius': 9}},"         \
	"'enemies': {'owl': {'like': 'scout', 'fire': null, 'sprite': 'owl.png', 'hitbox': 20}}}"

static const char *home;

static const char *installedPath(const char *name)
{
	return scratch("%s/starclaw/mods/%s", home, name);
}

static const char *install(const char *name, const char *text)
{
	folderMake(scratch("%s/starclaw", home));
	folderMake(installedPath(""));
	return writeText(installedPath(""), name, json("%s", text));
}

static const char *writeOwls(void)
{
	const char *folder = scratch("%s/owls", tempFolder());
	assert_null(treeCopy(contentShip(app->content, 0)->sprite->file.path, scratch("%s/art/owl.png", folder)));
	writeText(folder, "art/owl.json", json(OWL));
	writeText(folder, "mod.json", json(OWLS));
	return folder;
}

static const char *zipOf(const char *folder, const char *name)
{
	const char *zip = scratch("%s/%s", tempFolder(), name);
	assert_int_equal(shooter(folder, "--pack", zip).status, 0);
	return zip;
}

static void drop(const char *path)
{
	windowDrop(SDL_DROPFILE, path);
	ticks(1);
}

static void openAnew(void)
{
	gameOpen(home = tempFolder());
}

static const char *notice(void)
{
	return bufferText(&app->notice->text);
}

static void playSelected(void)
{
	tap("Return");
	choose("Play");
	assertScreen(titleScreen);
}

static void scoreAndQuit(void)
{
	choose("Start");
	keyChange("Z", true);
	ticks(400);
	keyChange("Z", false);
	assert_true(stageScore(gameStage()) > 0);
	gameClose();
}

TEST(aDroppedFolderIsShownAndBecomesTheTitlesGame)
{
	openAnew();
	uint64_t own = app->content->hash;
	drop(writeOwls());
	assertScreen(modsScreen);
	ticks(30);
	assertHolds(screenText(), "by Ann · version 1.2");
	assertHolds(screenText(), "Hoots.");
	assertHolds(screenText(), "starclaw/mods");
	assert_true(shelfOf(app)->pictureSize.x > 0);
	playSelected();
	assertHolds(screenText(), "by Ann");
	assert_null(strstr(screenText(), "Campaign"));
	assert_non_null(app->store->progress);
	choose("Start");
	assert_int_equal(app->content->game.waves.count, 2);
	titleShow(app);
	ticks(1);
	choose("Back to Starclaw");
	assert_int_equal(app->content->hash, own);
	assert_null(app->store->progress);
	assertHolds(screenText(), "Campaign");
}

TEST(aLoneFileBringsWhatItNamesAndOverwritesNothing)
{
	openAnew();
	const char *folder = writeOwls(), *file = writeText(folder, "birds.json", json(OWLS));
	writeText(folder, "diary.txt", "private");
	drop(file);
	assert_true(fileExists(installedPath("birds/art/owl.png")));
	assert_false(fileExists(installedPath("birds/diary.txt")));
	drop(file);
	assertHolds(notice(), "installed already");
	assert_false(fileExists(installedPath("birds-2")));
	drop(writeText(folder, "birds.json", json(QUIET_WAVES)));
	assert_string_equal(readText(installedPath("birds/mod.json")), json(OWLS));
	assert_string_equal(readText(installedPath("birds-2.json")), json(QUIET_WAVES));
	drop(scratch("%s/diary.txt", folder));
	assertHolds(notice(), "Can't install diary.txt");
	drop(writeText(folder, "torn.zip", "PK"));
	assertHolds(notice(), "Can't install torn.zip");
	assert_int_equal(folderList(&app->arena, installedPath(""), "").count, 2 + 2);
}

TEST(aDropLeavesARunAlone)
{
	gamePlay(home = tempFolder(), QUIET_WAVES);
	drop(writeOwls());
	drop("tests/fixtures/replays/format-1-rules-1/novice-insane.replay");
	assertScreen(playScreen);
	assert_true(fileExists(installedPath("owls/mod.json")));
}

TEST(aBrokenModShowsItsErrorsUntilItIsFixed)
{
	openAnew();
	install("a.json", "{'waves': [{'groups': [{'enemy': 'scoot'}]}]}");
	choose("Mods");
	ticks(30);
	assertHolds(screenText(), "a.json:1:");
	tap("Return");
	choose("Show its errors");
	assertHolds(screenText(), "scoot");
	install("a.json", QUIET_WAVES);
	ticks(40);
	choose("Play");
	assertHolds(screenText(), "with a");
}

TEST(aPictureThatIsDamagedAfterItPassedIsFound)
{
	openAnew();
	const char *picture = installedPath("owls/art/owl.png");
	assert_null(treeCopy(writeOwls(), installedPath("owls")));
	choose("Mods");
	ticks(40);
	assert_true(shelfOf(app)->seen->isChecked);
	assert_null(shelfOf(app)->seen->errors);

	/* Its header is whole, so only decoding shows the fault. */
	Buffer bytes = {0};
	assert_null(fileRead(picture, 1 << 20, &bytes));
	writeBytes(installedPath("owls/art"), "owl.png", bytes.bytes, bytes.size / 2);
	bufferFree(&bytes);
	ticks(40);
	assertHolds(screenText(), "owl.json:1:");
}

TEST(onlyWhatIsLookedAtIsReadAndNewModsAppear)
{
	openAnew();
	for (int i = 0; i < 200; i++) {
		install(scratch("m%03d.json", i), QUIET_WAVES);
	}
	choose("Mods");
	tap("PageDown");
	ticks(30);
	int read = 0, checked = 0;
	EACH (const ShelvedMod, mod, shelfOf(app)->mods) {
		read += mod->summary.title != NULL;
		checked += mod->isChecked;
	}
	assert_in_range(read, 1, 2 * MAX_ROWS_SHOWN);
	assert_int_equal(checked, 1);
	install("m010b.json", "{'about': {'title': 'Latecomer'}}");
	ticks(31);
	assertHolds(screenText(), "Latecomer");
	assert_string_equal(shelfOf(app)->seen->installed.name, "m011");
}

TEST(removingAsksAndMovesTheMod)
{
	openAnew();
	const char *path = install("a.json", QUIET_WAVES);
	choose("Mods");
	playSelected();
	choose("Mods");
	tap("Return");
	choose("Remove");
	assertHolds(screenText(), "Keep it");
	tap("Return");
	assert_true(fileExists(path));
	choose("Remove");
	choose("Remove it");
	assertHolds(notice(), "removed/a.json");
	assert_false(fileExists(path));
	assert_string_equal(readText(scratch("%s/starclaw/removed/a.json", home)), json(QUIET_WAVES));
	assert_int_equal(app->active->paths.files.count, 0);
	assertScreen(modsScreen);
	choose("Moths");
	assert_null(strstr(screenText(), "Remove"));
}

TEST(combinedModsPlayInTheirOrderAndResume)
{
	openAnew();
	install("a.json", "{'about': {'title': 'Five'}, 'ship': {'lives': 5}}");
	const char *second = install("b.json", "{'about': {'title': 'Two'}, 'ship': {'lives': 2}}");
	padPlugIn();
	choose("Mods");
	choose("Combine");
	choose("Five");
	choose("Two");
	padPress("dpleft");
	choose("Play them");
	assertHolds(screenText(), "with Two + Five");
	assert_int_equal(app->content->game.ship->lives, 5);
	scoreAndQuit();

	rename(second, installedPath("renamed.json"));
	gameOpen(home);
	goTo("Resume");
	assertHolds(screenText(), "in Two + Five");
	tap("Return");
	assertScreen(playScreen);
	assert_int_equal(app->active->paths.files.count, 2);
	assert_true(app->run->ranked);
}

TEST(combiningKeepsAPlaceForAMission)
{
	openAnew();
	for (int i = 0; i < MAX_PLAYER_FILES; i++) {
		install(scratch("%02d.json", i), scratch("{'about': {'title': 'Mod %02d'}}", i));
	}
	choose("Mods");
	choose("Combine");
	for (int i = 0; i < MAX_PLAYER_FILES; i++) {
		choose(scratch("Mod %02d", i));
	}
	assertHolds(notice(), "At most 15 mods");
}

static const Sprite *spriteNamed(Section section, const char *name)
{
	EACH (const Def *const, def, app->content->defs[section]) {
		if (strcmp((*def)->name, name) == 0) {
			return section == SECTION_ENEMIES ? ((const Enemy *)*def)->sprite : ((const BulletKind *)*def)->sprite;
		}
	}
	return NULL;
}

TEST(aReplayFindsItsModInAnyFormOrDrawsPlainShapes)
{
	openAnew();
	const char *folder = writeOwls();
	drop(folder);
	playSelected();
	scoreAndQuit();
	Arena arena = {0};
	const char *replay = scratch("%s", replayStoreList(&(Store){scratch("%s/starclaw", home)}, &arena).items->path);
	arenaFree(&arena);
	char header[8192] = "";
	gzFile file = gzopen(replay, "rb");
	gzread(file, header, sizeof header - 1);
	gzclose(file);
	assertHolds(header, "Owls");
	assert_null(strstr(header, home));

	openAnew();
	drop(replay);
	assertScreen(viewerScreen);
	assertHolds(screenText(), "Not installed: Owls. Plain shapes");
	const Sprite *owl = spriteNamed(SECTION_ENEMIES, "owl"), *hoot = spriteNamed(SECTION_BULLETS, "hoot"),
				 *screech = spriteNamed(SECTION_BULLETS, "screech");
	assert_float_equal(spriteSize(owl).x, 40, 0.5);
	assert_float_equal(spriteSize(hoot).x, 10, 0.5);
	assert_float_equal(spriteSize(screech).x, 18, 0.5);
	assert_int_not_equal(hoot->plain.corners, screech->plain.corners);
	assert_memory_not_equal(&hoot->plain.color, &screech->plain.color, sizeof(Color));
	Color pixels[9][9];
	plainShapePaint(&hoot->plain, pixels[0], 9, 9);
	assert_true(pixels[4][4].a && pixels[4][8].a && pixels[8][4].a && !pixels[0][0].a && !pixels[8][8].a);
	ticks(420);
	assertHolds(screenText(), "End, tick");

	writeText(folder, "mod.json", json("%s // a later version", OWLS));
	drop(zipOf(folder, "from a friend.zip"));
	drop(replay);
	assertHolds(screenText(), "Played with Owls");
	assertHolds(spriteNamed(SECTION_ENEMIES, "owl")->file.path, "from a friend.zip/");
}

TEST(aReplayFindsALoneFileThatLiesBesideIt)
{
	const char *folder = tempFolder(), *replay = scratch("%s/run.replay", folder);
	const char *file = writeText(folder, "pond.json", readText("data/missions/onion.json"));
	assert_int_equal(shooter(file, "--headless", "--ticks=60", "--record", replay).status, 0);
	openAnew();
	drop(replay);
	assertHolds(screenText(), "Played with pond");
	fileDelete(file);
	drop(replay);
	assertHolds(screenText(), "Not installed: pond");
}

TEST(editingAZipOpensAFolderCopy)
{
	openAnew();
	drop(zipOf(writeOwls(), "owls.zip"));
	tap("Return");
	choose("Edit");
	assert_string_equal(readText(installedPath("owls-2/art/owl.json")), json(OWL));
	assert_true(fileIsPlain(installedPath("owls.zip")));
	assert_ptr_not_equal(app->screens->items[0].delegate, &demoScreen);
}

static void tapWithCtrl(const char *name)
{
	keyShortcut(scratch("Ctrl+%s", name));
	ticks(3);
}

TEST(aNewModIsListedOnceItIsSaved)
{
	openAnew();
	choose("Mods");
	choose("New mod");
	typeText("../Mr. Owl/Été!");
	ticks(1);
	tap("Return");
	ticks(5);
	tapWithCtrl("S");
	assertHolds(readText(installedPath("mr-owl-été/mod.json")), "\"../Mr. Owl/Été!\"");
	tapWithCtrl("Q");
	assertScreen(modsScreen);
	assert_string_equal(shelfOf(app)->seen->installed.name, "mr-owl-été");
}

TEST(aNewModIsNeverNamedAfterADeviceOfWindows)
{
	openAnew();
	choose("Mods");
	choose("New mod");
	typeText("Aux");
	ticks(1);
	tap("Return");
	ticks(5);
	tapWithCtrl("S");
	assert_true(fileExists(installedPath("aux-2/mod.json")));
}

TEST(aCopyOfTheGameSaysNothingOfIncludes)
{
	openAnew();
	choose("Mods");
	choose("Edit a copy");
	tap("Return");
	ticks(5);
	tapWithCtrl("S");
	const char *text = readText(installedPath("my-mod/mod.json"));
	assertHolds(text, "Here, Kitty Kitty");
	assert_null(strstr(text, "include"));
}

TEST(theFolderOpensOnTheDesktop)
{
	openAnew();
	choose("Mods");
	choose("Open the mods folder");
	for (int waited = 0; waited < 500 && (!fileExists(openedUrlFile()) || fileIsEmpty(openedUrlFile())); waited++) {
		SDL_Delay(10);
	}
	assertHolds(readText(openedUrlFile()), "/starclaw/mods");
	assert_true(fileExists(installedPath("")));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(aDroppedFolderIsShownAndBecomesTheTitlesGame),
		GAME_TEST(aLoneFileBringsWhatItNamesAndOverwritesNothing),
		GAME_TEST(aDropLeavesARunAlone),
		GAME_TEST(aCopyOfTheGameSaysNothingOfIncludes),
		GAME_TEST(aBrokenModShowsItsErrorsUntilItIsFixed),
		GAME_TEST(aPictureThatIsDamagedAfterItPassedIsFound),
		GAME_TEST(onlyWhatIsLookedAtIsReadAndNewModsAppear),
		GAME_TEST(removingAsksAndMovesTheMod),
		GAME_TEST(combinedModsPlayInTheirOrderAndResume),
		GAME_TEST(combiningKeepsAPlaceForAMission),
		GAME_TEST(aReplayFindsItsModInAnyFormOrDrawsPlainShapes),
		GAME_TEST(aReplayFindsALoneFileThatLiesBesideIt),
		GAME_TEST(editingAZipOpensAFolderCopy),
		GAME_TEST(aNewModIsListedOnceItIsSaved),
		GAME_TEST(aNewModIsNeverNamedAfterADeviceOfWindows),
		GAME_TEST(theFolderOpensOnTheDesktop),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
