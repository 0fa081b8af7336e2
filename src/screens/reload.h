/* Live reload: watches the data files and what they name, and swaps the content in when they change. */
#pragma once

#include "content/content.h"

typedef struct App App;

typedef struct {
	uint64_t loaded, seen; /* stamps of the files */
	int64_t loadedAt;
	int ticks;
	Errors errors;                 /* while the files on disk are broken */
	uint64_t assets, loadedAssets; /* their part of the stamp: as last seen, and as in use */
} Watch;

Watch watchStart(const Content *content);
/* Call between ticks. */
void reloadIfChanged(App *app);
