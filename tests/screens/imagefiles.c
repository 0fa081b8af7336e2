/* Every kind of image file, and the memory that pictures may take. */
#include "driver/display.h"
#include "platform/video/imagefile.h"

#include <png.h>

enum { SIDE = 16, SHADE = 0x55 };

typedef struct {
	int type, depth;
	bool keyed, interlaced;
} Kind;

/* One bit has no shade between black and white. */
static int inkOf(Kind kind)
{
	return kind.depth == 1 && kind.type == PNG_COLOR_TYPE_GRAY ? 0xff : SHADE;
}

/* The top half is zeros: black, and clear where the kind allows. The bottom half is opaque, and blue if it can be. */
static const char *writePng(const char *path, Kind kind, int side)
{
	FILE *file = fopen(path, "wb");
	png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
	png_infop info = png_create_info_struct(png);
	png_init_io(png, file);
	png_set_IHDR(png, info, (uint32_t)side, (uint32_t)side, kind.depth, kind.type, kind.interlaced, 0, 0);
	bool indexed = kind.type == PNG_COLOR_TYPE_PALETTE;
	if (indexed) {
		png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {0, 0, SHADE}}, 2);
	}
	if (kind.keyed) {
		png_set_tRNS(png, info, (png_byte[]){0}, 1, &(png_color_16){0});
	}
	png_write_info(png, info);
	png_set_packing(png);
	int channels = png_get_channels(png, info), bytes = kind.depth == 16 ? 2 : 1;
	png_byte *top = allocate((size_t)side * 8), *bottom = allocate((size_t)side * 8);
	for (int i = 0; i < side * channels * bytes; i++) {
		int channel = i / bytes % channels, ink = inkOf(kind) >> (kind.depth < 8 ? 8 - kind.depth : 0);
		bool isAlpha = kind.type & PNG_COLOR_MASK_ALPHA && channel == channels - 1;
		bottom[i] = (png_byte)(indexed ? 1 : isAlpha ? 0xff : channels > 2 && channel < 2 ? 0 : ink);
	}
	for (int row = 0, rows = png_set_interlace_handling(png) * side; row < rows; row++) {
		png_write_row(png, row % side < side / 2 ? top : bottom);
	}
	png_write_end(png, info);
	png_destroy_write_struct(&png, &info);
	free(top);
	free(bottom);
	fclose(file);
	return path;
}

static uint32_t pixelIn(const char *path, int y)
{
	SDL_Point size;
	SDL_Surface *pixels = NULL;
	const char *problem = imageFileRead(path, &size, &pixels);
	assertThat(!problem && size.x == SIDE && size.y == SIDE, "%s: %s", path, problem);
	uint32_t argb = SDL_SwapLE32(((uint32_t *)pixels->pixels)[y * SIDE + SIDE - 1]);
	SDL_FreeSurface(pixels);
	return argb;
}

static void checkKind(const char *folder, Kind kind)
{
	const char *path =
		writePng(scratch("%s/%d-%d-%d-%d.png", folder, kind.type, kind.depth, kind.keyed, kind.interlaced), kind, SIDE);
	uint32_t top = kind.keyed || kind.type & PNG_COLOR_MASK_ALPHA ? 0 : 0xff000000,
			 bottom = 0xff000000 | (uint32_t)inkOf(kind) * (kind.type & PNG_COLOR_MASK_COLOR ? 1 : 0x10101);
	assertThat(pixelIn(path, 1) == top && pixelIn(path, SIDE - 1) == bottom, "%s is %08x over %08x", path,
	           pixelIn(path, 1), pixelIn(path, SIDE - 1));
}

TEST(everyKindOfPngKeepsItsColours)
{
	static const struct {
		int type, least, most;
	} types[] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
	             {PNG_COLOR_TYPE_PALETTE, 1, 8},
	             {PNG_COLOR_TYPE_RGB, 8, 16},
	             {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
	             {PNG_COLOR_TYPE_RGB_ALPHA, 8, 16}};
	const char *folder = tempFolder();
	for (int i = 0; i < COUNT_OF(types); i++) {
		for (int depth = types[i].least; depth <= types[i].most; depth *= 2) {
			for (int way = 0; way < (types[i].type & PNG_COLOR_MASK_ALPHA ? 2 : 4); way++) {
				checkKind(folder, (Kind){types[i].type, depth, way / 2, way % 2});
			}
		}
	}
}

/* A mod with one enemy for each sprite of those keys, all in the middle of the field. */
static const char *modOf(const char *folder, int count, const char *keys)
{
	Buffer sprites = {0}, enemies = {0}, groups = {0};
	for (int i = 0; i < count; i++) {
		const char *comma = i ? ", " : "";
		bufferPrint(&sprites, "%s's%d': {%s}", comma, i, keys);
		bufferPrint(&enemies, "%s'e%d': {'sprite': 's%d', 'hitbox': 5}", comma, i, i);
		bufferPrint(&groups, "%s{'enemy': 'e%d', 'path': 'hold', 'x': 400, 'y': 450}", comma, i);
	}
	const char *text = json("{'sprites': {%s}, 'enemies': {%s}, 'waves': [{'groups': [%s]}]}", sprites.bytes,
	                        enemies.bytes, groups.bytes);
	bufferFree(&sprites);
	bufferFree(&enemies);
	bufferFree(&groups);
	return writeText(folder, "mod.json", text);
}

