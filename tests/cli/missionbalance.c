/* How hard each shipped mission is, as the computer's pilots find it with the upgrades that it assumes. It prints what
 * it measures. Arguments, such as "sprout garlic", choose missions, and BALANCE_SEED=1, 2 and so on each fly another
 * sample. */
#include "game/modes/tactics/tactics.h"
#include "pilot/pilot.h"
#include "support/estimates.h"
#include "support/game.h"
#include "support/scan.h"

/* A sample grows while it falls short of a claim by no more than noise. */
enum { FLIGHTS = 20, AUTO_FLIGHTS = 4, MOST_FLIGHTS = 80, MOST_PLANETS = 64 };
enum { MINUTE = 60 * TICK_RATE, LONGEST_FLIGHT = 30 * MINUTE, LONGEST_WAIT = 15 * MINUTE, LONGEST_PEACE = 3 * MINUTE };

/* Shares of flights won. */
#define NEARLY_ALWAYS 0.9
#define MORE_OFTEN_THAN_NOT 0.5
#define SELDOM 0.25
/* The most that Easy may cost, as a share of what Normal does. */
#define EASY_COST 0.5

typedef struct {
	bool won;
	double cost;      /* lives on foot, the mages' health in tactics, and otherwise hull */
	int ticks, peace; /* the longest time unhurt */
} Flight;

static double healthOf(const Stage *stage)
{
	if (contentMode(stage->content) != MODE_TACTICS) {
		return stage->players->health;
	}
	double health = 0;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		health += entityIsMage(entity) ? (double)entity->health : 0;
	}
	return health;
}

/* Tactics waits for the player, so there keeping still means passing every turn. */
static Input nextInput(Pilot *pilot, const Stage *stage)
{
	if (pilot->kind < PILOT_NOVICE && contentMode(stage->content) == MODE_TACTICS) {
		return battleTakesOrders(stage) ? ORDER_END_TURN : ORDER_NONE;
	}
	return pilotInput(pilot, stage);
}

static Flight fly(const Content *content, PilotKind kind, DifficultyId difficulty, int ship, long seed)
{
	StageSetup setup = stageSetup(content, 1);
	setupChooseShip(content, &setup, 0, ship);
	setup.difficulty = difficulty;
	setup.seed = (uint64_t)seed;
	Stage *stage = playSetup(content, setup);
	stage->listener = (Listener){0};
	Pilot pilot = pilotCreate(kind, setup.seed, 0);
	Flight flight = {0};
	int hurtAt = 0;
	while (stage->status == STAGE_PLAYING && stage->tick < (kind < PILOT_NOVICE ? LONGEST_WAIT : LONGEST_FLIGHT)) {
		double before = healthOf(stage);
		run(1, nextInput(&pilot, stage));
		double lost = fmax(0, before - healthOf(stage));
		flight.cost += lost;
		hurtAt = lost > 0 ? stage->tick : hurtAt;
		flight.peace = maxInt(flight.peace, stage->tick - hurtAt);
	}
	flight.won = stage->status == STAGE_COMPLETE;
	flight.cost = contentMode(content) == MODE_BOARDING ? stage->players->deaths : flight.cost;
	flight.ticks = stage->tick;
	return flight;
}

typedef struct {
	const Content *content;
	PilotKind pilot;
	DifficultyId difficulty;
	int ship; /* its place in Game.ships */
	int flights, wins, unfinished;
	double costs, squaredCosts, ticks; /* sums */
} Sample;

/* Flies that many more. False if it is as large as it can be. */
static bool grow(Sample *sample, int more)
{
	if (sample->flights + more > MOST_FLIGHTS) {
		return false;
	}
	for (int i = 0; i < more; i++) {
		long seed = firstSeed(MOST_FLIGHTS) + sample->flights++;
		Flight flight = fly(sample->content, sample->pilot, sample->difficulty, sample->ship, seed);
		sample->wins += flight.won;
		sample->unfinished += flight.ticks == LONGEST_FLIGHT;
		sample->costs += flight.cost;
		sample->squaredCosts += flight.cost * flight.cost;
		sample->ticks += flight.ticks;
	}
	return true;
}

static Sample flySample(const Content *content, PilotKind pilot, DifficultyId difficulty, int flights)
{
	Sample sample = {content, pilot, difficulty};
	grow(&sample, flights);
	return sample;
}

static const char *nameOf(const Sample *sample)
{
	const char *ship = sample->ship ? scratch(" in %s", contentShip(sample->content, sample->ship)->def.name) : "";
	return scratch("%s on %s%s", pilotNames[sample->pilot], difficultyNames[sample->difficulty], ship);
}

static Estimate costOf(const Sample *sample)
{
	double mean = sample->costs / sample->flights, spread = sample->squaredCosts / sample->flights - mean * mean;
	return (Estimate){scratch("the loss of %s", nameOf(sample)), mean, fmax(0, spread) / (sample->flights - 1)};
}

