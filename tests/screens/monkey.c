/* Seeded random keys, pad, mouse and finger events, drops, resizes and edits, from every screen. It finds most under
 * the sanitizers. */
#include "app/controls.h"
#include "driver/finger.h"
#include "driver/maps.h"
#include "driver/pad.h"
#include "platform/system/files.h"
#include "platform/video/images.h"
#include "profile/practice.h"
#include "profile/replaystore.h"
#include "screens/editor/actions/actions.h"
#include "support/invent.h"

enum { STEPS = 32, DRAW_EVERY = 16, MOST_SCREENS = 100, LONGEST_DEAFNESS = 60 };
/* The editor is one screen with many panels, so it gets more steps. */
enum { EDITOR_STEPS = 96, LARGE_PICTURES_EVERY = 16, LARGE_PIXELS = 256 * 256 };

#define LINK "tests/fixtures/version-1/link.txt"
#define REPLAY "tests/fixtures/replays/format-1-rules-1/novice-insane.replay"

typedef enum { SHORT_WAVES, LAST_BOSS, DECK, BOARD, SHORT_MISSION, STORED_REPLAY, EDITED } Subject;

/* Chance alone seldom finds a deep screen, so each outing is led to one first. */
typedef struct {
	Subject subject;
	const char *path[9]; /* the labels of rows to choose, and the steps below */
} Outing;

static const char pauseKey[] = "pause", joinKey[] = "join", nextRow[] = "down", skip[] = "skip",
				  nextMenu[] = "wait for the next menu", badEdit[] = "save a mistake",
				  firstPlanet[] = "select the first planet", testFlight[] = "F5", wholeMod[] = "Ctrl+M";

