/* Handles, the bullets' block list, full pools, and sweeps that nothing slips through. */
#include "support/game.h"

TEST(aBulletOutlivesItsOwnerWhoseHandleStaysStale)
{
	Stage *stage =
		play("'patterns': {'seed': {'speed': 300, 'aim': 'player', 'split': {'pattern': 'shoot', 'after': 1}},"
	         "'shoot': {'aim': 'player'}}, 'enemies': {'gunner': {'like': 'target', 'fire': {'pattern': 'seed'}}}",
	         "{'enemy': 'gunner'}, {'enemy': 'target', 'x': 100, 'delay': 2.5}," POST);
	Handle handle = nthEntity(0)->handle;
	runUntil(EVENT_BULLET, 0);
	assert_ptr_equal(entityGet(stage->entities, handle), nthEntity(0));
	entityDamage(stage, nthEntity(0), (Blow){1, (Vec){0}, stage->players});
	assert_null(entityGet(stage->entities, handle));
	runUntil(EVENT_SPAWN, 0);
	assert_int_equal(nthEntity(1)->handle.slot, handle.slot);
	assert_null(entityGet(stage->entities, handle));
	assert_null(entityGet(stage->entities, (Handle){0}));
	assert_string_equal(runUntil(EVENT_DEATH, 0).name, "gunner");
}

typedef struct {
	Vec pos, step;
} Plain;

static POOL(Plain, 20000) model;

static void assertBulletsMatchModel(const Stage *stage)
{
	int index = 0, blocks = 0;
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		blocks++;
		EACH_BULLET (lane, block) {
			Vec wanted = model.items[index++].pos;
			assertThat(block->x[lane] == wanted.x && block->y[lane] == wanted.y, "bullet %d differs", index);
		}
	}
	assert_int_equal(index, model.count);
	assert_int_equal(stage->bullets->count, model.count);
	assert_true(blocks <= 2 * model.count / BLOCK_LANES + 1);
}

TEST(theBlockListAgreesWithAPlainArray)
{
	Stage *stage = play("", POST);
	Random random = {7};
	stage->setup.invincible = true;
	for (int tick = 0; tick < 600; tick++) {
		for (int count = randomChance(&random, 0.1F) ? randomInt(&random, 0, 900) : 3; count > 0; count--) {
			Vec pos = {randomFloat(&random, 0, 800), randomFloat(&random, 0, 900)};
			addBullet(pos, vecScale(vecFromAngle(randomFloat(&random, 0, 360)), randomFloat(&random, 100, 2000)));
			model.items[model.count++] = (Plain){pos, nthEvent(EVENT_BULLET, heard(EVENT_BULLET) - 1).velocity};
		}
		int kept = 0;
		EACH (Plain, bullet, model) {
			bullet->pos = vecAdd(bullet->pos, bullet->step);
			if (boxHolds((Box){-32, -32, 864, 964}, bullet->pos)) {
				model.items[kept++] = *bullet;
			}
		}
		model.count = kept;
		run(1, 0);
		assertBulletsMatchModel(stage);
	}
}

TEST(mergedBlocksStillSteerAndHit)
{
	for (int steers = 0; steers <= 1; steers++) {
		const Stage *stage = play(
			scratch(
				"'ship': {'grazeRadius': 0},"
				"'patterns': {'last': {'bullet': 'boulder', 'x': %d, 'speed': 600, 'homing': %d}}, "
				"'enemies': {'gunner': {'like': 'target', 'fire': {'pattern': 'last', 'delay': 0.017, 'every': 9}}}",
				steers ? 100 : 32, steers * 90),
			"{'enemy': 'gunner'}");
		/* They fill the first block, and leave as the gunner's bullet opens the second. */
		for (int i = 0; i < BLOCK_LANES; i++) {
			addBullet((Vec){-32, 0}, (Vec){-1, 0});
		}
		run(1, 0);
		assert_int_equal(stage->bullets->head, stage->bullets->tail);
		run(90, 0);
		assert_int_equal(heard(EVENT_DEATH), 1);
	}
}

TEST(aFastShipCannotJumpABullet)
{
	play("'ship': {'speeds': [6000]}", POST);
	addBullet((Vec){350, 800}, (Vec){0});
	run(1, BUTTON_LEFT);
	assert_int_equal(heard(EVENT_STRUCK), 1);
}

TEST(aFastEnemyCannotJumpAShot)
{
	/* It crosses x = 400 halfway through tick 4, just as the shot crosses its line. */
	play("", "{'enemy': 'scout', 'x': 50, 'y': 685, 'angle': 90, 'speed': 6000}");
	run(5, BUTTON_FIRE);
	assert_int_equal(heard(EVENT_KILL), 1);
}

TEST(fastBulletsNeverPassThroughTheShip)
{
	const Content *content = loadValid("{}");
	Random random = {11};
	for (int i = 0; i < 2000; i++) {
		const Stage *stage = playWave(content, 1);
		Vec way = vecFromAngle(randomFloat(&random, 0, 360));
		bool aimed = i % 2;
		float aside = aimed ? randomFloat(&random, -7.9F, 7.9F) : randomFloat(&random, 8.1F, 20);
		Vec from =
			vecAlong(vecAlong(stage->players->pos, vecSideways(way), aside), way, -randomFloat(&random, 20, 120));
		addBullet(from, vecScale(way, randomFloat(&random, 600, 100000)));
		run(15, 0);
		assertThat(heard(EVENT_STRUCK) == aimed, "case %d", i);
	}
}

