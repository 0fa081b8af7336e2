#include "profile/migrate/scoretables.h"

#include "base/random.h"
#include "content/fingerprint.h"

/* The data of 0.2.0 is known outright, since its old hash can't be worked out once a patrol's enemy has been tuned. */
static const HashChange released = {UINT64_C(5474333872638301361), UINT64_C(10211977180742422556)};

static uint64_t oldHash(const Content *content)
{
	Field room[MAX_FIELDS];
	Type file = fileTypeIn(room);
	uint64_t sum = fingerprintObject(&file, &content->game);
	for (Section section = 0; section < SECTION_COUNT; section++) {
		for (int i = 0; i < content->defs[section].count && !sections[section].cosmetic; i++) {
			const Def *def = content->defs[section].items[i];
			sum += hashText(fingerprintObject(sections[section].type, def), def->folded);
		}
	}
	return sum;
}

void scoreTablesLearn(ScoreTables *tables, const Content *content)
{
	/* Missions have no score tables. */
	uint64_t before = content->mission ? content->hash : oldHash(content);
	if (scoreTablesHash(tables, before) != content->hash && !POOL_IS_FULL(*tables)) {
		tables->items[tables->count++] = (HashChange){before, content->hash};
	}
}

uint64_t scoreTablesHash(const ScoreTables *tables, uint64_t stored)
{
	for (int i = 0; i < tables->count; i++) {
		if (tables->items[i].before == stored) {
			return tables->items[i].now;
		}
	}
	return stored == released.before ? released.now : stored;
}
