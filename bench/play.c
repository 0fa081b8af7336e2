/* Times what --bench can't: the real screens as a player has them, with sound, bombs, saving and reloading.
 * The auto pilot works the keys, and frames are unpaced. Prints one JSON line.
 *   play loop | play hour | play bomb|pounce|reload|watch FILE */
#include "app/app.h"
#include "app/frames.h"
#include "app/run.h"
#include "game/boss/bosses.h"
#include "game/entities.h"
#include "game/ship/player.h"
#include "game/ship/pounce.h"
#include "screens/screens.h"
#include "session/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <utime.h>

enum { MINUTE = 60 * TICK_RATE, LONGEST_LOOP = 40 * MINUTE, LOOPS = 2, BOMB_EVERY = 90 * TICK_RATE, SWARM_TICKS = 600 };

static App *app;
static Pilot pilot;

static bool begin(const char *file)
{
	Errors errors = {0};
	Startup startup = {{NULL, oneFile(file), .assets.trustedUntil = INT64_MAX},
	                   .window = {1280, 720, .renderer = RENDERER_CPU},
	                   .playsAtOnce = true,
	                   .setsSeed = true,
	                   .ticks = UNSET};
	Content *content = contentLoad(&startup.data, &errors);
	fputs(bufferText(&errors.text), stderr);
	errorsFree(&errors);
	if (!content) {
		return false;
	}
	startup.plan = (SessionPlan){stageSetup(content, 1), HUMAN};
	startup.plan.setup.invincible = true;
	startup.plan.setup.each[0].kit.bombs = 99;
	pilot = pilotCreate(file ? PILOT_IDLE : PILOT_AUTO, 1, 0);
	app = appOpen(startup, content, &screenHooks);
	return app != NULL;
}

static const Stage *stage(void)
{
	return app->run->session.stage;
}

/* Returns its milliseconds, without the pilot's. */
static double frame(Input extra)
{
	app->run->latched = soloInput(pilotInput(&pilot, stage()) | extra);
	app->frames->pacer.nextTick = 0;
	double start = clockSeconds();
	frameAwaitTicks(app);
	frameBeginTick(app);
	screenTop(app)->delegate->logic(app);
	frameEndTick(app);
	if (frameBeginDraw(app)) {
		screenTop(app)->delegate->draw(app);
		frameEndDraw(app);
	}
	return (clockSeconds() - start) * 1000;
}

static Input bombIfDue(void)
{
	return stage()->tick % BOMB_EVERY == BOMB_EVERY - 1 ? BUTTON_BOMB : 0;
}

/* The runs are the same, so a frame's least time leaves out the moments when the machine was busy elsewhere. */
static bool timeLoop(cJSON *line)
{
	static double least[LONGEST_LOOP];
	static bool inBossFight[LONGEST_LOOP];
	double rawSlowest = 0, bossSum = 0;
	int frames = 0, bossFrames = 0, slowest = 1;
	for (int run = 0; run < LOOPS; run++) {
		if (!begin(NULL)) {
			return false;
		}
		/* It ends with the ending's first frames, which store the score. */
		for (frames = 0; frames < LONGEST_LOOP && (app->screens->count == 1 || screenTop(app)->age < TICK_RATE);
		     frames++) {
			double took = frame(bombIfDue());
			least[frames] = run == 0 ? took : fmin(least[frames], took);
			rawSlowest = frames > 0 ? fmax(rawSlowest, took) : 0;
			inBossFight[frames] = bossIsFighting(stageBoss(stage()));
		}
		appClose(app);
	}
	/* The first frame is the launch. */
	for (int i = 1; i < frames; i++) {
		slowest = least[i] > least[slowest] ? i : slowest;
		bossSum += inBossFight[i] ? least[i] : 0;
		bossFrames += inBossFight[i];
	}
	reportRounded(line, "bossMs", bossSum / bossFrames, 2);
	reportRounded(line, "slowestMs", least[slowest], 2);
	reportRounded(line, "rawSlowestMs", rawSlowest, 2);
	return true;
}

static void watchMemory(cJSON *line)
{
	cJSON *peaks = cJSON_AddArrayToObject(line, "peakMiB");
	for (int frames = 1; frames <= 60 * MINUTE; frames++) {
		frame(bombIfDue());
		if (app->screens->count > 1) {
			screenPop(app);
		}
		struct rusage usage;
		if (frames % (20 * MINUTE) == 0 && getrusage(RUSAGE_SELF, &usage) == 0) {
			cJSON_AddItemToArray(peaks, cJSON_CreateNumber(round((double)usage.ru_maxrss / 1024)));
		}
	}
}

/* The slowest of that many frames with those buttons held. */
static double slowestOf(int frames, Input held)
{
	double slowest = 0;
	for (int i = 0; i < frames; i++) {
		slowest = fmax(slowest, frame(held));
	}
	return slowest;
}

/* Something that happens in a file's scene, after some ticks that are not timed. */
typedef struct {
	const char *name;
	int after, ticks;
	Input held;
	bool savesFile;
} Moment;

static const Moment *momentNamed(const char *name)
{
	static const Moment moments[] = {{"bomb", SWARM_TICKS, 2 * TICK_RATE, BUTTON_BOMB},
	                                 {"pounce", SWARM_TICKS, 5 * TICK_RATE, BUTTON_POUNCE},
	                                 {"reload", SWARM_TICKS, 2 * TICK_RATE, .savesFile = true},
	                                 {"watch", 2 * TICK_RATE, MINUTE / 2}};
	for (size_t i = 0; i < sizeof moments / sizeof *moments; i++) {
		if (strcmp(moments[i].name, name) == 0) {
			return &moments[i];
		}
	}
	return NULL;
}

static void timeMoment(cJSON *line, const Moment *moment, const char *file)
{
	slowestOf(moment->after, 0);
	if (moment->savesFile) {
		utime(file, NULL);
	}
	reportRounded(line, "slowestMs", slowestOf(moment->ticks, moment->held), 1);
	reportRounded(line, "pounceGems", stage()->players->pounce.gems, 0);
}

int main(int argc, char **argv)
{
	const char *job = argc > 1 ? argv[1] : "", *file = argc > 2 ? argv[2] : NULL;
	const Moment *moment = file ? momentNamed(job) : NULL;
	bool fine = false;
	cJSON *line = cJSON_CreateObject();
	if (!getenv("BENCH_HOME")) {
		fputs("this stores scores and resume points, so run it through bench/run, which gives it a home of its own\n",
		      stderr);
	} else if (strcmp(job, "loop") == 0) {
		fine = timeLoop(line);
	} else if (!moment && strcmp(job, "hour") != 0) {
		fputs("usage: play loop | play hour | play bomb|pounce|reload|watch FILE\n", stderr);
	} else if (begin(file)) {
		if (moment) {
			timeMoment(line, moment, file);
		} else {
			watchMemory(line);
		}
		fine = appClose(app);
	}
	reportPrint(line);
	return !fine;
}
