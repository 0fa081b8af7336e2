/* Packs a mod into a zip or a link, of exactly the files that it needs. */
#pragma once

#include "content/content.h"

typedef struct {
	bool isWritten;
	int files;
	size_t bytes;
	const char *fragment; /* of a link */
	/* If it isn't written, one or both of these say why: the errors of a load, and any other problem. */
	const char *errors, *problem;
} Packing;

/* The mod is the request's one file. */
Packing modPack(Arena *arena, const ContentRequest *request, const char *out);
Packing modPackLink(Arena *arena, const ContentRequest *request);
