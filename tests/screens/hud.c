/* What the HUD and the effects show of the pounce, the ships, the tally and two players. */
#include "driver/driver.h"
#include "game/ship/pounce.h"
#include "game/ship/score.h"
#include "game/ship/ship.h"
#include "view/effects/lessons.h"
#include "view/ui/theme.h"

static const SDL_Point wide = {480, 270}, square = {240, 270}, tall = {270, 480};

#define GUNNER                                                                                                         \
	"'enemies': {'gunner': {'like': 'scout', 'health': 3, 'fire': null}}, "                                            \
	"'waves': [{'groups': [{'enemy': 'gunner', 'path': 'hold', 'y': 600}, {'enemy': 'gunner', 'path': 'hold', 'x': 30}]}]"

static void resize(SDL_Point size)
{
	SDL_SetWindowSize(gameWindow(), size.x, size.y);
	devicesPoll(0);
}

static void playWave(int wave, int pilot)
{
	Startup startup = startupFor(NULL);
	startup.playsAtOnce = true;
	startup.plan.pilot = pilot;
	startup.plan.setup = (StageSetup){.wave = wave, .invincible = true};
	gameOpenWith(startup, NULL);
	resize(wide);
}

/* Starts the run again with those ships. `second` may be NULL. */
static void flyShips(const char *first, const char *second)
{
	SessionPlan plan = app->run->session.plan;
	plan.setup.players = second ? 2 : 1;
	for (int i = 0; i < app->content->game.ships.count; i++) {
		for (int player = 0; player < plan.setup.players; player++) {
			if (strcmp(contentShip(app->content, i)->def.name, player && second ? second : first) == 0) {
				setupChooseShip(app->content, &plan.setup, player, i);
			}
		}
	}
	sessionStart(&app->run->session, app->content, plan, app->run->session.observer);
	stageViewJump(&app->run->view, gameStage());
}

static const DrawItem *findSprite(const Sprite *sprite)
{
	frame();
	for (const DrawItem *item = app->list->items; item < app->list->items + app->list->count; item++) {
		if (item->kind == DRAW_IMAGE && item->subject == (uint32_t)sprite->def.index) {
			return item;
		}
	}
	return NULL;
}

static bool shows(SpriteId id)
{
	return findSprite(app->content->sprites[id]);
}

static bool says(const char *words)
{
	return strstr(screenText(), words);
}

static const char *textOf(const DrawItem *item)
{
	return app->list->text.bytes + item->subject;
}

/* Of its capitals. */
static Box inkOf(const DrawItem *item)
{
	float size = item->size.x, width = textWidth((TextStyle){(Font)item->variant, size}, textOf(item));
	return (Box){item->at.x - width * item->size.y, item->at.y - 0.38F * size, width, 0.76F * size};
}

static bool isLabel(const DrawItem *item)
{
	bool isShadow = item->color.r + item->color.g + item->color.b == 0;
	return item->kind == DRAW_TEXT && item->color.a > 0 && *textOf(item) && !isShadow;
}

/* Fills the draw list without painting it. */
static void assertLabelsAreApart(void)
{
	drawBegin(app->list, stageViewWindow(&app->run->view, windowSize()));
	screenTop(app)->delegate->draw(app);
	const DrawItem *end = app->list->items + app->list->count;
	for (const DrawItem *a = app->list->items; a < end; a++) {
		for (const DrawItem *b = a + 1; isLabel(a) && b < end; b++) {
			assertThat(!isLabel(b) || !boxesMeet(inkOf(a), inkOf(b)), "\"%s\" is under \"%s\" at tick %d", textOf(a),
			           textOf(b), gameStage()->tick);
		}
	}
}

