/* For the modes whose world is larger than the field. */
#pragma once

/* The size of the sight around the player, and how far beyond it bullets fly on. */
enum { SIGHT_WIDTH = 1600, SIGHT_HEIGHT = 900, BULLET_ROOM = 300 };
