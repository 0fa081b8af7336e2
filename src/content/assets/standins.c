#include "content/assets/standins.h"

/* A shape is painted larger than it is shown, which smooths its edges. */
enum { OVERSAMPLING = 3, MOST_PIXELS_A_SIDE = 384 };
/* A ship's hitbox is too small to find by itself, so an outline of this radius goes round it. */
enum { SHIP_OUTLINE = 26, DRONE_RADIUS = 8 };

static const PlainShape shipShape = {RGB(0x4fd2ff), 3}, helperShape = {RGB(0x4f8cff), 3},
						shotShape = {RGB(0x6cf09a), 4}, roundEnemy = {RGB(0xff9a2e), 6},
						squareEnemy = {RGB(0xff9a2e), 4, 0.5F}, bossShape = {RGB(0xd03040), 8, 0.5F};

/* The two lists' lengths share no factor, so each of the first 35 kinds has a pair of its own. */
static PlainShape bulletShape(int kind)
{
	static const PlainShape shapes[] = {{.corners = 0},
	                                    {.corners = 5, .waist = 0.6F},
	                                    {.corners = 5},
	                                    {.corners = 4, .waist = 0.55F},
	                                    {.corners = 8, .waist = 0.7F}};
	static const Color colors[] = {RGB(0xff5ac8), RGB(0xffe83a), RGB(0xb070ff), RGB(0xffffff),
	                               RGB(0xc8ff30), RGB(0xffb0a0), RGB(0xb0b8ff)};
	PlainShape shape = shapes[kind % COUNT_OF(shapes)];
	shape.color = colors[kind % COUNT_OF(colors)];
	return shape;
}

bool spriteIsMissing(const Sprite *sprite)
{
	bool isMissing = !sprite->file.path && sprite->parts.count == 0 && !sprite->plain.color.a;
	EACH (const Part, part, sprite->parts) {
		isMissing |= spriteIsMissing(part->sprite);
	}
	return isMissing;
}

static const Sprite *makeStandIn(Loader *loader, const Sprite *missing, PlainShape shape, Shape hitbox)
{
	Vec reach = shapeReach(hitbox), size = {maxFloat(2, 2 * reach.x), maxFloat(2, 2 * reach.y)};
	float scale = maxFloat(1.0F / OVERSAMPLING, maxFloat(size.x, size.y) / MOST_PIXELS_A_SIDE);
	Sprite *sprite = arenaAllocate(loader->arena, sizeof *sprite);
	*sprite = (Sprite){missing->def,
	                   {NULL, (int)ceilf(size.x / scale), (int)ceilf(size.y / scale)},
	                   .frames = 1,
	                   .scale = scale,
	                   .plain = shape};
	namesEnlist(loader, SECTION_SPRITES, &sprite->def);
	return sprite;
}

/* Each user of a picture gets a shape of its own, since their hitboxes may differ. */
static void standIn(Loader *loader, const Sprite *const *sprite, PlainShape shape, Shape hitbox)
{
	if (*sprite && spriteIsMissing(*sprite)) {
		*(const Sprite **)sprite = makeStandIn(loader, *sprite, shape, hitbox);
	}
}

static void forShots(Loader *loader, const Barrel *barrels, int count)
{
	for (int i = 0; barrels && i < count; i++) {
		standIn(loader, &barrels[i].sprite, shotShape, (Shape){barrels[i].radius});
	}
}

static void forShip(Loader *loader, const Ship *ship)
{
	PlainShape hull = shipShape;
	float radius = maxFloat(SHIP_OUTLINE, 3 * ship->hitbox);
	hull.core = ship->hitbox / radius;
	standIn(loader, &ship->sprite, hull, (Shape){radius});
	EACH (const Gun, gun, ship->guns) {
		forShots(loader, gun->barrels.items, gun->barrels.count);
		forShots(loader, gun->focus.items, gun->focus.count);
		forShots(loader, gun->charged.items, gun->charged.count);
	}
	forShots(loader, ship->bombBarrels.items, ship->bombBarrels.count);
	if (ship->sidearms) {
		standIn(loader, &ship->sidearms->sprite, helperShape, (Shape){ship->sidearms->hitbox});
		forShots(loader, ship->sidearms->barrel, 1);
		forShots(loader, ship->sidearms->focus, 1);
	}
	if (ship->drone) {
		standIn(loader, &ship->drone->sprite, helperShape, (Shape){DRONE_RADIUS});
		forShots(loader, ship->drone->barrel, 1);
	}
}

static void forBoss(Loader *loader, const Boss *boss)
{
	const Sprite *shown = NULL;
	Shape hitbox = boss->hitbox;
	EACH (const Form, form, boss->forms) {
		standIn(loader, &form->sprite, bossShape, hitbox);
		shown = form->sprite;
	}
	EACH (const Phase, phase, boss->phases) {
		bool changesSize = shapeReach(phase->hitbox).x > 0;
		hitbox = changesSize ? phase->hitbox : hitbox;
		if (changesSize && !phase->sprite && shown && shown->plain.color.a) {
			((Phase *)phase)->sprite = makeStandIn(loader, shown, bossShape, hitbox);
		}
		standIn(loader, &phase->sprite, bossShape, hitbox);
		shown = phase->sprite ? phase->sprite : shown;
	}
}

static Defs defsSoFar(const Loader *loader, Section section)
{
	return (Defs){(const void *)loader->defs[section].bytes, BUFFER_COUNT(&loader->defs[section], void *)};
}

void standInsAssign(Loader *loader, Content *content)
{
	Defs sprites = defsSoFar(loader, SECTION_SPRITES), bullets = defsSoFar(loader, SECTION_BULLETS),
		 enemies = defsSoFar(loader, SECTION_ENEMIES), bosses = defsSoFar(loader, SECTION_BOSSES);
	EACH (const Def *const, def, sprites) {
		content->lacksPictures |= spriteIsMissing((const Sprite *)*def);
	}
	int kinds = 0;
	EACH (const Def *const, def, bullets) {
		const BulletKind *bullet = (const BulletKind *)*def;
		if (spriteIsMissing(bullet->sprite)) {
			standIn(loader, &bullet->sprite, bulletShape(kinds++), (Shape){bullet->radius});
		}
	}
	EACH (const Def *const, def, enemies) {
		const Enemy *enemy = (const Enemy *)*def;
		standIn(loader, &enemy->sprite, enemy->hitbox.radius > 0 ? roundEnemy : squareEnemy, enemy->hitbox);
	}
	EACH (const Def *const, def, bosses) {
		forBoss(loader, (const Boss *)*def);
	}
	EACH (const Ship *const, ship, content->game.ships) {
		forShip(loader, *ship);
	}
}
