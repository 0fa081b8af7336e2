/* Bullets, the pattern language, and the weapons that fire patterns. */
#include "content/load/formulakeys.h"
#include "content/load/loader.h"
#include "content/patterns/compile.h"
#include "content/patterns/idle.h"

#include <string.h>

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

static const Type waitType = {TYPE(Wait, "wait", waitFields, "Makes bullets stop, then dart off."),
                              .variables = ALL_VARIABLES};

static const Field splitFields[] = {
	{KEY(Split, pattern), PATTERN, .help = "What the bullet fires."},
	{KEY(Split, after), SECONDS(ONE_TICK, 1), .help = "When it first fires."},
	{KEY(Split, every), SECONDS(ONE_TICK, NAN),
     .help = "It flies on and fires this often. If left out, it fires once and is gone."},
};

static const Type splitType = {TYPE(Split, "split", splitFields, "Makes bullets fire a pattern of their own."),
                               .variables = ALL_VARIABLES};

static const Field beamFields[] = {
	{KEY(Beam, warn), SECONDS(0.2, 1), .help = "How long a harmless line shows where it will be."},
	{KEY(Beam, duration), SECONDS(ONE_TICK, 1), .help = "How long it burns."},
	{KEY(Beam, width), NUMBER(2, 400, 20, "px"), .help = "Its thickness."},
	{KEY(Beam, length), NUMBER(10, 5000, LASER_LENGTH, "px"), .help = "How far it reaches."},
	{KEY(Beam, turn), NUMBER(-360, 360, 0, "degrees/s"), .help = "How fast it sweeps while it burns."},
};

static const Type beamType = {
	TYPE(Beam, "laser", beamFields, "Fires beams in place of bullets. A beam follows its owner and ends with it."),
	.variables = ALL_VARIABLES};

static const Field stepFields[] = {
	{KEY(Step, pattern), PATTERN, .help = "What to fire."},
	{KEY(Step, delay), SECONDS(0, 0), .help = "The time since the step before started."},
};

static const Type stepType = {TYPE(Step, "step", stepFields, "One pattern of a sequence."), .variables = ALL_VARIABLES};

#define LOOK_KEY(Struct, name, member) .key = (name), .offset = offsetof(Struct, look.member)

static const Type actionType;
#define ACTIONS OBJECT(actionType), .most = 256, .flags = OR_ONE

static const Field actionFields[] = {
	{KEY(PatternAction, wait), SECONDS(0, NAN), .help = "Holds up the next action for this long."},
	{KEY(PatternAction, speed), NUMBER(-10000, 10000, NAN, "px/s"), .help = "Changes its speed to this."},
	{KEY(PatternAction, direction), AIM(AIM_NONE), .help = "Turns it, the shorter way, to this angle or aim."},
	{KEY(PatternAction, turn), DEGREES(NAN),
     .help = "Turns it by this much: from down, a positive turn is to the right."},
	{KEY(PatternAction, orbit), TURN_RATE(NAN), .help = "Carries it round its owner, and along with it; 0 lets it go."},
	{KEY(PatternAction, over), SECONDS(0, 0),
     .help = "How long those changes take, or the orbit lasts, while the next actions go on."},
	{LOOK_KEY(PatternAction, "bullet", kind), NAME_IN(SECTION_BULLETS), .help = "Changes it to this kind."},
	{LOOK_KEY(PatternAction, "size", size), NUMBER(0.1, 10, NAN, NULL), .help = "Changes its size."},
	{LOOK_KEY(PatternAction, "tint", tint), .kind = FIELD_COLOR, .flags = COSMETIC, .help = "Changes its colour."},
	{KEY(PatternAction, hue), DEGREES(NAN), .flags = COSMETIC, .help = "Changes its colour to this hue."},
	{KEY(PatternAction, fire), NAME_IN(SECTION_PATTERNS), .help = "Fires this from where it is."},
	{KEY(PatternAction, repeat), WHOLE(0, FOREVER, NAN),
     .help = "How many times its own actions run; \"forever\" will do."},
	{KEY(PatternAction, actions), ACTIONS, .help = "What is repeated."},
	{KEY(PatternAction, vanish), FLAG, .help = "Ends the bullet or the emitter."},
};

