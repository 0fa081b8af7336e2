/* The inspector and its widgets, on a screen of their own, fed SDL events. */
#include "screens/editor/inspector/inspector.h"
#include "analysis/forecast.h"
#include "driver/driver.h"
#include "platform/video/window.h"
#include "screens/editor/inspector/changes.h"
#include "screens/editor/inspector/panel.h"

#define GROUP "/waves/0/groups/0"
#define PANEL ((Box){400, 40, 400, 820})

static struct {
	Project *project;
	Content *content;
	Inspector *inspector;
	Ui ui;
} host;

static void hostLogic(App *running)
{
	Content *loaded = projectTick(host.project);
	if (loaded) {
		contentFree(host.content);
		host.content = loaded;
	}
	uiBegin(&host.ui, host.content, &running->commands->desk, running->list->view);
	inspectorTick(host.inspector, &host.ui, host.project, PANEL);
	uiEnd(&host.ui);
}

static void hostDraw(App *running)
{
	drawRegion(running->list, running->list->view);
}

static const Delegate hostScreen = {hostLogic, hostDraw};

static void settle(void)
{
	for (int i = 0; i < 4; i++) {
		tickUndrawn();
	}
}

static void show(const char *address)
{
	inspectorShow(host.inspector, address);
	settle();
}

static int setUp(void **state)
{
	(void)state;
	gameOpen(NULL);
	const char *mod = json("{'waves': [{'groups': [{'enemy': 'scout', 'count': 3, 'x': 200}, {'enemy': 'scout'}]}]}");
	ProjectRequest request = {writeText(tempFolder(), "mod.json", mod), .assets.trustedUntil = INT64_MAX};
	host.project = projectOpen(&request, &(Errors){0});
	host.inspector = inspectorCreate();
	screenSwitch(app, &hostScreen, NULL);
	screenApplyChanges(app);
	frame();
	show(GROUP);
	return 0;
}

static int tearDown(void **state)
{
	uiFree(&host.ui);
	inspectorFree(host.inspector);
	projectClose(host.project);
	contentFree(host.content);
	host.content = NULL;
	return gameTearDown(state);
}

/* The first text that starts so, or NULL. */
static const DrawItem *shown(const DrawList *list, const char *start)
{
	EACH (const DrawItem, item, *list) {
		if (item->kind == DRAW_TEXT && strncmp(list->text.bytes + item->subject, start, strlen(start)) == 0) {
			return item;
		}
	}
	return NULL;
}

static Vec placeOf(const char *text)
{
	const DrawItem *item = shown(&host.ui.picture, text);
	assertThat(item, "\"%s\" isn't shown", text);
	return item->at;
}

static Vec controlOf(const char *key)
{
	return vecAdd(placeOf(key), (Vec){130, 0});
}

static void mouse(Uint32 type, Vec at)
{
	Box view = app->list->view;
	Vec pixel = windowPointAt((Vec){(at.x - view.x) / view.w, (at.y - view.y) / view.h});
	SDL_Event motion = {.motion = {type, .x = (int)pixel.x, .y = (int)pixel.y, .xrel = 1}};
	SDL_Event button = {.button = {type, .button = SDL_BUTTON_LEFT, .state = type == SDL_MOUSEBUTTONDOWN,
	                               .x = (int)pixel.x, .y = (int)pixel.y}};
	SDL_PushEvent(type == SDL_MOUSEMOTION ? &motion : &button);
	settle();
}

static void click(Vec at)
{
	mouse(SDL_MOUSEBUTTONDOWN, at);
	mouse(SDL_MOUSEBUTTONUP, at);
}

static void keyWith(Uint16 modifiers, const char *name)
{
	SDL_Keysym key = {SDL_GetScancodeFromName(name), SDL_GetKeyFromName(name), modifiers};
	SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
	key.mod = 0;
	SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym = key}});
	settle();
}

static void key(const char *name)
{
	keyWith(0, name);
}

static void type(const char *text)
{
	typeText(text);
	settle();
}

static const Group *group(void)
{
	return host.content->game.waves.items->groups.items;
}

