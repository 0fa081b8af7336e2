/* Which keys and pads belong to which player. A lone player has them all. The second has either one pad, or a part of
 * the keyboard, and the first has all that is left. */
#pragma once

#include "profile/options.h"

typedef struct {
	Device first;  /* The one that the first player used last, so that any other can be told to be a newcomer's. */
	Device second; /* NO_DEVICE while there is no second player, nor one who is choosing a ship. */
	bool sharesKeys;
} Seats;

/* Gives the second player that device. The keyboard is split only once they are flying. */
void seatsPlaceSecond(Seats *seats, Device device, bool isFlying);
/* The first of the second player's fire keys that a lone player has no use for, or 0. */
Control seatsJoinKey(const Options *options);
/* Whether the press is such a key, or pause on a pad that the first player isn't using. */
bool seatsIsJoinPress(const Seats *seats, const Options *options, Device device, Control control);
/* While two are flying: a free pad becomes the second player's once it is used, and their fire key moves them back. */
void seatsFollowPress(Seats *seats, const Options *options, Device device, Control control);
/* As devicesHeldSince, for that player's action. */
uint32_t seatsHeldSince(const Seats *seats, const Options *options, int player, Action action);
/* The first of that player's controls for the action, on the device that they are using, or 0. */
Control seatsControl(const Seats *seats, const Options *options, int player, Action action);
