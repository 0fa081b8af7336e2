/* The timeline: a ruler over the bullets' graph, a bar for each group and each of a boss's attacks, and the playhead.
 */
#include "game/schedule.h"
#include "screens/editor/actions/actions.h"
#include "screens/editor/actions/edits.h"
#include "screens/editor/handles.h"
#include "screens/editor/panels.h"

enum { NAMES_WIDTH = 200, RULER_HEIGHT = 40, ROW_HEIGHT = 22, END_GRIP = 10, LEAST_BAR = 12, GRAPH_COLUMN = 3 };
enum { TIME_GRID = TICK_RATE / 10, FEWEST_TICKS_SHOWN = TICK_RATE, USUAL_TICKS_SHOWN = 12 * TICK_RATE };

/* Where time runs, from the ruler to the foot. */
static Box trackOf(const Editor *editor)
{
	Box panel = editor->panels.timeline;
	return (Box){panel.x + NAMES_WIDTH, panel.y + BUTTON_HEIGHT + 10, panel.w - NAMES_WIDTH - 22,
	             panel.h - BUTTON_HEIGHT - 14};
}

static float ticksAPixel(const Editor *editor)
{
	return editor->timeline.ticksShown / trackOf(editor).w;
}

static float xOf(const Editor *editor, int tick)
{
	return trackOf(editor).x + ((float)tick - editor->timeline.firstTick) / ticksAPixel(editor);
}

static float tickAt(const Editor *editor, float x)
{
	return editor->timeline.firstTick + (x - trackOf(editor).x) * ticksAPixel(editor);
}

static void scrollTo(Editor *editor, float firstTick)
{
	editor->timeline.firstTick = clampFloat(firstTick, 0, FILM_MOST_TICKS);
}

static void zoomAbout(Editor *editor, float tick, float by)
{
	float before = editor->timeline.ticksShown;
	editor->timeline.ticksShown = clampFloat(before / by, FEWEST_TICKS_SHOWN, FILM_MOST_TICKS);
	scrollTo(editor, tick - (tick - editor->timeline.firstTick) * editor->timeline.ticksShown / before);
}

void timeBarsZoom(Editor *editor, float by)
{
	zoomAbout(editor, (float)editor->playhead, by);
}

/* The part of the row from one x to another that is on the track. Its width is 0 if none is. */
static Box span(const Editor *editor, Box row, float from, float to)
{
	Box track = trackOf(editor);
	from = clampFloat(from, track.x, track.x + track.w);
	return (Box){from, row.y + 3, clampFloat(to, from, track.x + track.w) - from, row.h - 6};
}

static void fillSpan(Editor *editor, Box box, Color color)
{
	if (box.w > 0) {
		drawFill(editor->ui.scene.list, box, color);
	}
}

static void drawGraph(Editor *editor, Box ruler)
{
	const Film *film = &editor->film;
	for (int column = 0; column < (int)ruler.w; column += GRAPH_COLUMN) {
		float x = ruler.x + (float)column;
		int most = 0, end = minInt(film->length, (int)tickAt(editor, x + GRAPH_COLUMN));
		for (int tick = (int)tickAt(editor, x); tick <= end; tick++) {
			most = maxInt(most, film->bullets[tick]);
		}
		float height = (ruler.h - 16) * fraction(most, maxInt(10, film->peakBullets));
		if (most > 0) {
			drawFill(editor->ui.scene.list, (Box){x, ruler.y + ruler.h - height, GRAPH_COLUMN, height},
			         (Color)RGB(0xb8506a));
		}
	}
}

static void drawRuler(Editor *editor, Box ruler)
{
	static const int seconds[] = {1, 2, 5, 10, 30, 60};
	DrawList *list = editor->ui.scene.list;
	int choice = 0;
	while (choice < COUNT_OF(seconds) - 1 && (float)(seconds[choice] * TICK_RATE) / ticksAPixel(editor) < 50) {
		choice++;
	}
	int every = seconds[choice] * TICK_RATE;
	for (int tick = (int)ceilf(editor->timeline.firstTick / (float)every) * every;
	     xOf(editor, tick) < ruler.x + ruler.w - 30; tick += every) {
		drawFill(list, (Box){xOf(editor, tick), ruler.y, 1, trackOf(editor).h}, faded(INK_LABEL, 0.2F));
		drawText(list, (Vec){xOf(editor, tick) + 5, ruler.y + 9}, body(13, INK_LABEL, ALIGN_LEFT), "%d s",
		         tick / TICK_RATE);
	}
}

