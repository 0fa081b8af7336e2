/* SDL_image can't be used for this. It gives no size without decoding, prints libpng's complaints, accepts half a
 * JPEG, and before 2.8 gets the colours of a greyscale PNG with a transparent shade wrong. */
#include "platform/video/imagefile.h"

#include "platform/assets.h"
#include "platform/system/archive.h"
#include "platform/system/disk.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jerror.h>
#include <jpeglib.h>
#include <png.h>

#define DAMAGED "the image is damaged or cut short"
#define TOO_LARGE "it is over the limit of 4096 pixels a side"

typedef struct {
	FILE *file; /* NULL for one from a zip, which is unpacked whole */
	Buffer unpacked;
	size_t used;
	bool wantsPixels;
	SDL_Point size;
	SDL_Surface *pixels;
	const char *problem;
	jmp_buf failed;
} Reading;

_Noreturn static void fail(Reading *reading, const char *problem)
{
	reading->problem = problem;
	longjmp(reading->failed, 1);
}

/* Returns whether to go on and decode. */
static bool acceptSize(Reading *reading, uint32_t width, uint32_t height)
{
	if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE) {
		fail(reading, TOO_LARGE);
	}
	reading->size = (SDL_Point){(int)width, (int)height};
	if (reading->wantsPixels) {
		reading->pixels = SDL_CreateRGBSurfaceWithFormat(0, (int)width, (int)height, 32, SDL_PIXELFORMAT_BGRA32);
		if (!reading->pixels) {
			fail(reading, "there is not enough memory for it");
		}
	}
	return reading->wantsPixels;
}

static unsigned char *rowOf(const Reading *reading, int y)
{
	return (unsigned char *)reading->pixels->pixels + (ptrdiff_t)y * reading->pixels->pitch;
}

static bool readBytes(Reading *reading, void *bytes, size_t size)
{
	if (reading->file) {
		return fread(bytes, 1, size, reading->file) == size;
	}
	if (size > reading->unpacked.size - reading->used) {
		return false;
	}
	SDL_memcpy(bytes, reading->unpacked.bytes + reading->used, size);
	reading->used += size;
	return true;
}

static bool startOver(Reading *reading)
{
	reading->used = 0;
	return !reading->file || fseek(reading->file, 0, SEEK_SET) == 0;
}

static void onPngRead(png_structp png, png_bytep bytes, size_t size)
{
	if (!readBytes(png_get_io_ptr(png), bytes, size)) {
		fail(png_get_io_ptr(png), DAMAGED);
	}
}

static void onPngError(png_structp png, const char *message)
{
	(void)message;
	fail(png_get_error_ptr(png), DAMAGED);
}

static void onPngWarning(png_structp png, const char *message)
{
	(void)png;
	(void)message;
}

static void decodePng(Reading *reading, png_structp png, png_infop info)
{
	if (setjmp(reading->failed)) {
		return;
	}
	png_set_read_fn(png, reading, onPngRead);
	png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
	/* Text and colour profiles are skipped, since they can unpack to any size. */
	png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
	png_read_info(png, info);
	if (!acceptSize(reading, png_get_image_width(png, info), png_get_image_height(png, info))) {
		return;
	}
	png_set_expand(png);
	png_set_scale_16(png);
	png_set_gray_to_rgb(png);
	png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
	png_set_bgr(png);
	int passes = png_set_interlace_handling(png);
	png_read_update_info(png, info);
	for (int row = 0; row < passes * reading->size.y; row++) {
		png_read_row(png, rowOf(reading, row % reading->size.y), NULL);
	}
}

static void readPng(Reading *reading)
{
	png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reading, onPngError, onPngWarning);
	png_infop info = png_create_info_struct(png);
	decodePng(reading, png, info);
	png_destroy_read_struct(&png, &info, NULL);
}

