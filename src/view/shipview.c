#include "view/shipview.h"

#include "game/draw/stagedraw.h"
#include "game/ship/pounce.h"
#include "view/effects/shipmarks.h"
#include "view/missionhud.h"

const Button shipButtons[] = {{ACTION_FIRE, BUTTON_FIRE, "Fire"},
                              {ACTION_FOCUS, BUTTON_FOCUS, "Focus"},
                              {ACTION_BOMB, BUTTON_BOMB, "Bomb"},
                              {ACTION_POUNCE, BUTTON_POUNCE, "Pounce"},
                              {0}};

void shipViewDrawWorld(const Scene *scene, const Stage *stage)
{
	shipMarksDrawUnder(scene, stage);
	stageDrawCraft(scene, stage);
	shipMarksDrawOver(scene, stage);
	missionDrawWards(scene, stage);
}
