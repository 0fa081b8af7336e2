/* The arcade's game over, which offers to continue, and the end of a rush or a sprint. */
#include "app/run.h"
#include "app/stack.h"
#include "screens/dialog.h"
#include "screens/play/arcade.h"
#include "screens/screens.h"

static bool isFinished(const App *app)
{
	return app->run->session.stage->status == STAGE_COMPLETE;
}

static bool canContinue(const App *app)
{
	return !isFinished(app) && !contentIsTimed(app->content);
}

static Dialog dialogFor(const App *app)
{
	const char *finish = contentIsTimed(app->content) ? "Time!" : "Rush complete!";
	return (Dialog){isFinished(app) ? finish : "Game over",
	                620,
	                124,
	                1 + canContinue(app),
	                .hasHelp = canContinue(app),
	                .deafTicks = 30};
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	if (canContinue(app) && menuButton(menu, "Continue")) {
		arcadeContinue(app);
		screenPop(app);
	}
	menuHelp(menu, "Fresh ships, and a score of 0. The table keeps your best.");
	if (menuButton(menu, canContinue(app) ? "End run" : "Results")) {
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
	const char *praise = contentIsTimed(app->content)
	                         ? "Paws off the controls! That is quite enough exercise for one day."
	                         : "That was all of them, back to back. I make it time for a nap.";
	Dialog dialog = dialogFor(app);
	Box page = dialogDraw(app, &dialog);
	page.h -= 24;
	drawSpeech(&scene, page, app->content->sprites[SPRITE_MITTENS],
	           isFinished(app) ? praise : comforts[app->run->session.stage->tick % COUNT_OF(comforts)],
	           (size_t)screenTop(app)->age * 2);
}

const Delegate gameOverScreen = {logic, draw};