static void drawName(Editor *editor, Box row, const Sprite *sprite, const char *name)
{
	if (sprite) {
		drawThumbnail(&editor->ui.scene, sprite, (Vec){row.x + 14, row.y + row.h / 2}, ROW_HEIGHT - 2);
	}
	uiLabel(&editor->ui, (Box){row.x + 30, row.y, NAMES_WIDTH - 40, row.h}, body(14, INK_TEXT, ALIGN_LEFT), name);
}

/* Returns whether the row was pressed. Where it is empty, that moves the playhead too. */
static bool rowIsPressed(Editor *editor, Box row, ChoiceKind kind, int index)
{
	bool isPressed = uiRow(&editor->ui, row, editor->choice.kind == kind && editor->choice.index == index);
	if (isPressed) {
		editorChoose(editor, kind, index);
		editorGrab(editor, editor->ui.desk.pointer.x >= trackOf(editor).x ? DRAG_PLAYHEAD : DRAG_NONE, 0);
	}
	return isPressed;
}

/* The bar is solid while the group is being sent, and thin while any of it is left. */
static void groupRow(Editor *editor, Box row, int index)
{
	const Group *group = &editorWave(editor)->groups.items[index];
	GroupTimes times = editor->film.groups.items[index];
	float from = xOf(editor, times.first), to = maxFloat(from + LEAST_BAR, xOf(editor, times.last));
	Box bar = span(editor, row, from, to), end = span(editor, row, to, times.count > 1 ? to + END_GRIP : to);
	Box tail = span(editor, row, from, xOf(editor, times.gone));
	bool isOnEnd = uiHovers(&editor->ui, boxGrown(end, 2)) && end.w > 0;
	bool isOnBar = uiHovers(&editor->ui, boxGrown(boxJoined(bar, tail), 3));
	if (rowIsPressed(editor, row, CHOSE_GROUP, index) && (isOnEnd || isOnBar)) {
		editorGrab(editor, isOnEnd ? DRAG_BAR_END : DRAG_BAR, 0);
	}
	editor->hint = isOnEnd   ? "Drag to change the time from one enemy to the next."
	               : isOnBar ? "Drag to send this group earlier or later."
	                         : editor->hint;
	Color color = editorGroupColor(index);
	fillSpan(editor, tail, faded(color, 0.2F));
	fillSpan(editor, bar, color);
	fillSpan(editor, end, isOnEnd ? INK_GOLD : colorMix(color, WHITE, 0.7F));
	for (int i = 1; i < times.count && (to - from) / (float)times.count > 4; i++) {
		float x = mix(from, to, fraction(i, times.count - 1));
		fillSpan(editor, span(editor, row, x - 1, x), INK_PANEL);
	}
	drawName(editor, row, group->enemy->sprite,
	         arenaPrint(&editor->scratch, "%d × %s%s", times.count, group->enemy->def.name,
	                    group->twin     ? ", twin"
	                    : group->mirror ? ", mirror"
	                                    : ""));
}

static void bossRow(Editor *editor, Box row)
{
	const Boss *boss = editorBoss(editor);
	rowIsPressed(editor, row, CHOSE_BOSS, 0);
	fillSpan(editor, span(editor, row, xOf(editor, 0), xOf(editor, editor->film.bossGone)), faded(INK_RED, 0.35F));
	drawName(editor, row, bossForm(boss, waveTheme(editor->app->content, editor->wave))->sprite, boss->def.name);
}

static int attackEnds(const Film *film, int index)
{
	return index + 1 < film->phasesSeen ? film->phaseStarts[index + 1] : film->bossGone;
}

/* Its middle shows the most of it. */
static void seekAttack(Editor *editor, int index)
{
	if (index < editor->film.phasesSeen) {
		editorSeek(editor, (editor->film.phaseStarts[index] + attackEnds(&editor->film, index)) / 2);
	}
}

