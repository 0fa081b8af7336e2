/* The numbering of waves, and sending a wave's groups. */
#pragma once

#include "game/entities.h"

enum { MAX_WAVE_NUMBER = 1000000 };

typedef struct {
	int number;
	const Wave *def; /* NULL for a guardian's */
	int start, lastSpawn;
	int nextStart; /* 0 until it has ended */
	int killed, missed;
	Vec lastKill;
} WaveState;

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
/* Where it stands in the files: the wave, or its guardian. */
const Def *waveDefinition(const Content *content, int number);
/* The number at which the list has been played once, with the guardian that ends its sector. */
int waveLastListed(const Content *content);
/* The last that a player is offered: the same, but at least a whole loop. */
int waveLastOffered(const Content *content);
/* The first number whose wave, boss or boss's title has that name, or 0. */
int waveFind(const Content *content, const char *name);

/* The tick of the wave at which its last enemy is sent. */
int waveLastSpawn(const Wave *wave);
void waveSendDueEnemies(Stage *stage);
