/* --schema, --mission-schema and --reference. */
#include "content/describe/describe.h"
#include "cli/commands.h"

#include <stdio.h>

int commandDescribe(const Arguments *arguments)
{
	Buffer text = {0};
	if (arguments->reference) {
		describeReference(&text);
	} else {
		describeSchema(&text, arguments->missionSchema);
	}
	fputs(text.bytes, stdout);
	bufferFree(&text);
	return EXIT_FINE;
}
