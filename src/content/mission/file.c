#include "content/mission/file.h"

#include "base/text.h"
#include "content/modes/modedata.h"

#include <string.h>

/* The first member that makes a player's file a mission rather than a wave file, or NULL. */
static const cJSON *missionKeyIn(const cJSON *root)
{
	for (const cJSON *member = root->child; member; member = member->next) {
		bool isSupply = false;
		for (const cJSON *inner = cJSON_IsObject(member) ? member->child : NULL; inner; inner = inner->next) {
			isSupply |= textMeans(inner->string, "types") && !cJSON_IsObject(inner);
		}
		if (textMeans(member->string, "enemies")
		        ? isSupply
		        : loaderFindField(&missionType, member->string) && !textMeans(member->string, "waves")) {
			return member;
		}
	}
	return NULL;
}

ModeId missionKindIn(const cJSON *root)
{
	for (const cJSON *member = cJSON_IsObject(root) ? root->child : NULL; member; member = member->next) {
		for (int i = 0; missionKindNames[i] && cJSON_IsString(member) && textMeans(member->string, "kind"); i++) {
			if (textMeans(member->valuestring, missionKindNames[i])) {
				return (ModeId)i;
			}
		}
	}
	return 0; /* the default "kind" is the first */
}

bool missionIsIn(const cJSON *root)
{
	return cJSON_IsObject(root) && missionKeyIn(root);
}

cJSON *missionDetach(cJSON *root)
{
	if (!missionKeyIn(root)) {
		return NULL;
	}
	cJSON *own = cJSON_CreateObject();
	for (cJSON *member = root->child, *next = NULL; member; member = next) {
		next = member->next;
		if (loaderFindField(&missionType, member->string)) {
			cJSON_AddItemToArray(own, cJSON_DetachItemViaPointer(root, member));
		} else if (textMeans(member->string, "enemyTypes")) {
			memcpy(member->string, "enemies", sizeof "enemies");
		}
	}
	return own;
}

/* In a wave file, "enemies" holds definitions; a mission's supply holds no object. */
static bool definesEnemies(const cJSON *enemies)
{
	for (const cJSON *member = cJSON_IsObject(enemies) ? enemies->child : NULL; member; member = member->next) {
		if (cJSON_IsObject(member) && !loaderIgnores(member->string)) {
			return true;
		}
	}
	return false;
}

/* False, after an error, if the keys at the end of the trail look more like a wave file's than a mission's. */
static bool missionIsMeant(Loader *loader)
{
	const Trail *whole = loader->trail;
	bool lacksKind = cJSON_GetArraySize(loaderGiven(loader, "waves")) > 0 && !loaderGiven(loader, "kind");
	bool defines = definesEnemies(loaderGiven(loader, "enemies"));
	if (!lacksKind && !defines) {
		return true;
	}
	const cJSON *key = missionKeyIn(whole->node);
	loader->trail = &(Trail){whole, key->string, 0, key};
	loaderKeyError(loader,
	               "the key \"%s\" makes this file a mission. For a wave file, remove it%s. For a mission, %s%s%s",
	               key->string, textMeans(key->string, "title") ? ", or call it \"note\"" : "",
	               lacksKind ? arenaPrint(loader->arena, "add \"kind\": %s, which alone has waves",
	                                      modeKindsWhere(loader->arena, modeHasWaves, "\"", " or "))
	                         : "",
	               lacksKind && defines ? ", and " : "", defines ? "define enemies under \"enemyTypes\"" : "");
	loader->trail = whole;
	return false;
}

const Mission *missionRead(Loader *loader, const Source *source, cJSON *keys)
{
	Mission *mission = arenaAllocate(loader->arena, sizeof *mission);
	loader->source = source;
	loader->trail = &(Trail){.node = keys};
	/* A map is checked against the other sections, so those must be sound. */
	Type type = missionType;
	type.check = loader->faults == 0 || !modeData[missionKindIn(keys)]->map ? type.check : NULL;
	if (missionIsMeant(loader) &&
	    loaderRequire(loader, !loaderGiven(loader, "map") || loaderGiven(loader, "kind"), "map",
	                  arenaPrint(loader->arena, "a mission with a map needs a \"kind\": %s",
	                             modeKindsWhere(loader->arena, modeHasMap, "\"", " or ")))) {
		loaderReadObject(loader, &type, mission, false);
	}
	if (!loader->game->campaign) {
		loaderError(loader, "a mission needs the section \"campaign\", and no data file has it");
	}
	loader->trail = NULL;
	cJSON_Delete(keys);
	return mission;
}
