#include "view/missionhud.h"

#include "content/modes/modedata.h"
#include "game/mission/goals.h"
#include "game/ship/score.h"
#include "view/effects/bossbar.h"
#include "view/effects/pounceshow.h"
#include "view/ui/theme.h"

#include <stdio.h>

enum { FRESH_TICKS = 2 * TICK_RATE, GOAL_NEWS_TICKS = 4 * TICK_RATE };

void missionDrawHealth(DrawList *list, Box bar, float share)
{
	drawFrame(list, boxGrown(bar, 2), 1, faded(WHITE, 0.4F));
	drawBar(list, bar, share, bossBarColor(share));
}

void missionDrawHull(DrawList *list, Box bar, int health, int maxHealth)
{
	missionDrawHealth(list, bar, fraction(health, maxHealth));
	drawText(list, (Vec){bar.x + bar.w, bar.y - 16}, display(18, WHITE, ALIGN_RIGHT), "%d / %d", health, maxHealth);
}

int missionObjectiveCount(const Stage *stage)
{
	int count = 0;
	for (int i = 0; i < stage->content->mission->objectives.count; i++) {
		count += stage->mission->objectives[i].status != OBJECTIVE_HIDDEN;
	}
	return count;
}

static Digits tally(const Stage *stage, const Objective *objective, const Progress *progress)
{
	const Supply *supply = stage->content->mission->enemies;
	Digits digits = {""};
	if (progress->status != OBJECTIVE_OPEN) {
		snprintf(digits.text, sizeof digits.text, "%s", progress->status == OBJECTIVE_COMPLETE ? "Done" : "Failed");
	} else if (objective->type == OT_SURVIVE && stage->mode->ticksSurvived) {
		/* Its time isn't the clock's. */
		snprintf(digits.text, sizeof digits.text, "%d/%d", progress->count / TICK_RATE, objective->targetValue);
	} else if (objective->type == OT_SURVIVE) {
		digits = textMinutes(objective->targetValue - progress->count / TICK_RATE);
	} else if (objective->type == OT_NORMAL && objective->targetValue > 1) {
		snprintf(digits.text, sizeof digits.text, "%d/%d", progress->count, objective->targetValue);
	} else if (objective->type == OT_DEFEAT_ALL_ENEMIES && stage->content->mission->waves.count == 0 &&
	           !(supply && supply->total == ENDLESS)) {
		snprintf(digits.text, sizeof digits.text, "%d left",
		         stageEnemyCount(stage) + (supply ? supply->total - stage->mission->supplied : 0));
	}
	return digits;
}

Digits missionHeartsText(int hearts)
{
	Digits digits;
	snprintf(digits.text, sizeof digits.text, "%d heart%s", hearts, hearts == 1 ? "" : "s");
	return digits;
}

Digits missionDamageText(const Stage *stage)
{
	if (stage->mode->hearts) {
		return missionHeartsText((int)stage->mission->conduct.healthLost);
	}
	Digits digits;
	snprintf(digits.text, sizeof digits.text, "%d%%", missionDamage(stage));
	return digits;
}

Digits missionGoalFigure(const Stage *stage, int index)
{
	const Objective *goal = &stage->content->mission->goals.items[index];
	int64_t figure = goalFigure(stage, index);
	Digits digits = {""};
	switch (goal->type) {
	case OT_TIME:
		if (!modeData[stage->content->mission->kind]->hasTurns) {
			return textMinutes((int)figure);
		}
		snprintf(digits.text, sizeof digits.text, "Turn %d", (int)figure);
		break;
	case OT_DAMAGE:
		return missionDamageText(stage);
	case OT_SCORE:
		return textThousands(figure);
	case OT_NORMAL:
	case OT_SURVIVE:
		snprintf(digits.text, sizeof digits.text, "%d/%d", minInt((int)figure, goal->targetValue), goal->targetValue);
		break;
	default:
		break;
	}
	return digits;
}

Digits missionGoalNote(const Stage *stage, int index)
{
	ObjectiveStatus status = goalStatus(stage, index);
	const char *verdict = status == OBJECTIVE_COMPLETE ? "  Met" : "  Missed";
	/* A loss misses every goal, so a figure within its limit would only puzzle. */
	if (stage->status == STAGE_FAILED) {
		return (Digits){"Missed"};
	}
	Digits note;
	snprintf(note.text, sizeof note.text, "%.20s%s", missionGoalFigure(stage, index).text,
	         status == OBJECTIVE_OPEN ? "" : verdict);
	return note;
}

static Color inkOf(ObjectiveStatus status)
{
	return status == OBJECTIVE_COMPLETE ? INK_GREEN : status == OBJECTIVE_FAILED ? INK_RED : INK_GOLD;
}

void missionDrawRow(const Scene *scene, Box row, ObjectiveStatus status, const char *description, const char *note)
{
	float y = row.y + row.h / 2;
	TextStyle figure = display(16, inkOf(status), ALIGN_RIGHT);
	sceneIcon(scene, SPRITE_DISC, (Vec){row.x + 7, y}, 11, inkOf(status));
	drawText(scene->list, (Vec){row.x + row.w, y}, figure, "%s", note);
	drawFitted(scene->list, (Vec){row.x + 22, y}, body(19, status == OBJECTIVE_OPEN ? WHITE : INK_LABEL, ALIGN_LEFT),
	           row.w - 30 - textWidth(figure, note), description);
}

