#include "profile/replay.h"

#include "content/mods.h"
#include "game/ship/player.h"
#include "game/snapshot.h"
#include "game/stage.h"
#include "platform/system/files.h"
#include "profile/migrate/replays.h"
#include "profile/replaymods.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <zlib.h>

enum { CHUNK_BYTES = 16 * 1024, HEADER_BYTES = 1 << 20, MAX_UNPACKED_BYTES = 128 << 20, GZIP_WINDOW = 16 + MAX_WBITS };

#define NOT_A_REPLAY "it is not a Starclaw replay"
#define DAMAGED "it is damaged"
#define TOO_LARGE "it unpacks to more than the limit of 128 MiB"

static const Field fileFields[] = {
	{KEY(ReplayFile, name), .kind = FIELD_TEXT, .flags = REQUIRED},
	{KEY(ReplayFile, isMod), FLAG},
	{KEY(ReplayFile, namedBy), WHOLE(0, MAX_SOURCES, 0)},
	{KEY(ReplayFile, mod), .kind = FIELD_VERBATIM},
	{KEY(ReplayFile, partOf), WHOLE(0, MAX_SOURCES, 0)},
	{KEY(ReplayFile, folder), .kind = FIELD_PATH},
};

static const Type fileType = {TYPE(ReplayFile, "file", fileFields, NULL)};

static const Field headerFields[] = {
	STORED_FIELDS,
	{KEY(ReplayHeader, rules), WHOLE(1, 1000000, 1), .flags = REQUIRED},
	{KEY(ReplayHeader, start), OBJECT(storedSetupType), .flags = REQUIRED},
	{KEY(ReplayHeader, files), OBJECT(fileType), .most = MAX_SOURCES + MAX_BULLETML_FILES, .flags = REQUIRED},
	{KEY(ReplayHeader, ticks), WHOLE(0, MAX_REPLAY_TICKS, 0), .flags = REQUIRED},
	{KEY(ReplayHeader, hash), BIG, .flags = REQUIRED},
	{KEY(ReplayHeader, player), .kind = FIELD_TEXT, .flags = REQUIRED},
	{KEY(ReplayHeader, time), BIG},
	{KEY(ReplayHeader, score), BIG},
	{KEY(ReplayHeader, wave), WHOLE(1, 2000000000, 1)},
	{KEY(ReplayHeader, players), WHOLE(1, MAX_PLAYERS, 1)},
	{.key = "mode", .offset = offsetof(ReplayHeader, course), CHOICE(courseNames)},
	{KEY(ReplayHeader, continues), WHOLE(0, 2000000000, 0)},
};

static const Type headerType = {TYPE(ReplayHeader, "replay", headerFields, NULL)};
static const Format format = {&headerType, 3};

static void pack(const Buffer *plain, Buffer *out)
{
	z_stream stream = {.next_in = (Bytef *)plain->bytes, .avail_in = (uInt)plain->size};
	deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, 8, Z_DEFAULT_STRATEGY);
	stream.avail_out = (uInt)deflateBound(&stream, (uLong)plain->size);
	bufferClear(out);
	stream.next_out = bufferExtend(out, stream.avail_out);
	deflate(&stream, Z_FINISH);
	out->size = stream.total_out;
	deflateEnd(&stream);
}

static void writeInputs(Buffer *out, const Inputs *inputs, int ticks, int players)
{
	uint8_t *byte = bufferExtend(out, (size_t)ticks * (size_t)players * sizeof(Input));
	for (int i = 0; i < ticks * players; i++) {
		Input input = inputs[i / players].of[i % players];
		*byte++ = (uint8_t)input;
		*byte++ = (uint8_t)(input >> 8);
	}
}

static void readInputs(Buffer *out, const uint8_t *byte, int ticks, int players)
{
	for (int tick = 0; tick < ticks; tick++) {
		Inputs inputs = {0};
		for (int player = 0; player < players; player++, byte += sizeof(Input)) {
			inputs.of[player] = (Input)(byte[0] | byte[1] << 8);
		}
		bufferAppend(out, &inputs, sizeof inputs);
	}
}