static Estimate winsOf(const Sample *sample, double expected)
{
	return shareOf(scratch("the share of wins of %s", nameOf(sample)), sample->wins, sample->flights, expected);
}

static void print(const Sample *sample)
{
	print_message("  %-16s wins %2d of %2d and loses %5.1f in %3.0f s%s\n", nameOf(sample), sample->wins,
	              sample->flights, costOf(sample).mean, sample->ticks / sample->flights / TICK_RATE,
	              sample->unfinished ? scratch(", with %d unfinished", sample->unfinished) : "");
}

/* Whether more flights are needed to tell if `low` is at most `high`. It complains if it clearly isn't. */
static bool isInDoubt(Estimate low, Estimate high)
{
	if (isClearlyAbove(low, high)) {
		complain("%s (%.2f) is clearly above %s (%.2f)", low.of, low.mean, high.of, high.mean);
		return false;
	}
	return low.mean > high.mean;
}

static void expectWinsAtLeast(Sample *sample, double share)
{
	while (isInDoubt((Estimate){"the share wanted", share}, winsOf(sample, share)) && grow(sample, FLIGHTS)) {
	}
}

static void expectWinsAtMost(Sample *sample, double share)
{
	while (isInDoubt(winsOf(sample, share), (Estimate){"the share allowed", share}) && grow(sample, FLIGHTS)) {
	}
}

static void expectCostAtMost(Sample *sample, double share, Sample *other)
{
	while (isInDoubt(costOf(sample), times(share, costOf(other))) &&
	       grow(sample->flights < other->flights ? sample : other, FLIGHTS)) {
	}
}

static void expectStillnessToLose(const Content *content)
{
	for (PilotKind kind = PILOT_IDLE; kind <= PILOT_FIRE; kind++) {
		for (DifficultyId difficulty = EASY; difficulty <= NORMAL; difficulty++) {
			Flight flight = fly(content, kind, difficulty, 0, firstSeed(1));
			if (flight.won || flight.peace > LONGEST_PEACE) {
				complain("the %s pilot on %s %s", pilotNames[kind], difficultyNames[difficulty],
				         flight.won ? "wins" : scratch("is safe for %d s", flight.peace / TICK_RATE));
			}
		}
	}
}

/* The hangar sells them all. A ship is flown once, and more only if it loses. */
static void expectOtherShipsToWin(const Content *content)
{
	bool hasShip = contentMode(content) != MODE_TACTICS && contentMode(content) != MODE_BOARDING;
	for (int ship = 1; hasShip && ship < content->game.ships.count; ship++) {
		Sample sample = {content, PILOT_AUTO, NORMAL, ship};
		grow(&sample, 1);
		if (sample.wins == 0) {
			grow(&sample, FLIGHTS);
			expectWinsAtLeast(&sample, NEARLY_ALWAYS);
			print(&sample);
		}
	}
}

static void difficultyMatters(void **state)
{
	const char *name = *state, *path = scratch("%s/data/missions/%s.json", PROJECT_ROOT, name);
	const Content *content = loadGood((ContentRequest){PROJECT_ROOT "/data", oneFile(path)});
	Sample easy = flySample(content, PILOT_NOVICE, EASY, FLIGHTS);
	Sample normal = flySample(content, PILOT_NOVICE, NORMAL, FLIGHTS);
	Sample insane = flySample(content, PILOT_NOVICE, INSANE, FLIGHTS);
	Sample skilled = flySample(content, PILOT_AUTO, NORMAL, AUTO_FLIGHTS);
	bool opensTheCampaign = strcmp(name, "radish") == 0 || strcmp(name, "turnip") == 0;
	expectWinsAtLeast(&easy, NEARLY_ALWAYS);
	expectCostAtMost(&easy, EASY_COST, &normal);
	expectWinsAtLeast(&normal, MORE_OFTEN_THAN_NOT);
	expectWinsAtMost(&insane, opensTheCampaign ? 1 : SELDOM);
	expectWinsAtLeast(&skilled, NEARLY_ALWAYS);
	print(&easy);
	print(&normal);
	print(&insane);
	print(&skilled);
	expectOtherShipsToWin(content);
	expectStillnessToLose(content);
	assertNoComplaints();
}

int main(int count, char **arguments)
{
	Defs planets = shipped()->defs[SECTION_PLANETS];
	int missions = minInt(count > 1 ? count - 1 : planets.count, MOST_PLANETS);
	struct CMUnitTest tests[MOST_PLANETS];
	for (int i = 0; i < missions; i++) {
		const char *name = count > 1 ? arguments[i + 1] : planets.items[i]->name;
		tests[i] = (struct CMUnitTest){name, difficultyMatters, .initial_state = (void *)name};
	}
	return _cmocka_run_group_tests("missions", tests, (size_t)missions, NULL, NULL);
}
