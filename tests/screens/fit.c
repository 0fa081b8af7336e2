/* Every text that is shipped is drawn whole, and large enough to read, in a window of each shape. */
#include "app/activecontent.h"
#include "driver/driver.h"
#include "platform/system/files.h"
#include "screens/extras/story.h"
#include "screens/play/start.h"

/* In the field's pixels, of which a 1280 x 720 window shows 0.8. */
enum { SMALLEST_SPEECH = 15, SMALLEST_LABEL = 13, TYPED_OUT = 5 * TICK_RATE };

static const Vec windows[] = {{1280, 720}, {1280, 880}, {1024, 768}, {800, 900}, {720, 1280}, {2560, 1080}};
static int checked, misfits;

static bool isInView(const DrawItem *item, const char *line)
{
	Box view = boxGrown(app->list->view, 1);
	float width = textWidth((TextStyle){(Font)item->variant, item->size.x}, line),
		  left = item->at.x - width * item->size.y;
	return boxHolds(view, (Vec){left, item->at.y}) && boxHolds(view, (Vec){left + width, item->at.y});
}

/* Whether the lines from that item on spell the text. */
static bool spells(int first, const char *text, float smallest)
{
	for (const DrawItem *item = app->list->items + first; *text; item++) {
		if (item == app->list->items + app->list->count || item->kind != DRAW_TEXT || item->size.x < smallest) {
			return false;
		}
		const char *line = app->list->text.bytes + item->subject;
		if (strncmp(line, text, strlen(line)) != 0 || !isInView(item, line)) {
			return false;
		}
		text += strlen(line);
		text += strspn(text, " \n");
	}
	return true;
}

static bool isWholeIn(Vec window, const char *text, float smallest)
{
	drawBegin(app->list, stageViewWindow(&app->run->view, window));
	drawRegion(app->list, app->list->view);
	screenTop(app)->delegate->draw(app);
	for (int i = 0; i < app->list->count; i++) {
		if (spells(i, text, smallest)) {
			return true;
		}
	}
	return false;
}

static void expectWhole(const char *text, float smallest)
{
	for (const Vec *size = windows; text && *text && size < windows + COUNT_OF(windows); size++) {
		checked++;
		if (!isWholeIn(*size, text, smallest)) {
			misfits++;
			print_error("cut or too small at %.0f x %.0f: %s\n", (double)size->x, (double)size->y, text);
			return;
		}
	}
}

/* For what the vertical game shows in a side panel, and so only in a wide window. */
static void expectBesideField(const char *text)
{
	if (app->run->view.mode->fillsWindow) {
		expectWhole(text, SMALLEST_LABEL);
	} else {
		assertThat(!text || isWholeIn(windows[0], text, SMALLEST_LABEL), "cut or too small: %s", text);
	}
}

static void expectSaid(const char *speaker, const char *text)
{
	app->run->view.speech = (Speech){{.speaker = speaker, text}, TYPED_OUT};
	expectWhole(text, SMALLEST_SPEECH);
	if (text && *text) {
		expectBesideField(speaker);
	}
}

static void expectDialogue(const char *say, Dialogue dialogue)
{
	expectSaid("Mittens", say);
	EACH (const Remark, remark, dialogue) {
		expectSaid(remark->speaker, remark->text);
	}
}

static void expectBanner(Banner *banner, Banner shown)
{
	*banner = shown;
	banner->age = TICK_RATE;
	expectWhole(shown.text, SMALLEST_LABEL);
	*banner = (Banner){0};
}

static void expectWave(const Wave *wave)
{
	expectDialogue(wave->say, wave->dialogue);
	expectBanner(&app->run->view.banner, (Banner){BANNER_WAVE, wave->def.name, 1});
}

/* A boss is put on the stage in each of its forms and phases, so that its bar is drawn. */
static void expectBoss(const Boss *def)
{
	Stage *stage = gameStage();
	if (!stageBoss(stage)) {
		bossSpawn(stage, def);
	}
	BossState *boss = (BossState *)&stageBoss(stage)->boss;
	boss->def = def;
	boss->status = BOSS_FIGHTING;
	boss->phase = 0;
	boss->phaseStart = stage->tick - 10 * TICK_RATE;
	app->run->view.banner.kind = BANNER_NONE;
	expectDialogue(NULL, def->dialogue);
	EACH (const Form, form, def->forms) {
		boss->form = form;
		expectSaid("Mittens", form->say);
		expectWhole(form->title, SMALLEST_LABEL);
	}
	EACH (const Phase, phase, def->phases) {
		boss->phase = (int)(phase - def->phases.items);
		expectDialogue(phase->say, phase->dialogue);
		expectWhole(phase->name, SMALLEST_LABEL);
	}
}

