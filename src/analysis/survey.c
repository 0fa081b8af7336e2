#include "analysis/survey.h"

#include "game/boss/bosses.h"
#include "game/bullets.h"

#include "game/schedule.h"
#include "game/ship/player.h"
#include "game/waves.h"

#include <stdlib.h>

enum { MOST_TRACK_POINTS = 200000 };

typedef struct {
	uint32_t generation;
	Track *track;
	int group;
	bool appeared;
} Watched;

static int groupOf(const Stage *stage, const Entity *entity)
{
	const Group *group = entityIsEnemy(entity) ? entity->enemy.group : NULL;
	return group && stage->wave.def ? (int)(group - stage->wave.def->groups.items) : UNSET;
}

static void watch(Survey *survey, const Stage *stage, const Entity *entity, Watched *watched)
{
	if (watched->generation != entity->handle.generation) {
		*watched = (Watched){entity->handle.generation, .group = groupOf(stage, entity)};
		if (!POOL_IS_FULL(survey->tracks) && survey->trackPoints < MOST_TRACK_POINTS) {
			watched->track = &survey->tracks.items[survey->tracks.count++];
			*watched->track = (Track){watched->group, stage->tick};
		}
		if (watched->group != UNSET) {
			survey->groups.items[watched->group].sent++;
		}
	}
	if (watched->track && survey->trackPoints < MOST_TRACK_POINTS &&
	    (stage->tick - watched->track->born) % TRACK_EVERY == 0) {
		bufferAppend(&watched->track->points, &entity->pos, sizeof(Vec));
		survey->trackPoints++;
	}
	if (watched->group != UNSET && entity->enemy.appearedAt != UNSET) {
		survey->groups.items[watched->group].appeared += !watched->appeared;
		survey->groups.items[watched->group].lastSeen = stage->tick;
		watched->appeared = true;
	}
}

static void mapHeat(Survey *survey, Stage *stage, const Content *content, StageSetup setup)
{
	HeatSearch search;
	heatStart(&search, stage, content, setup);
	while (heatStep(&search, survey->heat)) {
	}
	survey->cutShort |= search.cutShort;
}

Survey *surveyTake(Stage *stage, const Content *content, StageSetup setup, bool withHeat)
{
	Survey *survey = allocate(sizeof *survey);
	Watched *slots = allocate(MAX_ENTITIES * sizeof *slots);
	stage->workLeft = withHeat ? HEAT_FLIGHT_WORK : stage->workLeft;
	Trial trial = trialStartWatching(stage, content, setup);
	survey->groups.count = stage->wave.def ? stage->wave.def->groups.count : 0;
	survey->groups.items = allocate((size_t)survey->groups.count * sizeof(GroupSurvey));
	for (int i = 0; i < survey->groups.count; i++) {
		survey->groups.items[i].roster = waveRoster(stage, &stage->wave.def->groups.items[i]);
	}
	do {
		EACH_ENTITY (const Entity, entity, stage->entities) {
			if (entityIsEnemy(entity) || entityIsBoss(entity)) {
				watch(survey, stage, entity, &slots[entity->handle.slot]);
			}
		}
		const Entity *boss = stageBoss(stage);
		while (bossIsFighting(boss) && survey->phaseStarts.count <= boss->boss.phase) {
			survey->phaseStarts.items[survey->phaseStarts.count++] = stage->tick;
		}
		bufferAppend(&survey->bullets, &stage->bullets->count, sizeof(int));
	} while (trialTick(&trial));
	/* Stopped early, it can't say that those still on their way would never have come. */
	for (int i = 0; i < survey->groups.count && trialIsSpent(&trial); i++) {
		survey->groups.items[i].sent = survey->groups.items[i].appeared;
	}
	survey->ticks = stage->tick;
	survey->cutShort = trialIsSpent(&trial) || survey->trackPoints == MOST_TRACK_POINTS;
	survey->ended = trialIsCleared(&trial);
	free(slots);
	if (withHeat) {
		mapHeat(survey, stage, content, setup);
	}
	return survey;
}

void surveyFree(Survey *survey)
{
	EACH (Track, track, survey->tracks) {
		bufferFree(&track->points);
	}
	bufferFree(&survey->bullets);
	free(survey->groups.items);
	free(survey);
}