static void assertSaved(const char *text)
{
	assert_true(projectSave(host.project));
	const char *file = readText(projectPath(host.project));
	assertThat(strstr(file, json("%s", text)), "no %s in %s", text, file);
}

static void aDragReachesTheFileAsOneStep(void **state)
{
	(void)state;
	Vec at = controlOf("x");
	mouse(SDL_MOUSEBUTTONDOWN, at);
	mouse(SDL_MOUSEMOTION, vecAdd(at, (Vec){50, 0}));
	assert_in_range(group()->x, 247, 253);
	mouse(SDL_MOUSEMOTION, vecAdd(at, (Vec){100, 0}));
	mouse(SDL_MOUSEBUTTONUP, vecAdd(at, (Vec){100, 0}));
	assert_in_range(group()->x, 297, 303);
	assertSaved(scratch("'x': %.0f", group()->x));
	projectUndo(host.project);
	assertSaved("'x': 200");
}

static void aFormulaAppliesAsItIsTyped(void **state)
{
	(void)state;
	click(controlOf("x"));
	type("100 + 50 * i");
	assert_non_null(defFormula(&group()->def, &group()->x));
	type(" + wobble");
	assert_non_null(shown(&host.ui.picture, "Column 16: "));
	key("Return");
	keyWith(KMOD_LCTRL, "Backspace");
	type("n");
	key("Return");
	assertSaved("'x': '100 + 50 * i + n'");
	click(controlOf("count"));
	type("7");
	assert_int_equal(group()->count, 7);
	key("Escape");
	assert_int_equal(group()->count, 3);
}

static void textIsSelectedCutAndPasted(void **state)
{
	(void)state;
	show("/waves/0");
	click(controlOf("name"));
	type("né à");
	keyWith(KMOD_LSHIFT, "Left");
	keyWith(KMOD_LSHIFT, "Left");
	keyWith(KMOD_LCTRL, "X");
	key("Home");
	type("x");
	keyWith(KMOD_LCTRL, "V");
	key("Tab");
	type("Hello");
	key("Return");
	assertSaved("'name': 'x àné'");
	assertSaved("'say': 'Hello'");
}

static void aNameIsPickedCopiedAndOpened(void **state)
{
	(void)state;
	click(controlOf("enemy"));
	type(host.content->defs[SECTION_ENEMIES].items[3]->name);
	key("Return");
	assert_int_equal(group()->enemy->def.index, 3);
	float health = group()->enemy->health;
	click(placeOf("Make my own copy"));
	type("brute");
	key("Return");
	assert_string_equal(inspectorAddress(host.inspector), "/enemies/brute");
	assert_string_equal(group()->enemy->def.name, "brute");
	assert_true(group()->enemy->health == health);
	assert_non_null(shown(&host.ui.picture, "Make another copy"));
	key("Backspace");
	assert_string_equal(inspectorAddress(host.inspector), GROUP);
}

static void theKeyboardEditsResetsAndReorders(void **state)
{
	(void)state;
	key("Tab");
	key("Down");
	key("Right");
	assert_int_equal(group()->count, 4);
	key("Delete");
	assert_int_equal(group()->count, 1);
	show("/waves/0");
	key("Down");
	key("Down");
	keyWith(KMOD_LCTRL, "Down");
	assert_true(isnan(group()->x));
	key("Delete");
	assert_int_equal(host.content->game.waves.items->groups.count, 1);
}

static void newDefinitionsLoad(void **state)
{
	(void)state;
	static const Section added[] = {SECTION_ENEMIES, SECTION_PATTERNS, SECTION_BOSSES, SECTION_SHIPS};
	for (int i = 0; i < COUNT_OF(added); i++) {
		int before = host.content->defs[added[i]].count;
		show(scratch("/%s", sections[added[i]].key));
		click(placeOf("New "));
		key("Return");
		key("Return");
		assert_int_equal(host.content->defs[added[i]].count, before + 1);
	}
}

/* What the walk over the tables has met. */
static struct {
	POOL(const Type *, 100) types;
	unsigned kinds;
} met;

static bool meetType(const Type *table)
{
	EACH (const Type *, known, met.types) {
		if (*known == table) {
			return false;
		}
	}
	met.types.items[met.types.count++] = table;
	return true;
}

