#include "platform/video/images.h"

#include "platform/system/arrivals.h"
#include "platform/system/files.h"
#include "platform/system/heap.h"
#include "platform/system/log.h"
#include "platform/video/canvas.h"
#include "platform/video/imagefile.h"

#include <stdlib.h>

enum { MOST_SHARPER_PIXELS = 256 * 256, FRAMES_A_DECODE = 2, FADE_FRAMES = 10 };
/* How long a streamed image is kept unused. A small one costs little, and may well come back. */
enum { LARGE_IDLE_FRAMES = 120, SMALL_IDLE_FRAMES = 900, SMALL_PIXELS = 400 * 400 };
/* Every image fits in the assured memory at once, the largest at a lower resolution. Those take the rest of
 * their resolution from the spare memory, as far as it goes. */
enum { ASSURED_BYTES = 64 << 20, SPARE_BYTES = 256 << 20 };

typedef enum { ABSENT, WANTED, URGENT, DECODING, DECODED } Progress;

typedef struct {
	ImageSpec spec;
	uint64_t identity; /* of its file */
	Picture *frames;
	Progress progress; /* shared with the decoder, under the lock */
	bool ready;        /* the main thread has seen DECODED, so it needs no lock */
	int lastUsed;
	size_t spareBytes; /* what it holds of the spare memory */
	int fadeLeft;      /* in frames; it starts to count once the image is decoded */
	bool standsIn;     /* its pictures were made while its file was awaited */
} Image;

static struct {
	LIST(Image) images;
	Buffer guestPath; /* The guest is the last image. */
	float zoom;
	int assuredSide, frame, arrivals;
	size_t spareBytes; /* in use; under the lock */
	SDL_mutex *lock;
	SDL_cond *changed;
	SDL_Thread *decoder;
	bool stopping, fadesIn;
} store;

static SDL_Rect firstCell(int width, int height, int frames)
{
	return (SDL_Rect){0, 0, maxInt(1, width / frames), height};
}

static Vec sizeOnScreen(const ImageSpec *spec, SDL_Rect cell)
{
	return vecScale((Vec){(float)cell.w, (float)cell.h}, spec->scale * store.zoom);
}

static size_t bytesOf(const ImageSpec *spec, int longestSide)
{
	Vec size = sizeOnScreen(spec, firstCell(spec->width, spec->height, spec->frames));
	return (size_t)spec->frames * pictureBytes(size, longestSide);
}

static int lowerSide(int side)
{
	return side * 3 / 4;
}

static int findAssuredSide(void)
{
	for (int side = MAX_PICTURE_SIDE;; side = lowerSide(side)) {
		size_t bytes = 0;
		EACH (const Image, image, store.images) {
			bytes += bytesOf(&image->spec, side);
		}
		if (bytes <= ASSURED_BYTES || side == 1) {
			return side;
		}
	}
}

/* With the lock held. Returns the longest side that its pictures may have. It leaves as much as it takes. */
static int claimMemory(Image *image)
{
	size_t assured = bytesOf(&image->spec, store.assuredSide);
	int side = MAX_PICTURE_SIDE;
	while (bytesOf(&image->spec, side) - assured > (SPARE_BYTES - store.spareBytes) / 2) {
		side = lowerSide(side);
	}
	image->spareBytes = bytesOf(&image->spec, side) - assured;
	store.spareBytes += image->spareBytes;
	return side;
}

/* The smaller copy of an awaited file may not divide evenly into frames, so it is stretched first. */
static SDL_Surface *stretch(SDL_Surface *small, int width, int height)
{
	SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, small->format->format);
	SDL_SoftStretchLinear(small, NULL, sheet, NULL);
	SDL_FreeSurface(small);
	return sheet;
}