/* libpng would read the whole palette first, for each of the hundreds of pictures in a load. */
static void measurePng(Reading *reading, const png_byte *start)
{
	uint32_t width = png_get_uint_32(start + 16), height = png_get_uint_32(start + 20);
	reading->problem = png_sig_cmp(start, 0, 8) || SDL_memcmp(start + 12, "IHDR", 4) != 0 || !width || !height ? DAMAGED
	                   : width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE ? TOO_LARGE
	                                                                       : NULL;
	reading->size = reading->problem ? (SDL_Point){0} : (SDL_Point){(int)width, (int)height};
}

static void onJpegError(j_common_ptr jpeg)
{
	int code = jpeg->err->msg_code;
	bool unusual = code == JERR_CONVERSION_NOTIMPL || code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED;
	fail(jpeg->client_data, unusual ? "a JPEG must be 8-bit RGB or grey, and not CMYK or lossless" : DAMAGED);
}

/* To libjpeg, missing pixels are only worth a warning. */
static void onJpegMessage(j_common_ptr jpeg, int level)
{
	(void)level;
	if (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER) {
		fail(jpeg->client_data, DAMAGED);
	}
}

static void decodeJpeg(Reading *reading, j_decompress_ptr jpeg)
{
	if (setjmp(reading->failed)) {
		return;
	}
	jpeg_create_decompress(jpeg);
	if (reading->file) {
		jpeg_stdio_src(jpeg, reading->file);
	} else {
		jpeg_mem_src(jpeg, (const unsigned char *)reading->unpacked.bytes, (unsigned long)reading->unpacked.size);
	}
	jpeg_read_header(jpeg, TRUE);
	if (!acceptSize(reading, jpeg->image_width, jpeg->image_height)) {
		return;
	}
	jpeg->out_color_space = JCS_EXT_BGRA;
	jpeg_start_decompress(jpeg);
	for (int y = 0; y < reading->size.y; y++) {
		jpeg_read_scanlines(jpeg, (JSAMPROW[]){rowOf(reading, y)}, 1);
	}
}

static void readJpeg(Reading *reading)
{
	struct jpeg_error_mgr errors;
	struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = reading};
	errors.error_exit = onJpegError;
	errors.emit_message = onJpegMessage;
	decodeJpeg(reading, &jpeg);
	jpeg_destroy_decompress(&jpeg);
}

const char *imageFileRead(const char *path, SDL_Point *size, SDL_Surface **pixels)
{
	Reading reading = {.wantsPixels = pixels != NULL};
	reading.file = fileIsPlain(path) ? diskOpen(path, DISK_READ) : NULL;
	const char *problem =
		!reading.file && fileIsInZip(path) ? fileRead(path, MAX_ZIP_FILE_BYTES, &reading.unpacked) : NULL;
	if (!reading.file && reading.unpacked.size == 0) {
		bufferFree(&reading.unpacked);
		return problem ? problem : "it can't be opened as a file";
	}
	png_byte start[24] = {0};
	bool isPng = readBytes(&reading, start, 4) && SDL_memcmp(start, "\x89PNG", 4) == 0;
	if (isPng && !pixels && readBytes(&reading, start + 4, sizeof start - 4)) {
		measurePng(&reading, start);
	} else if (isPng && startOver(&reading)) {
		readPng(&reading);
	} else if (SDL_memcmp(start, "\xff\xd8\xff", 3) == 0 && startOver(&reading)) {
		readJpeg(&reading);
	} else {
		reading.problem = "it is not a PNG or JPEG image";
	}
	if (reading.file) {
		fclose(reading.file);
	}
	bufferFree(&reading.unpacked);
	*size = reading.size;
	if (reading.problem) {
		SDL_FreeSurface(reading.pixels);
	} else if (pixels) {
		*pixels = reading.pixels;
	}
	return reading.problem;
}

const char *imageFileWrite(const char *path, const SDL_Surface *pixels)
{
	png_image image = {NULL, PNG_IMAGE_VERSION, (png_uint_32)pixels->w, (png_uint_32)pixels->h, PNG_FORMAT_RGB};
	png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
	void *png = allocate(size);
	const char *problem = png_image_write_to_memory(&image, png, &size, false, pixels->pixels, pixels->pitch, NULL)
	                          ? fileReplace(path, png, size)
	                          : "there is not enough memory for it";
	free(png);
	return problem;
}
