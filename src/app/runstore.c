#include "app/runstore.h"

#include "app/activecontent.h"
#include "app/run.h"
#include "app/startup.h"
#include "game/ship/player.h"
#include "platform/system/files.h"
#include "profile/options.h"
#include "profile/replaystore.h"

#include <time.h>

bool runCanBeResumed(const App *app)
{
	return app->run->kind->isArcade && !contentIsTimed(app->content) && app->run->session.plan.pilot == HUMAN &&
	       app->startup->ticks == UNSET;
}

static const char *resumedShip(const App *app, int player)
{
	const StageSetup *setup = &app->run->session.checkpoint.resume;
	return player < maxInt(1, setup->players) ? contentShip(app->content, setup->each[player].ship)->def.name : NULL;
}

void runRemember(App *app)
{
	Run *run = app->run;
	run->session.checkpoint.changed = false;
	if (runCanBeResumed(app) && sessionIsOver(&run->session)) {
		resumeForget(app->store, run->id);
	} else if (runCanBeResumed(app)) {
		const ContentPaths *paths = &app->active->paths;
		ResumeMod mods[MAX_PLAYER_FILES] = {0};
		for (int i = 0; i < paths->files.count; i++) {
			mods[i] = (ResumeMod){.path = paths->files.items[i], paths->titles[i]};
		}
		resumeRemember(app->store, &(Interrupted){.run = run->id,
		                                          app->content->hash,
		                                          &(StoredSetup){.setup = run->session.checkpoint.resume},
		                                          lastFile(&app->active->paths.files),
		                                          app->active->paths.folder,
		                                          run->ranked,
		                                          run->slowestSpeed,
		                                          {run->splits.items, run->splits.count},
		                                          runTotals(run),
		                                          (int)app->content->course,
		                                          {resumedShip(app, 0), resumedShip(app, 1)},
		                                          {mods, paths->files.count}});
	}
}

/* Where there is no choice of ship, it goes without saying. */
static const char *shipToName(const Stage *stage, int player)
{
	return player < stage->playerCount && stage->content->game.ships.count > 1 ? shipTitle(stage->players[player].ship)
	                                                                           : NULL;
}

void runRecordScoreUnder(App *app, uint64_t data)
{
	const Run *run = app->run;
	const Stage *stage = run->session.stage;
	/* After a continue there may be no score, but the entry that the run has must still get its name. */
	if (!run->ranked || (stageScore(stage) == 0 && !scoresEntry(app->scores, run->id))) {
		return;
	}
	const char *source =
		lastFile(&app->active->paths.files) ? lastFile(&app->active->paths.files) : app->active->paths.folder;
	const About *about = app->content->wholeGame ? app->content->wholeGame : app->content->game.about;
	HighScore entry = {.run = run->id,
	                   .data = data,
	                   .label = about    ? about->title
	                            : source ? pathName(source)
	                                     : OWN_DATA_LABEL,
	                   .difficulty = (int)stage->setup.difficulty,
	                   .course = (int)app->content->course,
	                   .ticks =
	                       contentIsRush(app->content) && stage->status == STAGE_COMPLETE ? runTotals(run).ticks : 0,
	                   .players = stage->playerCount,
	                   .name = app->options->name,
	                   .ship = shipToName(stage, 0),
	                   .ship2 = shipToName(stage, 1),
	                   .score = (uint64_t)stageScore(stage),
	                   .time = (uint64_t)time(NULL),
	                   .wave = stage->wave.number,
	                   .continues = stage->players->continues,
	                   .resumes = stage->setup.resumes,
	                   .speed = run->slowestSpeed,
	                   .splits = {run->splits.items, run->splits.count}};
	scoresSubmit(app->scores, app->store, &entry);
}

void runRecordScore(App *app)
{
	runRecordScoreUnder(app, app->content->hash);
}

void runStoreReplay(App *app)
{
	const Run *run = app->run;
	Buffer bytes = {0};
	/* A modder's many restarts, and runs that a script or a pilot flew, would push the player's own out of the last
	 * ten. */
	bool played =
		run->session.plan.pilot == HUMAN && (app->startup->ticks == UNSET || scoresEntry(app->scores, run->id));
	bool wanted = played && !run->kind->isPractice && !run->edited && run->session.stage->tick > 0;
	if (wanted && !sessionEncodeReplay(&run->session, app->options->name, &bytes)) {
		replayStoreAdd(app->store, app->scores, run->id, run->part, &bytes);
	}
	bufferFree(&bytes);
}

/* Leaving doesn't undo a hit: it costs a bomb if there is one, or else the ship. */
static void settleHits(Session *session)
{
	while (!sessionIsOver(session)) {
		Inputs inputs = {0};
		bool anyStruck = false;
		EACH_PLAYER (const Player, player, session->stage) {
			bool struck = player->state == PLAYER_STRUCK;
			inputs.of[player->index] = struck && !(player->held & BUTTON_BOMB) ? BUTTON_BOMB : 0;
			anyStruck |= struck;
		}
		if (!anyStruck) {
			return;
		}
		sessionTick(session, inputs);
	}
}

void runPartWithSoloScore(App *app)
{
	runRecordScore(app);
	if (scoresEntry(app->scores, app->run->id)) {
		uint64_t solo = app->run->id;
		runStoreReplay(app);
		runRenumber(app->run);
		runRemember(app);
		resumeForget(app->store, solo);
	}
}

void runEnd(App *app, bool finished)
{
	Run *run = app->run;
	if (run->kind->isShown || run->ended) {
		return;
	}
	run->ended = true;
	if (run->reviewing) {
		runSeek(app, timelineLength(&run->session.timeline));
	}
	if (!finished && runCanBeResumed(app)) {
		settleHits(&run->session);
	}
	if (run->kind->settle) {
		run->kind->settle(app);
	}
	runRecordScore(app);
	runStoreReplay(app);
	if (app->startup->record) {
		app->failed |= !sessionWriteReplay(&run->session, app->options->name, app->startup->record);
	}
	if (runCanBeResumed(app) && finished) {
		resumeForget(app->store, run->id);
	} else {
		runRemember(app);
	}
}
