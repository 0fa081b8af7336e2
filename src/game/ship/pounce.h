/* The pounce: with a full meter, the ship hits harder for a few seconds, and each enemy that it kills turns its bullets
 * into gems that feed the chain past its usual cap. score.c fills the meter. */
#pragma once

#include "game/ship/player.h"

enum { BUTTON_POUNCE = FIRST_MODE_BUTTON };

/* Whether this data and this mode have pouncing at all. */
bool pounceIsOffered(const Stage *stage);
bool pounceIsReady(const Stage *stage, const Player *player);
void pounceStart(Stage *stage, Player *player);
/* Does nothing unless the player is pouncing. */
void pounceKill(Stage *stage, Player *player, const Entity *enemy);
void pounceEnd(Stage *stage, Player *player);
/* Ends one whose time is up. */
void pounceTick(Stage *stage, Player *player);
/* What the player's damage is multiplied by. */
float pouncePower(const Stage *stage, const Player *player);