static void attackRow(Editor *editor, Box row, int index)
{
	const Film *film = &editor->film;
	const char *name = editorBoss(editor)->phases.items[index].name;
	bool isSeen = index < film->phasesSeen;
	int first = film->phaseStarts[index], end = attackEnds(film, index);
	if (rowIsPressed(editor, row, CHOSE_ATTACK, index) && editor->drag.kind == DRAG_NONE) {
		seekAttack(editor, index);
	}
	if (isSeen) {
		fillSpan(editor, span(editor, row, xOf(editor, first), xOf(editor, end)), name ? INK_AMBER : INK_RED);
	}
	if (uiHovers(&editor->ui, row)) {
		editor->hint = "Click to edit this attack. Here each is shown for 12 s; in play it lasts until it is beaten.";
	}
	drawName(editor, row, NULL, name ? name : arenaPrint(&editor->scratch, "Attack %d", index + 1));
}

/* The groups come first, then any boss, and then its attacks. */
static int rowCount(const Editor *editor)
{
	return editor->film.groups.count + (editorBoss(editor) ? 1 + editorBoss(editor)->phases.count : 0);
}

static int chosenRow(const Editor *editor)
{
	Choice choice = editor->choice;
	int bossRow = editor->film.groups.count;
	return choice.kind == CHOSE_WAVE    ? UNSET
	       : choice.kind == CHOSE_GROUP ? choice.index
	       : choice.kind == CHOSE_BOSS  ? bossRow
	                                    : bossRow + 1 + choice.index;
}

void timeBarsReveal(Editor *editor)
{
	uiListReveal(&editor->timeline.rows, maxInt(0, chosenRow(editor)));
}

void timeBarsChooseNext(Editor *editor, int by)
{
	int row = clampInt(chosenRow(editor) + by, 0, rowCount(editor) - 1), attack = row - editor->film.groups.count - 1;
	if (attack >= 0) {
		editorChoose(editor, CHOSE_ATTACK, attack);
		seekAttack(editor, attack);
	} else {
		editorChoose(editor, attack == -1 ? CHOSE_BOSS : CHOSE_GROUP, attack == -1 ? 0 : row);
	}
}

static void rows(Editor *editor, Box box)
{
	UiList *list = &editor->timeline.rows;
	int groups = editor->film.groups.count;
	uiList(&editor->ui, list, box, ROW_HEIGHT, rowCount(editor));
	for (int i = list->first; i < list->end; i++) {
		if (i < groups) {
			groupRow(editor, uiListBox(list, i), i);
		} else if (i == groups) {
			bossRow(editor, uiListBox(list, i));
		} else {
			attackRow(editor, uiListBox(list, i), i - groups - 1);
		}
	}
}

static void followDrag(Editor *editor)
{
	const Drag *drag = &editor->drag;
	const GroupShape *shape = &drag->shape;
	const Group *group = drag->hasMoved ? editorGroup(editor) : NULL;
	Box track = trackOf(editor);
	float x = editor->ui.desk.pointer.x, by = (x - drag->from.x) * ticksAPixel(editor);
	if (drag->kind == DRAG_PLAYHEAD) {
		editorSeek(editor, (int)roundf(tickAt(editor, clampFloat(x, track.x - 8, track.x + track.w + 8))));
	} else if (drag->kind == DRAG_BAR && group) {
		editSeconds(editor, "delay", &group->delay, (int)handlesSnap(editor, (float)shape->delay + by, TIME_GRID));
	} else if (drag->kind == DRAG_BAR_END && group) {
		float every = (float)shape->every + by / (float)maxInt(1, shape->count - 1);
		editSeconds(editor, "every", &group->every, (int)handlesSnap(editor, every, TIME_GRID / 2.0F));
	}
}

