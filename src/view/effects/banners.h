/* The words over the field, and a boss's health. */
#pragma once

#include "view/stageview.h"

/* Whether a boss's warning or defeat has a band across the middle of the field. */
bool bannerSpansField(const StageView *view);
void bannersDraw(const Scene *scene, const StageView *view, Labels *labels);