static const Outing outings[] = {
	{SHORT_WAVES},
	{SHORT_WAVES, {"Resume"}},
	{SHORT_WAVES, {"Extras"}},
	{SHORT_WAVES, {"Extras", "High scores"}},
	{SHORT_WAVES, {"Extras", "Music room"}},
	{SHORT_WAVES, {"Extras", "Endings"}},
	{SHORT_WAVES, {"Extras", "Endings", "Off the Edge"}},
	{SHORT_WAVES, {"Mode", "Start"}},
	{SHORT_WAVES, {"Mode", "Mode", "Two players", "Start"}},
	{SHORT_WAVES, {"Practice", "A boss's attack"}},
	{SHORT_WAVES, {"Practice", "A boss's attack", nextRow, nextRow, ""}},
	{SHORT_WAVES, {"Practice", "A whole sector"}},
	{SHORT_WAVES, {"Practice", "A whole sector", ""}},
	{SHORT_WAVES, {"Mods"}},
	{SHORT_WAVES, {"Mods", "Combine"}},
	{SHORT_WAVES, {"Mods", "New mod"}},
	{SHORT_WAVES, {"Mods", "broken"}},
	{SHORT_WAVES, {"Mods", "broken", "Show its errors"}},
	{SHORT_WAVES, {"Mods", "broken", "Remove"}},
	{SHORT_WAVES, {"Mods", "Moths", "Play"}},
	{SHORT_WAVES, {"Mods", "Paste a link"}},
	{SHORT_WAVES, {"Mods", "Moths", "Edit"}},
	{SHORT_WAVES, {"How to play"}},
	{SHORT_WAVES, {"Options"}},
	{SHORT_WAVES, {"Options", "Controls"}},
	{SHORT_WAVES, {"Options", "Controls", "Fire"}},
	{SHORT_WAVES, {"Options", "Controls", "Shared keyboard: player 2"}},
	{SHORT_WAVES, {"Ship"}},
	{SHORT_WAVES, {"Two players"}},
	{SHORT_WAVES, {"Two players", "Start"}},
	{SHORT_WAVES, {"Two players", "Start", nextMenu, nextMenu, "End run"}},
	{SHORT_WAVES, {"Start"}},
	{SHORT_WAVES, {"Start", joinKey}},
	{SHORT_WAVES, {"Practice", "Start", joinKey, joinKey}},
	{SHORT_WAVES, {"Start", pauseKey}},
	{SHORT_WAVES, {"Start", badEdit, nextMenu}},
	{SHORT_WAVES, {"Start", nextMenu}},
	{SHORT_WAVES, {"Start", nextMenu, nextMenu}},
	{SHORT_WAVES, {"Start", nextMenu, nextMenu, "End run"}},
	{SHORT_WAVES, {"Start", nextMenu, nextMenu, "End run", "Done"}},
	{SHORT_WAVES, {"Start", nextMenu, nextMenu, "End run", "Done", "Save replay"}},
	{SHORT_WAVES, {"Start", nextMenu, nextMenu, "End run", "Done", "Title screen", "Extras", "Replays"}},
	{SHORT_WAVES, {"Start", nextMenu, nextMenu, "End run", "Done", "Title screen", "Extras", "Replays", ""}},
	{SHORT_WAVES, {"Practice"}},
	{SHORT_WAVES, {"Practice", "Loadout"}},
	{SHORT_WAVES, {"Practice", "A mission"}},
	{SHORT_WAVES, {"Practice", "Start", pauseKey}},
	{SHORT_WAVES, {"Practice", "Start", nextMenu}},
	{SHORT_WAVES, {"Campaign"}},
	{SHORT_WAVES, {"Campaign", "Erase"}},
	{SHORT_WAVES, {"Campaign", "Erase", "Slot 1"}},
	{SHORT_WAVES, {"Campaign", "Slot 1"}},
	{SHORT_WAVES, {"Campaign", "Slot 1", "Understood"}},
	{SHORT_WAVES, {"Campaign", "Slot 1", "Understood", "Hangar"}},
	{SHORT_WAVES, {"Campaign", "Slot 1", "Understood", "Hangar", "Guns"}},
	{SHORT_WAVES, {"Campaign", "Slot 1", "Understood", "Statistics"}},
	{SHORT_WAVES, {"Campaign", "Slot 1", "Understood", "Comms"}},
	{SHORT_WAVES, {"Campaign", "Slot 1", "Understood", firstPlanet, "Comms", "Messages"}},
	{SHORT_WAVES, {"Campaign", "Slot 2", "Comms", "Launch", pauseKey}},
	{SHORT_WAVES, {"Campaign", "Slot 2", "Comms", "Launch", pauseKey, "Messages"}},
	{SHORT_WAVES, {"Campaign", "Slot 2", "Comms", "Launch", pauseKey, "Back to the star map"}},
	{SHORT_WAVES, {"Campaign", "Slot 3", skip, skip}},
	{SHORT_WAVES, {"Campaign", "Slot 3", skip, skip, "Begin the next tour"}},
	{LAST_BOSS, {nextMenu}},
	{LAST_BOSS, {nextMenu, skip, skip}},
	{SHORT_MISSION, {nextMenu}},
	{DECK},
	{BOARD},
	{STORED_REPLAY},
	{EDITED},
	{EDITED, {testFlight}},
	{EDITED, {wholeMod}},
};

static Random dice;
static const char *folder;
static bool padIsIn, hasLargePictures;
static POOL(const Delegate *, MOST_SCREENS) visited;

/* NOLINTNEXTLINE: the linker chooses this name. */
void __real_imagesDefine(const ImageSpec *specs, int count);

/* Decoding every picture for each outing would take most of the time. */
/* NOLINTNEXTLINE: the linker chooses this name. */
void __wrap_imagesDefine(const ImageSpec *specs, int count)
{
	ImageSpec *cheap = allocate((size_t)(count + 1) * sizeof *cheap);
	for (int i = 0; i < count; i++) {
		cheap[i] = specs[i];
		cheap[i].streamed = true;
		cheap[i].path = hasLargePictures || specs[i].width * specs[i].height < LARGE_PIXELS ? specs[i].path : NULL;
	}
	__real_imagesDefine(cheap, count);
	free(cheap);
}

static int roll(int sides)
{
	return randomInt(&dice, 0, sides - 1);
}

