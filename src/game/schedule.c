#include "game/schedule.h"

typedef struct {
	const Wave *waves;
	int count;
	bool hasSectors; /* and so loops and an ending */
	int sector;      /* UNSET if it moves on */
	const Def *home;
} Schedule;

static Schedule scheduleOf(const Content *content)
{
	const Mission *mission = content->mission;
	const Game *game = &content->game;
	return mission ? (Schedule){mission->waves.items, mission->waves.count, false, mission->sector - 1, &mission->def}
	               : (Schedule){game->waves.items, game->waves.count, !contentIsTimed(content), UNSET, &game->def};
}

/* 0 unless the arcade is played, and sets its own length. */
static int ownLength(const Content *content)
{
	return scheduleOf(content).hasSectors ? content->game.arcade->lastWave : 0;
}

int waveLastOfLoop(const Content *content)
{
	int length = ownLength(content);
	return length > 0 ? length : WAVES_PER_LOOP;
}

int waveInLoop(const Content *content, int number)
{
	return (number - 1) % waveLastOfLoop(content) + 1;
}

static int sectorInLoop(const Content *content, int number)
{
	return (waveInLoop(content, number) - 1) / WAVES_PER_SECTOR;
}

int waveSector(const Content *content, int number)
{
	int length = waveLastOfLoop(content);
	return (number - 1) / length * (sectorInLoop(content, length) + 1) + sectorInLoop(content, number);
}

int waveFirstOfSector(const Content *content, int number)
{
	return number - (waveInLoop(content, number) - 1) % WAVES_PER_SECTOR;
}

int waveLastOfSector(const Content *content, int number)
{
	return minInt(waveFirstOfSector(content, number) + WAVES_PER_SECTOR - 1,
	              number + waveLastOfLoop(content) - waveInLoop(content, number));
}

/* A game of its own length starts each loop from the top of its lists. Otherwise they run on through the loops. */
static int placeInLists(const Content *content, int number)
{
	return ownLength(content) > 0 ? waveInLoop(content, number) : number;
}

static int sectorInLists(const Content *content, int number)
{
	return (placeInLists(content, number) - 1) / WAVES_PER_SECTOR;
}

int waveSectorShown(const Content *content, int number)
{
	return sectorInLists(content, number) + 1;
}

const Wave *waveListed(const Content *content, int number)
{
	static const Wave none = {.scroll = NAN};
	Schedule schedule = scheduleOf(content);
	bool hasGuardians = schedule.hasSectors && content->game.arcade->guardians.count > 0;
	if (hasGuardians && waveInLoop(content, number) % WAVES_PER_SECTOR == 0) {
		return NULL;
	}
	int place = placeInLists(content, number) - 1 - (hasGuardians ? sectorInLists(content, number) : 0);
	return schedule.count > 0 ? &schedule.waves[place % schedule.count] : &none;
}

const Boss *waveBoss(const Content *content, int number)
{
	const Wave *wave = waveListed(content, number);
	return wave ? wave->boss : bossGuardian(content, number);
}

const char *waveName(const Content *content, int number)
{
	const Wave *wave = waveListed(content, number);
	if (wave && wave->name) {
		return wave->name;
	}
	const Boss *boss = waveBoss(content, number);
	return boss ? boss->def.name : "";
}

const char *waveTitle(const Content *content, int number)
{
	const Boss *boss = waveBoss(content, number);
	return boss ? bossForm(boss, waveTheme(content, number))->title : waveName(content, number);
}

int waveTheme(const Content *content, int number)
{
	int sector = scheduleOf(content).sector;
	return sector == UNSET ? sectorInLists(content, number) : sector;
}

const Sector *waveScenery(const Content *content, int number)
{
	return &content->game.sectors.items[waveTheme(content, number) % content->game.sectors.count];
}

static Surroundings filledIn(Surroundings around, const Place *place, float scroll)
{
	return (Surroundings){around.place ? around.place : place, isnan(around.scroll) ? scroll : around.scroll};
}

/* The game's own waves and bosses don't hide the backdrops of a mod's sectors. */
static const Place *placeSetBy(const Def *setter, const Place *place, const Sector *sector)
{
	return place && (setter->source->isMod || !sector->def.source->isMod) ? place : NULL;
}

Surroundings waveSurroundings(const Content *content, int number)
{
	Schedule schedule = scheduleOf(content);
	int first = schedule.hasSectors ? waveFirstOfSector(content, number) : maxInt(1, number - schedule.count + 1);
	const Sector *sector = waveScenery(content, number);
	Surroundings around = {NULL, NAN};
	for (int earlier = number; earlier >= first; earlier--) {
		const Wave *wave = waveListed(content, earlier);
		const Boss *boss = waveBoss(content, earlier);
		around = wave ? filledIn(around, placeSetBy(&wave->def, wave->place, sector), wave->scroll) : around;
		around = boss ? filledIn(around, placeSetBy(&boss->def, boss->place, sector), boss->scroll) : around;
	}
	return filledIn(around, NULL, USUAL_SCROLL);
}

const Def *waveDefinition(const Content *content, int number)
{
	const Wave *wave = waveListed(content, number);
	if (!wave) {
		return &bossGuardian(content, number)->def;
	}
	return wave->def.source ? &wave->def : scheduleOf(content).home;
}

int waveLastListed(const Content *content)
{
	if (ownLength(content) > 0) {
		return ownLength(content);
	}
	Schedule schedule = scheduleOf(content);
	return schedule.count + (schedule.hasSectors ? schedule.count / (WAVES_PER_SECTOR - 1) : 0);
}

int waveLastOffered(const Content *content)
{
	return maxInt(waveLastListed(content), waveLastOfLoop(content));
}

int waveFirstPlayed(const Content *content, int number)
{
	/* A short list comes round again within the loop, and its bosses are fought only once. */
	while (contentIsRush(content) && waveListed(content, number) && !waveEndsLoop(content, number) &&
	       (!waveBoss(content, number) || waveInLoop(content, number) > waveLastListed(content))) {
		number++;
	}
	return number;
}

int waveForKit(const Content *content, int number)
{
	return content->game.arcade->kitWave > 0 && !content->mission ? content->game.arcade->kitWave : number;
}

bool waveEndsSector(const Content *content, int number)
{
	return scheduleOf(content).hasSectors && number == waveLastOfSector(content, number);
}

bool waveEndsLoop(const Content *content, int number)
{
	return scheduleOf(content).hasSectors && number % waveLastOfLoop(content) == 0;
}

int waveLoopsBefore(const Content *content, int number)
{
	return scheduleOf(content).hasSectors ? (number - 1) / waveLastOfLoop(content) : 0;
}

const Boss *bossGuardian(const Content *content, int wave)
{
	const Arcade *arcade = content->game.arcade;
	return arcade->guardians.items[sectorInLists(content, wave) % arcade->guardians.count];
}

const Form *bossForm(const Boss *def, int sector)
{
	return &def->forms.items[sector % def->forms.count];
}
