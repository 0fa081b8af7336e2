#include "screens/textentry.h"

#include "app/controls.h"
#include "app/stack.h"
#include "base/text.h"
#include "profile/options.h"
#include "view/media.h"
#include "view/ui/keys.h"
#include "view/ui/menu.h"

#include <stdio.h>
#include <string.h>

enum { MASH_TICKS = TICK_RATE / 2, KEYBOARD_GAP = 34 };

static const char wheel[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-!";

static void append(TextEntry *entry, const char *text)
{
	for (const char *next = text; *text && textLength(entry->text) < entry->longest; text = next) {
		if (textNext(&next) >= ' ') {
			strncat(entry->text, text, (size_t)(next - text));
		}
	}
}

TextEntry textEntryStart(const char *suggestion, int longest)
{
	TextEntry entry = {.longest = longest, .untouched = true, .mashTicks = MASH_TICKS};
	append(&entry, suggestion);
	return entry;
}

static void turnWheel(TextEntry *entry, int steps)
{
	const char *last = *entry->text ? strchr(wheel, entry->text[strlen(entry->text) - 1]) : NULL;
	textChop(entry->text);
	append(entry, (char[]){wheel[last ? wrapInt((int)(last - wheel) + steps, (int)strlen(wheel)) : 0], '\0'});
}

/* A player who is still hammering fire from the fight doesn't mean those letters. A pause or any other key ends it. */
static bool isMashing(const App *app, TextEntry *entry)
{
	if (entry->mashTicks > 0) {
		entry->mashTicks = controlsHeld(app->options, ACTION_FIRE) ? MASH_TICKS : entry->mashTicks - 1;
	}
	if (app->commands->pressed) {
		entry->mashed = bindingHas(&app->options->bindings[ACTION_FIRE], app->commands->pressed);
		entry->mashTicks = entry->mashed ? entry->mashTicks : 0;
	}
	return entry->mashed && entry->mashTicks > 0;
}

void textEntryEdit(App *app, TextEntry *entry)
{
	Commands *commands = app->commands;
	controlsStartTyping(app->controls);
	if (!isMashing(app, entry) && *commands->typed) {
		entry->text[0] = entry->untouched ? '\0' : entry->text[0];
		append(entry, commands->typed);
	} else if (commands->across < 0 || commandsKey(commands, "Backspace")) {
		textChop(entry->text);
	} else if (commands->across > 0) {
		append(entry, "A");
	} else if (commands->down && (devicesUsingPad() || !entry->untouched || commands->down < 0)) {
		/* On a keyboard, a first Down is only someone making for the row below. */
		turnWheel(entry, -commands->down);
	} else {
		return;
	}
	entry->untouched = false;
	commands->across = commands->down = 0;
	mediaPlay(app->content, SOUND_MENU_MOVE);
}

void textEntryDraw(App *app, const TextEntry *entry, Box box)
{
	DrawList *list = app->list;
	Box well = {box.x, box.y, box.w, 68};
	const char *composition = devicesComposition();
	bool suggests = entry->untouched && !*composition;
	TextStyle style = display(36, suggests ? INK_GOLD : WHITE, ALIGN_CENTRE);
	char line[2 * sizeof entry->text + 64];
	snprintf(line, sizeof line, "%s%s", entry->untouched && !suggests ? "" : entry->text, composition);
	float whole = textWidth(style, line), width = minFloat(whole, well.w - 30), end = FIELD_MIDDLE + width / 2;
	drawFill(list, well, INK_DEEP);
	drawFrame(list, well, 1, INK_CYAN);
	drawFitted(list, boxCentre(well), style, well.w - 30, line);
	drawFill(list, (Box){end + 4, well.y + 16, 3, 36}, INK_CYAN);
	if (*composition) {
		float underline = textWidth(style, composition) * width / maxFloat(whole, 1);
		drawFill(list, (Box){end - underline, well.y + 56, underline, 2}, INK_GOLD);
	}
	Box view = list->view;
	devicesPlaceText((Box){(well.x - view.x) / view.w, (well.y - view.y) / view.h, well.w / view.w, well.h / view.h});
	Vec under = {FIELD_MIDDLE, box.y + 92};
	if (devicesUsingTouch()) {
		drawText(list, under, body(17, INK_LABEL, ALIGN_CENTRE), "Tap the letters below.");
	} else {
		drawText(list, under, body(17, INK_LABEL, ALIGN_CENTRE),
		         "Type, or:  ↑ ↓ letter    → add    ← delete.   Then %s.", keysConfirmLabel().text);
	}
}

void textEntryPlanTouch(const App *app, TouchPlan *plan)
{
	const Screen *screen = screenTop(app);
	const TextEntry *entry = screen->state;
	bool startsWord = entry->untouched || !*entry->text || entry->text[strlen(entry->text) - 1] == ' ';
	plan->gesture = GESTURE_TAP;
	touchAddKey(plan, STRIP_MINOR, "Back", "Escape");
	touchAddKeyboard(plan, app->list->view, screen->menu.box.y + screen->menu.box.h + KEYBOARD_GAP, startsWord);
}
