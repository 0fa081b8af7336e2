#include "screens/editor/actions/edits.h"

#include "game/schedule.h"

enum { SMALL_HEALTH = 4, USUAL_COUNT = 5 };

#define LAST_WAVE "/arcade/lastWave"

static const char *keyAddress(Editor *editor, const char *key)
{
	return arenaPrint(&editor->scratch, "%s/%s", editorGroupAddress(editor), key);
}

static void sayIsFormula(Editor *editor, const char *key)
{
	editorSay(editor, "\"%s\" is a formula, so it stays as it is. Change it in the panel at the right.", key);
}

void editNumber(Editor *editor, const char *key, const void *member, double value)
{
	const char *address = keyAddress(editor, key);
	const cJSON *written = projectValue(editor->project, address);
	if (defFormula(&editorGroup(editor)->def, member) || cJSON_IsString(written)) {
		sayIsFormula(editor, key);
	} else if (!cJSON_IsNumber(written) || written->valuedouble != value) {
		projectSetNumber(editor->project, address, value);
	}
}

void editSeconds(Editor *editor, const char *key, const void *member, int ticks)
{
	editNumber(editor, key, member, round(100.0 * maxInt(0, ticks) / TICK_RATE) / 100);
}

/* A group that flies its enemy's spline gets a copy, so that other groups keep theirs. */
static void ownPoints(Editor *editor)
{
	if (projectValue(editor->project, keyAddress(editor, "points"))) {
		return;
	}
	Arena *arena = &editor->scratch;
	const char *enemy = addressOfKey(arena, "/enemies", editorGroup(editor)->enemy->def.name);
	const char *points = projectText(editor->project, arena, addressOfKey(arena, enemy, "points"));
	if (points) {
		projectSet(editor->project, keyAddress(editor, "points"), points);
	}
}

static const char *pointAddress(Editor *editor, int index)
{
	return arenaPrint(&editor->scratch, "%s/points/%d", editorGroupAddress(editor), index);
}

static void setCoordinate(Editor *editor, int index, int axis, float from, float to)
{
	const char *address = arenaPrint(&editor->scratch, "%s/%d", pointAddress(editor, index), axis);
	const cJSON *written = projectValue(editor->project, address);
	if (cJSON_IsString(written) && from != to) {
		sayIsFormula(editor, axis ? "y" : "x");
	} else if (cJSON_IsNumber(written) && (float)written->valuedouble != to) {
		projectSetNumber(editor->project, address, to);
	}
}

void editMovePoint(Editor *editor, int index, Vec from, Vec to)
{
	ownPoints(editor);
	setCoordinate(editor, index, 0, from.x, to.x);
	setCoordinate(editor, index, 1, from.y, to.y);
}

void editMove(Editor *editor, const GroupShape *from, Vec by)
{
	const Group *group = editorGroup(editor);
	if (from->startsAtPoint) {
		for (int i = 0; i < from->points.count; i++) {
			editMovePoint(editor, i, from->points.items[i], vecAdd(from->points.items[i], by));
		}
		return;
	}
	if (by.x != 0 || (!isnan(group->x) && !defFormula(&group->def, &group->x))) {
		editNumber(editor, "x", &group->x, from->start.x + by.x);
	}
	if (by.y != 0 || (!isnan(group->y) && !defFormula(&group->def, &group->y))) {
		editNumber(editor, "y", &group->y, from->start.y + by.y);
	}
}

static void removeUnlessFormula(Editor *editor, const char *key)
{
	if (cJSON_IsNumber(projectValue(editor->project, keyAddress(editor, key)))) {
		projectRemove(editor->project, keyAddress(editor, key));
	}
}

static void makeSpline(Editor *editor, Vec to)
{
	static const char *const idle[] = {"angle", "width", "period", "depth", "turn", "stay"};
	const Group *group = editorGroup(editor);
	GroupShape shape;
	shapeOfGroup(editor->film.stage, group, &shape);
	Vec first = shape.start;
	if (defFormula(&group->def, &group->x) || defFormula(&group->def, &group->y)) {
		first = vecMix(first, to, 0.5F);
	} else {
		removeUnlessFormula(editor, "x");
		removeUnlessFormula(editor, "y");
	}
	for (int i = 0; i < COUNT_OF(idle); i++) {
		removeUnlessFormula(editor, idle[i]);
	}
	if (projectValue(editor->project, keyAddress(editor, "path"))) {
		projectRemove(editor->project, keyAddress(editor, "path"));
	}
	projectSet(editor->project, keyAddress(editor, "points"),
	           arenaPrint(&editor->scratch, "[[%.0f, %.0f], [%.0f, %.0f]]", first.x, first.y, to.x, to.y));
}

