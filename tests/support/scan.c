#include "support/scan.h"

#include <regex.h>

static int complaints;

bool matches(const char *text, const char *pattern)
{
	regex_t compiled;
	assertThat(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) == 0, "bad pattern %s", pattern);
	bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
	regfree(&compiled);
	return found;
}

const char *nextLine(const char **at)
{
	const char *line = *at;
	int length = (int)strcspn(line, "\n");
	*at += length + (line[length] == '\n');
	return *line ? scratch("%.*s", length, line) : NULL;
}

void complain(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	vprint_error(format, arguments);
	va_end(arguments);
	print_error("\n");
	complaints++;
}

void assertNoComplaints(void)
{
	int count = complaints;
	complaints = 0;
	assertThat(count == 0, "%d complaints, listed above", count);
}
