/* What the rules tell the outside world. The view makes effects and sounds of these, and --trace prints them. */
#pragma once

#include "content/content.h"

typedef enum {
	EVENT_WAVE,     /* name, value: its number */
	EVENT_WIPEOUT,  /* at, value: points */
	EVENT_ENDING,   /* value: the loop just finished, score, detail: whether the last boss fell */
	EVENT_MESSAGE,  /* name: the speaker, text, detail: whether a script says it, value: if above 0, the most ticks that
	                   it may wait to be shown */
	EVENT_SPAWN,    /* name, at, size, value: whether it warps in, detail: whether it is on the ground */
	EVENT_KILL,     /* name, at, size, value: points */
	EVENT_ESCAPE,   /* name, at, size */
	EVENT_DETONATE, /* name, at, size: a fuse ran out */
	EVENT_HIT,      /* at: a shot landed */
	EVENT_SHIELD_HIT,   /* at */
	EVENT_SHIELD_BREAK, /* at, size */
	EVENT_VOLLEY,       /* at, value: bullets, sound */
	EVENT_BULLET,       /* name: its owner, at, velocity, look */
	EVENT_LASER_WARN,   /* name: its owner, at */
	EVENT_LASER,        /* name: its owner, at, sound */
	EVENT_BOSS,         /* name, text: its title, value: full health, detail: it makes no entrance */
	EVENT_BOSS_HIT,     /* at */
	EVENT_PHASE,        /* at, value: from 1 */
	EVENT_ATTACK,       /* name: the boss, text: the attack's name, value: its phase, from 0 */
	EVENT_ATTACK_END,   /* the same, at, detail: an AttackResult, score: the bonus paid */
	EVENT_DASH,         /* at: a boss sets off */
	EVENT_TELEPORT,     /* at: where it was, size */
	EVENT_BLAST,        /* at, size: one explosion somewhere on that hull; value: from 1 */
	EVENT_DEFEATED,     /* name, at, size, value: the award */
	EVENT_SHOT,         /* at */
	EVENT_GRAZE,        /* at */
	EVENT_BLOCK,        /* at: a sidearm stopped a bullet; value: its health left */
	EVENT_SHIELDED,     /* at: the ship's shield took a hit */
	EVENT_STRUCK,       /* name: by whom, at. Only a bomb can save the ship now */
	EVENT_DEATH,        /* name: by whom, at */
	EVENT_RESPAWN,      /* at */
	EVENT_BOMB,         /* at */
	EVENT_DROP,         /* name and detail: the pod, at */
	EVENT_PICKUP,       /* name and detail: the pod, at, value: the points paid in its place */
	EVENT_GEMS,         /* at, value: how many */
	EVENT_CHAIN_UP,     /* value: the multiplier */
	EVENT_CHAIN_DOWN,   /* value: the multiplier */
	EVENT_EXTRA_LIFE,   /* at */
	EVENT_CHARGED,      /* at: the charge is full */
	EVENT_CHARGED_SHOT, /* at, sound, value: the charge, in percent */
	EVENT_SPLASH,       /* at, size */
	EVENT_POUNCE_READY, /* at */
	EVENT_POUNCE,       /* at, size: what it clears */
	EVENT_CASH_IN,      /* at: bullets turn into a pounce's gems; detail: how many, value: their worth */
	EVENT_POUNCE_END,   /* at, value: all that it scored, detail: its highest multiplier */
	EVENT_TALLY,        /* value: the bonus */
	EVENT_JOIN,         /* name: the ship, at */
	EVENT_RESCUE,       /* at: the player is brought back */
	EVENT_GAME_OVER,
	EVENT_CONTINUE,
	EVENT_MISSION,          /* text: its title */
	EVENT_OBJECTIVE_OPEN,   /* text: its description */
	EVENT_OBJECTIVE,        /* text: it is complete */
	EVENT_OBJECTIVE_FAILED, /* text */
	EVENT_MISSION_WON,
	EVENT_ALLY,       /* name, at: a ward or cargo appears */
	EVENT_COLLECT,    /* name, at, value: points */
	EVENT_ARRIVE,     /* name, at */
	EVENT_REWARD,     /* at, value: catnip */
	EVENT_DAMAGE,     /* name: by whom, at, value: the ship's health left */
	EVENT_REPAIR,     /* at, value: the ship's health */
	EVENT_GATE,       /* at: one cell of a gate opens */
	EVENT_RICOCHET,   /* at: a shot meets a wall */
	EVENT_JUMP,       /* at */
	EVENT_SPRING,     /* at */
	EVENT_LAND,       /* at */
	EVENT_CHECKPOINT, /* at */
	EVENT_TURN,       /* name and detail: whose it is, value: its number */
	EVENT_CURSOR,     /* at */
	EVENT_SELECT,     /* name, at */
	EVENT_TARGET,     /* name, at */
	EVENT_REFUSED,    /* text: why, at */
	EVENT_STEP,       /* name, at: a mage reaches a cell */
	EVENT_UNDO,       /* name, at */
	EVENT_CAST,       /* name, at, sound */
	EVENT_MISS,       /* name: the target, at */
	EVENT_WOUND,      /* name, at, value: the damage */
	EVENT_HEAL,       /* name, at, value */
	EVENT_WAKE,       /* name, at */
	EVENT_MAGE_DOWN,  /* name, at */
	EVENT_BARRAGE,    /* name: whose, at, sound */
	EVENT_TYPE_COUNT
} EventType;

typedef enum { ATTACK_CAPTURED, ATTACK_BEATEN, ATTACK_TIMED_OUT } AttackResult;

typedef struct {
	EventType type;
	int tick;
	Vec at, velocity; /* the velocity is in pixels a tick */
	Vec size;         /* half the width and height */
	const char *name, *text;
	int64_t value, score;
	int player;             /* the index of whoever it is about */
	int detail;             /* what `name` says in words, such as a PodKind */
	const Enemy *enemy;     /* for an ordinary enemy's spawn, kill and escape */
	const Sprite *portrait; /* for a message; may be NULL */
	const Sound *sound;     /* may be NULL */
	const Look *look;       /* lasts only while the event is being heard */
} Event;

/* Called in mid-tick, so it must leave the stage alone. */
typedef struct {
	void (*hear)(void *context, const Event *event);
	void *context;
} Listener;
