#include "view/ui/touchplan.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>

enum { KEYBOARD_COLUMNS = 10, KEYBOARD_ROWS = 4, WIDEST_KEY = 140, TALLEST_KEY = 104, KEY_GAP = 3 };
/* What the HUD takes of the margin above the field, and the least height of a row of buttons below it. */
enum { HUD_ABOVE_FIELD = 116, LEAST_ROW = 84 };

static TouchButton *add(TouchPlan *plan, Strip strip, const char *label)
{
	assert(!POOL_IS_FULL(plan->buttons));
	TouchButton *button = &plan->buttons.items[plan->buttons.count++];
	*button = (TouchButton){strip, .action = ACTION_COUNT};
	snprintf(button->label, sizeof button->label, "%s", label);
	return button;
}

TouchButton *touchAddKey(TouchPlan *plan, Strip strip, const char *label, const char *key)
{
	TouchButton *button = add(plan, strip, label);
	button->key = controlNamed(key);
	return button;
}

TouchButton *touchAddAction(TouchPlan *plan, Strip strip, const char *label, Action action)
{
	TouchButton *button = add(plan, strip, label);
	button->action = action;
	return button;
}

void touchAddKeyboard(TouchPlan *plan, Box view, float top, bool capitals)
{
	static const char *const rows[KEYBOARD_ROWS] = {"1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm "};
	Vec size = {minFloat(WIDEST_KEY, view.w / KEYBOARD_COLUMNS),
	            minFloat(TALLEST_KEY, (view.y + view.h - top) / KEYBOARD_ROWS)};
	Box box = {0};
	for (int row = 0; row < KEYBOARD_ROWS; row++) {
		box = (Box){FIELD_MIDDLE - size.x * KEYBOARD_COLUMNS / 2, top + size.y * (float)row, size.x, size.y};
		for (const char *key = rows[row]; *key; key++) {
			char letter = (char)(capitals ? toupper(*key) : *key);
			TouchButton *button = add(plan, STRIP_KEYBOARD, letter == ' ' ? "Space" : (char[]){letter, '\0'});
			box.w = letter == ' ' ? 1.5F * size.x : size.x;
			button->letter = letter;
			button->box = boxGrown(box, -KEY_GAP);
			box.x += box.w;
		}
	}
	touchAddKey(plan, STRIP_KEYBOARD, "Delete", "Backspace")->box = boxGrown(box, -KEY_GAP);
}

float touchThumb(Box view)
{
	return 0.18F * minFloat(view.w, view.h);
}

float touchColumnWidth(Box view)
{
	return 1.2F * touchThumb(view);
}

static int countIn(const TouchPlan *plan, Strip strip)
{
	int count = 0;
	EACH (const TouchButton, button, plan->buttons) {
		count += button->strip == strip;
	}
	return count;
}

/* Each box comes one of its own lengths after the last, going that way. */
static void placeStrip(TouchPlan *plan, Strip strip, Box box, Vec way, float gap)
{
	EACH (TouchButton, button, plan->buttons) {
		if (button->strip == strip) {
			button->box = boxGrown(box, -gap);
			box.x += way.x * box.w;
			box.y += way.y * box.h;
		}
	}
}

/* The main buttons make a row in an upright window, and otherwise a column. Over the play they keep clear of the HUD's
 * corners. */
void touchPlaceButtons(TouchPlan *plan, Box view)
{
	float thumb = touchThumb(view), gap = thumb / 20, right = view.x + view.w, margin = plan->overPlay ? 0 : -view.y;
	float count = (float)maxInt(1, countIn(plan, STRIP_MAIN)), foot = 1.1F * thumb;
	bool isRow = view.h > view.w;
	Box first = {.w = touchColumnWidth(view), .h = minFloat(thumb, (view.h - 1.7F * foot) / count)};
	if (isRow) {
		first.w = minFloat(1.3F * thumb, view.w / count);
		first.h = plan->overPlay ? thumb : clampFloat(margin / 2, LEAST_ROW, thumb);
		foot = plan->overPlay ? foot : 0;
	}
	first.x = plan->mainIsAtRight ? right - first.w : view.x;
	first.y = view.y + view.h - foot - first.h;
	placeStrip(plan, STRIP_MAIN, first, isRow ? (Vec){plan->mainIsAtRight ? -1 : 1, 0} : UP, gap);

	Box minor = {right - thumb, view.y, thumb, 0.65F * thumb};
	if (margin >= HUD_ABOVE_FIELD + minor.h) {
		placeStrip(plan, STRIP_MINOR, minor, (Vec){-1, 0}, gap);
	} else {
		minor.x = plan->mainIsAtRight ? view.x : minor.x;
		minor.y += 1.3F * thumb;
		placeStrip(plan, STRIP_MINOR, minor, DOWN, gap);
	}
}

static void drawButton(DrawList *list, const TouchButton *button, bool isHeld)
{
	Box box = button->box;
	Color trim = button->isLit ? INK_GOLD : button->strip == STRIP_MAIN ? INK_CYAN : INK_LABEL;
	float opacity = button->isDim ? 0.4F : 1, thumb = touchThumb(list->view);
	float size = button->letter > ' ' ? 40 : floorf(thumb * (button->strip == STRIP_MAIN ? 0.2F : 0.17F));
	drawFill(list, box,
	         isHeld ? faded(trim, 0.6F) : faded(INK_PANEL, button->strip == STRIP_KEYBOARD ? 1 : 0.6F * opacity));
	drawFrame(list, box, thumb / 60, faded(trim, 0.8F * opacity));
	drawFitted(list, boxCentre(box), display(size, faded(button->isLit ? INK_GOLD : WHITE, opacity), ALIGN_CENTRE),
	           box.w - thumb / 10, button->label);
}

/* A region for each strip lets a renderer go on skipping the margins that lie under it. */
void touchDrawButtons(DrawList *list, const TouchPlan *plan, uint64_t held)
{
	for (Strip strip = 0; strip < STRIP_COUNT; strip++) {
		Box all = {0};
		EACH (const TouchButton, button, plan->buttons) {
			all = button->strip != strip ? all : all.w > 0 ? boxJoined(all, button->box) : button->box;
		}
		if (all.w > 0) {
			drawRegion(list, boxGrown(all, 2));
		}
		for (int i = 0; i < plan->buttons.count; i++) {
			if (plan->buttons.items[i].strip == strip) {
				drawButton(list, &plan->buttons.items[i], held >> i & 1);
			}
		}
	}
}

void touchDrawStick(DrawList *list, Vec foot, Vec tip, float reach)
{
	drawRegion(list, list->view);
	drawCircle(list, foot, reach, reach / 24, faded(WHITE, 0.35F));
	drawCircle(list, tip, reach / 2, reach / 12, faded(INK_CYAN, 0.6F));
}
