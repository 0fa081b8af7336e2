/* Which wave or boss each number stands for. */
#pragma once

#include "content/content.h"

enum { MAX_WAVE_NUMBER = 1000000 };

/* Both count from 0, and on through the loops. */
static inline int waveSector(int number)
{
	return (number - 1) / WAVES_PER_SECTOR;
}

static inline int waveLoop(int number)
{
	return (number - 1) / WAVES_PER_LOOP;
}

/* NULL for every tenth number. */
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
/* The number at which the list has been played once, with the guardian that ends its sector. */
int waveLastListed(const Content *content);
/* The last that a player is offered: the same, but at least a whole loop. */
int waveLastOffered(const Content *content);
/* That number, or the next that a rush doesn't skip. */
int waveFirstPlayed(const Content *content, int number);
/* The wave whose kit a ship gets if it starts at this one. */
int waveForKit(const Content *content, int number);
/* Whether it is a guardian's. */
bool waveEndsSector(const Content *content, int number);
/* Whether the ending follows it. */
bool waveEndsLoop(const Content *content, int number);
/* How many loops came before it. A mission's waves never get harder. */
int waveLoopsBefore(const Content *content, int number);

/* The guardian of a wave whose number is a multiple of ten. */
const Boss *bossGuardian(const Content *content, int wave);
const Form *bossForm(const Boss *def, int sector);