static void drawObjective(const Scene *scene, Box row, const Stage *stage, int index)
{
	const Objective *objective = &stage->content->mission->objectives.items[index];
	const Progress *progress = &stage->mission->objectives[index];
	drawFill(scene->list, boxGrown(row, -1),
	         faded(inkOf(progress->status), 0.3F * (1 - fraction(stage->tick - progress->changedAt, FRESH_TICKS))));
	missionDrawRow(scene, row, progress->status, objective->description, tally(stage, objective, progress).text);
}

void missionDrawObjectives(const Scene *scene, Box box, const Stage *stage)
{
	int room = (int)(box.h / OBJECTIVE_ROW), surplus = missionObjectiveCount(stage) - room;
	Box row = {box.x, box.y, box.w, OBJECTIVE_ROW};
	for (int i = 0; i < stage->content->mission->objectives.count && room > 0; i++) {
		ObjectiveStatus status = stage->mission->objectives[i].status;
		if (status != OBJECTIVE_HIDDEN && !(status == OBJECTIVE_COMPLETE && surplus-- > 0)) {
			drawObjective(scene, row, stage, i);
			row.y += OBJECTIVE_ROW;
			room--;
		}
	}
}

void missionDrawStatus(const Scene *scene, const StageView *view, const Stage *stage, SupplyPainter drawSupplies,
                       float scoreY)
{
	Box inner = boxGrown(scene->list->view, -HUD_EDGE);
	Box box = {inner.x, inner.y, minFloat(inner.w / 2 - HUD_EDGE, STATUS_WIDTH), 78};
	drawFill(scene->list, boxGrown(box, 12), faded(INK_DEEP, 0.55F));
	drawSupplies(scene, stage->players, box);
	pounceDrawDial(scene, stage, stage->players, (Vec){box.x + 16, box.y + box.h + 48}, 24);
	Digits score = textThousands(view->players->shownScore);
	drawText(scene->list, (Vec){box.x + box.w, box.y + scoreY}, display(18, INK_GOLD, ALIGN_RIGHT), "%s  ×%d",
	         score.text, scoreMultiplier(stage, stage->players));
}

/* The corner lies over the play, so a goal is there only while it has news. */
static void drawGoalNews(const Scene *scene, Box row, const Stage *stage)
{
	for (int i = 0; i < stage->content->mission->goals.count; i++) {
		int newsAt = stage->mission->conduct.newsAt[i];
		if (stage->status != STAGE_FAILED && newsAt > 0 && stage->tick - newsAt < GOAL_NEWS_TICKS) {
			drawFill(scene->list, (Box){row.x - 12, row.y, row.w + 24, row.h}, faded(INK_DEEP, 0.7F));
			missionDrawRow(scene, row, goalStatus(stage, i), stage->content->mission->goals.items[i].description,
			               missionGoalNote(stage, i).text);
			row.y += row.h;
		}
	}
}

void missionDrawCorner(const Scene *scene, const Stage *stage, int usualRows)
{
	Box inner = boxGrown(scene->list->view, -HUD_EDGE);
	float width = minFloat(400, inner.w / 2 - HUD_EDGE);
	int open = 0;
	for (int i = 0; i < stage->content->mission->objectives.count; i++) {
		open += stage->mission->objectives[i].status == OBJECTIVE_OPEN;
	}
	int rows = minInt(missionObjectiveCount(stage), clampInt(open, usualRows, MOST_CORNER_ROWS));
	Box box = {inner.x + inner.w - width, inner.y - 12, width, (float)(rows * OBJECTIVE_ROW)};
	drawFill(scene->list, (Box){box.x - 12, box.y, box.w + 24, box.h + 6}, faded(INK_DEEP, 0.55F));
	missionDrawObjectives(scene, box, stage);
	drawGoalNews(scene, (Box){box.x, box.y + box.h + 12, box.w, OBJECTIVE_ROW}, stage);
}

void missionDrawComms(const Scene *scene, const StageView *view, const HudInfo *info, Box box)
{
	const Remark *remark = &view->speech.now;
	drawFill(scene->list, (Box){box.x - 12, box.y - 36, box.w + 24, box.h + 48}, faded(INK_DEEP, 0.7F));
	drawFitted(scene->list, (Vec){box.x, box.y - 18}, display(16, INK_CYAN, ALIGN_LEFT), box.w - 100, remark->speaker);
	if (info->skipKey) {
		drawText(scene->list, (Vec){box.x + box.w, box.y - 18}, body(14, INK_LABEL, ALIGN_RIGHT), "%s skips",
		         info->skipKey);
	}
	drawSpeech(scene, box, remark->portrait, remark->text, (size_t)view->speech.age * 2);
}

void missionDrawWards(const Scene *scene, const Stage *stage)
{
	EACH_ENTITY (const Entity, ward, stage->entities) {
		if (entityIsWard(ward)) {
			Vec at = sceneAt(scene, ward->pos, ward->step);
			Box bar = {at.x - 50, at.y - vecLength(shapeReach(ward->hitbox)) - 24, 100, 6};
			drawFill(scene->list, boxGrown(bar, 1), faded(BLACK, 0.7F));
			bar.w *= ward->health / ward->maxHealth;
			drawFill(scene->list, bar, (Color)RGB(0x50ffc0));
		}
	}
}

void missionDescribeHull(Buffer *out, const Stage *stage)
{
	bufferPrint(out, "Hull %d / %d", stage->players->health, stage->players->maxHealth);
}
