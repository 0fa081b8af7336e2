#include "cli/arguments.h"

#include "base/text.h"
#include "cli/settle.h"
#include "content/link.h"
#include "platform/system/log.h"
#include "profile/replaystore.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { MOST_TICKS = 2000000000, MOST_FLIGHTS = 10000, SMALLEST_WINDOW = 160, LARGEST_WINDOW = 8192 };
enum { FIRST_OPTION = 256 };

/* Sets of commands. */
enum {
	NEW_RUNS = COMMAND_PLAY | COMMAND_HEADLESS,
	REPLAYS = COMMAND_WATCH | COMMAND_VERIFY,
	RUNS = NEW_RUNS | REPLAYS,
	STUDIES = COMMAND_ANALYZE | COMMAND_PREVIEW,
	DATA_READERS = RUNS | STUDIES | COMMAND_CHECK | COMMAND_LIST | COMMAND_PACK,
	ANY = ~0
};

typedef enum { SWITCH, WORD, CHOICE_OF, TICKS, PHASE, FLIGHTS, SEED, SIZE, HELP, VERSION } Takes;

typedef struct {
	const char *name, *value;
	Takes takes;
	size_t offset;
	int commands; /* those that it goes with */
	const char *help;
	const char *const *choices;
} Option;

static const char *const rendererNames[] = {"auto", "gpu", "cpu", NULL};
static const char *const playerCounts[] = {"1", "2", NULL};
static const char *const listingNames[] = {"ships", "waves", "bosses", "attacks", "missions", "mods", NULL};

#define INTO(member) offsetof(Arguments, member)

static const Option options[] = {
	{"wave", "N|NAME", WORD, INTO(wave), NEW_RUNS | STUDIES | COMMAND_CHECK,
     "start at that wave, with a loadout that suits it"},
	{"phase", "N", PHASE, INTO(phase), NEW_RUNS | STUDIES,
     "with --wave, start its boss at that attack, with no entrance"},
	{"mission", "NAME", WORD, INTO(mission), NEW_RUNS | STUDIES | COMMAND_CHECK,
     "fly data/missions/NAME.json, without touching a save"},
	{"mode", "MODE", CHOICE_OF, INTO(course), NEW_RUNS | STUDIES | COMMAND_CHECK | COMMAND_LIST,
     "arcade, rush (the bosses in a row) or sprint (three minutes)", courseNames},
	{"difficulty", "LEVEL", CHOICE_OF, INTO(difficulty), NEW_RUNS | STUDIES,
     "easy, normal (the default), hard or insane", difficultyNames},
	{"ship", "NAME[,NAME]", WORD, INTO(ship), NEW_RUNS | STUDIES, "the ship to fly, or one for each of two players"},
	{"players", "1|2", CHOICE_OF, INTO(partners), NEW_RUNS, "how many play; a pilot flies both", playerCounts},
	{"seed", "N", SEED, INTO(seed), NEW_RUNS | STUDIES, "the random seed (1 when headless)"},
	{"data", "DIR", WORD, INTO(data), DATA_READERS | COMMAND_EDIT, "use this folder in place of data/"},
	{"copy-data", "DIR", WORD, INTO(copyData), COMMAND_COPY_DATA,
     "copy the game's data to a new folder, for editing, and exit"},
	{"list", "WHAT", CHOICE_OF, INTO(list), COMMAND_LIST,
     "name the ships, waves, bosses, attacks, missions or mods, and exit", listingNames},
	{"edit", NULL, SWITCH, INTO(edit), COMMAND_EDIT, "open FILE in the editor; a new name starts a new mod"},
	{"check", NULL, SWITCH, INTO(check), COMMAND_CHECK, "check FILE, or all the data, and exit"},
	{"pack", "OUT.zip", WORD, INTO(pack), COMMAND_PACK, "check the mod given as FILE, and write it as a zip"},
	{"analyze", NULL, SWITCH, INTO(analyze), COMMAND_ANALYZE, "fly every wave, or --wave, and report on its fairness"},
	{"flights", "N", FLIGHTS, INTO(flights), COMMAND_ANALYZE,
     "the novice's flights of each wave (12 to 96); more give finer figures"},
	{"json", NULL, SWITCH, INTO(json), COMMAND_ANALYZE, "print that report as JSON"},
	{"preview", "OUT.png", WORD, INTO(preview), STUDIES, "draw the first wave, or --wave, on one sheet"},
	{"schema", NULL, SWITCH, INTO(schema), COMMAND_SCHEMA, "print the JSON Schema of the data files"},
	{"mission-schema", NULL, SWITCH, INTO(missionSchema), COMMAND_MISSION_SCHEMA, "print the JSON Schema of missions"},
	{"reference", NULL, SWITCH, INTO(reference), COMMAND_REFERENCE, "print every key of the data files, as Markdown"},
	{"headless", NULL, SWITCH, INTO(headless), ANY & ~WINDOW_COMMANDS, "no window, sound or stored files; full speed"},
	{"ticks", "N", TICKS, INTO(ticks), RUNS, "stop after N ticks (216000 when headless); 60 make a second"},
	{"pilot", "WHO", CHOICE_OF, INTO(pilot), NEW_RUNS, "who flies: idle, fire, novice, auto, eager or expert",
     pilotNames},
	{"invincible", NULL, SWITCH, INTO(invincible), NEW_RUNS | COMMAND_PREVIEW,
     "nothing hurts the ship, and bosses don't escape"},
	{"trace", NULL, SWITCH, INTO(trace), RUNS, "print each game event as a JSON line"},
	{"screenshot", "OUT.png", WORD, INTO(screenshot), RUNS, "save the last frame"},
	{"record", "OUT", WORD, INTO(record), NEW_RUNS, "write the run's replay"},
	{"replay", "FILE", WORD, INTO(replay), REPLAYS, "watch a replay; with --headless, verify it"},
	{"bench", NULL, SWITCH, INTO(bench), RUNS, "time one tick a frame, unpaced, after 600 ticks of warm-up"},
	{"renderer", "WHICH", CHOICE_OF, INTO(renderer), RUNS | COMMAND_EDIT | COMMAND_PREVIEW,
     "auto (the default), gpu or cpu", rendererNames},
	{"window", "WxH", SIZE, INTO(width), RUNS | COMMAND_EDIT, "the window's size, such as 1280x720"},
	{"fullscreen", NULL, SWITCH, INTO(fullscreen), WINDOW_COMMANDS, "fill the screen"},
	{"unlock", NULL, SWITCH, INTO(unlock), WINDOW_COMMANDS, "open all that is locked in the menus, for this launch"},
	{"mute", NULL, SWITCH, INTO(mute), ANY, "no sound"},
	{"help", NULL, HELP, 0, ANY, "show this and exit"},
	{"version", NULL, VERSION, 0, ANY, "show the version and exit"},
};