static void checkBusyPlay(SDL_Point size, const char *second)
{
	playWave(8, PILOT_EAGER);
	flyShips("leoSpread", second);
	resize(size);
	int pounceTicks = 0, mostFloaters = 0;
	while (gameStage()->wave.number < 11 && gameStage()->tick < 6 * 60 * TICK_RATE) {
		tickUndrawn();
		if (gameStage()->tick % (10 * TICK_RATE) == 0) {
			gameStage()->players->pounce.meter = app->content->game.scoring->pounce->meter;
		}
		pounceTicks += playerIsPouncing(gameStage(), gameStage()->players);
		mostFloaters = maxInt(mostFloaters, app->run->view.particles.floaters.count);
		if (gameStage()->tick % 9 == 0) {
			assertLabelsAreApart();
		}
	}
	assertThat(gameStage()->wave.number == 11 && pounceTicks > 0 && mostFloaters >= 4,
	           "wave %d, %d ticks of pouncing, %d floaters", gameStage()->wave.number, pounceTicks, mostFloaters);
	gameClose();
}

TEST(labelsNeverPrintOverOneAnother)
{
	checkBusyPlay(wide, NULL);
	checkBusyPlay(square, NULL);
	checkBusyPlay(square, "leoSpread");
}

/* One close kill fills the meter. */
static void fillMeter(const char *text)
{
	gamePlay(NULL, text);
	resize(wide);
	ticks(4 * TICK_RATE);
	assert_false(says("READY") || says("filled your meter"));
	gameStage()->players->pounce.meter = app->content->game.scoring->pounce->meter - 1;
	keyChange("Z", true);
	ticks(TICK_RATE);
	keyChange("Z", false);
	assert_true(pounceIsReady(gameStage(), gameStage()->players));
}

TEST(thePounceIsTaughtWithItsKeyWhenTheMeterFirstFills)
{
	fillMeter("{" GUNNER "}");
	bindingsAssign(app->options, ACTION_POUNCE, controlNamed("Q"));
	gameStage()->wave.number = 2; /* The first wave's controls name the key too. */
	assertHolds(screenText(), "READY");
	assertHolds(screenText(), "\nQ\nPounce\n");
	assertHolds(screenText(), "filled your meter");
	tap("Q");
	assert_false(says("filled your meter"));
}

TEST(thePouncesLessonWaitsForABossWarning)
{
	playWave(5, HUMAN);
	ticks(30);
	scoreFillMeter(gameStage(), gameStage()->players, app->content->game.scoring->pounce->meter);
	ticks(30);
	assert_true(says("WARNING") && !says("filled your meter"));
	ticks(POUNCE_LESSON_TICKS);
	assert_true(!says("WARNING") && says("filled your meter"));
}

TEST(inAPatrolNoBulletCoversTheObjectives)
{
	gamePlay(NULL,
	         "{'kind': 'patrol', 'objectives': [{'description': 'Hold on', 'type': 'OT_SURVIVE', 'targetValue': 99}],"
	         "'enemies': {'types': 'greebleLightFighter', 'total': 4, 'limit': 4}}");
	const DrawItem *bullet = NULL;
	for (int second = 0; second < 30 && !bullet; second++) {
		ticks(TICK_RATE);
		EACH_BLOCK (const BulletBlock, block, gameStage()->bullets) {
			EACH_BULLET (lane, block) {
				bullet = findSprite(block->details->bullets[lane].look.kind->sprite);
			}
		}
	}
	assert_non_null(bullet);
	int before = 0, after = 0;
	for (const DrawItem *item = app->list->items; item < app->list->items + app->list->count; item++) {
		*(item < bullet ? &before : &after) += isLabel(item) && strcmp(textOf(item), "Hold on") == 0;
	}
	assert_int_equal(before, 0);
	assert_int_equal(after, 1);
}

TEST(theSecondPlayerIsTaughtTheirOwnKey)
{
	playWave(2, HUMAN);
	flyShips("leoSpread", "leoSpread");
	bindingsAssign(app->options, sharedBinding(1, ACTION_POUNCE), controlNamed("F7"));
	ticks(1);
	scoreFillMeter(gameStage(), &gameStage()->players[1], app->content->game.scoring->pounce->meter);
	ticks(30);
	assertHolds(screenText(), "\nF7\n2P: Pounce\n");
	assertLabelsAreApart();
}

