/* Formulas, parameters, and patterns that are written in place. */
#include "rules/gunner.h"

TEST(eachOperatorAndFunction)
{
	static const struct {
		const char *formula;
		double value;
	} cases[] = {
		{"1 + 2 * 3 - 4 / 8", 6.5},
		{"(1 + 2) * 3", 9},
		{"10 - 3 - 2", 5},
		{"24 / 4 / 2", 3},
		{"7 % 4", 3},
		{"-1 % 4", 3},
		{"2 ^ 3 ^ 2 / 8", 64},
		{"-2 ^ 2", -4},
		{"2 ^ -1", 0.5},
		{"2 * -3", -6},
		{"+.5 + 1e1", 10.5},
		{"(1 < 2) + (2 < 2)", 1},
		{"(2 <= 2) + (3 <= 2)", 1},
		{"(3 > 2) + (2 > 2)", 1},
		{"(2 >= 2) + (1 >= 2)", 1},
		{"(2 == 1 + 1) + 2 * (2 != 2)", 1},
		{"10 * sin(30)", 5},
		{"10 * cos(-3660)", 5},
		{"abs(-3)", 3},
		{"floor(-1.5)", -2},
		{"sqrt(49)", 7},
		{"min(3, 4) + 10 * max(3, 4)", 43},
		{"if(1, 2, 3) + 10 * if(0, 2, 3)", 32},
		{"if(0, 1, if(1, if(0, 2, 3), 4))", 3},
		{"rand(4, 4)", 4},
		{" SIN( 90 )\\n", 1},
		{"5 + 1 / 0", 5},
		{"5 + 1 % 0", 5},
		{"5 + sqrt(-1)", 5},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		/* The first is worked out at load, and the second in play. */
		for (int inPlay = 0; inPlay <= 1; inPlay++) {
			fireOnce(scratch("'x': '%s%s'", cases[i].formula, inPlay ? " + i" : ""), 1);
			float value = nthEvent(EVENT_BULLET, 0).at.x - 100;
			assertThat(fabs((double)value - cases[i].value) < 0.01, "%s gives %g", cases[i].formula, (double)value);
		}
	}
}

TEST(eachVariableOfAVolley)
{
	static const struct {
		const char *formula;
		double value;
	} cases[] = {
		{"i", 2},       {"n", 3},       {"volley", 3},   {"layer", 4},      {"step", 1}, {"t", 1.5},
		{"age", 0},     {"rank", 0.5},  {"health", 0.7}, {"aim", AT_SHIP},  {"x", 100},  {"y", 400},
		{"shipX", 400}, {"shipY", 800}, {"speed", 0},    {"direction", 25},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		for (int mirrored = 0; mirrored <= 1; mirrored++) {
			const char *weapon =
				scratch("'pattern': {'count': 3, 'layers': 5, 'layerSpeed': 0, 'burst': 2, 'burstEvery': 0.5,"
			            "'speed': '100 + %s'}, 'delay': 0.017, 'every': 1",
			            cases[i].formula);
			playUnhurt(loadGunner("", weapon, mirrored ? "'angle': 25, 'mirror': true" : "'angle': 25"), NORMAL);
			nthEntity(0)->health = 7;
			run(100, 0);
			double value = (double)firedSpeed(lastFired()) - 100;
			assertThat(fabs(value - cases[i].value) < 0.01, "%s is %g", cases[i].formula, value);
		}
	}
}

TEST(aBulletsActionsSeeTheBulletItself)
{
	static const struct {
		const char *formula;
		double value;
	} cases[] = {{"i", 1},   {"n", 2},      {"age", 61 / 60.0}, {"t", 61 / 60.0}, {"x", 161},
	             {"y", 400}, {"speed", 60}, {"direction", 90},  {"aim", 30.86},   {"health", 1}};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		fireOnce(scratch("'count': 2, 'aim': 90, 'speed': 60, 'actions': [{'wait': 1}, {'speed': '100 + %s'}]",
		                 cases[i].formula),
		         70);
		double value = (double)vecLength(nthBullet(1).velocity) - 100;
		assertThat(fabs(value - cases[i].value) < 0.01, "%s is %g", cases[i].formula, value);
	}
}

