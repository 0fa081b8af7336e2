/* Reads the keys that a file gives as formulas, and the parameters that those may name. */
#pragma once

#include "content/load/loader.h"

/* For a field that takes one. Returns false if the current node isn't a formula, and so is still to be read. */
bool formulaKeyRead(Loader *loader, const Type *type, const Field *field, Def *def);
/* A pattern's `open`: it gains the parameters of the pattern that it is written in, and then its own. */
void parametersRead(Loader *loader, void *object);