/* Whether one of them may wait or vanish. */
static bool mayPause(const PatternAction *actions, int count)
{
	bool pauses = false;
	for (const PatternAction *action = actions; action && action < actions + count && !pauses; action++) {
		pauses = action->wait > 0 || defFormula(&action->def, &action->wait) || action->vanish ||
		         mayPause(action->actions.items, action->actions.count);
	}
	return pauses;
}

static void checkAction(Loader *loader, void *object)
{
	const PatternAction *action = object;
	bool changes = loaderGiven(loader, "speed") || loaderGiven(loader, "direction") || loaderGiven(loader, "turn") ||
	               loaderGiven(loader, "orbit");
	loaderRequire(loader, !loaderGiven(loader, "repeat") || action->actions.count > 0, "repeat",
	              "\"repeat\" needs a list of \"actions\" beside it");
	loaderRequire(loader, !loaderGiven(loader, "over") || changes, "over",
	              "\"over\" goes beside \"speed\", \"direction\", \"turn\" or \"orbit\"");
	if (action->repeat == FOREVER && !mayPause(action->actions.items, action->actions.count)) {
		loaderForesee(loader, action->def.offset, FAULT_ENDLESS);
	}
}

static const Type actionType = {
	TYPE(
		PatternAction, "action", actionFields,
		"Something that a bullet or an emitter does. Of several keys, changes come first, then fire, repeat, wait and vanish."),
	.check = checkAction, .variables = ALL_VARIABLES};

