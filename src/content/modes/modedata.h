/* What a mode's missions need as they are loaded. Each row of content/modes.h has a folder here that defines one
 * ModeData, and the rest of content/ asks that and never tests which mode it is. */
#pragma once

#include "content/assets/builtins.h"
#include "content/map/reach.h"

/* For a mode that is played on a map of tiles. */
typedef struct {
	int mostCells;
	unsigned ownTiles;  /* a bit for each TileKind that only this mode has */
	const char *heroes; /* who must reach the goals, as an error names them */
	/* Reports a map on which play can't start. */
	void (*checkStart)(Loader *loader, const Mission *mission);
	/* Marks the cells that the heroes can get to, and sets the range of their shots. */
	void (*explore)(Survey *survey, Search *search);
	/* The most rows above an enemy from which it can be shot. If NULL, only the range limits that. */
	int (*rowsAbove)(const Enemy *enemy);
} MapData;

typedef struct {
	/* The mode's own key of a data file, or NULL. A mode that has one keeps its data in a folder named as its kind,
	 * which is read only for its missions. The key's struct is tagged as Game expects, such as `struct tacticsRules`.
	 * It starts with a Def, or with a Setting if the mode has a map. */
	const Field *section;
	const MapData *map;              /* NULL if it has none */
	const Builtin *sprites, *sounds; /* those that only its code uses, or NULL */
	bool hasWaves, hasTurns, hasMages;
	/* Why the enemy can't take part, as the end of a sentence, or NULL if it can. If NULL itself, all can. */
	const char *(*misfit)(const Enemy *enemy);
} ModeData;

/* By ModeId. */
extern const ModeData *const modeData[MODE_COUNT];

/* For an error: the kinds that pass the test, each between `quote`s and joined by `joiner`. */
const char *modeKindsWhere(Arena *arena, bool (*test)(const ModeData *mode), const char *quote, const char *joiner);
bool modeHasMap(const ModeData *mode);
bool modeHasWaves(const ModeData *mode);
