/* Times what --bench can't: the real screens as a player has them, with sound, bombs, saving and reloading.
 * The auto pilot works the keys, and frames are unpaced. Prints one JSON line.
 *   play loop | play hour | play bomb FILE | play reload FILE */
#include "app/app.h"
#include "app/frames.h"
#include "app/run.h"
#include "game/boss/bosses.h"
#include "game/entities.h"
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

/* A bomb, or a save of the file, once the scene is full. */
static void timeBlow(cJSON *line, const char *touched)
{
	double slowest = 0;
	for (int i = 0; i < SWARM_TICKS; i++) {
		frame(0);
	}
	if (touched) {
		utime(touched, NULL);
	}
	for (int i = 0; i < 2 * TICK_RATE; i++) {
		slowest = fmax(slowest, frame(touched ? 0 : BUTTON_BOMB));
	}
	reportRounded(line, "slowestMs", slowest, 1);
}

int main(int argc, char **argv)
{
	const char *job = argc > 1 ? argv[1] : "", *file = argc > 2 ? argv[2] : NULL;
	bool isBlow = file && (strcmp(job, "bomb") == 0 || strcmp(job, "reload") == 0), fine = false;
	cJSON *line = cJSON_CreateObject();
	if (!getenv("BENCH_HOME")) {
		fputs("this stores scores and resume points, so run it through bench/run, which gives it a home of its own\n",
		      stderr);
	} else if (strcmp(job, "loop") == 0) {
		fine = timeLoop(line);
	} else if (!isBlow && strcmp(job, "hour") != 0) {
		fputs("usage: play loop | play hour | play bomb FILE | play reload FILE\n", stderr);
	} else if (begin(file)) {
		if (isBlow) {
			timeBlow(line, strcmp(job, "reload") == 0 ? file : NULL);
		} else {
			watchMemory(line);
		}
		fine = appClose(app);
	}
	reportPrint(line);
	return !fine;
}
