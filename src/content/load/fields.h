/* The form of the tables that describe each data type. Loading, error messages, the data's hash, the JSON Schema
 * and the reference page all come from them. */
#pragma once

#include "content/ships.h"

typedef enum {
	SECTION_SPRITES,
	SECTION_SOUNDS,
	SECTION_BULLETS,
	SECTION_PATTERNS,
	SECTION_ENEMIES,
	SECTION_BOSSES,
	SECTION_DIFFICULTIES,
	SECTION_PLANETS,
	SECTION_SHIPS,
	SECTION_PLACES,
	SECTION_COUNT
} Section;

/* Beside each, the C type that it is stored as. */
typedef enum {
	FIELD_WHOLE,      /* int */
	FIELD_NUMBER,     /* float */
	FIELD_SECONDS,    /* int, in ticks */
	FIELD_BIG,        /* uint64_t; written as text, since JSON numbers lose digits */
	FIELD_FLAG,       /* bool */
	FIELD_TEXT,       /* const char * */
	FIELD_PATH,       /* const char *; kept just as written, at any length */
	FIELD_VERBATIM,   /* the same, for what isn't a path */
	FIELD_CHOICE,     /* int */
	FIELD_COLOR,      /* Color */
	FIELD_AIM,        /* Aim */
	FIELD_POINT,      /* Waypoint */
	FIELD_HITBOX,     /* Shape */
	FIELD_IMAGE,      /* Asset */
	FIELD_SOUND,      /* Asset: an effect */
	FIELD_MUSIC,      /* Asset */
	FIELD_LINE,       /* Line */
	FIELD_PARAMETERS, /* a pointer to Parameters, which its type's `open` reads */
	FIELD_BULLETML,   /* a pointer to a BulletMl */
	FIELD_NAME,       /* a pointer to a definition in `section` */
	FIELD_OBJECT,     /* a pointer to a `type`; in a list, the `type` itself */
} FieldKind;

enum {
	REQUIRED = 1 << 0,  /* a required list also needs an item */
	OR_ONE = 1 << 1,    /* a list of one may be written without brackets */
	COSMETIC = 1 << 2,  /* can't change how a run goes, so it stays out of the data's hash */
	OR_COMMAS = 1 << 4, /* a list of names may be one text with commas */
	/* For a number of a type that has `variables`. Unless one of the first three says when, its formula is for
	 * EACH_USE.
	 */
	FOR_COUNT = 1 << 7,
	FOR_VOLLEY = 1 << 8,
	FOR_PROGRAM = 1 << 9,
	NO_FORMULA = 1 << 10,
	FROM_ZERO = 1 << 11, /* a formula may give 0 */
	SIGNED = 1 << 12,    /* a formula may give a negative number */
	OR_EACH = 1 << 13,   /* FOR_VOLLEY, unless its formula tells the bullets apart */
	MERGES = 1 << 3,     /* a player's file need give only the keys that it changes */
	PER_FILE = 1 << 5,   /* each file may have this key, and it says something of that file alone */
};

enum { MAX_FIELDS = 64, MAX_TEXT = 300 };

typedef struct Loader Loader;

typedef struct {
	const char *key;
	size_t offset;
	FieldKind kind;
	double min, max, initial; /* `initial` is NAN where leaving the key out has a meaning of its own */
	const char *unit, *help;
	unsigned flags;
	int most; /* above 0, the field is a LIST of up to this many */
	Section section;
	const struct Type *type;
	const char *const *choices;                                    /* ends with NULL */
	void (*compile)(Loader *loader, const char *text, Line *line); /* for a FIELD_LINE */
} Field;

typedef struct Type {
	const char *name, *help;
	size_t size;
	const Field *fields;
	int fieldCount;
	/* Checks what single fields can't. Runs only on an object that has no other error. */
	void (*check)(Loader *loader, void *object);
	unsigned variables; /* a bit for each that the formulas of its numbers may use; with none, they can't be formulas */
	void (*open)(Loader *loader, void *object); /* optional; runs before the keys are read */
} Type;

