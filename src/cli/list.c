/* --list: the names that other options take, one a line. */
#include "cli/commands.h"
#include "content/mods.h"
#include "game/schedule.h"
#include "platform/system/files.h"
#include "platform/system/log.h"

#include <stdio.h>
#include <string.h>

static void listMissions(const char *folder)
{
	Arena arena = {0};
	Paths paths = folderList(&arena, missionFolder(&arena, folder), ".json");
	EACH (const char *, path, paths) {
		logLine(stdout, arenaText(&arena, pathName(*path), strlen(pathName(*path)) - strlen(".json")));
	}
	arenaFree(&arena);
}

static void listMods(void)
{
	Arena arena = {0};
	InstalledMods mods = modsInstalled(&arena);
	EACH (const InstalledMod, mod, mods) {
		logLine(stdout, mod->name);
	}
	arenaFree(&arena);
}

static void listAttacks(const Boss *boss)
{
	for (int i = 0; boss && i < boss->phases.count; i++) {
		if (boss->phases.items[i].name) {
			logLine(stdout, boss->phases.items[i].name);
		}
	}
}

int commandList(const Arguments *arguments, const Content *content)
{
	switch ((Listing)arguments->list) {
	case LIST_SHIPS:
		for (int i = 0; i < content->game.ships.count; i++) {
			logLine(stdout, contentShip(content, i)->def.name);
		}
		break;
	case LIST_WAVES:
		for (int wave = 1; wave <= waveLastListed(content); wave++) {
			logLine(stdout, waveName(content, wave));
		}
		break;
	case LIST_BOSSES:
		EACH (const Def *const, boss, content->defs[SECTION_BOSSES]) {
			logLine(stdout, (*boss)->name);
		}
		break;
	case LIST_ATTACKS:
		for (int wave = 1; wave <= waveLastListed(content); wave++) {
			listAttacks(waveBoss(content, wave));
		}
		listAttacks(content->game.arcade->lastBoss);
		break;
	case LIST_MODS:
		listMods();
		break;
	case LIST_MISSIONS:
		if (content->wholeGame) {
			EACH (const Def *const, planet, content->defs[SECTION_PLANETS]) {
				logLine(stdout, (*planet)->name);
			}
		} else {
			listMissions(arguments->data);
		}
		break;
	}
	return EXIT_FINE;
}
