#include "platform/images.h"

#include "platform/canvas.h"
#include "platform/log.h"

#include <SDL_image.h>
#include <stdlib.h>

enum { IDLE_FRAMES_BEFORE_EVICTION = 120 };

typedef enum { ABSENT, WANTED, URGENT, DECODING, DECODED } Progress;

typedef struct {
	ImageSpec spec;
	Picture *frames;
	Progress progress; /* shared with the decoder, under the lock */
	bool ready;        /* the main thread has seen DECODED, so it needs no lock */
	int lastUsed;
} Image;

static struct {
	LIST(Image) images;
	float zoom;
	int frame;
	SDL_mutex *lock;
	SDL_cond *changed;
	SDL_Thread *decoder;
	bool stopping;
} store;

static Picture *decode(const ImageSpec *spec)
{
	SDL_Surface *sheet = spec->path ? picturePremultiply(IMG_Load(spec->path)) : NULL;
	if (!sheet) {
		if (spec->path) {
			logMessage("can't draw %s: %s", spec->path, SDL_GetError());
		}
		return NULL;
	}
	Picture *frames = allocate((size_t)spec->frames * sizeof *frames);
	SDL_Rect cell = {0, 0, maxInt(1, sheet->w / spec->frames), sheet->h};
	for (int i = 0; i < spec->frames; i++, cell.x = minInt(cell.x + cell.w, sheet->w - cell.w)) {
		frames[i] = pictureFrom(sheet, cell, vecScale((Vec){(float)cell.w, (float)cell.h}, spec->scale * store.zoom));
	}
	SDL_FreeSurface(sheet);
	return frames;
}

/* Called and returns with the lock held. */
static void decodeUnlocked(Image *image)
{
	image->progress = DECODING;
	SDL_UnlockMutex(store.lock);
	Picture *frames = decode(&image->spec);
	SDL_LockMutex(store.lock);
	image->frames = frames;
	image->progress = DECODED;
	SDL_CondBroadcast(store.changed);
}

/* With the lock held; returns whether there was one. The largest goes first, since it is the worst to wait for. */
static bool decodeOne(Progress waiting)
{
	Image *largest = NULL;
	EACH (Image, image, store.images) {
		largest =
			image->progress == waiting && (!largest || image->spec.pixels > largest->spec.pixels) ? image : largest;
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
	*image = (Image){image->spec, .progress = image->spec.streamed ? ABSENT : WANTED};
}

void imagesReset(float zoom)
{
	if (!store.lock) {
		store.lock = SDL_CreateMutex();
		store.changed = SDL_CreateCond();
		IMG_Init(IMG_INIT_PNG);
	}
	SDL_LockMutex(store.lock);
	store.stopping = true;
	SDL_CondBroadcast(store.changed);
	SDL_UnlockMutex(store.lock);
	SDL_WaitThread(store.decoder, NULL);
	store.decoder = NULL;
	store.stopping = false;
	store.zoom = zoom;
	EACH (Image, image, store.images) {
		release(image);
	}
}

void imagesDefine(const ImageSpec *specs, int count)
{
	imagesReset(store.zoom);
	free(store.images.items);
	store.images.items = count ? allocate((size_t)count * sizeof(Image)) : NULL;
	store.images.count = count;
	for (int i = 0; i < count; i++) {
		store.images.items[i].spec = specs[i];
		release(&store.images.items[i]);
	}
	canvasInvalidate();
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

void imagesHurry(const DrawList *list)
{
	SDL_LockMutex(store.lock);
	for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
		if (item->kind == DRAW_IMAGE && store.images.items[item->subject].progress < URGENT) {
			store.images.items[item->subject].progress = URGENT;
			store.images.items[item->subject].lastUsed = store.frame;
		}
	}
	SDL_CondBroadcast(store.changed);
	SDL_UnlockMutex(store.lock);
	store.decoder = store.decoder ? store.decoder : SDL_CreateThread(runDecoder, "images", NULL);
}

void imagesPrefetch(uint32_t image)
{
	Image *wanted = &store.images.items[image];
	wanted->lastUsed = store.frame;
	SDL_LockMutex(store.lock);
	if (wanted->progress == ABSENT) {
		wanted->progress = WANTED;
		SDL_CondBroadcast(store.changed);
	}
	SDL_UnlockMutex(store.lock);
}

void imagesEndFrame(void)
{
	store.frame++;
	SDL_LockMutex(store.lock);
	EACH (Image, image, store.images) {
		if (image->spec.streamed && image->progress == DECODED &&
		    store.frame - image->lastUsed > IDLE_FRAMES_BEFORE_EVICTION) {
			release(image);
		}
	}
	SDL_UnlockMutex(store.lock);
}
