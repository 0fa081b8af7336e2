/* Whether the images and sounds can be used, one by one and all together. */
#include "content/assets/limits.h"

#include "base/vec.h"
#include "platform/assets.h"

/* Each frame takes memory and time to prepare, however small it is. */
enum { MAX_TOTAL_PIXELS = 200000000, LEAST_PIXELS_A_FRAME = 64 * 64, MAX_TOTAL_EFFECT_SECONDS = 300 };

/* Past a limit on the total, the data is refused anyway, so no more time goes on decoding. */
static const char *checkImage(Loader *loader, const char *path, bool thorough, Asset *asset)
{
	const char *problem =
		imageCheck(path, thorough && loader->decodedPixels <= MAX_TOTAL_PIXELS, &asset->width, &asset->height);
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
	double seconds = 0;
	const char *problem = effectCheck(path, thorough, &seconds);
	loader->decodedSeconds += seconds;
	if (!problem && seconds > 0 && loader->decodedSeconds > MAX_TOTAL_EFFECT_SECONDS) {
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
	return kind == FIELD_MUSIC ? musicCheck(path, thorough) : checkEffect(loader, path, thorough);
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
