/* The ship and its equipment. */
#include "content/load/loader.h"

static const Field barrelFields[] = {
	{KEY(Barrel, sprite), SPRITE, .help = "The shot's picture."},
	{KEY(Barrel, damage), NUMBER(0, 1e9, 1, NULL), .help = "What one shot takes."},
	{KEY(Barrel, speed), NUMBER(300, 100000, 1500, "px/s"), .help = "How fast the shot flies."},
	{KEY(Barrel, x), PIXELS(0), .help = "The muzzle, right of the centre."},
	{KEY(Barrel, y), PIXELS(0), .help = "The muzzle, behind its usual place."},
	{KEY(Barrel, angle), NUMBER(-180, 180, 0, "degrees"), .help = "Right of straight ahead."},
	{KEY(Barrel, twin), FLAG, .help = "There is another on the other side."},
	{KEY(Barrel, every), WHOLE(1, 100, 1), .help = "It fires with one in this many of the ship's shots."},
	{KEY(Barrel, radius), NUMBER(1, 200, SHOT_RADIUS, "px"),
     .help = "The part of the shot that hits; half a beam's width."},
	{KEY(Barrel, range), NUMBER(1, 2000, NAN, "px"), .help = "How far it reaches; out of sight if left out."},
	{KEY(Barrel, homing), NUMBER(0, 3600, 0, "degrees/s"), .help = "How fast it turns towards the nearest enemy."},
	{KEY(Barrel, pierce), WHOLE(0, 100, 0), .help = "How many enemies it passes through."},
	{KEY(Barrel, splash), NUMBER(0, 1000, 0, "px"), .help = "Other enemies this near a hit take half its damage."},
	{KEY(Barrel, beam), FLAG,
     .help = "It hits at once, along a line that moves with the ship. Its picture is stretched."},
};

static const Type barrelType = {TYPE(Barrel, "barrel", barrelFields, "One stream of the player's shots.")};

static const Field gunFields[] = {
	{KEY(Gun, barrels), OBJECT(barrelType), .most = 16, .flags = REQUIRED, .help = "All fire together."},
	{KEY(Gun, focus), OBJECT(barrelType), .most = 16, .help = "Fired in their place while focused."},
	{KEY(Gun, charged), OBJECT(barrelType), .most = 16,
     .help = "Charged by firing while focused, and fired on letting go. A part charge does less than its share."},
};

const Type gunType = {TYPE(Gun, "gun", gunFields, "One level of gun power.")};

static const Field sidearmFields[] = {
	{KEY(Sidearms, sprite), SPRITE, .help = "Their picture."},
	{KEY(Sidearms, barrel), OBJECT(barrelType), .flags = REQUIRED, .help = "The right one's gun."},
	{KEY(Sidearms, focus), OBJECT(barrelType), .help = "Its gun while focused, if that differs."},
	{KEY(Sidearms, hold), FLAG, .help = "While focused, they stay where they are and the ship flies on."},
	{KEY(Sidearms, always), FLAG, .help = "The ship is never without them. Worn out, they fire but stop no bullets."},
	{KEY(Sidearms, x), NUMBER(0, 200, 50, "px"), .help = "How far to each side they fly."},
	{KEY(Sidearms, y), NUMBER(-200, 200, 14, "px"), .help = "How far behind."},
	{KEY(Sidearms, focusX), NUMBER(0, 200, 30, "px"), .help = "The same while focused."},
	{KEY(Sidearms, focusY), NUMBER(-200, 200, -20, "px"), .help = "The same while focused."},
	{KEY(Sidearms, hitbox), NUMBER(1, 100, 8, "px"), .help = "The radius that stops bullets."},
	{KEY(Sidearms, health), WHOLE(1, 1000, 12), .help = "The bullets that each can stop."},
	{KEY(Sidearms, mend), SECONDS(ONE_TICK, NAN), .help = "While one is left, both get one of those back this often."},
};

static const Type sidearmsType = {TYPE(Sidearms, "sidearms", sidearmFields, "The pair beside the ship.")};

static const Field droneFields[] = {
	{KEY(Drone, sprite), SPRITE, .help = "Its picture."},
	{KEY(Drone, barrel), OBJECT(barrelType), .flags = REQUIRED, .help = "Its gun."},
	{KEY(Drone, speed), SPEED(360), .help = "How fast it flies."},
	{KEY(Drone, every), SECONDS(ONE_TICK, 0.2), .help = "How often it fires."},
};

static const Type droneType = {TYPE(Drone, "drone", droneFields, "The helper that seeks its own targets.")};

#define LEVEL(name, pod, most)                                                                                         \
	.key = (name), .offset = offsetof(Loadout, levels) + (pod) * sizeof(int), WHOLE(0, most, 0)

static const Field loadoutFields[] = {
	{KEY(Loadout, fromWave), WHOLE(1, 1000000, 1), .help = "The first wave that starts with it."},
	{LEVEL("guns", POD_GUNS, 15), .help = "Upgrades of gun power."},
	{LEVEL("rate", POD_RATE, 15), .help = "Upgrades of fire rate."},
	{LEVEL("speed", POD_SPEED, 15), .help = "Upgrades of speed."},
	{LEVEL("shield", POD_SHIELD, 15), .help = "Shield charges."},
	{LEVEL("sidearms", POD_SIDEARMS, 1), .help = "1 to have them."},
	{LEVEL("drone", POD_DRONE, 1), .help = "1 to have it."},
};

static const Type loadoutType = {
	TYPE(Loadout, "loadout", loadoutFields,
         "What a run that starts at a later wave is given, up to the most that the ship can hold.")};