static inline bool fieldTakesFormula(const Type *type, const Field *field)
{
	return type->variables && !field->most && !(field->flags & NO_FORMULA) &&
	       (field->kind <= FIELD_SECONDS || field->kind == FIELD_AIM);
}

typedef struct {
	const char *key;
	const Type *type;
	bool cosmetic;
	bool inPlace; /* one may be written wherever it can be named */
} SectionInfo;

extern const SectionInfo sections[SECTION_COUNT];
extern const Type gameType, spriteType, soundType, sectorType, bulletType, patternType, weaponType, enemyType, waveType,
	bossType, mountType, placeType, remarkType, shipType, gunType, scoringType;
extern const Type groupType, endingType, creditType, tuneType, aboutType;
extern const char *const difficultyNames[], *const podNames[];

/* The keys of a file but for the sections of names: those of gameType, then each mode's own. The fields go in `room`.
 */
Type fileTypeIn(Field room[MAX_FIELDS]);

/* The size of one value: the field itself, or one item of its list. */
size_t fieldValueSize(const Field *field);
/* Where the field is stored, and the size of that. */
static inline void *fieldIn(const Field *field, const void *object)
{
	return (char *)object + field->offset;
}
/* Whether null may be written, to take away what `like` brought. */
bool fieldCanBeNull(const Field *field);
size_t fieldSize(const Field *field);
int fieldItemCount(const Field *field, const void *object);
const void *fieldItem(const Field *field, const void *object, int index);
/* The definitions that a field names or holds; other kinds of field have none. One may be NULL. */
int fieldTargetCount(const Field *field, const void *object);
const void *fieldTarget(const Field *field, const void *object, int index);
void fieldStoreNumber(const Field *field, void *value, double number);
void fieldsInitialise(const Type *type, void *object);

typedef LIST(void) AnyList;

#define KEY(Struct, member) .key = #member, .offset = offsetof(Struct, member)
#define WHOLE(low, high, value) .kind = FIELD_WHOLE, .min = (low), .max = (high), .initial = (value)
#define NUMBER(low, high, value, measure)                                                                              \
	.kind = FIELD_NUMBER, .min = (low), .max = (high), .initial = (value), .unit = (measure)
#define SECONDS(low, value) .kind = FIELD_SECONDS, .min = (low), .max = 3600, .initial = (value), .unit = "s"
#define PIXELS(value) NUMBER(-10000, 10000, value, "px")
#define SPEED(value) NUMBER(0, 10000, value, "px/s")
#define DEGREES(value) NUMBER(-3600, 3600, value, "degrees")
#define TURN_RATE(value) NUMBER(-3600, 3600, value, "degrees/s")
#define PERCENT(value) NUMBER(0, 100, value, "%")
#define POINTS(value) WHOLE(0, 100000000, value)
#define BIG .kind = FIELD_BIG
#define FLAG .kind = FIELD_FLAG
#define TEXT .kind = FIELD_TEXT, .flags = COSMETIC
#define CHOICE(names) .kind = FIELD_CHOICE, .choices = (names)
#define NAME_IN(which) .kind = FIELD_NAME, .section = (which)
#define OBJECT(of) .kind = FIELD_OBJECT, .type = &(of)
#define SPRITE NAME_IN(SECTION_SPRITES), .flags = REQUIRED | COSMETIC
#define WEAPONS OBJECT(weaponType), .most = MAX_WEAPONS, .flags = OR_ONE
#define MOUNTS OBJECT(mountType), .most = 256, .flags = OR_ONE
#define DIALOGUE OBJECT(remarkType), .most = 16, .flags = OR_ONE | COSMETIC
#define PLACE NAME_IN(SECTION_PLACES), .flags = COSMETIC
#define SCROLL NUMBER(0, 2000, NAN, "px/s")
#define DROPS CHOICE(podNames), .most = 16, .flags = OR_ONE
#define TYPE(Struct, title, table, text)                                                                               \
	.name = (title), .help = (text), .size = sizeof(Struct), .fields = (table), .fieldCount = COUNT_OF(table)

/* The shortest duration that doesn't round to no time. */
#define ONE_TICK 0.01
