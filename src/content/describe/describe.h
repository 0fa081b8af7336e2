/* The field tables, written out for editors (schema.c) and for people (reference.c). */
#pragma once

#include "content/mission.h"

typedef POOL(const Type *, 256) Types;

/* Every type that a data file can hold, each once, with a section's before those inside it. */
Types describeTypes(void);
/* Whether it stands in a section of names, and so can be `like` another. */
bool describeIsNamed(const Type *type);

/* Of a data file, or of a mission's. */
void describeSchema(Buffer *out, bool ofMission);
void describeReference(Buffer *out);
