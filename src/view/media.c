#include "view/media.h"

#include "platform/audio/audio.h"
#include "platform/video/images.h"

enum { LARGE_PIXELS = 800 * 900 };

void mediaUse(const Content *content)
{
	Arena arena = {0};
	Defs sprites = content ? content->defs[SECTION_SPRITES] : (Defs){0},
		 sounds = content ? content->defs[SECTION_SOUNDS] : (Defs){0};
	ImageSpec *images = arenaAllocate(&arena, (size_t)sprites.count * sizeof *images);
	for (int i = 0; i < sprites.count; i++) {
		const Sprite *sprite = (const Sprite *)sprites.items[i];
		/* A replay may name a picture that is gone, and what it hides must still be seen. */
		const Sprite *shown = sprite->file.path || sprite->parts.count > 0 ? sprite : content->sprites[SPRITE_DISC];
		images[i] = (ImageSpec){shown->file.path, shown->frames, shown->scale, shown->file.width, shown->file.height};
		/* The campaign's large pictures wait until they are drawn. */
		images[i].streamed = shown->frames == 1 && shown->file.width * shown->file.height >= LARGE_PIXELS;
	}
	for (int i = 0; content && i < content->game.sectors.count; i++) {
		EACH (const Layer, layer, content->game.sectors.items[i].layers) {
			images[layer->sprite->def.index].streamed = true;
		}
	}
	for (int i = 0; content && i < content->defs[SECTION_BULLETS].count; i++) {
		images[((const BulletKind *)content->defs[SECTION_BULLETS].items[i])->sprite->def.index].enlarged = true;
	}
	imagesDefine(images, sprites.count);

	SoundSpec *effects = arenaAllocate(&arena, (size_t)sounds.count * sizeof *effects);
	for (int i = 0; i < sounds.count; i++) {
		const Sound *sound = (const Sound *)sounds.items[i];
		effects[i] = (SoundSpec){sound->file.path, sound->volume, sound->gap, sound->voices};
	}
	audioDefine(effects, sounds.count);
	arenaFree(&arena);
}

void mediaPlayAt(const Sound *sound, float across)
{
	audioPlay(sound->def.index, across * 2 - 1);
}

void mediaPlay(const Content *content, SoundId sound)
{
	mediaPlayAt(content->sounds[sound], 0.5F);
}