/* The wheel zooms over the ruler or with Ctrl, and scrolls time with Shift. Otherwise it is left to the rows. */
static void useWheel(Editor *editor, Box ruler)
{
	Desk *desk = &editor->ui.desk;
	if (!uiHovers(&editor->ui, editor->panels.timeline) || desk->wheel == 0) {
		return;
	}
	if (desk->shift) {
		scrollTo(editor, editor->timeline.firstTick - (float)desk->wheel * editor->timeline.ticksShown / 8);
	} else if (desk->ctrl || uiHovers(&editor->ui, ruler)) {
		zoomAbout(editor, tickAt(editor, desk->pointer.x), powf(1.3F, (float)desk->wheel));
	} else {
		return;
	}
	desk->wheel = 0;
}

static void keepInSight(Editor *editor)
{
	float playhead = (float)editor->playhead, shown = editor->timeline.ticksShown;
	if (editor->timeline.fits && editor->wave == editor->wantedWave) {
		editor->timeline.ticksShown = maxFloat(USUAL_TICKS_SHOWN, (float)editor->film.length * 1.08F);
		editor->timeline.firstTick = 0;
		editor->timeline.fits = !editor->film.isDone;
	} else if (editor->playhead != editor->timeline.lastPlayhead) {
		scrollTo(editor, clampFloat(editor->timeline.firstTick, playhead - shown, playhead));
	}
	editor->timeline.lastPlayhead = editor->playhead;
}

static void transport(Editor *editor)
{
	static const ActionId moves[] = {ACT_REWIND, ACT_STEP_BACK, ACT_PLAY, ACT_STEP_ON},
						  zooms[] = {ACT_ZOOM_OUT, ACT_ZOOM_IN, ACT_FIT};
	Box panel = editor->panels.timeline;
	const Film *film = &editor->film;
	actionsRow(editor, (Box){panel.x + 6, panel.y + 5, 320, BUTTON_HEIGHT}, moves, COUNT_OF(moves));
	actionsRow(editor, (Box){panel.x + panel.w - 156, panel.y + 5, 150, BUTTON_HEIGHT}, zooms, COUNT_OF(zooms));
	uiLabel(&editor->ui, (Box){panel.x + 340, panel.y + 5, 170, BUTTON_HEIGHT}, body(16, WHITE, ALIGN_LEFT),
	        arenaPrint(&editor->scratch, "%.2f s of %.1f", secondsOf(editor->playhead), secondsOf(film->length)));
	if (film->isTooHeavy) {
		uiLabel(&editor->ui, (Box){panel.x + 510, panel.y + 5, panel.w - 680, BUTTON_HEIGHT},
		        body(15, INK_RED, ALIGN_LEFT),
		        "Too much work to show the rest: fire fewer bullets, or send fewer enemies.");
	}
}

void timeBarsTick(Editor *editor)
{
	Ui *ui = &editor->ui;
	Box panel = editor->panels.timeline, track = trackOf(editor), ruler = {track.x, track.y, track.w, RULER_HEIGHT};
	editorPanel(editor, panel, "");
	transport(editor);
	useWheel(editor, ruler);
	if (uiHovers(ui, ruler)) {
		editor->hint = "Drag to move through time. The wheel zooms, and scrolls with Shift.";
	}
	if (uiPressed(ui, boxGrown(ruler, 2))) {
		editorGrab(editor, DRAG_PLAYHEAD, 0);
	}
	followDrag(editor);
	keepInSight(editor);

	drawFill(ui->scene.list, ruler, INK_DEEP);
	drawGraph(editor, ruler);
	uiLabel(ui, (Box){panel.x + 12, ruler.y + 14, NAMES_WIDTH - 20, 24}, body(14, (Color)RGB(0xf08ca4), ALIGN_LEFT),
	        arenaPrint(&editor->scratch, "Bullets: %d, at most %d", editor->film.bullets[editor->film.stage->tick],
	                   editor->film.peakBullets));
	rows(editor, (Box){panel.x + 4, ruler.y + ruler.h + 2, panel.w - 8, track.h - ruler.h - 2});
	drawRuler(editor, ruler);
	float x = xOf(editor, editor->playhead);
	if (x >= track.x - 1 && x <= track.x + track.w + 1) {
		drawFill(ui->scene.list, (Box){x - 1, track.y, 2, track.h}, INK_GOLD);
		drawFill(ui->scene.list, (Box){x - 6, track.y - 3, 12, 12}, INK_GOLD)->facing = vecFromAngle(45);
	}
}
