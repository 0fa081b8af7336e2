/* Short-lived sprites and floating words. They have no bearing on the rules; when the pools are full, new ones
 * are dropped. */
#pragma once

#include "base/random.h"
#include "game/draw/scene.h"
#include "view/effects/labels.h"

typedef struct {
	SpriteId sprite;
	Vec pos, step;
	int life;
	float fromWidth, toWidth;
	Color color;
	int age;    /* below 0 it has yet to appear */
	float spin; /* degrees a tick; such a particle shows one fixed frame */
	int frame;
	bool flipped;
	Vec facing; /* of one that plays once; down if it has no length */
} Particle;

typedef struct {
	char text[28];
	Vec pos;
	float size;
	Color color;
	int age;
} Floater;

typedef struct {
	POOL(Particle, 1536) sprites;
	POOL(Floater, 40) floaters;
	Random random;
	int flares;    /* how many have been made lately */
	Vec lastFlare; /* in this tick, if `flared` */
	bool flared;
	Box room; /* words are kept inside it */
} Particles;

void particleAdd(Particles *particles, Particle particle);
void particlesSparks(Particles *particles, Vec at, int count, float speed, Color color);
void particlesRing(Particles *particles, Vec at, float width, int life, Color color);
void particlesGlow(Particles *particles, Vec at, float width, int life, Color color);
/* Where a bullet appears. Bullets that start together share one, and in a storm of them most get none. */
void particlesFlare(Particles *particles, Vec at, const Look *look, bool calm);
/* Fire, smoke, sparks, debris and a shock ring, for something of that radius. */
void particlesExplosion(Particles *particles, Vec at, float radius);
/* The words go to a free place near `at`, if there is one. */
void particlesFloat(Particles *particles, Vec at, float size, Color color, const char *text);
/* A random point within that distance each way. */
Vec particlesScatter(Particles *particles, Vec at, Vec within);

void particlesTick(Particles *particles);
void particlesDraw(const Scene *scene, const Particles *particles);
void particlesDrawWords(const Particles *particles, Labels *labels);