static Outcome photograph(const char *mod, const char *shot)
{
	return shellRun((Launch){.megabytes = 1024},
	                WORDS(mod, "--headless", "--ticks=400", "--window=800x900", "--screenshot", shot));
}

static void assertGreyAt(const char *mod, int y)
{
	const char *shot = scratch("%s.png", mod);
	finalLine(photograph(mod, shot));
	SDL_Surface *picture = pictureLoad(shot);
	const uint8_t *rgb = (uint8_t *)picture->pixels + (ptrdiff_t)y * picture->pitch + (ptrdiff_t)370 * 3;
	assert_memory_equal(rgb, ((uint8_t[]){SHADE, SHADE, SHADE}), 3);
	SDL_FreeSurface(picture);
}

TEST(aGreyPngWithAClearShadeIsDrawnGrey)
{
	const char *folder = tempFolder();
	writePng(scratch("%s/grey.png", folder), (Kind){PNG_COLOR_TYPE_GRAY, 8, .keyed = true}, 200);
	assertGreyAt(modOf(folder, 1, "'file': 'grey.png'"), 500);
}

TEST(jpegsKeepTheirColours)
{
	for (const char *const *name = WORDS("orange", "progressive"); *name; name++) {
		uint32_t argb = pixelIn(scratch("tests/fixtures/media/%s.jpg", *name), 1);
		for (int shift = 0; shift < 32; shift += 8) {
			assertNear(argb >> shift & 0xff, 0xffc86432 >> shift & 0xff, 3);
		}
	}
	assert_int_equal(pixelIn("tests/fixtures/media/grey.jpg", 1), 0xff808080);
}

/* The file's name says nothing of what it holds. */
static Outcome checkMade(const char *command)
{
	const char *folder = tempFolder();
	assert_int_equal(shellRun((Launch){"sh"}, WORDS("-c", scratch("(%s) >%s/a.png", command, folder))).status, 0);
	return shooter("--check", writeText(folder, "mod.json", json("{'sprites': {'a': {'file': 'a.png'}}}")));
}

TEST(aBadImageIsRefusedWithItsCauseAndNothingElse)
{
	static const char *const cases[][2] = {
		{"head -c 300 gfx/ship/ship.png", "damaged"},
		{"head -c 284 tests/fixtures/media/orange.jpg", "damaged"},
		{"cat tests/fixtures/media/cmyk.jpg", "CMYK"},
		/* The height and width are the four bytes at 163. */
		{"f=tests/fixtures/media/orange.jpg; head -c 163 $f; printf zzzz; tail -c +168 $f", "limit of 4096"}};
	assert_int_equal(checkMade("cat tests/fixtures/media/orange.jpg").status, 0);
	for (int i = 0; i < COUNT_OF(cases); i++) {
		Outcome outcome = checkMade(cases[i][0]);
		assertHolds(outcome.err, cases[i][1]);
		assert_true(outcome.status == 1 && outcome.err[0] == '/');
	}
}

TEST(tooManyPixelsOrFramesAreRefused)
{
	const char *folder = tempFolder(), *shot = scratch("%s/shot.png", folder);
	writePng(scratch("%s/big.png", folder), (Kind){PNG_COLOR_TYPE_GRAY, 1}, 4096);
	writePng(scratch("%s/small.png", folder), (Kind){PNG_COLOR_TYPE_GRAY, 1}, 256);
	assert_int_equal(shooter("--check", modOf(folder, 4, "'file': 'big.png'")).status, 0);
	assertHolds(photograph(modOf(folder, 120, "'file': 'big.png'"), shot).err, "limit of 200 million pixels");
	assertHolds(photograph(modOf(folder, 400, "'file': 'small.png', 'frames': 256"), shot).err, "limit of 200 million");
}

/* In full, its frames would take 1 GiB. */
TEST(aHugelyScaledSpriteIsStillDrawn)
{
	const char *folder = tempFolder();
	writePng(scratch("%s/grey.png", folder), (Kind){PNG_COLOR_TYPE_GRAY, 2}, 4096);
	assertGreyAt(modOf(folder, 1, "'file': 'grey.png', 'scale': 16, 'frames': 16"), 700);
}

int main(void)
{
	const struct CMUnitTest tests[] = {cmocka_unit_test(everyKindOfPngKeepsItsColours),
	                                   cmocka_unit_test(aGreyPngWithAClearShadeIsDrawnGrey),
	                                   cmocka_unit_test(jpegsKeepTheirColours),
	                                   cmocka_unit_test(aBadImageIsRefusedWithItsCauseAndNothingElse),
	                                   cmocka_unit_test(tooManyPixelsOrFramesAreRefused),
	                                   cmocka_unit_test(aHugelyScaledSpriteIsStillDrawn)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