TEST(fastShotsHitTheNearestThinEnemy)
{
	Random random = {13};
	for (int i = 0; i < 100; i++) {
		int y = randomInt(&random, 100, 700);
		const char *hitbox = i % 2 ? "1" : "[30, 1]";
		play(scratch("'enemies': {'thin': {'like': 'target', 'hitbox': %s}},"
		             "'ship': {'guns': [{'barrels': [{'sprite': 'dot', 'speed': %d}]}]}",
		             hitbox, randomInt(&random, 1500, 100000)),
		     scratch("{'enemy': 'thin', 'y': %d, 'count': 2, 'every': 0, 'stepY': 20}", y));
		run(1, BUTTON_FIRE);
		run(40, 0);
		assert_int_equal(heard(EVENT_KILL), 1);
		assertNear(nthEvent(EVENT_KILL, 0).at.y, y + 20, 0);
	}
}

TEST(fastEnemiesNeverPassThroughTheShip)
{
	for (int speed = 3000; speed <= 10000; speed += 350) {
		play("", scratch("{'enemy': 'scout', 'speed': %d}," POST, speed));
		run(30, 0);
		assert_int_equal(heard(EVENT_STRUCK), 1);
	}
}

static Stage *playFlood(const char *patterns)
{
	Stage *stage = play(
		scratch(
			"'patterns': {%s}, 'enemies': {'gunner': {'like': 'target', 'fire': {'pattern': 'flood', 'every': 0.017}}}",
			patterns),
		"{'enemy': 'gunner'}");
	stage->listener = (Listener){0};
	stage->setup.invincible = true;
	return stage;
}

TEST(aFullBulletPoolDropsNewBulletsAndRecovers)
{
	const Stage *stage = playFlood("'flood': {'count': 5000, 'layers': 30, 'layerSpeed': 0, 'speed': 100}");
	run(3, 0);
	assert_int_equal(stage->bullets->count, 250000);
	run(1, BUTTON_BOMB);
	assert_int_equal(stage->gems->count, MAX_GEMS);
	assert_int_equal(stage->players->score.points, 2 * (250000 - MAX_GEMS));
	assert_int_equal(stage->bullets->count, 150000);
}

/* Each bullet's jitter draws one random number, which shows how much work was done. */
TEST(aVolleyStopsAsSoonAsThePoolIsFull)
{
	Stage *stage = playFlood("'flood': {'count': 5000, 'jitter': 1}");
	for (int i = 0; i < MAX_BULLETS - 1; i++) {
		addBullet((Vec){0}, (Vec){0});
	}
	Random afterOne = stage->random;
	randomBits(&afterOne);
	run(1, 0);
	assert_int_equal(stage->bullets->count, MAX_BULLETS);
	assert_int_equal(stage->random.state, afterOne.state);
}

TEST(laserEmitterAndShotPoolsStopAtTheirSize)
{
	const Stage *stage = playFlood("'flood': {'count': 400, 'laser': {}}");
	run(3, 0);
	assert_int_equal(stage->lasers->count, MAX_LASERS);

	Buffer steps = {0};
	for (int i = 0; i < 200; i++) {
		bufferPrint(&steps, "{'pattern': 'slow'},");
	}
	playFlood(scratch("'slow': {'burst': 2, 'burstEvery': 100}, 'flood': {'sequence': [%s]}", steps.bytes));
	bufferFree(&steps);
	run(30, 0);
	assert_in_range(stage->emitters->count, MAX_EMITTERS - 1, MAX_EMITTERS);

	const char *pair = "{'sprite': 'dot', 'speed': 300, 'twin': true},";
	play(scratch("'ship': {'fireEvery': [0.017], 'guns': [{'barrels': [%s%s%s%s]}]}", pair, pair, pair, pair), POST);
	run(150, BUTTON_FIRE);
	assert_int_equal(stage->shots->count, MAX_SHOTS);
}

TEST(aFullEntityPoolSkipsEnemiesButNeverABoss)
{
	const Stage *stage = playWave(
		loadValid(json("{'enemies': {'buoy': {'like': 'target', 'friendly': true}},"
	                   "'waves': [{'groups': [{'enemy': 'buoy', 'count': 4000, 'every': 0, 'twin': true}]}]}")),
		9);
	assert_int_equal(heard(EVENT_SPAWN), MAX_ENTITIES);
	assert_int_equal(runUntil(EVENT_WAVE, 0).value, 10);
	assert_non_null(stageBoss(stage));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aBulletOutlivesItsOwnerWhoseHandleStaysStale),
		cmocka_unit_test(theBlockListAgreesWithAPlainArray),
		cmocka_unit_test(mergedBlocksStillSteerAndHit),
		cmocka_unit_test(aFastShipCannotJumpABullet),
		cmocka_unit_test(aFastEnemyCannotJumpAShot),
		cmocka_unit_test(fastBulletsNeverPassThroughTheShip),
		cmocka_unit_test(fastShotsHitTheNearestThinEnemy),
		cmocka_unit_test(fastEnemiesNeverPassThroughTheShip),
		cmocka_unit_test(aFullBulletPoolDropsNewBulletsAndRecovers),
		cmocka_unit_test(aVolleyStopsAsSoonAsThePoolIsFull),
		cmocka_unit_test(laserEmitterAndShotPoolsStopAtTheirSize),
		cmocka_unit_test(aFullEntityPoolSkipsEnemiesButNeverABoss),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
