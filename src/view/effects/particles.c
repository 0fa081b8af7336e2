#include "view/effects/particles.h"

#include "game/draw/paint.h"
#include "view/ui/theme.h"

#include <stdio.h>
#include <string.h>

enum { FLOATER_TICKS = 48, FLOATER_RISE = 20, LARGE_TYPE = 22, LARGE_RADIUS = 30 };
enum { FLARE_TICKS = 9, FLARE_SPACING = 12, FLARES_AT_ONCE = 96, FLARES_A_TICK = 5 };

#define DRAG 0.94F
#define FIRE_LIGHT ((Color)RGB(0xffc890))

void particleAdd(Particles *particles, Particle particle)
{
	if (!POOL_IS_FULL(particles->sprites)) {
		particles->sprites.items[particles->sprites.count++] = particle;
	}
}

Vec particlesScatter(Particles *particles, Vec at, Vec within)
{
	at.x += randomFloat(&particles->random, -within.x, within.x);
	at.y += randomFloat(&particles->random, -within.y, within.y);
	return at;
}

static Vec randomStep(Particles *particles, float speed)
{
	Vec way = vecFromAngle(randomFloat(&particles->random, 0, 360));
	return vecScale(way, speed * randomFloat(&particles->random, 0.35F, 1));
}

void particlesSparks(Particles *particles, Vec at, int count, float speed, Color color)
{
	for (int i = 0; i < count; i++) {
		particleAdd(particles,
		            (Particle){SPRITE_SPARK, at, randomStep(particles, speed), 12 + (int)speed + i % 8, 6, 6, color});
	}
}

void particlesRing(Particles *particles, Vec at, float width, int life, Color color)
{
	particleAdd(particles, (Particle){SPRITE_SHOCK_RING, at, {0, 0}, life, width / 6, width, color});
}

void particlesGlow(Particles *particles, Vec at, float width, int life, Color color)
{
	particleAdd(particles, (Particle){SPRITE_GLOW, at, {0, 0}, life, width, width, color});
}

void particlesFlare(Particles *particles, Vec at, const Look *look, bool calm)
{
	if (particles->flares >= FLARES_AT_ONCE ||
	    (particles->flared && vecWithin(at, particles->lastFlare, FLARE_SPACING))) {
		return;
	}
	particles->flares++;
	particles->flared = true;
	particles->lastFlare = at;
	float width = look->kind->radius * look->size < 9 ? 64 : 104;
	Color color = look->tint.a ? colorMix(look->tint, WHITE, 0.3F) : (Color)RGB(0xff80d0);
	particlesGlow(particles, at, width, FLARE_TICKS, faded(color, calm ? 0.3F : 1));
}

static void addFireball(Particles *particles, Vec at, float width, int delay)
{
	/* A few fixed sizes keep the renderer's stamps few. */
	width = width < 70 ? 64 : width < 110 ? 88 : width < 180 ? 128 : 176;
	Particle fire = {width > 88 ? SPRITE_EXPLOSION : SPRITE_EXPLOSION_SMALL,
	                 at,
	                 {0, 0.6F},
	                 width > 88 ? 36 : 22,
	                 width,
	                 width,
	                 WHITE,
	                 -delay};
	fire.flipped = randomChance(&particles->random, 0.5F);
	particleAdd(particles, fire);
}

void particlesExplosion(Particles *particles, Vec at, float radius)
{
	radius = minFloat(radius, 90);
	int bulk = (int)radius / 8;
	for (int i = 0; i < bulk / 2; i++) {
		particleAdd(particles, (Particle){SPRITE_SMOKE, at, randomStep(particles, radius / 14), 50, 48, 96,
		                                  faded(WHITE, 0.5F), -6});
	}
	addFireball(particles, at, radius * 4.5F, 0);
	for (int i = 1; radius >= LARGE_RADIUS && i <= bulk / 2; i++) {
		addFireball(particles, particlesScatter(particles, at, (Vec){radius, radius * 0.7F}), radius * 2, 4 * i);
	}
	for (int i = 0; i < 2 + bulk; i++) {
		Particle shard = {SPRITE_DEBRIS, at, randomStep(particles, 4 + radius / 10), 36 + 3 * i, 16, 16, WHITE};
		shard.spin = randomFloat(&particles->random, 4, 14);
		shard.frame = randomInt(&particles->random, 0, 59);
		particleAdd(particles, shard);
	}
	particlesGlow(particles, at, radius < LARGE_RADIUS ? 128 : 256, 12, faded(FIRE_LIGHT, 0.7F));
	particlesRing(particles, at, radius < LARGE_RADIUS ? 128 : radius * 6, 18, faded(FIRE_LIGHT, 0.55F));
	particlesSparks(particles, at, 5 + 2 * bulk, 7 + radius / 8, (Color)RGB(0xffe2a0));
}

