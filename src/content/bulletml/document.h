/* A BulletML file as a tree. xml.c reads it, check.c checks how its elements fit together, and compile.c makes a
 * program of it. */
#pragma once

#include "content/load/loader.h"
#include "content/patterns/program.h"

enum { MAX_BULLETML_BYTES = 1 << 20 };

typedef enum {
	TAG_BULLETML,
	/* These three may have labels, and the next three refer to them, in the same order. */
	TAG_BULLET,
	TAG_ACTION,
	TAG_FIRE,
	TAG_BULLET_REF,
	TAG_ACTION_REF,
	TAG_FIRE_REF,
	TAG_REPEAT,
	TAG_CHANGE_DIRECTION,
	TAG_CHANGE_SPEED,
	TAG_ACCEL,
	TAG_VANISH,
	/* These hold a formula, and the first four have a type. */
	TAG_DIRECTION,
	TAG_SPEED,
	TAG_HORIZONTAL,
	TAG_VERTICAL,
	TAG_PARAM,
	TAG_WAIT,
	TAG_TERM,
	TAG_TIMES,
	TAG_COUNT
} Tag;

extern const char *const tagNames[TAG_COUNT];

typedef struct Element {
	Def def; /* its name is its label, or NULL */
	Tag tag;
	Basis basis;
	bool isHorizontal; /* the root's type */
	Operand number;
	int parameters; /* the highest $N in it or in its children */
	struct Element *parent, *child, *next;
	struct Element *target; /* of a reference */
	bool isShared;          /* a reference leads to it, or it is a top action inside something else */
	int routine, task;      /* where its code starts, for a call and for a bullet's actions; 0 until it has any */
} Element;

#define EACH_CHILD(Type, child_, parent_) for (Type *child_ = (parent_)->child; child_; child_ = child_->next)

static inline bool tagIsReference(Tag tag)
{
	return tag >= TAG_BULLET_REF && tag <= TAG_FIRE_REF;
}

/* The first, or NULL. */
Element *elementChild(const Element *element, Tag tag);
/* The next in the order of the file, or NULL. */
Element *elementAfter(const Element *element);
/* Whether a firing of the file starts it. */
bool elementIsTop(const Element *element);

/* Each reports its errors through the loader, at its source. The first returns NULL if there were any. */
Element *documentRead(Loader *loader);
void documentCheck(Loader *loader, Element *root);
/* For a document with no errors. */
const Program *documentCompile(Arena *arena, Element *root);
/* Of what it means: comments, layout and the spelling of labels don't count. */
uint64_t documentHash(const Element *root);