const char *replayEncode(const Stage *stage, const Buffer *inputs, const Buffer *checks, const char *player,
                         Buffer *out)
{
	if (stage->tick > MAX_REPLAY_TICKS) {
		return "the run is longer than the limit of 24 hours";
	}
	const Content *content = stage->content;
	Arena arena = {0};
	ReplayFile *files = arenaAllocate(&arena, (size_t)content->sources.count * sizeof *files);
	for (int i = 0; i < content->sources.count; i++) {
		const Source *source = &content->sources.items[i];
		/* Replays get shared, so they say nothing of the player's folders. */
		files[i] = source->namedBy ? (ReplayFile){.name = source->namedAs,
		                                          .namedBy = (int)(source->namedBy - content->sources.items) + 1}
		                           : (ReplayFile){.name = pathName(source->path), source->isMod};
	}
	if (!content->recordedFiles) {
		replayModsName(&arena, content, files);
	}
	ReplayHeader header = {.rules = content->old.rules ? content->old.rules : RULES_VERSION,
	                       &(StoredSetup){.setup = stage->setup},
	                       {content->recordedFiles ? content->recordedFiles : files, content->sources.count},
	                       stage->tick,
	                       stageHash(stage),
	                       player,
	                       (uint64_t)time(NULL),
	                       (uint64_t)stageScore(stage),
	                       stage->wave.number,
	                       stage->players->continues,
	                       stage->playerCount,
	                       (int)content->course};
	Buffer plain = {0};
	formatPrint(&format, &header, &plain);
	bufferAppend(&plain, "", 1);
	EACH (const Source, source, content->sources) {
		bufferAppend(&plain, source->text, (size_t)source->size + 1);
	}
	writeInputs(&plain, (const void *)inputs->bytes, stage->tick, stage->playerCount);
	bufferAppend(&plain, checks->bytes, (size_t)(stage->tick / TICK_RATE) * CHECK_BYTES);
	const char *problem = plain.size > MAX_UNPACKED_BYTES ? TOO_LARGE : NULL;
	if (!problem) {
		pack(&plain, out);
	}
	bufferFree(&plain);
	arenaFree(&arena);
	return problem;
}

/* Stops without complaint once it has the header, if that is all that is wanted, or once it is past the limit. */
static const char *unpack(const char *path, bool headerOnly, Buffer *out)
{
	gzFile file = gzdopen(fileOpenDescriptor(path), "rb");
	if (!file) {
		return strerror(errno);
	}
	char chunk[CHUNK_BYTES];
	size_t enough = headerOnly ? HEADER_BYTES - 1 : MAX_UNPACKED_BYTES;
	for (int size = 0; out->size <= enough && (size = gzread(file, chunk, sizeof chunk)) > 0;) {
		bufferAppend(out, chunk, (size_t)size);
		enough = headerOnly && memchr(chunk, '\0', (size_t)size) ? 0 : enough;
	}
	int error = Z_OK;
	gzerror(file, &error);
	const char *problem = error == Z_ERRNO       ? strerror(errno)
	                      : gzdirect(file)       ? NOT_A_REPLAY
	                      : error == Z_BUF_ERROR ? "it is cut short"
	                      : error != Z_OK        ? DAMAGED
	                                             : NULL;
	gzclose(file);
	return problem;
}

static const char *parseHeader(Replay *replay, const Buffer *plain)
{
	Errors errors = {0};
	Source *source = arenaAllocate(&replay->arena, sizeof *source);
	size_t length = strlen(bufferText(plain));
	sourceInit(source, &replay->arena, "header", bufferText(plain), length < HEADER_BYTES ? length : 0);
	FormatResult result = formatParse(&format, source, &replay->arena, &replay->header, &errors);
	errorsFree(&errors);
	if (result == FORMAT_NEWER || replay->header.rules > RULES_VERSION) {
		return "it is from a newer version of the game";
	}
	return result == FORMAT_READ ? NULL : NOT_A_REPLAY;
}

const char *replayReadHeader(Replay *replay, const char *path)
{
	Buffer plain = {0};
	const char *problem = unpack(path, true, &plain);
	problem = problem ? problem : parseHeader(replay, &plain);
	bufferFree(&plain);
	return problem;
}

