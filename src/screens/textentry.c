#include "screens/textentry.h"

#include "base/text.h"
#include "view/media.h"

#include <string.h>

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
	TextEntry entry = {.longest = longest, .untouched = true};
	append(&entry, suggestion);
	return entry;
}

static void turnWheel(TextEntry *entry, int steps)
{
	const char *last = *entry->text ? strchr(wheel, entry->text[strlen(entry->text) - 1]) : NULL;
	textChop(entry->text);
	append(entry, (char[]){wheel[last ? wrapInt((int)(last - wheel) + steps, (int)strlen(wheel)) : 0], '\0'});
}

void textEntryEdit(App *app, TextEntry *entry)
{
	Commands *commands = &app->commands;
	controlsStartTyping(&app->controls);
	if (*commands->typed) {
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
	DrawList *list = &app->list;
	Box well = {box.x, box.y, box.w, 68};
	TextStyle style = display(36, entry->untouched ? INK_GOLD : WHITE, ALIGN_CENTRE);
	drawFill(list, well, INK_DEEP);
	drawFrame(list, well, 1, INK_CYAN);
	drawFitted(list, boxCentre(well), style, well.w - 30, entry->text);
	drawFill(list,
	         (Box){FIELD_MIDDLE + minFloat(textWidth(style, entry->text), well.w - 30) / 2 + 4, well.y + 16, 3, 36},
	         INK_CYAN);
	drawText(list, (Vec){FIELD_MIDDLE, box.y + 92}, body(17, INK_LABEL, ALIGN_CENTRE),
	         "Type, or:  ↑ ↓ letter    → add    ← delete.   Then %s.", devicesUsingPad() ? "A" : "Enter");
}
