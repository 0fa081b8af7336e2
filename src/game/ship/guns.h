/* A ship's guns, sidearms and drone. */
#pragma once

#include "game/ship/player.h"

/* The way to fire that barrel from that place. */
typedef Vec (*GunAim)(const Stage *stage, const Player *player, Vec from, const Barrel *barrel);

/* `aim` is asked only when the guns fire. */
void gunsTick(Stage *stage, Player *player, GunAim aim);
