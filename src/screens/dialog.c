#include "screens/dialog.h"

#include "app/controls.h"
#include "view/ui/keys.h"
#include "view/ui/layout.h"
#include "view/ui/menu.h"

enum { PAD = 34, ROW = 54, COMPACT_ROW = 42, HELP = 26, FOOT = 40, FEWEST_SCROLLING = 4 };

typedef struct {
	int count;
	float height;
} Rows;

bool dialogIsForFinger(void)
{
	return devicesUsingTouch() && layoutShortSide() < WIDEST_PHONE;
}

float dialogRowHeight(float usual)
{
	return dialogIsForFinger() ? FINGER_ROW : usual;
}

static float heightWithoutRows(const Dialog *dialog)
{
	return DIALOG_HEADING + dialog->page + (dialog->hasHelp ? HELP : 0) + PAD - 6;
}

/* On a phone the rows grow into the spare height, and a long list shows fewer at once. A lone row keeps its size, since
 * a keyboard may need the room below it. A low dialog has no height to spare. */
static Rows rowsOf(const Dialog *dialog)
{
	Rows rows = {dialog->rows, dialog->compact ? COMPACT_ROW : ROW};
	float room = dialog->low ? (float)rows.count * rows.height : FIELD_HEIGHT - FOOT - 16 - heightWithoutRows(dialog);
	if (dialog->hasColumns) {
		rows.count = (rows.count + 1) / 2;
		return (Rows){rows.count, floorf(room / (float)rows.count)};
	}
	bool canChange = dialog->low ? room >= FEWEST_SCROLLING * FINGER_ROW : rows.count > 1;
	if (canChange && dialogRowHeight(rows.height) > rows.height) {
		rows.count = minInt(rows.count, maxInt((int)(room / FINGER_ROW), FEWEST_SCROLLING));
		rows.height = clampFloat(floorf(room / (float)rows.count), rows.height, FINGER_ROW);
	}
	return rows;
}

static Box panelOf(const Dialog *dialog)
{
	Rows rows = rowsOf(dialog);
	float height = heightWithoutRows(dialog) + (float)rows.count * rows.height;
	return (Box){(FIELD_WIDTH - dialog->width) / 2,
	             dialog->low ? FIELD_HEIGHT - FOOT - 14 - height : (FIELD_HEIGHT - FOOT - height) / 2, dialog->width,
	             height};
}

static Box pageOf(const Dialog *dialog)
{
	Box panel = panelOf(dialog);
	return (Box){panel.x + PAD, panel.y + DIALOG_HEADING, panel.w - 2 * PAD, dialog->page};
}

Menu *dialogMenu(App *app, const Dialog *dialog)
{
	Screen *screen = screenTop(app);
	Rows rows = rowsOf(dialog);
	Box page = pageOf(dialog), box = {page.x, page.y + page.h, page.w, (float)rows.count * rows.height};
	if (screen->age < dialog->deafTicks) {
		*app->commands = (Commands){0};
	}
	screen->menu.perColumn = dialog->hasColumns ? rows.count : 0;
	menuBegin(&screen->menu, app->content, app->commands, box, rows.height);
	return &screen->menu;
}

void dialogTurnPages(App *app, const Dialog *dialog)
{
	Menu *menu = &screenTop(app)->menu;
	int pages = commandsPages(app->commands);
	menu->selected = clampInt(menu->selected + pages * dialog->rows, 0, maxInt(0, menu->count - 1));
}

void dialogLinkRow(App *app, Menu *menu, const char *label, const Delegate *screen)
{
	if (menuButton(menu, label)) {
		screenPush(app, screen);
	}
}

void dialogBackRow(App *app, Menu *menu)
{
	if (menuBack(menu, "Back")) {
		screenPop(app);
	}
}

void dialogResumeRow(App *app, Menu *menu)
{
	if (menuBack(menu, "Resume") || (!app->commands->confirm && commandsPause(app->commands, app->options))) {
		screenPop(app);
	}
}

void dialogPlanTaps(const App *app, TouchPlan *plan)
{
	(void)app;
	plan->gesture = GESTURE_TAP;
}

Scene dialogScene(App *app)
{
	return (Scene){app->list, app->content};
}

void dialogDrawHints(App *app, bool canGoBack)
{
	bool touches = devicesUsingTouch();
	const Hint hints[] = {touches ? (Hint){{{"Swipe"}}, "Choose"} : (Hint){{{"↑"}, {"↓"}}, "Choose"},
	                      {{keysConfirmLabel()}, "Select"},
	                      {{keysBackLabel()}, "Back"}};
	keysDrawHints(app->list, (Vec){FIELD_MIDDLE, FIELD_HEIGHT - 28}, 14, 0.9F, hints, canGoBack && !touches ? 3 : 2);
}

Box dialogDraw(App *app, const Dialog *dialog)
{
	Scene scene = dialogScene(app);
	const Screen *screen = screenTop(app);
	Box panel = panelOf(dialog);
	/* A low one leaves the field clear above it, but the hints below still need shade. */
	Box shade = dialog->low ? (Box){0, panel.y + panel.h / 2, FIELD_WIDTH, FIELD_HEIGHT} : app->list->view;
	drawFill(app->list, boxGrown(shade, 2), faded(INK_DEEP, dialog->low ? 0.8F : 0.62F));
	drawPanel(&scene, panel, INK_CYAN, NULL);
	drawFitted(app->list, (Vec){FIELD_MIDDLE, panel.y + 42}, display(36, WHITE, ALIGN_CENTRE), panel.w - 2 * PAD,
	           dialog->title);
	float rule = (panel.w - 2 * PAD) * easeOut(fraction(screen->age + 1, 14));
	drawFill(app->list, (Box){FIELD_MIDDLE - rule / 2, panel.y + DIALOG_HEADING - 16, rule, 2}, faded(INK_CYAN, 0.5F));
	menuDraw(&scene, &screen->menu);
	if (dialog->rows > 0 && !app->controls->typing) {
		dialogDrawHints(app, true);
	}
	return pageOf(dialog);
}

void dialogDrawFigures(App *app, Box box, const Figure *figures, int count)
{
	for (int i = 0; i < count; i++) {
		int row = i / 2;
		Box cell = {box.x + (float)(i % 2) * (box.w / 2 + 6), box.y + (float)row * FIGURE_ROW, box.w / 2 - 6,
		            FIGURE_ROW - 8};
		float opacity = fraction(screenTop(app)->age + 4 - 3 * i, 10);
		drawFill(app->list, cell, faded(INK_DEEP, 0.6F));
		drawText(app->list, (Vec){cell.x + 14, cell.y + 26}, display(15, INK_LABEL, ALIGN_LEFT), "%s",
		         figures[i].label);
		drawText(app->list, (Vec){cell.x + cell.w - 14, cell.y + 26}, display(26, faded(WHITE, opacity), ALIGN_RIGHT),
		         "%s", figures[i].value.text);
	}
}