TEST(aFormulaWorksInAnyKindOfKey)
{
	static const struct {
		const char *keys;
		int count, lastTick;
		double lastAngle;
	} cases[] = {
		{"'count': '4 * rank + 0.6', 'spread': '10 * n'", 3, 1, 15},
		{"'count': 4, 'aim': '360 * i / n'", 4, 1, -90},
		{"'aim': 'aim + 10'", 1, 1, AT_SHIP + 10},
		{"'burst': 3, 'aim': 'volley'", 3, 13, 2},
		{"'aim': 'aim'", 1, 1, AT_SHIP},
		{"'angle': '36010 + i'", 1, 1, 10},
		{"'count': 8, 'spread': 360, 'gap': 'n - 1', 'angle': '-45 * i'", 1, 1, 0},
		{"'burst': '6 * rank', 'burstEvery': '0.1 + 0.1 * step', 'spin': '10 * rank'", 3, 19, 10},
		{"'burst': 3, 'count': 'volley != 2'", 2, 7, 0},
		{"'layers': '4 * rank', 'aim': '20 * layer'", 2, 1, 20},
		{"'speed': '-100 * rank', 'angle': 10", 1, 1, -170},
		{"'split': {'pattern': {'aim': 5}, 'after': 'rank'}", 2, 31, 5},
		{"'sequence': [{'pattern': {}, 'delay': 'rank / 2'}]", 1, 16, 0},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		fireOnce(cases[i].keys, 60);
		assertThat(heard(EVENT_BULLET) == cases[i].count, "%s fired %d", cases[i].keys, heard(EVENT_BULLET));
		assert_int_equal(nthEvent(EVENT_BULLET, lastFired()).tick, cases[i].lastTick);
		assertNear(firedAngle(lastFired()), cases[i].lastAngle, 0.01);
	}
	Stage *stage = fireOnce("'count': 2, 'spread': 20, 'laser': {'width': '10 + 10 * i'}", 1);
	assertNear(stage->lasers->items[1].beam.width, 20, 0);
}

TEST(aKeyThatGoesByAgeKeepsChanging)
{
	fireOnce("'speed': '60 + 60 * age', 'size': '1 + age'", 61);
	assertNear(nthBullet(0).velocity.y, 120, 0.01);
	assertNear(bulletRadius(nthBullet(0).bullet), 10, 0.01);
	assert_int_equal(nthBullet(0).bullet->look.tint.a, 0);
	fireOnce("'speed': 10, 'curve': '60 * age', 'curveFor': 1", 120);
	assertNear(degreesOf(nthBullet(0).velocity), 30.5, 0.05);
}

TEST(randomNumbersFillTheirRange)
{
	fireOnce("'count': 200, 'speed': 'rand(100, 110)'", 1);
	float least = INFINITY, most = 0;
	for (int i = 0; i < 200; i++) {
		least = minFloat(least, firedSpeed(i));
		most = maxFloat(most, firedSpeed(i));
	}
	assertNear(least, 100.25, 0.26);
	assertNear(most, 109.75, 0.26);
}

TEST(rankGoesByTheDifficultyAndReplacesItsDensity)
{
	static const int counts[DIFFICULTY_COUNT] = {20, 50, 75, 100};
	const Content *content = loadGunner("", "'pattern': {'count': '100 * rank', 'spread': 360}, 'delay': 0.017", "");
	for (DifficultyId difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
		playUnhurt(content, difficulty);
		run(5, 0);
		assert_int_equal(heard(EVENT_BULLET), counts[difficulty]);
	}
	Stage *stage = play("'difficulties': {'normal': {'rank': 0.1}}", "{'enemy': 'post', 'x': '1000 * rank'}");
	assertNear(entityFrom(stage->entities, 0)->pos.x, 100, 0.01);
}

TEST(parametersAreGivenChangedAndPassedOn)
{
	static const struct {
		const char *pattern;
		float speed;
	} cases[] = {
		{"'base'", 110},
		{"'faster'", 210},
		{"{'like': 'faster', 'params': {'extra': 20}}", 220},
		{"{'like': 'base', 'params': {'more': 1}, 'speed': 'pace + more'}", 101},
		{"{'like': 'base', 'speed': 50}", 50},
		{"{'like': 'base', 'params': {'pace': '100 * rank'}}", 60},
		{"{'params': {'x': 7}, 'speed': 'x'}", 7},
		{"{'params': {'a': 3}, 'sequence': [{'pattern': {'params': {'b': 'a * 2'}, 'speed': '10 * a + b'}}]}", 36},
		{"{'params': {'a': 3}, 'emitter': {'fire': {'actions': {'fire': {'speed': 'a'}}}}}", 3},
		{"{'params': {'pace': 1}, 'emitter': {'fire': {'like': 'base', 'params': {'extra': 'pace'}}}}", 101},
		{"{'count': 3, 'spread': 9, 'split': {'after': 0.1, 'pattern': {'like': 'base', 'params': {'extra': 'i'}}}}",
	     102},
		{"{'emitter': {'repeat': 4, 'actions': {'fire': {'params': {'turn': 'step'}, 'speed': '1 + turn'}}}}", 4},
		{"{'like': 'nest', 'params': {'other': 1, 'pace': 44}, 'angle': 'other'}", 44},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		playUnhurt(loadGunner("'base': {'params': {'pace': 100, 'extra': 10}, 'speed': 'pace + extra'},"
		                      "'faster': {'like': 'base', 'params': {'pace': 200}},"
		                      "'nest': {'params': {'pace': 1}, 'actions': {'fire': {'speed': 'pace'}}}",
		                      scratch("'pattern': %s, 'delay': 0.017", cases[i].pattern), ""),
		           NORMAL);
		run(20, 0);
		assertThat(fabsf(firedSpeed(lastFired()) - cases[i].speed) < 0.01F, "%s: %g", cases[i].pattern,
		           (double)firedSpeed(lastFired()));
	}
}

