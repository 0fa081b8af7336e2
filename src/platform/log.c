#include "platform/log.h"

#include "base/text.h"

#include <stdio.h>

void logMessage(const char *format, ...)
{
	Buffer message = {0}, safe = {0};
	va_list arguments;
	va_start(arguments, format);
	bufferPrintList(&message, format, arguments);
	va_end(arguments);
	textAppendSafely(&safe, bufferText(&message), message.size);
	fprintf(stderr, "shooter: %s\n", bufferText(&safe));
	bufferFree(&message);
	bufferFree(&safe);
}
