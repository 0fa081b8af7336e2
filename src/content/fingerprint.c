#include "content/fingerprint.h"

#include "base/random.h"
#include "content/modes/modedata.h"

#include <string.h>

static uint64_t hashParameters(uint64_t hash, const Parameters *parameters)
{
	for (int i = 0; parameters && i < parameters->count; i++) {
		Operand value = parameters->values[i];
		hash = value.formula ? formulaHash(hash, value.formula) : hashFloat(hash, (float)value.value);
	}
	return hash;
}

static uint64_t hashPoint(uint64_t hash, const Waypoint *point)
{
	hash = hashVec(point->x ? formulaHash(hash, point->x) : hash, point->at);
	return point->y ? formulaHash(hash, point->y) : hash;
}

static uint64_t hashValue(uint64_t hash, const Field *field, const void *value)
{
	const Def *def = NULL;
	switch (field->kind) {
	case FIELD_NUMBER:
		return isnan(*(const float *)value) ? hash : hashFloat(hash, *(const float *)value);
	case FIELD_WHOLE:
	case FIELD_SECONDS:
	case FIELD_CHOICE:
		return hashInt(hash, *(const int *)value);
	case FIELD_FLAG:
		return hashInt(hash, *(const bool *)value);
	case FIELD_AIM:
		return hashFloat(hashInt(hash, ((const Aim *)value)->kind), ((const Aim *)value)->angle);
	case FIELD_POINT:
		return hashPoint(hash, value);
	case FIELD_HITBOX:
		return hashVec(hashFloat(hash, ((const Shape *)value)->radius), ((const Shape *)value)->half);
	case FIELD_NAME:
		memcpy(&def, value, sizeof(void *));
		return def ? hashText(hash, def->folded) : hash;
	case FIELD_PARAMETERS:
		return hashParameters(hash, *(const Parameters *const *)value);
	case FIELD_BULLETML:
		memcpy(&def, value, sizeof(void *));
		return def ? hashInt(hash, (int64_t)((const BulletMl *)def)->hash) : hash;
	case FIELD_OBJECT:
		memcpy(&def, field->most ? (const void *)&value : value, sizeof(void *));
		return def ? hashInt(hash, (int64_t)fingerprintObject(field->type, def)) : hash;
	default:
		return hash;
	}
}

static const Formula *formulaOf(const Type *type, const Field *field, const void *object)
{
	size_t within = field->kind == FIELD_AIM ? offsetof(Aim, angle) : 0;
	return type->variables ? defFormula(object, (char *)fieldIn(field, object) + within) : NULL;
}

static uint64_t hashField(const Field *field, const void *object, const Formula *formula)
{
	max_align_t initial[2] = {0};
	if (!field->most) {
		/* A choice that may be left out hashes as one that is required, so making it so leaves old hashes alone. */
		fieldStoreNumber(field, initial, field->kind == FIELD_CHOICE && isnan(field->initial) ? 0 : field->initial);
	}
	const void *value = fieldIn(field, object);
	/* Most keys are left out, and seeing so is quicker than hashing. */
	size_t size = fieldSize(field);
	if (!formula && size <= sizeof initial && memcmp(value, initial, size) == 0) {
		return 0;
	}
	uint64_t key = hashText(0, field->key), hash = field->most ? key : hashValue(key, field, value);
	for (int i = 0; field->most && i < fieldItemCount(field, object); i++) {
		hash = hashValue(hash, field, fieldItem(field, object, i));
	}
	hash = formula ? formulaHash(hash, formula) : hash;
	return hash == (field->most ? key : hashValue(key, field, initial)) ? 0 : hashInt(hash, 0);
}

/* A key at its default adds nothing and order doesn't count, so a new key in a table leaves old hashes alone. */
uint64_t fingerprintObject(const Type *type, const void *object)
{
	uint64_t sum = 0;
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		sum += field->flags & COSMETIC ? 0 : hashField(field, object, formulaOf(type, field, object));
	}
	return sum;
}

