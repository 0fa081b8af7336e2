/* --preview: one wave on one sheet. */
#include "analysis/survey.h"
#include "cli/commands.h"
#include "game/schedule.h"
#include "platform/system/log.h"
#include "view/ui/theme.h"

#include <stdio.h>
#include <stdlib.h>

enum { MARGIN = 40, MAPS_TOP = 140, SHEET_WIDTH = 2 * FIELD_WIDTH + 3 * MARGIN, HEAT_LEFT = FIELD_WIDTH + 2 * MARGIN };
enum { TIMELINE_TOP = MAPS_TOP + FIELD_HEIGHT + 90, TIMELINE_LEFT = 400, ROW = 34, MOST_ROWS = 60, GRAPH = 90 };
enum { ROW_WORK = 10000000 };

#define CUT_SHORT "too crowded or too long to follow to its end, so the sheet covers only its start"

typedef struct {
	Scene scene;
	const Survey *survey;
	const Wave *wave;                /* NULL for a guardian's */
	const Boss *boss;                /* may be NULL */
	int firstPhase, phaseRows, rows; /* the groups' rows follow the phases' */
	POOL(Vec, 512) labels;
} Sheet;

static Color groupColor(int group)
{
	static const Color colors[] = {RGB(0x4fd2ff), RGB(0xffd54a), RGB(0x6cf09a), RGB(0xff7ab8),
	                               RGB(0xb79cff), RGB(0xff9a50), RGB(0xe8f0ff), RGB(0xc4e84a),
	                               RGB(0x5a8cff), RGB(0xff6464), RGB(0x3ae0d0)};
	return group == UNSET ? INK_LABEL : colors[group % COUNT_OF(colors)];
}

static void beginMap(const Sheet *sheet, float left)
{
	DrawList *list = sheet->scene.list;
	drawRegion(list, (Box){left, MAPS_TOP, FIELD_WIDTH, FIELD_HEIGHT});
	list->offset = (Vec){left, MAPS_TOP};
	drawFill(list, PLAYFIELD, INK_PANEL);
}

static void drawGrid(DrawList *list)
{
	for (int at = 100; at < FIELD_HEIGHT; at += 100) {
		drawFill(list, (Box){(float)at, 0, 1, FIELD_HEIGHT}, faded(WHITE, 0.07F));
		drawFill(list, (Box){0, (float)at, FIELD_WIDTH, 1}, faded(WHITE, 0.07F));
		drawText(list, (Vec){(float)at + 3, FIELD_HEIGHT - 10}, body(13, INK_LABEL, ALIGN_LEFT), "%d", at);
		drawText(list, (Vec){3, (float)at - 9}, body(13, INK_LABEL, ALIGN_LEFT), "%d", at);
	}
	drawFrame(list, PLAYFIELD, 1, INK_EDGE);
}

/* Takes the place for a label, unless it is off the map or too near another. */
static bool claim(Sheet *sheet, Vec at, bool crowds)
{
	bool isFree = boxHolds((Box){14, 24, FIELD_WIDTH - 28, FIELD_HEIGHT - 60}, at) && !POOL_IS_FULL(sheet->labels);
	EACH (const Vec, taken, sheet->labels) {
		isFree &= crowds || fabsf(taken->x - at.x) > 64 || fabsf(taken->y - at.y) > 24;
	}
	if (isFree) {
		sheet->labels.items[sheet->labels.count++] = at;
	}
	return isFree;
}

static void drawBadge(const Sheet *sheet, Vec at, int group)
{
	sceneIcon(&sheet->scene, SPRITE_DISC, at, 26, groupColor(group));
	drawText(sheet->scene.list, at, display(14, INK_DEEP, ALIGN_CENTRE), "%d", group + 1);
}

static void drawTrack(const Sheet *sheet, const Track *track, bool leads)
{
	const Vec *points = (const void *)track->points.bytes;
	int count = BUFFER_COUNT(&track->points, Vec);
	for (int i = 1; i < count; i++) {
		drawLine(sheet->scene.list, points[i - 1], points[i], leads ? 3 : 2,
		         faded(groupColor(track->group), leads ? 0.9F : 0.16F));
	}
	Vec last = points[count - 1];
	if (boxHolds(PLAYFIELD, last)) {
		drawCircle(sheet->scene.list, last, 18, 2, faded(groupColor(track->group), 0.6F));
	}
}

