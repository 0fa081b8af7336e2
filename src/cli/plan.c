/* From the parsed arguments to the data, the run and the window that they ask for. */
#include "base/text.h"
#include "cli/arguments.h"
#include "game/schedule.h"
#include "platform/system/log.h"

#include <string.h>

/* The first number whose wave, boss or boss's title has that name, or 0. */
static int waveNamed(const Content *content, const char *name)
{
	Arena arena = {0};
	const char *wanted = textFold(&arena, name);
	int last = maxInt(waveLastListed(content), content->game.arcade->guardians.count * WAVES_PER_SECTOR), found = 0;
	for (int number = 1; number <= last && !found && *wanted; number++) {
		const Boss *boss = waveBoss(content, number);
		const char *names[] = {waveName(content, number), boss ? boss->def.name : "", waveTitle(content, number)};
		for (int i = 0; i < COUNT_OF(names); i++) {
			found = strcmp(textFold(&arena, names[i]), wanted) == 0 ? number : found;
		}
	}
	arenaFree(&arena);
	return found;
}

static bool namesLastBoss(const Content *content, const char *name)
{
	const Boss *boss = content->game.arcade->lastBoss;
	Arena arena = {0};
	const char *wanted = textFold(&arena, name);
	bool matches = boss && (strcmp(boss->def.folded, wanted) == 0 ||
	                        strcmp(textFold(&arena, boss->forms.items->title), wanted) == 0);
	arenaFree(&arena);
	return matches;
}

static bool planPhase(int phase, const Content *content, StageSetup *setup)
{
	const Boss *boss = setupBoss(content, setup);
	setup->phase = maxInt(0, phase - 1);
	setup->skipsEntrance = phase > 0;
	if (phase > 0 && !boss) {
		logMessage("--phase is for a boss, and wave %d has none", setup->wave);
	} else if (boss && phase > boss->phases.count) {
		logMessage("--phase %d is past the last of the boss \"%s\", which is %d", phase, boss->def.name,
		           boss->phases.count);
	}
	return phase <= (boss ? boss->phases.count : 0);
}

static int findWave(const char *typed, const Content *content)
{
	uint64_t number = 0;
	if (textToWhole(typed, '\0', &number) && number >= 1 && number <= MAX_WAVE_NUMBER) {
		return (int)number;
	}
	int found = waveNamed(content, typed);
	if (!found) {
		Nearest nearest = {.typed = typed};
		for (int wave = 1; wave <= waveLastOffered(content); wave++) {
			nearestOffer(&nearest, waveName(content, wave));
		}
		if (nearest.best && *nearest.best) {
			logMessage("no wave \"%s\"; did you mean \"%s\"?", typed, nearest.best);
		} else {
			logMessage("no wave \"%s\"; --wave takes a wave's name, or a number from 1 to %d", typed, MAX_WAVE_NUMBER);
		}
	}
	return found;
}

/* Its place in the list of ships, or UNSET with a message. */
static int findShip(Arena *arena, const char *typed, const Content *content)
{
	Nearest nearest = {.typed = typed};
	for (int i = 0; i < content->game.ships.count; i++) {
		const Ship *ship = contentShip(content, i);
		if (strcmp(textFold(arena, ship->def.name), textFold(arena, typed)) == 0) {
			return i;
		}
		nearestOffer(&nearest, ship->def.name);
	}
	if (nearest.best) {
		logMessage("no ship \"%s\"; did you mean \"%s\"?", typed, nearest.best);
	} else {
		logMessage("no ship \"%s\"; --list ships names them", typed);
	}
	return UNSET;
}

