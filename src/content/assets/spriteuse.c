#include "content/assets/spriteuse.h"

SpriteUse spriteUseStart(Arena *arena, const Content *content)
{
	return (SpriteUse){arenaAllocate(arena, (size_t)content->defs[SECTION_SPRITES].count * sizeof(bool)),
	                   arenaAllocate(arena, (size_t)content->defs[SECTION_ENEMIES].count * sizeof(bool))};
}

void spriteUseAddSprite(SpriteUse *use, const Sprite *sprite)
{
	use->sprites[sprite->def.index] = true;
	EACH (const Part, part, sprite->parts) {
		use->sprites[part->sprite->def.index] = true;
	}
}

static void addNamed(SpriteUse *use, Section section, const Def *def)
{
	if (section == SECTION_SPRITES) {
		spriteUseAddSprite(use, (const Sprite *)def);
	} else if (section == SECTION_BOSSES) {
		spriteUseAdd(use, &bossType, def);
	} else if (section == SECTION_ENEMIES && !use->enemies[def->index]) {
		use->enemies[def->index] = true;
		spriteUseAdd(use, &enemyType, def);
	}
}

void spriteUseAdd(SpriteUse *use, const Type *type, const void *object)
{
	for (const Field *field = type->fields; object && field < type->fields + type->fieldCount; field++) {
		for (int i = 0; i < fieldTargetCount(field, object); i++) {
			const void *target = fieldTarget(field, object, i);
			if (field->kind == FIELD_OBJECT) {
				spriteUseAdd(use, field->type, target);
			} else if (target) {
				addNamed(use, field->section, target);
			}
		}
	}
}
