#include "screens/editor/inspector/offers.h"

#include "platform/system/files.h"

#include <stdlib.h>
#include <string.h>

enum { FOLDER_DEPTH = 2 };

static const char *const colors[] = {"#ff5a5a", "#ff9a2e", "#ffd54a", "#c6f04a", "#6cf09a", "#3fe0d0", "#4fd2ff",
                                     "#5a8cff", "#9a6cff", "#e06cff", "#ff6cb4", "#ffffff", "#8a9fcb", NULL};

static const struct {
	FieldKind kind;
	const char *gameFolder, *endings[6];
} files[] = {
	{FIELD_IMAGE, "gfx", {".png", ".jpg", ".jpeg"}},
	{FIELD_SOUND, "sound", {".ogg", ".opus", ".flac", ".mp3", ".wav"}},
	{FIELD_MUSIC, "music", {".ogg", ".opus", ".flac", ".mp3", ".wav"}},
	{FIELD_BULLETML, NULL, {".xml"}},
};

static void offer(Buffer *offers, const char *text)
{
	bufferAppend(offers, &(Offer){text}, sizeof(Offer));
}

/* `prefix` is how a mod would name the folder. */
static void offerFiles(Arena *arena, Buffer *offers, const char *folder, const char *prefix, const char *const *endings,
                       int depth)
{
	Paths paths = folderList(arena, folder, "");
	for (int i = 0; i < paths.count; i++) {
		const char *name = pathName(paths.items[i]);
		if (*name != '.' && depth > 0 && !fileIsPlain(paths.items[i])) {
			offerFiles(arena, offers, paths.items[i], arenaPrint(arena, "%s%s/", prefix, name), endings, depth - 1);
		}
		for (const char *const *ending = endings; *name != '.' && *ending; ending++) {
			if (textEndsWith(name, *ending)) {
				offer(offers, arenaPrint(arena, "%s%s", prefix, name));
			}
		}
	}
}

Offers offersFor(const Tree *tree, const Field *field)
{
	Arena *arena = tree->arena;
	Buffer offers = {0};
	for (const char *const *text = field->kind == FIELD_COLOR ? colors : field->choices; text && *text; text++) {
		offer(&offers, *text);
	}
	if (field->kind == FIELD_NAME) {
		EACH (const Def *const, def, tree->content->defs[field->section]) {
			Offer named = {(*def)->name, pictureOf(sections[field->section].type, *def), (*def)->source->isMod};
			bufferAppend(&offers, &named, sizeof named);
		}
	}
	bool isSprite = field->kind == FIELD_NAME && field->section == SECTION_SPRITES;
	for (int i = 0; i < COUNT_OF(files); i++) {
		if (files[i].kind == (isSprite ? FIELD_IMAGE : field->kind)) {
			offerFiles(arena, &offers, pathFolder(arena, projectPath(tree->project)), "", files[i].endings,
			           FOLDER_DEPTH);
		}
		if (files[i].kind == field->kind && files[i].gameFolder) {
			offerFiles(arena, &offers, arenaPrint(arena, "%s/%s", gameFolder(), files[i].gameFolder),
			           arenaPrint(arena, "%s/", files[i].gameFolder), files[i].endings, FOLDER_DEPTH);
		}
	}
	Offers list = {arenaCopy(arena, bufferText(&offers), offers.size), BUFFER_COUNT(&offers, Offer)};
	bufferFree(&offers);
	return list;
}

bool colorFromText(const char *text, Color *color)
{
	if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
		return false;
	}
	unsigned long hex = strtoul(text + 1, NULL, 16);
	*color = (Color){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 0xff};
	return true;
}
