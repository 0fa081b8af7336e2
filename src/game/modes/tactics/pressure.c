/* What makes waiting costly: sunbeams run out, and ghosts rise while no objective is completed. */
#include "game/modes/tactics/tactics.h"

#include "game/mission/mission.h"

static SunbeamUse *useOf(const Stage *stage, Cell cell)
{
	EACH (SunbeamUse, use, battleOf(stage)->sunbeams) {
		if (cellIs(use->cell, cell)) {
			return use;
		}
	}
	return NULL;
}

int sunbeamHealsLeft(const Stage *stage, Cell cell)
{
	int heals = stage->content->game.tactics->sunbeamHeals;
	if (terrainAt(worldOf(stage)->terrain, cell) != TILE_SUNBEAM) {
		return 0;
	}
	if (heals == 0) {
		return ENDLESS;
	}
	const SunbeamUse *use = useOf(stage, cell);
	return use ? heals - use->heals : POOL_IS_FULL(battleOf(stage)->sunbeams) ? 0 : heals;
}

void sunbeamHeal(Stage *stage, Entity *mage)
{
	Battle *battle = battleOf(stage);
	float gain = minFloat(mage->maxHealth - mage->health, (float)stage->content->game.tactics->sunbeam);
	int left = sunbeamHealsLeft(stage, unitCell(mage));
	if (gain <= 0 || left == 0) {
		return;
	}
	mage->health += gain;
	stageEmit(stage, (Event){EVENT_HEAL, .at = mage->pos, .name = mage->def->name, .value = (int64_t)gain});
	SunbeamUse *use = useOf(stage, unitCell(mage));
	if (use) {
		use->heals++;
	} else if (left != ENDLESS) {
		battle->sunbeams.items[battle->sunbeams.count++] = (SunbeamUse){unitCell(mage), 1};
	}
}

int risingTurn(const Stage *stage)
{
	const Rising *rising = stage->content->game.tactics->rising;
	const Battle *battle = battleOf(stage);
	if (!rising || stage->goal != GOAL_OPEN) {
		return UNSET;
	}
	/* The first turn counts as progress. Two turns leave one to mark the place in. */
	return maxInt(1, battle->progressTurn) + maxInt(2, rising->after + battleHardship(stage).delay) +
	       battle->risings * rising->every;
}

int risingCount(const Stage *stage)
{
	return minInt(MOST_RISING, stage->content->game.tactics->rising->count + battleOf(stage)->risings);
}

void risingPutOff(Stage *stage)
{
	battleOf(stage)->progressTurn = battleOf(stage)->turn;
	battleOf(stage)->risings = 0;
}

void risingBeginTurn(Stage *stage)
{
	Battle *battle = battleOf(stage);
	if (battle->turn == risingTurn(stage)) {
		for (int i = 0; i < risingCount(stage); i++) {
			forcesPlace(stage, stage->content->game.tactics->rising->ghost, cellCentre(battle->risingAt),
			            (Vec){NAN, NAN});
		}
		battle->risings++;
	}
	/* Under the first mage, so that no gate or wall can keep them off. */
	battle->risingAt = cellAt(stage->players->pos);
}