/* The group's number where its first enemy comes in, then the time at whole seconds along the way. */
static void labelTrack(Sheet *sheet, const Track *track, bool badge)
{
	const Vec *points = (const void *)track->points.bytes;
	int count = BUFFER_COUNT(&track->points, Vec);
	for (int i = 0; i < count; i++) {
		int tick = track->born + i * TRACK_EVERY;
		if ((badge || tick % TICK_RATE < TRACK_EVERY) && claim(sheet, points[i], badge && i + 1 == count)) {
			char time[24];
			snprintf(time, sizeof time, badge ? "%.1f s" : "%.0f s", (double)secondsOf(tick));
			sceneIcon(&sheet->scene, SPRITE_DISC, points[i], 9, groupColor(track->group));
			bool leftwards = points[i].x > FIELD_WIDTH - 70;
			Vec beside = {points[i].x + (badge ? 16.0F : 9.0F) * (leftwards ? -1.0F : 1.0F), points[i].y};
			drawShadowed(sheet->scene.list, beside,
			             body(15, groupColor(track->group), leftwards ? ALIGN_RIGHT : ALIGN_LEFT), time);
			if (badge) {
				drawBadge(sheet, points[i], track->group);
				return;
			}
		}
	}
}

static bool leadsItsGroup(const Sheet *sheet, const Track *track)
{
	const Track *first = sheet->survey->tracks.items;
	while (first->group != track->group) {
		first++;
	}
	return first == track && (track->group != UNSET || sheet->boss);
}

static void drawPaths(Sheet *sheet)
{
	beginMap(sheet, MARGIN);
	drawGrid(sheet->scene.list);
	EACH (const Track, track, sheet->survey->tracks) {
		drawTrack(sheet, track, leadsItsGroup(sheet, track));
	}
	for (int badges = !sheet->boss; badges >= 0; badges--) {
		EACH (const Track, track, sheet->survey->tracks) {
			if (leadsItsGroup(sheet, track)) {
				labelTrack(sheet, track, badges);
			}
		}
	}
}

static void drawHeat(const Sheet *sheet)
{
	beginMap(sheet, HEAT_LEFT);
	for (int row = 0; row < HEAT_ROWS; row++) {
		for (int column = 0; column < HEAT_COLUMNS; column++) {
			drawFill(sheet->scene.list, (Box){(float)column * HEAT_CELL, (float)row * HEAT_CELL, HEAT_CELL, HEAT_CELL},
			         heatColor(sheet->survey->heat[row][column]));
		}
	}
	drawGrid(sheet->scene.list);
}

static float timeX(const Sheet *sheet, int tick)
{
	return mix(TIMELINE_LEFT, SHEET_WIDTH - MARGIN, fraction(tick, maxInt(1, sheet->survey->ticks)));
}

static void drawSpan(const Sheet *sheet, float y, int from, int to, Color color)
{
	drawFill(sheet->scene.list, (Box){timeX(sheet, from), y - 9, timeX(sheet, to) - timeX(sheet, from), 18},
	         faded(color, 0.25F));
}

