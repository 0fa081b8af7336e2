/* Where the field and its surroundings go in a window of any shape. */
#pragma once

#include "view/ui/theme.h"

enum { PANEL_WIDTH = 330, PANEL_GAP = 16, PANEL_INSET = 32, WIDEST_PHONE = 600 };

typedef enum { MARGIN_LEFT, MARGIN_RIGHT, MARGIN_TOP, MARGIN_BOTTOM, MARGIN_COUNT } Margin;

/* What a window of that size shows: the field in the middle, and the side panels if it is wide enough.
 * It shows at least `leastWidth`. */
Box layoutView(Vec windowSize, float leastWidth);
bool layoutHasPanels(Box view);
/* The left edge of that side's panels. */
float layoutPanelX(Margin side);
/* The window's shorter side, in points. A phone's is under WIDEST_PHONE. */
float layoutShortSide(void);
/* Above 1 on a phone held sideways, where the panels grow into the spare width, and fewer fit. */
float layoutPanelZoom(Box view);
/* How far down the panels may reach, before they are enlarged. */
float layoutPanelFoot(Box view);
/* Enlarges a side's panels, which are the items from `first` on. */
void layoutEnlargePanels(DrawList *list, Margin side, int first);
/* Starts the margin's region of the draw list, and paints its background. */
void layoutBeginMargin(const Scene *scene, Margin margin, const Sector *sector);
