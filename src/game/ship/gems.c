#include "game/ship/gems.h"

#include "game/bullets.h"
#include "game/ship/score.h"

enum { GEM_REST_TICKS = 14 };

/* What a gem's speed gains each tick, in pixels a tick. */
#define GEM_PULL 0.7F

static void pay(Stage *stage, Player *player, int count)
{
	if (count > 0) {
		scoreChained(stage, player, (int64_t)count * stage->content->game.scoring->gem);
		playerEmit(stage, player, (Event){EVENT_GEMS, .at = player->pos, .value = count});
	}
}

void gemsFromBullets(Stage *stage, Player *player)
{
	Gems *gems = stage->gems;
	int total = stage->bullets->count, room = minInt(total, MAX_GEMS - gems->count), owed = 0;
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			/* Picks them evenly from old and new. */
			owed += room;
			if (owed >= total) {
				owed -= total;
				gems->items[gems->count++] =
					(Gem){bulletPos(block, lane), vecScale(bulletStep(block, lane), 0.3F), stage->tick, player->index};
			}
		}
	}
	pay(stage, player, total - room);
}

void gemsTick(Stage *stage)
{
	int kept = 0, caught[MAX_PLAYERS] = {0};
	EACH (Gem, gem, *stage->gems) {
		Vec home = stage->players[gem->player].pos;
		float pace = GEM_PULL * (float)(stage->tick - gem->born - GEM_REST_TICKS);
		if (pace > 0) {
			if (vecWithin(gem->pos, home, pace + 10)) {
				caught[gem->player]++;
				continue;
			}
			gem->step = vecScale(vecUnit(vecSub(home, gem->pos)), pace);
		}
		gem->pos = vecAdd(gem->pos, gem->step);
		stage->gems->items[kept++] = *gem;
	}
	stage->gems->count = kept;
	EACH_PLAYER (Player, player, stage) {
		pay(stage, player, caught[player->index]);
	}
}

void gemsDraw(const Scene *scene, const Gems *gems)
{
	EACH (const Gem, gem, *gems) {
		sceneSprite(scene, scene->content->sprites[SPRITE_GEM], poseAt(scene, sceneAt(scene, gem->pos, gem->step)));
	}
}
