#include "game/waves.h"

#include "game/enemies.h"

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
		     member < sent && entitiesHaveRoom(stage->entities); member++) {
			for (int twin = 0; twin <= group->twin; twin++) {
				enemySpawn(stage, group->enemy, groupDeparture(group, member, twin));
			}
		}
	}
}