void editAddPoint(Editor *editor, int index, Vec at)
{
	if (editorGroup(editor)->route.path != PATH_SPLINE) {
		makeSpline(editor, at);
		editor->choice.point = 1;
		return;
	}
	ownPoints(editor);
	projectInsert(editor->project, pointAddress(editor, index),
	              arenaPrint(&editor->scratch, "[%.0f, %.0f]", at.x, at.y));
	editor->choice.point = index;
}

void editRemovePoint(Editor *editor, int index)
{
	if (editorGroup(editor)->route.points.count <= 2) {
		editorSay(editor, "A path needs two points. For another kind of path, change \"path\" at the right.");
		return;
	}
	ownPoints(editor);
	projectRemove(editor->project, pointAddress(editor, index));
	editor->choice.point = UNSET;
}

static bool isListed(Editor *editor)
{
	if (!editorWave(editor)) {
		editorSay(editor, "Every tenth wave is a guardian's, and isn't in the list. Choose another wave.");
	}
	return editorWave(editor) != NULL;
}

static const char *inWave(Editor *editor, const char *key)
{
	return arenaPrint(&editor->scratch, "%s/%s", editorWaveAddress(editor), key);
}

void editAddGroup(Editor *editor, const char *json)
{
	if (!isListed(editor)) {
		return;
	}
	int count = projectCount(editor->project, inWave(editor, "groups"));
	bool isAdded =
		count > 0 ? projectInsert(editor->project, inWave(editor, "groups/-"), json)
				  : projectSet(editor->project, inWave(editor, "groups"), arenaPrint(&editor->scratch, "[ %s ]", json));
	if (isAdded) {
		editorChoose(editor, CHOSE_GROUP, count);
	}
}

void editAddEnemy(Editor *editor, const Enemy *enemy, Vec at)
{
	int path = enemy->route.path;
	bool comesInLine = enemy->health <= SMALL_HEALTH && !enemy->ground && !enemy->friendly && path != PATH_HOLD &&
	                   path != PATH_HOVER && path != PATH_RAM;
	Buffer json = {0};
	bufferPrint(&json, "{ \"enemy\": %s", jsonString(&editor->scratch, enemy->def.name));
	if (comesInLine) {
		bufferPrint(&json, ", \"count\": %d", USUAL_COUNT);
	}
	int tenths = editor->playhead * 10 / TICK_RATE;
	if (tenths > 0) {
		bufferPrint(&json, ", \"delay\": %s", jsonNumber(&editor->scratch, tenths / 10.0));
	}
	if (!isnan(at.x)) {
		bufferPrint(&json, ", \"x\": %.0f", at.x);
	}
	if (!isnan(at.y)) {
		bufferPrint(&json, ", \"y\": %.0f", at.y);
	}
	bufferPrint(&json, " }");
	editAddGroup(editor, bufferText(&json));
	bufferFree(&json);
}

/* Guardians take every tenth number, where there are any. */
static int numberAt(int place, bool hasGuardians)
{
	return place + 1 + (hasGuardians ? place / (WAVES_PER_SECTOR - 1) : 0);
}

static void chooseListed(Editor *editor, int place)
{
	editorChooseWave(editor, numberAt(place, !waveListed(editor->app->content, WAVES_PER_SECTOR)));
}

/* A game with a last wave meets only the guardians that it names. */
static int lastWaveOf(Editor *editor, int count)
{
	const char *guardians = "/arcade/guardians";
	return numberAt(count - 1,
	                projectIsOwn(editor->project, guardians) && projectCount(editor->project, guardians) > 0);
}

/* A game that ended with its list still does once that has grown or shrunk. A wave after the ending would be hidden. */
static void moveEnding(Editor *editor)
{
	const Game *game = &editor->app->content->game;
	int count = projectCount(editor->project, "/waves");
	if (game->arcade->lastWave >= lastWaveOf(editor, game->waves.count)) {
		int by = lastWaveOf(editor, count) - lastWaveOf(editor, game->waves.count);
		projectSetNumber(editor->project, LAST_WAVE, game->arcade->lastWave + by);
	}
}

void editToggleEnding(Editor *editor)
{
	const Game *game = &editor->app->content->game;
	if (game->arcade->lastWave > 0) {
		if (projectRemove(editor->project, LAST_WAVE)) {
			editorSay(editor, "The waves now repeat, with a guardian as every tenth.");
		}
	} else if (projectSetNumber(editor->project, LAST_WAVE, lastWaveOf(editor, game->waves.count))) {
		editorSay(editor, "The game now ends after its last wave, and has only the bosses that you give it. Write its "
		                  "ending under Whole mod, endings.");
	}
}

