#include "screens/extras/unlocks.h"

#include "app/startup.h"
#include "game/schedule.h"
#include "platform/system/files.h"
#include "profile/scores.h"
#include "screens/shared.h"

#include <stdlib.h>
#include <string.h>

void unlocksLoad(App *app)
{
	Unlocks *unlocks = app->shared->unlocks;
	arenaFree(&unlocks->arena);
	unlocks->progress = progressLoad(app->store, &unlocks->arena);
	unlocks->practice = practiceRecordsLoad(app->store, &unlocks->arena);
}

void unlocksFree(Unlocks *unlocks)
{
	arenaFree(&unlocks->arena);
	free(unlocks);
}

bool unlocksEarn(App *app, FeatKind kind, const char *name)
{
	bool isNew = !progressHas(&app->shared->unlocks->progress, kind, name);
	if (isNew) {
		progressAdd(app->store, &(ProgressFile){.feats = {&(Feat){.kind = (int)kind, name}, 1}});
		unlocksLoad(app);
	}
	return isNew;
}

void unlocksCountAttack(App *app, AttackRecord gain)
{
	progressAdd(app->store, &(ProgressFile){.attacks = {&gain, 1}});
	unlocksLoad(app);
}

static bool hasFeat(const App *app, FeatKind kind, const char *name)
{
	return app->startup->unlocks || progressHas(&app->shared->unlocks->progress, kind, name);
}

/* The game's own scores count from any version, though its data's hash has changed. */
static bool isEvidence(const App *app, const HighScore *entry)
{
	return entry->course == COURSE_ARCADE && (entry->data == app->content->hash ||
	                                          (!app->content->wholeGame && strcmp(entry->label, OWN_DATA_LABEL) == 0));
}

static int furthestWave(const App *app)
{
	int furthest = 0;
	EACH (const HighScore, entry, app->scores->file.entries) {
		furthest = isEvidence(app, entry) ? maxInt(furthest, entry->wave) : furthest;
	}
	return furthest;
}

/* At any of those waves, starting at that phase unless it is UNSET. */
static bool hasPractised(const App *app, int first, int last, int phase)
{
	EACH (const PracticeRecord, record, app->shared->unlocks->practice.records) {
		if (record->wave >= first && record->wave <= last && (phase == UNSET || record->phase == phase)) {
			return true;
		}
	}
	return false;
}

const char *courseLock(const App *app, Course course)
{
	int first = waveLastOfSector(app->content, 1);
	if (course != COURSE_RUSH || hasFeat(app, FEAT_GUARDIAN, "") || furthestWave(app) > first) {
		return NULL;
	}
	return waveListed(app->content, first) && app->content->game.arcade->lastWave > 0
	           ? "Clear the first sector to open this mode."
	           : "Beat the guardian of wave 10 to open this mode.";
}

bool sectorIsOpen(const App *app, int wave)
{
	return wave == 1 || hasFeat(app, FEAT_SECTOR, waveScenery(app->content, wave)->name) || furthestWave(app) >= wave ||
	       hasPractised(app, wave, waveLastOfSector(app->content, wave), UNSET);
}

bool attackIsOpen(const App *app, const Boss *boss, int wave, int phase)
{
	AttackRecord wanted = {.boss = boss->def.name, boss->phases.items[phase].name};
	bool isOpen = !wanted.name || app->startup->unlocks;
	for (; wanted.difficulty < DIFFICULTY_COUNT && !isOpen; wanted.difficulty++) {
		isOpen = progressFindAttack(&app->shared->unlocks->progress, &wanted);
	}
	/* A wave's number says nothing of the last boss. */
	return isOpen ||
	       (boss == waveBoss(app->content, wave) && (furthestWave(app) > wave || hasPractised(app, wave, wave, phase)));
}

static bool isTune(const Tune *tune, Asset music)
{
	return music.path && strcmp(music.path, tune->file.path) == 0;
}

bool tuneIsOpen(const App *app, const Tune *tune)
{
	bool isOpen = !tune->hint || hasFeat(app, FEAT_TUNE, pathName(tune->file.path));
	for (int wave = 1, furthest = furthestWave(app); wave <= waveLastOfLoop(app->content) && !isOpen; wave++) {
		const Boss *boss = waveBoss(app->content, wave);
		isOpen = (isTune(tune, waveScenery(app->content, wave)->music) || (boss && isTune(tune, boss->music))) &&
		         (wave <= furthest || hasPractised(app, wave, wave, UNSET));
	}
	return isOpen;
}

const Ending *endingFor(const Content *content, const Ship *ship)
{
	EACH (const Ending, ending, content->game.endings) {
		if (ending->pilot && ship->pilot && strcmp(ending->pilot, ship->pilot) == 0) {
			return ending;
		}
	}
	return content->game.endings.count > 0 ? content->game.endings.items : NULL;
}

/* An entry that names no ship was flown in the first. */
static bool wasFlownFor(const Content *content, const HighScore *entry, const Ending *ending)
{
	EACH (const Ship *const, ship, content->game.ships) {
		const char *title = shipTitle(*ship);
		bool flew = entry->ship ? strcmp(entry->ship, title) == 0 : *ship == content->game.ship;
		if ((flew || (entry->ship2 && strcmp(entry->ship2, title) == 0)) && endingFor(content, *ship) == ending) {
			return true;
		}
	}
	return false;
}

bool endingIsOpen(const App *app, const Ending *ending)
{
	bool isOpen = hasFeat(app, FEAT_ENDING, ending->title);
	EACH (const HighScore, entry, app->scores->file.entries) {
		isOpen |= entry->wave > waveLastOfLoop(app->content) && isEvidence(app, entry) &&
		          wasFlownFor(app->content, entry, ending);
	}
	return isOpen;
}

bool endingIsWhole(const App *app, const Ending *ending)
{
	return hasFeat(app, FEAT_LAST_BOSS_ENDING, ending->title);
}
