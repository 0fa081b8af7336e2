#include "content/datafiles.h"

#include "content/bulletml/files.h"
#include "content/json/namedpath.h"
#include "content/mission/file.h"
#include "content/modes/modedata.h"
#include "content/mods.h"

#include <string.h>

enum { MAX_KIND_FILES = 40 };

/* A data folder has each of these, at its top or else in art/. Other files there are read only if one names them, so
 * backups and a player's own files can lie beside them. */
static const char *const usualFiles[] = {"sprites.json",  "effects.json",     "sounds.json",  "sectors.json",
                                         "patterns.json", "enemies.json",     "bosses.json",  "rules.json",
                                         "waves.json",    "campaignart.json", "campaign.json"};

const char *const courseNames[] = {"arcade", "rush", "sprint", NULL};

/* It needn't have these. */
static const char *const optionalFiles[] = {"endings.json", "tunes.json"};

const char *dataFolder(Arena *arena, const char *chosen)
{
	return chosen ? chosen : pathShorten(arenaPrint(arena, "%s/data", gameFolder()));
}

/* A player's file, which is laid over the data. */
typedef struct {
	Source source; /* its `isMod` is cleared if it turns out to be one of the folder's */
	Source xml;    /* if the file is BulletML; `source` is then made to play it */
	const Source *added;
} OwnFile;

typedef struct {
	Content *content;
	Arena *arena;
	Errors *errors;
	const ContentRequest *request;
	const char *folder; /* the data folder, resolved */
	LIST(OwnFile) own;
	Listings listings;
	size_t bytes; /* of all the files so far */
	int values;
	bool hasTooMany;
} Reading;

static bool isOverLimit(const Reading *reading)
{
	return reading->hasTooMany || reading->bytes > MAX_DATA_BYTES || reading->values > MAX_DATA_VALUES;
}

static bool addBytes(Reading *reading, const char *path, size_t size)
{
	reading->bytes += size;
	if (reading->bytes > MAX_DATA_BYTES) {
		errorInFile(reading->errors, path,
		            "with this one, the data's files together are larger than the limit of %d MiB",
		            MAX_DATA_BYTES >> 20);
	}
	return reading->bytes <= MAX_DATA_BYTES;
}

/* Loading takes a mission's keys out of its tree, so that is never borrowed. */
static bool borrow(const Reading *reading, Source *source)
{
	EACH (const Source *const, other, reading->request->parsed) {
		if ((*other)->size == source->size && !missionIsIn((*other)->root) && sourceBorrow(source, *other)) {
			return true;
		}
	}
	return false;
}

static void parse(Reading *reading, Source *source)
{
	source->valuesBefore = reading->values;
	if (!borrow(reading, source)) {
		sourceParse(source, reading->errors);
	}
	reading->values = sourceValuesSoFar(source);
}

/* Reports a file or folder that is there only under two or more other spellings. */
static bool isAmbiguous(Reading *reading, const char *path)
{
	if (fileExists(path)) {
		return false;
	}
	Paths spellings = spellingsOf(reading->arena, &reading->listings, pathFolder(reading->arena, path), pathName(path));
	if (spellings.count > 1) {
		errorInFile(reading->errors, path, "%s", spellingsClash(reading->arena, spellings));
	}
	return spellings.count > 1;
}

static bool isSameFile(Arena *arena, const char *a, const char *b)
{
	/* Each included file is compared with all those before it, and stamps cost far less than resolving. */
	const char *first = a && fileStamp(a) == fileStamp(b) ? pathResolve(arena, a) : NULL,
			   *second = first ? pathResolve(arena, b) : NULL;
	return second && strcmp(first, second) == 0;
}

static bool readText(Reading *reading, Source *source, const char *path, bool isMod)
{
	EACH (const SourceText, unsaved, reading->request->unsaved) {
		if (isMod && (strcmp(unsaved->path, path) == 0 || isSameFile(reading->arena, unsaved->path, path))) {
			sourceInit(source, reading->arena, path, unsaved->text, strlen(unsaved->text));
			return true;
		}
	}
	return sourceRead(source, reading->arena, path, reading->errors);
}

static Source readFile(Reading *reading, const char *path, bool isMod)
{
	Source source = {0};
	if (!isOverLimit(reading) && !isAmbiguous(reading, path) && readText(reading, &source, path, isMod) &&
	    addBytes(reading, path, (size_t)source.size)) {
		parse(reading, &source);
	}
	source.isMod = isMod;
	return source;
}

/* `head` is NULL for a file that no other names. Past the limit it reports an error, and returns NULL. */
static Source *append(Reading *reading, Source source, const Source *head)
{
	Content *content = reading->content;
	if (content->sources.count == MAX_SOURCES) {
		if (source.path) {
			errorInFile(reading->errors, source.path, "with this one, the data's files are over the limit of %d",
			            MAX_SOURCES);
		}
		sourceFree(&source);
		reading->hasTooMany = true;
		return NULL;
	}
	Source *added = &content->sources.items[content->sources.count++];
	*added = source;
	added->head = head ? head : added;
	added->outerFolder = head ? head->folder : source.outerFolder;
	return added;
}

