/* BulletML fires the same shots here as on libbulletml, which bench/reference.cpp plays. */
#include "base/text.h"
#include "platform/system/files.h"
#include "support/game.h"

#include <stdio.h>

enum { TICKS = 1500 };

/* In px, and in px/s. */
#define PLACE_TOLERANCE 0.02
#define SPEED_TOLERANCE 0.002

#define SAMPLES "/usr/share/doc/libbulletml-dev/doc/sample"

typedef struct {
	int tick;
	Vec at, velocity;
} Fired;

static double worstPlace, worstSpeed;

static void record(void *context, const Event *event)
{
	if (event->type == EVENT_BULLET) {
		bufferAppend(context, &(Fired){0, event->at, vecScale(event->velocity, TICK_RATE)}, sizeof(Fired));
	}
}

/* The two have different random numbers, so $rand becomes a constant. */
static const char *withoutChance(const char *path)
{
	static const char constant[5] = "0.371";
	char *text = (char *)scratch("%s", readText(path));
	for (char *at = text; (at = strstr(at, "$rand"));) {
		memcpy(at, constant, sizeof constant);
	}
	return text;
}

/* One firing from where the reference has its source, with the ship where it has its own. */
static Stage *startFiring(const char *xml, float rank)
{
	const Content *content = loadBulletMl(xml, "");
	assertThat(content, "%s", loadErrors());
	StageSetup setup = stageSetup(content, 1);
	setup.invincible = true;
	Stage *stage = playSetup(content, setup);
	stage->players->pos = (Vec){400, 800};
	stage->challenge.rank = rank;
	return stage;
}

static double gapBetween(const Fired *a, const Fired *b)
{
	return fmax(vecLength(vecSub(a->at, b->at)) / PLACE_TOLERANCE,
	            vecLength(vecSub(a->velocity, b->velocity)) / SPEED_TOLERANCE);
}

/* Takes the shot that is most like the wanted one out of those of its tick, which may come in another order. */
static bool takeMatch(Buffer *shots, const Fired *wanted)
{
	Fired *first = (Fired *)(void *)shots->bytes, *end = (Fired *)(void *)(shots->bytes + shots->size), *best = NULL;
	for (Fired *shot = first; shot < end; shot++) {
		best = !best || gapBetween(shot, wanted) < gapBetween(best, wanted) ? shot : best;
	}
	if (!best || gapBetween(best, wanted) > 1) {
		return false;
	}
	worstPlace = fmax(worstPlace, vecLength(vecSub(best->at, wanted->at)));
	worstSpeed = fmax(worstSpeed, vecLength(vecSub(best->velocity, wanted->velocity)));
	*best = end[-1];
	shots->size -= sizeof(Fired);
	return true;
}

/* False at the end. */
static bool readShot(const char **trace, Fired *shot)
{
	char *end = NULL;
	shot->tick = (int)strtol(*trace, &end, 10);
	if (end == *trace) {
		return false;
	}
	float *numbers[] = {&shot->at.x, &shot->at.y, &shot->velocity.x, &shot->velocity.y};
	for (int i = 0; i < COUNT_OF(numbers); i++) {
		*numbers[i] = strtof(end, &end);
	}
	*trace = end;
	return true;
}

/* Returns the first difference, or NULL. */
static const char *compare(const char *path, float rank, int *shotsSoFar)
{
	static const char *folder;
	folder = folder ? folder : tempFolder();
	const char *xml = withoutChance(path);
	Outcome reference = shellRun((Launch){REFERENCE}, WORDS("trace", writeText(folder, "fire.xml", xml),
	                                                        scratch("%d", TICKS), scratch("%g", (double)rank)));
	assertThat(reference.status == 0, "%s: %s", path, reference.err);
	Stage *stage = startFiring(xml, rank);
	static Buffer shots;
	stage->listener = (Listener){record, &shots};
	Fired wanted;
	bool isWanted = readShot(&reference.out, &wanted);
	for (int tick = 0; tick < TICKS; tick++) {
		bufferClear(&shots);
		stageTick(stage, soloInput(0));
		for (; isWanted && wanted.tick == tick; isWanted = readShot(&reference.out, &wanted), ++*shotsSoFar) {
			if (!takeMatch(&shots, &wanted)) {
				return scratch("at tick %d, no shot from (%g, %g) at (%g, %g)", tick, (double)wanted.at.x,
				               (double)wanted.at.y, (double)wanted.velocity.x, (double)wanted.velocity.y);
			}
		}
		if (shots.size > 0) {
			const Fired *extra = (const Fired *)(void *)shots.bytes;
			return scratch("at tick %d, an extra shot from (%g, %g)", tick, (double)extra->at.x, (double)extra->at.y);
		}
	}
	return NULL;
}

typedef struct {
	int files, shots, differences;
} Comparison;

static void compareTree(const char *folder, Comparison *tally)
{
	static const float ranks[] = {0, 0.5F, 1};
	Arena arena = {0};
	Paths paths = folderList(&arena, folder, "");
	EACH (const char *, path, paths) {
		if (!fileIsPlain(*path) && *pathName(*path) != '.') {
			compareTree(*path, tally);
		} else if (textEndsWith(*path, ".xml") && strcmp(pathName(*path), "template.xml") != 0) {
			tally->files++;
			for (int i = 0; i < COUNT_OF(ranks); i++) {
				const char *difference = compare(*path, ranks[i], &tally->shots);
				if (difference) {
					print_error("%s at rank %g: %s\n", *path, (double)ranks[i], difference);
					tally->differences++;
				}
			}
		}
	}
	arenaFree(&arena);
}

static void assertSame(const char *const *folders, int files)
{
	Comparison tally = {0};
	worstPlace = worstSpeed = 0;
	for (; *folders; folders++) {
		compareTree(*folders, &tally);
	}
	print_message("%d files, %d shots, at most %.3f px and %.3f px/s apart\n", tally.files, tally.shots, worstPlace,
	              worstSpeed);
	assert_int_equal(tally.differences, 0);
	assert_int_equal(tally.files, files);
}

TEST(theFilesOfTwoGamesFireTheSameShots)
{
	assertSame(WORDS("/usr/share/games/rrootage", "/usr/share/games/noiz2sa"), 141);
}

TEST(soDoTheLibrarysSamples)
{
	/* Small containers install no documentation. */
	if (!fileExists(SAMPLES "/template.xml")) {
		skip();
	}
	assertSame(WORDS(SAMPLES), 17);
}

TEST(soDoTheCornersOfTheSpecification)
{
	assertSame(WORDS(PROJECT_ROOT "/tests/fixtures/bulletml"), 8);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(theFilesOfTwoGamesFireTheSameShots),
		cmocka_unit_test(soDoTheLibrarysSamples),
		cmocka_unit_test(soDoTheCornersOfTheSpecification),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
