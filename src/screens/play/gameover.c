/* The arcade's game over, which offers to continue. */
#include "app/run.h"
#include "app/stack.h"
#include "screens/dialog.h"
#include "screens/play/arcade.h"
#include "screens/screens.h"

static const Dialog dialog = {"Game over", 620, 124, 2, .hasHelp = true, .deafTicks = 30};

static void logic(App *app)
{
	Menu *menu = dialogMenu(app, &dialog);
	if (menuButton(menu, "Continue")) {
		arcadeContinue(app);
		screenPop(app);
	}
	menuHelp(menu, "Fresh ships, and a score of 0. The table keeps your best.");
	if (menuButton(menu, "End run")) {
		resultsShow(app);
	}
	menuBackSelectsLast(menu);
}

static void draw(App *app)
{
	static const char *const comforts[] = {
		"That was the last ship, Leo. Luckily, you have more lives than the Navy has ships.",
		"Say that you meant to do that. It works when you fall off the sofa.",
		"I've put your blanket in the escape pod. Another go, or a nap?",
	};
	Scene scene = dialogScene(app);
	Box page = dialogDraw(app, &dialog);
	page.h -= 24;
	drawSpeech(&scene, page, app->content->sprites[SPRITE_MITTENS],
	           comforts[app->run->session.stage->tick % COUNT_OF(comforts)], (size_t)screenTop(app)->age * 2);
}

const Delegate gameOverScreen = {logic, draw};