/* The first whose options are all given is the one that runs. */
static const struct {
	Command command;
	const char *options[2], *purpose;
} commands[] = {
	{COMMAND_SCHEMA, {"schema"}, "only prints the schema"},
	{COMMAND_MISSION_SCHEMA, {"mission-schema"}, "only prints the schema"},
	{COMMAND_REFERENCE, {"reference"}, "only prints the reference"},
	{COMMAND_COPY_DATA, {"copy-data"}, "only copies the game's own data"},
	{COMMAND_LIST, {"list"}, "only prints names"},
	{COMMAND_PACK, {"pack"}, "only checks and packs a mod"},
	{COMMAND_EDIT, {"edit"}, "opens the editor"},
	{COMMAND_CHECK, {"check"}, "only checks the files"},
	{COMMAND_ANALYZE, {"analyze"}, "flies waves with its own pilots, and only reports on them"},
	{COMMAND_PREVIEW, {"preview"}, "only draws one wave's sheet"},
	{COMMAND_VERIFY, {"replay", "headless"}, "verifies a run as it was recorded, with no window"},
	{COMMAND_WATCH, {"replay"}, "shows a run as it was recorded"},
	{COMMAND_HEADLESS, {"headless"}, "plays with no window"},
	{COMMAND_PLAY},
};

