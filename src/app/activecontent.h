/* Owns app->content, the content in use. Usually that is the app's own content: what the command line asked for, which
 * the title, the arcade and the star map use, and which stays loaded until the window closes. A mission, a course, a
 * replay or a resumed run may bring other content, which is freed as soon as it is replaced. */
#pragma once

#include "app/filewatch.h"
#include "app/state.h"

/* The data folder and the files that content was loaded from, as absolute paths. The folder is NULL for the game's own
 * data. A replay's content has neither. */
typedef struct {
	const char *folder;
	PlayerFiles files;
	bool isOnDisk;                        /* False for a replay's. */
	const char *titles[MAX_PLAYER_FILES]; /* Those of the files. */
} ContentPaths;

typedef struct ActiveContent {
	Content *own;
	uint64_t ownStamp;  /* The stamp of its files when it was loaded. */
	ContentPaths paths; /* These and the watch are for the content in use. */
	FileWatch watch;
	Memo assetMemo; /* Every load after the first uses it, through the startup's request. */
} ActiveContent;

/* Takes over the first content. The title can't run on a mission, or a course, so the data is loaded again without
 * those to be the app's own. Returns false if that fails. */
bool activeStart(App *app, Content *content);
/* Takes over the content and puts it in use. The run still points into the content before it, so start another next. */
void activeUse(App *app, Content *content, ContentPaths paths);
void activeUseOwn(App *app);
/* Makes the content in use, less any course, the app's own, and frees the one that was. It must be on the disk, and not
 * a mission. */
void activeMakeOwn(App *app);
/* Loads that data and puts it in use, unless it is the app's own. Returns false, with a notice, if it has errors. */
bool activeLoad(App *app, const char *folder, PlayerFiles files, Course course);
/* The hash that the data in use has with that course, or 0 if that doesn't load. It may have to load it. */
uint64_t activeHashWith(const App *app, Course course);
/* Whether the app's own content is in use, and came from those paths. */
bool activeIsOwn(const App *app, const char *folder, PlayerFiles files);
/* Data other than the game's keeps its campaigns and practice records apart. This names their folder in the store, or
 * is NULL for the game's data. */
const char *activeProgressFolder(App *app);
void activeFree(App *app);
