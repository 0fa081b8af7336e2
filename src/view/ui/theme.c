#include "view/ui/theme.h"

#include "base/writing.h"

#include <stdio.h>
#include <string.h>

enum { CHAMFER = 18, LONGEST_LINE = 1280, ROOMY_PIPS = 5 };

#define LINE_SPACING 1.36F
#define SMALLEST_FIT 0.7F
#define LEFT_TO_RIGHT_MARK "\u200E"
#define RIGHT_TO_LEFT_MARK "\u200F"

const char *const courseTitles[] = {"Arcade", "Boss rush", "Sprint", NULL};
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

void drawArc(DrawList *list, Vec centre, float radius, float width, float share, Color color)
{
	enum { SIDES = 32 };
	Vec last = vecAlong(centre, UP, radius);
	for (int i = 0; fraction(i, SIDES) < minFloat(share, 1); i++) {
		Vec next = vecAlong(centre, vecFromAngle(180 - 360 * minFloat(share, fraction(i + 1, SIDES))), radius);
		drawLine(list, last, next, width, color);
		last = next;
	}
}

void drawPip(const Scene *scene, Vec left, float rowWidth, int index, int count, Color color)
{
	float pitch = rowWidth / (float)maxInt(ROOMY_PIPS, count);
	sceneIcon(scene, SPRITE_PIP, (Vec){left.x + pitch * ((float)index + 0.5F), left.y}, pitch + 2, color);
}

void drawShip(const Scene *scene, Vec at, float width)
{
	drawHull(scene, scene->content->game.ship, at, width);
}

void drawHull(const Scene *scene, const Ship *ship, Vec at, float width)
{
	const Sprite *sprite = ship->sprite;
	Pose pose = poseAt(scene, at);
	pose.frame = sprite->frames / 2;
	pose.scale = width / spriteSize(sprite).x;
	sceneSprite(scene, sprite, pose);
}

void drawThumbnail(const Scene *scene, const Sprite *sprite, Vec at, float side)
{
	Pose pose = poseAt(scene, at);
	Vec size = sprite->parts.count > 0 ? (Vec){1, 1} : spriteSize(sprite);
	EACH (const Part, part, sprite->parts) {
		size.x = maxFloat(size.x, 2 * fabsf(part->x) + spriteSize(part->sprite).x);
		size.y = maxFloat(size.y, 2 * fabsf(part->y) + spriteSize(part->sprite).y);
	}
	pose.scale = side / maxFloat(size.x, size.y);
	sceneSprite(scene, sprite, pose);
}

static float startWidth(TextStyle style, const char *text, size_t size)
{
	char line[LONGEST_LINE];
	memcpy(line, text, size);
	line[size] = '\0';
	return textWidth(style, line);
}

static size_t characterStart(const char *text, size_t at)
{
	while (at > 0 && (text[at] & 0xC0) == 0x80) {
		at--;
	}
	return at;
}

/* How many bytes of the text's first line fit. The measured strings must be few, so that they stay cached: it guesses
 * from the widths so far, and halves if the letters are too uneven for that. */
static size_t bytesThatFit(TextStyle style, float width, const char *text)
{
	enum { GUESSES = 5 };
	size_t fits = 0, over = strcspn(text, "\n");
	over = over < LONGEST_LINE ? over : characterStart(text, LONGEST_LINE - 1);
	float fitsWidth = 0, overWidth = startWidth(style, text, over);
	for (int tries = 0; overWidth > width; tries++) {
		float share = tries < GUESSES && width > fitsWidth ? (width - fitsWidth) / (overWidth - fitsWidth) : 0.5F;
		const char *next = text + fits;
		textNext(&next);
		size_t tried = characterStart(text, fits + (size_t)((float)(over - fits) * share));
		tried = tried > fits && tried < over ? tried : (size_t)(next - text);
		if (tried >= over) {
			return fits;
		}
		float found = startWidth(style, text, tried);
		*(found <= width ? &fits : &over) = tried;
		*(found <= width ? &fitsWidth : &overWidth) = found;
	}
	return over;
}

void drawShortened(DrawList *list, Vec at, TextStyle style, float width, const char *text)
{
	char line[LONGEST_LINE];
	snprintf(line, sizeof line - sizeof "…", "%s", text);
	if (textWidth(style, line) > width) {
		size_t kept = wholeGraphemes(line, bytesThatFit(style, width - textWidth(style, "…"), line));
		memcpy(line + kept, "…", sizeof "…");
	}
	drawText(list, at, style, "%s", line);
}

