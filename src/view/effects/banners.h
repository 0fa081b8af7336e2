/* The words over the field, and a boss's health. */
#pragma once

#include "view/stageview.h"

void bannersDraw(const Scene *scene, const StageView *view, Labels *labels);
