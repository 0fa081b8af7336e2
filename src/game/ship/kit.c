#include "game/ship/kit.h"

#include "game/mode.h"

bool kitWantsLife(const Stage *stage, const Player *player)
{
	return stage->status == STAGE_PLAYING && player->kit.lives > 0 &&
	       (player->maxHealth > 0 ? player->health < player->maxHealth : player->kit.lives < player->ship->maxLives);
}

bool kitGive(Stage *stage, Player *player, PodKind kind)
{
	Kit *kit = &player->kit;
	if (!stage->mode->canUse(stage, player, kind)) {
		return false;
	}
	if (kind == POD_LIFE && player->maxHealth > 0) {
		player->health = minInt(player->maxHealth, player->health + stage->content->game.campaign->lifeRepair);
		playerEmit(stage, player, (Event){EVENT_REPAIR, .at = player->pos, .value = player->health});
	} else if (kind == POD_LIFE && player->livesOwed > 0) {
		player->livesOwed--;
	} else if (kind == POD_LIFE) {
		kit->lives++;
		playerEmit(stage, player, (Event){EVENT_EXTRA_LIFE, .at = player->pos});
	} else if (kind == POD_BOMB) {
		kit->bombs++;
	} else if (kind == POD_SIDEARMS) {
		kit->levels[kind] = 1;
		playerRenewSidearms(player);
	} else {
		kit->levels[kind]++;
	}
	return true;
}
