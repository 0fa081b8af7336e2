#include "platform/video/cpu/stamps.h"

#include "platform/video/cpu/sampler.h"

enum { SLOT_BITS = 15, SLOTS = 1 << SLOT_BITS, UPRIGHT = 255 };
/* The usual memory is for a frame of the usual height, and grows with its square. Stamps that fill their memory within
 * a few frames are all in use, so they are given more of it. */
enum { USUAL_BYTES = 4 << 20, USUAL_HEIGHT = 720, MOST_BYTES = 96 << 20, FEW_FRAMES = 60 };

typedef struct {
	uint64_t key;
	const Picture *picture;
} Stamp;

static struct {
	Stamp slots[SLOTS];
	Arena memory;
	size_t bytes;
	size_t usual, room; /* in bytes; the room is beyond the usual */
	int count, age;     /* the age is in frames */
} stamps;

void stampsDrop(void)
{
	memset(stamps.slots, 0, sizeof stamps.slots);
	arenaFree(&stamps.memory);
	stamps.bytes = stamps.room = 0;
	stamps.count = stamps.age = 0;
}

void stampsBeginFrame(int height)
{
	float zoom = maxFloat(1, (float)height / USUAL_HEIGHT);
	stamps.usual = (size_t)minFloat(USUAL_BYTES * zoom * zoom, MOST_BYTES / 2.0F);
	stamps.age = minInt(stamps.age + 1, FEW_FRAMES);
}

static bool hasRoom(void)
{
	if (stamps.bytes > stamps.usual + stamps.room && stamps.age < FEW_FRAMES && stamps.bytes < MOST_BYTES) {
		stamps.room += USUAL_BYTES;
	}
	return stamps.bytes <= stamps.usual + stamps.room && stamps.count <= SLOTS / 2;
}

static const Picture *makeStamp(const Quad *quad, Vec facing)
{
	Place place = {quad->upright ? vecScale(quad->size, 0.5F) : (Vec){0}, facing};
	SDL_Rect bounds = quadBounds(quad, place);
	size_t bytes = (size_t)picturePitch(bounds.w) * (size_t)bounds.h * 4;
	Picture *stamp = arenaAllocate(&stamps.memory, sizeof *stamp);
	*stamp = (Picture){arenaAllocate(&stamps.memory, bytes), bounds.w, bounds.h, picturePitch(bounds.w), {1, 1},
	                   .serial = pictureNewSerial()};
	Sampler sampler = samplerOf(quad, place);
	for (int y = 0; y < bounds.h; y++) {
		for (int x = 0; x < bounds.w; x += MOST_SAMPLED) {
			samplerRead(&sampler, bounds.x + x, bounds.y + y, minInt(MOST_SAMPLED, bounds.w - x),
			            stamp->pixels + (ptrdiff_t)y * stamp->pitch + x);
		}
	}
	stamps.bytes += bytes;
	stamps.count++;
	return stamp;
}

/* The nearest of that many angles. atan2f would take as long as drawing a bullet; this is within a quarter degree. */
static int nearestAngle(Vec facing, int angles)
{
	float sine = fabsf(facing.x), cosine = fabsf(facing.y);
	float ratio = minFloat(sine, cosine) / maxFloat(maxFloat(sine, cosine), 1e-9F);
	float fromAxis = ratio * (0.125F + 0.04345F * (1 - ratio));
	float fromVertical = 0.125F + copysignf(0.125F - fromAxis, sine - cosine);
	float turns = copysignf(0.25F - copysignf(0.25F - fromVertical, facing.y), facing.x);
	return (int)((turns + 1) * (float)angles + 0.5F) & (angles - 1);
}

const Picture *stampOf(const Quad *quad, Vec facing)
{
	int angles = quad->size.x + quad->size.y > 48 ? 128 : 64;
	int angle = quad->upright ? UPRIGHT : nearestAngle(facing, angles);
	uint64_t key = (uint64_t)quad->picture->serial << 33 | (uint64_t)(int)quad->size.x << 21 |
	               (uint64_t)(int)quad->size.y << 9 | (uint64_t)angle << 1 | quad->flipped;
	size_t slot = (size_t)(key * 0x9e3779b97f4a7c15U >> (64 - SLOT_BITS));
	while (stamps.slots[slot].key && stamps.slots[slot].key != key) {
		slot = (slot + 1) % SLOTS;
	}
	if (!stamps.slots[slot].key && hasRoom()) {
		stamps.slots[slot] =
			(Stamp){key, makeStamp(quad, quad->upright ? DOWN : vecFromAngle(360 * fraction(angle, angles)))};
	}
	return stamps.slots[slot].picture;
}
