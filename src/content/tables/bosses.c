/* Bosses, their forms and their phases. */
#include "content/load/loader.h"
#include "content/phases.h"

static const char *const kindNames[] = {"green", "yellow", "blue", "red", "warden", NULL};

static const Field signatureFields[] = {
	{KEY(Signature, bullet), NAME_IN(SECTION_BULLETS), .flags = REQUIRED, .help = "What it fires."},
	{KEY(Signature, count), WHOLE(1, 1000, 1), .help = "Shots in a volley; blue fires one."},
	{KEY(Signature, y), PIXELS(80), .help = "The muzzle, below the boss's centre."},
	{KEY(Signature, speed), SPEED(600), .help = "Downwards; for blue, along its path."},
	{KEY(Signature, stepX), PIXELS(0), .help = "Green: the distance between its guns."},
	{KEY(Signature, stepDx), SPEED(0), .help = "Yellow and red: the sideways speed from one shot to the next."},
	{KEY(Signature, extraChance), NUMBER(0, 1, 0, NULL),
     .help = "Red: the chance that a volley adds one more to the burst."},
	{KEY(Signature, fewestVolleys), WHOLE(1, 1000, 3), .help = "The shortest burst."},
	{KEY(Signature, mostVolleys), WHOLE(1, 1000, 6), .help = "The longest burst."},
	{KEY(Signature, volleyEvery), SECONDS(ONE_TICK, 0.2), .help = "The time between volleys."},
	{KEY(Signature, burstEvery), SECONDS(ONE_TICK, 0), .most = 16, .flags = REQUIRED | OR_ONE,
     .help = "The times between bursts, picked at random."},
};

static void checkSignature(Loader *loader, void *object)
{
	const Signature *signature = object;
	loaderRequire(loader, signature->fewestVolleys <= signature->mostVolleys, "mostVolleys",
	              "\"mostVolleys\" can't be less than \"fewestVolleys\"");
}

static const Type signatureType = {
	TYPE(Signature, "signature", signatureFields, "The numbers of a guardian's own attack."), .check = checkSignature};

static const Field minionFields[] = {
	{KEY(Minions, enemy), NAME_IN(SECTION_ENEMIES), .flags = REQUIRED, .help = "What comes down, from a random x."},
	{KEY(Minions, every), SECONDS(ONE_TICK, 3), .help = "How often."},
	{KEY(Minions, slowest), SPEED(60), .help = "The least speed."},
	{KEY(Minions, fastest), SPEED(120), .help = "The greatest speed."},
};

static void checkMinions(Loader *loader, void *object)
{
	const Minions *minions = object;
	enemyRequireFlier(loader, minions->enemy);
	loaderRequire(loader, minions->slowest <= minions->fastest, "fastest",
	              "\"fastest\" can't be less than \"slowest\"");
}

static const Type minionsType = {TYPE(Minions, "minions", minionFields, "A boss's helpers."), .check = checkMinions};

static const Field teleportFields[] = {
	{KEY(Teleport, every), SECONDS(ONE_TICK, 2), .help = "From one jump to the next warning."},
	{KEY(Teleport, warn), SECONDS(0.2, 0.75), .help = "How long its landing place shows."},
};

static const Type teleportType = {TYPE(Teleport, "teleport", teleportFields, "Jumps in place of moving.")};

static const char *const easeNames[] = {"smooth", "linear", "dash", NULL};

static const Field moveFields[] = {
	{KEY(Move, x), PIXELS(NAN),
     .help = "Where its centre goes; it stays if left out. A formula with t is followed on every tick."},
	{KEY(Move, y), PIXELS(NAN), .help = "Likewise."},
	{KEY(Move, warn), SECONDS(0, 0), .help = "How long its line shows before it sets off."},
	{KEY(Move, over), SECONDS(0, 1), .help = "How long it takes to get there."},
	{KEY(Move, ease), CHOICE(easeNames), .help = "A dash starts at full speed, and brakes."},
	{KEY(Move, wait), SECONDS(0, NAN),
     .help = "How long it stays. If left out, for no time, or for good if this is the only step."},
};

static const Type moveType = {TYPE(Move, "move", moveFields, "One step of a boss's movement."),
                              .variables = ALL_VARIABLES};

