/* The colours, type and panels that every screen shares. */
#pragma once

#include "game/draw/scene.h"
#include "platform/text/fonts.h"

#define INK_DEEP ((Color)RGB(0x060a18))
#define INK_PANEL ((Color)RGB(0x101933))
#define INK_WELL ((Color)RGB(0x1d2a50))
#define INK_EDGE ((Color)RGB(0x2b3f70))
#define INK_LABEL ((Color)RGB(0x8a9fcb))
#define INK_TEXT ((Color)RGB(0xd5e0f7))
#define INK_CYAN ((Color)RGB(0x4fd2ff))
#define INK_GOLD ((Color)RGB(0xffd54a))
#define INK_GREEN ((Color)RGB(0x6cf09a))
#define INK_RED ((Color)RGB(0xff5a5a))
#define INK_AMBER ((Color)RGB(0xff9a2e))

#define FIELD_MIDDLE (FIELD_WIDTH / 2.0F)

static inline TextStyle display(float size, Color color, Align align)
{
	return (TextStyle){FONT_DISPLAY, size, color, align};
}

static inline TextStyle body(float size, Color color, Align align)
{
	return (TextStyle){FONT_BODY, size, color, align};
}

/* The opacity of something that fades in, stays, and has faded out by the end of its life. All are in ticks. */
static inline float fadeInAndOut(int age, int life, int fade)
{
	return fraction(minInt(age, life - age), fade);
}

extern const char *const difficultyTitles[], *const courseTitles[];

/* `title` may be NULL. */
void drawPanel(const Scene *scene, Box box, Color accent, const char *title);
void drawBar(DrawList *list, Box box, float share, Color color);
/* That share of a ring, clockwise from the top. */
void drawArc(DrawList *list, Vec centre, float radius, float width, float share, Color color);
/* One of a row of `count` pips, which has room for five before they shrink. */
void drawPip(const Scene *scene, Vec left, float rowWidth, int index, int count, Color color);
/* The player's ship, flying level. */
void drawShip(const Scene *scene, Vec at, float width);
/* The same for any ship. */
void drawHull(const Scene *scene, const Ship *ship, Vec at, float width);
/* Any sprite, fitted into a square. */
void drawThumbnail(const Scene *scene, const Sprite *sprite, Vec at, float side);
/* Text that stays legible over the field. */
void drawShadowed(DrawList *list, Vec at, TextStyle style, const char *text);
/* The same for large figures, which must show even over fire of their own colour. */
void drawOutlined(DrawList *list, Vec at, TextStyle style, const char *text);
/* Shrinks the text, and then cuts it, to fit the width. */
void drawFitted(DrawList *list, Vec at, TextStyle style, float width, const char *text);
/* The same, but it keeps its size. */
void drawShortened(DrawList *list, Vec at, TextStyle style, float width, const char *text);
/* Breaks the text into the lines that fit the box, and shows its first `shown` bytes. */
void drawWrapped(DrawList *list, Box box, TextStyle style, const char *text, size_t shown);
/* The same, in smaller type if that is what it takes to fit it all. */
void drawParagraph(DrawList *list, Box box, TextStyle style, const char *text, size_t shown);
/* A key's label in a little cap, starting at `at`. Returns its width. With no list it only measures. */
float drawKeyCap(DrawList *list, Vec at, float size, const char *label, float opacity);
/* A portrait, which may be NULL, in a frame, with what its owner says. */
void drawSpeech(const Scene *scene, Box box, const Sprite *portrait, const char *text, size_t shown);
