#include "session/checkpoint.h"

#include "game/ship/player.h"

#include <string.h>

void checkpointStart(Checkpoint *checkpoint, const Stage *stage)
{
	*checkpoint = (Checkpoint){stage->setup, stage->setup, stage->players->kit, .changed = true};
}

static void beginWave(Checkpoint *checkpoint, const Stage *stage)
{
	checkpoint->begun = checkpoint->resume = (StageSetup){.seed = stage->random.state,
	                                                      .wave = stage->wave.number,
	                                                      .difficulty = stage->setup.difficulty,
	                                                      .invincible = stage->setup.invincible,
	                                                      .kit = stage->players->kit,
	                                                      .score = stage->players->score.points,
	                                                      .continues = stage->players->continues,
	                                                      .players = stage->setup.players,
	                                                      .resumes = stage->setup.resumes,
	                                                      .livesOwed = stage->players->livesOwed};
}

static void takeContinue(StageSetup *setup, const Player *player)
{
	setup->kit = player->kit;
	setup->continues = player->continues;
	setup->livesOwed = setup->sidearmWear[0] = setup->sidearmWear[1] = 0;
}

/* Returns whether the count has fallen. What the wave gave is not added, since the wave will give it again. */
static bool chargeLoss(int *kept, int before, int now)
{
	*kept = maxInt(0, *kept - maxInt(0, before - now));
	return now < before;
}

static void chargeLosses(Checkpoint *checkpoint, const Stage *stage)
{
	const Player *player = stage->players;
	StageSetup *resume = &checkpoint->resume;
	/* Most ticks lose nothing. */
	if (player->deaths == checkpoint->deaths && memcmp(&checkpoint->kit, &player->kit, sizeof(Kit)) == 0) {
		return;
	}
	checkpoint->changed |= chargeLoss(&resume->kit.bombs, checkpoint->kit.bombs, player->kit.bombs);
	for (int i = 0; i < POWER_UP_COUNT; i++) {
		checkpoint->changed |= chargeLoss(&resume->kit.levels[i], checkpoint->kit.levels[i], player->kit.levels[i]);
	}
	if (player->deaths > checkpoint->deaths) {
		resume->livesOwed += resume->kit.lives == 1;
		resume->kit.lives = maxInt(1, resume->kit.lives - 1);
		/* Each new ship brings its bombs. */
		resume->kit.bombs = maxInt(resume->kit.bombs, stage->players->ship->bombs);
		checkpoint->changed = true;
	}
}

void checkpointFollow(Checkpoint *checkpoint, const Stage *stage)
{
	const Player *player = stage->players;
	if (stage->content->mission) {
		return;
	}
	if (stage->wave.start == stage->tick && stage->status == STAGE_PLAYING) {
		beginWave(checkpoint, stage);
		checkpoint->changed = true;
	} else if (player->continues > checkpoint->resume.continues) {
		takeContinue(&checkpoint->begun, player);
		takeContinue(&checkpoint->resume, player);
		checkpoint->changed = true;
	} else {
		chargeLosses(checkpoint, stage);
	}
	for (int which = 0; which < 2 && player->kit.levels[POD_SIDEARMS]; which++) {
		int *wear = &checkpoint->resume.sidearmWear[which];
		*wear = maxInt(*wear, stage->players->ship->sidearms->health - player->sidearmHealth[which]);
	}
	checkpoint->kit = player->kit;
	checkpoint->deaths = player->deaths;
}
