#include "base/text.h"
#include "game/stage.h"

#include <string.h>

const Wave *waveListed(const Content *content, int number)
{
	static const Wave none = {0};
	const Mission *mission = content->mission;
	if (mission) {
		return mission->waves.count > 0 ? &mission->waves.items[(number - 1) % mission->waves.count] : &none;
	}
	if (number % WAVES_PER_SECTOR == 0) {
		return NULL;
	}
	return &content->game.waves.items[(number - 1 - waveSector(number)) % content->game.waves.count];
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
	return content->mission ? content->mission->sector - 1 : waveSector(number);
}

const Sector *waveScenery(const Content *content, int number)
{
	return &content->game.sectors.items[waveTheme(content, number) % content->game.sectors.count];
}

const Def *waveDefinition(const Content *content, int number)
{
	const Wave *wave = waveListed(content, number);
	if (content->mission && content->mission->waves.count == 0) {
		return &content->mission->def;
	}
	return wave ? &wave->def : &bossGuardian(content, number)->def;
}

int waveLastListed(const Content *content)
{
	int count = content->game.waves.count;
	return count + count / (WAVES_PER_SECTOR - 1);
}

int waveLastOffered(const Content *content)
{
	return maxInt(waveLastListed(content), WAVES_PER_LOOP);
}

int waveFind(const Content *content, const char *name)
{
	Arena arena = {0};
	const char *wanted = textFold(&arena, name);
	int last = maxInt(waveLastListed(content), content->game.arcade->guardians.count * WAVES_PER_SECTOR), found = 0;
	for (int number = 1; number <= last && !found && *wanted; number++) {
		const Boss *boss = waveBoss(content, number);
		const char *names[] = {waveName(content, number), boss ? boss->def.name : "", waveTitle(content, number)};
		for (int i = 0; i < COUNT_OF(names); i++) {
			found = strcmp(textFold(&arena, names[i]), wanted) == 0 ? number : found;
		}
	}
	arenaFree(&arena);
	return found;
}

/* `member` counts from 0. */
static Departure groupDeparture(const Group *group, int member, bool twin)
{
	return (Departure){&group->route,
	                   {group->x, group->y},
	                   vecScale((Vec){group->stepX, group->stepY}, (float)member),
	                   group->mirror != twin ? -1 : 1,
	                   group->route.angle,
	                   group->route.speed};
}

int waveLastSpawn(const Wave *wave)
{
	int last = 0;
	EACH (const Group, group, wave->groups) {
		last = maxInt(last, group->delay + (group->count - 1) * group->every);
	}
	return last;
}

/* How many of the group have been sent by that tick of the wave. */
static int sentBy(const Group *group, int tick)
{
	if (tick < group->delay) {
		return 0;
	}
	return group->every == 0 ? group->count : minInt(group->count, (tick - group->delay) / group->every + 1);
}

void waveSendDueEnemies(Stage *stage)
{
	int tick = stage->tick - stage->wave.start;
	if (!stage->wave.def || stage->tick > stage->wave.lastSpawn) {
		return;
	}
	stageSpend(stage, stage->wave.def->groups.count, WORK_GROUP);
	EACH (const Group, group, stage->wave.def->groups) {
		for (int member = sentBy(group, tick - 1), sent = sentBy(group, tick);
		     member < sent && entitiesHaveRoom(&stage->entities); member++) {
			for (int twin = 0; twin <= group->twin; twin++) {
				enemySpawn(stage, group->enemy, groupDeparture(group, member, twin));
			}
		}
	}
}