/* Short and deadly, so that runs end often. */
static const char *editWaves(int lives, bool broken)
{
	return writeText(folder, "waves.json",
	                 json("{'ship': {'lives': %d}, 'enemies': {'brick': {'like': 'scout', 'health': 1e6}}, 'waves': ["
	                      "{'groups': [{'enemy': 'scout', 'path': 'hold', 'y': 600, 'stay': 1}]}, {'groups': ["
	                      "{'enemy': '%s', 'count': 27, 'every': 0, 'x': 10, 'stepX': 30, 'speed': %d}]}]}",
	                      lives, broken ? "brock" : "brick", 500 + roll(200)));
}

/* NULL for those that start on the short waves. */
static const char *textOf(Subject subject)
{
	switch (subject) {
	case LAST_BOSS:
		return "{'bosses': {'red': {'like': 'red', 'health': 1}}}";
	case DECK:
		return SMALL_DECK;
	case BOARD:
		return SMALL_BOARD;
	case SHORT_MISSION:
		return "{'objectives': [{'type': 'OT_SURVIVE', 'description': 'Wait', 'targetValue': 1}]}";
	default:
		return NULL;
	}
}

static Startup startupOn(Subject subject)
{
	const char *waves = editWaves(1, false), *text = textOf(subject);
	Startup startup = startupFor(text ? writeText(folder, "other.json", json("%s", text)) : waves);
	startup.playsAtOnce = text != NULL;
	startup.setsSeed = startup.unlocks = true;
	startup.window.width = 320;
	startup.window.height = 180;
	startup.replay = subject == STORED_REPLAY ? REPLAY : NULL;
	if (subject == EDITED) {
		startup.edits = true;
		startup.edited = waves;
	}
	if (subject == LAST_BOSS) {
		startup.plan.setup = (StageSetup){.wave = WAVES_PER_LOOP, .invincible = true};
	}
	return startup;
}

/* A player's folder with a campaign under way, and two runs to resume. */
static Store usedStore(const char *home)
{
	Store store = {scratch("%s/starclaw", home)};
	for (uint64_t run = 1; run <= 2; run++) {
		StoredSetup start = {.setup = {.wave = 2, .each = {{.score = 100, .kit.lives = 1}}}};
		resumeRemember(&store, &(Interrupted){.run = run, .start = &start, .ranked = true, .speed = 100});
	}
	writeText(store.folder, "campaign-1.json", readText("tests/fixtures/version-1/campaign-1.json"));
	writeText(store.folder, "campaign-3.json",
	          json("{'version': 1, 'victories': [{'mission': 'beetroot', 'wins': 1}]}"));
	const char *mods = scratch("%s/mods", store.folder);
	folderMake(mods);
	writeText(mods, "broken.json", "{");
	return store;
}

static void follow(const char *step)
{
	const Delegate *before = screenTop(app)->delegate;
	if (step == pauseKey) {
		tap("Escape");
	} else if (step == joinKey) {
		tap(",");
	} else if (step == nextRow) {
		tap("Down");
	} else if (step == testFlight || step == wholeMod) {
		keyShortcut(step);
		tickUndrawn();
	} else if (step == badEdit) {
		editWaves(1, true);
	} else if (step == nextMenu) {
		keyChange("Z", true);
		for (int waited = 0; screenTop(app)->delegate == before || app->screens->count == 1; waited++) {
			assertThat(waited < 60 * TICK_RATE, "nothing came after:\n%s", screenText());
			tickUndrawn();
		}
		keyChange("Z", false);
	} else {
		while (screenTop(app)->age <= LONGEST_DEAFNESS) {
			tickUndrawn();
		}
		if (step == skip) {
			tap("Escape");
		} else if (step == firstPlanet) {
			while (app->shared->campaign->planet > 0) {
				tap("Left");
			}
		} else {
			choose(step);
		}
	}
}

