/* After the last guardian: the story's ending, and then the choice of flying on. */
#include "app/run.h"
#include "app/stack.h"
#include "game/ship/player.h"
#include "platform/audio/audio.h"
#include "screens/dialog.h"
#include "screens/extras/story.h"
#include "screens/extras/unlocks.h"
#include "screens/screens.h"

/* The galaxy and Mittens belong to the game's own story. */
static Dialog dialogFor(const App *app)
{
	bool isOwnStory = !app->content->wholeGame;
	return (Dialog){
		isOwnStory ? "The galaxy is safe!" : "The end", 680, isOwnStory ? 124 : 0, 2, .hasHelp = true, .deafTicks = 20};
}

void endingShow(App *app, bool beatLastBoss)
{
	Story story = {.beatLastBoss = beatLastBoss, .next = &endingScreen};
	EACH_PLAYER (const Player, player, app->run->session.stage) {
		const Ending *ending = story.endings[player->index] = endingFor(app->content, player->ship);
		if (ending) {
			unlocksEarn(app, FEAT_ENDING, ending->title);
		}
		if (ending && beatLastBoss) {
			unlocksEarn(app, FEAT_LAST_BOSS_ENDING, ending->title);
		}
	}
	storyShow(app, story);
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	audioMusic(app->content->game.arcade->endingMusic.path);
	/* The next wave's remark waits for it, rather than hang in mid-word. */
	app->run->view.speech.age = 0;
	if (menuButton(menu, "Fly on")) {
		screenPop(app);
	}
	menuHelp(menu, "Keep your score and your guns, and face a harder loop.");
	if (menuButton(menu, app->content->wholeGame ? "Finish" : "Retire to a sunbeam")) {
		resultsShow(app);
	}
	menuHelp(menu, "End the run here. Thank you for playing.");
	menuBackSelectsLast(menu);
}

static void draw(App *app)
{
	Scene scene = dialogScene(app);
	Dialog dialog = dialogFor(app);
	Box page = dialogDraw(app, &dialog);
	if (app->content->wholeGame) {
		return;
	}
	page.h -= 24;
	drawSpeech(&scene, page, app->content->sprites[SPRITE_MITTENS],
	           "Er, something just moved behind the first sector. There are more of them, and they look cross.",
	           (size_t)screenTop(app)->age * 2);
}

const Delegate endingScreen = {logic, draw};
