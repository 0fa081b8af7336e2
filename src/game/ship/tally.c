#include "game/ship/tally.h"

#include "game/ship/pods.h"
#include "game/ship/score.h"

void tallyWipeout(Stage *stage)
{
	const Scoring *scoring = stage->content->game.scoring;
	const WaveState *wave = &stage->wave;
	if (wave->killed == 0 ||
	    (float)wave->missed * 100 > (100 - scoring->wipeoutShare) * (float)(wave->killed + wave->missed)) {
		return;
	}
	int64_t points = 0;
	EACH_PLAYER (Player, player, stage) {
		player->tally.wipeouts++;
		points += player->kit.lives > 0 ? scoreChained(stage, player, scoring->wipeout) : 0;
	}
	stageEmit(stage, (Event){EVENT_WIPEOUT, .at = wave->lastKill, .value = points});
	podsDrop(stage, &(int){POD_POINTS}, 1, wave->lastKill);
}

void tallySector(Stage *stage, int sector, bool endsLoop)
{
	const Scoring *scoring = stage->content->game.scoring;
	EACH_PLAYER (Player, player, stage) {
		Tally *tally = &player->tally;
		bool isIn = player->kit.lives > 0;
		int64_t share = (int64_t)((double)tally->points * (double)scoring->sectorShare / 100);
		tally->noLossBonus = isIn && tally->deaths == 0 ? (int64_t)scoring->sectorBonus * sector + share : 0;
		tally->shipBonus = endsLoop ? (int64_t)scoring->shipLeft * player->kit.lives : 0;
		tally->bombBonus = endsLoop && isIn ? (int64_t)scoring->bombLeft * player->kit.bombs : 0;
		int64_t bonus = tally->noLossBonus + tally->shipBonus + tally->bombBonus;
		scoreAdd(stage, player, bonus);
		playerEmit(stage, player, (Event){EVENT_TALLY, .value = bonus});
	}
}

void tallyReset(Stage *stage)
{
	EACH_PLAYER (Player, player, stage) {
		player->tally = (Tally){0};
	}
}
