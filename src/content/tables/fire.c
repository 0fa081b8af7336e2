/* Bullets, the pattern language, and the weapons that fire patterns. */
#include "content/load/loader.h"

static const char *const aimNames[] = {"down", "player", "forward", "random", NULL};

#define AIM(value) .kind = FIELD_AIM, .choices = aimNames, .min = -3600, .max = 3600, .initial = (value)
#define PATTERN NAME_IN(SECTION_PATTERNS), .flags = REQUIRED

static const Field bulletFields[] = {
	{KEY(BulletKind, sprite), SPRITE, .help = "Its picture."},
	{KEY(BulletKind, radius), NUMBER(0.5, 200, 5, "px"), .help = "The part that hurts."},
};

const Type bulletType = {TYPE(BulletKind, "bullet", bulletFields, "A kind of enemy bullet.")};

static const Field waitFields[] = {
	{KEY(Wait, after), SECONDS(0, 0.6), .help = "How long the bullet flies, slowing to a stop."},
	{.key = "for", .offset = offsetof(Wait, pause), SECONDS(0, 0.5), .help = "How long it then stands still."},
	{KEY(Wait, speed), SPEED(300), .help = "Its speed when it sets off again."},
	{KEY(Wait, aim), AIM(AIM_PLAYER), .help = "Where it goes then."},
	{KEY(Wait, bullet), NAME_IN(SECTION_BULLETS), .help = "What it turns into as it goes."},
};

static const Type waitType = {TYPE(Wait, "wait", waitFields, "Makes bullets stop, then dart off.")};

static const Field splitFields[] = {
	{KEY(Split, pattern), PATTERN, .help = "What the bullet fires."},
	{KEY(Split, after), SECONDS(ONE_TICK, 1), .help = "When it first fires."},
	{KEY(Split, every), SECONDS(ONE_TICK, NAN),
     .help = "It flies on and fires this often. If left out, it fires once and is gone."},
};

static const Type splitType = {TYPE(Split, "split", splitFields, "Makes bullets fire a pattern of their own.")};

static const Field beamFields[] = {
	{KEY(Beam, warn), SECONDS(0.2, 1), .help = "How long a harmless line shows where it will be."},
	{KEY(Beam, duration), SECONDS(ONE_TICK, 1), .help = "How long it burns."},
	{KEY(Beam, width), NUMBER(2, 400, 20, "px"), .help = "Its thickness."},
	{KEY(Beam, turn), NUMBER(-360, 360, 0, "degrees/s"), .help = "How fast it sweeps while it burns."},
};

static const Type beamType = {
	TYPE(Beam, "laser", beamFields, "Fires beams in place of bullets. A beam follows its owner and ends with it.")};

static const Field stepFields[] = {
	{KEY(Step, pattern), PATTERN, .help = "What to fire."},
	{KEY(Step, delay), SECONDS(0, 0), .help = "The time since the step before started."},
};

static const Type stepType = {TYPE(Step, "step", stepFields, "One pattern of a sequence.")};

