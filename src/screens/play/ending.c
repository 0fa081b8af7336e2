/* The story's ending, after the last guardian. */
#include "app/run.h"
#include "app/stack.h"
#include "platform/audio/audio.h"
#include "screens/dialog.h"
#include "screens/screens.h"

enum { LINE_TICKS = 130, LINE_HEIGHT = 118 };

static const struct {
	SpriteId speaker;
	const char *text, *ifItGotAway;
} story[] = {
	{SPRITE_MITTENS, "The rift is closing! Every Greeble in four sectors is running for the skirting board."},
	{SPRITE_ADMIRAL,
     "For ten thousand years we stared at the walls, and the humans thought us daft. Today we are proved right."},
	{SPRITE_LEO, "I knocked their flagship off the edge of the galaxy. I kept eye contact the whole time.",
     "Their flagship got away. I let it, of course. It is more fun to catch the second time."},
	{SPRITE_MITTENS, "Er, Leo? Something just moved behind Radish. There are more of them, and they look cross."},
};

static const Dialog dialog = {"The galaxy is safe!", 740, COUNT_OF(story) * LINE_HEIGHT + 10, 2, .hasHelp = true,
                              .deafTicks = 90};

static void logic(App *app)
{
	Menu *menu = dialogMenu(app, &dialog);
	audioMusic(app->content->game.arcade->endingMusic.path);
	/* The next wave's remark waits for it, rather than hang in mid-word. */
	app->run->view.speech.age = 0;
	if (menuButton(menu, "Fly on")) {
		screenPop(app);
	}
	menuHelp(menu, "Keep your score and your guns, and face a harder loop.");
	if (menuButton(menu, "Retire to a sunbeam")) {
		resultsShow(app);
	}
	menuHelp(menu, "End the run here. Thank you for playing.");
	menuBackSelectsLast(menu);
}

static void draw(App *app)
{
	Scene scene = dialogScene(app);
	Box page = dialogDraw(app, &dialog);
	for (int i = 0, age = screenTop(app)->age; i < COUNT_OF(story) && age >= 0; i++, age -= LINE_TICKS) {
		const char *text = app->run->view.bossGotAway && story[i].ifItGotAway ? story[i].ifItGotAway : story[i].text;
		drawSpeech(&scene, (Box){page.x, page.y + (float)(i * LINE_HEIGHT), page.w, LINE_HEIGHT - 16},
		           app->content->sprites[story[i].speaker], text, (size_t)age);
	}
}

const Delegate endingScreen = {logic, draw};
