/* The editor, worked with the mouse and keys. */
#include "app/stack.h"
#include "driver/driver.h"
#include "platform/system/files.h"
#include "profile/replaystore.h"
#include "screens/editor/actions/actions.h"
#include "screens/editor/camera.h"

static const char *path, *home;

static Editor *editor(void)
{
	return screenState(app, &editorScreen);
}

static void reopen(void)
{
	Startup startup = startupFor(NULL);
	startup.edits = true;
	startup.edited = path;
	startup.window.width = 1280;
	startup.window.height = 720;
	gameOpenWith(startup, home);
	ticks(2);
}

/* NULL starts a new mod. */
static void edit(const char *text)
{
	home = tempFolder();
	path = text ? writeText(tempFolder(), "mine.json", json("%s", text)) : scratch("%s/mine.json", tempFolder());
	reopen();
}

static void editGroup(const char *keys)
{
	edit(scratch("{'waves': [{'groups': [{'enemy': 'scout', %s}]}]}", keys));
}

static void settleDown(void)
{
	tickUndrawn();
	tickUndrawn();
}

static void press(const char *name, Uint16 modifiers)
{
	SDL_Event event = {
		.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_GetScancodeFromName(name), .mod = modifiers}}};
	SDL_PushEvent(&event);
	keyChange(name, false);
	settleDown();
}

static SDL_Point pixelAt(Vec at)
{
	Box view = app->list->view;
	return (SDL_Point){(int)roundf((at.x - view.x) * 1280 / view.w), (int)roundf((at.y - view.y) * 720 / view.h)};
}

static void button(Vec at, bool down)
{
	SDL_Point pixel = pixelAt(at);
	SDL_PushEvent(&(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT,
	                                      .state = down, .x = pixel.x, .y = pixel.y}});
	settleDown();
}

static void drag(Vec from, Vec to)
{
	button(from, true);
	for (int i = 1; i <= 3; i++) {
		SDL_Point pixel = pixelAt(vecMix(from, to, fraction(i, 3)));
		SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y, .xrel = 1}});
		tickUndrawn();
	}
	button(to, false);
}

static Vec onField(float x, float y)
{
	return fieldToView(editor(), (Vec){x, y});
}

/* Where the first text that reads so is drawn within the box. */
static Vec placeOf(Box box, const char *text)
{
	frame();
	EACH (const DrawItem, item, *app->list) {
		if (item->kind == DRAW_TEXT && boxHolds(box, item->at) &&
		    strcmp(app->list->text.bytes + item->subject, text) == 0) {
			return item->at;
		}
	}
	assertThat(false, "no \"%s\" in:\n%s", text, screenText());
	return (Vec){0};
}

static void click(Vec at)
{
	button(at, true);
	button(at, false);
}

/* On the first group's row. The ruler's labels stand just right of their marks. */
static Vec onTimeline(int second)
{
	return (Vec){placeOf(editor()->panels.timeline, scratch("%d s", second)).x - 5,
	             boxCentre(uiListBox(&editor()->timeline.rows, 0)).y};
}

static const Group *group(int index)
{
	return &app->content->game.waves.items[0].groups.items[index];
}

TEST(aWaveIsBuiltWithTheMouseSavedAndPlayed)
{
	edit(NULL);
	int before = editorWave(editor())->groups.count;
	click(placeOf(editor()->panels.timeline, "2 s"));
	drag(placeOf(editor()->panels.palette, "dart"), onField(150, -60));
	click(placeOf(editor()->panels.field, "Twin"));
	assertHolds(screenText(), "unsaved");
	click(placeOf(editor()->panels.toolbar, "Save"));
	assert_false(projectIsDirty(editor()->project));
	assert_string_equal(group(before)->enemy->def.name, "dart");
	assertNear(group(before)->delay, 2 * TICK_RATE, 12);
	assertNear(group(before)->x, 150, 0);
	assert_true(group(before)->twin);
	click(placeOf(editor()->panels.toolbar, "Share"));
	gameClose();

	Outcome played =
		shooter(scratch("%.*s.zip", (int)strlen(path) - 5, path), "--headless", "--trace", "--ticks", "200");
	assert_int_equal(played.status, 0);
	assertHolds(played.out, "\"dart\"");
}

TEST(aPathThatLeavesTheFieldCanBeMadeLonger)
{
	edit("{'enemies': {'ray': {'like': 'scout', 'path': 'spline', 'points': [[400, 100], [840, 100]]}},"
	     "'waves': [{'groups': [{'enemy': 'ray'}]}]}");
	press("Down", KMOD_LCTRL);
	assertHolds(screenText(), "inherited");
	drag(onField(900, 100), onField(700, 500));
	assert_int_equal(group(0)->route.points.count, 3);
	assertNear(group(0)->route.points.items[2].at.y, 500, 0);
}