static void expectBosses(bool onlyMods)
{
	EACH (const Def *const, boss, app->content->defs[SECTION_BOSSES]) {
		if (!onlyMods || (*boss)->source->isMod) {
			expectBoss((const Boss *)*boss);
		}
	}
}

static void expectPage(const Ending *ending, const EndingPage *page)
{
	if (!page) {
		return;
	}
	/* What stands for a name or a number is longer than they are. */
	char *text = (char *)scratch("%s", page->text);
	for (char *brace = text; (brace = strchr(brace, '{'));) {
		*brace = '(';
	}
	EndingPage plain = *page;
	plain.text = text;
	Ending single = {.title = ending->title, .pages = {&plain, 1}};
	storyShow(app, (Story){{&single}});
	for (int i = 0; i < TYPED_OUT; i++) {
		tickUndrawn();
	}
	expectWhole(ending->title, SMALLEST_LABEL);
	expectWhole(text, SMALLEST_SPEECH);
	screenPop(app);
	screenApplyChanges(app);
}

static void expectEnding(const Ending *ending)
{
	EACH (const EndingPage, page, ending->pages) {
		expectPage(ending, page);
	}
	expectPage(ending, ending->lastBoss);
	expectPage(ending, ending->hint);
}

static void openOn(const char *file)
{
	Startup startup = startupFor(file);
	startup.playsAtOnce = true;
	startup.window.width = 320;
	startup.window.height = 180;
	gameClose();
	gameOpenWith(startup, NULL);
}

static void expectArcade(const char *mod)
{
	openOn(mod);
	EACH (const Ending, ending, app->content->game.endings) {
		if (!mod || ending->def.source->isMod) {
			expectEnding(ending);
		}
	}
	/* A second player leaves the least room for speech. */
	tap(",");
	tap(",");
	ticks(2);
	assert_int_equal(gameStage()->playerCount, 2);
	EACH (const Wave, wave, app->content->game.waves) {
		expectWave(wave);
	}
	expectBosses(mod != NULL);
}

static void expectMission(const char *file)
{
	openOn(file);
	const Mission *mission = app->content->mission;
	Stage *stage = gameStage();
	expectBanner(&app->run->view.banner, (Banner){BANNER_MISSION, mission->title});
	EACH (const Script, script, mission->script) {
		EACH (const Line, line, script->lines) {
			expectSaid(line->speaker, line->operation == OP_MSG_BOX ? line->text : NULL);
		}
	}
	for (int i = 0; i < mission->objectives.count; i++) {
		for (int other = 0; other < mission->objectives.count; other++) {
			stage->mission->objectives[other].status = other == i ? OBJECTIVE_OPEN : OBJECTIVE_HIDDEN;
		}
		/* A narrow window's field has no list, so there the banner stands in for it. */
		if (!app->run->view.mode->fillsWindow) {
			app->run->view.objective =
				(Banner){BANNER_OBJECTIVE, mission->objectives.items[i].description, .age = TICK_RATE};
		}
		expectWhole(mission->objectives.items[i].description, SMALLEST_LABEL);
		app->run->view.objective.kind = BANNER_NONE;
		assertHolds(screenText(), mission->objectives.items[i].description);
	}
	EACH (const Wave, wave, mission->waves) {
		expectDialogue(wave->say, wave->dialogue);
	}
	ticks(2);
	for (int i = 0; i < mission->goals.count; i++) {
		stage->mission->conduct.newsAt[i] = stage->tick;
		expectBesideField(mission->goals.items[i].description);
	}
	tap("Escape");
	EACH (const Objective, goal, mission->goals) {
		expectWhole(goal->description, SMALLEST_SPEECH);
	}
	tap("Escape");
	if (mission->waves.count > 0) {
		expectBosses(true);
	}
}

