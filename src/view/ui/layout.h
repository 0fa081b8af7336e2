/* Where the field and its surroundings go in a window of any shape. */
#pragma once

#include "view/ui/theme.h"

enum { PANEL_WIDTH = 330, PANEL_GAP = 16 };

typedef enum { MARGIN_LEFT, MARGIN_RIGHT, MARGIN_TOP, MARGIN_BOTTOM, MARGIN_COUNT } Margin;

/* What a window of that size shows: the field in the middle, and the side panels if it is wide enough.
 * It shows at least `leastWidth`. */
Box layoutView(Vec windowSize, float leastWidth);
bool layoutHasPanels(Box view);
/* The left edge of that side's panels. */
float layoutPanelX(Margin side);
/* Starts the margin's region of the draw list, and paints its background. */
void layoutBeginMargin(const Scene *scene, Margin margin, const Sector *sector);
