/* Where a pilot wants to be in free flight, and which way it must face. */
#pragma once

#include "pilot/dodge.h"

/* Fills in the intent's goal. Returns a move that turns the ship, or 0 if it faces well enough. */
Input dogfightPlan(const Stage *stage, Intent *intent);
