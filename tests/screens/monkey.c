/* Seeded random keys, clicks, resizes and edits through every screen. It finds most under the sanitizers. */
#include "driver/driver.h"
#include "driver/maps.h"
#include "profile/shelf.h"

enum { STEPS = 300, DRAW_EVERY = 16 };
/* Chance alone seldom finds the later ones. */
enum { FROM_PLAY, FROM_TITLE, FROM_PRACTICE, FROM_VIEWER, FROM_CAMPAIGN, FROM_BOARDING, FROM_TACTICS, START_COUNT };

static Random dice;

static int roll(int sides)
{
	return randomInt(&dice, 0, sides - 1);
}

/* Short and deadly, so that runs end often. One version in four is broken. */
static const char *editWaves(const char *folder, bool mayBreak)
{
	return writeText(folder, "waves.json",
	                 json("{'ship': {'lives': %d}, 'enemies': {'brick': {'like': 'scout', 'health': 1e6}}, 'waves': ["
	                      "{'groups': [{'enemy': 'scout', 'path': 'hold', 'y': 600, 'stay': 1}]}, {'groups': ["
	                      "{'enemy': '%s', 'count': 27, 'every': 0, 'x': 10, 'stepX': 30, 'speed': %d}]}]}",
	                      1 + roll(2), mayBreak && roll(4) == 0 ? "brock" : "brick", 500 + roll(200)));
}

static void click(void)
{
	int width = 0, height = 0;
	SDL_GetWindowSize(gameWindow(), &width, &height);
	SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .button = (Uint8)(roll(2) ? SDL_BUTTON_LEFT : 1 + roll(7)),
	                              .state = SDL_PRESSED}};
	event.button.x = roll(width);
	event.button.y = roll(height);
	SDL_PushEvent(&event);
	event.button.type = SDL_MOUSEBUTTONUP;
	event.button.state = SDL_RELEASED;
	SDL_PushEvent(&event);
}

static void meddle(const char *folder)
{
	static const char *const keys[] = {
		"Return", "Return", "Return", "Return", "Down",      "Down",     "Down", "Down", "Up",        "Left", "Right",
		"X",      "Escape", "Escape", "T",      "F1",        "F2",       "F3",   "F4",   "F5",        "F6",   "F7",
		"F8",     "PageUp", "Return", "Down",   "Backspace", "PageDown", "C",    "R",    "Left Shift"};
	static const char *const held[] = {"Z", "Z", "R", "Up"};
	int choice = roll(100);
	if (choice < 70) {
		tap(keys[roll(COUNT_OF(keys))]);
	} else if (choice < 78) {
		const char *key = held[roll(COUNT_OF(held))];
		keyChange(key, roll(2));
	} else if (choice < 84) {
		click();
	} else if (choice < 86) {
		typeText("Zoë/%s");
	} else if (choice < 88) {
		windowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
	} else if (choice < 89) {
		int width = 100 + roll(400);
		SDL_SetWindowSize(gameWindow(), width, 100 + roll(400));
	} else if (choice < 90) {
		editWaves(folder, true);
	} else {
		ticks(roll(300));
	}
}

/* Whatever was done, the stored files load and every replay plays. */
static void checkStore(void)
{
	Arena arena = {0};
	Shelf shelf = shelfList(&app->store, &arena);
	EACH (const ShelvedReplay, shelved, shelf) {
		Replay replay = {0};
		Session session = {0};
		assert_null(replayRead(&replay, shelved->path, NULL));
		sessionStart(&session, replay.content, (SessionPlan){replay.header.start->setup, PLAYBACK}, (Listener){0});
		assert_null(sessionLoadReplay(&session, &replay));
		sessionFree(&session);
		replayFree(&replay);
	}
	assertThat(!strstr(bufferText(&app->notice), "damaged"), "%s", app->notice.bytes);
	arenaFree(&arena);
}

TEST(randomUseBreaksNothing)
{
	const char *home = tempFolder(), *folder = tempFolder(), *asked = getenv("MONKEY_SEED");
	for (int start = 0; start < START_COUNT; start++) {
		dice.state = hashInt(asked ? strtoull(asked, NULL, 10) : 0, start);
		Startup startup = startupFor(editWaves(folder, false));
		if (start >= FROM_BOARDING) {
			startup.data.file =
				writeText(folder, "map.json", json("%s", start == FROM_BOARDING ? SMALL_DECK : SMALL_BOARD));
		}
		startup.playsAtOnce = start == FROM_PLAY;
		startup.setsSeed = true;
		startup.window.width = 320;
		startup.window.height = 180;
		startup.replay = start == FROM_VIEWER ? "tests/fixtures/novice-insane.replay" : NULL;
		gameOpenWith(startup, home);
		if (start == FROM_PRACTICE) {
			choose("Practice");
			choose("Start");
		}
		if (start == FROM_CAMPAIGN) {
			choose("Campaign");
			choose("Slot 1");
			choose("Comms");
			choose("Launch");
		}
		for (int step = 0; step < STEPS; step++) {
			meddle(folder);
			if (step % DRAW_EVERY == 0) {
				ticks(1);
			}
			assert_in_range(app->screens.count, 1, COUNT_OF(app->screens.items) - 1);
		}
		gameClose();
		gameOpenWith(startupFor(NULL), home);
		checkStore();
		gameClose();
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {GAME_TEST(randomUseBreaksNothing)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
