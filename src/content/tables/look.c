/* Sprites, sounds, scenery and dialogue. */
#include "content/load/loader.h"

static const Field partFields[] = {
	{KEY(Part, sprite), SPRITE, .help = "A sprite that has a file."},
	{KEY(Part, x), PIXELS(0), .help = "Its centre, right of the whole's."},
	{KEY(Part, y), PIXELS(0), .help = "Its centre, below the whole's."},
	{KEY(Part, mirror), FLAG, .help = "Also draws a flipped twin on the other side."},
	{KEY(Part, pivotX), PIXELS(0), .help = "The point it turns about, right of its centre."},
	{KEY(Part, pivotY), PIXELS(0), .help = "The point it turns about, below its centre."},
	{KEY(Part, angle), DEGREES(0), .help = "How far it is turned at rest, clockwise."},
	{KEY(Part, swing), DEGREES(0), .help = "How far it rocks either way."},
	{KEY(Part, swayX), PIXELS(0), .help = "How far it slides sideways either way."},
	{KEY(Part, swayY), PIXELS(0), .help = "How far it slides up and down."},
	{KEY(Part, period), NUMBER(0.01, 3600, 2, "s"), .help = "The time of one swing or sway."},
	{KEY(Part, offset), NUMBER(0, 1, 0, NULL), .help = "How far through the period it starts."},
	{KEY(Part, spin), TURN_RATE(0), .help = "Steady clockwise rotation."},
	{KEY(Part, aims), FLAG, .help = "On an enemy or a boss, it faces the nearest ship. Draw it facing down."},
	{KEY(Part, fromPhase), WHOLE(1, MAX_PHASES, 1), .help = "The first boss phase that shows it."},
	{KEY(Part, untilPhase), WHOLE(1, MAX_PHASES, MAX_PHASES), .help = "The last boss phase that shows it."},
};

static void checkPart(Loader *loader, void *object)
{
	const Part *part = object;
	loaderRequire(loader, part->sprite->parts.count == 0, "sprite", "a part can't have parts of its own");
}

static const Type partType = {TYPE(Part, "part", partFields, "One moving piece of a sprite."), .check = checkPart};

static const Field spriteFields[] = {
	{KEY(Sprite, file), .kind = FIELD_IMAGE, .help = "A PNG or JPEG file, with its frames side by side."},
	{KEY(Sprite, frames), WHOLE(1, 256, 1), .help = "How many frames the file holds."},
	{KEY(Sprite, fps), NUMBER(0, 240, 12, "frames/s"), .help = "How fast the frames loop."},
	{KEY(Sprite, scale), NUMBER(0.01, 16, 1, NULL),
     .help = "Field pixels to one image pixel; 0.5 stays crisp on large screens."},
	{KEY(Sprite, turns), FLAG, .help = "Faces the way it moves. Draw it facing down."},
	{KEY(Sprite, spin), TURN_RATE(0), .help = "Steady clockwise rotation."},
	{KEY(Sprite, glow), FLAG, .help = "Adds its light to what is behind it."},
	{KEY(Sprite, parts), OBJECT(partType), .most = 64, .help = "Pieces drawn in order, in place of a file."},
};

static void checkSprite(Loader *loader, void *object)
{
	Sprite *sprite = object;
	/* A replay's pictures may have gone or changed since it was recorded. One that no longer fits counts as gone. */
	if (loader->assets.optional) {
		sprite->file = sprite->parts.count == 0 && sprite->file.width % sprite->frames == 0 ? sprite->file : (Asset){0};
	} else if (sprite->file.path) {
		loaderRequire(loader, sprite->parts.count == 0, "parts", "a sprite has a \"file\" or \"parts\", not both");
		loaderRequire(loader, sprite->file.width % sprite->frames == 0, "frames",
		              "the image's width doesn't divide into this many frames");
	} else {
		loaderRequire(loader, sprite->parts.count > 0, "file", "this sprite needs the key \"file\" or \"parts\"");
	}
}

const Type spriteType = {
	TYPE(Sprite, "sprite", spriteFields, "A picture. Wherever a sprite is named, the path of an image will do."),
	.check = checkSprite};

static const Field soundFields[] = {
	{KEY(Sound, file), .kind = FIELD_SOUND, .flags = REQUIRED,
     .help = "An OGG, Opus, FLAC, MP3 or WAV file of up to 60 s."},
	{KEY(Sound, volume), NUMBER(0, 1, 0.5, NULL), .help = "Its level in the mix."},
	{KEY(Sound, gap), SECONDS(0, 0.05), .help = "The least time between two starts."},
	{KEY(Sound, voices), WHOLE(1, 16, 2), .help = "How many copies may sound at once."},
};

const Type soundType = {
	TYPE(Sound, "sound", soundFields,
         "A sound effect. Redefine a name to change what the game plays; a unit can name a new one.")};

static const Field layerFields[] = {
	{KEY(Layer, sprite), SPRITE, .help = "What scrolls by."},
	{KEY(Layer, speed), SPEED(20), .help = "How fast it moves down at the usual scroll; 60 is the ground."},
	{KEY(Layer, x), PIXELS(400), .help = "Its centre."},
	{KEY(Layer, y), NUMBER(-100000, 100000, 450, "px"), .help = "Its centre when the sector or the place begins."},
	{KEY(Layer, once), FLAG, .help = "A landmark, which is never repeated."},
	{KEY(Layer, every), NUMBER(16, 100000, NAN, "px"),
     .help = "The distance between repeats; its own height if left out."},
};

static const Type layerType = {TYPE(Layer, "layer", layerFields, "One depth of a backdrop.")};

static const Field placeFields[] = {
	{KEY(Place, title), TEXT, .help = "Shown as the ship arrives."},
	{KEY(Place, stars), FLAG, .help = "Stars stream over it."},
	{KEY(Place, layers), OBJECT(layerType), .most = 16, .flags = REQUIRED, .help = "The backdrop, from far to near."},
};

const Type placeType = {
	TYPE(Place, "place", placeFields, "Scenery that a wave or a boss puts in place of its sector's.")};

static const Field remarkFields[] = {
	{KEY(Remark, speaker), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "Who speaks."},
	{KEY(Remark, portrait), NAME_IN(SECTION_SPRITES), .help = "Their picture."},
	{KEY(Remark, text), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "What they say."},
};

const Type remarkType = {TYPE(Remark, "remark", remarkFields, "One line of dialogue. Play goes on while it is shown.")};

static const Field sectorFields[] = {
	{KEY(Sector, name), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "Shown in the side panel."},
	{KEY(Sector, music), .kind = FIELD_MUSIC, .help = "An OGG, Opus, FLAC, MP3 or WAV file, looped."},
	{KEY(Sector, accent), .kind = FIELD_COLOR, .flags = REQUIRED, .help = "The colour of the panels' trim."},
	{KEY(Sector, layers), OBJECT(layerType), .most = 16, .flags = REQUIRED, .help = "The backdrop, from far to near."},
};

const Type sectorType = {TYPE(Sector, "sector", sectorFields, "The backdrop and music of ten waves.")};
