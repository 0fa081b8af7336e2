/* The pilot of the vertical game. */
#include "pilot/flying.h"

Input verticalPilot(Pilot *pilot, const Stage *stage)
{
	return flyingInput(pilot, stage, dodge);
}
