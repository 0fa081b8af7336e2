/* Files that ask for huge work: what the rules count, and what is drawn in place of too many pixels. */
#include "support/game.h"

/* It fires the pattern once, at tick 6, from (400, 200). */
static Stage *playFiring(const char *others, const char *pattern)
{
	return play(scratch("%s 'patterns': {'p': %s}, 'enemies': {'gunner': {'like': 'post',"
	                    "'fire': {'pattern': 'p', 'delay': 0.1, 'every': 100}}}",
	                    others, pattern),
	            "{'enemy': 'gunner', 'x': 400, 'y': 200}");
}

TEST(whatAGapLeavesOutCostsNothing)
{
	Stage *stage = playFiring("", "{'count': 5000, 'gap': 4999, 'layers': 64, 'spread': 360}");
	stage->workLeft = 20000;
	run(10, 0);
	assert_int_equal(stage->bullets->count, 64);
	assert_false(stageIsSpent(stage));
}

TEST(aSpentBudgetEndsTheFiringWithinItsTick)
{
	Stage *stage = playFiring("", "{'count': 5000, 'layers': 40, 'spread': 360}");
	stage->workLeft = (int64_t)1000 * WORK_FIRING;
	run(10, 0);
	assert_true(stageIsSpent(stage));
	assert_in_range(stage->bullets->count, 900, 1000);
	stage->workLeft = INT64_MAX;
}

static bool isDrawnPlainly(const char *what)
{
	const DrawList *list = drawStage();
	for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
		if (item->kind == DRAW_TEXT && strstr(list->text.bytes + item->subject, what)) {
			return true;
		}
	}
	return false;
}

static bool isFilledAt(const DrawList *list, Vec at)
{
	for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
		if (item->kind == DRAW_FILL && fabsf(at.x - item->at.x) <= item->size.x / 2 + 0.01F &&
		    fabsf(at.y - item->at.y) <= item->size.y / 2 + 0.01F) {
			return true;
		}
	}
	return false;
}

#define HUGE_SPRITE "'sprites': {'huge': {'file': 'gfx/bullets/laserFlare.png', 'scale': 8, 'turns': true}},"
#define HUGE_BULLET HUGE_SPRITE "'bullets': {'huge': {'sprite': 'huge', 'radius': 0.5}},"

TEST(bulletsWithTooManyPixelsAreAllShownAsShapes)
{
	playFiring(HUGE_BULLET, "{'bullet': 'huge', 'count': 4, 'spread': 360}");
	run(40, 0);
	assert_false(isDrawnPlainly("bullets"));

	Stage *stage = playFiring(HUGE_BULLET, "{'bullet': 'huge', 'count': 600, 'spread': 360}");
	run(40, 0);
	assert_true(isDrawnPlainly("bullets"));
	assert_int_equal(stage->bullets->count, 600);
	const DrawList *list = drawStage();
	for (int i = 0; i < stage->bullets->count; i++) {
		assert_true(isFilledAt(list, nthBullet(i).pos));
	}
	assert_false(isFilledAt(list, (Vec){400, 200}));
}

TEST(tooManyLasersAreShownAsShapes)
{
	Stage *stage = playFiring("", "{'count': 300, 'spread': 90, 'angle': 180, 'laser': {'warn': 0.2, 'width': 40}}");
	run(40, 0);
	assert_true(isDrawnPlainly("lasers"));
	const DrawList *list = drawStage();
	EACH (const Laser, laser, *stage->lasers) {
		assert_true(
			isFilledAt(list, vecAlong(vecAlong(laser->pos, laser->heading, 150), vecSideways(laser->heading), 19)));
	}
	assert_false(isFilledAt(list, (Vec){400, 230}));
}

TEST(enemiesWithTooManyPixelsAreShownAsShapes)
{
	play(HUGE_SPRITE "'enemies': {'giant': {'like': 'post', 'sprite': 'huge'}}",
	     "{'enemy': 'giant', 'count': 200, 'every': 0, 'x': 100, 'y': 300}");
	run(40, 0);
	assert_true(isDrawnPlainly("enemies"));
	assert_true(isFilledAt(drawStage(), (Vec){100, 300}));
}

TEST(theLargestSwarmIsDrawnInFull)
{
	const char *path = PROJECT_ROOT "/bench/swarm-200k.json";
	Errors errors = {0};
	Content *content =
		contentLoad(&(ContentRequest){.files = oneFile(path), .assets.trustedUntil = INT64_MAX}, &errors);
	StageSetup setup = stageSetup(content, 1);
	setup.invincible = true;
	Stage *stage = playSetup(content, setup);
	Listener listener = stage->listener;
	stage->listener = (Listener){0};
	run(360, 0);
	stage->listener = listener;
	assert_true(stage->bullets->count > 180000);
	assert_true(drawStage()->count > stage->bullets->count);
	contentFree(content);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(whatAGapLeavesOutCostsNothing),
		cmocka_unit_test(aSpentBudgetEndsTheFiringWithinItsTick),
		cmocka_unit_test(bulletsWithTooManyPixelsAreAllShownAsShapes),
		cmocka_unit_test(tooManyLasersAreShownAsShapes),
		cmocka_unit_test(enemiesWithTooManyPixelsAreShownAsShapes),
		cmocka_unit_test(theLargestSwarmIsDrawnInFull),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
