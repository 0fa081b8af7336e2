/* The pounce's bursts, its meter, and the big numbers that count it up. shipmarks.c draws its aura. */
#pragma once

#include "game/ship/player.h"
#include "view/stageview.h"

/* For the pounce's own events. */
void pounceShowHear(StageView *view, const Event *event);
void pounceShowTick(StageView *view, const Stage *stage, const Player *player);
void pounceShowDraw(const Scene *scene, const StageView *view, const Stage *stage, Labels *labels);

/* How full the meter is; or, during a pounce, how much of its time is left. */
float pounceMeterShare(const Stage *stage, const Player *player);
Color pounceMeterColor(const Stage *stage, const Player *player);
/* The meter as a ring around a paw. It draws nothing where there is no pouncing. */
void pounceDrawDial(const Scene *scene, const Stage *stage, const Player *player, Vec at, float radius);
/* Gold for a chain, and white for one that is past its usual cap. */
Color chainColor(const Stage *stage, const Player *player);
