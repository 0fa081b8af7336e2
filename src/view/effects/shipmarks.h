/* What is drawn at a ship to show its state: its bomb, pounce, charge and held sidearms, whose it is, and the beacon
 * that it leaves. All are in the stage's coordinates. */
#pragma once

#include "game/ship/player.h"
#include "view/effects/labels.h"

/* These go before and after the craft. */
void shipMarksDrawUnder(const Scene *scene, const Stage *stage);
void shipMarksDrawOver(const Scene *scene, const Stage *stage);
/* "1P" and "2P", when two play. */
void shipMarksDrawTags(const Scene *scene, const Stage *stage, Labels *labels);

const char *playerTag(const Player *player);
Color playerTagColor(const Player *player);
