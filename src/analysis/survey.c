#include "analysis/survey.h"

#include "analysis/danger.h"
#include "game/bosses.h"
#include "game/bullets.h"

#include "game/schedule.h"
#include "game/ship/player.h"
#include "game/waves.h"

#include <stdlib.h>

enum { SURVEY_PATIENCE_TICKS = 35 * TICK_RATE, HEAT_PLACES = 5, SPANS_A_HEAT_TICK = 4000 };
enum { MOST_TRACK_POINTS = 200000, HEAT_FLIGHT_WORK = 600000000 };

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

/* Returns how many ticks it has counted this one for. */
static int addHeat(Survey *survey, Stage *stage)
{
	Cover cover;
	coverStart(&cover, PLAYFIELD, HEAT_CELL);
	dangerCover(stage, &cover);
	stageSpend(stage, HEAT_ROWS * HEAT_COLUMNS, 1);
	/* A thick swarm looks the same from one tick to the next, so one tick stands for several. */
	int ticks = minInt(TICK_RATE, 1 + cover.spans / SPANS_A_HEAT_TICK);
	for (int row = 0; row < HEAT_ROWS; row++) {
		for (CoverRun run = {0}; coverNextRun(&cover, row, &run);) {
			for (int column = run.first; column < run.end; column++) {
				survey->heat[row][column] += (float)ticks;
			}
		}
	}
	return ticks;
}

static Trial startFlight(Stage *stage, const Content *content, StageSetup setup)
{
	setup.invincible = true;
	bool isBoss = setupBoss(content, &setup);
	return trialStart(stage, content, setup, isBoss ? PILOT_AUTO : PILOT_IDLE,
	                  isBoss ? TRIAL_PATIENCE_TICKS : SURVEY_PATIENCE_TICKS);
}

/* Aimed fire follows the ship, so the map averages several places for it. */
static void mapHeat(Survey *survey, Stage *stage, const Content *content, StageSetup setup)
{
	int samples = 0;
	for (int place = 0; place < HEAT_PLACES; place++, setup.seed++) {
		stage->workLeft = HEAT_FLIGHT_WORK;
		Trial trial = startFlight(stage, content, setup);
		stage->players->pos.x = FIELD_WIDTH * ((float)place + 0.5F) / HEAT_PLACES;
		for (int due = 0; trialTick(&trial);) {
			if (stage->tick >= due) {
				int ticks = addHeat(survey, stage);
				samples += ticks;
				due = stage->tick + ticks;
			}
		}
		survey->cutShort |= trialIsSpent(&trial);
	}
	for (int row = 0; row < HEAT_ROWS; row++) {
		for (int column = 0; column < HEAT_COLUMNS; column++) {
			survey->heat[row][column] /= (float)maxInt(1, samples);
		}
	}
}

Survey *surveyTake(Stage *stage, const Content *content, StageSetup setup, bool withHeat)
{
	Survey *survey = allocate(sizeof *survey);
	Watched *slots = allocate(MAX_ENTITIES * sizeof *slots);
	stage->workLeft = withHeat ? HEAT_FLIGHT_WORK : stage->workLeft;
	Trial trial = startFlight(stage, content, setup);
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
