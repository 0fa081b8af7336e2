#include "content/modes/boarding/rules.h"

static const Field stanceFields[] = {
	{KEY(Stance, sprite), SPRITE, .help = "Facing right, and centred on his standing hitbox."},
	{KEY(Stance, x), NUMBER(-200, 200, 0, "px"), .help = "The muzzle, ahead of his feet."},
	{KEY(Stance, y), NUMBER(0, 200, 0, "px"), .help = "The muzzle, above his feet."},
	{KEY(Stance, angle), NUMBER(-90, 90, 0, "degrees"), .help = "How far above level he fires."},
};

static const Type stanceType = {TYPE(Stance, "pose", stanceFields, "One way that Leo holds his gun.")};

#define STANCE(name, id, text)                                                                                         \
	{                                                                                                                  \
		.key = (name), .offset = offsetof(Boarding, stances) + (id) * sizeof(void *), OBJECT(stanceType),              \
		.flags = REQUIRED, .help = (text)                                                                              \
	}

static const Field handicapFields[] = {
	{KEY(Handicap, extraHearts), WHOLE(-11, 11, 0), .help = "Added to his hearts. He always has at least one."},
	{KEY(Handicap, safety), NUMBER(0.1, 10, 1, NULL), .help = "Multiplies his safety after a hit."},
	{KEY(Handicap, enemySpeed), NUMBER(0.1, 10, 1, NULL), .help = "Multiplies how fast enemies move."},
	{KEY(Handicap, enemyHealth), NUMBER(0.1, 10, 1, NULL), .help = "Multiplies their health."},
};

static const Type handicapType = {
	TYPE(Handicap, "handicap", handicapFields, "What one difficulty changes on foot, besides enemy fire.")};

#define HANDICAP(name, id, text)                                                                                       \
	{                                                                                                                  \
		.key = (name), .offset = offsetof(Boarding, handicaps) + (id) * sizeof(void *), OBJECT(handicapType),          \
		.help = (text)                                                                                                 \
	}

static const Field boardingFields[] = {
	SETTING_FIELDS,
	{KEY(Boarding, hitbox), .kind = FIELD_HITBOX, .flags = REQUIRED, .help = "Leo's body."},
	{KEY(Boarding, flatHitbox), .kind = FIELD_HITBOX, .flags = REQUIRED, .help = "What can be hit while he lies flat."},
	{KEY(Boarding, speed), NUMBER(60, 1800, 330, "px/s"), .help = "How fast he runs."},
	{KEY(Boarding, jump), NUMBER(0, 1000, 200, "px"), .help = "The height of a full jump. A cell is 60 px."},
	{KEY(Boarding, springJump), NUMBER(0, 2000, 440, "px"), .help = "How high a spring throws him."},
	{KEY(Boarding, gravity), NUMBER(500, 20000, 3000, "px/s²"), .help = "For Leo and all that walks."},
	{KEY(Boarding, fallSpeed), NUMBER(300, 10000, 1200, "px/s"), .help = "The fastest fall."},
	{KEY(Boarding, grace), .kind = FIELD_SECONDS, .max = 0.5, .initial = 0.1, .unit = "s",
     .help = "A jump counts this long before he lands, and after he leaves an edge."},
	{KEY(Boarding, guns), OBJECT(gunType), .most = 16, .flags = REQUIRED, .help = "His gun at each level."},
	{KEY(Boarding, fireEvery), SECONDS(ONE_TICK, 0.133), .help = "The time between shots."},
	{KEY(Boarding, shotLife), SECONDS(ONE_TICK, 2), .help = "How long a shot flies."},
	{KEY(Boarding, hearts), WHOLE(1, 12, 5), .help = "The hits that take a life."},
	{KEY(Boarding, lives), WHOLE(1, 99, 9), .help = "Each lost life sends him back to the last checkpoint."},
	{KEY(Boarding, safety), SECONDS(ONE_TICK, 1.2), .help = "Safety after a hit."},
	{KEY(Boarding, respawn), SECONDS(ONE_TICK, 1.2), .help = "From a lost life to the next."},
	HANDICAP("easy", EASY, "What Easy changes."),
	HANDICAP("normal", NORMAL, "What Normal changes."),
	HANDICAP("hard", HARD, "What Hard changes."),
	HANDICAP("insane", INSANE, "What Insane changes."),
	{KEY(Boarding, snoop), NAME_IN(SECTION_ENEMIES),
     .help = "An enemy that appears over him when he keeps to one spot."},
	{KEY(Boarding, snoopAfter), SECONDS(1, 40), .help = "How long he can stay before each one comes."},
	STANCE("stand", STANCE_STAND, "Still."),
	STANCE("run", STANCE_RUN, "Running."),
	STANCE("runUp", STANCE_RUN_UP, "Running with up held."),
	STANCE("up", STANCE_UP, "Still with up held."),
	STANCE("flat", STANCE_FLAT, "Lying flat."),
	STANCE("air", STANCE_JUMP, "In the air; its two frames are for rising and falling."),
	STANCE("airRunUp", STANCE_JUMP_DIAGONAL, "In the air, moving sideways with up held."),
	STANCE("airUp", STANCE_JUMP_UP, "In the air with only up held."),
};

static void checkBoarding(Loader *loader, void *object)
{
	Vec half = shapeReach(((const Boarding *)object)->hitbox);
	loaderRequire(loader, half.x * 2 <= TILE && half.y * 2 <= 4 * TILE, "hitbox",
	              "Leo can be at most 60 px wide and 240 px high");
}

const Type boardingType = {TYPE(Boarding, "boarding", boardingFields, "Leo on foot, and the look of the decks."),
                           .check = checkBoarding};