TEST(aCopiedLinkIsPastedIntoAnotherPlayersGame)
{
	editGroup("'x': 123");
	click(placeOf(editor()->panels.toolbar, "Copy link"));
	assertHolds(screenText(), "Copied a link");
	char *link = SDL_GetClipboardText();
	gameClose();

	gameOpen(NULL);
	SDL_SetClipboardText(scratch("Try this (%s).", link));
	SDL_free(link);
	choose("Mods");
	choose("Paste a link");
	assertHolds(screenText(), "Installed mine-link.");
	tap("Return");
	choose("Play");
	assertNear(group(0)->x, 123, 0);
}

TEST(aModTooLargeForALinkSaysSoAndLeavesTheClipboardAlone)
{
	edit(scratch("{'waves': [{'groups': [{'enemy': 'scout'}]}]}%*s", 300000, ""));
	SDL_SetClipboardText("before");
	press("K", KMOD_LCTRL);
	assertHolds(screenText(), "No link was copied: it is over a link's limit of 64 files or 256 KiB.");
	char *kept = SDL_GetClipboardText();
	assert_string_equal(kept, "before");
	SDL_free(kept);
}

TEST(aDragIsOneStepToUndo)
{
	editGroup("'x': 200, 'y': 100");
	drag(onField(200, 100), onField(500, 300));
	assertNear(group(0)->x, 500, 0);
	assertNear(group(0)->y, 300, 0);
	press("Z", KMOD_LCTRL);
	assertNear(group(0)->x, 200, 0);
	assert_false(projectCanUndo(editor()->project));
	press("Y", KMOD_LCTRL);
	assertNear(group(0)->y, 300, 0);
}

TEST(aMirroredGroupFollowsThePointer)
{
	editGroup("'x': 200, 'y': 100, 'mirror': true, 'path': 'straight'");
	drag(onField(600, 100), onField(500, 100));
	assertNear(group(0)->x, 300, 0);
	drag(onField(500, 250), onField(700, 100));
	assertNear(group(0)->route.angle, -90, 0);
	press("Right", 0);
	assertNear(group(0)->x, 290, 0);
}

TEST(aDragLeavesAFormula)
{
	editGroup("'x': '200 + i', 'y': 100");
	drag(onField(200, 100), onField(500, 300));
	assert_string_equal(projectValue(editor()->project, "/waves/0/groups/0/x")->valuestring, "200 + i");
	assertNear(group(0)->y, 300, 0);
	assertHolds(screenText(), "is a formula");
}

TEST(pointsAreAddedMovedAndRemoved)
{
	editGroup("'x': 200, 'y': 100, 'path': 'straight'");
	click(onField(200, 100));
	drag(onField(200, 400), onField(600, 500));
	assert_int_equal(group(0)->route.path, PATH_SPLINE);
	assertNear(group(0)->route.points.items[1].at.x, 600, 0);
	drag(onField(400, 300), onField(300, 600));
	assert_int_equal(group(0)->route.points.count, 3);
	assertNear(group(0)->route.points.items[1].at.y, 600, 0);
	press("Delete", 0);
	assert_int_equal(group(0)->route.points.count, 2);
}

TEST(barsSetTheDelayAndTheSpacing)
{
	editGroup("'count': 5, 'every': 0.5");
	drag(onTimeline(1), onTimeline(2));
	assert_int_equal(group(0)->delay, TICK_RATE);
	drag(vecAdd(onTimeline(3), (Vec){5, 0}), vecAdd(onTimeline(5), (Vec){5, 0}));
	assert_int_equal(group(0)->every, TICK_RATE);
}

TEST(wavesAreAddedAndOrderedByKeysAlone)
{
	editGroup("'count': 2");
	press("N", KMOD_LCTRL);
	press("F", KMOD_LCTRL);
	typeText("dart");
	settleDown();
	press("Return", 0);
	press("PageUp", KMOD_LCTRL);
	assert_int_equal(app->content->game.waves.count, 2);
	assert_string_equal(group(1)->enemy->def.name, "dart");
	press("Delete", KMOD_LSHIFT);
	assert_int_equal(group(0)->count, 2);
}

TEST(aWaveIsDraggedDownTheList)
{
	edit("{'waves': [{'name': 'A', 'groups': [{'enemy': 'scout'}]}, {'name': 'B', 'groups': [{'enemy': 'dart'}]}]}");
	drag(placeOf(editor()->panels.waves, "A"), placeOf(editor()->panels.waves, "B"));
	assert_string_equal(app->content->game.waves.items[1].name, "A");
	assert_int_equal(editor()->wave, 2);
}

