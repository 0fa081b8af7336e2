#include "game/ship/damage.h"

#include "game/fire/clear.h"
#include "game/mode.h"
#include "game/ship/score.h"

void playerLoseHealth(Stage *stage, Player *player, int damage, int safety)
{
	player->health -= damage;
	player->safeUntil = stage->tick + safety;
	scoreBreakChain(stage, player);
	playerEmit(
		stage, player,
		(Event){EVENT_DAMAGE, .at = player->pos, .name = player->cause.owner.def->name, .value = player->health});
}

void playerDie(Stage *stage, Player *player)
{
	playerEnter(stage, player, PLAYER_DEAD);
	player->deaths++;
	player->tally.deaths++;
	player->charge = player->rescue = 0;
	scoreShiftRank(stage, -stage->content->game.scoring->rankFall);
	player->health = 0;
	playerEmit(stage, player, (Event){EVENT_DEATH, .at = player->pos, .name = player->cause.owner.def->name});
	fireClear(stage, NULL);
	scoreBreakChain(stage, player);
}

void playerSpendLife(Stage *stage, Player *player)
{
	player->kit.lives--;
	if (playerNearest(stage, player->pos)->kit.lives == 0) {
		stageLose(stage);
	}
}
