/* Entering a name: keys left over from the fight, and input methods. */
#include "driver/driver.h"

static SDL_Rect candidatesPlace;

/* NOLINTNEXTLINE: the linker chooses this name. */
void __wrap_SDL_SetTextInputRect(const SDL_Rect *place)
{
	candidatesPlace = *place;
}

static void openNameEntry(const char *heldKey)
{
	gamePlay(NULL, DEADLY_WAVES);
	keyChange("Z", true);
	waitFor(&gameOverScreen);
	keyChange("Z", false);
	goTo("End run");
	if (heldKey) {
		keyChange(heldKey, true);
		tickUndrawn();
	}
	tap("Return");
	assertScreen(nameScreen);
}

static void typeKey(const char *key, const char *text)
{
	keyChange(key, true);
	typeText(text);
	keyChange(key, false);
	ticks(8);
}

static void repeatKey(const char *key, const char *text)
{
	SDL_PushEvent(&(SDL_Event){
		.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = 1, .keysym.scancode = SDL_GetScancodeFromName(key)}});
	typeText(text);
}

static void compose(const char *text, int start, int length)
{
	SDL_Event event = {.edit = {SDL_TEXTEDITING, .start = start, .length = length}};
	SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
	SDL_PushEvent(&event);
	tickUndrawn();
}

static void assertNameEntered(const char *name)
{
	ticks(30);
	tap("Return");
	assertScreen(resultsScreen);
	assert_string_equal(app->options->name, name);
}

TEST(onlyAKeyPressedDuringEntryRepeats)
{
	openNameEntry("C");
	for (int i = 0; i < 60; i++) {
		repeatKey("C", "c");
	}
	assertHolds(screenText(), "\nLeo\n");
	keyChange("C", false);
	keyChange("C", true);
	typeText("c");
	repeatKey("C", "c");
	assertNameEntered("cc");
}

TEST(mashingFireTypesNothingUntilItStops)
{
	openNameEntry(NULL);
	for (int i = 0; i < 10; i++) {
		typeKey("Z", "z");
		typeKey("Space", " ");
	}
	assertHolds(screenText(), "\nLeo\n");
	ticks(40);
	typeKey("J", "j");
	typeKey("O", "o");
	assertNameEntered("jo");
}

TEST(aQuickTypistLosesNoLetter)
{
	openNameEntry(NULL);
	typeKey("O", "o");
	typeKey("Z", "z");
	assertNameEntered("oz");
}

TEST(aCompositionIsShownAndKeepsItsKeys)
{
	openNameEntry(NULL);
	assert_true(SDL_IsTextInputActive() && SDL_EventState(SDL_TEXTEDITING, SDL_QUERY));
	ticks(30);
	typeText("A");
	compose("ねこ", 0, 2);
	for (const char *const *key = WORDS("Backspace", "Left", "Up", "Escape", "Return"); *key; key++) {
		tap(*key);
	}
	assertScreen(nameScreen);
	assertHolds(screenText(), "\nAねこ\n");
	typeText("猫");
	compose("x", 1, 0);
	compose("", 0, 0);
	assertNameEntered("A猫");
}

TEST(longCompositionsAndCommitsKeepWholeCharacters)
{
	openNameEntry(NULL);
	compose("あいうえおかきくけこ", 0, 10);
	compose("さし", 10, 2);
	assertHolds(screenText(), "\nあいうえおかきくけこさし\n");
	typeText("aあいうえおかきく");
	typeText("けこさし");
	assertNameEntered("aあいうえおかきくけ");
}

TEST(candidatesAreListedByTheText)
{
	openNameEntry(NULL);
	for (Rotation rotation = ROTATION_NONE; rotation <= ROTATION_LEFT; rotation++) {
		app->settings->window.rotation = rotation;
		settingsChanged(app);
		frame();
		SDL_Rect place = candidatesPlace;
		Vec share = windowShareAt(place.x + place.w / 2, place.y + place.h / 2), name = {0};
		for (const DrawItem *item = app->list->items; item < app->list->items + app->list->count; item++) {
			name =
				item->kind == DRAW_TEXT && strcmp(app->list->text.bytes + item->subject, "Leo") == 0 ? item->at : name;
		}
		assertNear(app->list->view.x + share.x * app->list->view.w, name.x, 5);
		assertNear(app->list->view.y + share.y * app->list->view.h, name.y, 5);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(onlyAKeyPressedDuringEntryRepeats),
		GAME_TEST(mashingFireTypesNothingUntilItStops),
		GAME_TEST(aQuickTypistLosesNoLetter),
		GAME_TEST(aCompositionIsShownAndKeepsItsKeys),
		GAME_TEST(longCompositionsAndCommitsKeepWholeCharacters),
		GAME_TEST(candidatesAreListedByTheText),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