static const Field patternFields[] = {
	{KEY(Pattern, bullet), NAME_IN(SECTION_BULLETS), .help = "What it fires; \"orb\" if left out."},
	{KEY(Pattern, count), WHOLE(1, 5000, 1), .help = "Bullets in a volley."},
	{KEY(Pattern, spread), NUMBER(0, 360, 0, "degrees"),
     .help = "From the first bullet to the last; 360 is an even ring."},
	{KEY(Pattern, speed), SPEED(180), .help = "How fast they start."},
	{KEY(Pattern, aim), AIM(AIM_DOWN),
     .help = "The volley's middle. As an angle, 0 is down and 90 is right; \"forward\" is the way its owner moves."},
	{KEY(Pattern, angle), DEGREES(0), .help = "Added to the aim."},
	{KEY(Pattern, spin), DEGREES(0), .help = "How far the aim turns after each volley."},
	{KEY(Pattern, sweep), DEGREES(0), .help = "How far the aim rocks either way."},
	{KEY(Pattern, sweepVolleys), WHOLE(2, 10000, 16), .help = "Volleys in one rock there and back."},
	{KEY(Pattern, x), PIXELS(0), .help = "The muzzle, right of the owner's centre."},
	{KEY(Pattern, y), PIXELS(0), .help = "The muzzle, below the owner's centre."},
	{KEY(Pattern, radius), PIXELS(0), .help = "How far from the muzzle the bullets start."},
	{KEY(Pattern, width), PIXELS(0), .help = "Sets the bullets side by side, in a row this wide."},
	{KEY(Pattern, gap), WHOLE(0, 5000, 0), .help = "Leaves out this many neighbours at a random place, as a door."},
	{KEY(Pattern, mirror), FLAG, .help = "Swaps left and right."},
	{KEY(Pattern, twin), FLAG, .help = "Fires it as written and mirrored."},
	{KEY(Pattern, fixed), FLAG, .help = "Keeps its count on every difficulty."},
	{KEY(Pattern, burst), WHOLE(1, 1000, 1), .help = "Volleys each time it is fired."},
	{KEY(Pattern, burstEvery), SECONDS(ONE_TICK, 0.1), .help = "The time between them."},
	{KEY(Pattern, burstSpeed), NUMBER(-1000, 1000, 0, "px/s"),
     .help = "Added to the speed for each volley of a burst."},
	{KEY(Pattern, layers), WHOLE(1, 64, 1), .help = "Copies of the volley at other speeds."},
	{KEY(Pattern, layerSpeed), NUMBER(-1000, 1000, 30, "px/s"), .help = "Added to the speed for each layer."},
	{KEY(Pattern, layerAngle), DEGREES(0), .help = "Added to the aim for each layer."},
	{KEY(Pattern, jitter), NUMBER(0, 180, 0, "degrees"), .help = "Each bullet's random error, either way."},
	{KEY(Pattern, speedJitter), SPEED(0), .help = "Each bullet's random change of speed, either way."},
	{KEY(Pattern, accel), NUMBER(-10000, 10000, 0, "px/s²"), .help = "Speeds the bullets up, or slows them down."},
	{KEY(Pattern, endSpeed), SPEED(NAN),
     .help = "Where accel stops; if left out, 40 when slowing and 1200 when speeding up."},
	{KEY(Pattern, gravity), NUMBER(-10000, 10000, 0, "px/s²"), .help = "Pulls the bullets down."},
	{KEY(Pattern, curve), TURN_RATE(0), .help = "Bends their flight."},
	{KEY(Pattern, curveFor), SECONDS(0, 2), .help = "How long they bend."},
	{KEY(Pattern, homing), NUMBER(0, 3600, 0, "degrees/s"), .help = "How fast they turn towards the ship."},
	{KEY(Pattern, homingFor), SECONDS(0, 2), .help = "How long they home."},
	{KEY(Pattern, life), SECONDS(ONE_TICK, 60), .help = "They vanish after this long."},
	{KEY(Pattern, wait), OBJECT(waitType), .help = "They stop, then dart off."},
	{KEY(Pattern, split), OBJECT(splitType), .help = "They fire a pattern."},
	{KEY(Pattern, laser), OBJECT(beamType), .help = "Fires beams instead."},
	{KEY(Pattern, sequence), OBJECT(stepType), .most = 256,
     .help = "Fires other patterns in turn, and nothing of its own."},
};

static void checkPattern(Loader *loader, void *object)
{
	Pattern *pattern = object;
	if (pattern->sequence.count > 0) {
		for (const Field *field = patternFields; field < patternFields + COUNT_OF(patternFields); field++) {
			bool applies = field->offset == offsetof(Pattern, sequence) || field->offset == offsetof(Pattern, mirror) ||
			               field->offset == offsetof(Pattern, twin);
			loaderRequire(loader, applies || !loaderGiven(loader, field->key), field->key,
			              "a sequence fires nothing of its own; put this key in one of its patterns");
		}
		return;
	}
	loaderRequire(loader, pattern->gap < pattern->count, "gap", "the gap must be less than the count");
	bool endsAhead = isnan(pattern->endSpeed) || (pattern->endSpeed - pattern->speed) * pattern->accel > 0;
	loaderRequire(loader, endsAhead || !loaderGiven(loader, "endSpeed"), "endSpeed",
	              "\"accel\" must lead from \"speed\" towards this: negative to slow down, positive to speed up");
	if (!pattern->bullet) {
		pattern->bullet = (const BulletKind *)namesResolve(loader, SECTION_BULLETS, "orb");
	}
}

const Type patternType = {TYPE(Pattern, "pattern", patternFields, "A way of firing."), .check = checkPattern};

static const Field weaponFields[] = {
	{KEY(Weapon, pattern), PATTERN, .help = "What it fires."},
	{KEY(Weapon, every), SECONDS(ONE_TICK, 2), .help = "How often."},
	{KEY(Weapon, delay), SECONDS(ONE_TICK, NAN),
     .help = "From appearing to the first volley; the same as every if left out."},
	{KEY(Weapon, below), PERCENT(100), .help = "Fires only at or below this share of full health."},
	{KEY(Weapon, above), PERCENT(0), .help = "Fires only above this share of full health."},
};

static void checkWeapon(Loader *loader, void *object)
{
	const Weapon *weapon = object;
	loaderRequire(loader, weapon->above < weapon->below, "above",
	              "this must be less than \"below\", or it never fires");
}

const Type weaponType = {TYPE(Weapon, "fire", weaponFields, "A pattern on a timer."), .check = checkWeapon};
