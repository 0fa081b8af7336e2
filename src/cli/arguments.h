/* The command line: arguments.c parses it, and plan.c works out what it asks for. */
#pragma once

#include "app/startup.h"

enum { EXIT_FINE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2, KEEP_GOING = -1 };

/* What the program is to do. Each is a bit, so that a set of them is a number. */
typedef enum {
	COMMAND_PLAY = 1 << 0,
	COMMAND_HEADLESS = 1 << 1,
	COMMAND_WATCH = 1 << 2,
	COMMAND_VERIFY = 1 << 3,
	COMMAND_CHECK = 1 << 4,
	COMMAND_ANALYZE = 1 << 5,
	COMMAND_PREVIEW = 1 << 6,
	COMMAND_SCHEMA = 1 << 7,
	COMMAND_MISSION_SCHEMA = 1 << 8,
	COMMAND_REFERENCE = 1 << 9,
	COMMAND_COPY_DATA = 1 << 10,
	COMMAND_LIST = 1 << 11,
	COMMAND_PACK = 1 << 12,
	COMMAND_EDIT = 1 << 13,
	WINDOW_COMMANDS = COMMAND_PLAY | COMMAND_WATCH | COMMAND_EDIT,
} Command;

typedef enum { LIST_SHIPS, LIST_WAVES, LIST_BOSSES, LIST_ATTACKS, LIST_MISSIONS, LIST_MODS } Listing;

typedef struct {
	Command command;
	PlayerFiles files;
	const char *file; /* the last of them, or NULL */
	const char *data, *copyData, *pack, *wave, *screenshot, *preview, *record, *replay, *mission, *ship;
	int difficulty, pilot, ticks, list, course;  /* UNSET if not given */
	int partners;                                /* one less than --players, or UNSET */
	int width, height, renderer, phase, flights; /* 0 if not given */
	const char *edited;                          /* the FILE of --edit, which the editor loads by itself */
	const char *link;                            /* a FILE that is a mod's link */
	uint64_t seed;
	bool hasSeed, edit, check, analyze, json, schema, missionSchema, reference, headless, invincible, trace, bench,
		fullscreen, mute, unlock;
} Arguments;

/* Returns KEEP_GOING, or the exit status after --help, --version or a mistake. */
int argumentsParse(Arguments *arguments, int count, char **words);
/* The run that they ask for. False, with a message, if there is no such wave or ship. */
bool argumentsPlan(const Arguments *arguments, const Content *content, SessionPlan *plan);
/* Whether someone means to sit and play, rather than run a command or a script. */
bool argumentsWantPlayer(const Arguments *arguments);
ContentRequest argumentsData(const Arguments *arguments);
Startup argumentsStartup(const Arguments *arguments, SessionPlan plan);