static Picture *decode(const ImageSpec *spec, int longestSide, bool standsIn)
{
	SDL_Point size;
	SDL_Surface *sheet = NULL;
	if (spec->path) {
		logUnlessFine(imageFileRead(spec->path, &size, &sheet), "draw", spec->path);
	} else if (spec->plain.color.a) {
		sheet = SDL_CreateRGBSurfaceWithFormat(0, spec->width, spec->height, 32, SDL_PIXELFORMAT_RGBA32);
		if (sheet) {
			plainShapePaint(&spec->plain, sheet->pixels, sheet->w, sheet->h);
		}
	}
	sheet = picturePremultiply(sheet);
	sheet = sheet && standsIn ? stretch(sheet, spec->width, spec->height) : sheet;
	if (!sheet) {
		return NULL;
	}
	Picture *frames = allocate((size_t)spec->frames * sizeof *frames);
	SDL_Rect cell = firstCell(sheet->w, sheet->h, spec->frames);
	for (int i = 0; i < spec->frames; i++, cell.x = minInt(cell.x + cell.w, sheet->w - cell.w)) {
		frames[i] = pictureWithin(sheet, cell, sizeOnScreen(spec, cell), longestSide);
		if (spec->enlarged && cell.h > frames[i].height && sheet->w * sheet->h <= MOST_SHARPER_PIXELS) {
			frames[i].sharper = allocate(sizeof(Picture));
			*frames[i].sharper = pictureFrom(sheet, cell, (Vec){(float)cell.w, (float)cell.h});
		}
	}
	SDL_FreeSurface(sheet);
	return frames;
}

static int pixelsOf(const Image *image)
{
	return image->spec.width * image->spec.height;
}

/* Called and returns with the lock held. */
static void decodeUnlocked(Image *image)
{
	image->progress = DECODING;
	int longestSide = claimMemory(image);
	image->standsIn = image->spec.path && fileHurry(image->spec.path);
	SDL_UnlockMutex(store.lock);
	/* Memory peaks as a backdrop is decoded. */
	if (pixelsOf(image) > SMALL_PIXELS) {
		heapTrim();
	}
	Picture *frames = decode(&image->spec, longestSide, image->standsIn);
	SDL_LockMutex(store.lock);
	image->frames = frames;
	image->progress = DECODED;
	SDL_CondBroadcast(store.changed);
}

static bool isAwaited(const Image *image)
{
	return image->spec.path && fileIsAwaited(image->spec.path);
}

/* With the lock held; returns whether there was one. The largest goes first, since it is the worst to wait for. */
static bool decodeOne(Progress waiting)
{
	Image *largest = NULL;
	EACH (Image, image, store.images) {
		if (image->progress == waiting && (!largest || pixelsOf(image) > pixelsOf(largest)) && !isAwaited(image)) {
			largest = image;
		}
	}
	if (largest) {
		decodeUnlocked(largest);
	}
	return largest;
}

static int runDecoder(void *unused)
{
	(void)unused;
	SDL_LockMutex(store.lock);
	while (!store.stopping) {
		if (!decodeOne(URGENT) && !decodeOne(WANTED)) {
			SDL_CondWait(store.changed, store.lock);
		}
	}
	SDL_UnlockMutex(store.lock);
	return 0;
}

static void release(Image *image)
{
	for (int i = 0; image->frames && i < image->spec.frames; i++) {
		pictureFree(&image->frames[i]);
	}
	free(image->frames);
	store.spareBytes -= image->spareBytes;
	*image = (Image){image->spec, image->identity, .progress = image->spec.streamed ? ABSENT : WANTED};
}

static void stopDecoder(void)
{
	if (!store.lock) {
		store.lock = SDL_CreateMutex();
		store.changed = SDL_CreateCond();
	}
	SDL_LockMutex(store.lock);
	store.stopping = true;
	SDL_CondBroadcast(store.changed);
	SDL_UnlockMutex(store.lock);
	SDL_WaitThread(store.decoder, NULL);
	store.decoder = NULL;
	store.stopping = false;
}

void imagesReset(float zoom)
{
	stopDecoder();
	store.zoom = zoom;
	store.assuredSide = findAssuredSide();
	EACH (Image, image, store.images) {
		release(image);
	}
}

/* Takes over the pictures of an old image that are what this one's would be. Plain shapes are painted anew. */
static void inherit(Image *image, Image *old, int count)
{
	const ImageSpec *spec = &image->spec;
	for (Image *other = old; spec->path && other && other < old + count; other++) {
		if (other->frames && !other->standsIn && other->identity == image->identity &&
		    other->spec.frames == spec->frames && other->spec.scale == spec->scale &&
		    other->spec.enlarged == spec->enlarged) {
			*image = (Image){*spec, image->identity, other->frames, DECODED, true, other->lastUsed, other->spareBytes};
			*other = (Image){0};
			return;
		}
	}
}

