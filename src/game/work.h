/* What the rules' work costs, counted so that a caller can stop a file that asks for too much. A count, unlike a clock,
 * stops it at the same tick on every machine. Moving one straight bullet is the unit. */
#pragma once

enum {
	WORK_TICK = 200,
	WORK_GROUP = 3,        /* seeing whether one of the wave's groups is due */
	WORK_ENTITY = 25,      /* its tick */
	WORK_GLANCE = 3,       /* passing an entity in a search of the list */
	WORK_TARGET = 2,       /* ruling one out for one shot */
	WORK_SWEEP = 12,       /* an exact test of whether two things touch */
	WORK_EMITTER = 4,      /* its tick */
	WORK_VOLLEY = 25,      /* starting a pattern or a volley */
	WORK_FIRING = 50,      /* one new bullet or laser */
	WORK_STEERING = 2,     /* a bullet that does more than fly straight */
	WORK_INSTRUCTION = 15, /* of a program */
	WORK_TERM = 2,         /* of a formula */
	WORK_LASER = 40,       /* its tick */
	WORK_TRAIL_POINT = 3,  /* ruling out one point of a curved laser for one player */
};
