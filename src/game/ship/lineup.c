#include "game/ship/lineup.h"

#include "game/mode.h"
#include "game/schedule.h"
#include "game/ship/score.h"

static void add(Stage *stage, int index, const PlayerStart *start)
{
	playerStart(stage, index, start);
	scoreStart(stage, &stage->players[index], start->score);
}

void lineupStart(Stage *stage)
{
	for (int i = 0; i < stage->playerCount; i++) {
		add(stage, i, &stage->setup.each[i]);
	}
}

/* A mission's ship is the campaign's, and there is one of it. */
bool lineupHasRoom(const Stage *stage)
{
	return stage->playerCount < stage->mode->mostPlayers && stage->mode->join && stage->setup.maxHealth == 0;
}

void lineupJoinIfAsked(Stage *stage, Inputs inputs)
{
	Input input = inputs.of[MAX_PLAYERS - 1];
	if (input & BUTTON_CONTINUE && lineupHasRoom(stage)) {
		int ship = input >> JOIN_SHIP_SHIFT;
		Player *player = &stage->players[stage->playerCount];
		add(stage, stage->playerCount++,
		    &(PlayerStart){
				ship, kitForWave(contentShip(stage->content, ship), waveForKit(stage->content, stage->wave.number))});
		stage->mode->join(stage, player);
		playerEmit(stage, player, (Event){EVENT_JOIN, .at = player->pos, .name = player->ship->def.name});
	}
}

void lineupContinueIfAsked(Stage *stage, Inputs inputs)
{
	Input held = inputs.of[0] | (stage->playerCount > 1 ? inputs.of[1] : 0);
	if (stage->status != STAGE_GAME_OVER || !(held & BUTTON_CONTINUE) || contentIsTimed(stage->content)) {
		return;
	}
	stage->status = STAGE_PLAYING;
	EACH_PLAYER (Player, player, stage) {
		playerContinue(stage, player);
		if (!stage->content->old.continuesKeepScore) {
			scoreStart(stage, player, 0);
		}
	}
	stageEmit(stage, (Event){.type = EVENT_CONTINUE});
}
