/* Versioned JSON for what the game stores, read and written through the same field tables as its data. */
#pragma once

#include "content/load/fields.h"
#include "profile/migrate/scoretables.h"

/* The first member of every stored struct; STORED_FIELDS starts its table. */
typedef struct {
	Def def;
	int version;
} Stored;

#define STORED_FIELDS                                                                                                  \
	{                                                                                                                  \
		.key = "version", .offset = offsetof(Stored, version), WHOLE(1, 1000000, 1), .flags = REQUIRED                 \
	}

typedef struct {
	const Type *type;
	int version;
	/* Applies to what is stored the difference between the other two. All three live in the arena. */
	void (*merge)(void *stored, Arena *arena, const void *before, const void *after);
	/* For a file that holds hashes of game data: brings them up to date once it is read. Otherwise NULL. */
	void (*refile)(void *stored, const ScoreTables *tables);
} Format;

typedef enum { FORMAT_READ, FORMAT_DAMAGED, FORMAT_NEWER } FormatResult;

/* Unless it is read, the object is left at its defaults. Its text and lists live in the arena. */
FormatResult formatParse(const Format *format, Source *source, Arena *arena, void *object, Errors *errors);
void formatDefaults(const Format *format, void *object);
void formatPrint(const Format *format, const void *object, Buffer *out);
/* Copies each field of `after` that differs from `before`. */
void formatTakeChanges(const Format *format, void *stored, const void *before, const void *after);
