/* Text in the world's scripts, as pixels and as wrapped lines. It needs the fonts that scripts/test installs. */
#include "base/text.h"
#include "driver/driver.h"
#include "platform/video/window.h"
#include "view/ui/errorpage.h"
#include "view/ui/theme.h"

#include <SDL_image.h>

enum { WIDTH = 800, HEIGHT = 900 };

static DrawList list;
static const char *thisProgram;

static int openWindow(void **state)
{
	(void)state;
	return windowOpen((WindowSettings){WIDTH, HEIGHT, .hidden = true}) != NULL;
}

static int closeWindow(void **state)
{
	(void)state;
	drawFree(&list);
	windowClose();
	return 0;
}

static void begin(float height)
{
	drawBegin(&list, (Box){0, 0, WIDTH, height});
	drawRegion(&list, list.view);
	drawFill(&list, list.view, BLACK);
}

static SDL_Surface *load(const char *path)
{
	SDL_Surface *loaded = IMG_Load(path);
	assertThat(loaded, "%s", SDL_GetError());
	SDL_Surface *pixels = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
	SDL_FreeSurface(loaded);
	return pixels;
}

static SDL_Surface *capture(int height)
{
	const char *path = scratch("%s/text.png", tempFolder());
	windowApply((WindowSettings){WIDTH, height});
	assert_null(windowSave(&list, path));
	return load(path);
}

static Color pixelAt(const SDL_Surface *surface, int x, int y)
{
	return ((const Color *)surface->pixels)[y * surface->pitch / 4 + x];
}

/* The unbroken stretches of ink in a line, from the left. Each one's weight doesn't depend on where it lies. */
typedef struct {
	int count, coloured;
	uint32_t weights[32];
} Strokes;

static Strokes strokesOf(const char *text)
{
	begin(80);
	drawText(&list, (Vec){20, 40}, display(40, WHITE, ALIGN_LEFT), "%s", text);
	SDL_Surface *surface = capture(80);
	Strokes strokes = {0};
	for (int x = 0; x < surface->w; x++) {
		uint32_t column = 0;
		for (int y = 0; y < surface->h; y++) {
			Color pixel = pixelAt(surface, x, y);
			column += pixel.b * (uint32_t)y;
			strokes.coloured += abs(pixel.r - pixel.b) > 64;
		}
		strokes.count += !column && strokes.weights[strokes.count];
		strokes.weights[strokes.count] += column;
	}
	SDL_FreeSurface(surface);
	return strokes;
}

static uint32_t first(const char *text)
{
	return strokesOf(text).weights[0];
}

static uint32_t last(const char *text)
{
	Strokes strokes = strokesOf(text);
	assert_true(strokes.count > 0);
	return strokes.weights[strokes.count - 1];
}

TEST(noScriptIsDrawnAsBoxes)
{
	const char *const pairs[][2] = {{"猫", "魚"}, {"の", "ね"}, {"这", "们"}, {"고", "양"},
	                                {"न", "म"},   {"ส", "ว"},   {"🐟", "🚀"}};
	for (int i = 0; i < COUNT_OF(pairs); i++) {
		assertThat(first(pairs[i][0]) != first(pairs[i][1]), "%s looks like %s", pairs[i][0], pairs[i][1]);
	}
}

TEST(emojiAreColouredWholeAndAsLargeAsLetters)
{
	assert_true(strokesOf("😀").coloured > 500);
	assert_int_equal(strokesOf("A ©").coloured, 0);
	TextStyle style = body(20, WHITE, ALIGN_LEFT);
	for (const char *const *emoji = WORDS("🐟", "👩\u200D🚀", "🇯🇵", "❤\uFE0F"); *emoji; emoji++) {
		assertNear(textWidth(style, *emoji), 24, 4);
	}
}

TEST(kanaAndHangulChooseTheirOwnFormsOfChineseCharacters)
{
	assert_int_not_equal(first("直 の"), first("直 们"));
	assert_int_not_equal(first("海 고"), first("海 们"));
	assert_int_not_equal(first("海 고"), first("海 の"));
}

TEST(hebrewStartsAtTheRightButItsNumbersDoNot)
{
	assert_int_equal(last("ש ל ם"), first("ש"));
	assert_int_equal(first("ש ל ם"), first("ם"));
	assert_int_equal(first("ש 17"), first("17 ж"));
	assert_int_equal(last("a ש ל"), first("ש"));
	assert_int_equal(first("ש )"), first("( ж"));
}