static const Field phaseFields[] = {
	{KEY(Phase, name), TEXT,
     .help = "Makes it an attack, which is captured by winning it in time with no hit or bomb."},
	{KEY(Phase, health), NUMBER(0.1, 1e7, NAN, NULL),
     .help =
         "Its own health, in place of \"below\". If the boss has a health, its phases' are scaled to add up to that."},
	{KEY(Phase, timeLimit), SECONDS(1, NAN), .help = "The next phase begins then. After the last, the boss escapes."},
	{KEY(Phase, survive), FLAG, .help = "The boss can't be hit, and the phase is won by lasting to its time limit."},
	{KEY(Phase, bonus), POINTS(0), .help = "For a capture."},
	{KEY(Phase, below), PERCENT(100), .help = "It starts at or below this share of full health."},
	{KEY(Phase, armor), NUMBER(0.01, 100000, 1, NULL), .help = "Damage is divided by this."},
	{KEY(Phase, drift), SPEED(0), .help = "The fastest random sideways drift."},
	{KEY(Phase, sweep), SPEED(0), .help = "Crosses from edge to edge at this speed, in place of drifting."},
	{KEY(Phase, teleport), OBJECT(teleportType), .help = "Jumps about instead."},
	{KEY(Phase, move), OBJECT(moveType), .most = 64, .flags = OR_ONE,
     .help = "Takes these steps instead, over and over."},
	{KEY(Phase, signature), FLAG, .initial = 1, .help = "Whether a guardian fires its own attack."},
	{KEY(Phase, shot), NAME_IN(SECTION_PATTERNS), .help = "A warden's own shot."},
	{KEY(Phase, shotEvery), SECONDS(ONE_TICK, 1), .help = "How often it fires that."},
	{KEY(Phase, fire), WEAPONS, .help = "Patterns beside its own attack."},
	{KEY(Phase, minions), OBJECT(minionsType), .help = "Helpers."},
	{KEY(Phase, mounts), MOUNTS, .help = "Parts that it carries in this phase only."},
	{KEY(Phase, sprite), NAME_IN(SECTION_SPRITES), .flags = COSMETIC, .help = "Its picture, from this phase on."},
	{KEY(Phase, hitbox), .kind = FIELD_HITBOX, .help = "Its hitbox, from this phase on."},
	{KEY(Phase, backdrop), NAME_IN(SECTION_SPRITES), .flags = COSMETIC,
     .help = "Drawn over the scenery, in the middle of the field."},
	{KEY(Phase, dialogue), DIALOGUE, .help = "What is said as it starts."},
	{KEY(Phase, shake), NUMBER(0, 20, 0, "px"), .flags = COSMETIC, .help = "How far the screen shakes."},
	{KEY(Phase, say), TEXT, .help = "What Mittens says as it starts."},
};

static void checkPhase(Loader *loader, void *object)
{
	const Phase *phase = object;
	loaderRequire(loader, !phase->survive || phase->timeLimit != UNSET, "survive",
	              "a phase to survive needs a \"timeLimit\"");
	loaderWarnIfIdle(loader, !phase->name, "bonus", "only a phase with a \"name\" can be captured");
	loaderWarnIfIdle(loader, phase->move.count > 0, "drift", "\"move\" takes its place");
	loaderWarnIfIdle(loader, phase->move.count > 0, "sweep", "\"move\" takes its place");
	loaderWarnIfIdle(loader, phase->move.count > 0, "teleport", "\"move\" takes its place");
}

static const Type phaseType = {TYPE(Phase, "phase", phaseFields, "One stage of a boss fight."), .check = checkPhase};

static const Field formFields[] = {
	{KEY(Form, title), .kind = FIELD_TEXT, .flags = REQUIRED | COSMETIC, .help = "The name on the health bar."},
	{KEY(Form, sprite), SPRITE, .help = "Its picture."},
	{KEY(Form, armor), NUMBER(0.01, 100000, 1, NULL), .help = "Multiplies each phase's armor."},
	{KEY(Form, fire), WEAPONS, .help = "Patterns that it has in every phase."},
	{KEY(Form, say), TEXT, .help = "What Mittens says as it is announced."},
};

static const Type formType = {TYPE(Form, "form", formFields, "How a boss looks in one sector.")};