/* Sometimes outside the window, as in a drag. */
static SDL_Point randomPoint(void)
{
	SDL_Point size = {0}, point = {0};
	SDL_GetWindowSize(gameWindow(), &size.x, &size.y);
	point.x = randomInt(&dice, -10, size.x + 10);
	point.y = randomInt(&dice, -10, size.y + 10);
	return point;
}

/* The button is sometimes left down. */
static void dragFrom(SDL_Point from)
{
	SDL_Event event = {
		.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED, .x = from.x, .y = from.y}};
	SDL_PushEvent(&event);
	tickUndrawn();
	SDL_Point to = randomPoint();
	SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = to.x, .y = to.y, .xrel = 1}});
	tickUndrawn();
	if (roll(4)) {
		SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = to.x, .y = to.y}});
	}
}

static void useMouse(void)
{
	SDL_Point at = randomPoint();
	int choice = roll(5);
	if (choice == 4) {
		dragFrom(at);
	} else if (choice == 0) {
		SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = at.x, .y = at.y, .xrel = 1}});
	} else if (choice == 1) {
		SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = randomInt(&dice, -3, 3)}});
	} else {
		mouseClick(roll(2) ? SDL_BUTTON_LEFT : 1 + roll(7), at);
	}
	/* Otherwise it shares a tick with whatever comes next. */
	if (roll(2)) {
		tickUndrawn();
	}
}

static void useFingers(void)
{
	Box view = app->list->view;
	Vec at = {view.x + view.w * randomFloat(&dice, 0, 1), view.y + view.h * randomFloat(&dice, 0, 1)};
	const TouchPlan *plan = &app->controls->touch.plan;
	int choice = roll(5), finger = roll(3);
	if (choice == 0) {
		fingerLand(finger, at);
	} else if (choice == 1) {
		fingerMove(finger, at);
	} else if (choice == 2) {
		fingerLift(finger);
	} else {
		fingerTap(choice == 3 && plan->buttons.count ? boxCentre(plan->buttons.items[roll(plan->buttons.count)].box)
		                                             : at);
	}
}

static void usePad(void)
{
	static const char *const usual[] = {"a", "a", "dpdown", "dpdown", "dpright", "b"};
	int choice = roll(20);
	if (!padIsIn || choice == 0) {
		(padIsIn ? padUnplug : padPlugIn)();
		padIsIn = !padIsIn;
	} else if (choice < 10) {
		padPress(usual[roll(COUNT_OF(usual))]);
	} else if (choice < 15) {
		const char *button = SDL_GameControllerGetStringForButton((SDL_GameControllerButton)roll(PAD_BUTTONS));
		padHold(button, roll(3) > 0);
	} else {
		SDL_GameControllerAxis axis = (SDL_GameControllerAxis)roll(SDL_CONTROLLER_AXIS_MAX);
		padLean(axis, (float)randomInt(&dice, -4, 4) / 4);
	}
}

static void dropSomething(void)
{
	const char *const files[] = {"mods/grudge", REPLAY, LINK, scratch("%s/waves.json", folder)};
	if (roll(3)) {
		windowDrop(SDL_DROPFILE, ONE_OF(files, &dice));
	} else {
		windowDrop(SDL_DROPTEXT, roll(2) ? readText(LINK) : "#mod=1.9.cut");
	}
	tickUndrawn();
}

static bool isEditing(void)
{
	return screenTop(app)->delegate == &editorScreen;
}

static void useEditor(void)
{
	if (roll(2)) {
		keyShortcut(ONE_OF(editorActions, &dice).shortcut);
		tickUndrawn();
	} else {
		useMouse();
	}
}