static void drawGroupRow(const Sheet *sheet, int index, float y)
{
	const Group *group = &sheet->wave->groups.items[index];
	const GroupSurvey *seen = &sheet->survey->groups.items[index];
	DrawList *list = sheet->scene.list;
	drawThumbnail(&sheet->scene, group->enemy->sprite, (Vec){MARGIN + 52, y}, 30);
	drawBadge(sheet, (Vec){MARGIN + 13, y}, index);
	char label[96];
	snprintf(label, sizeof label, "%d × %.60s", seen->roster.member.count * (1 + group->twin), group->enemy->def.name);
	drawFitted(list, (Vec){MARGIN + 78, y}, body(18, INK_TEXT, ALIGN_LEFT), 190, label);
	drawText(list, (Vec){TIMELINE_LEFT - 12, y}, body(15, INK_LABEL, ALIGN_RIGHT), "line %d", defLine(&group->def));
	Ledger ledger = SCRATCH_LEDGER(ROW_WORK);
	int first = seen->lastSeen, drawn = UNSET;
	for (Roster roster = seen->roster; rosterNext(&roster, ledger); drawn = roster.tick) {
		first = minInt(first, roster.tick);
		if (roster.tick != drawn) {
			drawFill(list, (Box){timeX(sheet, roster.tick), y - 9, 3, 18}, groupColor(index));
		}
	}
	drawSpan(sheet, y, first, seen->lastSeen, groupColor(index));
	if (seen->appeared < seen->sent) {
		drawText(list, (Vec){SHEET_WIDTH - MARGIN - 6, y}, body(16, INK_RED, ALIGN_RIGHT), "%d never enter the field",
		         seen->sent - seen->appeared);
	}
}

static void drawPhaseRow(const Sheet *sheet, int index, float y)
{
	const Survey *survey = sheet->survey;
	const char *name = sheet->boss->phases.items[index].name;
	drawText(sheet->scene.list, (Vec){MARGIN, y}, body(18, INK_LABEL, ALIGN_LEFT), "Phase %d", index + 1);
	drawFitted(sheet->scene.list, (Vec){MARGIN + 90, y}, body(18, INK_TEXT, ALIGN_LEFT), 260, name ? name : "");
	drawSpan(sheet, y, survey->phaseStarts.items[index],
	         index + 1 < survey->phaseStarts.count ? survey->phaseStarts.items[index + 1] : survey->ticks,
	         groupColor(index));
}

static void drawBulletGraph(const Sheet *sheet, float bottom)
{
	const int *counts = (const void *)sheet->survey->bullets.bytes;
	int peak = 0, ticks = sheet->survey->ticks, width = SHEET_WIDTH - MARGIN - TIMELINE_LEFT;
	for (int tick = 0; tick <= ticks; tick++) {
		peak = maxInt(peak, counts[tick]);
	}
	for (int x = 0; x < width && peak > 0; x++) {
		float height = (GRAPH - 14) * fraction(counts[(int64_t)x * ticks / width], peak);
		drawFill(sheet->scene.list, (Box){(float)(TIMELINE_LEFT + x), bottom - height, 1, height},
		         faded((Color)RGB(0xff5aa8), 0.7F));
	}
	drawText(sheet->scene.list, (Vec){MARGIN, bottom - GRAPH / 2.0F}, body(18, INK_TEXT, ALIGN_LEFT),
	         "Bullets: %d at most", peak);
}

static void drawTimeline(const Sheet *sheet)
{
	DrawList *list = sheet->scene.list;
	float bottom = TIMELINE_TOP + (float)sheet->rows * ROW + GRAPH;
	int seconds = sheet->survey->ticks / TICK_RATE, step = seconds <= 20 ? 1 : 5 * (seconds / 150 + 1);
	drawText(list, (Vec){MARGIN, TIMELINE_TOP - 26}, display(20, INK_CYAN, ALIGN_LEFT), "Timeline");
	for (int second = 0; second <= seconds; second += step) {
		float x = timeX(sheet, second * TICK_RATE);
		drawFill(list, (Box){x, TIMELINE_TOP - 10, 1, bottom - TIMELINE_TOP + 10}, INK_WELL);
		drawText(list, (Vec){x, TIMELINE_TOP - 24}, body(15, INK_LABEL, ALIGN_CENTRE), "%d s", second);
	}
	for (int row = 0; row < sheet->rows; row++) {
		float y = TIMELINE_TOP + ((float)row + 0.5F) * ROW;
		if (row < sheet->phaseRows) {
			drawPhaseRow(sheet, sheet->firstPhase + row, y);
		} else {
			drawGroupRow(sheet, row - sheet->phaseRows, y);
		}
	}
	drawBulletGraph(sheet, bottom);
	if (sheet->survey->groups.count > MOST_ROWS) {
		drawText(list, (Vec){MARGIN, bottom + 12}, body(16, INK_GOLD, ALIGN_LEFT),
		         "Only the first %d of %d groups have a row.", MOST_ROWS, sheet->survey->groups.count);
	}
}

