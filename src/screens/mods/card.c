#include "screens/mods/card.h"

#include "screens/dialog.h"
#include "screens/mods/shelf.h"

#include <stdio.h>
#include <string.h>

static void drawPicture(App *app, const Shelf *shelf, Box frame)
{
	Scene scene = dialogScene(app);
	drawFill(app->list, frame, INK_DEEP);
	if (shelf->pictureSize.x > 0) {
		drawImage(app->list, shelf->picture, boxCentre(frame));
	} else if (!shelf->seen->summary.picture) {
		sceneIcon(&scene, SPRITE_PAW_ICON, boxCentre(frame), 48, faded(INK_LABEL, 0.4F));
	}
	drawFrame(app->list, frame, 1, INK_EDGE);
}

/* The first message, from the name of its file on. */
static void drawError(App *app, Box box, const char *errors)
{
	const char *cause = strstr(errors, ": error: "), *start = cause ? cause : errors;
	while (start > errors && start[-1] != '/') {
		start--;
	}
	drawWrapped(app->list, box, body(18, INK_RED, ALIGN_LEFT), start, strcspn(start, "\n"));
}

void cardDrawMod(App *app, Box page)
{
	const Shelf *shelf = shelfOf(app);
	const ModSummary *summary = &shelf->seen->summary;
	drawPicture(app, shelf, (Box){page.x, page.y, PICTURE_WIDTH, PICTURE_HEIGHT});
	Box text = {page.x + PICTURE_WIDTH + 20, page.y + 62, page.w - PICTURE_WIDTH - 20, 136};
	char credit[256];
	snprintf(credit, sizeof credit, "%s%.150s%s%s%.60s", *summary->author ? "by " : "", summary->author,
	         *summary->author && *summary->version ? " · " : "", *summary->version ? "version " : "", summary->version);
	drawFitted(app->list, (Vec){text.x, page.y + 14}, display(26, INK_GOLD, ALIGN_LEFT), text.w, summary->title);
	drawFitted(app->list, (Vec){text.x, page.y + 45}, body(17, INK_LABEL, ALIGN_LEFT), text.w,
	           *credit ? credit : pathName(shelf->seen->installed.path));
	if (shelf->seen->errors) {
		drawError(app, text, shelf->seen->errors);
	} else {
		float size = textLength(summary->description) > 190 ? 15 : 18;
		drawWrapped(app->list, text, body(size, INK_TEXT, ALIGN_LEFT), summary->description, SIZE_MAX);
	}
}

void cardDrawText(App *app, Box page, const char *heading, const char *text)
{
	drawFitted(app->list, (Vec){page.x, page.y + 14}, display(26, INK_GOLD, ALIGN_LEFT), page.w, heading);
	drawWrapped(app->list, (Box){page.x, page.y + 40, page.w, CARD_HEIGHT - 50}, body(19, INK_TEXT, ALIGN_LEFT), text,
	            SIZE_MAX);
}
