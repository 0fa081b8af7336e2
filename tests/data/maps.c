/* Mistakes in maps are refused at their exact places, and the arcade needs nothing of theirs. */
#include "support/maps.h"

#include "platform/system/files.h"

#define GET(name) "'objectives': [{'id': 'goal', 'description': 'Get it', 'targetName': '" name "'}],"
#define SPAWN(what) "'script': [{'name': 'MISSION_START', 'lines': [@'SPAWN " what "']}]"

/* An @ stands just before the character that the one error must point at. With no cause, it must load. */
typedef struct {
	const char *rows, *keys, *cause, *types;
} Case;

static void checkText(ModeId kind, const char *text, const char *cause)
{
	if (!cause) {
		assertThat(loadRigMap(kind, text), "%s", mapErrors());
		return;
	}
	const char *before = scratch("%.*s", (int)strcspn(text, "@"), text), *lastLine = before;
	int line = 1;
	for (; strchr(lastLine, '\n'); line++) {
		lastLine = strchr(lastLine, '\n') + 1;
	}
	assertThat(!loadRigMap(kind, scratch("%s%s", before, text + strlen(before) + 1)), "loaded: %s", text);
	assertHolds(mapErrors(), scratch("mod.json:%d:%d: error: ", line, textLength(lastLine) + 1));
	assertHolds(mapErrors(), cause);
	assertThat(!strstr(strchr(mapErrors(), '\n'), "error: "), "more than one error:\n%s", mapErrors());
}

static void check(MapMission mission, const char *cause)
{
	checkText(mission.kind, rigMapText(mission), cause ? json("%s", cause) : NULL);
}

static void checkAll(ModeId kind, const Case *cases, int count)
{
	for (int i = 0; i < count; i++) {
		check((MapMission){kind, cases[i].rows, cases[i].keys, cases[i].types}, cases[i].cause);
	}
}

TEST(rowsThatCannotBeRead)
{
	static const Case cases[] = {
		{"M...\n...@\n....", NULL, "row 2, column 4: this row is 3 wide, and the others are 4"},
		{"M...@..\n....\n....", NULL, "row 1, column 5: this row is 6 wide"},
		{"M...\n....\n@", NULL, "row 3, column 1: this row is 0 wide"},
		{"M...\n..@?.", NULL, "row 2, column 3: unknown tile '?'"},
		{"M@é", NULL, "row 1, column 2: unknown tile 'é'"},
		{"M@\\t", NULL, "row 1, column 2: a tab"},
		{"M\\\\\\'@?", "'legend': [{'symbol': '\\\\'}, {'symbol': '\\''}]", "row 1, column 4: unknown tile '?'"},
		{"Mé█🐈@?", "'legend': [{'symbol': 'é'}, {'symbol': '█'}, {'symbol': '🐈'}]", "row 1, column 5: unknown"},
		{"M\\u00e9\\uD83D\\uDC08@?", "'legend': [{'symbol': 'é'}, {'symbol': '🐈'}]", "row 1, column 4: unknown"},
		{"M", "'legend': [{'symbol': @'ab'}]", "one character"},
		{"M", "'legend': [{'symbol': 'a'}, @{'symbol': 'a'}]", "duplicate symbol 'a'"},
		{NULL, "'map': @['']", "needs a 'map'"},
	};
	checkAll(MODE_TACTICS, cases, COUNT_OF(cases));
}

TEST(goalsThatLeoCannotReach)
{
	static const Case cases[] = {
		{"..#.\nL.#@c", GET("crate"), "reach this crate, which 'Get it' needs"},
		{"..#.\nL.#@t", GET("target"), "reach this target"},
		{"..#.\nL.#@.", GET("crate") "'script': [{'name': 'MISSION_START', 'lines': ['SPAWN crate;1;4;2']}]",
	     "reach this crate"},
		{"..#.\nL.#@V", GET("target") "'legend': [{'symbol': 'V', 'tile': 'vent'}], 'enemies': {'types': 'target'}",
	     "reach this target"},
		{"...\n..c\n..#\n..#\nL.#", GET("crate")},
		{"...\n..@c\n..#\n..#\n..#\n..#\nL.#", GET("crate"), "row 2, column 3: Leo can"},
		{"...\n..c\n..#\n..#\n..#\n..#\nLS#", GET("crate")},
		{"......\n......\n......\n......\nL....c\n#^^^^#", GET("crate")},
		{"........\n........\n........\n........\nL......@c\n#^^^^^^#", GET("crate"), "reach this crate"},
		{"..X.\nL.X@c", GET("crate") "'legend': [" GATE_AFTER("goal") "]", "row 2, column 4: Leo can"},
		{"..X.\ncLXc", GET("crate") "'legend': [" GATE_AFTER("goal") "]"},
	};
	checkAll(MODE_BOARDING, cases, COUNT_OF(cases));
}

