#include "content/assets/borrow.h"

#include "content/assets/standins.h"
#include "content/modes/modedata.h"

static const Builtin commonSprites[] = {BUILTIN_SPRITES(BUILTIN){0}}, commonSounds[] = {BUILTIN_SOUNDS(BUILTIN){0}};

/* Gives a built-in's definition, or NULL. */
typedef const void *Finder(Loader *loader, const Content *content, Section section, const Builtin *builtin);

/* Asks for each that the content still lacks. Returns whether it has them all now. */
static bool fill(Loader *loader, Content *content, ModeId mode, Finder *find)
{
	const Builtin *sprites[] = {commonSprites, modeData[mode]->sprites},
				  *sounds[] = {commonSounds, modeData[mode]->sounds};
	bool hasAll = true;
	for (int i = 0; i < COUNT_OF(sprites); i++) {
		for (const Builtin *sprite = sprites[i]; sprite && sprite->name; sprite++) {
			const Sprite **slot = &content->sprites[sprite->id];
			*slot = *slot ? *slot : find(loader, content, SECTION_SPRITES, sprite);
			hasAll &= *slot != NULL;
		}
		for (const Builtin *sound = sounds[i]; sound && sound->name; sound++) {
			const Sound **slot = &content->sounds[sound->id];
			*slot = *slot ? *slot : find(loader, content, SECTION_SOUNDS, sound);
			hasAll &= *slot != NULL;
		}
	}
	return hasAll;
}

static const void *findOwn(Loader *loader, const Content *content, Section section, const Builtin *builtin)
{
	(void)content;
	const void *def = namesFind(loader, section, builtin->name);
	/* Where a replay's mod replaced a pod or a laser with a picture that is gone, the game's own is the best stand-in.
	 */
	return def && !loader->strict && section == SECTION_SPRITES && spriteIsMissing(def) ? NULL : def;
}

bool builtinsFind(Loader *loader, Content *content, ModeId mode)
{
	return fill(loader, content, mode, findOwn);
}

void builtinReportMissing(Loader *loader, const Content *content, Section section, const char *name)
{
	const Source *home =
		loader->entries[section].count ? loader->entries[section].items[0].source : content->sources.items;
	errorAt(loader->errors, home, 0, "the game needs the %s \"%s\", and no file's \"%s\" has it",
	        sections[section].type->name, name, sections[section].key);
}

/* Pictures and sounds are played by their index in the content, so what is borrowed needs a copy with a new one. */
static void *enlistCopy(Loader *loader, Section section, const void *def, const Asset *file)
{
	Def *copy = arenaCopy(loader->arena, def, sections[section].type->size);
	namesEnlist(loader, section, copy);
	if (file->path) {
		bufferAppend(&loader->assetPaths, &file->path, sizeof file->path);
	}
	return copy;
}

static const Sprite *copySprite(Loader *loader, const Sprite *lent)
{
	Sprite *sprite = enlistCopy(loader, SECTION_SPRITES, lent, &lent->file);
	Part *parts = arenaAllocate(loader->arena, (size_t)lent->parts.count * sizeof *parts);
	for (int i = 0; i < lent->parts.count; i++) {
		parts[i] = lent->parts.items[i];
		parts[i].sprite = copySprite(loader, parts[i].sprite);
	}
	sprite->parts.items = parts;
	return sprite;
}

static const void *borrow(Loader *loader, const Content *content, Section section, const Builtin *builtin)
{
	const Content *lender = content->lender;
	if (lender && section == SECTION_SPRITES && lender->sprites[builtin->id]) {
		return copySprite(loader, lender->sprites[builtin->id]);
	}
	if (lender && section == SECTION_SOUNDS && lender->sounds[builtin->id]) {
		return enlistCopy(loader, section, lender->sounds[builtin->id], &lender->sounds[builtin->id]->file);
	}
	if (loader->strict) {
		builtinReportMissing(loader, content, section, builtin->name);
		return NULL;
	}
	Def *blank = arenaAllocate(loader->arena, sections[section].type->size);
	*blank = (Def){builtin->name, .source = content->sources.items, .folded = builtin->name};
	fieldsInitialise(sections[section].type, blank);
	namesEnlist(loader, section, blank);
	return blank;
}

void builtinsBorrow(Loader *loader, Content *content, ModeId mode)
{
	fill(loader, content, mode, borrow);
}
