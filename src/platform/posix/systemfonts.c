#include "base/text.h"
#include "platform/text/fontfiles.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

static FcConfig *config;
static FcFontSet *sorted[TYPEFACE_COUNT];

static bool playerReadsChineseCharacters(void)
{
	FcStrSet *languages = FcGetDefaultLangs();
	FcStrList *list = FcStrListCreate(languages);
	const char *first = (const char *)FcStrListNext(list);
	bool reads = first && (textStartsWith(first, "zh") || textStartsWith(first, "ja") || textStartsWith(first, "ko"));
	FcStrListDone(list);
	FcStrSetDestroy(languages);
	return reads;
}

/* Fontconfig keeps its pointers as offsets, so a leak checker would take whatever is left for lost. */
static void release(void)
{
	for (int i = 0; i < TYPEFACE_COUNT; i++) {
		if (sorted[i]) {
			FcFontSetDestroy(sorted[i]);
		}
	}
	FcConfigDestroy(config);
}

/* Every font of the system, best first. The first call starts fontconfig. */
static const FcFontSet *fontsLike(Typeface typeface)
{
	static const char *const wishes[TYPEFACE_COUNT] = {
		[TYPEFACE_SANS] = "DejaVu Sans,sans\\-serif",   [TYPEFACE_MONO] = "DejaVu Sans Mono,monospace",
		[TYPEFACE_JAPANESE] = "sans\\-serif:lang=ja",   [TYPEFACE_KOREAN] = "sans\\-serif:lang=ko",
		[TYPEFACE_CHINESE] = "sans\\-serif:lang=zh-cn", [TYPEFACE_EMOJI] = "emoji:color=true"};
	if (!config && (config = FcInitLoadConfigAndFonts())) {
		atexit(release);
	}
	if (!sorted[typeface]) {
		bool followsLocale = typeface == TYPEFACE_CHINESE && playerReadsChineseCharacters();
		FcPattern *wish = FcNameParse((const FcChar8 *)(followsLocale ? "sans\\-serif" : wishes[typeface]));
		FcConfigSubstitute(config, wish, FcMatchPattern);
		FcDefaultSubstitute(wish);
		sorted[typeface] = FcFontSort(config, wish, FcFalse, NULL, &(FcResult){0});
		sorted[typeface] = sorted[typeface] ? sorted[typeface] : FcFontSetCreate();
		FcPatternDestroy(wish);
	}
	return sorted[typeface];
}

static bool has(const FcPattern *font, const char *property)
{
	FcBool value = FcFalse;
	FcPatternGetBool(font, property, 0, &value);
	return value;
}

FontFile fontFileWith(Typeface typeface, int32_t character)
{
	const FcFontSet *fonts = fontsLike(typeface);
	for (int i = 0; i < fonts->nfont; i++) {
		const FcPattern *font = fonts->fonts[i];
		FcCharSet *characters = NULL;
		FcChar8 *path = NULL;
		if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
		    FcCharSetHasChar(characters, (FcChar32)character) && (has(font, FC_OUTLINE) || has(font, FC_COLOR)) &&
		    FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
			FontFile file = {(const char *)path, .isBitmap = !has(font, FC_OUTLINE)};
			FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
			return file;
		}
	}
	return fontFileOwn();
}
