#include "content/bulletml/files.h"

#include "base/text.h"
#include "content/bulletml/document.h"
#include "content/json/namedpath.h"
#include "platform/system/files.h"

#include <string.h>

#define OWN_FILE "this file"

/* One line, so that whatever is said of it is said of the start of the player's file. Takes the wave's name. */
#define WAVE_FILE                                                                                                      \
	"{\"patterns\": {\"BulletML\": {\"bulletml\": \"" OWN_FILE "\", \"scriptedBullet\": \"diamond\"}}, "               \
	"\"enemies\": {\"BulletML\": {\"sprite\": \"spinner\", \"hitbox\": 26, \"health\": 400, \"score\": 500, "          \
	"\"fire\": {\"pattern\": \"BulletML\", \"every\": 0.5, \"waits\": true}}}, "                                       \
	"\"waves\": [{\"name\": %s, \"groups\": [{\"enemy\": \"BulletML\", \"path\": \"hold\", \"x\": 400, \"y\": 200}]}]}"

/* A source's text can hold no NUL, so UTF-16 becomes UTF-8. Other encodings stay as they are. Returns the problem. */
static const char *readSource(Source *source, Arena *arena, const char *path)
{
	Buffer bytes = {0}, text = {0};
	const char *problem = fileRead(path, MAX_BULLETML_BYTES, &bytes);
	const char *start = textFromUtf16(&text, bytes.bytes, bytes.size) ? bufferText(&text) : bufferText(&bytes);
	sourceInit(source, arena, path, start, problem ? 0 : strlen(start));
	bufferFree(&bytes);
	bufferFree(&text);
	return problem;
}

bool bulletMlIsPath(const char *path)
{
	return pathHasEnding(path, ".xml");
}

bool bulletMlReadAlone(Source *xml, Source *waves, Arena *arena, const char *path, Errors *errors)
{
	const char *problem = readSource(xml, arena, path);
	if (problem) {
		errorInFile(errors, path, "can't read the file: %s", problem);
		return false;
	}
	xml->namedAs = OWN_FILE;
	Buffer name = {0};
	textAppendSafely(&name, pathName(path), strlen(pathName(path)) - strlen(".xml"));
	cJSON *value = cJSON_CreateString(bufferText(&name));
	char *quoted = cJSON_PrintUnformatted(value);
	const char *text = arenaPrint(arena, WAVE_FILE, quoted);
	sourceInit(waves, arena, path, text, strlen(text));
	cJSON_free(quoted);
	cJSON_Delete(value);
	bufferFree(&name);
	return true;
}

/* Returns the problem. */
static const char *addFile(Loader *loader, const char *typed)
{
	BulletMlFiles *files = loader->bulletMl;
	if (files->areAllGiven) {
		return "it isn't among the replay's files";
	}
	if (files->count == MAX_BULLETML_FILES) {
		return arenaPrint(loader->arena, "the data names more than the limit of %d", MAX_BULLETML_FILES);
	}
	const char *problem = NULL,
			   *path = namedPathFind(loader->arena, &loader->listings, loader->source, gameFolder(), typed, &problem);
	Source *source = &files->items[files->count];
	problem = path ? readSource(source, loader->arena, pathShorten(path)) : problem;
	if (problem) {
		return problem;
	}
	int size = source->size;
	EACH (const Source, other, *files) {
		size += other->size;
	}
	if (size > MAX_ALL_BULLETML_BYTES) {
		return arenaPrint(loader->arena, "with this one, they are larger than the limit of %d MiB in all",
		                  MAX_ALL_BULLETML_BYTES >> 20);
	}
	source->namedBy = loader->source;
	source->namedAs = typed;
	files->count++;
	return NULL;
}

static void compileFile(Loader *loader, const Source *source, BulletMl *result)
{
	const Source *namer = loader->source;
	const Trail *trail = loader->trail;
	int faults = loader->faults;
	loader->source = source;
	loader->trail = &(Trail){0};
	result->def.source = source;
	Element *root = documentRead(loader);
	if (root) {
		documentCheck(loader, root);
	}
	if (root && loader->faults == faults) {
		*result = (BulletMl){root->def, documentCompile(loader->arena, root), documentHash(root)};
	}
	loader->source = namer;
	loader->trail = trail;
}

const BulletMl *bulletMlLoad(Loader *loader, const char *typed)
{
	BulletMlFiles *files = loader->bulletMl;
	int index = 0;
	while (index < files->count &&
	       (files->items[index].namedBy != loader->source || strcmp(files->items[index].namedAs, typed) != 0)) {
		index++;
	}
	if (index == files->count) {
		const char *problem = pathIsPortable(loader, typed) ? addFile(loader, typed) : NULL;
		if (problem) {
			loaderError(loader, "can't use the BulletML file \"%s\": %s", typed, problem);
		}
		if (index == files->count) {
			return NULL;
		}
	}
	BulletMl **compiled = &files->compiled[index];
	if (!*compiled) {
		*compiled = arenaAllocate(loader->arena, sizeof **compiled);
		compileFile(loader, &files->items[index], *compiled);
	}
	loader->faults += !(*compiled)->program;
	return (*compiled)->program ? *compiled : NULL;
}
