#include "game/arcade.h"

#include "game/boss/bosses.h"
#include "game/schedule.h"
#include "game/ship/kit.h"
#include "game/ship/tally.h"

enum { LAST_BOSS_GAP_TICKS = 150 };

static bool start(Stage *stage)
{
	(void)stage;
	return true;
}

static bool endsSector(const Stage *stage)
{
	return waveEndsSector(stage->content, stage->wave.number);
}

static bool endsRush(const Stage *stage)
{
	return contentIsRush(stage->content) && waveEndsLoop(stage->content, stage->wave.number);
}

/* A game's last wave need not have a boss. */
static int wavesOwnBosses(const Stage *stage)
{
	return waveBoss(stage->content, stage->wave.number) != NULL;
}

static bool isVictory(const Stage *stage)
{
	return stage->wave.bossesBeaten >= wavesOwnBosses(stage) || stage->content->old.escapesAreVictories;
}

static bool hasEarnedLastBoss(const Stage *stage)
{
	const Arcade *arcade = stage->content->game.arcade;
	bool hasEarned = arcade->lastBoss && waveEndsLoop(stage->content, stage->wave.number) && isVictory(stage) &&
	                 stage->captures >= arcade->lastBossCaptures;
	EACH_PLAYER (const Player, player, stage) {
		hasEarned &= player->continues == 0;
	}
	return hasEarned || (arcade->lastBoss && endsRush(stage));
}

static bool holdsWave(Stage *stage)
{
	int *due = &stage->wave.lastBossDue;
	if (*due == UNSET || !hasEarnedLastBoss(stage)) {
		return false;
	}
	if (*due == 0) {
		*due = stage->tick + LAST_BOSS_GAP_TICKS;
	} else if (stage->tick >= *due) {
		*due = UNSET;
		bossSpawnLast(stage);
	}
	return true;
}

static void endWave(Stage *stage)
{
	if (endsSector(stage) && isVictory(stage)) {
		int number = stage->wave.number;
		stage->wave.nextStart += stage->content->game.arcade->tallyTime;
		tallySector(stage, waveSector(stage->content, waveInLoop(stage->content, number)) + 1,
		            waveEndsLoop(stage->content, number));
	}
}

/* A rush skips the waves whose pods would have built the kit up. */
static void topUpKits(Stage *stage, int wave)
{
	EACH_PLAYER (Player, player, stage) {
		Kit suitable = kitForWave(player->ship, waveForKit(stage->content, wave));
		for (PodKind kind = 0; (int)kind < POWER_UP_COUNT && player->kit.lives > 0; kind++) {
			for (int level = player->kit.levels[kind]; level < suitable.levels[kind]; level++) {
				kitGive(stage, player, kind);
			}
		}
	}
}

static bool sendsWave(Stage *stage)
{
	if (endsSector(stage)) {
		tallyReset(stage);
	}
	if (waveEndsLoop(stage->content, stage->wave.number)) {
		if (isVictory(stage)) {
			stageEmit(stage,
			          (Event){EVENT_ENDING, .value = waveLoopsBefore(stage->content, stage->wave.number) + 1,
			                  .score = stageScore(stage), .detail = stage->wave.bossesBeaten > wavesOwnBosses(stage)});
		}
		stage->captures = 0;
	}
	if (contentIsRush(stage->content)) {
		topUpKits(stage, waveFirstPlayed(stage->content, stage->wave.number + 1));
	}
	return !endsRush(stage);
}

static void finishIfDue(Stage *stage)
{
	bool isDue = contentIsTimed(stage->content)
	                 ? stage->tick >= stage->content->game.arcade->timeLimit
	                 : stage->wave.nextStart && stage->tick >= stage->wave.nextStart && endsRush(stage);
	if (isDue && stage->status == STAGE_PLAYING) {
		stage->status = STAGE_COMPLETE;
	}
}

const Director arcadeDirector = {.whenLost = STAGE_GAME_OVER,
                                 .bossesEscape = true,
                                 .minionsDieWithBoss = true,
                                 .bossesPayAlone = true,
                                 .start = start,
                                 .sendsWave = sendsWave,
                                 .tick = finishIfDue,
                                 .holdsWave = holdsWave,
                                 .endWave = endWave};
