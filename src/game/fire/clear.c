#include "game/fire/clear.h"

#include "game/bullets.h"
#include "game/fire/lasers.h"
#include "game/fire/patterns.h"
#include "game/fire/trails.h"
#include "game/ship/gems.h"

void fireClear(Stage *stage, Player *paid)
{
	if (paid) {
		gemsFromBullets(stage, paid);
	}
	bulletsReset(stage->bullets);
	tasksReset(stage->tasks);
	trailsReset(stage->trails);
	stage->emitters->count = stage->lasers->count = 0;
}
