#include "screens/menus/scores.h"

#include "app/activecontent.h"
#include "app/run.h"
#include "app/settings.h"
#include "app/stack.h"
#include "base/text.h"
#include "screens/dialog.h"
#include "screens/screens.h"

#include <stdio.h>

enum { DETAILED_FROM_WIDTH = 500 };

static const Dialog dialog = {"High scores", 750, 476, 5, .compact = true};

typedef struct {
	int difficulty;
	int partners; /* one less than the players */
	int data;     /* 0 is the data in use; then each other that has scores */
	int course;
	uint64_t hash; /* of the data in use, with that course */
} ShownTable;

/* It opens on the table that the last run was played for. */
static void openScores(App *app, void *state)
{
	ShownTable *shown = state;
	scoresLoad(app->scores, app->store);
	shown->course = app->run->kind->isShown ? app->settings->course : (int)app->content->course;
	shown->hash = activeHashWith(app, (Course)shown->course);
	shown->difficulty =
		app->run->kind->isShown ? app->settings->difficulty : (int)app->run->session.stage->setup.difficulty;
	shown->partners = app->run->kind->isShown ? 0 : app->run->session.stage->playerCount - 1;
}

/* Counts the other sets of data that have scores. Returns an entry from the one that is shown, or NULL. */
static const HighScore *otherData(const App *app, const ShownTable *shown, int *count)
{
	const HighScore *found = NULL;
	uint64_t last = shown->hash;
	*count = 0;
	EACH (const HighScore, entry, app->scores->file.entries) {
		if (entry->data != last && entry->data != shown->hash && entry->course == shown->course) {
			found = ++*count == shown->data ? entry : found;
			last = entry->data;
		}
	}
	return found;
}

static void logic(App *app)
{
	ShownTable *shown = screenState(app, &scoresScreen);
	Menu *menu = dialogMenu(app, &dialog);
	int others = 0;
	const HighScore *other = otherData(app, shown, &others);
	char label[80] = "In use now";
	if (other) {
		snprintf(label, sizeof label, "%.60s #%04x", other->label, (unsigned)(other->data >> 48));
	}
	menuChoice(menu, "Difficulty", &shown->difficulty, difficultyTitles);
	menuChoice(menu, "Players", &shown->partners, (const char *const[]){"One", "Two", NULL});
	if (menuChoice(menu, "Mode", &shown->course, courseTitles)) {
		shown->hash = activeHashWith(app, (Course)shown->course);
		shown->data = 0;
	}
	menuStepper(menu, "Game data", &shown->data, others + 1, label);
	dialogBackRow(app, menu);
}

static Digits marksOf(const HighScore *entry)
{
	return scoreMarks(entry->continues, entry->resumes, entry->speed);
}

static void drawDetails(DrawList *list, Box box, float y, const HighScore *entry, Color ink)
{
	Digits date = textDate(entry->time, false);
	if (entry->ticks > 0) {
		drawText(list, (Vec){box.x + 480, y}, body(17, ink, ALIGN_RIGHT), "%s",
		         textMinutes(entry->ticks / TICK_RATE).text);
	} else {
		drawText(list, (Vec){box.x + 480, y}, body(17, ink, ALIGN_RIGHT), "wave %d", entry->wave);
	}
	drawFitted(list, (Vec){box.x + 494, y}, display(15, INK_RED, ALIGN_LEFT), 78, marksOf(entry).text);
	drawText(list, (Vec){box.x + box.w - 6, y}, body(16, INK_LABEL, ALIGN_RIGHT), "%s", date.text);
}

/* The name, with the ships under it. */
static void drawWho(DrawList *list, Vec at, TextStyle style, const HighScore *entry)
{
	if (entry && entry->ship) {
		char ships[160];
		snprintf(ships, sizeof ships, "%.70s%s%.70s", entry->ship, entry->ship2 ? " + " : "",
		         entry->ship2 ? entry->ship2 : "");
		drawFitted(list, (Vec){at.x, at.y + style.size * 0.55F},
		           body(floorf(style.size * 0.65F), INK_LABEL, ALIGN_LEFT), style.size * 11, ships);
		at.y -= style.size * 0.3F;
	}
	drawFitted(list, at, style, style.size * 7.4F, entry ? entry->name : "· · ·");
}

void scoresDrawTable(App *app, Box box, ScoreTable table, uint64_t run)
{
	DrawList *list = app->list;
	bool detailed = box.w > DETAILED_FROM_WIDTH;
	float pitch = box.h / TABLE_SIZE, size = detailed ? 21 : 17, scoreX = box.x + (detailed ? 380 : box.w);
	for (int i = 0; i < TABLE_SIZE; i++) {
		float y = box.y + pitch * ((float)i + 0.5F);
		const HighScore *entry = i < table.count ? &table.items[i] : NULL;
		Color ink = !entry ? INK_EDGE : i == 0 ? INK_GOLD : INK_TEXT;
		if (entry && entry->run == run) {
			drawFill(list, (Box){box.x, y - pitch / 2 + 2, box.w, pitch - 4}, faded(INK_CYAN, 0.22F));
		}
		drawText(list, (Vec){box.x + size * 1.5F, y}, display(size - 3, entry ? INK_LABEL : ink, ALIGN_RIGHT), "%d",
		         i + 1);
		drawWho(list, (Vec){box.x + size * 2.3F, y}, display(size, ink, ALIGN_LEFT), entry);
		if (entry) {
			drawFitted(list, (Vec){scoreX, y}, display(size, ink, ALIGN_RIGHT), size * 7.2F,
			           textThousands((int64_t)(entry->score & INT64_MAX)).text);
		}
		if (entry && detailed) {
			drawDetails(list, box, y, entry, ink);
		} else if (entry) {
			drawText(list, (Vec){scoreX, y + 14}, display(10, INK_RED, ALIGN_RIGHT), "%s", marksOf(entry).text);
		}
	}
}

static void draw(App *app)
{
	const ShownTable *shown = screenState(app, &scoresScreen);
	int others = 0;
	const HighScore *other = otherData(app, shown, &others);
	Box page = dialogDraw(app, &dialog);
	page.h -= 46;
	scoresDrawTable(app, page,
	                scoresTable(app->scores, other ? other->data : shown->hash, shown->difficulty, shown->partners + 1),
	                app->run->id);
	drawText(app->list, (Vec){FIELD_MIDDLE, page.y + page.h + 18}, body(16, INK_LABEL, ALIGN_CENTRE),
	         "C: continues used.   R: times resumed.   %%: played at a lower speed.");
}

const Delegate scoresScreen = {logic, draw, sizeof(ShownTable), openScores};