/* About all that it will pass over. Fonts can't be measured here, since a run may have no window. */
static Box pathOf(const Floater *floater)
{
	float width = 0.68F * floater->size * (float)strlen(floater->text);
	return (Box){floater->pos.x - width / 2, floater->pos.y - FLOATER_RISE - floater->size / 2, width,
	             floater->size + FLOATER_RISE};
}

static bool hasRoom(const Particles *particles, const Floater *floater)
{
	EACH (const Floater, other, particles->floaters) {
		if (other->size >= floater->size && boxesMeet(pathOf(other), pathOf(floater))) {
			return false;
		}
	}
	return true;
}

/* The largest come first, so that they are the ones to be shown where two meet. */
static void insertFloater(Particles *particles, const Floater *floater)
{
	int at = minInt(particles->floaters.count, COUNT_OF(particles->floaters.items) - 1);
	particles->floaters.count = at + 1;
	for (; at > 0 && particles->floaters.items[at - 1].size < floater->size; at--) {
		particles->floaters.items[at] = particles->floaters.items[at - 1];
	}
	particles->floaters.items[at] = *floater;
}

void particlesFloat(Particles *particles, Vec at, float size, Color color, const char *text)
{
	static const Vec places[] = {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, -2}, {0, 2}};
	Floater floater = {.size = size, color};
	snprintf(floater.text, sizeof floater.text, "%s", text);
	Box path = pathOf(&floater), room = particles->room;
	room = (Box){room.x + path.w / 2 + 12, room.y + 60, room.w - path.w - 24, room.h - 100};
	for (const Vec *place = places; place < places + COUNT_OF(places); place++) {
		floater.pos = boxClamp(room, (Vec){at.x + place->x * (path.w + 4), at.y + place->y * (path.h + 2)});
		if (hasRoom(particles, &floater)) {
			insertFloater(particles, &floater);
			return;
		}
	}
}

void particlesTick(Particles *particles)
{
	particles->flares = maxInt(0, particles->flares - FLARES_A_TICK);
	particles->flared = false;
	int kept = 0;
	EACH (Particle, particle, particles->sprites) {
		if (++particle->age > 0) {
			particle->step = vecScale(particle->step, DRAG);
			particle->pos = vecAdd(particle->pos, particle->step);
		}
		if (particle->age < particle->life) {
			particles->sprites.items[kept++] = *particle;
		}
	}
	particles->sprites.count = kept;
	kept = 0;
	EACH (Floater, floater, particles->floaters) {
		if (++floater->age < FLOATER_TICKS) {
			particles->floaters.items[kept++] = *floater;
		}
	}
	particles->floaters.count = kept;
}

static void drawParticle(const Scene *scene, const Particle *particle)
{
	const Sprite *sprite = scene->content->sprites[particle->sprite];
	float spent = fraction(particle->age, particle->life);
	bool playsOnce = sprite->frames > 1 && particle->spin == 0;
	float scale = mix(particle->fromWidth, particle->toWidth, easeOut(spent)) / spriteSize(sprite).x;
	DrawItem *item = drawImage(scene->list, sprite->def.index, sceneAt(scene, particle->pos, particle->step));
	item->size = (Vec){particle->flipped ? -scale : scale, scale};
	if (playsOnce) {
		item->facing = vecUnit(particle->facing);
		item->variant = (uint8_t)(spent * (float)sprite->frames);
		item->color = faded(particle->color, (1 - spent) * 1.8F);
	} else {
		item->facing = vecFromAngle(particle->spin * (float)particle->age);
		item->variant = (uint8_t)(particle->frame % sprite->frames);
		item->color = faded(particle->color, (1 - spent) * (particle->spin != 0 ? 3 : 1.3F));
	}
	item->facing = sprite->turns ? vecUnit(particle->step) : item->facing;
	item->additive = sprite->glow;
}

void particlesDraw(const Scene *scene, const Particles *particles)
{
	Paint paint = paintBegin(scene);
	EACH (const Particle, particle, particles->sprites) {
		if (particle->age >= 0) {
			drawParticle(scene, particle);
		}
	}
	paintKeep(scene, &paint);
}

void particlesDrawWords(const Particles *particles, Labels *labels)
{
	EACH (const Floater, floater, particles->floaters) {
		float spent = fraction(floater->age, FLOATER_TICKS);
		bool isLarge = floater->size >= LARGE_TYPE;
		(isLarge ? drawOutlined : drawShadowed)(
			labels->list, vecAlong(floater->pos, UP, FLOATER_RISE * easeOut(spent)),
			display(floater->size, faded(floater->color, 3 - 3 * spent), ALIGN_CENTRE), floater->text);
		labelsPlace(labels, (Vec){0, -floater->size - 8}, isLarge ? 2 : 0);
	}
}
