/* cmocka with the headers that it needs first, and assertions that say which case of a table failed. */
#pragma once

#include "base/memory.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

PRINTF_LIKE(3, 4) _Noreturn static inline void failAt(const char *file, int line, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	vprint_error(format, arguments);
	va_end(arguments);
	print_error("\n");
	_fail(file, line);
	abort();
}

#define assertThat(condition, ...) ((condition) ? (void)0 : failAt(__FILE__, __LINE__, __VA_ARGS__))

/* Unlike cmocka's own, this fails on NaN. */
static inline void checkNear(const char *file, int line, double value, double wanted, double within)
{
	if (!(fabs(value - wanted) <= within)) {
		failAt(file, line, "%g is not within %g of %g", value, within, wanted);
	}
}

static inline void checkHolds(const char *file, int line, const char *text, const char *part)
{
	if (!strstr(text, part)) {
		failAt(file, line, "no \"%s\" in:\n%.900s", part, text);
	}
}

#define assertNear(value, wanted, within) checkNear(__FILE__, __LINE__, (double)(value), (double)(wanted), within)
#define assertHolds(text, part) checkHolds(__FILE__, __LINE__, text, part)
