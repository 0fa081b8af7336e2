/* The one allocation that a stage makes. */
#include "game/bullets.h"
#include "game/fire/lasers.h"
#include "game/fire/patterns.h"
#include "game/fire/trails.h"
#include "game/mission/mission.h"
#include "game/ship/gems.h"
#include "game/ship/shots.h"
#include "game/stage.h"

typedef struct {
	Stage stage;
	Player players[MAX_PLAYERS];
	MissionState mission;
	_Alignas(max_align_t) unsigned char modeState[MAX_MODE_STATE];
	Shots shots;
	Emitters emitters;
	Lasers lasers;
	Gems gems;
	Tasks tasks;
	Trails trails;
	Entities entities;
	Bullets bullets;
} StageMemory;

Stage *stageCreate(Listener listener)
{
	StageMemory *all = allocateAligned(_Alignof(StageMemory), sizeof *all);
	all->stage =
		(Stage){listener,     INT64_MAX,  all->players, &all->entities, &all->bullets, &all->shots,   &all->emitters,
	            &all->lasers, &all->gems, &all->tasks,  &all->trails,   &all->mission, all->modeState};
	return &all->stage;
}

void stageFree(Stage *stage)
{
	freeAligned(stage);
}
