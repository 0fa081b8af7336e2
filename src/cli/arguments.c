#include "cli/arguments.h"

#include "base/text.h"
#include "platform/log.h"
#include "session/bench.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum {
	HEADLESS_TICKS = 216000,
	BENCH_TICKS = 3600,
	MOST_TICKS = 2000000000,
	SMALLEST_WINDOW = 160,
	LARGEST_WINDOW = 8192
};
enum { FIRST_OPTION = 256 };

typedef enum { SWITCH, WORD, CHOICE_OF, TICKS, SEED, SIZE, HELP, VERSION } Takes;

typedef struct {
	const char *name, *value;
	Takes takes;
	size_t offset;
	const char *help;
	const char *const *choices;
} Option;

static const char *const rendererNames[] = {"auto", "gpu", "cpu", NULL};

#define INTO(member) offsetof(Arguments, member)

static const Option options[] = {
	{"wave", "N|NAME", WORD, INTO(wave), "start at that wave, with a loadout that suits it"},
	{"mission", "NAME", WORD, INTO(mission), "fly data/missions/NAME.json, without touching a save"},
	{"difficulty", "LEVEL", CHOICE_OF, INTO(difficulty), "easy, normal (the default), hard or insane", difficultyNames},
	{"seed", "N", SEED, INTO(seed), "the random seed (1 when headless)"},
	{"data", "DIR", WORD, INTO(data), "use this folder in place of data/"},
	{"copy-data", "DIR", WORD, INTO(copyData), "copy the game's data to a new folder, for editing, and exit"},
	{"check", NULL, SWITCH, INTO(check), "check FILE, or all the data, and exit"},
	{"analyze", NULL, SWITCH, INTO(analyze), "fly every wave, or --wave, and report on its fairness"},
	{"json", NULL, SWITCH, INTO(json), "print that report as JSON"},
	{"preview", "OUT.png", WORD, INTO(preview), "draw the first wave, or --wave, on one sheet"},
	{"schema", NULL, SWITCH, INTO(schema), "print the JSON Schema of the data files"},
	{"mission-schema", NULL, SWITCH, INTO(missionSchema), "print the JSON Schema of missions"},
	{"reference", NULL, SWITCH, INTO(reference), "print every key of the data files, as Markdown"},
	{"headless", NULL, SWITCH, INTO(headless), "no window, sound or stored files; full speed"},
	{"ticks", "N", TICKS, INTO(ticks), "stop after N ticks (216000 when headless); 60 make a second"},
	{"pilot", "WHO", CHOICE_OF, INTO(pilot), "let the computer fly: idle, fire, novice or auto", pilotNames},
	{"invincible", NULL, SWITCH, INTO(invincible), "nothing hurts the ship, and bosses don't escape"},
	{"trace", NULL, SWITCH, INTO(trace), "print each game event as a JSON line"},
	{"screenshot", "OUT.png", WORD, INTO(screenshot), "save the last frame"},
	{"record", "OUT", WORD, INTO(record), "write the run's replay"},
	{"replay", "FILE", WORD, INTO(replay), "watch a replay; with --headless, verify it"},
	{"bench", NULL, SWITCH, INTO(bench), "time one tick a frame, unpaced, after 600 ticks of warm-up"},
	{"renderer", "WHICH", CHOICE_OF, INTO(renderer), "auto (the default), gpu or cpu", rendererNames},
	{"window", "WxH", SIZE, INTO(width), "the window's size, such as 1280x720"},
	{"fullscreen", NULL, SWITCH, INTO(fullscreen), "fill the screen"},
	{"mute", NULL, SWITCH, INTO(mute), "no sound"},
	{"help", NULL, HELP, 0, "show this and exit"},
	{"version", NULL, VERSION, 0, "show the version and exit"},
};

static void printHelp(void)
{
	puts(
		"Usage: shooter [FILE.json] [OPTIONS]\n\nStarclaw, a vertical shoot 'em up. FILE is a wave file or a mission.\n");
	for (const Option *option = options; option < options + COUNT_OF(options); option++) {
		printf("  --%s %-*s%s\n", option->name, 21 - (int)strlen(option->name), option->value ? option->value : "",
		       option->help);
	}
	puts("\nArrows or WASD move; Z, Space or Left Ctrl fires; Left Shift focuses; X bombs; Esc pauses.\n"
	     "Exit status: 0 fine, 1 bad data or a failure, 2 bad usage.");
}

static bool parseWhole(const char *text, char ending, uint64_t low, uint64_t high, uint64_t *value)
{
	return textToWhole(text, ending, value) && *value >= low && *value <= high;
}

static int refuse(const Option *option, const char *value, const char *expected)
{
	logMessage("--%s takes %s, not \"%s\"", option->name, expected, value);
	return EXIT_USAGE;
}

static int readChoice(const Option *option, const char *value, int *choice)
{
	for (int i = 0; option->choices[i]; i++) {
		if (textMeans(value, option->choices[i])) {
			*choice = i;
			return KEEP_GOING;
		}
	}
	Buffer expected = {0};
	bufferPrint(&expected, "%s", option->choices[0]);
	for (int i = 1; option->choices[i]; i++) {
		bufferPrint(&expected, "%s%s", option->choices[i + 1] ? ", " : " or ", option->choices[i]);
	}
	int status = refuse(option, value, expected.bytes);
	bufferFree(&expected);
	return status;
}