void drawFitted(DrawList *list, Vec at, TextStyle style, float width, const char *text)
{
	char line[LONGEST_LINE];
	snprintf(line, sizeof line - sizeof "…", "%s", text);
	style.size = floorf(style.size * clampFloat(width / (textWidth(style, line) + 1), SMALLEST_FIT, 1));
	drawShortened(list, at, style, width, line);
}

void drawShadowed(DrawList *list, Vec at, TextStyle style, const char *text)
{
	TextStyle shadow = style;
	shadow.color = faded(BLACK, 0.8F * (float)style.color.a / 255);
	drawFitted(list, vecAdd(at, (Vec){1.5F, 1.5F + style.size / 24}), shadow, FIELD_WIDTH - 40, text);
	drawFitted(list, at, style, FIELD_WIDTH - 40, text);
}

void drawOutlined(DrawList *list, Vec at, TextStyle style, const char *text)
{
	static const Vec sides[] = {{-1, -1}, {1, -1}, {-1, 1}};
	TextStyle outline = style;
	outline.color = faded(BLACK, 0.8F * (float)style.color.a / 255);
	for (const Vec *side = sides; side < sides + COUNT_OF(sides); side++) {
		drawFitted(list, vecAlong(at, *side, 1 + style.size / 32), outline, FIELD_WIDTH - 40, text);
	}
	drawShadowed(list, at, style, text);
}

static const char *lineAfter(const char *end)
{
	return end + (*end == '\n' ? 1 : strspn(end, " "));
}

static bool wrapsInto(Box box, TextStyle style, const char *text)
{
	for (int lines = (int)((box.h + 1) / (style.size * LINE_SPACING)); *text && lines > 0; lines--) {
		text = lineAfter(text + lineEnd(text, bytesThatFit(style, box.w, text)));
	}
	return !*text;
}

/* The largest size, up to the style's own, at which all of the text is in the box. */
static TextStyle fitWrapped(Box box, TextStyle style, const char *text)
{
	/* No size can do whose letters alone need more area than there is, which saves trying most of them. */
	float room = box.w * box.h / (textWidth(style, text) * style.size * LINE_SPACING + 1);
	float smallest = floorf(style.size / 2);
	style.size = maxFloat(smallest, floorf(style.size * minFloat(sqrtf(room), 1)));
	while (style.size > smallest && !wrapsInto(box, style, text)) {
		style.size--;
	}
	return style;
}

void drawParagraph(DrawList *list, Box box, TextStyle style, const char *text, size_t shown)
{
	drawWrapped(list, box, fitWrapped(box, style, text), text, shown);
}

void drawWrapped(DrawList *list, Box box, TextStyle style, const char *text, size_t shown)
{
	float spacing = style.size * LINE_SPACING, used = 0;
	bool backwards = false;
	for (size_t at = 0; text[at] && at < shown && used + spacing <= box.h + 1; used += spacing) {
		const char *line = text + at;
		size_t length = lineEnd(line, bytesThatFit(style, box.w, line));
		size_t visible = length <= shown - at ? length : wholeGraphemes(line, shown - at);

		/* A paragraph that reads right to left starts at the right, and a mark holds each line to its direction. */
		backwards = at == 0 || line[-1] == '\n' ? readsRightToLeft(line) : backwards;
		const char *mark = backwards ? RIGHT_TO_LEFT_MARK : readsRightToLeft(line) ? LEFT_TO_RIGHT_MARK : "";
		TextStyle placed = style;
		placed.align = backwards ? (Align)(ALIGN_RIGHT - style.align) : style.align;
		drawText(list, (Vec){box.x + box.w * (float)placed.align / 2, box.y + used + spacing / 2}, placed, "%s%.*s",
		         mark, (int)visible, line);
		at = (size_t)(lineAfter(line + length) - text);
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
	float side = minFloat(box.h, box.w * 0.25F);
	Box frame = {box.x, box.y, side, side};
	if (portrait) {
		Vec size = spriteSize(portrait);
		sceneFitted(scene, portrait, boxCentre(frame), side * minFloat(1, size.x / size.y), WHITE);
	}
	drawFrame(scene->list, frame, 1, INK_EDGE);
	Box page = {box.x + side + 14, box.y - 3, box.w - side - 14, box.h + 6};
	drawParagraph(scene->list, page, body(box.w > 400 ? 21 : 18, INK_TEXT, ALIGN_LEFT), text, shown);
}
