/* The panel that edits any key of any definition. It is made from the field tables, and has no list of keys. */
#pragma once

#include "view/ui/widgets.h"

typedef struct Inspector Inspector;
struct Project;

Inspector *inspectorCreate(void);
void inspectorFree(Inspector *inspector);
/* Shows the object at that address, and starts a new trail. "" is the whole mod, from which every section is reached.
 */
void inspectorShow(Inspector *inspector, const char *address);
/* What it shows now, which may be further along the trail. */
const char *inspectorAddress(const Inspector *inspector);
bool inspectorHasKeys(const Inspector *inspector);
/* Call it each tick between uiBegin and uiEnd, before the screen takes its own keys. It paints all of the box. It has
 * Tab, and the arrows, Enter and Delete from a click inside it or a Tab until a click outside or Esc. */
void inspectorTick(Inspector *inspector, Ui *ui, struct Project *project, Box box);