static const char *shaftWithWalledInCrate(int depth, const char *mark)
{
	char *rows = rowsOf(4, depth, '.');
	for (int y = 0; y < depth; y++) {
		*symbolAt(rows, (Cell){0, y}) = '=';
	}
	return scratch("....\nL...\n%s\n####\n#%sc##", rows, mark);
}

TEST(aShaftTooDeepToSurveyLoadsWithAWarning)
{
	check((MapMission){MODE_BOARDING, shaftWithWalledInCrate(100, "@"), GET("crate")}, "reach this crate");
	check((MapMission){MODE_BOARDING, shaftWithWalledInCrate(3990, ""), GET("crate") "'boarding': {'fallSpeed': 3600}"},
	      NULL);
	assertHolds(mapErrors(), "warning: the map is too much work to check in full");
}

TEST(goalsThatTheMagesCannotReach)
{
	static const Case cases[] = {
		{"M.#@g", GET("ghost"), "row 1, column 4: the mages can"},
		{"M#\n#@g", GET("ghost"), "reach this ghost, which 'Get it' needs"},
		{"M~~~~~g", GET("ghost")},
		{"M~~~~~~@g", GET("ghost"), "reach this ghost"},
		{"Mg#@d", "'objectives': [{'type': 'OT_DEFEAT_ALL_ENEMIES', 'description': 'd'}]", "reach this dummy"},
		{"M.X@g", GET("ghost") "'legend': [" GATE_AFTER("goal") "]", "reach this ghost"},
		{"MdXg", "'objectives': [{'description': 'd', 'targetName': 'ghost'},"
	             "{'id': 'key', 'description': 'd', 'targetName': 'dummy'}], 'legend': [" GATE_AFTER("key") "]"},
	};
	checkAll(MODE_TACTICS, cases, COUNT_OF(cases));
}

TEST(whatDoesNotFitBoarding)
{
	static const Case cases[] = {
		{NULL, "'map': @['..', '..']", "no start tile"},
		{"...\nL.@L", NULL, "a second start; the first is in row 2, column 1"},
		{"..\n@L.\n..", NULL, "row 2, column 1: a start or a checkpoint needs a wall or a platform under it"},
		{".#\nL@C", NULL, "row 2, column 2: Leo has no room"},
		{".\nL", "'legend': [@{'symbol': 'o', 'tile': 'cover'}]", "for tactics only"},
		{".\nL", "'legend': [@{'symbol': 'M', 'entity': 'mage'}]", "only tactics has those"},
		{".\nL", "'legend': [@{'symbol': 'w', 'entity': 'w'}]", "is a ward", "'w': {'like': 'scout', 'role': 'ward'}"},
		{".\nL", "'legend': [{'symbol': 'w', 'tile': 'wall', 'entity': @'target'}]", "nothing can start inside"},
		{".\nL", "'legend': [@" GATE_AFTER("nothing") "]", "no objective has the id 'nothing'"},
		{".\nL", "'legend': [@{'symbol': '1', 'script': 'nothing'}]", "no script has the name 'nothing'"},
		{".\nL", "'entities': @[{'type': 'target'}]", "give each a symbol"},
	};
	checkAll(MODE_BOARDING, cases, COUNT_OF(cases));
}

TEST(whatDoesNotFitTactics)
{
	static const Case cases[] = {
		{NULL, "'map': @['.g']", "the map has no mage"},
		{"M", "'legend': [@{'symbol': 'S', 'tile': 'spring'}]", "for boarding only"},
		{"M", "'legend': [@{'symbol': 't', 'entity': 'target'}]", "needs the key 'unit'"},
		{"M", "'legend': [@{'symbol': 'e', 'entity': 'e'}]", "a shield or a fuse", "'e': {'like': 'ghost', 'fuse': 1}"},
		{"M", "'legend': [@{'symbol': 'e', 'entity': 'e'}]", "splits into something",
	     "'e': {'like': 'ghost', 'splits': {'enemy': 'scout'}}"},
		{"MV", SPAWN("mage"), "must start on the map"},
		{"M.", SPAWN("ghost"), "no vent"},
		{"M#", SPAWN("ghost;1;2;1"), "column 2, row 1"},
		{"M.", SPAWN("ghost;1;3;1"), "column 3, row 1"},
	};
	checkAll(MODE_TACTICS, cases, COUNT_OF(cases));
}

/* Solid wall, but for the start in one corner. */
static void checkSize(ModeId kind, int width, int height, bool fits)
{
	char *rows = rowsOf(width, height, '#');
	*symbolAt(rows, (Cell){0, 0}) = '.';
	*symbolAt(rows, (Cell){0, 1}) = kind == MODE_TACTICS ? 'M' : 'L';
	const char *text = rigMapText((MapMission){kind, rows}), *list = strchr(strstr(text, "\"map\""), '[');
	checkText(kind, scratch("%.*s%s%s", (int)(list - text), text, fits ? "" : "@", list), fits ? NULL : "limit");
}

