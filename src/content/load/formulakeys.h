/* Reads the keys that a file gives as formulas, and the parameters that those may name. */
#pragma once

#include "content/load/loader.h"

/* For a field that takes one. Returns false if the current node isn't a formula, and so is still to be read. */
bool formulaKeyRead(Loader *loader, const Type *type, const Field *field, Def *def);
void formulaKeyAdd(Loader *loader, Def *def, KeyFormula key);
/* Reads the current string as a value of that field. Returns NULL after an error, and also when it comes to a plain
 * number, which is then put in `number`. */
const Formula *formulaRead(Loader *loader, unsigned variables, const Field *field, double *number);
/* A pattern's `open`: it gains the parameters of the pattern that it is written in, and then its own. */
void parametersRead(Loader *loader, void *object);
