/* How hard each shipped mission is, as the computer's pilots find it with the upgrades that it assumes. It prints what
 * it measures. Arguments, such as "sprout garlic", choose missions, and BALANCE_SEED=1, 2 and so on each fly another
 * sample. */
#include "game/modes/tactics/tactics.h"
#include "pilot/pilot.h"
#include "support/estimates.h"
#include "support/game.h"
#include "support/scan.h"

enum { FLIGHTS = 30, AUTO_FLIGHTS = 6, MOST_PLANETS = 64 };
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

static Flight fly(const Content *content, PilotKind kind, DifficultyId difficulty, long seed)
{
	StageSetup setup = stageSetup(content, 1);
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
	int flights, wins;
	Estimate cost;
} Sample;

static Sample flySample(const Content *content, PilotKind kind, DifficultyId difficulty, int flights)
{
	int wins = 0, unfinished = 0;
	double mean = 0, meanSquare = 0, seconds = 0;
	for (int i = 0; i < flights; i++) {
		Flight flight = fly(content, kind, difficulty, firstSeed(flights) + i);
		wins += flight.won;
		unfinished += flight.ticks == LONGEST_FLIGHT;
		mean += flight.cost / flights;
		meanSquare += flight.cost * flight.cost / flights;
		seconds += (double)flight.ticks / TICK_RATE / flights;
	}
	print_message("  %-6s on %-6s wins %2d of %2d and loses %5.1f in %3.0f s%s\n", pilotNames[kind],
	              difficultyNames[difficulty], wins, flights, mean, seconds,
	              unfinished ? scratch(", with %d unfinished", unfinished) : "");
	return (Sample){flights, wins,
	                (Estimate){scratch("the loss on %s", difficultyNames[difficulty]), mean,
	                           fmax(0, meanSquare - mean * mean) / (flights - 1)}};
}

/* Unlike an assertion, this lets the mission's other claims be checked. */
static void expectAtMost(Estimate low, Estimate high)
{
	if (isClearlyAbove(low, high)) {
		complain("%s (%.2f) is clearly above %s (%.2f)", low.of, low.mean, high.of, high.mean);
	}
}

static void expectWins(const char *of, Sample sample, double least)
{
	expectAtMost((Estimate){"the share wanted", least}, shareOf(of, sample.wins, sample.flights, least));
}

static void expectStillnessToLose(const Content *content)
{
	for (PilotKind kind = PILOT_IDLE; kind <= PILOT_FIRE; kind++) {
		for (DifficultyId difficulty = EASY; difficulty <= NORMAL; difficulty++) {
			Flight flight = fly(content, kind, difficulty, firstSeed(1));
			if (flight.won || flight.peace > LONGEST_PEACE) {
				complain("the %s pilot on %s %s", pilotNames[kind], difficultyNames[difficulty],
				         flight.won ? "wins" : scratch("is safe for %d s", flight.peace / TICK_RATE));
			}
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
	expectWins("the wins on easy", easy, NEARLY_ALWAYS);
	expectAtMost(easy.cost, times(EASY_COST, normal.cost));
	expectWins("the wins on normal", normal, MORE_OFTEN_THAN_NOT);
	bool opensTheCampaign = strcmp(name, "radish") == 0 || strcmp(name, "turnip") == 0;
	if (!opensTheCampaign) {
		expectAtMost(shareOf("the wins on insane", insane.wins, FLIGHTS, SELDOM),
		             (Estimate){"the share allowed", SELDOM});
	}
	expectWins("the auto pilot's wins", flySample(content, PILOT_AUTO, NORMAL, AUTO_FLIGHTS), NEARLY_ALWAYS);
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