/* "include" is one path or a list of them. The loader reports anything else, later. */
static const cJSON *firstIncluded(const Source *source, const cJSON **end)
{
	const cJSON *member = jsonMember(source->root, "include");
	*end = member && !cJSON_IsArray(member) ? member->next : NULL;
	return member && cJSON_IsArray(member) ? member->child : member;
}

#define EACH_INCLUDED(node, source)                                                                                    \
	for (const cJSON *end = NULL, *node = firstIncluded(source, &end); node != end; node = node->next)

/* Naming the player's own file on the command line changes nothing if it is one of the data's already. */
static Source readUnlessOwn(Reading *reading, const char *path, bool isMod)
{
	EACH (OwnFile, own, reading->own) {
		if (!isMod && own->source.isMod && isSameFile(reading->arena, own->source.path, path)) {
			own->source.isMod = false;
			return own->source;
		}
	}
	return readFile(reading, path, isMod);
}

static const char *findIncluded(Reading *reading, const Source *source, const cJSON *node)
{
	const char *problem = NULL, *path = namedPathFind(reading->arena, &reading->listings, source, reading->folder,
	                                                  node->valuestring, &problem);
	EACH (const Source, earlier, reading->content->sources) {
		if (path && earlier->head == source->head && isSameFile(reading->arena, earlier->path, path)) {
			problem = "it is included already";
			path = NULL;
		}
	}
	if (!path) {
		errorAt(reading->errors, source, sourceValueAt(source, node), "include: can't use the file \"%.300s\": %s",
		        node->valuestring, problem);
	}
	return path;
}

/* Returns what `append` does. */
static const Source *addFile(Reading *reading, Source source, const Source *head)
{
	const Source *added = append(reading, source, head);
	if (!added) {
		return NULL;
	}
	EACH_INCLUDED(node, added)
	{
		bool goesOn = cJSON_IsString(node) && !isOverLimit(reading) && !errorsAreFull(reading->errors);
		const char *path = goesOn ? findIncluded(reading, added, node) : NULL;
		if (path) {
			addFile(reading, readUnlessOwn(reading, pathShorten(path), added->isMod), added->head);
		}
	}
	return added;
}

static void addUsualFile(Reading *reading, const char *folder, const char *name)
{
	Arena *arena = reading->arena;
	const char *inArt = spellingIn(arena, folder, arenaPrint(arena, "art/%s", name));
	bool isArt = spellingsOf(arena, &reading->listings, folder, name).count == 0 && fileExists(inArt);
	Source source = readUnlessOwn(reading, isArt ? inArt : spellingIn(arena, folder, name), false);
	source.outerFolder = isArt ? reading->folder : NULL;
	addFile(reading, source, NULL);
}

/* A folder that lacks the file borrows the game's own, but not what that includes, which may name things that only
 * the game's data has. A course's file is needed, and changes the data as a player's does. */
static void addOrBorrow(Reading *reading, const char *folder, const char *name, bool isCourse)
{
	Arena *arena = reading->arena;
	const char *path = spellingIn(arena, folder, name), *lent = spellingIn(arena, dataFolder(arena, NULL), name);
	bool borrows = !fileExists(path) && fileExists(lent);
	if (!isCourse && !borrows && !fileExists(path)) {
		return;
	}
	Source source = readUnlessOwn(reading, borrows ? lent : path, isCourse);
	source.outerFolder = reading->folder;
	if (borrows) {
		append(reading, source, NULL);
	} else {
		addFile(reading, source, NULL);
	}
}

static const Source *topOwnFile(const Reading *reading)
{
	static const Source none = {0};
	return reading->own.count > 0 ? &reading->own.items[reading->own.count - 1].source : &none;
}

/* The files of the mode that the player's last file is a mission of, or lies in the folder of. */
static Paths modeFiles(Reading *reading, const char *folder, int extra)
{
	Arena *arena = reading->arena;
	const Source *own = topOwnFile(reading);
	for (ModeId mode = 0; mode < MODE_COUNT && (own->path || extra != UNSET); mode++) {
		const char *inner = modeData[mode]->section ? spellingIn(arena, folder, missionKindNames[mode]) : NULL;
		if (inner &&
		    (own->path ? missionKindIn(own->root) == mode || isSameFile(arena, pathFolder(arena, own->path), inner)
		               : extra == (int)mode)) {
			return isAmbiguous(reading, inner) ? (Paths){0} : folderList(arena, inner, ".json");
		}
	}
	return (Paths){0};
}