TEST(flyingStartsAtThePlayheadAndStoresNothing)
{
	editGroup("'count': 5, 'every': 1");
	press(".", KMOD_LSHIFT);
	press(".", KMOD_LSHIFT);
	press("F5", 0);
	assert_int_equal(gameStage()->tick, 2 * TICK_RATE);
	keyChange("Z", true);
	ticks(150);
	keyChange("Z", false);
	assert_true(stageScore(gameStage()) > 0);
	press("F5", 0);
	assertHolds(screenText(), "2.00 s of");
	press("Escape", 0);
	assert_ptr_not_equal(screenTop(app)->delegate, &editorScreen);
	Arena arena = {0};
	assert_int_equal(replayStoreList(app->store, &arena).count, 0);
	assert_int_equal(interruptedRunCount(), 0);
	assert_false(fileExists(scratch("%s/starclaw/scores.json", home)));
	arenaFree(&arena);
}

TEST(aMistakeShowsItsCauseAndUndoMendsIt)
{
	editGroup("'count': 2");
	clipboardWrite("{\"enemy\": \"nobody\"}");
	press("V", KMOD_LCTRL);
	assertHolds(screenText(), "nobody");
	press("Z", KMOD_LCTRL);
	assert_null(strstr(screenText(), "mistake"));
}

TEST(unsavedWorkIsAskedAboutOrKept)
{
	editGroup("'x': 200, 'y': 100");
	drag(onField(200, 100), onField(500, 100));
	press("Q", KMOD_LCTRL);
	ticks(1);
	assertHolds(screenText(), "Save your changes?");
	gameClose();
	reopen();
	assertNear(group(0)->x, 500, 0);
}

static const char *keptWork(void)
{
	Arena arena = {0};
	Paths kept = folderList(&arena, scratch("%s/recovery", app->store->folder), "-unsaved.json");
	const char *text = kept.count == 1 ? readText(kept.items[0]) : "";
	arenaFree(&arena);
	return text;
}

TEST(theLastEditIsKeptBeforeATestFlightOrGoingOutOfSight)
{
	editGroup("'x': 200, 'y': 100");
	projectSetNumber(editor()->project, "/waves/0/groups/0/x", 317);
	appSaveSoFar(app);
	assertHolds(keptWork(), "317");
	projectSetNumber(editor()->project, "/waves/0/groups/0/x", 419);
	press("F5", 0);
	assert_true(editor()->isFlying);
	assertHolds(keptWork(), "419");
}

TEST(eachAttackOfABossHasABar)
{
	edit("{'waves': [{'boss': 'green'}]}");
	while (!editor()->film.isDone) {
		tickUndrawn();
	}
	assert_int_equal(editor()->film.phasesSeen, editorBoss(editor())->phases.count);
	for (int i = 0; i < 3; i++) {
		press("Down", KMOD_LCTRL);
	}
	assert_int_equal(stageBoss(editor()->film.stage)->boss.phase, 1);
}

TEST(aHeavyWaveIsCutShort)
{
	edit("{'enemies': {'hose': {'like': 'scout', 'fire': {'pattern': {'count': 1000, 'spread': 360}, 'every': 0.02}}},"
	     "'waves': [{'groups': [{'enemy': 'hose', 'count': 2000, 'every': 0, 'path': 'hold'}]}]}");
	assert_true(editor()->hasContent);
	while (!editor()->film.isDone) {
		tickUndrawn();
	}
	ticks(1);
	assertHolds(screenText(), "Too much work");
}

static Vec randomPlace(Random *dice)
{
	Box view = app->list->view;
	float x = randomFloat(dice, view.x, view.x + view.w);
	return (Vec){x, randomFloat(dice, editor()->panels.field.y, view.y + view.h)};
}

static void pressShortcut(const char *shortcut)
{
	keyShortcut(shortcut);
	settleDown();
}

TEST(randomEditsCanAllBeUndone)
{
	const char *asked = getenv("MONKEY_SEED");
	Random dice = {hashInt(asked ? strtoull(asked, NULL, 10) : 0, 0)};
	editGroup("'count': 5, 'points': [[100, 0], [300, 400]]");
	uint64_t hash = app->content->hash;
	for (int step = 0; step < 150; step++) {
		int action = randomInt(&dice, ACT_PLAY, ACT_COUNT - 1);
		if (step % 3 > 0) {
			pressShortcut(editorActions[action].shortcut);
		} else {
			Vec from = randomPlace(&dice);
			drag(from, randomPlace(&dice));
			frame();
		}
	}
	assert_true(app->content->hash != hash);
	projectEndStep(editor()->project);
	while (projectCanUndo(editor()->project)) {
		projectUndo(editor()->project);
	}
	settleDown();
	assert_true(app->content->hash == hash);
}

