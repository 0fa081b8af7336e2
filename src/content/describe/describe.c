#include "content/describe/describe.h"

static void gather(Types *types, const Type *type)
{
	if (!type) {
		return;
	}
	EACH (const Type *, known, *types) {
		if (*known == type) {
			return;
		}
	}
	types->items[types->count++] = type;
	for (int i = 0; i < type->fieldCount; i++) {
		gather(types, type->fields[i].type);
	}
}

Types describeTypes(void)
{
	static const Section mostEditedFirst[SECTION_COUNT] = {
		SECTION_ENEMIES, SECTION_PATTERNS, SECTION_BULLETS, SECTION_BOSSES,       SECTION_SPRITES,
		SECTION_PLACES,  SECTION_SOUNDS,   SECTION_SHIPS,   SECTION_DIFFICULTIES, SECTION_PLANETS};
	Types types = {0};
	gather(&types, &waveType);
	for (int i = 0; i < SECTION_COUNT; i++) {
		gather(&types, sections[mostEditedFirst[i]].type);
	}
	Field room[MAX_FIELDS];
	Type file = fileTypeIn(room);
	for (int i = 0; i < file.fieldCount; i++) {
		gather(&types, file.fields[i].type);
	}
	gather(&types, &missionType);
	return types;
}

bool describeIsNamed(const Type *type)
{
	for (int i = 0; i < SECTION_COUNT; i++) {
		if (sections[i].type == type) {
			return true;
		}
	}
	return false;
}