/* A run that is taken over from the replay must name the same mods, installed or not. */
static void keepFiles(Content *content, const ReplayHeader *header)
{
	if (content->sources.count != header->files.count) {
		return;
	}
	Arena *arena = &content->arena;
	ReplayFile *files = arenaCopy(arena, header->files.items, (size_t)header->files.count * sizeof *files);
	for (ReplayFile *file = files; file < files + header->files.count; file++) {
		file->name = arenaPrint(arena, "%s", file->name);
		file->mod = file->mod ? arenaPrint(arena, "%s", file->mod) : NULL;
		file->folder = file->folder ? arenaPrint(arena, "%s", file->folder) : NULL;
	}
	content->recordedFiles = files;
}

/* No mods are looked for if `given` is NULL. */
static const char *parseBody(Replay *replay, const Buffer *plain, const char *assetFolder, const PlayerFiles *given)
{
	const ReplayHeader *header = &replay->header;
	SourceText *texts = arenaAllocate(&replay->arena, (size_t)header->files.count * sizeof *texts);
	size_t at = strlen(bufferText(plain)) + 1, ticks = (size_t)header->ticks,
		   checkBytes = ticks / TICK_RATE * CHECK_BYTES;
	for (int i = 0; i < header->files.count; i++) {
		if (at >= plain->size) {
			return DAMAGED;
		}
		const ReplayFile *file = &header->files.items[i];
		texts[i] = (SourceText){arenaPrint(&replay->arena, "%s/%s", assetFolder, pathName(file->name)),
		                        plain->bytes + at, file->isMod, file->namedBy, file->name};
		at += strlen(texts[i].text) + 1;
	}
	int players = header->players;
	size_t oldBytes = migrateInputBytes(header->stored.version),
		   inputBytes = ticks * (oldBytes ? oldBytes : (size_t)players * sizeof(Input));
	if (at + inputBytes + checkBytes != plain->size) {
		return DAMAGED;
	}
	if (given) {
		replayModsFind(replay, texts, *given);
	}
	Errors errors = {0};
	replay->content = contentLoad(&(ContentRequest){.texts = {texts, header->files.count},
	                                                .assets = {true, INT64_MAX},
	                                                .isReplay = true,
	                                                .course = (Course)header->course},
	                              &errors);
	const char *first = bufferText(&errors.text);
	const char *problem =
		replay->content ? NULL
						: arenaPrint(&replay->arena, "its game data is wrong: %.*s", (int)strcspn(first, "\n"), first);
	errorsFree(&errors);
	if (problem) {
		return problem;
	}
	keepFiles(replay->content, header);
	migrateContent(replay->content, header->rules);
	const uint8_t *inputs = (const uint8_t *)bufferText(plain) + at;
	if (oldBytes) {
		migrateInputs(replay->content, inputs, header->ticks, &replay->inputs);
	} else {
		readInputs(&replay->inputs, inputs, header->ticks, players);
	}
	bufferAppend(&replay->checks, inputs + inputBytes, checkBytes);
	return NULL;
}

static const char *readWhole(Replay *replay, const char *path, const char *modFile, const PlayerFiles *given)
{
	Buffer plain = {0};
	const char *problem = NULL, *neighbour = modFile ? modMainFile(&replay->arena, modFile, &problem) : path;
	problem = unpack(path, false, &plain);
	problem = problem ? problem : plain.size > MAX_UNPACKED_BYTES ? TOO_LARGE : parseHeader(replay, &plain);
	problem = problem ? problem : parseBody(replay, &plain, pathFolder(&replay->arena, neighbour), given);
	bufferFree(&plain);
	return problem;
}

const char *replayRead(Replay *replay, const char *path, const char *modFile)
{
	return readWhole(replay, path, modFile, NULL);
}

const char *replayReadToWatch(Replay *replay, const char *path, const char *modFile, PlayerFiles given)
{
	return readWhole(replay, path, modFile, &given);
}

void replayFree(Replay *replay)
{
	contentFree(replay->content);
	bufferFree(&replay->inputs);
	bufferFree(&replay->checks);
	arenaFree(&replay->arena);
	*replay = (Replay){0};
}
