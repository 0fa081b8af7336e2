/* Whether the images and sounds can be used, one by one and all together. */
#include "content/assets/limits.h"

#include "base/random.h"
#include "base/vec.h"
#include "platform/assets.h"
#include "platform/system/files.h"

#include <string.h>

/* Each frame takes memory and time to prepare, however small it is. */
enum { MAX_TOTAL_PIXELS = 200000000, LEAST_PIXELS_A_FRAME = 64 * 64, MAX_TOTAL_EFFECT_SECONDS = 300 };

typedef struct {
	int width, height;
	double seconds;
} Measures;

/* Reads the file, unless an earlier load has found it good and it is unchanged since. */
static const char *measure(Memo *memo, FieldKind kind, const char *path, bool thorough, Measures *measures)
{
	uint64_t key = memo ? hashInt(hashInt(fileIdentity(path), kind), thorough) : 0;
	const Measures *known = memoFind(memo, key);
	*measures = known ? *known : (Measures){0};
	if (known) {
		return NULL;
	}
	const char *problem = kind == FIELD_IMAGE   ? imageCheck(path, thorough, &measures->width, &measures->height)
	                      : kind == FIELD_MUSIC ? musicCheck(path, thorough)
	                                            : effectCheck(path, thorough, &measures->seconds);
	if (!problem) {
		memoKeep(memo, key, measures, sizeof *measures);
	}
	return problem;
}

bool assetCheckAhead(Memo *memo, const char *path)
{
	return !measure(memo, FIELD_IMAGE, path, true, &(Measures){0});
}

/* Past a limit on the total, the data is refused anyway, so no more time goes on decoding. */
static const char *checkImage(Loader *loader, const char *path, bool thorough, Asset *asset)
{
	Buffer *putOff = loader->assets.putOff;
	bool decodes = thorough && loader->decodedPixels <= MAX_TOTAL_PIXELS;
	if (decodes && putOff) {
		bufferAppend(putOff, path, strlen(path) + 1);
	}
	Measures image;
	const char *problem = measure(loader->assets.memo, FIELD_IMAGE, path, decodes && !putOff, &image);
	asset->width = image.width;
	asset->height = image.height;
	if (thorough) {
		loader->decodedPixels += (int64_t)asset->width * asset->height;
	}
	return problem;
}

static const char *checkEffect(Loader *loader, const char *path, bool thorough)
{
	if (thorough && loader->decodedSeconds > MAX_TOTAL_EFFECT_SECONDS) {
		return loader->assets.optional ? "it is left out" : effectCheck(path, false, &(double){0});
	}
	Measures effect;
	const char *problem = measure(loader->assets.memo, FIELD_SOUND, path, thorough, &effect);
	loader->decodedSeconds += effect.seconds;
	if (!problem && effect.seconds > 0 && loader->decodedSeconds > MAX_TOTAL_EFFECT_SECONDS) {
		return arenaPrint(loader->arena, "with it, the effects are over the limit of %d seconds in all",
		                  MAX_TOTAL_EFFECT_SECONDS);
	}
	return problem;
}

const char *assetCheck(Loader *loader, FieldKind kind, const char *path, bool thorough, Asset *asset)
{
	if (kind == FIELD_IMAGE) {
		return checkImage(loader, path, thorough, asset);
	}
	return kind == FIELD_MUSIC ? measure(loader->assets.memo, kind, path, thorough, &(Measures){0})
	                           : checkEffect(loader, path, thorough);
}

/* Each sprite counts, since each is decoded by itself even if it shares a file. */
static void limitSprites(Loader *loader)
{
	const Buffer *sprites = &loader->defs[SECTION_SPRITES];
	int64_t total = 0;
	for (size_t at = 0; at < sprites->size; at += sizeof(void *)) {
		Sprite *sprite = *(Sprite **)(void *)(sprites->bytes + at);
		if (sprite->file.path) {
			total += maxInt(sprite->file.width * sprite->file.height, sprite->frames * LEAST_PIXELS_A_FRAME);
		}
		if (total > MAX_TOTAL_PIXELS && loader->assets.optional) {
			sprite->file = (Asset){0};
		} else if (total > MAX_TOTAL_PIXELS) {
			FAIL_AT(loader, &sprite->def,
			        "with \"%s\", the sprites are over the limit of %d million pixels in all; a frame counts as at "
			        "least 64 x 64",
			        sprite->def.name, MAX_TOTAL_PIXELS / 1000000);
			return;
		}
	}
}

void assetChecksEnd(Loader *loader)
{
	soundChecksEnd();
	limitSprites(loader);
}