static const char *listedAddress(Editor *editor, int place)
{
	return arenaPrint(&editor->scratch, "/waves/%d", place);
}

void editAddWave(Editor *editor, const char *json)
{
	int place = editorWavePlace(editor, editor->wave - !editorWave(editor)) + 1;
	if (projectInsert(editor->project, listedAddress(editor, place), json)) {
		moveEnding(editor);
		chooseListed(editor, place);
	}
}

/* A wave that has enemies already is left alone, and the boss gets the next. */
void editSetBoss(Editor *editor, const Boss *boss)
{
	const Wave *wave = editorWave(editor);
	if (wave && wave->boss) {
		projectSetString(editor->project, inWave(editor, "boss"), boss->def.name);
	} else {
		editAddWave(editor,
		            arenaPrint(&editor->scratch, "{ \"boss\": %s }", jsonString(&editor->scratch, boss->def.name)));
	}
	editorChoose(editor, CHOSE_BOSS, 0);
}

void editToggle(Editor *editor, const char *key, bool now)
{
	if (now) {
		projectRemove(editor->project, keyAddress(editor, key));
	} else {
		projectSet(editor->project, keyAddress(editor, key), "true");
	}
}

void editDuplicate(Editor *editor)
{
	Choice choice = editor->choice;
	if (choice.kind != CHOSE_GROUP && choice.kind != CHOSE_ATTACK) {
		editDuplicateWave(editor);
	} else if (projectDuplicate(editor->project, editorAddress(editor))) {
		editorChoose(editor, choice.kind, choice.index + 1);
		editorSay(editor, "The copy is chosen. Drag it to its own place or time.");
	}
}

void editDelete(Editor *editor)
{
	const Wave *wave = editorWave(editor);
	Choice choice = editor->choice;
	if (editorGroup(editor) && choice.point != UNSET) {
		editRemovePoint(editor, choice.point);
		return;
	}
	if (choice.kind == CHOSE_GROUP && wave && wave->groups.count == 1 && !wave->boss) {
		editorSay(editor, "A wave needs an enemy. Add another first, or delete the whole wave.");
		return;
	}
	if (choice.kind == CHOSE_GROUP || choice.kind == CHOSE_ATTACK) {
		projectRemove(editor->project, editorAddress(editor));
	} else if (choice.kind == CHOSE_BOSS && wave && wave->groups.count > 0) {
		projectRemove(editor->project, inWave(editor, "boss"));
	} else if (choice.kind == CHOSE_BOSS) {
		editDeleteWave(editor);
	} else {
		editorSay(editor, "Choose an enemy first. Shift+Delete deletes the whole wave.");
	}
	editorChoose(editor, CHOSE_WAVE, 0);
}

/* A wave can't be empty, so it starts with the plainest enemy. Other data may have no scout. */
void editNewWave(Editor *editor)
{
	Defs enemies = editor->app->content->defs[SECTION_ENEMIES];
	const char *enemy =
		projectValue(editor->project, "/enemies/scout") || enemies.count == 0 ? "scout" : enemies.items[0]->name;
	editAddWave(editor, arenaPrint(&editor->scratch,
	                               "{ \"name\": \"Wave %d\", \"groups\": [\n  { \"enemy\": %s, \"count\": %d }\n] }",
	                               editor->app->content->game.waves.count + 1, jsonString(&editor->scratch, enemy),
	                               USUAL_COUNT));
}

void editDuplicateWave(Editor *editor)
{
	if (isListed(editor) && projectDuplicate(editor->project, editorWaveAddress(editor))) {
		moveEnding(editor);
		chooseListed(editor, editorWavePlace(editor, editor->wave) + 1);
	}
}

void editDeleteWave(Editor *editor)
{
	int count = editor->app->content->game.waves.count;
	if (count == 1) {
		editorSay(editor, "A mod needs a wave. Add another first.");
	} else if (isListed(editor) && projectRemove(editor->project, editorWaveAddress(editor))) {
		moveEnding(editor);
		chooseListed(editor, minInt(editorWavePlace(editor, editor->wave), count - 2));
	}
}

void editMoveWave(Editor *editor, int to)
{
	if (isListed(editor) && to >= 0 && to < editor->app->content->game.waves.count &&
	    to != editorWavePlace(editor, editor->wave) &&
	    projectMove(editor->project, editorWaveAddress(editor), listedAddress(editor, to))) {
		chooseListed(editor, to);
	}
}
