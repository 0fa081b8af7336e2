/* For the tests that go through the project's own code or data. They gather complaints, so that one run shows every
 * fault. */
#pragma once

#include "support/shell.h"

/* The pattern is an extended regular expression. */
bool matches(const char *text, const char *pattern);
/* Returns the line at `*at` and moves past it, or NULL at the end. */
const char *nextLine(const char **at);

void complain(const char *format, ...) PRINTF_LIKE(1, 2);
/* Fails the test if there have been any since the last call. */
void assertNoComplaints(void);