static const Field patternFields[] = {
	{LOOK_KEY(Pattern, "bullet", kind), NAME_IN(SECTION_BULLETS), .help = "What it fires; \"orb\" if left out."},
	{LOOK_KEY(Pattern, "size", size), NUMBER(0.1, 10, 1, NULL), .help = "Multiplies the bullets' picture and radius."},
	{LOOK_KEY(Pattern, "tint", tint), .kind = FIELD_COLOR, .flags = COSMETIC,
     .help = "The colour of its bullets or lasers, in place of their picture's own."},
	{KEY(Pattern, hue), DEGREES(NAN), .flags = COSMETIC,
     .help = "A tint from the colour wheel, which a formula can give: 0 is red, 120 green and 240 blue."},
	{KEY(Pattern, sound), NAME_IN(SECTION_SOUNDS), .flags = COSMETIC,
     .help = "Played for each volley, or as its lasers start to burn, in place of the usual sound."},
	{KEY(Pattern, trail), .kind = FIELD_SECONDS, .max = LONGEST_TRAIL_SECONDS, .unit = "s",
     .help = "Makes each bullet a curved laser, which covers this much of the path that its head has flown."},
	{KEY(Pattern, trailWidth), NUMBER(2, 100, 14, "px"),
     .help = "The thickness of that laser, which \"size\" multiplies."},
	{KEY(Pattern, count), WHOLE(1, 5000, 1), .flags = FOR_COUNT | FROM_ZERO, .help = "Bullets in a volley."},
	{KEY(Pattern, spread), NUMBER(0, 360, 0, "degrees"), .flags = FOR_VOLLEY | OR_EACH,
     .help = "From the first bullet to the last; 360 is an even ring."},
	{KEY(Pattern, speed), SPEED(180), .flags = SIGNED, .help = "How fast they start."},
	{KEY(Pattern, aim), AIM(AIM_DOWN), .flags = FOR_VOLLEY | OR_EACH,
     .help = "The volley's middle. As an angle, 0 is down and 90 is right; \"forward\" is the way its owner moves."},
	{KEY(Pattern, lead), NUMBER(0, 2, 0, ""), .flags = FOR_VOLLEY,
     .help = "Aims ahead of a moving ship, if the aim is \"player\": 1 meets one that holds its course."},
	{KEY(Pattern, inherit), FLAG,
     .help =
         "They start with the direction and speed of whatever fires them; \"angle\" and a given \"speed\" add to those."},
	{KEY(Pattern, angle), DEGREES(0), .help = "Added to the aim."},
	{KEY(Pattern, spin), DEGREES(0), .help = "How far the aim turns after each volley."},
	{KEY(Pattern, restartSpin), FLAG, .help = "Spin and sweep start again with each burst."},
	{KEY(Pattern, sweep), DEGREES(0), .help = "How far the aim rocks either way."},
	{KEY(Pattern, sweepVolleys), WHOLE(2, 10000, 16), .flags = FOR_VOLLEY,
     .help = "Volleys in one rock there and back."},
	{KEY(Pattern, x), PIXELS(0), .help = "The muzzle, right of the owner's centre."},
	{KEY(Pattern, y), PIXELS(0), .help = "The muzzle, below the owner's centre."},
	{KEY(Pattern, radius), PIXELS(0), .help = "How far from the muzzle the bullets start."},
	{KEY(Pattern, width), PIXELS(0), .help = "Sets the bullets side by side, in a row this wide."},
	{KEY(Pattern, gap), WHOLE(0, 5000, 0), .flags = FOR_VOLLEY,
     .help = "Leaves out this many neighbours at a random place, as a door."},
	{KEY(Pattern, mirror), FLAG, .help = "Swaps left and right."},
	{KEY(Pattern, twin), FLAG, .help = "Fires it as written and mirrored."},
	{KEY(Pattern, fixed), FLAG, .help = "Keeps its count on every difficulty."},
	{KEY(Pattern, burst), WHOLE(1, 1000, 1), .flags = FOR_PROGRAM | FROM_ZERO,
     .help = "Volleys each time it is fired."},
	{KEY(Pattern, burstEvery), SECONDS(ONE_TICK, 0.1), .flags = FOR_PROGRAM, .help = "The time between them."},
	{KEY(Pattern, burstSpeed), NUMBER(-1000, 1000, 0, "px/s"),
     .help = "Added to the speed for each volley of a burst."},
	{KEY(Pattern, layers), WHOLE(1, 64, 1), .flags = FOR_VOLLEY, .help = "Copies of the volley at other speeds."},
	{KEY(Pattern, layerSpeed), NUMBER(-1000, 1000, 30, "px/s"), .help = "Added to the speed for each layer."},
	{KEY(Pattern, layerAngle), DEGREES(0), .help = "Added to the aim for each layer."},
	{KEY(Pattern, jitter), NUMBER(0, 180, 0, "degrees"), .help = "Each bullet's random error, either way."},
	{KEY(Pattern, speedJitter), SPEED(0), .help = "Each bullet's random change of speed, either way."},
	{KEY(Pattern, accel), NUMBER(-10000, 10000, 0, "px/s²"), .flags = FOR_PROGRAM,
     .help = "Speeds the bullets up, or slows them down."},
	{KEY(Pattern, endSpeed), SPEED(NAN), .flags = FOR_PROGRAM,
     .help = "Where accel stops; if left out, 40 when slowing and 1200 when speeding up."},
	{KEY(Pattern, gravity), NUMBER(-10000, 10000, 0, "px/s²"), .flags = FOR_PROGRAM, .help = "Pulls the bullets down."},
	{KEY(Pattern, curve), TURN_RATE(0), .flags = FOR_PROGRAM, .help = "Bends their flight."},
	{KEY(Pattern, curveFor), SECONDS(0, 2), .flags = FOR_PROGRAM, .help = "How long they bend."},
	{KEY(Pattern, homing), NUMBER(0, 3600, 0, "degrees/s"), .flags = FOR_PROGRAM,
     .help = "How fast they turn towards the ship."},
	{KEY(Pattern, homingFor), SECONDS(0, 2), .flags = FOR_PROGRAM, .help = "How long they home."},
	{KEY(Pattern, orbit), TURN_RATE(0), .flags = FOR_PROGRAM,
     .help = "Carries them round their owner, and along with it."},
	{KEY(Pattern, orbitFor), SECONDS(0, 2), .flags = FOR_PROGRAM, .help = "How long they orbit."},
	{KEY(Pattern, bounce), WHOLE(0, 250, 0), .help = "How many times they come back off the sides and the top."},
	{KEY(Pattern, wrap), WHOLE(0, 250, 0), .help = "How many times they leave by one side and come in at the other."},
	{KEY(Pattern, margin), NUMBER(BULLET_MARGIN, 5000, BULLET_MARGIN, "px"),
     .help = "How far outside the field they may fly and still come back. Gravity always brings them back."},
	{KEY(Pattern, life), SECONDS(ONE_TICK, 60), .help = "They vanish after this long."},
	{KEY(Pattern, wait), OBJECT(waitType), .help = "They stop, then dart off."},
	{KEY(Pattern, split), OBJECT(splitType), .help = "They fire a pattern."},
	{KEY(Pattern, laser), OBJECT(beamType), .help = "Fires beams instead."},
	{KEY(Pattern, sequence), OBJECT(stepType), .most = 256,
     .help = "Fires other patterns in turn, and nothing of its own."},
	{KEY(Pattern, actions), ACTIONS, .help = "What each bullet does, in order."},
	{KEY(Pattern, emitter), ACTIONS,
     .help = "The actions of an unseen gun on the owner, which fires other patterns and nothing of its own."},
	{KEY(Pattern, bulletml), .kind = FIELD_BULLETML,
     .help = "A BulletML file, whose top actions run once each time it is fired."},
	{KEY(Pattern, scriptedBullet), NAME_IN(SECTION_BULLETS),
     .help = "The kind of that file's bullets that have actions, if it differs from the others'."},
	{KEY(Pattern, params), .kind = FIELD_PARAMETERS,
     .help = "Named numbers for its formulas. One written in place with \"like\" can give others."},
};