TEST(sizesAtTheirLimitsAndOneOver)
{
	checkSize(MODE_BOARDING, 4000, 2, true);
	checkSize(MODE_BOARDING, 4001, 2, false);
	checkSize(MODE_BOARDING, 1, 4000, true);
	checkSize(MODE_BOARDING, 1, 4001, false);
	checkSize(MODE_BOARDING, 500, 500, true);
	checkSize(MODE_BOARDING, 2809, 89, false);
	checkSize(MODE_TACTICS, 100, 100, true);
	checkSize(MODE_TACTICS, 137, 73, false);
}

static const char *legendOf(int count)
{
	const char *tiles = "";
	for (int i = 0; i < count; i++) {
		tiles = scratch("%s{'symbol': '\\u%04x'},", tiles, 0x4E00 + i);
	}
	return tiles;
}

TEST(countsAtTheirLimitsAndOneOver)
{
	for (int over = 0; over <= 1; over++) {
		const char *mark = over ? "@" : "", *limit = over ? "limit" : NULL;
		check((MapMission){MODE_TACTICS, over ? "MMMM@M" : "MMMM"}, limit);
		check((MapMission){MODE_TACTICS, scratch("M%s%s", rowsOf(1999, 1, 'd'), over ? "@d" : "")}, limit);
		check((MapMission){MODE_TACTICS, "M", scratch("'legend': %s[%s]", mark, legendOf(100 + over))}, limit);
		check((MapMission){MODE_TACTICS, "M", .mage = scratch("'points': %s%d", mark, 6 + over)},
		      over ? "0 to 6" : NULL);
		check((MapMission){MODE_TACTICS, "M", .mage = scratch("'stride': %s%d", mark, 8 + over)},
		      over ? "0 to 8" : NULL);
	}
}

static uint64_t hashAfterPlaying(const Content *content)
{
	Stage *stage = playWave(content, 1);
	run(10 * TICK_RATE, BUTTON_FIRE);
	assert_true(heard(EVENT_SPAWN) > 0);
	return stageHash(stage);
}

static void assertPlaysTheShippedArcade(const char *folder)
{
	const Content *content = loadMap((ContentRequest){folder});
	assertThat(content, "%s", mapErrors());
	assert_int_equal(content->hash, shipped()->hash);
	assert_int_equal(hashAfterPlaying(content), hashAfterPlaying(shipped()));
}

TEST(theArcadeIsTheSameWithoutTheFoldersOfMapsOrWithOthers)
{
	const char *folder = copyOfDataWithout(WORDS("boarding", "tactics"));
	assertPlaysTheShippedArcade(folder);
	for (ModeId kind = MODE_BOARDING; kind <= MODE_TACTICS; kind++) {
		const char *name = missionKindNames[kind], *inner = scratch("%s/%s", folder, name);
		const char *file = writeText(tempFolder(), "m.json", json("{'kind': '%s', 'map': ['.']}", name));
		assert_null(loadMap((ContentRequest){folder, oneFile(file)}));
		assertHolds(mapErrors(), scratch("the data folder has no %s/ folder", name));

		assert_null(folderMake(inner));
		writeText(inner, "rules.json", json("{'bullets': {'%sShot': {'like': 'orb', 'radius': 9}}}", name));
	}
	assertPlaysTheShippedArcade(folder);
}

TEST(aUnitCanBringASoundOfItsOwn)
{
	const char *sounds = "'sounds': {'wail': {'file': 'sound/hit.ogg'}}";
	const Stage *stage = playShippedMap((MapMission){
		MODE_TACTICS, "E.s", sounds, "'ghostSpook': {'like': 'ghostSpook', 'unit': {'bolt': 'orb', 'sound': 'wail'}}"});
	assert_string_equal(unitOf(unitAt(stage, (Cell){2, 0}))->sound->def.name, "wail");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aUnitCanBringASoundOfItsOwn),
		cmocka_unit_test(rowsThatCannotBeRead),
		cmocka_unit_test(goalsThatLeoCannotReach),
		cmocka_unit_test(aShaftTooDeepToSurveyLoadsWithAWarning),
		cmocka_unit_test(goalsThatTheMagesCannotReach),
		cmocka_unit_test(whatDoesNotFitBoarding),
		cmocka_unit_test(whatDoesNotFitTactics),
		cmocka_unit_test(sizesAtTheirLimitsAndOneOver),
		cmocka_unit_test(countsAtTheirLimitsAndOneOver),
		cmocka_unit_test(theArcadeIsTheSameWithoutTheFoldersOfMapsOrWithOthers),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
