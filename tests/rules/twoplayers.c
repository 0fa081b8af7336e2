/* Two ships on one field. Each test runs once for each of them. */
#include "support/game.h"

#define GUN(pattern)                                                                                                   \
	"'patterns': {'p': {" pattern "}},"                                                                                \
	"'enemies': {'gun': {'like': 'post', 'fire': {'pattern': 'p', 'every': 60, 'delay': 0.1}}}"

static Stage *stage;
static int who;
static Player *one, *other;

static void startPair(const Content *content)
{
	StageSetup setup = stageSetup(content, 1);
	setup.players = 2;
	stage = playSetup(content, setup);
	one = &stage->players[who];
	other = &stage->players[!who];
}

/* With that enemy straight above `one`. */
static void startUnder(const char *data, const char *enemy)
{
	startPair(play("'scoring': {}", POST)->content);
	startPair(play(data, scratch(POST ", {'enemy': '%s', 'x': %.0f, 'y': 300}", enemy, (double)one->pos.x))->content);
}

static void startQuietly(void)
{
	startUnder("'scoring': {}", "post");
}

/* `other` holds nothing. */
static void hold(int ticks, Input input)
{
	Inputs inputs = {0};
	inputs.of[who] = input;
	for (int i = 0; i < ticks; i++) {
		stageTick(stage, inputs);
	}
}

static void loseLastLife(Player *player)
{
	player->kit.lives = 1;
	player->health = minInt(player->health, 1);
	addBullet(player->pos, (Vec){0, 600});
	runUntil(EVENT_DEATH, 0);
}

TEST(eachMovesByItsOwnInput)
{
	startQuietly();
	Vec from = one->pos, beside = other->pos;
	assert_false(vecWithin(from, beside, 100));
	hold(10, BUTTON_UP);
	assertAt(one->pos, from.x, from.y - 50);
	assertAt(other->pos, beside.x, beside.y);
}

TEST(aKillPaysWhoeverFired)
{
	startUnder("'scoring': {}", "target");
	hold(TICK_RATE, BUTTON_FIRE);
	assert_int_equal(nthEvent(EVENT_KILL, 0).player, who);
	assert_int_equal(one->score.points, 10);
	assert_int_equal(other->score.points, 0);
}

TEST(aBombIsItsOwnersAndSoAreItsGems)
{
	startQuietly();
	addBullet(vecAlong(other->pos, UP, 80), (Vec){0, 1});
	hold(2 * TICK_RATE, BUTTON_BOMB);
	assert_int_equal(one->kit.bombs, 2);
	assert_int_equal(other->kit.bombs, 3);
	assert_int_equal(one->score.points, 2);
	assert_int_equal(other->score.points, 0);
}

TEST(aPodGoesToWhoeverTouchesIt)
{
	startQuietly();
	podsDrop(stage, &(int){POD_GUNS}, 1, one->pos);
	runUntil(EVENT_PICKUP, 0);
	assert_int_equal(one->kit.levels[POD_GUNS], 1);
	assert_int_equal(other->kit.levels[POD_GUNS], 0);
}

TEST(aimedBulletsAndBeamsTakeTheNearerAndCostOnlyItsLife)
{
	static const char *const guns[] = {GUN("'aim': 'player', 'speed': 300"), GUN("'aim': 'player', 'laser': {}")};
	for (int i = 0; i < COUNT_OF(guns); i++) {
		startUnder(guns[i], "gun");
		assert_int_equal(runUntil(EVENT_DEATH, 0).player, who);
		assert_int_equal(one->kit.lives, 2);
		assert_int_equal(other->kit.lives, 3);
	}
}

TEST(theGameGoesOnUntilBothAreOut)
{
	startUnder(GUN("'aim': 'player', 'speed': 300"), "gun");
	loseLastLife(one);
	assert_int_equal(stage->status, STAGE_PLAYING);
	assert_ptr_equal(playerNearest(stage, one->pos), other);
	hold(2 * TICK_RATE, BUTTON_FIRE | BUTTON_BOMB);
	assert_int_equal(heard(EVENT_SHOT) + heard(EVENT_BOMB) + heard(EVENT_RESPAWN), 0);
	loseLastLife(other);
	assert_int_equal(stage->status, STAGE_GAME_OVER);
	hold(TICK_RATE, BUTTON_CONTINUE);
	assert_int_equal(heard(EVENT_RESPAWN), 2);
}

TEST(latePointsBringNobodyBack)
{
	startQuietly();
	loseLastLife(one);
	scoreAdd(stage, one, 100000);
	assert_int_equal(one->kit.lives, 0);
}

TEST(theSurvivorCanWinAnAssault)
{
	startPair(loadValid(missionText(
		"'kind': 'assault', 'objectives': [{'type': 'OT_SURVIVE', 'description': 'Last', 'targetValue': 2}]")));
	loseLastLife(one);
	addBullet((Vec){400, 100}, (Vec){0, 1});
	run(10 * TICK_RATE, 0);
	assert_int_equal(stage->status, STAGE_COMPLETE);
	assert_int_equal(other->score.points, 2);
}

TEST(theHashKnowsEachHull)
{
	startPair(loadValid(missionText("'kind': 'assault', 'entities': [{'type': 'post'}]")));
	uint64_t sound = stageHash(stage);
	one->health--;
	assert_int_not_equal(stageHash(stage), sound);
}

/* A replay of one player doesn't store the second input. */
TEST(nobodyElseCanContinueAGameOfOne)
{
	stage = play("'scoring': {}", POST);
	loseLastLife(stage->players);
	hold(1, BUTTON_CONTINUE);
	assert_int_equal(stage->status, who == 0 ? STAGE_PLAYING : STAGE_GAME_OVER);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(eachMovesByItsOwnInput),
		cmocka_unit_test(aKillPaysWhoeverFired),
		cmocka_unit_test(aBombIsItsOwnersAndSoAreItsGems),
		cmocka_unit_test(aPodGoesToWhoeverTouchesIt),
		cmocka_unit_test(aimedBulletsAndBeamsTakeTheNearerAndCostOnlyItsLife),
		cmocka_unit_test(theGameGoesOnUntilBothAreOut),
		cmocka_unit_test(latePointsBringNobodyBack),
		cmocka_unit_test(theSurvivorCanWinAnAssault),
		cmocka_unit_test(theHashKnowsEachHull),
		cmocka_unit_test(nobodyElseCanContinueAGameOfOne),
	};
	int failed = 0;
	for (who = 0; who < MAX_PLAYERS; who++) {
		failed += cmocka_run_group_tests(tests, NULL, NULL);
	}
	return failed;
}