static void drawHeadings(const Sheet *sheet, StageSetup setup)
{
	DrawList *list = sheet->scene.list;
	const Def *def = setup.atLastBoss ? &sheet->boss->def : waveDefinition(sheet->scene.content, setup.wave);
	drawText(list, (Vec){MARGIN, 44}, display(34, WHITE, ALIGN_LEFT), "Wave %d   %s", setup.wave,
	         setup.atLastBoss ? def->name : waveName(sheet->scene.content, setup.wave));
	drawText(list, (Vec){MARGIN, 82}, body(17, INK_LABEL, ALIGN_LEFT), "%s:%d   ·   %s   ·   %s %.0f s %s",
	         def->source->path, defLine(def), difficultyTitles[setup.difficulty],
	         sheet->survey->ended ? "ends after" : "still going after", (double)secondsOf(sheet->survey->ticks),
	         sheet->boss ? "against the auto pilot" : "if nothing is shot");
	if (sheet->survey->cutShort) {
		drawText(list, (Vec){SHEET_WIDTH - MARGIN, 18}, body(17, INK_GOLD, ALIGN_RIGHT), "This wave is " CUT_SHORT ".");
		logMessage("%s:%d: wave %d: " CUT_SHORT, def->source->path, defLine(def), setup.wave);
	}
	drawText(list, (Vec){MARGIN, MAPS_TOP - 20}, display(20, INK_CYAN, ALIGN_LEFT), "Paths");
	drawText(list, (Vec){MARGIN + FIELD_WIDTH, MAPS_TOP - 20}, body(16, INK_LABEL, ALIGN_RIGHT),
	         "Times are those of each group's first enemy");
	drawText(list, (Vec){HEAT_LEFT, MAPS_TOP - 20}, display(20, INK_CYAN, ALIGN_LEFT), "Danger");
	drawText(list, (Vec){SHEET_WIDTH - MARGIN - 290, MAPS_TOP - 20}, body(16, INK_LABEL, ALIGN_RIGHT),
	         "Share of the time that a place is deadly:  0");
	drawText(list, (Vec){SHEET_WIDTH - MARGIN, MAPS_TOP - 20}, body(16, INK_LABEL, ALIGN_RIGHT), "%.0f%%+",
	         (double)HOTTEST * 100);
	for (int i = 0; i < 110; i++) {
		drawFill(list, (Box){SHEET_WIDTH - MARGIN - 280 + 2 * (float)i, MAPS_TOP - 28, 2, 16},
		         heatColor(HOTTEST * fraction(i, 109)));
	}
}

int commandPreview(const Arguments *arguments, const Content *content, SessionPlan plan)
{
	DrawList list = {0};
	Stage *stage = stageCreate((Listener){0});
	Survey *survey = surveyTake(stage, content, plan.setup, true);
	Sheet sheet = {{&list, content},
	               survey,
	               waveListed(content, plan.setup.wave),
	               setupBoss(content, &plan.setup),
	               plan.setup.phase};
	sheet.phaseRows = minInt(survey->phaseStarts.count - sheet.firstPhase, plan.setup.skipsEntrance ? 1 : MAX_PHASES);
	sheet.phaseRows = maxInt(0, sheet.phaseRows);
	sheet.rows = sheet.phaseRows + minInt(survey->groups.count, MOST_ROWS);
	int height = TIMELINE_TOP + sheet.rows * ROW + GRAPH + MARGIN;

	drawBegin(&list, (Box){0, 0, SHEET_WIDTH, (float)height});
	drawRegion(&list, list.view);
	drawFill(&list, list.view, INK_DEEP);
	drawHeadings(&sheet, plan.setup);
	drawTimeline(&sheet);
	drawPaths(&sheet);
	drawHeat(&sheet);
	int status = commandSavePicture(content, &list, SHEET_WIDTH, height, arguments->preview);
	surveyFree(survey);
	stageFree(stage);
	return status;
}
