#include "game/waves.h"

#include "game/enemies.h"

/* Groups with formulas are gone through member by member on every tick, so a wave sends only this many from them. */
enum { MOST_WALKED = 20000 };

Roster waveRoster(Stage *stage, const Group *group)
{
	uint64_t seed = hashInt(hashInt(stage->setup.seed, stage->wave.number), group - stage->wave.def->groups.items);
	return rosterStart(group, stage->challenge.rank, seed, stageLedger(stage));
}

static bool walkOn(Stage *stage, Roster *roster, int *walked)
{
	bool hasNext = rosterNext(roster, stageLedger(stage));
	if (hasNext && ++*walked > MOST_WALKED) {
		stageFault(stage, FAULT_NO_ROOM, roster->group->def.source, roster->group->def.offset);
		return false;
	}
	return hasNext;
}

int waveLastSpawn(Stage *stage)
{
	int last = 0, walked = 0;
	EACH (const Group, group, stage->wave.def->groups) {
		if (!group->def.formulas) {
			last = maxInt(last, group->delay + (group->count - 1) * group->every);
			continue;
		}
		for (Roster roster = waveRoster(stage, group); walkOn(stage, &roster, &walked);) {
			last = maxInt(last, roster.tick);
		}
	}
	return last;
}

static void send(Stage *stage, const Roster *roster)
{
	Group group = *roster->group;
	memberApply(roster->member, &group.def, stageLedger(stage));
	for (int twin = 0; twin <= group.twin; twin++) {
		enemySpawn(stage, group.enemy,
		           (Departure){group.route,
		                       roster->member,
		                       {group.x, group.y},
		                       roster->shift,
		                       group.mirror != twin ? -1 : 1,
		                       group.route.angle,
		                       group.route.speed,
		                       .group = roster->group});
	}
}

/* How many of the group have been sent by that tick of the wave. */
static int sentBy(const Group *group, int tick)
{
	if (tick < group->delay) {
		return 0;
	}
	return group->every == 0 ? group->count : minInt(group->count, (tick - group->delay) / group->every + 1);
}

static void sendEvenly(Stage *stage, const Group *group, int tick)
{
	for (int index = sentBy(group, tick - 1), sent = sentBy(group, tick);
	     index < sent && entitiesHaveRoom(stage->entities); index++) {
		Roster roster = waveRoster(stage, group);
		roster.member.index = index;
		roster.shift = vecScale((Vec){group->stepX, group->stepY}, (float)index);
		send(stage, &roster);
	}
}

void waveSendDueEnemies(Stage *stage)
{
	int tick = stage->tick - stage->wave.start, walked = 0;
	if (!stage->wave.def || stage->tick > stage->wave.lastSpawn) {
		return;
	}
	stageSpend(stage, stage->wave.def->groups.count, WORK_GROUP);
	EACH (const Group, group, stage->wave.def->groups) {
		if (!group->def.formulas) {
			sendEvenly(stage, group, tick);
			continue;
		}
		for (Roster roster = waveRoster(stage, group); walkOn(stage, &roster, &walked);) {
			if (roster.tick == tick && entitiesHaveRoom(stage->entities)) {
				send(stage, &roster);
			}
		}
	}
}
