/* The replay file. It is gzip of: a JSON header, then each data file's text, each ended by a NUL; each player's
 * Input for each tick, low byte first; and the low four bytes of the stage's hash for each second. */
#pragma once

#include "game/state.h"
#include "profile/setup.h"

enum { MAX_REPLAY_TICKS = 24 * 3600 * TICK_RATE, CHECK_BYTES = 4 };

typedef struct ReplayFile {
	Def def;
	const char *name;
	bool isMod;
	int namedBy;        /* as in SourceText */
	const char *mod;    /* the title of the mod whose main file it is, or NULL */
	int partOf;         /* for a mod's other files: which is the main one, from 1 */
	const char *folder; /* and where they lie, from that one's folder */
} ReplayFile;

typedef struct {
	Stored stored;
	int rules;
	const StoredSetup *start;
	LIST(const ReplayFile) files;
	int ticks;
	uint64_t hash; /* at the end */
	/* These let the list of replays describe it without playing it. */
	const char *player;
	uint64_t time, score;
	int wave, continues;
	int players; /* by the end, and so the inputs in each tick */
	int course;
} ReplayHeader;

typedef struct {
	Arena arena;
	ReplayHeader header;
	Content *content;        /* the data that it was played with; the caller may take it over */
	Buffer inputs, checks;   /* Inputs, and bytes as in the file */
	const char *missingMods; /* the titles of those that replayReadToWatch didn't find, or NULL */
} Replay;

/* For a stage that stands at the end of the inputs. Returns the problem, or NULL. */
const char *replayEncode(const Stage *stage, const Buffer *inputs, const Buffer *checks, const char *player,
                         Buffer *out);
/* Each returns NULL, or what is wrong; that text and the rest last until replayFree. Images and sounds that aren't
 * the game's own are looked for beside `modFile`, or beside the replay if that is NULL. */
const char *replayRead(Replay *replay, const char *path, const char *modFile);
/* The same, but each mod's are first looked for in that mod, if it is one of `given`, is installed or lies there. */
const char *replayReadToWatch(Replay *replay, const char *path, const char *modFile, PlayerFiles given);
const char *replayReadHeader(Replay *replay, const char *path);
void replayFree(Replay *replay);