TEST(aBossIsInViewAndItsFlightStartsWithNoScore)
{
	edit("{'waves': [{'groups': [{'enemy': 'scout'}]}, {'boss': 'green'}]}");
	press("PageDown", 0);
	while (!editor()->film.isDone) {
		tickUndrawn();
	}
	assert_true(bossIsFighting(stageBoss(editor()->film.stage)));
	for (int i = 0; i < 3; i++) {
		press("Down", KMOD_LCTRL);
	}
	assert_true(stageScore(editor()->film.stage) > 0);
	press("F5", 0);
	assert_int_equal(stageScore(gameStage()), 0);
	assert_int_equal(gameStage()->players->pounce.meter, 0);
}

TEST(theEndingStaysAfterTheLastWave)
{
	edit("{'arcade': {'lastWave': 1}, 'waves': [{'groups': [{'enemy': 'scout'}]}]}");
	press("N", KMOD_LCTRL);
	press("D", KMOD_LCTRL | KMOD_LSHIFT);
	assert_int_equal(editor()->wave, 3);
	assert_int_equal(app->content->game.arcade->lastWave, 3);
	press("Delete", KMOD_LSHIFT);
	assert_int_equal(app->content->game.arcade->lastWave, 2);
	click(placeOf(editor()->panels.waves, "End after the last"));
	assert_int_equal(app->content->game.arcade->lastWave, 0);
	click(placeOf(editor()->panels.waves, "End after the last"));
	assert_int_equal(app->content->game.arcade->lastWave, 2);
}

static void copyPicture(const char *from, const char *folder)
{
	Buffer bytes = {0};
	assert_null(fileRead(from, 1 << 24, &bytes));
	assert_null(fileReplace(scratch("%s/mine.png", folder), bytes.bytes, bytes.size));
	bufferFree(&bytes);
}

TEST(aPictureChangedOnTheDiskIsShown)
{
	home = tempFolder();
	copyPicture("docs/examples/moths/moth.png", home);
	path = writeText(home, "mine.json",
	                 json("{'enemies': {'mine': {'like': 'scout', 'sprite': 'mine.png'}},"
	                      "'waves': [{'groups': [{'enemy': 'mine'}]}]}"));
	reopen();
	int before = group(0)->enemy->sprite->file.height;
	copyPicture("gfx/avatars/leo.png", home);
	ticks(TICK_RATE);
	assert_int_not_equal(group(0)->enemy->sprite->file.height, before);
}

int main(void)
{
	const struct CMUnitTest tests[] = {GAME_TEST(aBossIsInViewAndItsFlightStartsWithNoScore),
	                                   GAME_TEST(theEndingStaysAfterTheLastWave),
	                                   GAME_TEST(aPictureChangedOnTheDiskIsShown),
	                                   GAME_TEST(aWaveIsBuiltWithTheMouseSavedAndPlayed),
	                                   GAME_TEST(aPathThatLeavesTheFieldCanBeMadeLonger),
	                                   GAME_TEST(aCopiedLinkIsPastedIntoAnotherPlayersGame),
	                                   GAME_TEST(aModTooLargeForALinkSaysSoAndLeavesTheClipboardAlone),
	                                   GAME_TEST(aDragIsOneStepToUndo),
	                                   GAME_TEST(aMirroredGroupFollowsThePointer),
	                                   GAME_TEST(aDragLeavesAFormula),
	                                   GAME_TEST(pointsAreAddedMovedAndRemoved),
	                                   GAME_TEST(barsSetTheDelayAndTheSpacing),
	                                   GAME_TEST(wavesAreAddedAndOrderedByKeysAlone),
	                                   GAME_TEST(flyingStartsAtThePlayheadAndStoresNothing),
	                                   GAME_TEST(aMistakeShowsItsCauseAndUndoMendsIt),
	                                   GAME_TEST(unsavedWorkIsAskedAboutOrKept),
	                                   GAME_TEST(theLastEditIsKeptBeforeATestFlightOrGoingOutOfSight),
	                                   GAME_TEST(eachAttackOfABossHasABar),
	                                   GAME_TEST(aWaveIsDraggedDownTheList),
	                                   GAME_TEST(aHeavyWaveIsCutShort),
	                                   GAME_TEST(randomEditsCanAllBeUndone)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