#define MARKED "{'speed': '154 * rank'}"

static void assertMarkedIsFired(void)
{
	assertNear(vecLength(runUntil(EVENT_BULLET, 0).velocity) * TICK_RATE, 77, 0.01);
}

TEST(aPatternCanBeWrittenWhereverOneIsNamed)
{
	play("'enemies': {'e': {'like': 'target', 'fuse': 1, 'revenge': " MARKED "}}", "{'enemy': 'e'}");
	assertMarkedIsFired();
	static const char *const bosses[] = {
		"'forms': {'title': 'B', 'sprite': 'dot'}, 'phases': [{'shot': " MARKED "}]",
		"'forms': {'title': 'B', 'sprite': 'dot'}, 'phases': [{'shot': {'count': '0'}, 'fire': {'pattern': " MARKED
		"}}]",
		"'forms': {'title': 'B', 'sprite': 'dot', 'fire': {'pattern': " MARKED
		"}}, 'phases': [{'shot': {'count': '0'}}]"};
	for (int i = 0; i < COUNT_OF(bosses); i++) {
		playWave(loadValid(json(
					 "{'bosses': {'b': {'kind': 'warden', 'health': 9, 'hitbox': 40, %s}}, 'waves': [{'boss': 'b'}]}",
					 bosses[i])),
		         1);
		assertMarkedIsFired();
	}
	playWave(loadValid(json("{'enemyTypes': {'e': {'like': 'target', 'manoeuvre': 'still', 'fire': {'pattern': " MARKED
	                        "}}},"
	                        "'entities': [{'type': 'e', 'x': 200, 'y': 200}],"
	                        "'objectives': [{'description': 'd', 'targetName': 'e'}]}")),
	         1);
	assertMarkedIsFired();
}

static uint64_t hashWith(const char *pattern, const char *group)
{
	return loadGunner("'a': {'speed': '1 + i'}", scratch("'pattern': %s", pattern), group)->hash;
}

TEST(theDataHashGoesByWhatFormulasMean)
{
	assert_int_equal(hashWith("{'speed': 150, 'count': 2, 'aim': 9, 'life': 2}", "'count': 2"),
	                 hashWith("{'speed': '150', 'count': '1 + 1', 'aim': '9', 'life': ' 2 '}", "'count': '2'"));
	assert_int_equal(hashWith("{'speed': '1+i'}", ""), hashWith("{'like': 'a'}", ""));
	static const char *const cases[][2] = {{"{}", ""},
	                                       {"{'speed': '1 + i'}", ""},
	                                       {"{'speed': '2 + i'}", ""},
	                                       {"{'speed': '1 + n'}", ""},
	                                       {"{'angle': '1 + i'}", ""},
	                                       {"{'params': {'p': 1}, 'speed': 'p'}", ""},
	                                       {"{'params': {'p': 2}, 'speed': 'p'}", ""},
	                                       {"{'actions': {'fire': {'speed': 1}}}", ""},
	                                       {"{'actions': {'fire': {'speed': 2}}}", ""},
	                                       {"{}", "'delay': 'i'"},
	                                       {"{}", "'delay': 'n'"},
	                                       {"{}", "'points': [[0, 0], [0, 0]]"},
	                                       {"{}", "'points': [[0, 0], ['i', 0]]"},
	                                       {"{}", "'points': [[0, 0], [0, 'i']]"}};
	uint64_t hashes[COUNT_OF(cases)];
	for (int i = 0; i < COUNT_OF(cases); i++) {
		hashes[i] = hashWith(cases[i][0], cases[i][1]);
		for (int earlier = 0; earlier < i; earlier++) {
			assertThat(hashes[i] != hashes[earlier], "cases %d and %d have one hash", earlier, i);
		}
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(eachOperatorAndFunction),
		cmocka_unit_test(eachVariableOfAVolley),
		cmocka_unit_test(aBulletsActionsSeeTheBulletItself),
		cmocka_unit_test(aFormulaWorksInAnyKindOfKey),
		cmocka_unit_test(aKeyThatGoesByAgeKeepsChanging),
		cmocka_unit_test(randomNumbersFillTheirRange),
		cmocka_unit_test(rankGoesByTheDifficultyAndReplacesItsDensity),
		cmocka_unit_test(parametersAreGivenChangedAndPassedOn),
		cmocka_unit_test(aPatternCanBeWrittenWhereverOneIsNamed),
		cmocka_unit_test(theDataHashGoesByWhatFormulasMean),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