#define SOUND_NAME NAME_IN(SECTION_SOUNDS), .flags = COSMETIC

static const Field shipFields[] = {
	{KEY(Ship, title), TEXT, .help = "What menus call it."},
	{KEY(Ship, pilot), TEXT, .help = "Who flies it."},
	{KEY(Ship, about), TEXT, .help = "A line on how to play it."},
	{KEY(Ship, portrait), NAME_IN(SECTION_SPRITES), .flags = COSMETIC, .help = "The pilot's face."},
	{KEY(Ship, color), .kind = FIELD_COLOR, .flags = COSMETIC, .help = "Of its effects."},
	{KEY(Ship, sprite), SPRITE, .help = "Its frames run from a hard left bank to a hard right."},
	{KEY(Ship, x), NUMBER(0, FIELD_WIDTH, 400, "px"), .help = "Where it starts."},
	{KEY(Ship, y), NUMBER(0, FIELD_HEIGHT, 800, "px"), .help = "Where it starts."},
	{KEY(Ship, hitbox), NUMBER(0.5, 100, 3, "px"), .help = "The radius that can be hit."},
	{KEY(Ship, grazeRadius), NUMBER(0, 200, 26, "px"), .help = "A bullet this near is a graze."},
	{KEY(Ship, reach), NUMBER(1, 1000, 46, "px"), .help = "A pod this near is caught."},
	{KEY(Ship, speeds), SPEED(0), .most = 16, .flags = REQUIRED, .help = "Its speed at each level."},
	{KEY(Ship, focusSpeed), NUMBER(0, 1, 0.5, NULL), .help = "The share of its speed left while focused."},
	{KEY(Ship, focusSpread), NUMBER(0, 1, 0.2, NULL), .help = "The share of each barrel's angle left while focused."},
	{KEY(Ship, fireEvery), SECONDS(ONE_TICK, 0), .most = 16, .flags = REQUIRED,
     .help = "The time between shots at each level."},
	{KEY(Ship, guns), OBJECT(gunType), .most = 16, .flags = REQUIRED, .help = "Its guns at each level."},
	{KEY(Ship, chargeTime), SECONDS(ONE_TICK, 1.5), .help = "How long a full charge takes."},
	{KEY(Ship, sound), SOUND_NAME, .help = "Of its shots."},
	{KEY(Ship, focusSound), SOUND_NAME, .help = "The same while focused."},
	{KEY(Ship, chargedSound), SOUND_NAME, .help = "Of a charged shot."},
	{KEY(Ship, sidearms), OBJECT(sidearmsType), .flags = REQUIRED, .help = "The sidearms power-up."},
	{KEY(Ship, drone), OBJECT(droneType), .flags = REQUIRED, .help = "The drone power-up."},
	{KEY(Ship, lives), WHOLE(1, 99, 3), .help = "Lives at the start, the one in play included."},
	{KEY(Ship, maxLives), WHOLE(1, 99, 9), .help = "No extra life is given beyond this."},
	{KEY(Ship, respawn), SECONDS(ONE_TICK, 0.8), .help = "From a death to the next ship."},
	{KEY(Ship, safety), SECONDS(0, 3), .help = "How long the next ship can't be hurt."},
	{KEY(Ship, rescueTime), SECONDS(ONE_TICK, 2),
     .help = "How long a partner must stay by its beacon to bring it back; longer by half as much each time."},
	{KEY(Ship, maxShield), WHOLE(1, 15, 3), .help = "The most shield charges. Each stops one hit of enemy fire."},
	{KEY(Ship, shieldSafety), SECONDS(0, 1), .help = "Safety after the shield is hit."},
	{KEY(Ship, bombs), WHOLE(0, 99, 3), .help = "Bombs with each life."},
	{KEY(Ship, maxBombs), WHOLE(0, 99, 6), .help = "No bomb is picked up beyond this."},
	{KEY(Ship, bombGrace), SECONDS(0, 0.133), .help = "A bomb this soon after a hit saves the ship."},
	{KEY(Ship, bombDuration), SECONDS(ONE_TICK, 1.25), .help = "How long a bomb clears bullets."},
	{KEY(Ship, bombSafety), SECONDS(0, 2.5), .help = "Safety from a bomb's start."},
	{KEY(Ship, bombDamage), NUMBER(0, 1e9, 60, NULL),
     .help = "What a bomb takes from every enemy in its reach, over its duration."},
	{KEY(Ship, bombRadius), NUMBER(1, 2000, NAN, "px"),
     .help = "A bomb's reach; the whole field, lasers too, if left out."},
	{KEY(Ship, bombStays), FLAG, .help = "A bomb stays where it was dropped, rather than follow the ship."},
	{KEY(Ship, bombBarrels), OBJECT(barrelType), .most = 16, .help = "What a bomb fires while it lasts."},
	{KEY(Ship, bombEvery), SECONDS(ONE_TICK, 0.1), .help = "How often."},
	{KEY(Ship, bombSpin), DEGREES(0), .help = "How far those turn each time."},
	{KEY(Ship, bombSprite), NAME_IN(SECTION_SPRITES), .flags = COSMETIC, .help = "Drawn over a bomb's reach."},
	{KEY(Ship, bombSound), SOUND_NAME, .help = "Of a bomb."},
	{KEY(Ship, loadouts), OBJECT(loadoutType), .most = 256, .help = "For later starts; the last that fits is used."},
};

const Type shipType = {TYPE(Ship, "ship", shipFields, "A craft and its armament.")};
