#include "game/fire/trails.h"

#include "game/fire/lasers.h"
#include "game/mode.h"
#include "game/ship/contact.h"

/* While it is shorter than this, as it starts and as it drains, it is thinner too. */
enum { FULL_WIDTH_TICKS = 20 };

/* The shares of its length over which it narrows, and of its thickness that is left at each end. */
#define NOSE_LENGTH 0.3F
#define TAIL_LENGTH 0.6F
#define NOSE_WIDTH 0.45F
#define TAIL_WIDTH 0.15F

void trailsReset(Trails *trails)
{
	trails->count = trails->touched = 0;
}

/* Across plus down, which is never less than the distance. */
static float roughDistance(Vec a, Vec b)
{
	return fabsf(a.x - b.x) + fabsf(a.y - b.y);
}

static void extend(Trails *trails, CurvedLaser *trail, Vec pos)
{
	if (trail->added > 0) {
		trail->longestLink = maxFloat(trail->longestLink, roughDistance(pos, *trailPoint(trails, trail, 0)));
	}
	trail->added++;
	trail->count = minInt(trail->count, trail->ticks) + 1;
	*trailPoint(trails, trail, 0) = pos;
}

void trailFire(Stage *stage, const Pattern *settled, const Bullet *model, Vec pos, Vec heading, float speed)
{
	Trails *trails = stage->trails;
	Bullet head = *model;
	head.leadsTrail = !POOL_IS_FULL(*trails);
	bulletAdd(stage, &head, pos, heading, speed);
	if (!head.leadsTrail) {
		stageFault(stage, FAULT_NO_ROOM, settled->def.source, settled->def.offset);
		return;
	}
	CurvedLaser *trail = &trails->items[trails->count++];
	int ring = trails->count > trails->touched ? trails->touched++ : trail->ring;
	*trail = (CurvedLaser){head.owner,
	                       stage->bulletSerial,
	                       ring,
	                       .ticks = settled->trail,
	                       .width = settled->trailWidth,
	                       .size = head.look.size,
	                       .tint = head.look.tint};
	extend(trails, trail, pos);
}

/* Rises from `least` to 1 as `along` does from 0, and levels off there. */
static float swell(float along, float least)
{
	float left = 1 - minFloat(along, 1);
	return 1 - (1 - least) * left * left;
}

float trailWidthAt(const CurvedLaser *trail, int age)
{
	float along = fraction(age, maxInt(1, trail->count - 1));
	float fade = fraction(trail->count, minInt(FULL_WIDTH_TICKS, trail->ticks));
	return trail->width * trail->size * fade * swell(along / NOSE_LENGTH, NOSE_WIDTH) *
	       swell((1 - along) / TAIL_LENGTH, TAIL_WIDTH);
}

TrailLink trailLink(const Trails *trails, const CurvedLaser *trail, int age)
{
	return (TrailLink){*trailPoint(trails, trail, age + 1), *trailPoint(trails, trail, age),
	                   (trailWidthAt(trail, age) + trailWidthAt(trail, age + 1)) / 4 * HARMFUL_SHARE};
}

/* Whether the line through `from` and `to` has one of the points on its right, and the other not. */
static bool areOnEitherSide(Vec from, Vec to, Vec first, Vec second)
{
	Vec across = vecSideways(vecSub(to, from));
	return (vecDot(across, vecSub(first, from)) > 0) != (vecDot(across, vecSub(second, from)) > 0);
}

static bool reaches(TrailLink link, Vec pos, Shape shape)
{
	return shapeSweep(shape, vecSub(link.from, pos), vecSub(link.to, link.from), link.radius) != SWEEP_MISS;
}

/* A fast ship can't jump over a thin part. */
static bool touches(TrailLink link, const Player *player)
{
	Vec before = vecSub(player->pos, player->step);
	return reaches(link, player->pos, player->hitbox) || (areOnEitherSide(link.from, link.to, before, player->pos) &&
	                                                      areOnEitherSide(before, player->pos, link.from, link.to));
}

/* How many of the points behind the one at `point` are surely more than `reach` and a link from `place`. */
static int pointsBeyond(const CurvedLaser *trail, Vec point, Vec place, float reach)
{
	float spare = maxFloat(fabsf(point.x - place.x), fabsf(point.y - place.y)) - reach;
	return (int)clampFloat(spare / (trail->longestLink + 0.01F) - 2, 0, TRAIL_POINTS);
}

static void meetPlayer(Stage *stage, CurvedLaser *trail, Player *player)
{
	float reach = playerReach(player) + trail->width * trail->size;
	Vec grazedAt = {NAN, NAN};
	stageSpend(stage, trail->count, WORK_TRAIL_POINT);
	for (int age = 0; age + 1 < trail->count; age++) {
		Vec to = *trailPoint(stage->trails, trail, age), span = vecSub(to, *trailPoint(stage->trails, trail, age + 1));
		if (!vecWithin(to, player->pos, reach + fabsf(span.x) + fabsf(span.y)) || !trailJoins(stage, trail, age)) {
			age += pointsBeyond(trail, to, player->pos, reach);
			continue;
		}
		TrailLink link = trailLink(stage->trails, trail, age);
		stageSpend(stage, 3, WORK_SWEEP);
		if (touches(link, player)) {
			playerHit(stage, player, (Cause){CAUSE_LASER, trail->owner, trail->head});
			return;
		}
		grazedAt = reaches(link, player->pos, (Shape){player->ship->grazeRadius}) ? to : grazedAt;
	}
	if (!isnan(grazedAt.x) && stage->tick >= trail->nextGraze) {
		trail->nextGraze = stage->tick + TRAIL_GRAZE_TICKS;
		playerGraze(stage, player, grazedAt);
	}
}

static void follow(Trails *trails, CurvedLaser *trail, BulletSearch *search)
{
	trail->drains = trail->drains || !bulletsFind(search, trail->head);
	if (trail->drains) {
		trail->count--;
		return;
	}
	const Look *look = &bulletAt(search->block, search->lane)->look;
	trail->size = look->size;
	trail->tint = look->tint;
	extend(trails, trail, bulletPos(search->block, search->lane));
}

void trailsTick(Stage *stage)
{
	Trails *trails = stage->trails;
	BulletSearch search = bulletsSearch(stage->bullets);
	int kept = 0;
	stageSpend(stage, trails->count, WORK_LASER);
	EACH (CurvedLaser, trail, *trails) {
		follow(trails, trail, &search);
		EACH_PLAYER (Player, player, stage) {
			if (player->state == PLAYER_ACTIVE) {
				meetPlayer(stage, trail, player);
			}
		}
		if (trail->count > 1) {
			const CurvedLaser living = *trail;
			trail->ring = trails->items[kept].ring;
			trails->items[kept++] = living;
		}
	}
	trails->count = kept;
}

void trailsCover(const Stage *stage, Cover *cover, float margin)
{
	EACH (const CurvedLaser, trail, *stage->trails) {
		for (int age = 0; age + 1 < trail->count; age++) {
			if (trailJoins(stage, trail, age)) {
				TrailLink link = trailLink(stage->trails, trail, age);
				Vec span = vecSub(link.to, link.from), heading = vecUnit(span);
				float reach = link.radius + margin;
				coverBeam(cover, vecAlong(link.from, heading, -reach), heading, vecLength(span) + 2 * reach, 2 * reach);
			}
		}
	}
}
