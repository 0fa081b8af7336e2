#include "view/media.h"

#include "content/assets/spriteuse.h"
#include "platform/audio/audio.h"
#include "platform/video/images.h"

enum { LARGE_PIXELS = 800 * 900 };

/* What any run can show at any moment. The rest is loaded when it is near, and let go again. */
static SpriteUse everPresent(Arena *arena, const Content *content)
{
	SpriteUse use = spriteUseStart(arena, content);
	for (int i = 0; i < BUILTIN_SPRITE_COUNT; i++) {
		if (content->sprites[i]) {
			spriteUseAddSprite(&use, content->sprites[i]);
		}
	}
	EACH (const Def *const, bullet, content->defs[SECTION_BULLETS]) {
		spriteUseAdd(&use, &bulletType, *bullet);
	}
	EACH (const Ship *const, ship, content->game.ships) {
		spriteUseAdd(&use, &shipType, *ship);
	}
	spriteUseAdd(&use, &missionType, content->mission);
	return use;
}

void mediaUse(const Content *content)
{
	Arena arena = {0};
	Defs sprites = content ? content->defs[SECTION_SPRITES] : (Defs){0},
		 sounds = content ? content->defs[SECTION_SOUNDS] : (Defs){0};
	ImageSpec *images = arenaAllocate(&arena, (size_t)sprites.count * sizeof *images);
	const bool *isKept = content ? everPresent(&arena, content).sprites : NULL;
	for (int i = 0; i < sprites.count; i++) {
		const Sprite *sprite = (const Sprite *)sprites.items[i];
		const Asset *file = &sprite->file;
		images[i] = (ImageSpec){file->path, sprite->frames, sprite->scale, file->width, file->height};
		images[i].streamed = !isKept[i] || (sprite->frames == 1 && file->width * file->height >= LARGE_PIXELS);
		images[i].plain = sprite->plain;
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