static void printHelp(void)
{
	puts(
		"Usage: shooter [FILE...] [OPTIONS]\n\nStarclaw, a vertical shoot 'em up. FILE is a wave file, a mission, BulletML (.xml), a .replay, or a\n"
		"mod's folder, zip or installed name. Several are laid over one another in order. A mod's link is installed.\n");
	for (const Option *option = options; option < options + COUNT_OF(options); option++) {
		printf("  --%s %-*s%s\n", option->name, 21 - (int)strlen(option->name), option->value ? option->value : "",
		       option->help);
	}
	puts("\nArrows or WASD move; Z, Space or Left Ctrl fires; Left Shift focuses; X bombs; C pounces; Esc pauses.\n"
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
	case PHASE:
		if (!parseWhole(value, '\0', 1, MAX_PHASES, &first)) {
			return refuse(option, value, "a whole number from 1 to 16");
		}
		arguments->phase = (int)first;
		return KEEP_GOING;
	case FLIGHTS:
		if (!parseWhole(value, '\0', 1, MOST_FLIGHTS, &first)) {
			return refuse(option, value, "a whole number from 1 to 10000");
		}
		arguments->flights = (int)first;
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

/* getopt takes the next word as the value, even if it is plainly the next option. */
static bool looksLikeOption(const char *word)
{
	if (word[0] != '-' || !word[1]) {
		return false;
	}
	bool found = word[1] == '-';
	for (int i = 0; i < COUNT_OF(options); i++) {
		found |= strncmp(options[i].name, word + 1, strcspn(word + 1, "=")) == 0;
	}
	return found;
}

/* `given` has a flag for each option. */
static bool allGiven(const bool *given, const char *const names[2])
{
	bool all = true;
	for (int i = 0; i < COUNT_OF(options); i++) {
		for (int j = 0; j < 2 && names[j]; j++) {
			all &= given[i] || strcmp(options[i].name, names[j]) != 0;
		}
	}
	return all;
}

static int refuseMix(int row, const char *dashes, const char *unwanted)
{
	const char *const *names = commands[row].options;
	logMessage("%s%s doesn't go with --%s%s%s, which %s; leave one of them out", dashes, unwanted, names[0],
	           names[1] ? " --" : "", names[1] ? names[1] : "", commands[row].purpose);
	return EXIT_USAGE;
}

/* Refuses whatever the command would have to skip. */
static int chooseCommand(Arguments *arguments, const bool *given)
{
	/* These are the only options that play can't take, and play has none of its own for refuseMix to name. */
	if ((arguments->json || arguments->flights) && !arguments->analyze) {
		logMessage("--%s goes with --analyze", arguments->json ? "json" : "flights");
		return EXIT_USAGE;
	}
	int row = 0;
	while (!allGiven(given, commands[row].options)) {
		row++;
	}
	arguments->command = commands[row].command;
	int command = (int)arguments->command;
	for (int i = 0; i < COUNT_OF(options); i++) {
		if (given[i] && !(options[i].commands & command)) {
			return refuseMix(row, "--", options[i].name);
		}
	}
	if (arguments->renderer == RENDERER_GPU && !(command & WINDOW_COMMANDS)) {
		return refuseMix(row, "--", "renderer gpu");
	}
	return arguments->file && !(command & (DATA_READERS | COMMAND_EDIT)) ? refuseMix(row, "", arguments->file)
	                                                                     : KEEP_GOING;
}

/* A replay that is dropped on the program's icon comes as a FILE. */
static void addFile(Arguments *arguments, bool *given, const char *typed)
{
	if (arguments->replay || !replayIsPath(typed)) {
		arguments->files.items[arguments->files.count++] = argumentsFindFile(typed);
		return;
	}
	arguments->replay = typed;
	for (int i = 0; i < COUNT_OF(options); i++) {
		given[i] |= options[i].offset == INTO(replay);
	}
}

int argumentsParse(Arguments *arguments, int count, char **words)
{
	*arguments = (Arguments){
		.difficulty = UNSET, .pilot = UNSET, .ticks = UNSET, .list = UNSET, .partners = UNSET, .course = UNSET};
	struct option table[COUNT_OF(options) + 1] = {{0}};
	for (int i = 0; i < COUNT_OF(options); i++) {
		table[i] = (struct option){options[i].name, options[i].value ? required_argument : no_argument, NULL,
		                           FIRST_OPTION + i};
	}
	bool given[COUNT_OF(options)] = {0};
	opterr = 0;
	for (int found = 0; (found = getopt_long_only(count, words, ":h", table, NULL)) != -1;) {
		if (found == 'h') {
			printHelp();
			return EXIT_FINE;
		}
		if (found < FIRST_OPTION) {
			return refuseOption(found, words[optind - 1]);
		}
		const Option *option = &options[found - FIRST_OPTION];
		if (option->value && optarg == words[optind - 1] && looksLikeOption(optarg)) {
			logMessage("--%s needs a value before %s: --%s %s", option->name, optarg, option->name, option->value);
			return EXIT_USAGE;
		}
		given[found - FIRST_OPTION] = true;
		int status = readOption(arguments, option, optarg);
		if (status != KEEP_GOING) {
			return status;
		}
	}
	if (count - optind > MAX_MODS) {
		logMessage("%d FILEs are over the limit of %d", count - optind, MAX_MODS);
		return EXIT_USAGE;
	}
	if (optind < count && linkIsIn(words[optind]) && !fileExists(words[optind])) {
		arguments->link = words[optind++];
	}
	while (optind < count) {
		addFile(arguments, given, words[optind++]);
	}
	arguments->file = lastFile(&arguments->files);
	return chooseCommand(arguments, given) == KEEP_GOING ? argumentsSettle(arguments) : EXIT_USAGE;
}