static void undoTo(const char *address, const char *text)
{
	Arena arena = {0};
	for (const char *now; (now = projectText(host.project, &arena, address)) && (!text || strcmp(now, text) != 0);) {
		assert_true(projectUndo(host.project));
	}
	arenaFree(&arena);
}

/* Whether the mod then loads is the user's affair, so this looks only at its text. */
static void editByKeyboard(const TreeEntry *entry)
{
	FieldKind kind = entry->field.kind;
	int revision = projectRevision(host.project);
	tap("Return");
	if (entryIsNumber(entry) || entryIsPair(entry)) {
		double low = entryIsPair(entry) ? 7 : ceil(entry->field.min);
		typeText(scratch("%.0f", entry->number == low ? floor(entry->field.max) : low));
	} else if (host.ui.hasPopup) {
		if (kind == FIELD_BULLETML) {
			typeText("some.xml");
		}
		tap("Down");
	} else if (kind != FIELD_FLAG) {
		typeText(kind == FIELD_COLOR ? "#123456" : "text");
	}
	if (kind != FIELD_FLAG) {
		tap("Return");
	}
	assertThat(projectRevision(host.project) != revision && projectIsOwn(host.project, entry->address),
	           "%s is as it was", entry->address);
	assert_true(projectUndo(host.project));
}

static void walk(const char *address);

/* A new item or object must load at once, unless it rules out a key that is set beside it. */
static void walkInto(const Tree *tree, const TreeEntry *entry)
{
	const char *before = projectText(host.project, tree->arena, entry->address);
	bool adds = entry->kind == ENTRY_LIST ? entry->count < entry->field.most
	                                      : !entry->isWritten && !(entry->field.flags & MERGES);
	const char *address = adds                        ? changeAdd(tree, entry)
	                      : entry->kind == ENTRY_LIST ? scratch("%s/0", entry->address)
	                                                  : entry->address;
	settle();
	const char *errors = projectErrors(host.project)->count ? bufferText(&projectErrors(host.project)->text) : "";
	assertThat(!*errors || strstr(errors, "nothing of its own") || strstr(errors, "not both"), "%s: %s", address,
	           errors);
	walk(address);
	undoTo(entry->address, before);
}

/* Every key of the page is shown with its line selected, and the first of each kind is edited. */
static void walk(const char *address)
{
	Arena arena = {0};
	show(address);
	assert_string_equal(inspectorAddress(host.inspector), address);
	Errors errors = {0};
	Content *own = projectLoad(host.project, &errors);
	Tree tree = {host.project, own ? own : app->content, &arena};
	Entries children = entryChildren(&tree, entryAt(&tree, address));
	EACH (const TreeEntry, child, children) {
		pageSelect(host.inspector, child->address);
		tickUndrawn();
		assertThat(shown(&host.ui.picture, child->label), "%s isn't shown", child->address);
		if (child->kind == ENTRY_VALUE && !(met.kinds >> child->field.kind & 1)) {
			met.kinds |= 1U << child->field.kind;
			editByKeyboard(child);
		}
	}
	EACH (const TreeEntry, child, children) {
		if (child->kind == ENTRY_SECTION && child->count > 0) {
			walk(entryChildren(&tree, child).items->address);
		} else if (child->field.kind == FIELD_OBJECT && meetType(child->field.type)) {
			walkInto(&tree, child);
		}
	}
	contentFree(own);
	errorsFree(&errors);
	arenaFree(&arena);
}

static void everyTableCanBeShownAndEdited(void **state)
{
	(void)state;
	key("Tab");
	walk("");
	assert_true(met.types.count > 30);
	/* The kinds that come only as lists or in stored files, and those that aren't single values, are left. */
	unsigned others = 1U << FIELD_BIG | 1U << FIELD_PATH | 1U << FIELD_VERBATIM | 1U << FIELD_POINT | 1U << FIELD_LINE |
	                  1U << FIELD_PARAMETERS;
	assert_int_equal(met.kinds | others, (1U << FIELD_OBJECT) - 1);
}

