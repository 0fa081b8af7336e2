/* What all definitions are made of: their place in a file, their formulas, and pictures and sounds. */
#pragma once

#include "base/drawlist.h"
#include "base/plainshape.h"
#include "base/shape.h"
#include "content/formulas/formula.h"
#include "content/json/source.h"

enum {
	TICK_RATE = 60,
	FIELD_WIDTH = 800,
	FIELD_HEIGHT = 900,
	WAVES_PER_SECTOR = 10,
	WAVES_PER_LOOP = 40,
	MAX_WEAPONS = 6,
	MAX_PHASES = 16,
	USUAL_SCROLL = 60, /* px/s */
	MAX_ENTITIES = 4096,
	UNSET = -1, /* an optional whole number or duration; an optional real number is NaN */
};

/* Rules of the vertical game that wavecheck.c needs too, to tell whether the ship can hit an enemy. */
enum {
	SHIP_MARGIN = 16, /* how near the ship comes to an edge of the field */
	SHIP_NOSE = 28,   /* how far ahead of its centre its shots start */
	SHOT_RADIUS = 5,
	BULLET_MARGIN = 32,             /* how far outside the field bullets and shots fly on */
	STATION_Y = 200,                /* where an enemy holds or hovers if its group gives no y */
	ENTRY_TIMEOUT = 30 * TICK_RATE, /* an enemy that hasn't come into the field by then is gone */
};

#define PLAYFIELD ((Box){0, 0, FIELD_WIDTH, FIELD_HEIGHT})

static inline float perTick(float perSecond)
{
	return perSecond / TICK_RATE;
}

static inline float secondsOf(int ticks)
{
	return (float)ticks / TICK_RATE;
}

/* When a key's formula is worked out. A count comes BEFORE_ALL, so that the others can use it. In a group, EACH_VOLLEY
 * is for the keys that space its members. */
typedef enum { EACH_USE, EACH_VOLLEY, IN_PROGRAM, BEFORE_ALL } FormulaTime;

/* A key that the file gives as a formula. Its member keeps its default until formulas are applied to a copy. */
typedef struct KeyFormula {
	const Formula *formula;
	size_t member; /* the offset of a float, or of an int if the result is whole */
	FormulaTime time;
	const struct KeyFormula *next;
} KeyFormula;

/* The first member of every definition. */
typedef struct {
	const char *name; /* NULL unless it stands in a section of names */
	int index;        /* its place in that section, or UNSET if it is written in place of a name */
	int serial;       /* of one that is written in place, among all of those */
	const Source *source;
	int offset;
	const char *folded; /* the name as it is compared; the hash of one that is written in place */
	const KeyFormula *formulas;
} Def;

/* NULL unless that member is given as one. */
static inline const Formula *defFormula(const Def *def, const void *member)
{
	const KeyFormula *key = def->formulas;
	while (key && (const char *)def + key->member != member) {
		key = key->next;
	}
	return key ? key->formula : NULL;
}

static inline void keyStore(const KeyFormula *key, Def *copy, double result)
{
	void *member = (char *)copy + key->member;
	if (key->formula->result >= AS_ROUNDED) {
		*(int *)member = (int)result;
	} else {
		*(float *)member = (float)result;
	}
}

static inline int defLine(const Def *def)
{
	return sourceLine(def->source, def->offset);
}

typedef struct {
	const char *path; /* NULL if not given, or if a replay names a file that is gone */
	int width, height;
} Asset;

typedef struct {
	Def def;
	const struct Sprite *sprite;
	float x, y, pivotX, pivotY, angle, swing, swayX, swayY, period, offset, spin;
	int fromPhase, untilPhase;
	bool mirror, aims;
} Part;

typedef struct Sprite {
	Def def;
	Asset file;
	int frames;
	float fps, scale, spin;
	bool turns, glow;
	LIST(const Part) parts;
	PlainShape plain; /* see assets/standins.h; `file` then has its size, but no path */
} Sprite;

typedef struct {
	Def def;
	Asset file;
	float volume;
	int gap, voices;
} Sound;

typedef struct {
	Def def;
	const Sprite *sprite;
	float speed, x, y, every;
	bool once;
} Layer;

typedef LIST(const Layer) Layers;

typedef struct {
	Def def;
	const char *title;
	bool stars;
	Layers layers;
} Place;

/* One line of dialogue. */
typedef struct {
	Def def;
	const char *speaker, *text;
	const Sprite *portrait;
} Remark;

typedef LIST(const Remark) Dialogue;

typedef struct {
	Def def;
	const char *name;
	Asset music;
	Color accent;
	Layers layers;
} Sector;
