#include "game/ship/score.h"

#include "game/ship/kit.h"

static const Scoring *rules(const Stage *stage)
{
	return stage->content->game.scoring;
}

int scoreMultiplier(const Stage *stage, const Player *player)
{
	return 1 + player->score.feed / rules(stage)->chainStep;
}

static int64_t lifeAfter(const Scoring *scoring, int64_t points)
{
	int64_t earned = points < scoring->firstLife ? 0 : (points - scoring->firstLife) / scoring->lifeEvery + 1;
	return scoring->firstLife + earned * scoring->lifeEvery;
}

void scoreStart(Stage *stage, Player *player, int64_t points)
{
	player->score = (Score){points, .nextLife = lifeAfter(rules(stage), points)};
}

void scoreAdd(Stage *stage, Player *player, int64_t points)
{
	Score *score = &player->score;
	score->points = points < MAX_POINTS - score->points ? score->points + points : MAX_POINTS;
	while (score->points >= score->nextLife) {
		score->nextLife = kitGive(stage, player, POD_LIFE) ? score->nextLife + rules(stage)->lifeEvery
		                                                   : lifeAfter(rules(stage), score->points);
	}
}

int64_t scoreChained(Stage *stage, Player *player, int64_t base)
{
	int64_t points = base * scoreMultiplier(stage, player);
	scoreAdd(stage, player, points);
	return points;
}

void scoreKeepChain(Stage *stage, Player *player)
{
	player->score.chainLeft = rules(stage)->chainTime;
}

static void setFeed(Stage *stage, Player *player, int feed)
{
	int before = scoreMultiplier(stage, player);
	player->score.feed = clampInt(feed, 0, rules(stage)->chainMax * rules(stage)->chainStep - 1);
	int after = scoreMultiplier(stage, player);
	player->score.chainKills = player->score.feed > 0 ? player->score.chainKills : 0;
	player->score.chainLeft = player->score.feed > 0 ? rules(stage)->chainTime : 0;
	if (after != before) {
		playerEmit(stage, player,
		           (Event){after > before ? EVENT_CHAIN_UP : EVENT_CHAIN_DOWN, .at = player->pos, .value = after});
	}
}

int64_t scoreKill(Stage *stage, Player *player, int base)
{
	Score *score = &player->score;
	int64_t points = scoreChained(stage, player, base);
	score->kills++;
	score->bestChain = maxInt(score->bestChain, ++score->chainKills);
	setFeed(stage, player, score->feed + rules(stage)->killFeed);
	return points;
}

void scoreGraze(Stage *stage, Player *player)
{
	player->score.grazes++;
	scoreChained(stage, player, rules(stage)->graze);
	setFeed(stage, player, player->score.feed + rules(stage)->grazeFeed);
}

void scoreBreakChain(Stage *stage, Player *player)
{
	setFeed(stage, player, 0);
}

void scoreTick(Stage *stage, Player *player, bool hasTargets)
{
	if (hasTargets && player->score.chainLeft > 0 && --player->score.chainLeft == 0) {
		setFeed(stage, player, player->score.feed - rules(stage)->chainStep);
	}
}