static void meddle(void)
{
	static const char *const keys[] = {"Return", "Return", "Return",     "Return", "Down", "Down",      "Down",
	                                   "Down",   "Up",     "Left",       "Right",  "X",    "Escape",    "Escape",
	                                   "T",      "F1",     "F2",         "F3",     "F4",   "F5",        "F6",
	                                   "F7",     "F8",     "PageUp",     "Return", "Down", "Backspace", "PageDown",
	                                   "C",      "R",      "Left Shift", ",",      ",",    "."};
	static const char *const held[] = {"Z", "Z", "R", "Up"};
	int choice = roll(100);
	if (isEditing() && roll(3)) {
		useEditor();
	} else if (choice < 1) {
		dropSomething();
	} else if (choice < 44) {
		tap(keys[roll(COUNT_OF(keys))]);
	} else if (choice < 50) {
		const char *key = held[roll(COUNT_OF(held))];
		keyChange(key, roll(2));
	} else if (choice < 64) {
		usePad();
	} else if (choice < 76) {
		useFingers();
	} else if (choice < 86) {
		useMouse();
	} else if (choice < 88) {
		typeText("Zoë/%s");
	} else if (choice < 90) {
		windowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
	} else if (choice < 91) {
		int width = 100 + roll(400);
		SDL_SetWindowSize(gameWindow(), width, 100 + roll(400));
	} else if (choice < 92) {
		int lives = 1 + roll(2);
		editWaves(lives, roll(4) == 0);
	} else {
		ticks(roll(300));
	}
}

static void visit(const Screen *screen)
{
	EACH (const Delegate *, known, visited) {
		if (*known == screen->delegate) {
			return;
		}
	}
	visited.items[visited.count++] = screen->delegate;
	frame();
}

/* Counted in the source, since some are private to their files. */
static int screenCount(void)
{
	const char *found = shellRun((Launch){"grep"}, WORDS("-rhoE", "const Delegate \\w+ =", "src")).out;
	int count = 0;
	for (; *found; found++) {
		count += *found == '\n';
	}
	return count;
}

/* Whatever was done, the stored files load and every replay plays. */
static void checkStore(Store *store)
{
	Arena arena = {0};
	StoredReplays replays = replayStoreList(store, &arena);
	EACH (const StoredReplay, stored, replays) {
		Replay replay = {0};
		Session session = {0};
		assert_null(replayRead(&replay, stored->path, NULL));
		sessionStart(&session, replay.content, (SessionPlan){replay.header.start->setup, PLAYBACK}, (Listener){0});
		assert_null(sessionLoadReplay(&session, &replay));
		sessionFree(&session);
		replayFree(&replay);
	}
	Scores scores = {0};
	scoresLoad(&scores, store);
	scoresFree(&scores);
	optionsLoad(store);
	resumeLoad(store, &arena);
	practiceRecordsLoad(store, &arena);
	progressLoad(store, &arena);
	for (int slot = 1; slot <= SLOT_COUNT; slot++) {
		saveLoad(store, slot, &arena, &(Save){0});
	}
	assert_string_equal(bufferText(&store->notice), "");
	arenaFree(&arena);
}

TEST(randomUseOfEveryScreenBreaksNothing)
{
	const char *asked = getenv("MONKEY_SEED");
	folder = tempFolder();
	for (int i = 0; i < COUNT_OF(outings); i++) {
		dice.state = hashInt(asked ? strtoull(asked, NULL, 10) : 0, i);
		const char *home = tempFolder();
		Store store = usedStore(home);
		hasLargePictures = roll(LARGE_PICTURES_EVERY) == 0;
		gameOpenWith(startupOn(outings[i].subject), home);
		SDL_SetClipboardText(readText(LINK));
		padPlugIn();
		padIsIn = true;
		for (int step = 0; step < COUNT_OF(outings[i].path) && outings[i].path[step]; step++) {
			follow(outings[i].path[step]);
		}
		for (int step = 0, steps = isEditing() ? EDITOR_STEPS : STEPS; step < steps; step++) {
			visit(app->screens->items);
			visit(screenTop(app));
			meddle();
			if (step % DRAW_EVERY == 0) {
				ticks(1);
			}
			assert_in_range(app->screens->count, 1, COUNT_OF(app->screens->items) - 1);
		}
		gameClose();
		checkStore(&store);
	}
	assertThat(visited.count == screenCount(), "it reached %d of %d screens, so add an outing", visited.count,
	           screenCount());
}

int main(void)
{
	const struct CMUnitTest tests[] = {GAME_TEST(randomUseOfEveryScreenBreaksNothing)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
