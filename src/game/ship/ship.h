/* A player in a ship, for the modes that fly one: bombing, being hit and coming back (ship.c), and its picture
 * (shipdraw.c). The functions with a Mode's signature go straight into its table. */
#pragma once

#include "game/ship/guns.h"

enum { RESCUE_RANGE = 70 };

/* How a mode flies its ships. */
typedef struct {
	/* Sets the place of a ship that is starting or coming back. */
	void (*launch)(Stage *stage, Player *player);
	/* Moves it with shipMoveTo. */
	void (*fly)(Stage *stage, Player *player, Input input);
	GunAim aim;
	bool bombsOnlyInSight;
} Handling;

void shipsLaunch(Stage *stage, const Handling *handling);
void shipRespawn(Stage *stage, Player *player, const Handling *handling);
/* How long a partner must stay within RESCUE_RANGE of a player who is out of ships. */
int shipRescueTicks(const Player *player);
void shipTick(Stage *stage, Player *player, Input input, const Handling *handling);
/* In pixels a tick. */
float shipSpeed(const Player *player, bool slowed);
void shipMoveTo(Player *player, Vec to, Input input);

void shipHurt(Stage *stage, Player *player);
bool shipCanUse(const Stage *stage, const Player *player, PodKind kind);
/* Of its effects. */
Color shipColor(const Ship *ship);
void shipDraw(const Scene *scene, const Stage *stage, const Player *player);
void shipDrawHitbox(const Scene *scene, const Player *player);
