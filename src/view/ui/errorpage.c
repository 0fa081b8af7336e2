#include "view/ui/errorpage.h"

#include "base/text.h"
#include "base/writing.h"
#include "view/ui/theme.h"

#include <stdio.h>
#include <string.h>

enum { PAD = 30, LINE = 27, WIDEST = 1400, HEADING = 84, FOOT = 64 };

static const TextStyle mono = {FONT_MONO, 18, RGB(0xd5e0f7), ALIGN_LEFT};

/* Steps over the whole graphemes that fit in `*columns`, and leaves there the columns that are to spare. */
static const char *skipColumns(const char *text, const char *end, int *columns)
{
	while (text < end) {
		char grapheme[64];
		size_t size = graphemeSize(text);
		snprintf(grapheme, sizeof grapheme, "%.*s", (int)size, text);
		if (textColumns(grapheme) > *columns) {
			break;
		}
		*columns -= textColumns(grapheme);
		text = text + size < end ? text + size : end;
	}
	return text;
}

/* A message wraps. Its source line and caret scroll sideways together, so that the caret stays in view.
 * With no list it only measures. Returns the number of lines. */
static int drawErrors(DrawList *list, Box box, const char *text)
{
	int columns = (int)(box.w / textWidth(mono, "0000000000") * 10) - 2, lines = 0, scroll = 0;
	for (const char *end = NULL; *text && (float)(lines + 1) * LINE <= box.h; text = end + (*end != '\0')) {
		end = text + strcspn(text, "\n");
		bool isMessage = *text != ' ', isCaret = !isMessage && text[strspn(text, " ")] == '^';
		TextStyle style = mono;
		if (isMessage) {
			style.color = WHITE;
			scroll = 0;
		} else if (isCaret) {
			style.color = INK_RED;
		} else {
			int caretColumn = (int)strspn(end + (*end != '\0'), " ");
			style.color = INK_LABEL;
			scroll = maxInt(0, caretColumn - columns + 12);
		}
		/* A wide character at the edge is kept whole, so the caret's line must scroll that much less too. */
		int spare = scroll;
		text = skipColumns(text, end, &spare);
		scroll -= spare;
		do {
			const char *cut = skipColumns(text, end, &(int){columns});
			if (list) {
				drawText(list, (Vec){box.x, box.y + ((float)lines + 0.5F) * LINE}, style, "%.*s", (int)(cut - text),
				         text);
			}
			lines++;
			text = cut;
		} while (isMessage && text < end && (float)(lines + 1) * LINE <= box.h);
	}
	return lines;
}

void errorPageDraw(DrawList *list, const char *errors, const char *advice)
{
	float width = minFloat(WIDEST, list->view.w - PAD);
	Box page = {FIELD_MIDDLE - width / 2 + PAD, 0, width - 2 * PAD, FIELD_HEIGHT - HEADING - FOOT - 2 * PAD};
	page.h = (float)drawErrors(NULL, page, errors) * LINE;
	page.y = (FIELD_HEIGHT - page.h + HEADING - FOOT) / 2;
	Box panel = {page.x - PAD, page.y - HEADING, width, page.h + HEADING + FOOT};

	drawRegion(list, list->view);
	drawFill(list, boxGrown(list->view, 2), faded(INK_DEEP, 0.6F));
	drawFill(list, panel, INK_PANEL);
	drawFrame(list, panel, 2, INK_RED);
	drawText(list, (Vec){page.x, panel.y + 44}, display(30, INK_RED, ALIGN_LEFT), "The data has a mistake");
	drawErrors(list, page, errors);
	drawFitted(list, (Vec){page.x, page.y + page.h + 30}, body(19, INK_GOLD, ALIGN_LEFT), page.w, advice);
}
