/* All of the game's data, loaded and checked. It never changes once loaded, and owns everything it points to. */
#pragma once

#include "base/text.h"
#include "content/assets/builtins.h"
#include "content/formulas/faults.h"
#include "content/mission.h"
#include "content/ships.h"

typedef struct {
	const char *path, *text;
	bool isMod;
	int namedBy; /* for BulletML: which text names it, from 1, and by what path. These come after the others. */
	const char *namedAs;
} SourceText;

/* What --mode chooses. Each but the arcade is a file in courses/, which is laid over all the others. */
typedef enum { COURSE_ARCADE, COURSE_RUSH, COURSE_SPRINT, COURSE_COUNT } Course;
extern const char *const courseNames[];

/* The last place is kept for a mission, which is laid over the mods. */
enum { MAX_PLAYER_FILES = 16, MAX_MODS = MAX_PLAYER_FILES - 1 };

/* The player's files, each laid over those before it: JSON, BulletML, or a mod's folder or zip. */
typedef struct {
	const char *items[MAX_PLAYER_FILES];
	int count;
} PlayerFiles;

/* NULL gives none. */
static inline PlayerFiles oneFile(const char *path)
{
	return (PlayerFiles){{path}, path != NULL};
}

/* NULL if there are none. */
static inline const char *lastFile(const PlayerFiles *files)
{
	return files->count > 0 ? files->items[files->count - 1] : NULL;
}

typedef struct {
	const char *folder; /* NULL for the game's own data/ */
	PlayerFiles files;
	LIST(const SourceText) texts; /* if there are any, these stand in for the folder and the files */
	AssetPolicy assets;
	bool isReplay; /* its pictures and sounds may be gone, and checks that play can do without are skipped */
	Course course; /* a mission ignores it, and `texts` hold its file already */
	LIST(const SourceText) unsaved;   /* each stands in for the file at its path, which needn't exist */
	LIST(const Source *const) parsed; /* a file with the same text as one of these isn't parsed again */
} ContentRequest;

typedef LIST(const Def *const) Defs;

/* What an old replay's data meant, where the data can't say it. Only profile/migrate/ sets these; today's rules are
 * all zero. */
struct Stage;
typedef struct {
	int rules; /* their version */
	bool bossShotsNeverTurn, speedsStopAtZero, beamsSweepPastTheirEnd, suppliesComeInTurn, thrownBulletsAreLost,
		bulletsAreSquare, continuesKeepScore, bossesCanBeMilked, damageSpills, escapesAreVictories;
	bool lessonsWait; /* FIRST_MOVE and the like wait their turn to speak */
	bool earlierKillsCount, choosingWalksAfterNoTarget;
	bool patrolsCanBeSniped;  /* enemies can be hurt from where they hold their fire */
	bool patrolsSuitOneGun;   /* all shots are aimed from the ship as if equally fast, and sidearms are never towed */
	float livesEndOnlyWithin; /* pixels: a straight bullet that would fly this far in its life has no end to it */
	void (*placeSight)(struct Stage *stage); /* in tactics */
} OldRules;

typedef struct Content {
	Arena arena;
	LIST(Source) sources;              /* the JSON files, and then the BulletML */
	LIST(const char *const) assets;    /* the paths of the images and sounds */
	LIST(const char *const) modAssets; /* those that the player's files name, some more than once */
	Defs defs[SECTION_COUNT];
	Game game;
	const About *wholeGame; /* that of the last mod that is one, or NULL */
	Course course;
	const Mission *mission; /* NULL unless the player's file is one */
	const Sprite *sprites[BUILTIN_SPRITE_COUNT];
	const Sound *sounds[BUILTIN_SOUND_COUNT];
	struct Content *lender; /* the game's own data, if some of those two came from there */
	const Difficulty *difficulties[DIFFICULTY_COUNT];
	int writtenInPlace; /* definitions that are in none of `defs` */
	bool lacksPictures; /* only a replay's can */
	int warnings;
	FaultsTold foreseen;                    /* those of the warnings that play is sure to meet */
	uint64_t hash;                          /* see fingerprint.h */
	const struct ReplayFile *recordedFiles; /* for a replay's: what it said of each source */
	OldRules old;
} Content;

/* The arcade is the vertical game. */
static inline ModeId contentMode(const Content *content)
{
	return content->mission ? (ModeId)content->mission->kind : MODE_VERTICAL;
}

/* Whether the run is against the clock. */
static inline bool contentIsTimed(const Content *content)
{
	return !content->mission && content->game.arcade->timeLimit > 0;
}

/* Whether the run is the bosses in a row. It takes guardians, so a timed one can't be. */
static inline bool contentIsRush(const Content *content)
{
	return !content->mission && content->game.arcade->bossesOnly && !contentIsTimed(content);
}

/* What formulas see as `rank`. */
float contentRank(const Content *content, DifficultyId difficulty);

/* Any number will do, since a stored one may be from other data. */
static inline const Ship *contentShip(const Content *content, int index)
{
	return content->game.ships.items[index < content->game.ships.count ? index : 0];
}

/* NULL if there were errors. Otherwise the text of `errors` gains any warnings, and its count stays as it was. */
Content *contentLoad(const ContentRequest *request, Errors *errors);
void contentFree(Content *content);

/* `folder` is the data folder, or NULL for the game's own. */
const char *missionFolder(Arena *arena, const char *folder);
/* The path of the mission that `name->typed` means, or NULL with the nearest name there. */
const char *missionFind(Arena *arena, const char *folder, Nearest *name);
/* The path of the planet's mission if the mod that defines the planet has it in its own missions/, or else NULL. */
const char *missionInMod(Arena *arena, const Def *planet);
/* The files that fly the planet's mission, given those that made `content`. They end with the mission, and are none,
 * with the nearest name in `name`, if there is no such mission. */
PlayerFiles missionFiles(Arena *arena, const ContentRequest *request, const Content *content, const Def *planet,
                         Nearest *name);
