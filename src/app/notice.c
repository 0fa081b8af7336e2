#include "app/notice.h"

#include "app/stack.h"
#include "profile/store.h"
#include "view/ui/theme.h"

enum { NOTICE_TICKS = 60, NOTICE_TICKS_A_BYTE = 4, MOST_NOTICE_LINES = 14 };

void noticeShow(App *app, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	bufferClear(&app->notice->text);
	bufferPrintList(&app->notice->text, format, arguments);
	va_end(arguments);
	app->notice->age = 0;
}

void noticeTick(App *app)
{
	if (app->store->notice.size > 0) {
		/* Each problem is added to those on show, so that none is missed. */
		bufferPrint(&app->notice->text, "%s%s.", app->notice->text.size ? " " : "", app->store->notice.bytes);
		app->notice->age = 0;
		bufferClear(&app->store->notice);
	}
	if (++app->notice->age > NOTICE_TICKS + NOTICE_TICKS_A_BYTE * (int)app->notice->text.size) {
		bufferClear(&app->notice->text);
		app->notice->age = 0;
	}
}

void noticeDraw(App *app)
{
	TextStyle style = body(19, WHITE, ALIGN_CENTRE);
	float lines = ceilf(textWidth(style, app->notice->text.bytes) / 600),
		  height = minFloat(lines, MOST_NOTICE_LINES) * 26 + 28;
	float width = minFloat(FIELD_WIDTH - 60, textWidth(style, app->notice->text.bytes) + 60);
	Box box = {FIELD_MIDDLE - width / 2,
	           app->screens->count > 1 ? FIELD_HEIGHT - 6 - height : 180 - minFloat(height, 150), width, height};
	drawFill(app->list, box, faded(INK_DEEP, 0.92F));
	drawFrame(app->list, box, 1, INK_GOLD);
	drawWrapped(app->list, boxGrown(box, -14), style, app->notice->text.bytes, SIZE_MAX);
}
