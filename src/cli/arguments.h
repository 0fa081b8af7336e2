/* The command line: arguments.c parses it, and plan.c works out what it asks for. */
#pragma once

#include "screens/app.h"

enum { EXIT_FINE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2, KEEP_GOING = -1 };

typedef struct {
	const char *file, *data, *copyData, *wave, *screenshot, *preview, *record, *replay, *mission;
	int difficulty, pilot, ticks; /* UNSET if not given */
	int width, height, renderer;  /* 0 if not given */
	uint64_t seed;
	bool hasSeed, check, analyze, json, schema, missionSchema, reference, headless, invincible, trace, bench,
		fullscreen, mute;
} Arguments;

/* Returns KEEP_GOING, or the exit status after --help, --version or a mistake. */
int argumentsParse(Arguments *arguments, int count, char **words);
/* The run that they ask for. False, with a message, if there is no such wave. */
bool argumentsPlan(const Arguments *arguments, const Content *content, SessionPlan *plan);
/* Whether someone means to sit and play, rather than run a command or a script. */
bool argumentsWantPlayer(const Arguments *arguments);
ContentRequest argumentsData(const Arguments *arguments);
Startup argumentsStartup(const Arguments *arguments, SessionPlan plan);
