#include "screens/extras/story.h"

#include "base/text.h"
#include "platform/audio/audio.h"
#include "profile/options.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "view/media.h"
#include "view/ui/keys.h"

#include <string.h>

enum { DEAF_TICKS = 60, FADE_TICKS = 40, LETTERS_A_TICK = 2 };
enum {
	PICTURE_TOP = 68,
	PICTURE_MIDDLE = 355,
	PICTURE_HEIGHT = 770,
	WORDS_TOP = 664,
	WORDS_HEIGHT = 180,
	WORDS_WIDTH = 760
};
enum { CREDIT_PICTURE = 150, CREDIT_HEADING = 48, CREDIT_LINE = 36, CREDIT_GAP = 70, ROLL_FOOT = FIELD_HEIGHT - 70 };

static const float rollSpeed = 1.1F; /* pixels a tick */

typedef struct {
	const Ending *ending;
	const EndingPage *page;
} Leaf;

typedef struct {
	POOL(Leaf, MAX_PLAYERS *(MAX_ENDING_PAGES + 1)) leaves;
	int at;         /* After the last leaf come the credits. */
	int age;        /* of the leaf or the credits, in ticks */
	int pictureAge; /* since the picture last changed */
	const Delegate *next;
} Telling;

static void addLeaf(Telling *telling, const Ending *ending, const EndingPage *page)
{
	if (page) {
		telling->leaves.items[telling->leaves.count++] = (Leaf){ending, page};
	}
}

void storyShow(App *app, Story story)
{
	Telling *telling = screenPush(app, &storyScreen);
	telling->next = story.next;
	const Ending *last = NULL;
	for (int i = 0; i < MAX_PLAYERS && story.endings[i] && story.endings[i] != last; i++) {
		last = story.endings[i];
		EACH (const EndingPage, page, last->pages) {
			addLeaf(telling, last, page);
		}
		addLeaf(telling, last, story.beatLastBoss ? last->lastBoss : NULL);
	}
	if (last && !story.beatLastBoss && app->content->game.arcade->lastBoss) {
		addLeaf(telling, last, last->hint);
	}
}

/* The caller frees it. */
static Buffer filledIn(const App *app, const char *text)
{
	static const char player[] = "{player}", captures[] = "{captures}";
	Buffer filled = {0};
	while (*text) {
		if (textStartsWith(text, player)) {
			bufferPrint(&filled, "%s", app->options->name);
			text += strlen(player);
		} else if (textStartsWith(text, captures)) {
			bufferPrint(&filled, "%d", app->content->game.arcade->lastBossCaptures);
			text += strlen(captures);
		} else {
			bufferAppend(&filled, text++, 1);
		}
	}
	return filled;
}

/* The credits keep the last leaf's picture and music. NULL if there are no leaves. */
static const Leaf *leafOf(const Telling *telling)
{
	return telling->leaves.count > 0 ? &telling->leaves.items[minInt(telling->at, telling->leaves.count - 1)] : NULL;
}

static const Sprite *pictureOf(const Telling *telling)
{
	const Leaf *leaf = leafOf(telling);
	return !leaf ? NULL : leaf->page->picture ? leaf->page->picture : leaf->ending->picture;
}

static float creditHeight(const Credit *credit)
{
	return (float)((credit->picture ? CREDIT_PICTURE : 0) + (credit->heading ? CREDIT_HEADING : 0) +
	               credit->lines.count * CREDIT_LINE + CREDIT_GAP);
}

/* How far the credits roll, which leaves the last of them in the middle. */
static float rollLength(const Game *game)
{
	float length = ROLL_FOOT - FIELD_HEIGHT / 2.0F;
	EACH (const Credit, credit, game->credits) {
		length += creditHeight(credit) / (credit == game->credits.items + game->credits.count - 1 ? 4.0F : 1);
	}
	return length;
}

static void turnTo(App *app, Telling *telling, int at)
{
	const Sprite *before = pictureOf(telling);
	telling->at = at;
	telling->age = 0;
	telling->pictureAge = pictureOf(telling) == before ? telling->pictureAge : 0;
	mediaPlay(app->content, SOUND_MENU_MOVE);
}

static void obey(App *app, Telling *telling)
{
	const Commands *commands = app->commands;
	int credits = telling->leaves.count;
	bool goesOn = commands->confirm || commands->click || commands->across > 0;
	int typingTicks = telling->at < credits ? (int)strlen(leafOf(telling)->page->text) / LETTERS_A_TICK : 0;
	if (commands->back) {
		turnTo(app, telling, maxInt(credits, telling->at + 1));
	} else if (goesOn && telling->age < typingTicks) {
		telling->age = typingTicks + TICK_RATE;
	} else if (goesOn) {
		turnTo(app, telling, telling->at + 1);
	} else if (commands->across < 0 && telling->at > 0) {
		turnTo(app, telling, telling->at - 1);
	}
}

static void logic(App *app)
{
	Telling *telling = screenState(app, &storyScreen);
	const Game *game = &app->content->game;
	telling->age++;
	telling->pictureAge++;
	/* After a run, the player may still be firing. */
	if (!telling->next || screenTop(app)->age >= DEAF_TICKS) {
		obey(app, telling);
	}
	const Leaf *leaf = leafOf(telling);
	audioMusic(leaf && leaf->ending->music.path ? leaf->ending->music.path : game->arcade->endingMusic.path);
	if (telling->at >= telling->leaves.count + (game->credits.count > 0)) {
		screenPop(app);
		if (telling->next) {
			screenPush(app, telling->next);
		}
	}
}