void imagesDefine(const ImageSpec *specs, int count)
{
	stopDecoder();
	Image *old = store.images.items;
	int oldCount = store.images.count, oldSide = store.assuredSide;
	bufferFree(&store.guestPath);
	store.images.count = count ? count + 1 : 0;
	store.images.items = count ? allocate((size_t)store.images.count * sizeof(Image)) : NULL;
	for (int i = 0; i < store.images.count; i++) {
		ImageSpec spec = i < count ? specs[i] : (ImageSpec){.frames = 1, .streamed = true};
		store.images.items[i] = (Image){spec, fileIdentity(spec.path)};
		release(&store.images.items[i]);
	}
	store.assuredSide = findAssuredSide();
	for (int i = 0; i < count && store.assuredSide == oldSide; i++) {
		inherit(&store.images.items[i], old, oldCount - 1); /* The guest is left out. */
	}
	for (int i = 0; i < oldCount; i++) {
		release(&old[i]);
	}
	free(old);
	canvasInvalidate();
}

int imagesDefineGuest(ImageSpec spec)
{
	Image *guest = &store.images.items[store.images.count - 1];
	SDL_LockMutex(store.lock);
	while (guest->progress == DECODING) {
		SDL_CondWait(store.changed, store.lock);
	}
	bufferClear(&store.guestPath);
	bufferPrint(&store.guestPath, "%s", spec.path);
	spec.path = bufferText(&store.guestPath);
	spec.streamed = true;
	release(guest);
	*guest = (Image){spec};
	SDL_UnlockMutex(store.lock);
	canvasInvalidate();
	return store.images.count - 1;
}

Picture *imagesGet(uint32_t image, int frame)
{
	Image *wanted = &store.images.items[image];
	if (!wanted->ready) {
		SDL_LockMutex(store.lock);
		while (wanted->progress == DECODING) {
			if (!decodeOne(URGENT)) {
				SDL_CondWait(store.changed, store.lock);
			}
		}
		if (wanted->progress != DECODED) {
			decodeUnlocked(wanted);
		}
		SDL_UnlockMutex(store.lock);
		wanted->ready = true;
	}
	wanted->lastUsed = store.frame;
	return wanted->frames ? &wanted->frames[frame % wanted->spec.frames] : NULL;
}

void imagesFadeInFirst(void)
{
	store.fadesIn = true;
}

void imagesHurry(const DrawList *list)
{
	SDL_LockMutex(store.lock);
	store.decoder = store.decoder ? store.decoder : SDL_CreateThread(runDecoder, "images", NULL);
	for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
		Image *image = item->kind == DRAW_IMAGE ? &store.images.items[item->subject] : NULL;
		if (image && image->progress < URGENT) {
			image->progress = URGENT;
			image->lastUsed = store.frame;
			image->fadeLeft = store.fadesIn && store.decoder ? FADE_FRAMES : 0;
		}
	}
	store.fadesIn = false;
	SDL_CondBroadcast(store.changed);
	SDL_UnlockMutex(store.lock);
}

float imagesOpacity(uint32_t image)
{
	return 1 - fraction(store.images.items[image].fadeLeft, FADE_FRAMES);
}

void imagesPrefetch(uint32_t image)
{
	Image *wanted = &store.images.items[image];
	wanted->lastUsed = store.frame;
	SDL_LockMutex(store.lock);
	if (wanted->progress == ABSENT) {
		wanted->progress = WANTED;
		if (wanted->spec.path) {
			fileHurry(wanted->spec.path);
		}
		SDL_CondBroadcast(store.changed);
	}
	SDL_UnlockMutex(store.lock);
}

/* One a frame, since each is then decoded again. */
void imagesTakeArrival(void)
{
	if (store.arrivals == fileArrivals()) {
		return;
	}
	EACH (Image, image, store.images) {
		if (image->standsIn && !isAwaited(image)) {
			release(image);
			canvasInvalidate();
			return;
		}
	}
	store.arrivals = fileArrivals();
}

void imagesEndFrame(void)
{
	store.frame++;
	SDL_LockMutex(store.lock);
	/* Where there are no threads, the decoder's work is spread over the frames. */
	if (!store.decoder && store.frame % FRAMES_A_DECODE == 0) {
		decodeOne(WANTED);
	}
	EACH (Image, image, store.images) {
		if (image->fadeLeft > 0) {
			image->fadeLeft -= image->progress == DECODED;
			image->lastUsed = store.frame;
			canvasInvalidate();
		}
		if (image->spec.streamed && image->progress == DECODED &&
		    store.frame - image->lastUsed > (pixelsOf(image) <= SMALL_PIXELS ? SMALL_IDLE_FRAMES : LARGE_IDLE_FRAMES)) {
			release(image);
		}
	}
	SDL_UnlockMutex(store.lock);
}
