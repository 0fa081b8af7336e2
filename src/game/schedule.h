/* Which wave or boss each number stands for. */
#pragma once

#include "content/content.h"

enum { MAX_WAVE_NUMBER = 1000000 };

/* The wave that the ending follows, which is also the length of a loop. */
int waveLastOfLoop(const Content *content);
/* Its number within its loop, from 1. */
int waveInLoop(const Content *content, int number);
/* It counts from 0, and on through the loops. */
int waveSector(const Content *content, int number);
/* As the player is told it: from 1, and in a game of its own length from 1 again with each loop. */
int waveSectorShown(const Content *content, int number);
/* The first and the last wave of its sector. A game's last sector may be short. */
int waveFirstOfSector(const Content *content, int number);
int waveLastOfSector(const Content *content, int number);

/* NULL for a guardian's wave. */
const Wave *waveListed(const Content *content, int number);
/* NULL unless it is a boss's wave. */
const Boss *waveBoss(const Content *content, int number);
const char *waveName(const Content *content, int number);
/* For the screen: a boss's title, or else the name. */
const char *waveTitle(const Content *content, int number);
/* The sector, from 0, whose backdrop and boss forms it has. */
int waveTheme(const Content *content, int number);
const Sector *waveScenery(const Content *content, int number);
/* The scenery and the ground's speed, as it or the waves before it in its sector have set them. */
typedef struct {
	const Place *place; /* NULL for the sector's own */
	float scroll;
} Surroundings;
Surroundings waveSurroundings(const Content *content, int number);
/* Where it stands in the files: the wave, or its guardian. */
const Def *waveDefinition(const Content *content, int number);
/* The number at which the list has been played once, with the guardian that ends its sector; or else
 * the arcade's lastWave, if it has one. */
int waveLastListed(const Content *content);
/* The last that a player is offered: the same, but at least a whole loop. */
int waveLastOffered(const Content *content);
/* That number, or the next that a rush doesn't skip. */
int waveFirstPlayed(const Content *content, int number);
/* The wave whose kit a ship gets if it starts at this one. */
int waveForKit(const Content *content, int number);
/* Whether the tally follows it. */
bool waveEndsSector(const Content *content, int number);
/* Whether the ending follows it. */
bool waveEndsLoop(const Content *content, int number);
/* How many loops came before it. A mission's waves never get harder. */
int waveLoopsBefore(const Content *content, int number);

/* The guardian of a wave that isn't listed. */
const Boss *bossGuardian(const Content *content, int wave);
const Form *bossForm(const Boss *def, int sector);