/* One name is for both players, and two names mean that two play. */
static bool planPlayers(const Arguments *arguments, const Content *content, StageSetup *setup)
{
	const char *first = arguments->ship, *comma = first ? strchr(first, ',') : NULL;
	setup->players = comma || arguments->partners > 0 ? MAX_PLAYERS : 1;
	if (comma && (arguments->partners == 0 || arguments->analyze || arguments->preview)) {
		logMessage("--ship names two ships, but there is only one player");
		return false;
	}
	if (setup->players > 1 && content->mission) {
		logMessage("two can play the arcade or a wave file, but %s is a mission", arguments->file);
		return false;
	}
	Arena arena = {0};
	const char *names[MAX_PLAYERS] = {comma ? arenaText(&arena, first, (size_t)(comma - first)) : first,
	                                  comma ? comma + 1 : first};
	int ship = 0;
	for (int i = 0; i < MAX_PLAYERS && first && ship != UNSET; i++) {
		ship = findShip(&arena, names[i], content);
		setupChooseShip(content, setup, i, maxInt(0, ship));
	}
	arenaFree(&arena);
	return ship != UNSET;
}

bool argumentsPlan(const Arguments *arguments, const Content *content, SessionPlan *plan)
{
	if (content->mission && content->mission->waves.count == 0 &&
	    (arguments->wave || arguments->analyze || arguments->preview)) {
		logMessage(
			"--wave, --analyze and --preview need waves, and %s is a mission with none; only an assault has them",
			arguments->file);
		return false;
	}
	if (content->mission && arguments->course > COURSE_ARCADE) {
		logMessage("--mode is for the arcade or a wave file, and %s is a mission", arguments->file);
		return false;
	}
	bool atLastBoss = arguments->wave && !content->mission && namesLastBoss(content, arguments->wave);
	int wave = atLastBoss ? waveLastOfLoop(content) : arguments->wave ? findWave(arguments->wave, content) : 1;
	*plan = (SessionPlan){stageSetup(content, wave), arguments->pilot, arguments->trace,
	                      .records = arguments->record != NULL};
	plan->setup.difficulty = arguments->difficulty == UNSET ? NORMAL : (DifficultyId)arguments->difficulty;
	plan->setup.atLastBoss = atLastBoss;
	plan->setup.invincible = arguments->invincible;
	plan->setup.seed = arguments->hasSeed ? arguments->seed : plan->setup.seed;
	if (arguments->pilot == UNSET) {
		plan->pilot = arguments->headless ? PILOT_IDLE : HUMAN;
	}
	return wave != 0 && planPhase(arguments->phase, content, &plan->setup) &&
	       planPlayers(arguments, content, &plan->setup);
}

bool argumentsWantPlayer(const Arguments *arguments)
{
	return arguments->command == COMMAND_PLAY && arguments->ticks == UNSET;
}

ContentRequest argumentsData(const Arguments *arguments)
{
	/* Decoding all of the game's own art would slow every start, so only a --check of the whole data does. */
	return (ContentRequest){arguments->data, arguments->files,
	                        .assets.trustedUntil = arguments->check && !arguments->file ? 0 : INT64_MAX,
	                        .course = (Course)maxInt(COURSE_ARCADE, arguments->course)};
}

Startup argumentsStartup(const Arguments *arguments, SessionPlan plan)
{
	return (Startup){
		.data = argumentsData(arguments),
		.plan = plan,
		.window = {arguments->width, arguments->height, .fullscreen = arguments->fullscreen,
	               .renderer = (RendererChoice)arguments->renderer},
		.playsAtOnce = arguments->file || arguments->wave || arguments->course != UNSET || arguments->pilot != UNSET ||
	                   arguments->ticks != UNSET,
		.setsDifficulty = arguments->difficulty != UNSET,
		.setsShips = arguments->ship != NULL,
		.setsSeed = arguments->hasSeed,
		.setsWave = arguments->wave != NULL,
		.unlocks = arguments->unlock,
		.mute = arguments->mute,
		.bench = arguments->bench,
		.ticks = arguments->ticks,
		.screenshot = arguments->screenshot,
		.record = arguments->record,
		.replay = arguments->replay,
		.edits = arguments->edit,
		.edited = arguments->edited,
		.link = arguments->link,
	};
}
