/* Missions on tile maps. A map's rows are written as one string, with a newline between them. */
#pragma once

#include "game/modes/boarding/boarding.h"
#include "game/modes/tactics/tactics.h"
#include "support/game.h"

/* All JSON here has ' for ", and any member may be left out. */
typedef struct {
	ModeId kind;
	const char *rows;         /* or else `keys` has the map */
	const char *keys;         /* without objectives, the mission just goes on */
	const char *types;        /* members of "enemyTypes" */
	const char *mage, *ghost; /* on the rig, keys of their "unit" */
} MapMission;

/* Its file for the rig, where both kinds have . and #, and X is free for a gate.
 * Boarding adds L for the start, C checkpoint, = platform, ^ hazard, S spring, t target and c crate.
 * Tactics adds o cover, ~ pit, + sunbeam, V vent, and at 100 health M mage, g ghost and d, a ghost with no points. */
const char *rigMapText(MapMission mission);

/* Each is NULL if it is refused. The content lasts until the next load here. */
const Content *loadMap(ContentRequest request);
const Content *loadRigMap(ModeId kind, const char *text);
/* What the last of them reported. */
const char *mapErrors(void);

Stage *playRigMap(MapMission mission);
/* Over what is in data/. */
Stage *playShippedMap(MapMission mission);

/* Rows full of one symbol. They last until the next call. */
char *rowsOf(int width, int height, char symbol);
char *symbolAt(char *rows, Cell cell);
/* The same, with each cell drawn from `symbols`; then each of `pieces` takes a cell that had a dot. */
char *randomRows(Random *random, int width, int height, const char *symbols, const char *pieces);

#define GATE_AFTER(id) "{'symbol': 'X', 'tile': 'gate', 'opensAfter': '" id "'}"
