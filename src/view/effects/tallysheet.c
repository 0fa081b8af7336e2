#include "view/effects/tallysheet.h"

#include "game/schedule.h"
#include "view/effects/effects.h"
#include "view/effects/shipmarks.h"
#include "view/ui/theme.h"

enum { LINE_TICKS = 8, FADE_TICKS = 12, LINE_HEIGHT = 32, TOP = 270, COLUMN = 170, PAD = 28 };
/* The last two are paid only at the end of a loop. */
enum { KILLS, GRAZES, WIPEOUTS, BEST_CHAIN, BEST_POUNCE, NO_LOSS, SHIPS_LEFT, BOMBS_LEFT, LINE_COUNT };

/* Below 0 while it isn't shown. */
static int ageOf(const Stage *stage)
{
	bool isDue = stage->status == STAGE_PLAYING && stage->wave.nextStart > stage->tick &&
	             waveEndsSector(stage->content, stage->wave.number);
	return isDue ? stage->tick - stage->wave.nextStart + stage->content->game.arcade->tallyTime : -1;
}

static int lineCount(const Stage *stage)
{
	return waveEndsLoop(stage->content, stage->wave.number) ? LINE_COUNT : SHIPS_LEFT;
}

void tallySheetTick(const StageView *view, const Stage *stage)
{
	if (ageOf(stage) == 0) {
		cuePlay(view, view->content->sounds[SOUND_TALLY], &(Event){0});
	}
}

static void drawFigure(DrawList *list, Vec at, const Tally *tally, int line, float opacity)
{
	const int64_t figures[] = {
		tally->kills,      tally->grazes,      tally->wipeouts,  maxInt(1, tally->bestMultiplier),
		tally->bestPounce, tally->noLossBonus, tally->shipBonus, tally->bombBonus};
	Color ink = figures[line] == 0 ? INK_LABEL : line >= NO_LOSS ? INK_GOLD : WHITE;
	drawText(list, at, display(22, faded(ink, opacity), ALIGN_RIGHT), "%s%s",
	         line == BEST_CHAIN ? "×"
	         : line >= NO_LOSS  ? "+"
	                            : "",
	         textThousands(figures[line]).text);
}

void tallySheetDraw(const Scene *scene, const Stage *stage, Labels *labels)
{
	static const char *const titles[] = {"Kills",       "Grazes",       "Wipe-outs",  "Best chain",
	                                     "Best pounce", "No ship lost", "Ships left", "Bombs left"};
	int age = ageOf(stage);
	if (age < 0) {
		return;
	}
	DrawList *list = scene->list;
	float opacity = fadeInAndOut(age, stage->content->game.arcade->tallyTime, FADE_TICKS);
	float width = 310 + COLUMN * (float)stage->playerCount, head = stage->playerCount > 1 ? 124 : 96;
	Box box = {FIELD_MIDDLE - width / 2, TOP, width, head + LINE_HEIGHT * (float)lineCount(stage)};
	drawFill(list, box, faded(INK_DEEP, 0.78F * opacity));
	drawFrame(list, box, 2, faded(INK_GOLD, opacity));
	drawText(list, (Vec){FIELD_MIDDLE, TOP + 42}, display(36, faded(WHITE, opacity), ALIGN_CENTRE), "SECTOR %d CLEAR",
	         waveSectorShown(stage->content, stage->wave.number));
	for (int line = 0; line < lineCount(stage); line++) {
		float shown = opacity * fraction(age - LINE_TICKS * line, LINE_TICKS),
			  y = TOP + head + LINE_HEIGHT * (float)line;
		drawText(list, (Vec){box.x + PAD, y}, body(20, faded(INK_TEXT, shown), ALIGN_LEFT), "%s", titles[line]);
		EACH_PLAYER (const Player, player, stage) {
			Vec at = {box.x + box.w - PAD - COLUMN * (float)(stage->playerCount - 1 - player->index), y};
			drawFigure(list, at, &player->tally, line, shown);
			if (line == 0 && stage->playerCount > 1) {
				drawText(list, vecAlong(at, UP, LINE_HEIGHT),
				         display(18, faded(playerTagColor(player), opacity), ALIGN_RIGHT), "%s", playerTag(player));
			}
		}
	}
	labelsPlace(labels, (Vec){0}, 0);
}
