/* Points, the chain and the pounce. */
#include "content/load/loader.h"

#define FILL(value) WHOLE(0, 100000, value)

static const Field pounceFields[] = {
	{KEY(Pounce, meter), WHOLE(1, 100000, 1000), .help = "What the meter holds. It must be full to pounce."},
	{KEY(Pounce, grazeFill), FILL(12), .help = "What a graze adds to it."},
	{KEY(Pounce, killFill), FILL(6), .help = "What a kill adds."},
	{KEY(Pounce, closeFill), FILL(30), .help = "What a close kill adds, beyond that."},
	{KEY(Pounce, gemFill), FILL(1), .help = "What each bullet adds that is cleared by breaking a boss's phase."},
	{KEY(Pounce, duration), SECONDS(ONE_TICK, 4), .help = "How long a pounce lasts."},
	{KEY(Pounce, killTime), SECONDS(0, 0.1), .help = "What each kill gives back of that time."},
	{KEY(Pounce, damage), NUMBER(0, 100, 2, NULL), .help = "Multiplies the ship's damage."},
	{KEY(Pounce, radius), NUMBER(0, 2000, 140, "px"), .help = "Bullets this near turn to gems as it starts."},
	{KEY(Pounce, safety), SECONDS(0, 0.5), .help = "Safety from its start."},
	{KEY(Pounce, chainMax), WHOLE(1, 1000, 99), .help = "The highest multiplier while it lasts."},
	{KEY(Pounce, gem), POINTS(10), .help = "The worth of each of its gems, before the chain."},
	{KEY(Pounce, gemFeed), FILL(4), .help = "What each feeds the chain."},
};

static const Type pounceType = {TYPE(
	Pounce, "pounce", pounceFields, "Spending the meter, so that the bullets of each enemy that dies turn into gems.")};

static const Field scoringFields[] = {
	{KEY(Scoring, chainTime), SECONDS(ONE_TICK, 2.5),
     .help = "With nothing to feed it for this long, the multiplier drops by one."},
	{KEY(Scoring, chainStep), WHOLE(1, 100000, 50), .help = "The feed that raises the multiplier by one."},
	{KEY(Scoring, chainMax), WHOLE(1, 1000, 16), .help = "The highest multiplier."},
	{KEY(Scoring, killFeed), WHOLE(0, 100000, 5), .help = "What a kill feeds the chain."},
	{KEY(Scoring, grazeFeed), WHOLE(0, 100000, 1), .help = "What a graze feeds it."},
	{KEY(Scoring, graze), POINTS(5), .help = "A graze's worth, before the chain."},
	{KEY(Scoring, gem), POINTS(2), .help = "A cleared bullet's worth, before the chain."},
	{KEY(Scoring, pod), POINTS(250), .help = "The worth of a points pod or a spare power-up, before the chain."},
	{KEY(Scoring, firstLife), WHOLE(1, 100000000, 100000), .help = "The score that gives the first extra life."},
	{KEY(Scoring, lifeEvery), WHOLE(1000, 100000000, 300000), .help = "The score from each to the next."},
	{KEY(Scoring, lifeGrowth), WHOLE(1, 10, 1), .help = "Multiplies that gap after each life."},
	{KEY(Scoring, chainDrain), NUMBER(0, 100000, 0, NULL),
     .help = "The feed lost each second, times the multiplier, while there is something to shoot."},
	{KEY(Scoring, closeRange), NUMBER(0, 2000, 0, "px"), .help = "A kill this near the ship is a close one."},
	{KEY(Scoring, closeFeed), WHOLE(0, 100000, 0), .help = "What a close kill feeds the chain, beyond killFeed."},
	{KEY(Scoring, wipeout), POINTS(0), .help = "The worth of wiping out a wave, before the chain."},
	{KEY(Scoring, wipeoutShare), PERCENT(100), .help = "The share of a wave's enemies that must die for that."},
	{KEY(Scoring, sectorBonus), POINTS(0), .help = "For losing no ship in a sector, times its number in the loop."},
	{KEY(Scoring, sectorShare), PERCENT(0), .help = "That bonus also pays this share of what the sector scored."},
	{KEY(Scoring, shipLeft), POINTS(0), .help = "For each ship left at the end of a loop."},
	{KEY(Scoring, bombLeft), POINTS(0), .help = "For each bomb left then."},
	{KEY(Scoring, rankRise), NUMBER(0, 1, 0, NULL),
     .help = "What rank gains from a pounce that takes the chain to its cap; a lesser one gains its share."},
	{KEY(Scoring, rankFall), NUMBER(0, 1, 0, NULL), .help = "What rank loses with a ship."},
	{KEY(Scoring, rankMost), NUMBER(0, 0.5, 0.1, NULL),
     .help = "How far rank can move either way. Enemies fire more often by the same share."},
	{KEY(Scoring, pounce), OBJECT(pounceType), .flags = MERGES, .help = "Without it there is no pouncing."},
};

const Type scoringType = {TYPE(Scoring, "scoring", scoringFields, "Points, the chain and extra lives.")};
