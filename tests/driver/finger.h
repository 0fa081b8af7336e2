/* Fingers on the window. Places are on the field, as the last frame showed it. */
#pragma once

#include "driver/driver.h"

/* Opens the game in a window of that size, and touches it once so that its buttons show. */
void gameOpenTouched(Startup startup, const char *home, int width, int height);

/* These send an event, with no tick. */
void fingerLand(int finger, Vec at);
void fingerMove(int finger, Vec to);
void fingerLift(int finger);

/* These tick until they are done, and draw. */
void fingerTap(Vec at);
void fingerSwipe(Vec from, Vec by);
/* The on-screen button with that label. */
void fingerPress(const char *label);
/* Swipes until the menu row whose label starts so is in view, and taps it. */
void fingerChoose(const char *label);

bool hasTouchButton(const char *label);
Vec touchButtonAt(const char *label);