TEST(aPounceShowsItsAuraGemsAndTotal)
{
	playWave(8, HUMAN);
	Player *player = gameStage()->players;
	while (player->score.grazes == 0) {
		tickUndrawn();
	}
	assert_false(shows(SPRITE_POUNCE_AURA) || shows(SPRITE_POUNCE_GEM));
	player->pounce.meter = app->content->game.scoring->pounce->meter;
	tap("C");
	assert_true(shows(SPRITE_POUNCE_AURA) && shows(SPRITE_POUNCE_GEM));
	assertHolds(screenText(), "POUNCE  ×");
	while (playerIsPouncing(gameStage(), player)) {
		tickUndrawn();
	}
	ticks(2);
	assert_false(shows(SPRITE_POUNCE_AURA));
	assertHolds(screenText(),
	            scratch("POUNCE TOTAL  ×%d\n%s\n", player->pounce.peak, textThousands(player->pounce.points).text));
}

TEST(theMeterIsInEveryLayoutUnlessThereIsNoPouncing)
{
	const SDL_Point sizes[] = {wide, square, tall};
	for (int pounces = 0; pounces <= 1; pounces++) {
		gamePlay(NULL, pounces ? "{" GUNNER "}" : "{'scoring': {'pounce': null}, " GUNNER "}");
		ticks(TICK_RATE);
		for (int i = 0; i < COUNT_OF(sizes); i++) {
			resize(sizes[i]);
			assert_int_equal(shows(SPRITE_PAW_ICON), pounces);
			assert_int_equal(says("Pounce\n"), pounces);
		}
		gameClose();
	}
}

TEST(aBombWithAReachIsDrawnOverJustThat)
{
	playWave(1, HUMAN);
	app->options->shake = 0;
	flyShips("mittensSentries", NULL);
	const Player *player = gameStage()->players;
	assertHolds(screenText(), player->ship->title);
	ticks(TICK_RATE);
	tap("X");
	keyChange("Left", true);
	ticks(20);
	assert_false(shows(SPRITE_BOMB_CLAW));
	const DrawItem *bomb = findSprite(player->ship->bombSprite);
	assert_non_null(bomb);
	assert_true(vecWithin(bomb->at, player->bombPos, 1) && !vecWithin(bomb->at, player->pos, 50));
	assertNear(bomb->size.x * spriteSize(player->ship->bombSprite).x, 2 * player->ship->bombRadius, 1);
}

TEST(aBombedGuardianSaysSoAndIsFollowedByTheTally)
{
	playWave(10, HUMAN);
	ticks(BOSS_ARRIVAL_TICKS + TICK_RATE);
	assert_false(says("NO BONUS"));
	tap("X");
	assertHolds(screenText(), "NO BONUS");
	((Entity *)stageBoss(gameStage()))->health = 1;
	keyChange("Z", true);
	while (gameStage()->wave.nextStart == 0 || gameStage()->tick < gameStage()->wave.nextStart - TICK_RATE) {
		tickUndrawn();
	}
	assertHolds(screenText(), "SECTOR 1 CLEAR");
	assertHolds(screenText(),
	            scratch("No ship lost\n+%s\n", textThousands(gameStage()->players->tally.noLossBonus).text));
	assert_false(says("Ships left"));
	ticks(TICK_RATE + 1);
	assert_false(says("SECTOR 1 CLEAR"));
}

TEST(eachOfTwoPlayersHasAScoreAndABeacon)
{
	const SDL_Point sizes[] = {wide, square, tall};
	playWave(1, HUMAN);
	flyShips("leoClaw", "leoClaw");
	Player *players = gameStage()->players;
	players[0].score.points = 12345;
	players[1].score.points = 6789;
	ticks(90);
	for (int i = 0; i < COUNT_OF(sizes); i++) {
		resize(sizes[i]);
		assert_true(says("1P\n12,345\n") && says("2P\n6,789\n"));
		assertLabelsAreApart();
	}
	assert_false(shows(SPRITE_BEACON));
	players[1].kit.lives = 0;
	playerEnter(gameStage(), &players[1], PLAYER_DEAD);
	ticks(2);
	assert_true(shows(SPRITE_BEACON));
	assertHolds(screenText(), "rescue 2P");
}