static void drawPicture(const Scene *scene, const Sprite *picture, float opacity)
{
	Vec size = spriteSize(picture);
	float width = minFloat(scene->list->view.w, PICTURE_HEIGHT * size.x / size.y);
	float middle = maxFloat(PICTURE_MIDDLE, PICTURE_TOP + width * size.y / size.x / 2);
	sceneFitted(scene, picture, (Vec){FIELD_MIDDLE, middle}, width, faded(WHITE, opacity));
}

static void drawLeaf(App *app, const Scene *scene, const Telling *telling)
{
	const Leaf *leaf = leafOf(telling);
	Box panel = {FIELD_MIDDLE - WORDS_WIDTH / 2.0F, WORDS_TOP, WORDS_WIDTH, WORDS_HEIGHT};
	Box words = {panel.x + 24, panel.y + 50, panel.w - 48, panel.h - 70};
	drawFitted(app->list, (Vec){FIELD_MIDDLE, 36}, display(32, INK_GOLD, ALIGN_CENTRE), panel.w, leaf->ending->title);
	drawPanel(scene, panel, INK_CYAN, NULL);
	drawFitted(app->list, (Vec){words.x, panel.y + 26}, display(19, INK_CYAN, ALIGN_LEFT), words.w - 100,
	           leaf->page->speaker ? leaf->page->speaker : "");
	drawText(app->list, (Vec){words.x + words.w, panel.y + 26}, display(15, INK_LABEL, ALIGN_RIGHT), "%d / %d",
	         telling->at + 1, telling->leaves.count);
	Buffer text = filledIn(app, leaf->page->text);
	size_t shown = (size_t)telling->age * LETTERS_A_TICK;
	if (leaf->page->portrait) {
		drawSpeech(scene, words, leaf->page->portrait, bufferText(&text), shown);
	} else {
		drawParagraph(app->list, words, body(20, INK_TEXT, ALIGN_LEFT), bufferText(&text), shown);
	}
	bufferFree(&text);
}

/* They fade in at the foot and out at the top. */
static float rollOpacity(float y)
{
	return clampFloat(minFloat(y - 20, ROLL_FOOT - y) / 90, 0, 1);
}

static void drawRollingLine(App *app, float y, TextStyle style, const char *line)
{
	if (rollOpacity(y) > 0) {
		Buffer text = filledIn(app, line);
		style.color = faded(style.color, rollOpacity(y));
		drawFitted(app->list, (Vec){FIELD_MIDDLE, y}, style, WORDS_WIDTH, bufferText(&text));
		bufferFree(&text);
	}
}

static void drawCredits(App *app, const Scene *scene, int age)
{
	float top = ROLL_FOOT - minFloat(((float)age + app->progress) * rollSpeed, rollLength(&app->content->game));
	EACH (const Credit, credit, app->content->game.credits) {
		float y = top;
		if (credit->picture) {
			Vec size = spriteSize(credit->picture), at = {FIELD_MIDDLE, y + CREDIT_PICTURE / 2.0F - 24};
			sceneFitted(scene, credit->picture, at, minFloat(WORDS_WIDTH, (CREDIT_PICTURE - 20) * size.x / size.y),
			            faded(WHITE, rollOpacity(at.y)));
			y += CREDIT_PICTURE;
		}
		if (credit->heading) {
			drawRollingLine(app, y, display(32, INK_GOLD, ALIGN_CENTRE), credit->heading);
			y += CREDIT_HEADING;
		}
		EACH (const char *const, line, credit->lines) {
			drawRollingLine(app, y, body(23, INK_TEXT, ALIGN_CENTRE), *line);
			y += CREDIT_LINE;
		}
		top += creditHeight(credit);
	}
}

static void draw(App *app)
{
	const Telling *telling = screenState(app, &storyScreen);
	Scene scene = dialogScene(app);
	bool rolls = telling->at >= telling->leaves.count;
	drawRegion(app->list, app->list->view);
	drawFill(app->list, boxGrown(app->list->view, 2), INK_DEEP);
	if (pictureOf(telling)) {
		drawPicture(&scene, pictureOf(telling),
		            rolls ? mix(1, 0.2F, fraction(telling->age, FADE_TICKS))
		                  : fraction(telling->pictureAge, FADE_TICKS));
	}
	if (rolls) {
		drawCredits(app, &scene, telling->age);
	} else {
		drawLeaf(app, &scene, telling);
	}
	const Hint hints[] = {{{keysConfirmLabel()}, rolls ? "Finish" : "Next"}, {{keysBackLabel()}, "Skip"}};
	keysDrawHints(app->list, (Vec){FIELD_MIDDLE, FIELD_HEIGHT - 28}, 14, 0.9F, hints,
	              rolls || devicesUsingTouch() ? 1 : 2);
}

static void planTouch(const App *app, TouchPlan *plan)
{
	dialogPlanTaps(app, plan);
	touchAddKey(plan, STRIP_MAIN, "Skip", "Escape");
	touchAddKey(plan, STRIP_MAIN, "Previous", "Left");
}

const Delegate storyScreen = {logic, draw, sizeof(Telling), .choosesMusic = true, .planTouch = planTouch};
