#include "support/maps.h"

#define LIKE_DOT(id, name) "'" name "': {'like': 'dot'},"
#define LIKE_BEEP(id, name) "'" name "': {'like': 'beep'},"
#define POSE(name) "'" name "': {'sprite': 'dot'},"
#define TILE_OF(symbol, kind) "{'symbol': '" symbol "', 'tile': '" kind "'},"
#define PIECE(symbol, name) "{'symbol': '" symbol "', 'entity': '" name "'},"

/* clang-format off */
static const char rigBoarding[] =
	"'sprites': {" BOARDING_SPRITES(LIKE_DOT) "}, 'sounds': {" MAP_SOUNDS(LIKE_BEEP) BOARDING_SOUNDS(LIKE_BEEP) "},"
	"'boarding': {'hitbox': [36, 84], 'flatHitbox': [64, 24], 'guns': [{'barrels': [{'sprite': 'dot'}]}],"
	POSE("stand") POSE("run") POSE("runUp") POSE("up") POSE("flat") POSE("air") POSE("airRunUp") POSE("airUp")
	"'legend': [" TILE_OF(".", "open") TILE_OF("#", "wall") TILE_OF("L", "start") TILE_OF("C", "checkpoint")
	TILE_OF("=", "platform") TILE_OF("^", "hazard") TILE_OF("S", "spring") PIECE("t", "target") PIECE("c", "crate") "]},";
static const char rigTactics[] =
	"'sprites': {" TACTICS_SPRITES(LIKE_DOT) "}, 'sounds': {" MAP_SOUNDS(LIKE_BEEP) TACTICS_SOUNDS(LIKE_BEEP) "},"
	"'tactics': {'floor': 'dot', 'cover': 30, 'alertRange': 12, 'sunbeam': 3,"
	"'legend': [" TILE_OF(".", "open") TILE_OF("#", "wall") TILE_OF("o", "cover") TILE_OF("~", "pit")
	TILE_OF("+", "sunbeam") TILE_OF("V", "vent") PIECE("M", "mage") PIECE("g", "ghost") PIECE("d", "dummy") "]},";
/* clang-format on */

static Errors errors;

static const char *orNothing(const char *text)
{
	return text ? text : "";
}

static const char *fileText(MapMission mission, const char *types)
{
	Buffer file = {0};
	bufferPrint(&file, "{'kind': '%s', 'enemyTypes': {%s%s},\n", missionKindNames[mission.kind], types,
	            orNothing(mission.types));
	if (!strstr(orNothing(mission.keys), "'objectives'")) {
		bufferPrint(&file, "'objectives': [{'type': 'OT_SURVIVE', 'description': 'Last', 'targetValue': 3000}],\n");
	}
	for (const char *row = mission.rows; row;) {
		const char *end = strchr(row, '\n');
		bufferPrint(&file, "%s'%.*s'%s,\n", row == mission.rows ? "'map': [" : "", (int)strcspn(row, "\n"), row,
		            end ? "" : "]");
		row = end ? end + 1 : NULL;
	}
	const char *text = json("%s%s}", bufferText(&file), orNothing(mission.keys));
	bufferFree(&file);
	return text;
}

const char *rigMapText(MapMission mission)
{
	return fileText(mission,
	                scratch("'crate': {'like': 'scout', 'role': 'cargo'},"
	                        "'mage': {'like': 'scout', 'health': 100, 'role': 'mage', 'unit': {'bolt': 'orb', %s}},"
	                        "'ghost': {'like': 'scout', 'health': 100, 'unit': {'bolt': 'orb', %s}},"
	                        "'dummy': {'like': 'scout', 'health': 100, 'unit': {'bolt': 'orb', 'points': 0}},",
	                        orNothing(mission.mage), orNothing(mission.ghost)));
}

const Content *loadMap(ContentRequest request)
{
	static Content *content;
	contentFree(content);
	errorsFree(&errors);
	request.assets.trustedUntil = INT64_MAX;
	content = contentLoad(&request, &errors);
	return content;
}

const Content *loadRigMap(ModeId kind, const char *text)
{
	static const char *rig;
	rig = rig ? rig : scratch("%s", loadValid("{}")->sources.items[0].text);
	const SourceText texts[] = {
		{PROJECT_ROOT "/rig.json", rig, false},
		{PROJECT_ROOT "/maps.json", json("{%s}", kind == MODE_TACTICS ? rigTactics : rigBoarding), false},
		{"mod.json", text, true}};
	return loadMap((ContentRequest){.texts = {texts, COUNT_OF(texts)}});
}

const char *mapErrors(void)
{
	return bufferText(&errors.text);
}

static Stage *playLoaded(const Content *content)
{
	assertThat(content, "%s", mapErrors());
	return playWave(content, 1);
}

Stage *playRigMap(MapMission mission)
{
	return playLoaded(loadRigMap(mission.kind, rigMapText(mission)));
}

Stage *playShippedMap(MapMission mission)
{
	const char *file = writeText(tempFolder(), "mission.json", fileText(mission, ""));
	return playLoaded(loadMap((ContentRequest){PROJECT_ROOT "/data", oneFile(file)}));
}

char *rowsOf(int width, int height, char symbol)
{
	static Buffer rows;
	bufferClear(&rows);
	for (int y = 0; y < height; y++) {
		memset(bufferExtend(&rows, (size_t)width), symbol, (size_t)width);
		bufferPrint(&rows, "%s", y + 1 < height ? "\n" : "");
	}
	return rows.bytes;
}

char *symbolAt(char *rows, Cell cell)
{
	return rows + cell.y * ((int)strcspn(rows, "\n") + 1) + cell.x;
}

char *randomRows(Random *random, int width, int height, const char *symbols, const char *pieces)
{
	char *rows = rowsOf(width, height, '.');
	for (int i = 0; i < width * height; i++) {
		*symbolAt(rows, (Cell){i % width, i / width}) = symbols[randomInt(random, 0, (int)strlen(symbols) - 1)];
	}
	while (*pieces) {
		char *symbol = rows + randomInt(random, 0, (int)strlen(rows) - 1);
		if (*symbol == '.') {
			*symbol = *pieces++;
		}
	}
	return rows;
}
