#include "game/modes/modes.h"

#include "game/arcade.h"
#include "game/mission/mission.h"

#define DECLARE(id, kind, name) extern const Mode name##Mode;
EACH_MODE(DECLARE)

#define ROW(id, kind, name) [id] = &name##Mode,
static const Mode *const modes[] = {EACH_MODE(ROW)};

const Mode *modeOf(const Content *content)
{
	return modes[contentMode(content)];
}

const Director *directorOf(const Content *content)
{
	return content->mission ? &missionDirector : &arcadeDirector;
}
