#include "game/ship/gems.h"

#include "game/bullets.h"
#include "game/ship/score.h"

enum { GEM_REST_TICKS = 14 };

/* What a gem's speed gains each tick, in pixels a tick. */
#define GEM_PULL 0.7F

static void pay(Stage *stage, Player *player, int count, int prepaid)
{
	if (count > 0) {
		scoreChained(stage, player, (int64_t)(count - prepaid) * stage->content->game.scoring->gem);
		playerEmit(stage, player, (Event){EVENT_GEMS, .at = player->pos, .value = count});
	}
}

static void addGem(Stage *stage, const Player *player, const BulletBlock *block, int lane, bool prepaid)
{
	stage->gems->items[stage->gems->count++] =
		(Gem){bulletPos(block, lane), vecScale(bulletStep(block, lane), 0.3F), stage->tick, player->index, prepaid};
}

int gemsFromSome(Stage *stage, Player *player, BulletChoice choice, bool prepaid)
{
	int count = 0, room = MAX_GEMS - stage->gems->count;
	stageSpend(stage, stage->bullets->count, WORK_GLANCE);
	EACH_BLOCK (BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			if (choice.radius > 0 ? vecWithin(bulletPos(block, lane), choice.at, choice.radius)
			                      : bulletAt(block, lane)->owner.handle.generation == choice.owner.generation) {
				if (count++ < room) {
					addGem(stage, player, block, lane, prepaid);
				}
				bulletRemove(stage, block, lane);
			}
		}
	}
	pay(stage, player, prepaid ? 0 : count - room, 0);
	return count;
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
				addGem(stage, player, block, lane, false);
			}
		}
	}
	pay(stage, player, total - room, 0);
}

void gemsTick(Stage *stage)
{
	int kept = 0, caught[MAX_PLAYERS] = {0}, prepaid[MAX_PLAYERS] = {0};
	EACH (const Gem, old, *stage->gems) {
		Gem gem = *old;
		Vec home = stage->players[gem.player].pos;
		float pace = GEM_PULL * (float)(stage->tick - gem.born - GEM_REST_TICKS);
		if (pace > 0) {
			if (vecWithin(gem.pos, home, pace + 10)) {
				caught[gem.player]++;
				prepaid[gem.player] += gem.prepaid;
				continue;
			}
			gem.step = vecScale(vecUnit(vecSub(home, gem.pos)), pace);
		}
		stage->gems->items[kept++] = (Gem){vecAdd(gem.pos, gem.step), gem.step, gem.born, gem.player, gem.prepaid};
	}
	stage->gems->count = kept;
	EACH_PLAYER (Player, player, stage) {
		pay(stage, player, caught[player->index], prepaid[player->index]);
	}
}

void gemsDraw(const Scene *scene, const Gems *gems)
{
	EACH (const Gem, gem, *gems) {
		sceneSprite(scene, scene->content->sprites[gem->prepaid ? SPRITE_POUNCE_GEM : SPRITE_GEM],
		            poseAt(scene, sceneAt(scene, gem->pos, gem->step)));
	}
}