static bool isOneOf(const char *key, const char *const *keys)
{
	while (*keys && strcmp(*keys, key) != 0) {
		keys++;
	}
	return *keys;
}

/* A pattern that only fires others can be placed and turned as a whole, but has no bullets to describe. */
static void checkFiresOthers(Loader *loader, const char *key, const char *problem)
{
	static const char *const applying[] = {"mirror",       "twin", "aim", "angle",  "spin", "sweep",
	                                       "sweepVolleys", "x",    "y",   "params", NULL};
	for (const Field *field = patternFields; field < patternFields + COUNT_OF(patternFields); field++) {
		loaderRequire(loader,
		              strcmp(field->key, key) == 0 || isOneOf(field->key, applying) || !loaderGiven(loader, field->key),
		              field->key, problem);
	}
}

static void chooseBullet(Loader *loader, Pattern *pattern)
{
	if (!pattern->look.kind) {
		pattern->look.kind = (const BulletKind *)namesResolve(loader, SECTION_BULLETS, "orb");
	}
}

static void checkVolley(Loader *loader, Pattern *pattern)
{
	const Def *def = &pattern->def;
	if (pattern->inherit && loaderGiven(loader, "inherit") && !loaderGiven(loader, "speed")) {
		pattern->speed = 0;
	}
	loaderRequire(loader, pattern->gap < pattern->count || defFormula(def, &pattern->count), "gap",
	              "the gap must be less than the count");
	bool endsAhead = isnan(pattern->endSpeed) || (pattern->endSpeed - pattern->speed) * pattern->accel > 0 ||
	                 defFormula(def, &pattern->speed) || defFormula(def, &pattern->accel) || pattern->inherit;
	loaderRequire(loader, endsAhead || !loaderGiven(loader, "endSpeed"), "endSpeed",
	              "\"accel\" must lead from \"speed\" towards this: negative to slow down, positive to speed up");
	chooseBullet(loader, pattern);
}

