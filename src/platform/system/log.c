#include "platform/system/log.h"

#include "base/text.h"

#include <string.h>

void logLine(FILE *stream, const char *text)
{
	Buffer safe = {0};
	textAppendSafely(&safe, text, strlen(text));
	fprintf(stream, "%s\n", bufferText(&safe));
	bufferFree(&safe);
}

void logMessage(const char *format, ...)
{
	Buffer message = {0};
	bufferPrint(&message, LOG_PREFIX);
	va_list arguments;
	va_start(arguments, format);
	bufferPrintList(&message, format, arguments);
	va_end(arguments);
	logLine(stderr, message.bytes);
	bufferFree(&message);
}

bool logUnlessFine(const char *problem, const char *verb, const char *path)
{
	if (problem) {
		logMessage("can't %s %s: %s", verb, path, problem);
	}
	return !problem;
}
