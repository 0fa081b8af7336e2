/* Loads content, plays it on one shared stage, and records the events.
 * Most tests play on the rig: a small game with round numbers, so that tuning data/ can't break them. */
#pragma once

#include "game/boss/bosses.h"
#include "game/bullets.h"
#include "game/draw/stagedraw.h"
#include "game/enemies.h"
#include "game/fire/lasers.h"
#include "game/fire/patterns.h"
#include "game/mission/mission.h"
#include "game/schedule.h"
#include "game/ship/gems.h"
#include "game/ship/kit.h"
#include "game/ship/pods.h"
#include "game/ship/score.h"
#include "game/ship/ship.h"
#include "game/ship/shots.h"
#include "game/snapshot.h"
#include "game/stage.h"
#include "support/shell.h"

/* NULL if it is refused. The content lasts until the next load of any kind. */
const Content *loadRequest(ContentRequest request);
/* The same, for one that must load. */
const Content *loadGood(ContentRequest request);
/* A player's file over the rig. */
const Content *loadMod(const char *path, const char *text);
/* The same for a wave of one holder at (400, 200), which fires BulletML once, on the first tick. `keys` are more for
 * its pattern, as JSON with ' for ". */
const Content *loadBulletMl(const char *xml, const char *keys);
/* What the last load reported. */
const char *loadErrors(void);
/* The same, for text that must load. */
const Content *loadValid(const char *text);
/* What is in data/. */
const Content *shipped(void);

/* Each starts the shared stage anew, and forgets the events so far. */
Stage *playSetup(const Content *content, StageSetup setup);
Stage *playWave(const Content *content, int wave);
/* One wave of these groups on the rig, after any other sections. Both are JSON with ' for ". */
Stage *play(const char *otherSections, const char *groups);

/* A mission's file of these keys, with ' for ". It defines a fighter, a still buoy, a crate to collect, a barge to
 * protect, a friendly pal, a mine with a fuse and a hive that launches targets. */
const char *missionText(const char *keys);
Stage *playMission(const char *keys);

/* A group that keeps its wave going from a corner, and does nothing else. */
#define POST "{'enemy': 'post', 'x': 30, 'y': 30}"

void run(int ticks, Input input);
/* Ticks until a new event of that type, and returns it. */
Event runUntil(EventType type, Input input);
/* Ticks until the boss can be hurt. */
Entity *runUntilFight(void);

int heard(EventType type);
/* From 0. */
Event nthEvent(EventType type, int index);
void forgetEvents(void);

/* Each counts from 0, oldest first. */
Entity *nthEntity(int index);
typedef struct {
	Vec pos, velocity; /* px/s */
	const Bullet *bullet;
} SeenBullet;
SeenBullet nthBullet(int index);

/* A bullet of radius 5, at that many px/s. */
void addBullet(Vec pos, Vec velocity);
/* Puts a bullet on the ship, and ticks once. */
void hitShip(void);
/* Hurts the boss until it has that share of its health left. */
void wearBossTo(float percent);
/* Valid until the next call. */
const DrawList *drawStage(void);

/* 0 is down and 90 is right. */
double degreesOf(Vec v);

#define assertAt(v, wantedX, wantedY) (assertNear((v).x, wantedX, 0.05), assertNear((v).y, wantedY, 0.05))