TEST(arabicJoinsAndHindiFormsConjuncts)
{
	assert_int_equal(strokesOf("س س س").count, 3);
	assert_int_equal(strokesOf("سسس").count, 1);
	TextStyle style = body(40, WHITE, ALIGN_LEFT);
	assert_true(textWidth(style, "क्ष") < 1.2F * textWidth(style, "क"));
}

static const char *lineAt(int index)
{
	return list.text.bytes + list.items[index].subject;
}

/* The lines, each followed by a bar. */
static const char *wrapped(const char *text, float width, size_t shown)
{
	TextStyle style = body(20, WHITE, ALIGN_LEFT);
	drawBegin(&list, (Box){0});
	drawWrapped(&list, (Box){0, 0, width, HEIGHT}, style, text, shown);
	const char *lines = "";
	for (int i = 0; i < list.count; i++) {
		lines = scratch("%s%s|", lines, lineAt(i));
	}
	return lines;
}

static float roomFor(const char *text)
{
	return textWidth(body(20, WHITE, ALIGN_LEFT), text) + 1;
}

TEST(linesBreakWhereEachScriptAllows)
{
	const struct {
		const char *text, *room, *lines;
	} cases[] = {
		{"one two three\n\nfour", "one two thr", "one two|three||four|"},
		{"Leo 敵の艦隊が接近", "Leo 敵の艦", "Leo 敵の艦|隊が接近|"},
		{"敵が来た。「急げ」", "敵が来た", "敵が来|た。「急|げ」|"},
		{"적 함대가 온다", "적 함대", "적|함대가|온다|"},
		{"กำลังเข้ามาใกล้แล้ว", "กำลังเข้ามาใก", "กำลังเข้ามา|ใกล้แล้ว|"},
		{"ที่นี่", "", "ที่|นี่|"},
		{"👩\u200D🚀🇯🇵🇰🇷", "", "👩\u200D🚀|🇯🇵|🇰🇷|"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assert_string_equal(wrapped(cases[i].text, roomFor(cases[i].room), SIZE_MAX), cases[i].lines);
	}
}

TEST(speechIsTypedOutInWholeGraphemes)
{
	const char *text = "ที่👩\u200D🚀猫";
	for (size_t shown = 1; shown <= strlen(text); shown++) {
		const char *lines = wrapped(text, WIDTH, shown);
		assertHolds("/|/ที่|/ที่👩\u200D🚀|/ที่👩\u200D🚀猫|/", scratch("/%s/", lines));
	}
}

TEST(aHebrewParagraphKeepsItsDirectionOnALineThatStartsInLatin)
{
	wrapped("שלום עולם Leo ל", roomFor("שלום עולם"), SIZE_MAX);
	assertNear(list.items[1].at.x, roomFor("שלום עולם"), 0.01);
	assert_int_equal(first(scratch("%s", lineAt(1))), first("ל"));
}

TEST(cutTextFitsWhateverItsLettersWidths)
{
	drawBegin(&list, (Box){0});
	drawFitted(&list, (Vec){0}, body(20, WHITE, ALIGN_LEFT), 150,
	           "猫猫猫猫猫猫猫猫猫猫猫猫iiiiiiiiiiiiiiiiiiiiiiiiiiiiii");
	assert_true(textEndsWith(lineAt(0), "猫…"));
	assert_true(textWidth(body(list.items[0].size.x, WHITE, ALIGN_LEFT), lineAt(0)) <= 150);
}

static int rightmostInk(const SDL_Surface *surface, float y)
{
	int rightmost = 0;
	for (int row = (int)y - 9; row < (int)y + 9; row++) {
		for (int x = 0; x < WIDTH - 30; x++) {
			rightmost = pixelAt(surface, x, row).r > 100 ? maxInt(rightmost, x) : rightmost;
		}
	}
	return rightmost;
}

TEST(oddTextIsDrawnInEveryFont)
{
	const char *endless = "";
	for (int i = 0; i < 300; i++) {
		endless = scratch("%s🐟ש猫e\u0301", endless);
	}
	for (const char *const *text = WORDS("\xff\xe7\x8c a", "\u200F", "\u0301", "a\r\nש\u2029b\U0010FFFF", endless);
	     *text; text++) {
		for (Font font = 0; font < FONT_COUNT; font++) {
			begin(80);
			drawWrapped(&list, list.view, (TextStyle){font, 20, WHITE}, *text, SIZE_MAX);
			drawText(&list, (Vec){0, 60}, (TextStyle){font, 20, WHITE}, "H%s", *text);
			SDL_Surface *surface = capture(80);
			assert_true(rightmostInk(surface, 60) > 0);
			SDL_FreeSurface(surface);
		}
	}
}

TEST(theErrorPagesCaretFollowsWideCharacters)
{
	for (int count = 10; count <= 50; count += 40) {
		const char *source = "  ";
		for (int i = 0; i < count; i++) {
			source = scratch("%s猫", source);
		}
		begin(HEIGHT);
		errorPageDraw(&list, scratch("wrong\n%s ^\n%*s^\n", source, textColumns(source) + 1, ""), "");
		SDL_Surface *surface = capture(HEIGHT);
		int marked = rightmostInk(surface, list.items[list.count - 3].at.y);
		assert_true(marked > 200);
		assertNear(rightmostInk(surface, list.items[list.count - 2].at.y), marked, 2);
		SDL_FreeSurface(surface);
	}
}

static int saveErrorPage(const char *path)
{
	openWindow(NULL);
	begin(HEIGHT);
	errorPageDraw(&list, "waves.json:1:2: error: unknown key", "");
	bool saved = !windowSave(&list, path);
	closeWindow(NULL);
	return !saved;
}

/* Counts the pixels of the page's message. Fontconfig reads its settings once, so this needs a new process. */
static int whiteWithFontsIn(const char *fonts)
{
	const char *folder = tempFolder(), *path = scratch("%s/page.png", folder);
	const char *settings = scratch("<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>", fonts, folder);
	const char *file = scratch("FONTCONFIG_FILE=%s", writeText(folder, "fonts.conf", settings));
	Outcome outcome = shellRun((Launch){thisProgram, .environment = WORDS(file)}, WORDS(path));
	assert_int_equal(outcome.status, 0);
	assert_string_equal(outcome.err, "");
	SDL_Surface *surface = load(path);
	int white = 0;
	for (int i = 0; i < surface->w * surface->h; i++) {
		Color pixel = pixelAt(surface, i % surface->w, i / surface->w);
		white += pixel.r > 220 && pixel.b > 220;
	}
	SDL_FreeSurface(surface);
	return white;
}

TEST(theErrorPageShowsWithFontsElsewhereOrNone)
{
	const char *elsewhere = tempFolder();
	const char *mono = shellRun((Launch){"fc-match"}, WORDS("--format=%{file}", "DejaVu Sans Mono")).out;
	assert_int_equal(shellRun((Launch){"cp"}, WORDS(mono, scratch("%s/other.ttf", elsewhere))).status, 0);
	int moved = whiteWithFontsIn(elsewhere), none = whiteWithFontsIn(tempFolder());
	assert_true(moved > 100 && none > 100);
	assert_int_not_equal(moved, none);
}

int main(int count, char **arguments)
{
	if (count > 1) {
		return saveErrorPage(arguments[1]);
	}
	thisProgram = arguments[0];
	/* Chinese characters follow the player's language. */
	setenv("FC_LANG", "en", true);
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(noScriptIsDrawnAsBoxes),
		cmocka_unit_test(emojiAreColouredWholeAndAsLargeAsLetters),
		cmocka_unit_test(kanaAndHangulChooseTheirOwnFormsOfChineseCharacters),
		cmocka_unit_test(hebrewStartsAtTheRightButItsNumbersDoNot),
		cmocka_unit_test(arabicJoinsAndHindiFormsConjuncts),
		cmocka_unit_test(linesBreakWhereEachScriptAllows),
		cmocka_unit_test(speechIsTypedOutInWholeGraphemes),
		cmocka_unit_test(aHebrewParagraphKeepsItsDirectionOnALineThatStartsInLatin),
		cmocka_unit_test(cutTextFitsWhateverItsLettersWidths),
		cmocka_unit_test(oddTextIsDrawnInEveryFont),
		cmocka_unit_test(theErrorPagesCaretFollowsWideCharacters),
		cmocka_unit_test(theErrorPageShowsWithFontsElsewhereOrNone),
	};
	return cmocka_run_group_tests(tests, openWindow, closeWindow);
}
