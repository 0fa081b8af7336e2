#include "game/stage.h"

static const Scoring *rules(const Stage *stage)
{
	return stage->content->game.scoring;
}

int scoreMultiplier(const Stage *stage)
{
	return 1 + stage->score.feed / rules(stage)->chainStep;
}

static int64_t lifeAfter(const Scoring *scoring, int64_t points)
{
	int64_t earned = points < scoring->firstLife ? 0 : (points - scoring->firstLife) / scoring->lifeEvery + 1;
	return scoring->firstLife + earned * scoring->lifeEvery;
}

void scoreStart(Stage *stage, int64_t points)
{
	stage->score = (Score){points, .nextLife = lifeAfter(rules(stage), points)};
}

void scoreAdd(Stage *stage, int64_t points)
{
	Score *score = &stage->score;
	score->points = points < MAX_POINTS - score->points ? score->points + points : MAX_POINTS;
	while (score->points >= score->nextLife) {
		score->nextLife = playerGive(stage, POD_LIFE) ? score->nextLife + rules(stage)->lifeEvery
		                                              : lifeAfter(rules(stage), score->points);
	}
}

int64_t scoreChained(Stage *stage, int64_t base)
{
	int64_t points = base * scoreMultiplier(stage);
	scoreAdd(stage, points);
	return points;
}

void scoreKeepChain(Stage *stage)
{
	stage->score.chainLeft = rules(stage)->chainTime;
}

static void setFeed(Stage *stage, int feed)
{
	int before = scoreMultiplier(stage);
	stage->score.feed = clampInt(feed, 0, rules(stage)->chainMax * rules(stage)->chainStep - 1);
	int after = scoreMultiplier(stage);
	stage->score.chainKills = stage->score.feed > 0 ? stage->score.chainKills : 0;
	stage->score.chainLeft = stage->score.feed > 0 ? rules(stage)->chainTime : 0;
	if (after != before) {
		stageEmit(stage,
		          (Event){after > before ? EVENT_CHAIN_UP : EVENT_CHAIN_DOWN, .at = stage->player.pos, .value = after});
	}
}

int64_t scoreKill(Stage *stage, int base)
{
	Score *score = &stage->score;
	int64_t points = scoreChained(stage, base);
	score->kills++;
	score->bestChain = maxInt(score->bestChain, ++score->chainKills);
	setFeed(stage, score->feed + rules(stage)->killFeed);
	return points;
}

void scoreGraze(Stage *stage)
{
	stage->score.grazes++;
	scoreChained(stage, rules(stage)->graze);
	setFeed(stage, stage->score.feed + rules(stage)->grazeFeed);
}

void scoreBreakChain(Stage *stage)
{
	setFeed(stage, 0);
}

void scoreTick(Stage *stage, bool hasTargets)
{
	if (hasTargets && stage->score.chainLeft > 0 && --stage->score.chainLeft == 0) {
		setFeed(stage, stage->score.feed - rules(stage)->chainStep);
	}
}
