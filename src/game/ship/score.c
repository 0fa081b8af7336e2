#include "game/ship/score.h"

#include "game/mode.h"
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
	int64_t next = scoring->firstLife, gap = scoring->lifeEvery;
	if (scoring->lifeGrowth == 1 && points >= next) {
		return next + ((points - next) / gap + 1) * gap;
	}
	for (; next <= points; gap *= scoring->lifeGrowth) {
		next += gap;
	}
	return next;
}

void scoreStart(Stage *stage, Player *player, int64_t points)
{
	player->score.points = points;
	player->tally.points = player->tally.points < points ? player->tally.points : points;
	player->score.nextLife = lifeAfter(rules(stage), points);
}

void scoreAdd(Stage *stage, Player *player, int64_t points)
{
	Score *score = &player->score;
	points = points < MAX_POINTS - score->points ? points : MAX_POINTS - score->points;
	score->points += points;
	player->tally.points += points;
	player->pounce.points += playerIsPouncing(stage, player) ? points : 0;
	while (score->points >= score->nextLife) {
		score->nextLife = lifeAfter(rules(stage), kitGive(stage, player, POD_LIFE) ? score->nextLife : score->points);
	}
}

bool scoreIsHeld(const Stage *stage)
{
	return stage->director->bossesPayAlone && !stage->content->old.bossesCanBeMilked && stageBoss(stage);
}

int64_t scoreChained(Stage *stage, Player *player, int64_t base)
{
	int64_t points = scoreIsHeld(stage) ? 0 : base * scoreMultiplier(stage, player);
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
	int most = maxInt(rules(stage)->chainMax, playerIsPouncing(stage, player) ? rules(stage)->pounce->chainMax : 0);
	player->score.feed = clampInt(feed, 0, most * rules(stage)->chainStep - 1);
	int after = scoreMultiplier(stage, player);
	player->tally.bestMultiplier = maxInt(player->tally.bestMultiplier, after);
	player->pounce.peak = playerIsPouncing(stage, player) ? maxInt(player->pounce.peak, after) : player->pounce.peak;
	player->score.chainKills = player->score.feed > 0 ? player->score.chainKills : 0;
	player->score.chainLeft = player->score.feed > 0 ? rules(stage)->chainTime : 0;
	if (after != before) {
		playerEmit(stage, player,
		           (Event){after > before ? EVENT_CHAIN_UP : EVENT_CHAIN_DOWN, .at = player->pos, .value = after});
	}
}

void scoreFeedChain(Stage *stage, Player *player, int feed)
{
	setFeed(stage, player, player->score.feed + (scoreIsHeld(stage) ? 0 : feed));
}

void scoreFillMeter(Stage *stage, Player *player, int fill)
{
	int most = rules(stage)->pounce->meter;
	if (stage->mode->pounces && !playerIsPouncing(stage, player) && player->pounce.meter < most) {
		player->pounce.meter = minInt(most, player->pounce.meter + fill);
		if (player->pounce.meter == most) {
			playerEmit(stage, player, (Event){EVENT_POUNCE_READY, .at = player->pos});
		}
	}
}

void scoreShiftRank(Stage *stage, float by)
{
	float most = rules(stage)->rankMost;
	/* Whole thousandths are stored exactly. */
	stage->rankShift = roundf(clampFloat(stage->rankShift + by, -most, most) * 1000) / 1000;
	stage->challenge = setupChallenge(stage->content, stage->setup.difficulty, stage->wave.number, stage->rankShift);
}

int64_t scoreKill(Stage *stage, Player *player, int base, Vec at)
{
	Score *score = &player->score;
	const Pounce *pounce = rules(stage)->pounce;
	bool isClose = vecWithin(at, player->pos, rules(stage)->closeRange);
	int64_t points = scoreChained(stage, player, base);
	score->kills++;
	player->tally.kills++;
	score->bestChain = maxInt(score->bestChain, ++score->chainKills);
	scoreFeedChain(stage, player, rules(stage)->killFeed + (isClose ? rules(stage)->closeFeed : 0));
	if (pounce) {
		scoreFillMeter(stage, player, pounce->killFill + (isClose ? pounce->closeFill : 0));
	}
	return points;
}

void scoreGraze(Stage *stage, Player *player)
{
	player->score.grazes++;
	player->tally.grazes++;
	scoreChained(stage, player, rules(stage)->graze);
	scoreFeedChain(stage, player, rules(stage)->grazeFeed);
	if (rules(stage)->pounce) {
		scoreFillMeter(stage, player, rules(stage)->pounce->grazeFill);
	}
}

void scoreBreakChain(Stage *stage, Player *player)
{
	setFeed(stage, player, 0);
}

void scoreTick(Stage *stage, Player *player, bool hasTargets)
{
	Score *score = &player->score;
	if (!hasTargets || score->chainLeft == 0 || playerIsPouncing(stage, player) || scoreIsHeld(stage)) {
		return;
	}
	score->drained += perTick(rules(stage)->chainDrain) * (float)scoreMultiplier(stage, player);
	int lost = (int)score->drained, left = score->chainLeft - 1;
	score->drained -= (float)lost;
	if (lost > 0 || left == 0) {
		setFeed(stage, player, score->feed - lost - (left == 0 ? rules(stage)->chainStep : 0));
	}
	/* Draining doesn't start the time again. */
	score->chainLeft = left > 0 ? left : score->chainLeft;
}