static void pointsAndParametersAreAddedAndEdited(void **state)
{
	(void)state;
	pageSelect(host.inspector, GROUP "/points");
	host.inspector->hasKeys = true;
	key("Return");
	assert_int_equal(group()->route.points.count, 2);
	key("Return");
	type("11");
	key("Tab");
	type("22 * i");
	key("Return");
	assertSaved("[11, '22 * i']");

	projectSet(host.project, "/patterns/mine", "{}");
	show("/patterns/mine");
	pageSelect(host.inspector, "/patterns/mine/params");
	key("Return");
	type("arms");
	key("Return");
	key("Right");
	assertSaved("'arms': 1.1");
	pageSelect(host.inspector, "/patterns/mine/count");
	key("Return");
	type("arms * 2");
	assertSaved("'count': 'arms * 2'");
}

static Forecast *forecastNow(void)
{
	Forecast *forecast = forecastStart(host.content, stageSetup(host.content, 1));
	while (forecastStep(forecast)) {
	}
	return forecast;
}

static void theForecastFollowsAnEdit(void **state)
{
	(void)state;
	projectSet(host.project, "/enemies/scout/fire", "null");
	settle();
	Forecast *before = forecastNow();
	click(controlOf("x"));
	type("700");
	Forecast *after = forecastNow();
	int row = 10, left = 200 / HEAT_CELL, right = 700 / HEAT_CELL;
	assert_true(before->heat[row][left] > after->heat[row][left]);
	assert_true(before->heat[row][right] < after->heat[row][right]);
	assert_int_equal(after->route, ROUTE_FOUND);
	assert_true(after->safeSpots.count > 0);
	forecastFree(before);
	forecastFree(after);

	projectSet(host.project, "/enemies/scout", json("{'like': 'scout', 'hitbox': 3000, 'health': 1e6}"));
	settle();
	Forecast *hopeless = forecastNow();
	assert_int_equal(hopeless->route, ROUTE_NOT_FOUND);
	assert_int_equal(hopeless->safeSpots.count, 0);
	forecastFree(hopeless);
}

static void anUnsetPlaceIsDraggedFromWhereItIs(void **state)
{
	(void)state;
	show("/waves/0/groups/1");
	Vec at = controlOf("x");
	mouse(SDL_MOUSEBUTTONDOWN, at);
	mouse(SDL_MOUSEMOTION, vecAdd(at, (Vec){50, 0}));
	assert_in_range(group()[1].x, 447, 453);
}

static void deletingAgainTakesTheItemBefore(void **state)
{
	(void)state;
	projectSet(host.project, "/bosses/mine", json("{'like': 'green'}"));
	int count = projectCount(host.project, "/bosses/mine/phases");
	show("/bosses/mine");
	pageSelect(host.inspector, scratch("/bosses/mine/phases/%d", count - 1));
	host.inspector->hasKeys = true;
	for (int i = 0; i < 3; i++) {
		key("Delete");
	}
	assert_int_equal(projectCount(host.project, "/bosses/mine/phases"), count - 3);
	show("/bosses/mine");
	key("Delete");
	key("Delete");
	assertSaved("'like': 'green'");
}

static void aFirstEndingReplacesTheGames(void **state)
{
	(void)state;
	show("/endings");
	for (int count = 1; count <= 2; count++) {
		click(placeOf("New ending"));
		assert_int_equal(host.content->game.endings.count, count);
	}
}

#define HOSTED(name) cmocka_unit_test_setup_teardown(name, setUp, tearDown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		HOSTED(anUnsetPlaceIsDraggedFromWhereItIs),
		HOSTED(deletingAgainTakesTheItemBefore),
		HOSTED(aFirstEndingReplacesTheGames),
		HOSTED(aDragReachesTheFileAsOneStep),
		HOSTED(aFormulaAppliesAsItIsTyped),
		HOSTED(textIsSelectedCutAndPasted),
		HOSTED(aNameIsPickedCopiedAndOpened),
		HOSTED(theKeyboardEditsResetsAndReorders),
		HOSTED(newDefinitionsLoad),
		HOSTED(everyTableCanBeShownAndEdited),
		HOSTED(pointsAndParametersAreAddedAndEdited),
		HOSTED(theForecastFollowsAnEdit),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
