#include "content/fingerprint.h"

#include "base/random.h"

#include <string.h>

static uint64_t hashObject(const Type *type, const void *object);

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
		return hashVec(hash, *(const Vec *)value);
	case FIELD_HITBOX:
		return hashVec(hashFloat(hash, ((const Shape *)value)->radius), ((const Shape *)value)->half);
	case FIELD_NAME:
		memcpy(&def, value, sizeof(void *));
		return def ? hashText(hash, def->folded) : hash;
	case FIELD_OBJECT:
		memcpy(&def, field->most ? (const void *)&value : value, sizeof(void *));
		return def ? hashInt(hash, (int64_t)hashObject(field->type, def)) : hash;
	default:
		return hash;
	}
}

/* A key at its default adds nothing and order doesn't count, so a new key in a table leaves old hashes alone. */
static uint64_t hashObject(const Type *type, const void *object)
{
	uint64_t sum = 0;
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		if (field->flags & COSMETIC) {
			continue;
		}
		uint64_t key = hashText(0, field->key), hash = key, atDefault = key;
		if (field->most) {
			for (int i = 0; i < fieldItemCount(field, object); i++) {
				hash = hashValue(hash, field, fieldItem(field, object, i));
			}
		} else {
			max_align_t initial[2] = {0};
			fieldStoreNumber(field, initial, field->initial);
			atDefault = hashValue(key, field, initial);
			hash = hashValue(key, field, fieldIn(field, object));
		}
		sum += hash == atDefault ? 0 : hashInt(hash, 0);
	}
	return sum;
}

/* With what the tables hold only as text: the objectives' targets, and the scripts. */
static uint64_t hashMission(const Mission *mission, const Campaign *campaign)
{
	uint64_t hash = hashInt(hashObject(&missionType, mission), (int64_t)hashObject(&campaignType, campaign));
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

uint64_t fingerprint(const Content *content)
{
	uint64_t sum = hashObject(&gameType, &content->game) +
	               (content->mission ? hashMission(content->mission, content->game.campaign) : 0);
	for (Section section = 0; section < SECTION_COUNT; section++) {
		for (int i = 0; i < content->defs[section].count && !sections[section].cosmetic; i++) {
			const Def *def = content->defs[section].items[i];
			sum += hashText(hashObject(sections[section].type, def), def->folded);
		}
	}
	return sum;
}
