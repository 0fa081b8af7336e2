#include "session/checkpoint.h"

#include "game/ship/player.h"

#include <string.h>

void checkpointStart(Checkpoint *checkpoint, const Stage *stage)
{
	*checkpoint = (Checkpoint){stage->setup, stage->setup, .changed = true};
	EACH_PLAYER (const Player, player, stage) {
		checkpoint->kits[player->index] = player->kit;
	}
}

/* One who is out of ships comes back owing one. */
static void takePlayer(Checkpoint *checkpoint, const Player *player)
{
	PlayerStart start = {player->shipIndex,
	                     player->kit,
	                     player->score.points,
	                     player->continues,
	                     player->livesOwed + (player->kit.lives == 0),
	                     .sectorDeaths = player->tally.deaths,
	                     .sectorScore = player->tally.points};
	start.kit.lives = maxInt(1, start.kit.lives);
	checkpoint->begun.each[player->index] = checkpoint->resume.each[player->index] = start;
	checkpoint->begun.players = checkpoint->resume.players = maxInt(checkpoint->resume.players, player->index + 1);
	checkpoint->changed = true;
}

static void beginWave(Checkpoint *checkpoint, const Stage *stage)
{
	checkpoint->begun = checkpoint->resume = (StageSetup){.seed = stage->random.state,
	                                                      .wave = stage->wave.number,
	                                                      .difficulty = stage->setup.difficulty,
	                                                      .invincible = stage->setup.invincible,
	                                                      .resumes = stage->setup.resumes,
	                                                      .rankShift = stage->rankShift,
	                                                      .captures = stage->captures};
}

/* Returns whether the count has fallen. What the wave gave is not added, since the wave will give it again. */
static bool chargeLoss(int *kept, int before, int now)
{
	*kept = maxInt(0, *kept - maxInt(0, before - now));
	return now < before;
}

static void chargeLosses(Checkpoint *checkpoint, const Player *player)
{
	PlayerStart *resume = &checkpoint->resume.each[player->index];
	const Kit *before = &checkpoint->kits[player->index];
	bool died = player->deaths > checkpoint->deaths[player->index];
	/* Most ticks lose nothing. */
	if (!died && memcmp(before, &player->kit, sizeof(Kit)) == 0) {
		return;
	}
	checkpoint->changed |= chargeLoss(&resume->kit.bombs, before->bombs, player->kit.bombs);
	for (int i = 0; i < POWER_UP_COUNT; i++) {
		checkpoint->changed |= chargeLoss(&resume->kit.levels[i], before->levels[i], player->kit.levels[i]);
	}
	if (died) {
		resume->sectorDeaths++;
		resume->livesOwed += resume->kit.lives == 1;
		resume->kit.lives = maxInt(1, resume->kit.lives - 1);
		/* Each new ship brings its bombs. */
		resume->kit.bombs = maxInt(resume->kit.bombs, player->ship->bombs);
		checkpoint->changed = true;
	}
}

void checkpointFollow(Checkpoint *checkpoint, const Stage *stage)
{
	if (stage->content->mission) {
		return;
	}
	if (stage->wave.start == stage->tick && stage->status == STAGE_PLAYING) {
		beginWave(checkpoint, stage);
	}
	/* A rewind can undo a join. */
	checkpoint->begun.players = checkpoint->resume.players = minInt(checkpoint->resume.players, stage->playerCount);
	EACH_PLAYER (const Player, player, stage) {
		PlayerStart *resume = &checkpoint->resume.each[player->index];
		if (player->index >= checkpoint->resume.players || player->continues > resume->continues) {
			takePlayer(checkpoint, player);
		} else {
			chargeLosses(checkpoint, player);
		}
		for (int which = 0; which < 2 && player->kit.levels[POD_SIDEARMS]; which++) {
			resume->sidearmWear[which] =
				maxInt(resume->sidearmWear[which], player->ship->sidearms->health - player->sidearmHealth[which]);
		}
		checkpoint->kits[player->index] = player->kit;
		checkpoint->deaths[player->index] = player->deaths;
	}
}
