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

void shipViewAddTouchButtons(TouchPlan *plan, const Stage *stage)
{
	const Player *player = stage->players;
	touchAddAction(plan, STRIP_MAIN, "Bomb", ACTION_BOMB)->isDim = player->kit.bombs == 0;
	if (pounceIsOffered(stage)) {
		TouchButton *pounce = touchAddAction(plan, STRIP_MAIN, "Pounce", ACTION_POUNCE);
		pounce->isLit = pounceIsReady(stage, player);
		pounce->isDim = !pounce->isLit;
	}
	touchAddAction(plan, STRIP_MAIN, "Focus", ACTION_FOCUS);
}

void shipViewDrawWorld(const Scene *scene, const Stage *stage)
{
	shipMarksDrawUnder(scene, stage);
	stageDrawCraft(scene, stage);
	shipMarksDrawOver(scene, stage);
	missionDrawWards(scene, stage);
}
