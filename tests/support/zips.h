/* Writes zips byte by byte, so that they can have any maker's habits and any fault. */
#pragma once

#include "support/shell.h"

typedef struct {
	const char *name;
	const char *text, *copyOf; /* what it holds: this text, or that file's bytes, or else `zeros` of them */
	size_t zeros;
	uint32_t claimedSize;             /* 0 for the truth */
	unsigned flags, method, unixMode; /* a method of 0 is Deflate */
	bool hasWrongChecksum;
} Zipped;

/* The list ends with an entry that has no name. Returns the zip's path. */
const char *writeZip(const char *folder, const char *name, const Zipped *entries);
#define ZIPPED(...) ((const Zipped[]){__VA_ARGS__, {0}})
