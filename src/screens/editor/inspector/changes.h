/* The inspector's edits to the shape of a mod. Each is one step to undo. */
#pragma once

#include "screens/editor/inspector/entries.h"

/* Gives a list another item, or a key that is left out a value, with which the mod still loads if there is such a
 * one. Returns its address. */
const char *changeAdd(const Tree *tree, const TreeEntry *entry);
bool changeCanRemove(const TreeEntry *entry);
/* Removes an item, puts a key of the mod's own back as it was, or takes away an inherited object. */
void changeRemove(const Tree *tree, const TreeEntry *entry);
/* Moves an item by that many places, and returns its address afterwards. */
const char *changeMove(const Tree *tree, const TreeEntry *item, int by);
/* A name for a copy, which nothing in the object at that address has. */
const char *changeFreeName(const Tree *tree, const char *address, const char *original);
