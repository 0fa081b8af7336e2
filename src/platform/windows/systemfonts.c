/* The fonts that come with the game are tried first, and then those that DirectWrite lists. */
#include "platform/text/fontfiles.h"

#include "platform/windows/wide.h"

#include <string.h>

#define COBJMACROS
#include <initguid.h>

#include <dwrite.h>

enum { MOST_WISHES = 6 };

typedef struct {
	IDWriteFont *font;
	bool isLocated;
	FontFile file; /* with no path if FreeType can't open it */
} Family;

static Arena arena;
static IDWriteFontCollection *collection;
static LIST(Family) families;

static void listFamilies(void)
{
	IDWriteFactory *factory = NULL;
	if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory, (IUnknown **)&factory)) &&
	    SUCCEEDED(IDWriteFactory_GetSystemFontCollection(factory, &collection, FALSE))) {
		families.count = (int)IDWriteFontCollection_GetFontFamilyCount(collection);
	}
	families.items = arenaAllocate(&arena, (size_t)(families.count + 1) * sizeof(Family));
}

static const char *pathOf(IDWriteFontFile *file)
{
	const void *key = NULL;
	UINT32 keySize = 0;
	IDWriteFontFileLoader *loader = NULL;
	IDWriteLocalFontFileLoader *local = NULL;
	wchar_t path[4 * MAX_PATH];
	bool found =
		SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &keySize)) &&
		SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
		SUCCEEDED(IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader, (void **)&local)) &&
		SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, keySize, path, COUNT_OF(path)));
	return found ? narrowPath(&arena, path) : NULL;
}

static FontFile locate(IDWriteFont *font)
{
	IDWriteFontFace *face = NULL;
	IDWriteFontFile *file = NULL;
	if (FAILED(IDWriteFont_CreateFontFace(font, &face)) ||
	    FAILED(IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file))) {
		return (FontFile){0};
	}
	BOOL isBitmap = FALSE;
	IDWriteFontFace_TryGetFontTable(face, DWRITE_MAKE_OPENTYPE_TAG('C', 'B', 'L', 'C'), &(const void *){0},
	                                &(UINT32){0}, &(void *){0}, &isBitmap);
	return (FontFile){pathOf(file), (int)IDWriteFontFace_GetIndex(face), isBitmap};
}

/* Its regular font. The path is NULL unless that has the character. */
static FontFile familyWith(UINT32 index, int32_t character)
{
	Family *family = &families.items[index];
	IDWriteFontFamily *fonts = NULL;
	if (!family->font && SUCCEEDED(IDWriteFontCollection_GetFontFamily(collection, index, &fonts))) {
		IDWriteFontFamily_GetFirstMatchingFont(fonts, DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
		                                       DWRITE_FONT_STYLE_NORMAL, &family->font);
	}
	BOOL has = FALSE;
	if (!family->font || FAILED(IDWriteFont_HasCharacter(family->font, (UINT32)character, &has)) || !has) {
		return (FontFile){0};
	}
	if (!family->isLocated) {
		family->file = locate(family->font);
		family->isLocated = true;
	}
	return family->file;
}

static const wchar_t *const *wishesFor(Typeface typeface)
{
	static const wchar_t *const traditional[MOST_WISHES] = {L"Microsoft JhengHei", L"Noto Sans CJK TC"};
	static const wchar_t *const wishes[TYPEFACE_COUNT][MOST_WISHES] = {
		[TYPEFACE_SANS] = {L"Segoe UI", L"Nirmala UI", L"Leelawadee UI", L"Ebrima", L"Segoe UI Symbol"},
		[TYPEFACE_MONO] = {L"Consolas", L"Segoe UI", L"Nirmala UI", L"Leelawadee UI", L"Segoe UI Symbol"},
		[TYPEFACE_JAPANESE] = {L"Yu Gothic UI", L"Meiryo", L"MS Gothic", L"Noto Sans CJK JP"},
		[TYPEFACE_KOREAN] = {L"Malgun Gothic", L"Noto Sans CJK KR"},
		[TYPEFACE_CHINESE] = {L"Microsoft YaHei", L"Microsoft JhengHei", L"Noto Sans CJK SC"},
		[TYPEFACE_EMOJI] = {L"Segoe UI Emoji", L"Noto Color Emoji"}};
	LANGID language = GetUserDefaultUILanguage();
	if (typeface != TYPEFACE_CHINESE) {
		return wishes[typeface];
	}
	switch (PRIMARYLANGID(language)) {
	case LANG_JAPANESE:
		return wishes[TYPEFACE_JAPANESE];
	case LANG_KOREAN:
		return wishes[TYPEFACE_KOREAN];
	case LANG_CHINESE:
		return SUBLANGID(language) == SUBLANG_CHINESE_SIMPLIFIED ? wishes[typeface] : traditional;
	default:
		return wishes[typeface];
	}
}

static FontFile systemFontWith(Typeface typeface, int32_t character)
{
	if (!families.items) {
		listFamilies();
	}
	FontFile file = {0};
	const wchar_t *const *wishes = wishesFor(typeface);
	for (int i = 0; collection && wishes[i] && !file.path; i++) {
		UINT32 index = 0;
		BOOL exists = FALSE;
		IDWriteFontCollection_FindFamilyName(collection, wishes[i], &index, &exists);
		file = exists ? familyWith(index, character) : file;
	}
	for (int i = 0; i < families.count && !file.path; i++) {
		file = familyWith((UINT32)i, character);
	}
	return file;
}

FontFile fontFileWith(Typeface typeface, int32_t character)
{
	bool isBundled = typeface == TYPEFACE_SANS || typeface == TYPEFACE_MONO;
	FontFile file = isBundled ? fontFileBundled(typeface, character) : (FontFile){0};
	file = file.path ? file : systemFontWith(typeface, character);
	file = file.path ? file : fontFileBundled(TYPEFACE_SANS, character);
	return file.path ? file : fontFileOwn();
}
