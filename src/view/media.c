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

static bool sameFile(Asset a, Asset b)
{
	return a.path && b.path ? strcmp(a.path, b.path) == 0 : a.path == b.path;
}

bool mediaIsSame(const Content *a, const Content *b)
{
	Defs sprites = a->defs[SECTION_SPRITES], sounds = a->defs[SECTION_SOUNDS];
	bool same = sprites.count == b->defs[SECTION_SPRITES].count && sounds.count == b->defs[SECTION_SOUNDS].count;
	for (int i = 0; same && i < sprites.count; i++) {
		const Sprite *one = (const Sprite *)sprites.items[i],
					 *other = (const Sprite *)b->defs[SECTION_SPRITES].items[i];
		same = sameFile(one->file, other->file) && one->frames == other->frames && one->scale == other->scale;
	}
	for (int i = 0; same && i < sounds.count; i++) {
		const Sound *one = (const Sound *)sounds.items[i], *other = (const Sound *)b->defs[SECTION_SOUNDS].items[i];
		same = sameFile(one->file, other->file) && one->volume == other->volume && one->gap == other->gap &&
		       one->voices == other->voices;
	}
	return same;
}

void mediaPlayAt(const Sound *sound, float across)
{
	audioPlay(sound->def.index, across * 2 - 1);
}

void mediaPlay(const Content *content, SoundId sound)
{
	mediaPlayAt(content->sounds[sound], 0.5F);
}
