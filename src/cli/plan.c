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

bool argumentsPlan(const Arguments *arguments, const Content *content, SessionPlan *plan)
{
	if (content->mission && (arguments->wave || arguments->analyze || arguments->preview)) {
		logMessage("--wave, --analyze and --preview are for wave files, and %s is a mission", arguments->file);
		return false;
	}
	int wave = arguments->wave ? findWave(arguments->wave, content) : 1;
	*plan = (SessionPlan){stageSetup(content, wave), arguments->pilot, arguments->trace,
	                      .records = arguments->record != NULL};
	plan->setup.difficulty = arguments->difficulty == UNSET ? NORMAL : (DifficultyId)arguments->difficulty;
	plan->setup.invincible = arguments->invincible;
	plan->setup.seed = arguments->hasSeed ? arguments->seed : plan->setup.seed;
	if (arguments->pilot == UNSET) {
		plan->pilot = arguments->headless ? PILOT_IDLE : HUMAN;
	}
	return wave != 0;
}

bool argumentsWantPlayer(const Arguments *arguments)
{
	return arguments->command == COMMAND_PLAY && arguments->ticks == UNSET;
}

ContentRequest argumentsData(const Arguments *arguments)
{
	/* Decoding all of the game's own art would slow every start, so only a --check of the whole data does. */
	return (ContentRequest){arguments->data, arguments->file,
	                        .assets.trustedUntil = arguments->check && !arguments->file ? 0 : INT64_MAX};
}

Startup argumentsStartup(const Arguments *arguments, SessionPlan plan)
{
	return (Startup){
		.data = argumentsData(arguments),
		.plan = plan,
		.window = {arguments->width, arguments->height, .fullscreen = arguments->fullscreen,
	               .renderer = (RendererChoice)arguments->renderer},
		.playsAtOnce = arguments->file || arguments->wave || arguments->pilot != UNSET || arguments->ticks != UNSET,
		.setsDifficulty = arguments->difficulty != UNSET,
		.setsSeed = arguments->hasSeed,
		.setsWave = arguments->wave != NULL,
		.mute = arguments->mute,
		.bench = arguments->bench,
		.ticks = arguments->ticks,
		.screenshot = arguments->screenshot,
		.record = arguments->record,
		.replay = arguments->replay,
	};
}
