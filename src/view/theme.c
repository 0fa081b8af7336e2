#include "view/theme.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { CHAMFER = 18, LONGEST_LINE = 1280, ROOMY_PIPS = 5 };

#define LINE_SPACING 1.36F
#define SMALLEST_FIT 0.7F

const char *const difficultyTitles[] = {"Easy", "Normal", "Hard", "Insane", NULL};

void drawPanel(const Scene *scene, Box box, Color accent, const char *title)
{
	DrawList *list = scene->list;
	float right = box.x + box.w, bottom = box.y + box.h, cut = right - CHAMFER;
	sceneIcon(scene, SPRITE_WEDGE, (Vec){right - CHAMFER / 2.0F - 1.5F, box.y + CHAMFER / 2.0F + 1.5F}, CHAMFER + 2,
	          INK_PANEL);
	drawFill(list, (Box){box.x, box.y, box.w - CHAMFER, CHAMFER}, INK_PANEL);
	drawFill(list, (Box){box.x, box.y + CHAMFER, box.w, box.h - CHAMFER}, INK_PANEL);
	drawFill(list, (Box){box.x, box.y, box.w - CHAMFER, 1}, INK_EDGE);
	drawFill(list, (Box){box.x, bottom - 1, box.w, 1}, INK_EDGE);
	drawFill(list, (Box){box.x, box.y, 1, box.h}, INK_EDGE);
	drawFill(list, (Box){right - 1, box.y + CHAMFER, 1, box.h - CHAMFER}, INK_EDGE);
	drawLine(list, (Vec){cut, box.y + 1}, (Vec){right - 1, box.y + CHAMFER}, 2, INK_EDGE);
	drawFill(list, (Box){box.x, box.y, 48, 3}, accent);
	if (title) {
		drawText(list, (Vec){box.x + 20, box.y + 26}, display(15, INK_LABEL, ALIGN_LEFT), "%s", title);
	}
}

void drawBar(DrawList *list, Box box, float share, Color color)
{
	drawFill(list, box, INK_DEEP);
	box.w *= clampFloat(share, 0, 1);
	drawFill(list, box, color);
	box.h /= 3;
	drawFill(list, box, faded(WHITE, 0.3F * (float)color.a / 255));
}

void drawPip(const Scene *scene, Vec left, float rowWidth, int index, int count, Color color)
{
	float pitch = rowWidth / (float)maxInt(ROOMY_PIPS, count);
	sceneIcon(scene, SPRITE_PIP, (Vec){left.x + pitch * ((float)index + 0.5F), left.y}, pitch + 2, color);
}

void drawShip(const Scene *scene, Vec at, float width)
{
	const Sprite *sprite = scene->content->game.ship->sprite;
	Pose pose = poseAt(scene, at);
	pose.frame = sprite->frames / 2;
	pose.scale = width / spriteSize(sprite).x;
	sceneSprite(scene, sprite, pose);
}

void drawThumbnail(const Scene *scene, const Sprite *sprite, Vec at, float side)
{
	Pose pose = poseAt(scene, at);
	pose.scale = side / maxFloat(spriteSize(sprite).x, spriteSize(sprite).y);
	sceneSprite(scene, sprite, pose);
}

static TextStyle fit(TextStyle style, float width, char *line)
{
	style.size = floorf(style.size * clampFloat(width / (textWidth(style, line) + 1), SMALLEST_FIT, 1));
	float full = textWidth(style, line);
	if (full > width) {
		int keep = (int)((float)textLength(line) * width / full) - 2;
		while (*line && textLength(line) > keep) {
			textChop(line);
		}
		memcpy(line + strlen(line), "…", sizeof "…");
	}
	return style;
}

void drawFitted(DrawList *list, Vec at, TextStyle style, float width, const char *text)
{
	char line[LONGEST_LINE];
	snprintf(line, sizeof line - sizeof "…", "%s", text);
	style = fit(style, width, line);
	drawText(list, at, style, "%s", line);
}

void drawShadowed(DrawList *list, Vec at, TextStyle style, const char *text)
{
	TextStyle shadow = style;
	shadow.color = faded(BLACK, 0.8F * (float)style.color.a / 255);
	drawFitted(list, vecAdd(at, (Vec){1.5F, 1.5F + style.size / 24}), shadow, FIELD_WIDTH - 40, text);
	drawFitted(list, at, style, FIELD_WIDTH - 40, text);
}

/* The bytes of the longest run of whole words that fits, or of as much of one long word as does. */
static size_t lineBreak(TextStyle style, float width, const char *text)
{
	char line[LONGEST_LINE];
	size_t fits = 0;
	for (size_t end = 0; text[end] && text[end] != '\n' && end < sizeof line / 2;) {
		end += strspn(text + end, " ");
		end += strcspn(text + end, " \n");
		snprintf(line, sizeof line, "%.*s", (int)end, text);
		if (textWidth(style, line) > width) {
			while (!fits && textLength(line) > 1 && textWidth(style, line) > width) {
				textChop(line);
			}
			return fits ? fits : strlen(line);
		}
		fits = end;
	}
	return fits;
}

void drawWrapped(DrawList *list, Box box, TextStyle style, const char *text, size_t shown)
{
	float spacing = style.size * LINE_SPACING, used = 0;
	for (size_t at = 0; text[at] && at < shown && used + spacing <= box.h + 1; used += spacing) {
		size_t length = lineBreak(style, box.w, text + at), visible = length < shown - at ? length : shown - at;
		while ((text[at + visible] & 0xC0) == 0x80) {
			visible++;
		}
		drawText(list, (Vec){box.x + box.w * (float)style.align / 2, box.y + used + spacing / 2}, style, "%.*s",
		         (int)visible, text + at);
		at += length;
		at += text[at] == '\n' ? 1 : strspn(text + at, " ");
	}
}

float drawKeyCap(DrawList *list, Vec at, float size, const char *label, float opacity)
{
	TextStyle style = display(size, faded(WHITE, opacity), ALIGN_CENTRE);
	Box cap = {at.x, at.y - size * 0.9F, maxFloat(size * 1.8F, textWidth(style, label) + size), size * 1.8F};
	if (list) {
		drawFill(list, cap, faded(INK_WELL, opacity));
		drawFrame(list, cap, 1, faded(INK_LABEL, opacity * 0.7F));
		drawFill(list, (Box){cap.x, cap.y + cap.h - 3, cap.w, 3}, faded(INK_LABEL, opacity * 0.5F));
		drawText(list, (Vec){cap.x + cap.w / 2, at.y - 1}, style, "%s", label);
	}
	return cap.w;
}

void drawSpeech(const Scene *scene, Box box, const Sprite *portrait, const char *text, size_t shown)
{
	float side = minFloat(box.h, box.w * 0.3F);
	Box frame = {box.x, box.y, side, side};
	if (portrait) {
		Vec size = spriteSize(portrait);
		sceneFitted(scene, portrait, boxCentre(frame), side * minFloat(1, size.x / size.y), WHITE);
	}
	drawFrame(scene->list, frame, 1, INK_EDGE);
	Box page = {box.x + side + 14, box.y - 3, box.w - side - 14, box.h + 6};
	TextStyle style = body(box.w > 400 ? 21 : 18, INK_TEXT, ALIGN_LEFT);
	/* Long speeches get smaller type; a fifth of each line is lost to breaks. */
	float room = page.w * page.h * 0.8F / (textWidth(style, text) * style.size * LINE_SPACING + 1);
	style.size = floorf(style.size * clampFloat(sqrtf(room), 0.5F, 1));
	drawWrapped(scene->list, page, style, text, shown);
}