static void expectLines(const Delegate *screen, const Line *lines, int count)
{
	screenPush(app, screen);
	screenApplyChanges(app);
	screenTop(app)->age = 10 * TYPED_OUT;
	for (int i = 0; i < count; i++) {
		expectWhole(lines[i].text, SMALLEST_SPEECH);
		expectWhole(lines[i].speaker, SMALLEST_LABEL);
	}
	screenPop(app);
	screenApplyChanges(app);
}

static void expectAllFitted(void)
{
	int failed = misfits, seen = checked;
	misfits = checked = 0;
	assert_true(seen > 100);
	assert_int_equal(failed, 0);
}

TEST(theArcadeAndTheExampleModsFit)
{
	Arena arena = {0};
	Paths mods = folderList(&arena, "mods", "");
	expectArcade(NULL);
	assert_true(activeLoad(app, app->startup->data.folder, (PlayerFiles){0}, COURSE_SPRINT));
	playStart(app, (SessionPlan){stageSetup(app->content, 1), HUMAN}, app->run->kind, false);
	ticks(2);
	EACH (const Wave, wave, app->content->game.waves) {
		expectWave(wave);
	}
	for (int i = 0; i < mods.count; i++) {
		if (*pathName(mods.items[i]) != '.') {
			expectArcade(mods.items[i]);
		}
	}
	arenaFree(&arena);
	expectAllFitted();
}

TEST(everyMissionFits)
{
	Arena arena = {0};
	Paths missions = folderList(&arena, "data/missions", ".json");
	for (int i = 0; i < missions.count; i++) {
		expectMission(missions.items[i]);
	}
	arenaFree(&arena);
	expectAllFitted();
}

static void openSlot(void)
{
	gameOpen(NULL);
	choose("Campaign");
	choose("Slot 1");
}

TEST(everyPlanetsWordsFit)
{
	openSlot();
	for (int i = 0; i < campaignPlanetCount(app); i++) {
		const Planet *planet = campaignPlanet(app, i);
		app->shared->campaign->planet = i;
		expectWhole(planet->title, SMALLEST_LABEL);
		/* Only an open planet shows its subtitle. */
		((Planet *)planet)->requires.count = 0;
		expectWhole(scratch("%s  ·  %d catnip%s", planet->subtitle, planet->reward,
		                    planetPrize(app->content, planet) ? " and a prize" : ""),
		            SMALLEST_SPEECH);
		expectLines(&briefingScreen, planet->briefing.items, planet->briefing.count);
		expectLines(&debriefingScreen, planet->debriefing.items, planet->debriefing.count);
		if (planet->ending) {
			expectEnding(planet->ending);
		}
	}
	expectAllFitted();
}

TEST(everyWareFits)
{
	openSlot();
	choose("Hangar");
	EACH (const Ware, ware, app->content->game.campaign->stock) {
		for (int i = 0; strcmp(screenTop(app)->menu.rows[0].value, ware->shelf) != 0; i++) {
			assert_true(i < MAX_WARES);
			tap("Right");
			ticks(1);
		}
		goTo(ware->title);
		ticks(1);
		expectWhole(ware->shelf, SMALLEST_LABEL);
		expectWhole(ware->title, SMALLEST_LABEL);
		expectWhole(ware->about, SMALLEST_SPEECH);
	}
	expectAllFitted();
}

/* Rolls the credits on to the line. One with a name or a number to fill in can't be told by its text. */
static void expectCredit(const char *line)
{
	if (!line || !*line || strchr(line, '{')) {
		return;
	}
	for (int i = 0; !isWholeIn(windows[0], line, 0); i++) {
		assertThat(i < 60 * TICK_RATE && screenTop(app)->delegate == &storyScreen, "never shown whole: %s", line);
		tickUndrawn();
	}
	expectWhole(line, SMALLEST_SPEECH);
}

TEST(theCreditsFit)
{
	gameOpen(NULL);
	storyShow(app, (Story){0});
	ticks(1);
	EACH (const Credit, credit, app->content->game.credits) {
		expectCredit(credit->heading);
		EACH (const char *const, line, credit->lines) {
			expectCredit(*line);
		}
	}
	expectAllFitted();
}

int main(void)
{
	const struct CMUnitTest tests[] = {GAME_TEST(theArcadeAndTheExampleModsFit), GAME_TEST(everyMissionFits),
	                                   GAME_TEST(everyPlanetsWordsFit), GAME_TEST(everyWareFits),
	                                   GAME_TEST(theCreditsFit)};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
