/* --pack: checks a mod, and packs it. */
#include "content/pack.h"
#include "cli/commands.h"
#include "content/bulletml/files.h"
#include "platform/system/log.h"

#include <stdio.h>

int commandPack(const Arguments *arguments, const Content *content)
{
	if (bulletMlIsPath(arguments->file)) {
		logMessage("--pack takes a mod, and %s is BulletML; name it in a mod's patterns", arguments->file);
		return EXIT_USAGE;
	}
	if (commandCheck(arguments, content) != EXIT_FINE) {
		return EXIT_FAILED;
	}
	Arena arena = {0};
	ContentRequest request = argumentsData(arguments);
	Packing packing = modPack(&arena, &request, arguments->pack);
	fputs(packing.errors ? packing.errors : "", stderr);
	if (packing.problem) {
		logMessage("%s", packing.problem);
	}
	if (packing.isWritten) {
		logMessage("wrote %s: %s, %s bytes", arguments->pack, textCounted(packing.files, "file", "files").text,
		           textThousands((int64_t)packing.bytes).text);
	}
	arenaFree(&arena);
	return packing.isWritten ? EXIT_FINE : EXIT_FAILED;
}