static void checkBulletMl(Loader *loader, Pattern *pattern)
{
	static const char *const placing[] = {"bulletml", "bullet", "scriptedBullet", "size", "tint",   "hue", "sound",
	                                      "x",        "y",      "mirror",         "twin", "params", NULL};
	static const char *const limiting[] = {"life", "margin", "wrap", "trail", "trailWidth", NULL};
	for (const Field *field = patternFields; field < patternFields + COUNT_OF(patternFields); field++) {
		if (isOneOf(field->key, limiting)) {
			loaderRequire(loader, !defFormula(&pattern->def, fieldIn(field, pattern)), field->key,
			              "beside \"bulletml\", this can't be a formula");
		} else {
			loaderRequire(loader, isOneOf(field->key, placing) || !loaderGiven(loader, field->key), field->key,
			              "the BulletML file decides how its bullets are fired and how they fly; say this there");
		}
	}
	loaderRequire(loader, !pattern->laser || loaderGiven(loader, "laser"), "like",
	              "BulletML fires bullets, so it can't be like a laser");
	/* BulletML gives its bullets no life, and one may fire for minutes, so they get the longest. */
	if (!loaderGiven(loader, "life") && !loaderGiven(loader, "like")) {
		pattern->life = 3600 * TICK_RATE;
	}
	chooseBullet(loader, pattern);
}

static void checkPattern(Loader *loader, void *object)
{
	Pattern *pattern = object;
	loaderRequire(loader, pattern->bulletml || !pattern->scriptedBullet, "scriptedBullet",
	              "this goes beside \"bulletml\"");
	if (pattern->bulletml) {
		checkBulletMl(loader, pattern);
	} else if (pattern->sequence.count > 0) {
		checkFiresOthers(loader, "sequence",
		                 "a sequence fires nothing of its own; put this key in one of its patterns");
	} else if (pattern->emitter.count > 0) {
		checkFiresOthers(loader, "emitter",
		                 "an emitter fires nothing of its own; put this key in a pattern that it fires");
	} else {
		checkVolley(loader, pattern);
	}
	int faults = loader->faults;
	patternCompile(loader, pattern);
	if (loader->strict && loader->faults == faults) {
		patternWarnOfIdleKeys(loader, pattern);
	}
}

const Type patternType = {TYPE(Pattern, "pattern", patternFields, "A way of firing."), .check = checkPattern,
                          .variables = ALL_VARIABLES, .open = parametersRead};

static const Field weaponFields[] = {
	{KEY(Weapon, pattern), PATTERN, .help = "What it fires."},
	{KEY(Weapon, every), SECONDS(ONE_TICK, 2), .help = "How often."},
	{KEY(Weapon, delay), SECONDS(ONE_TICK, NAN),
     .help = "From appearing to the first volley; the same as every if left out."},
	{KEY(Weapon, below), PERCENT(100), .flags = NO_FORMULA,
     .help = "Fires only at or below this share of full health."},
	{KEY(Weapon, above), PERCENT(0), .flags = NO_FORMULA, .help = "Fires only above this share of full health."},
	{KEY(Weapon, waits), FLAG,
     .help =
         "Skips its turn while its owner's last firing of it is still going on, in an emitter or in bullets' actions."},
};

static void checkWeapon(Loader *loader, void *object)
{
	const Weapon *weapon = object;
	loaderRequire(loader, weapon->above < weapon->below, "above",
	              "this must be less than \"below\", or it never fires");
	loaderWarnIfIdle(loader, !weapon->pattern->emitterProgram && !weapon->pattern->bulletProgram, "waits",
	                 "its pattern is over as soon as it is fired");
}

const Type weaponType = {TYPE(Weapon, "fire", weaponFields, "A pattern on a timer."), .check = checkWeapon,
                         .variables = ALL_VARIABLES};