static const Field bossFields[] = {
	{KEY(Boss, kind), CHOICE(kindNames), .initial = NAN, .help = "Which own attack it has, if any."},
	{KEY(Boss, forms), OBJECT(formType), .most = 16, .flags = REQUIRED | OR_ONE,
     .help = "One for each sector in turn."},
	{KEY(Boss, health), NUMBER(1, 1e9, 100, NULL), .help = "Its full health; if left out, the sum of its phases' own."},
	{KEY(Boss, hitbox), .kind = FIELD_HITBOX, .flags = REQUIRED, .help = "What shots hit and the ship must not touch."},
	{KEY(Boss, width), NUMBER(1, 800, 380, "px"), .help = "It turns back when this much of it meets an edge."},
	{KEY(Boss, height), NUMBER(1, 600, 200, "px"), .help = "From its top edge to its bottom."},
	{KEY(Boss, top), NUMBER(0, 600, 120, "px"), .help = "Where its top edge stops."},
	{KEY(Boss, score), POINTS(100), .help = "Its base award, before the chain and the bonuses."},
	{KEY(Boss, chainBonus), POINTS(0), .help = "In the arcade, for each step that the chain had climbed when it came."},
	{KEY(Boss, speedBonus), POINTS(0),
     .help = "For an instant kill; it runs down to nothing as the boss's escape nears."},
	{KEY(Boss, noHitBonus), POINTS(0), .help = "For a fight in which the ship is never hit."},
	{KEY(Boss, escapeAfter), SECONDS(1, 120),
     .help = "It leaves after fighting this long, on top of its phases' time limits. Unused if all have one."},
	{KEY(Boss, drops), DROPS, .help = "The pods that it leaves."},
	{KEY(Boss, music), .kind = FIELD_MUSIC, .flags = COSMETIC, .help = "Played during the fight."},
	{KEY(Boss, shortestDrift), SECONDS(ONE_TICK, 0.25), .help = "The least time before it picks a new drift."},
	{KEY(Boss, longestDrift), SECONDS(ONE_TICK, 1), .help = "The most."},
	{KEY(Boss, stillChance), NUMBER(0, 1, 0.2, NULL), .help = "The chance that it picks standing still."},
	{KEY(Boss, signature), OBJECT(signatureType), .help = "A guardian's own attack."},
	{KEY(Boss, pairBelow), PERCENT(0), .help = "A warden fires its shot in pairs under this share of full health."},
	{KEY(Boss, pairGap), PIXELS(70), .help = "The distance between that pair."},
	{KEY(Boss, mounts), MOUNTS, .help = "Parts that it carries for the whole fight."},
	{KEY(Boss, dialogue), DIALOGUE, .help = "What is said as it is announced."},
	{KEY(Boss, place), PLACE, .help = "The scenery, unless its wave gives one."},
	{KEY(Boss, scroll), SCROLL, .help = "The ground's speed, unless its wave gives one."},
	{KEY(Boss, phases), OBJECT(phaseType), .most = MAX_PHASES, .flags = REQUIRED,
     .help = "In order of falling health."},
};

static void checkHealth(Loader *loader, Boss *boss)
{
	bool falls = boss->phases.items[0].below == 100, hasThresholds = !falls;
	for (int i = 1; i < boss->phases.count; i++) {
		falls &= boss->phases.items[i].below < boss->phases.items[i - 1].below;
		hasThresholds |= boss->phases.items[i].below != 100;
	}
	boss->setsHealth |= loaderGiven(loader, "health") != NULL;
	if (phasesHaveHealth(boss)) {
		loaderRequire(loader, !hasThresholds, "phases", "a boss's phases have \"health\" or \"below\", not both");
		boss->health = boss->setsHealth ? boss->health : phasesHealth(boss);
	} else {
		loaderRequire(
			loader, falls, "phases",
			"the first phase starts at 100, and each later one needs a lower \"below\", or a \"health\" of its own");
	}
	const Phase *last = &boss->phases.items[boss->phases.count - 1];
	if (boss->phases.count > 1 && last->below == 0 && last[-1].timeLimit == UNSET) {
		loaderWarnAt(loader, last->def.offset,
		             "the last phase never starts: the boss is dead at a \"below\" of 0; give it 1 or more");
	}
}

static void checkBoss(Loader *loader, void *object)
{
	Boss *boss = object;
	checkHealth(loader, boss);
	phasesMark(boss);
	loaderRequire(loader, boss->kind == UNSET || boss->kind == BOSS_WARDEN || boss->signature, "signature",
	              "a guardian needs the key \"signature\"");
	loaderWarnIfIdle(loader, boss->kind == UNSET, "signature", "it needs a guardian's \"kind\"");
	loaderRequire(loader, boss->kind != BOSS_BLUE || !boss->signature || boss->signature->count == 1, "signature",
	              "the kind \"blue\" fires one shot, so its signature's \"count\" must be 1");
	loaderRequire(loader, boss->shortestDrift <= boss->longestDrift, "longestDrift",
	              "\"longestDrift\" can't be less than \"shortestDrift\"");
}

const Type bossType = {TYPE(Boss, "boss", bossFields, "A fight of several phases."), .check = checkBoss};
