/* Reads parsed JSON into structs through the field tables, reporting every error with its place.
 * loader.c walks objects, values.c reads single values, and names.c resolves references. */
#pragma once

#include "content/formulas/faults.h"
#include "content/formulas/parse.h"
#include "content/json/spelling.h"
#include "content/load/fields.h"

#include <stdint.h>

enum {
	MAX_DEFINITIONS = 20000,     /* in one section of one file */
	MAX_ALL_DEFINITIONS = 40000, /* in one section of all the files */
	MAX_REFERENCE_DEPTH = 32,    /* within a section */
	MAX_PATHS = 10000,
};

/* How hard to look at the images and sounds that the data names. */
typedef struct {
	bool optional;        /* a missing one is no error */
	int64_t trustedUntil; /* the game's own files that are older than this time aren't decoded in full */
	Memo *memo;           /* optional: it keeps what was learnt of each file, so later loads needn't read it again */
	Buffer *putOff;       /* optional: images aren't decoded, and their paths go here instead, each with its NUL */
} AssetPolicy;

/* Decodes an image that was put off, and returns whether it is good. If so, a load with that memo needn't decode it. */
bool assetCheckAhead(Memo *memo, const char *path);

/* One step of a path such as waves[6].groups[0].enemy. */
typedef struct Trail {
	const struct Trail *parent;
	const char *key; /* NULL for an item of a list */
	int index;
	const cJSON *node;
} Trail;

typedef struct Entry {
	const char *folded;
	const Source *source;
	const cJSON *node;
	int order, depth;
	enum { UNREAD, READING, READ } state;
	bool broken, replaced, used;
	Def *def;
	struct Entry *replaces;
} Entry;

/* A path as one file gives it, and what was found there. */
typedef struct NamedPath {
	const Source *source;
	FieldKind kind;
	const char *typed, *problem;
	Asset asset;
	const Def *sprite; /* what it stands for in place of a sprite's name, once it has been used so */
	struct NamedPath *next;
} NamedPath;

/* Those that have been read so far. They lie in the content's `sources`, past its count until loading ends. */
typedef struct {
	Source *items;
	int count;
	bool areAllGiven; /* as texts, so none is looked for on the disk */
	BulletMl *compiled[MAX_BULLETML_FILES];
} BulletMlFiles;

struct Loader {
	Arena *arena;
	Errors *errors;
	AssetPolicy assets;
	/* False for a replay's data, which an earlier version has accepted already. Put a new check or limit under
	 * `if (loader->strict)`, so that it refuses no old replay, unless play would crash or hang without it. */
	bool strict;
	const Game *game; /* once its sections are read, for the check of a mission */
	const Source *source;
	const Trail *trail;
	const Parameters *parameters; /* of the pattern that is being read, or NULL */
	int faults;                   /* errors, and uses of broken definitions, whose errors are reported elsewhere */
	int nesting[SECTION_COUNT], deepest[SECTION_COUNT];
	int namesOffered;                   /* as suggestions */
	LIST(Entry) entries[SECTION_COUNT]; /* sorted by folded name */
	Buffer assetPaths, modAssetPaths;   /* char pointers */
	Memo goodAssets;                    /* by kind and resolved path */
	int64_t decodedPixels;
	double decodedSeconds;      /* of effects */
	Buffer defs[SECTION_COUNT]; /* Def pointers, by index */
	NamedPath **namedPaths;     /* a hash table */
	int namedPathCount;
	NamedPath leftOut; /* stands for every path of a replay's data past MAX_PATHS */
	BulletMlFiles *bulletMl;
	Listings listings;
	Errors warnings; /* passed on only if the data loads */
	FaultsTold foreseen;
	int writtenInPlace, stepsCompiled;
};

/* Each reads the node at the end of the loader's trail. */
void loaderReadObject(Loader *loader, const Type *type, void *object, bool inherits);
void loaderReadField(Loader *loader, const Field *field, void *object);
void valueRead(Loader *loader, const Field *field, void *value);
/* Trimmed, or NULL after an error. */
const char *valueReadText(Loader *loader, const char *expected);
/* NULL after an error. `typed` must last as long as the loader. */
NamedPath *assetRead(Loader *loader, FieldKind kind, const char *typed, Asset *asset);
/* Reports one that has a backslash. */
bool pathIsPortable(Loader *loader, const char *typed);
bool loaderExpect(Loader *loader, bool holds, const char *expected);
const Field *loaderFindField(const Type *type, const char *key);
/* `note` and `$schema`, which are for people and their editors. */
bool loaderIgnores(const char *key);

void loaderError(Loader *loader, const char *format, ...) PRINTF_LIKE(2, 3);
/* Points at that byte of the file. */
void loaderErrorAt(Loader *loader, int offset, const char *format, ...) PRINTF_LIKE(3, 4);
/* Points at the key rather than its value. */
void loaderKeyError(Loader *loader, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same as loaderErrorAt, for what is allowed but is probably a mistake. */
void loaderWarnAt(Loader *loader, int offset, const char *format, ...) PRINTF_LIKE(3, 4);
/* Warns of a fault that play is sure to meet there. */
void loaderForesee(Loader *loader, int offset, FaultKind kind);
/* For a check of the whole: an error at a definition that has been read. */
#define FAIL_AT(loader, def, ...) errorAt((loader)->errors, (def)->source, (def)->offset, __VA_ARGS__)
/* The same for what is allowed, but is probably a mistake. */
#define WARN_AT(loader, def, ...) warningAt(&(loader)->warnings, (def)->source, (def)->offset, __VA_ARGS__)
/* "; did you mean ...?", or nothing. */
const char *loaderSuggestion(Loader *loader, const char *nearest);

/* For a type's check: the current object's member, if it has one. */
const cJSON *loaderGiven(const Loader *loader, const char *key);
/* For a type's check: reports the problem at that key, unless the condition holds. */
bool loaderRequire(Loader *loader, bool condition, const char *key, const char *problem);
/* For a type's check: if the current object gives that key and the condition holds, warns that it does nothing.
 * A key that is 0, false or null is meant to do nothing. */
void loaderWarnIfIdle(Loader *loader, bool isIdle, const char *key, const char *why);
/* For the check of a type whose "enemy" is sent along a path, which wards and cargo can't be. */
void enemyRequireFlier(Loader *loader, const Enemy *enemy);

/* Gathers a section's names from all files, so that a name can be used before it is defined. */
void namesCollect(Loader *loader, Section section, const Source *sources, int count);
void namesReadAll(Loader *loader, Section section);
/* Reports each name that the player's file adds to the section and that nothing uses. Call it after all the uses. */
void namesRefuseUnused(Loader *loader, Section section);
/* Adds a definition that no file has to its section, and gives it its index. */
void namesEnlist(Loader *loader, Section section, Def *def);
/* NULL if there is none. */
const Def *namesFind(Loader *loader, Section section, const char *name);
/* The same, but a missing name is an error at the current node. */
const Def *namesResolve(Loader *loader, Section section, const char *name);
/* Reads the object at the current node as a definition of that section that has no name. */
const Def *namesReadInPlace(Loader *loader, Section section);