/* The tables hold the objectives' targets, the map and the scripts only as text, so those are added here. */
static uint64_t hashMission(const Mission *mission, const Campaign *campaign)
{
	uint64_t hash =
		hashInt(fingerprintObject(&missionType, mission), (int64_t)fingerprintObject(&campaignType, campaign));
	EACH (const Objective, objective, mission->objectives) {
		hash = hashText(hash, objective->target ? objective->target->folded : "");
	}
	if (mission->board) {
		hash = hashBytes(hashInt(hash, mission->board->width), mission->board->cells, (size_t)mapSize(mission->board));
		EACH (const Tile, tile, mission->board->tiles) {
			hash = hashInt(hashInt(hash, tile->objective), tile->starts);
		}
	}
	EACH (const Script, script, mission->script) {
		hash = hashInt(hashInt(hash, script->trigger), script->when);
		EACH (const Line, line, script->lines) {
			hash = hashInt(hashInt(hash, line->operation), line->amount);
			hash = line->enemy ? hashText(hash, line->enemy->def.folded) : hash;
			hash = isnan(line->at.x) ? hash : hashVec(hash, line->at);
		}
	}
	return hash;
}

/* A walk through all that some objects name, directly or not. */
typedef struct {
	bool *seen[SECTION_COUNT]; /* by index */
	bool *seenInPlace;         /* by serial */
	uint64_t sum;              /* of the definitions seen */
} Walk;

static void walkObject(Walk *walk, const Type *type, const void *object);

static void walkDefinition(Walk *walk, Section section, const Def *def)
{
	if (def && def->index == UNSET) {
		if (!walk->seenInPlace[def->serial]) {
			walk->seenInPlace[def->serial] = true;
			walkObject(walk, sections[section].type, def);
		}
	} else if (def && !sections[section].cosmetic && !walk->seen[section][def->index]) {
		walk->seen[section][def->index] = true;
		walk->sum += hashText(fingerprintObject(sections[section].type, def), def->folded);
		walkObject(walk, sections[section].type, def);
	}
}

static void walkField(Walk *walk, const Field *field, const void *object)
{
	for (int i = 0, count = fieldTargetCount(field, object); i < count; i++) {
		const void *target = fieldTarget(field, object, i);
		if (field->kind == FIELD_NAME) {
			walkDefinition(walk, field->section, target);
		} else if (target) {
			walkObject(walk, field->type, target);
		}
	}
}

static void walkObject(Walk *walk, const Type *type, const void *object)
{
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		if (!(field->flags & COSMETIC)) {
			walkField(walk, field, object);
		}
	}
}

static uint64_t walkMission(Walk *walk, const Mission *mission, const Game *game)
{
	walkObject(walk, &missionType, mission);
	EACH (const Script, script, mission->script) {
		EACH (const Line, line, script->lines) {
			walkDefinition(walk, SECTION_ENEMIES, (const Def *)line->enemy);
		}
	}
	uint64_t hash = hashMission(mission, game->campaign);
	const Field *section = modeData[mission->kind]->section;
	if (section) {
		walkField(walk, section, game);
		hash = hashValue(hash, section, fieldIn(section, game));
	}
	return hash;
}

uint64_t fingerprint(const Content *content)
{
	Arena arena = {0};
	Walk walk = {.seenInPlace = arenaAllocate(&arena, (size_t)content->writtenInPlace * sizeof(bool))};
	for (Section section = 0; section < SECTION_COUNT; section++) {
		walk.seen[section] = arenaAllocate(&arena, (size_t)content->defs[section].count * sizeof(bool));
	}
	Game game = content->game;
	Arcade arcade = *game.arcade;
	game.arcade = &arcade;
	uint64_t sum = 0;
	if (content->mission) {
		/* A mission plays none of the arcade's waves or guardians. */
		game.waves.count = arcade.guardians.count = arcade.lastBossCaptures = 0;
		arcade.lastBoss = NULL;
		sum = walkMission(&walk, content->mission, &game);
	}
	walkObject(&walk, &gameType, &game);
	for (int i = 0; i < DIFFICULTY_COUNT; i++) {
		walkDefinition(&walk, SECTION_DIFFICULTIES, &content->difficulties[i]->def);
	}
	EACH (const Def *const, ship, content->defs[SECTION_SHIPS]) {
		walkDefinition(&walk, SECTION_SHIPS, *ship);
	}
	arenaFree(&arena);
	return sum + walk.sum + fingerprintObject(&gameType, &game);
}