static int readOption(Arguments *arguments, const Option *option, const char *value)
{
	void *target = (char *)arguments + option->offset;
	uint64_t first = 0, second = 0;
	switch (option->takes) {
	case SWITCH:
		*(bool *)target = true;
		return KEEP_GOING;
	case WORD:
		*(const char **)target = value;
		return *value ? KEEP_GOING : refuse(option, value, option->value);
	case CHOICE_OF:
		return readChoice(option, value, target);
	case TICKS:
		if (!parseWhole(value, '\0', 0, MOST_TICKS, &first)) {
			return refuse(option, value, "a whole number up to 2000000000");
		}
		arguments->ticks = (int)first;
		return KEEP_GOING;
	case SEED:
		arguments->hasSeed = true;
		return parseWhole(value, '\0', 0, UINT64_MAX, target)
		           ? KEEP_GOING
		           : refuse(option, value, "a whole number of up to 64 bits");
	case SIZE:
		if (!parseWhole(value, 'x', SMALLEST_WINDOW, LARGEST_WINDOW, &first) ||
		    !parseWhole(strchr(value, 'x') + 1, '\0', SMALLEST_WINDOW, LARGEST_WINDOW, &second)) {
			return refuse(option, value, "a size such as 1280x720, from 160 to 8192 a side");
		}
		arguments->width = (int)first;
		arguments->height = (int)second;
		return KEEP_GOING;
	case HELP:
		printHelp();
		return EXIT_FINE;
	default:
		puts("Starclaw " STARCLAW_VERSION);
		return EXIT_FINE;
	}
}

static int refuseOption(int found, const char *word)
{
	Nearest nearest = {.typed = word + strspn(word, "-")};
	for (int i = 0; i < COUNT_OF(options); i++) {
		nearestOffer(&nearest, options[i].name);
	}
	if (optopt >= FIRST_OPTION) {
		logMessage(found == ':' ? "--%s needs a value" : "--%s takes no value", options[optopt - FIRST_OPTION].name);
	} else if (nearest.best) {
		logMessage("unknown option %s; did you mean --%s?", word, nearest.best);
	} else {
		logMessage("unknown option %s; try --help", word);
	}
	return EXIT_USAGE;
}

/* Makes it the FILE. */
static int findMission(Arguments *arguments)
{
	static char path[4096];
	if (arguments->file) {
		logMessage("give --mission or a FILE, not both");
		return EXIT_USAGE;
	}
	Arena arena = {0};
	Nearest nearest = {.typed = arguments->mission};
	const char *found = missionFind(&arena, arguments->data, &nearest);
	if (found) {
		snprintf(path, sizeof path, "%s", found);
		arguments->file = path;
	} else {
		logMessage(nearest.best ? "no mission \"%s\"; did you mean \"%s\"?" : "no mission \"%s\" in %s", nearest.typed,
		           nearest.best ? nearest.best : missionFolder(&arena, arguments->data));
	}
	arenaFree(&arena);
	return found ? KEEP_GOING : EXIT_USAGE;
}

static int settle(Arguments *arguments)
{
	if (arguments->mission && findMission(arguments) != KEEP_GOING) {
		return EXIT_USAGE;
	}
	if (arguments->ticks == UNSET && (arguments->bench || arguments->headless)) {
		int usual = arguments->bench ? BENCH_TICKS : HEADLESS_TICKS;
		arguments->ticks = arguments->replay ? MAX_REPLAY_TICKS : usual;
	}
	bool shapesRun = arguments->wave || arguments->mission || arguments->hasSeed || arguments->invincible ||
	                 arguments->pilot != UNSET || arguments->difficulty != UNSET;
	if (arguments->replay &&
	    (shapesRun || arguments->record || arguments->check || arguments->analyze || arguments->preview)) {
		logMessage(
			"a replay holds its own wave, seed, difficulty and inputs, so --replay goes with no option that sets up a run");
		return EXIT_USAGE;
	}
	if (arguments->json && !arguments->analyze) {
		logMessage("--json goes with --analyze");
		return EXIT_USAGE;
	}
	if (arguments->bench && arguments->ticks <= BENCH_WARM_UP_TICKS) {
		logMessage("--bench needs more --ticks than its %d of warm-up", BENCH_WARM_UP_TICKS);
		return EXIT_USAGE;
	}
	return KEEP_GOING;
}

int argumentsParse(Arguments *arguments, int count, char **words)
{
	*arguments = (Arguments){.difficulty = UNSET, .pilot = UNSET, .ticks = UNSET};
	struct option table[COUNT_OF(options) + 1] = {{0}};
	for (int i = 0; i < COUNT_OF(options); i++) {
		table[i] = (struct option){options[i].name, options[i].value ? required_argument : no_argument, NULL,
		                           FIRST_OPTION + i};
	}
	opterr = 0;
	for (int found = 0; (found = getopt_long_only(count, words, ":h", table, NULL)) != -1;) {
		if (found == 'h') {
			printHelp();
			return EXIT_FINE;
		}
		int status = found < FIRST_OPTION ? refuseOption(found, words[optind - 1])
		                                  : readOption(arguments, &options[found - FIRST_OPTION], optarg);
		if (status != KEEP_GOING) {
			return status;
		}
	}
	if (count - optind > 1) {
		logMessage("only one FILE can be played, but both \"%s\" and \"%s\" were given", words[optind],
		           words[optind + 1]);
		return EXIT_USAGE;
	}
	arguments->file = optind < count ? words[optind] : NULL;
	return settle(arguments);
}
