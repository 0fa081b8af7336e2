/* The endings, the credits, the music room, and what a mod says of itself. tables/extras.c says what each member means.
 */
#pragma once

#include "content/basedefs.h"

enum { MAX_ENDING_PAGES = 32 };

typedef struct {
	Def def;
	const char *speaker, *text;
	const Sprite *portrait, *picture;
} EndingPage;

typedef struct {
	Def def;
	const char *title, *pilot;
	const Sprite *picture;
	Asset music;
	LIST(const EndingPage) pages;
	const EndingPage *lastBoss, *hint;
} Ending;

typedef struct {
	Def def;
	const char *heading;
	const Sprite *picture;
	LIST(const char *const) lines;
} Credit;

typedef struct {
	Def def;
	const char *title, *about, *hint;
	Asset file;
} Tune;

typedef struct {
	Def def;
	const char *title, *author, *version, *description;
	Asset picture;
	const Sprite *logo;
	bool wholeGame;
} About;
