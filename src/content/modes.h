/* The one table of modes. Each layer that differs by mode builds its own table from this one, so a row named `golf`
 * asks for a golfData in content/, a golfMode in game/, a golfPilot in pilot/ and a golfView in view/. */
#pragma once

/* The columns are the id, the mission's "kind" in the files, and the name in the code. Scores are filed under a hash
 * that includes the id, so new rows go last. */
#define EACH_MODE(X)                                                                                                   \
	X(MODE_PATROL, "patrol", patrol)                                                                                   \
	X(MODE_VERTICAL, "assault", vertical)                                                                              \
	X(MODE_BOARDING, "boarding", boarding)                                                                             \
	X(MODE_TACTICS, "tactics", tactics)

#define MODE_ID(id, kind, name) id,
typedef enum { EACH_MODE(MODE_ID) MODE_COUNT } ModeId;
