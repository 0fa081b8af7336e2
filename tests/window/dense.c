/* A display with two pixels to each of the window's points. */
#include "driver/display.h"
#include "driver/driver.h"

enum { WIDTH = 480, HEIGHT = 270 };

static void openWith(RendererChoice renderer)
{
	Startup startup = startupFor(NULL);
	startup.window = (WindowSettings){WIDTH, HEIGHT, .renderer = renderer};
	gameOpenWith(startup, NULL);
}

/* The window learns its scale only once the compositor has shown it, so this draws until the screen is right. */
static void assertPictureFillsThePixels(void)
{
	DrawList list = {0};
	drawBegin(&list, (Box){0, 0, WIDTH, HEIGHT});
	drawRegion(&list, list.view);
	drawFill(&list, list.view, WHITE);
	drawFill(&list, (Box){WIDTH - 10, HEIGHT - 10, 8, 8}, BLACK);
	for (int waits = 0; displayGreenAt(0, 0) != 255 || displayGreenAt(2 * WIDTH - 12, 2 * HEIGHT - 12) != 0 ||
	                    displayGreenAt(2 * WIDTH - 1, 2 * HEIGHT - 1) != 255;) {
		devicesPoll(0);
		windowPresent(&list);
		keepWaiting(&waits, "the picture to fill the screen");
	}
	drawFree(&list);
}

static void assertMouseHitsOptions(void)
{
	ticks(1);
	const Menu *menu = &screenTop(app)->menu;
	goTo("Options");
	Vec row = boxCentre(menuRowBox(menu, menu->selected));
	Box view = app->list->view;
	goTo("Start");
	displayRun("xdotool", WORDS("mousemove", scratch("%d", (int)((row.x - view.x) / view.w * 2 * WIDTH)),
	                            scratch("%d", (int)((row.y - view.y) / view.h * 2 * HEIGHT)), "click", "1"));
	for (int waits = 0; screenTop(app)->delegate == &titleScreen; ticks(1)) {
		keepWaiting(&waits, "the click");
	}
	assertScreen(optionsScreen);
}

TEST(theGpuRendererDrawsEveryPixel)
{
	openWith(RENDERER_GPU);
	assertPictureFillsThePixels();
	for (int waits = 0; (int)windowSize().x != 2 * WIDTH; ticks(1)) {
		keepWaiting(&waits, "twice the pixels");
	}
	assertPictureFillsThePixels();
	assertMouseHitsOptions();
}

/* Some versions of SDL give this renderer a pixel for each point, and enlarge the result. */
TEST(theCpuRendererFillsTheWindow)
{
	openWith(RENDERER_CPU);
	assertPictureFillsThePixels();
	assertMouseHitsOptions();
}

int main(void)
{
	displayStartDense(WIDTH, HEIGHT);
	const struct CMUnitTest tests[] = {GAME_TEST(theGpuRendererDrawsEveryPixel),
	                                   GAME_TEST(theCpuRendererFillsTheWindow)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
