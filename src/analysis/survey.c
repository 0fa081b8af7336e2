#include "analysis/survey.h"

#include <stdlib.h>

enum { SURVEY_PATIENCE_TICKS = 35 * TICK_RATE, HEAT_PLACES = 5, BULLETS_A_HEAT_TICK = 1500 };

typedef struct {
	uint32_t generation;
	Track *track;
	int group;
	bool appeared;
} Watched;

static int groupOf(const Stage *stage, const Entity *entity)
{
	const Wave *wave = stage->wave.def;
	for (int i = 0; wave && entityIsEnemy(entity) && i < wave->groups.count; i++) {
		if (entity->enemy.flight.route == &wave->groups.items[i].route) {
			return i;
		}
	}
	return UNSET;
}

static void watch(Survey *survey, const Stage *stage, const Entity *entity, Watched *watched)
{
	if (watched->generation != entity->handle.generation) {
		*watched = (Watched){entity->handle.generation, .group = groupOf(stage, entity)};
		if (!POOL_IS_FULL(survey->tracks)) {
			watched->track = &survey->tracks.items[survey->tracks.count++];
			*watched->track = (Track){watched->group, stage->tick};
		}
		if (watched->group != UNSET) {
			survey->groups.items[watched->group].sent++;
		}
	}
	if (watched->track && (stage->tick - watched->track->born) % TRACK_EVERY == 0) {
		bufferAppend(&watched->track->points, &entity->pos, sizeof(Vec));
	}
	if (watched->group != UNSET && entity->enemy.appearedAt != UNSET) {
		survey->groups.items[watched->group].appeared += !watched->appeared;
		survey->groups.items[watched->group].lastSeen = stage->tick;
		watched->appeared = true;
	}
}

typedef bool Cover[HEAT_ROWS][HEAT_COLUMNS];

static void coverShape(Cover cover, Vec at, Shape shape)
{
	Vec reach = shapeReach(shape);
	int left = maxInt(0, (int)floorf((at.x - reach.x) / HEAT_CELL)),
		right = minInt(HEAT_COLUMNS - 1, (int)floorf((at.x + reach.x) / HEAT_CELL));
	int top = maxInt(0, (int)floorf((at.y - reach.y) / HEAT_CELL)),
		bottom = minInt(HEAT_ROWS - 1, (int)floorf((at.y + reach.y) / HEAT_CELL));
	for (int row = top; row <= bottom; row++) {
		for (int column = left; column <= right; column++) {
			Vec middle = vecScale((Vec){(float)column + 0.5F, (float)row + 0.5F}, HEAT_CELL);
			cover[row][column] |= shape.radius == 0 || vecWithin(middle, at, shape.radius + HEAT_CELL / 2.0F);
		}
	}
}

static void addHeat(Survey *survey, const Stage *stage)
{
	/* A thick swarm looks the same from one tick to the next, so one tick stands for several. */
	int ticks = 1 + stage->bullets.count / BULLETS_A_HEAT_TICK;
	if (stage->tick % ticks != 0) {
		return;
	}
	Cover cover = {{false}};
	EACH_BLOCK (const BulletBlock, block, &stage->bullets) {
		EACH_BULLET (lane, block) {
			coverShape(cover, bulletPos(block, lane),
			           (Shape){block->bullets[lane].kind->radius + stageShip(stage)->hitbox});
		}
	}
	EACH_ENTITY (const Entity, entity, &stage->entities) {
		if (entity->deadly) {
			coverShape(cover, entity->pos, entity->hitbox);
		}
	}
	EACH (const Laser, laser, stage->lasers) {
		for (int along = 0; stage->tick >= laser->burnsAt && along < LASER_LENGTH; along += HEAT_CELL) {
			coverShape(cover, vecAlong(laser->pos, laser->heading, (float)along), (Shape){laser->beam->width / 2});
		}
	}
	for (int row = 0; row < HEAT_ROWS; row++) {
		for (int column = 0; column < HEAT_COLUMNS; column++) {
			survey->heat[row][column] += cover[row][column] ? (float)ticks : 0;
		}
	}
}

static Trial startFlight(Stage *stage, const Content *content, StageSetup setup)
{
	setup.invincible = true;
	bool isBoss = waveBoss(content, setup.wave);
	return trialStart(stage, content, setup, isBoss ? PILOT_AUTO : PILOT_IDLE,
	                  isBoss ? TRIAL_PATIENCE_TICKS : SURVEY_PATIENCE_TICKS);
}

/* Aimed fire follows the ship, so the map averages several places for it. */
static void mapHeat(Survey *survey, Stage *stage, const Content *content, StageSetup setup)
{
	int samples = 0;
	for (int place = 0; place < HEAT_PLACES; place++, setup.seed++) {
		Trial trial = startFlight(stage, content, setup);
		stage->player.pos.x = FIELD_WIDTH * ((float)place + 0.5F) / HEAT_PLACES;
		for (; trialTick(&trial); samples++) {
			addHeat(survey, stage);
		}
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
	Trial trial = startFlight(stage, content, setup);
	survey->groups.count = stage->wave.def ? stage->wave.def->groups.count : 0;
	survey->groups.items = allocate((size_t)survey->groups.count * sizeof(GroupSurvey));
	do {
		EACH_ENTITY (const Entity, entity, &stage->entities) {
			if (!entityIsPod(entity)) {
				watch(survey, stage, entity, &slots[entity->handle.slot]);
			}
		}
		const Entity *boss = stageBoss(stage);
		while (boss && boss->solid && survey->phaseStarts.count <= boss->boss.phase) {
			survey->phaseStarts.items[survey->phaseStarts.count++] = stage->tick;
		}
		bufferAppend(&survey->bullets, &stage->bullets.count, sizeof(int));
	} while (trialTick(&trial));
	/* Stopped early, it can't say that those still on their way would never have come. */
	for (int i = 0; i < survey->groups.count && trialIsSpent(&trial); i++) {
		survey->groups.items[i].sent = survey->groups.items[i].appeared;
	}
	survey->ticks = stage->tick;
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