static void readOwn(Reading *reading, const char *given)
{
	OwnFile *own = &reading->own.items[reading->own.count++];
	const char *problem = NULL, *path = modMainFile(reading->arena, given, &problem);
	if (problem) {
		errorInFile(reading->errors, given, "%s", problem);
	} else if (!bulletMlIsPath(path)) {
		own->source = readFile(reading, path, true);
	} else if (bulletMlReadAlone(&own->xml, &own->source, reading->arena, path, reading->errors)) {
		own->source.isMod = true;
		parse(reading, &own->source);
	}
	/* A mission in a mod's missions/ can name the mod's files as the mod itself does. */
	for (const OwnFile *earlier = reading->own.items; earlier < own && own->source.folder; earlier++) {
		if (earlier->source.folder &&
		    isSameFile(reading->arena, own->source.folder, missionFolder(reading->arena, earlier->source.folder))) {
			own->source.outerFolder = earlier->source.folder;
		}
	}
}

static void readFolder(Reading *reading, const char *folder, int extra)
{
	reading->folder = pathResolve(reading->arena, folder);
	const ContentRequest *request = reading->request;
	reading->own.items = arenaAllocate(reading->arena, (size_t)request->files.count * sizeof(OwnFile));
	EACH (const char *const, path, request->files) {
		readOwn(reading, *path);
	}
	Paths more = modeFiles(reading, folder, extra);
	if (more.count > MAX_KIND_FILES) {
		errorInFile(reading->errors, pathFolder(reading->arena, more.items[0]), "%d files are over the limit of %d",
		            more.count, MAX_KIND_FILES);
		more.count = 0;
	}
	for (int i = 0; i < COUNT_OF(usualFiles); i++) {
		addUsualFile(reading, folder, usualFiles[i]);
	}
	for (int i = 0; i < COUNT_OF(optionalFiles); i++) {
		addOrBorrow(reading, folder, optionalFiles[i], false);
	}
	for (int i = 0; i < more.count; i++) {
		addFile(reading, readUnlessOwn(reading, more.items[i], false), NULL);
	}
	EACH (OwnFile, own, reading->own) {
		own->added = own->source.isMod ? addFile(reading, own->source, NULL) : NULL;
	}
	if (request->course != COURSE_ARCADE && !missionIsIn(topOwnFile(reading)->root)) {
		addOrBorrow(reading, folder, arenaPrint(reading->arena, "courses/%s.json", courseNames[request->course]), true);
	}
}

static bool hasMoreTexts(const Reading *reading)
{
	int next = reading->content->sources.count;
	return next < reading->request->texts.count && !reading->request->texts.items[next].namedBy &&
	       !isOverLimit(reading);
}

/* Texts come in the order in which their files were read, so each path of an "include" stands for the next text. */
static void addText(Reading *reading, const Source *head)
{
	const SourceText *given = &reading->request->texts.items[reading->content->sources.count];
	Source source;
	sourceInit(&source, reading->arena, given->path, given->text, strlen(given->text));
	source.isMod = given->isMod;
	parse(reading, &source);
	const Source *added = append(reading, source, head);
	if (!added) {
		return;
	}
	EACH_INCLUDED(node, added)
	{
		if (hasMoreTexts(reading)) {
			addText(reading, added->head);
		}
	}
}

static void readTexts(Reading *reading)
{
	EACH (const SourceText, given, reading->request->texts) {
		if (!addBytes(reading, given->path, strlen(given->text))) {
			return;
		}
	}
	while (hasMoreTexts(reading)) {
		addText(reading, NULL);
	}
}

static void addBulletMlTexts(Reading *reading, BulletMlFiles *files)
{
	const Content *content = reading->content;
	files->areAllGiven = true;
	EACH (const SourceText, given, reading->request->texts) {
		if (given->namedBy > 0 && given->namedBy <= content->sources.count && files->count < MAX_BULLETML_FILES) {
			Source *source = &files->items[files->count++];
			sourceInit(source, reading->arena, given->path, given->text, strlen(given->text));
			source->namedBy = &content->sources.items[given->namedBy - 1];
			source->namedAs = arenaPrint(reading->arena, "%s", given->namedAs);
		}
	}
}

void dataFilesRead(Content *content, BulletMlFiles *bulletMl, const ContentRequest *request, int extra, Errors *errors)
{
	Reading reading = {content, &content->arena, errors, request};
	content->sources.items = arenaAllocate(&content->arena, (MAX_SOURCES + MAX_BULLETML_FILES) * sizeof(Source));
	const char *folder = request->texts.count > 0 ? NULL : dataFolder(&content->arena, request->folder);
	if (!folder) {
		readTexts(&reading);
	} else if (!fileExists(folder) || fileIsPlain(folder)) {
		errorInFile(errors, folder, "there is no such data folder");
	} else {
		readFolder(&reading, folder, extra);
	}
	bulletMl->items = content->sources.items + content->sources.count;
	if (!folder) {
		addBulletMlTexts(&reading, bulletMl);
	}
	EACH (OwnFile, own, reading.own) {
		if (own->xml.namedAs && own->added && bulletMl->count < MAX_BULLETML_FILES) {
			own->xml.namedBy = own->added;
			bulletMl->items[bulletMl->count++] = own->xml;
		}
	}
}