TEST(anAttackShowsItsCardAndAWardenItsHealth)
{
	gamePlay(
		NULL,
		"{'bosses': {'lamp': {'kind': 'warden', 'health': 50, 'hitbox': 40, 'forms': {'title': 'The Lamp', 'sprite': 'turret'},"
		"'phases': [{'name': 'Warming Up', 'bonus': 5000, 'timeLimit': 30, 'signature': false}]}}, 'waves': [{'boss': 'lamp'}]}");
	resize(wide);
	ticks(BOSS_ARRIVAL_TICKS + 100);
	((Entity *)stageBoss(gameStage()))->health = 33.5F;
	for (const char *const *words = WORDS("The Lamp\n", "34/50\n", "Warming Up\n", "CAPTURE 5,000", "0:29\n"); *words;
	     words++) {
		assertHolds(screenText(), *words);
	}
	tap("X");
	assertHolds(screenText(), "NO CAPTURE");
}

/* All the text that stands beside the field. */
static const char *marginText(void)
{
	const char *text = "";
	frame();
	for (const DrawItem *item = app->list->items; item < app->list->items + app->list->count; item++) {
		text = isLabel(item) && !boxesMeet(inkOf(item), PLAYFIELD) ? scratch("%s%s\n", text, textOf(item)) : text;
	}
	return text;
}

TEST(anAttackIsAlsoNamedWhereNoBulletFlies)
{
	for (int players = 1; players <= 2; players++) {
		playWave(20, HUMAN);
		flyShips("leoSpread", players == 2 ? "leoSpread" : NULL);
		ticks(BOSS_ARRIVAL_TICKS + 100);
		const Entity *boss = stageBoss(gameStage());
		const char *margins = marginText();
		assertHolds(margins, bossPhase(boss)->name);
		assertHolds(margins, scratch("CAPTURE %s", textThousands(bossPhase(boss)->bonus).text));
		assertHolds(margins, textMinutes((attackTimeLeft(gameStage(), boss) + TICK_RATE - 1) / TICK_RATE).text);
		tap("X");
		assertHolds(marginText(), "NO CAPTURE");
		assertLabelsAreApart();
		gameClose();
	}
}

TEST(enterSkipsALineOfDialogueWithoutPausing)
{
	gamePlay(
		NULL,
		"{'enemies': {'post': {'like': 'scout', 'fire': null}}, 'waves': [{'groups': [{'enemy': 'post', 'path': 'hold'}],"
		"'dialogue': [{'speaker': 'Leo', 'text': 'Fish?'}, {'speaker': 'Admiral', 'text': 'Later.'}]}]}");
	resize(wide);
	ticks(40);
	assertHolds(screenText(), "Fish?");
	assert_null(strstr(screenText(), "Later."));
	tap("Return");
	ticks(30);
	assertScreen(playScreen);
	assertHolds(screenText(), "Later.");
	tap("Return");
	ticks(30);
	assert_null(strstr(screenText(), "Later."));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		GAME_TEST(anAttackShowsItsCardAndAWardenItsHealth),
		GAME_TEST(anAttackIsAlsoNamedWhereNoBulletFlies),
		GAME_TEST(enterSkipsALineOfDialogueWithoutPausing),
		GAME_TEST(labelsNeverPrintOverOneAnother),
		GAME_TEST(thePounceIsTaughtWithItsKeyWhenTheMeterFirstFills),
		GAME_TEST(thePouncesLessonWaitsForABossWarning),
		GAME_TEST(inAPatrolNoBulletCoversTheObjectives),
		GAME_TEST(theSecondPlayerIsTaughtTheirOwnKey),
		GAME_TEST(aPounceShowsItsAuraGemsAndTotal),
		GAME_TEST(theMeterIsInEveryLayoutUnlessThereIsNoPouncing),
		GAME_TEST(aBombWithAReachIsDrawnOverJustThat),
		GAME_TEST(aBombedGuardianSaysSoAndIsFollowedByTheTally),
		GAME_TEST(eachOfTwoPlayersHasAScoreAndABeacon),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
