/* Any bytes as a link, and as what a sound link unpacks to. Either installs one zip that can be read, or nothing. */
#include "support/links.h"
#include "content/modinstall.h"
#include "content/mods.h"
#include "fuzz/fuzz.h"
#include "platform/system/trees.h"

static bool installs(const char *text)
{
	Arena arena = {0};
	const char *folder = modsFolder(&arena);
	int before = folderMake(folder) ? 0 : folderList(&arena, folder, "").count;
	ModPlace place = modInstallLink(&arena, text);
	assert_int_equal(folderList(&arena, folder, "").count, before + !place.problem);
	if (!place.problem) {
		assert_true(filesAreOne(pathFolder(&arena, place.path), folder));
		assert_null(modSummary(&arena, place.path).errors);
		treeDelete(place.path);
	}
	arenaFree(&arena);
	return !place.problem;
}

bool fuzzLink(const Buffer *input)
{
	Buffer link = {0};
	setenv("XDG_DATA_HOME", fuzzFolder(), true);
	linkAround(&link, input->bytes, input->size);
	bool asText = installs(bufferText(input)), asContents = installs(link.bytes);
	bufferFree(&link);
	return asText || asContents;
}
