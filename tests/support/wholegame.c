#include "support/wholegame.h"

#include "platform/system/files.h"

const char *writeWholeGame(const char *more)
{
	const char *folder = tempFolder();
	Buffer picture = {0};
	assert_null(fileRead(PROJECT_ROOT "/gfx/bullets/orb.png", 1 << 24, &picture));
	for (const char *const *name = WORDS("gnat.png", "crate.png", "unused.png"); *name; name++) {
		writeBytes(folder, *name, picture.bytes, picture.size);
	}
	bufferFree(&picture);
	writeText(
		folder, "mod.json",
		json(
			"{'about': {'title': 'Gnats', 'author': 'Ann'}, 'include': 'waves.json', 'ships': {'swat': {'like': 'leoSpread'}},"
			"'enemies': {'gnat': {'like': 'scout', 'fire': null, 'sprite': 'gnat.png'}},"
			"'bosses': {'pest': {'hitbox': 400, 'forms': [{'title': 'Pest', 'sprite': 'disc'}], 'phases': [{'health': 1}]}},"
			"'endings': [{'title': 'Swatted', 'pages': [{'text': 'No more gnats.'}]}],"
			"'planets': {'pond': {'title': 'Pond', 'sprite': 'orb', 'reward': 123}}, %s}",
			more));
	writeText(folder, "waves.json",
	          json("{'waves': [{'name': 'a', 'groups': [{'enemy': 'gnat', 'speed': 900}]},"
	               "{'name': 'b', 'groups': [{'enemy': 'gnat', 'speed': 900}]}]}"));
	assert_null(folderMake(scratch("%s/missions", folder)));
	writeText(folder, "missions/pond.json",
	          json("{'enemyTypes': {'crate': {'like': 'gnat', 'role': 'cargo', 'sprite': 'crate.png'}},"
	               "'objectives': [{'description': 'Fetch', 'targetName': 'crate', 'targetValue': 1}],"
	               "'script': [{'name': 'TIME 1', 'lines': ['SPAWN crate;1;0;0']}]}"));
	return folder;
}
