/* The mod as a tree of keys and items, each with its place in the field tables and its value. */
#pragma once

#include "content/formulas/parse.h"
#include "content/load/fields.h"
#include "editor/project.h"

/* Entries point into the arena and the content, but not into the project, so they can be used after an edit. */
typedef struct {
	Project *project;
	const Content *content; /* The last that loaded, which may be behind the text. */
	Arena *arena;
} Tree;

typedef enum { ENTRY_VALUE, ENTRY_OBJECT, ENTRY_LIST, ENTRY_SECTION, ENTRY_PARAMETERS } EntryKind;
typedef enum { ORIGIN_OWN, ORIGIN_INHERITED, ORIGIN_DEFAULT } Origin;

typedef struct TreeEntry {
	EntryKind kind;
	const char *address, *label;
	const struct TreeEntry *parent; /* NULL for the whole mod. */
	Field field;                    /* An item has its list's, as for a single value. */
	const Type *type;               /* Of an object. */
	Vocabulary vocabulary;          /* With no variables, it can't be a formula. */
	int index;                      /* Of an item; UNSET for a key. */

	Origin origin;
	bool isWritten;         /* It has a value other than null, its own or inherited. */
	bool isFilledElsewhere; /* It is an unwritten list that has items, as a group has its enemy's points. */
	const char *text;       /* The value without quotes, or a summary of it. */
	double number;          /* NAN unless it is one. A flag is 0 or 1. */
	int count;              /* Of a list's items, or of a pair's numbers. */
	const void *loaded;     /* What the content has for it, or NULL. For a name, that is the definition. */
} TreeEntry;

typedef LIST(TreeEntry) Entries;

/* NULL if there is no such place in the tables, or if an item or a definition on the way isn't there. */
const TreeEntry *entryAt(const Tree *tree, const char *address);
/* An object's keys, whether set or not; a list's items; a section's definitions; or the numbers of a pair. */
Entries entryChildren(const Tree *tree, const TreeEntry *entry);
/* The address of the definition that it names, or NULL. */
const char *entryTarget(const Tree *tree, const TreeEntry *entry);
/* The picture that stands for a loaded definition, or NULL. */
const Sprite *pictureOf(const Type *type, const void *object);
const Sprite *entryPicture(const TreeEntry *entry);

static inline bool entryIsNumber(const TreeEntry *entry)
{
	return entry->kind == ENTRY_VALUE && (entry->field.kind <= FIELD_SECONDS || entry->field.kind == FIELD_AIM);
}

static inline bool entryIsPair(const TreeEntry *entry)
{
	return entry->kind == ENTRY_VALUE && (entry->field.kind == FIELD_POINT || entry->field.kind == FIELD_HITBOX);
}
