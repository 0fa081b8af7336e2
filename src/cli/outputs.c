/* Refuses, before the run starts, an output file that can't be written or would destroy someone's work. */
#include "base/text.h"
#include "cli/commands.h"
#include "platform/system/archive.h"
#include "platform/system/log.h"

#include <string.h>

typedef struct {
	const char *noun, *ending;
	bool (*isInFile)(const char *path);
} Kind;

typedef struct {
	const char *option, *path;
	const Kind *kind;
} Output;

static bool isPng(const char *path)
{
	static const char signature[] = "\x89PNG\r\n\x1A\n";
	Buffer start = {0};
	fileRead(path, sizeof signature, &start);
	bool matches = textStartsWith(bufferText(&start), signature);
	bufferFree(&start);
	return matches;
}

static bool isReplay(const char *path)
{
	Replay replay = {0};
	bool opens = !replayReadHeader(&replay, path);
	replayFree(&replay);
	return opens;
}

static bool isModZip(const char *path)
{
	Arena arena = {0};
	bool opens = !archiveProblem(&arena, path);
	arenaFree(&arena);
	return opens;
}

static const Kind zipKind = {"zip of a mod", ".zip", isModZip};
static const Kind pngKind = {"PNG image", ".png", isPng}, replayKind = {"replay", ".replay", isReplay};

static bool contentReads(const Content *content, const char *path)
{
	bool reads = false;
	EACH (const Source, source, content->sources) {
		reads |= filesAreOne(source->path, path);
	}
	EACH (const char *const, asset, content->assets) {
		reads |= filesAreOne(*asset, path);
	}
	return reads;
}

static bool replayReads(const Arguments *arguments, const char *path)
{
	/* A pipe can be read only once, and that is for the viewer. */
	Replay replay = {0};
	bool reads = fileIsPlain(arguments->replay) && !replayRead(&replay, arguments->replay, arguments->file) &&
	             contentReads(replay.content, path);
	replayFree(&replay);
	return reads;
}

static bool missionsRead(Arena *arena, const char *data, const char *path)
{
	bool reads = false;
	Paths missions = folderList(arena, missionFolder(arena, data), ".json");
	for (int i = 0; i < missions.count && !reads; i++) {
		Errors errors = {0};
		Content *content =
			contentLoad(&(ContentRequest){data, oneFile(missions.items[i]), .assets = {true, INT64_MAX}}, &errors);
		reads = content && contentReads(content, path);
		contentFree(content);
		errorsFree(&errors);
	}
	return reads;
}

static bool isInput(Arena *arena, const Arguments *arguments, const Content *content, const char *path)
{
	EACH (const char *const, file, arguments->files) {
		if (filesAreOne(*file, path)) {
			return true;
		}
	}
	if (contentReads(content, path) || (arguments->replay && filesAreOne(arguments->replay, path))) {
		return true;
	}
	/* Loading more is slow, and only an image could be both an input and of the output's own kind. */
	return isPng(path) && ((arguments->command == COMMAND_WATCH && replayReads(arguments, path)) ||
	                       (arguments->data && missionsRead(arena, arguments->data, path)));
}

static bool isNamedAsAnotherKind(Arena *arena, const Output *output)
{
	static const char *const endings[] = {".json", ".xml", ".png", ".replay", ".ogg", ".wav", ".zip"};
	const char *name = textFold(arena, pathName(output->path));
	for (int i = 0; i < COUNT_OF(endings); i++) {
		if (textEndsWith(name, endings[i])) {
			return strcmp(endings[i], output->kind->ending) != 0;
		}
	}
	return false;
}

/* Why the output must go elsewhere, or NULL. */
static const char *objection(Arena *arena, const Arguments *arguments, const Content *content, const Output *output)
{
	const char *path = output->path, *art = pathResolve(arena, arenaPrint(arena, "%s/gfx", gameFolder()));
	if (art && pathIsInside(pathTarget(arena, path), art)) {
		return "is among the game's own images";
	}
	if (!fileExists(path)) {
		return isNamedAsAnotherKind(arena, output) ? "is named like another kind of file" : NULL;
	}
	if (!fileIsPlain(path)) {
		return NULL;
	}
	if (isInput(arena, arguments, content, path)) {
		return "is a file that the game reads";
	}
	return fileIsEmpty(path) || output->kind->isInFile(path) ? NULL : "holds something else";
}

static int checkOutput(Arena *arena, const Arguments *arguments, const Content *content, const Output *output)
{
	const char *reason = objection(arena, arguments, content, output);
	if (!reason) {
		return logUnlessFine(fileCheckWritable(output->path), "write", output->path) ? KEEP_GOING : EXIT_FAILED;
	}
	/* The usual slip is to give the file to be played where the output's name belongs. */
	bool meantAsFile = !arguments->file && (textEndsWith(output->path, ".json") || textEndsWith(output->path, ".xml"));
	logMessage("--%s writes a %s, but %s %s; name another file, as in: shooter %s--%s out%s", output->option,
	           output->kind->noun, output->path, reason, meantAsFile ? arenaPrint(arena, "%s ", output->path) : "",
	           output->option, output->kind->ending);
	return EXIT_USAGE;
}

/* A device or a pipe can take both. */
static bool collide(Arena *arena, const char *a, const char *b)
{
	return a && b && (fileIsPlain(a) || !fileExists(a)) && strcmp(pathTarget(arena, a), pathTarget(arena, b)) == 0;
}

int commandCheckOutputs(const Arguments *arguments, const Content *content)
{
	const Output outputs[] = {{"preview", arguments->preview, &pngKind},
	                          {"screenshot", arguments->screenshot, &pngKind},
	                          {"record", arguments->record, &replayKind},
	                          {"pack", arguments->pack, &zipKind}};
	Arena arena = {0};
	int status = KEEP_GOING;
	if (collide(&arena, arguments->record, arguments->screenshot)) {
		logMessage("--record and --screenshot would both write %s; give each a file of its own", arguments->record);
		status = EXIT_USAGE;
	}
	for (int i = 0; i < COUNT_OF(outputs) && status == KEEP_GOING; i++) {
		status = outputs[i].path ? checkOutput(&arena, arguments, content, &outputs[i]) : KEEP_GOING;
	}
	arenaFree(&arena);
	return status;
}
