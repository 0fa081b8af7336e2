#include "cli/commands.h"

#include "platform/log.h"

#include <stdio.h>

Content *commandLoad(const Arguments *arguments)
{
	Errors errors = {0};
	ContentRequest request = argumentsData(arguments);
	Content *content = contentLoad(&request, &errors);
	fputs(bufferText(&errors.text), stderr);
	errorsFree(&errors);
	return content;
}

int commandCheck(const Arguments *arguments, const Content *content)
{
	logMessage("%s is fine: %d waves, %d enemies, %d patterns, %d bosses",
	           arguments->file ? arguments->file : "the data", content->game.waves.count,
	           content->defs[SECTION_ENEMIES].count, content->defs[SECTION_PATTERNS].count,
	           content->defs[SECTION_BOSSES].count);
	return EXIT_FINE;
}
