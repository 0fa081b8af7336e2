#include "content/wholegame.h"

static bool modsGive(const Content *content, const char *arcadeKey)
{
	bool given = false;
	EACH (const Source, source, content->sources) {
		given |= source->isMod && jsonMember(jsonMember(source->root, "arcade"), arcadeKey);
	}
	return given;
}

/* The game's own bosses would be strangers in a short game with waves of its own. */
static void dropUnnamedBosses(Content *content)
{
	Arcade *arcade = (Arcade *)content->game.arcade;
	if (arcade->lastWave > 0 && content->game.waves.items->def.source->isMod) {
		arcade->guardians.count = modsGive(content, "guardians") ? arcade->guardians.count : 0;
		arcade->lastBoss = modsGive(content, "lastBoss") ? arcade->lastBoss : NULL;
		arcade->lastBossCaptures = modsGive(content, "lastBossCaptures") ? arcade->lastBossCaptures : 0;
	}
}

static Defs defsOf(const Loader *loader, Section section)
{
	const Buffer *defs = &loader->defs[section];
	return (Defs){(const Def *const *)(const void *)bufferText(defs), BUFFER_COUNT(defs, void *)};
}

static void keepOnlyMods(Loader *loader, Section section)
{
	Buffer before = loader->defs[section];
	Defs all = defsOf(loader, section);
	loader->defs[section] = (Buffer){0};
	EACH (const Def *const, def, all) {
		if ((*def)->source->isMod) {
			namesEnlist(loader, section, (Def *)*def);
		}
	}
	bufferFree(&before);
}

static void refuseDroppedPlanets(Loader *loader)
{
	Defs planets = defsOf(loader, SECTION_PLANETS);
	EACH (const Def *const, def, planets) {
		const Planet *planet = (const Planet *)*def;
		for (int i = 0; i < planet->requires.count; i++) {
			const Def *needed = (const Def *)planet->requires.items[i];
			if (!needed->source->isMod) {
				FAIL_AT(loader, *def,
				        "planets.%s.requires: a whole game has only its own planets, and \"%s\" isn't one",
				        (*def)->name, needed->name);
			}
		}
	}
}

void wholeGameTrim(Loader *loader, Content *content)
{
	if (loader->faults > 0) {
		return;
	}
	if (content->game.arcade && content->game.waves.count > 0) {
		dropUnnamedBosses(content);
	}
	if (!content->wholeGame) {
		return;
	}
	bool hasShips = false;
	Defs ships = defsOf(loader, SECTION_SHIPS);
	EACH (const Def *const, ship, ships) {
		hasShips |= (*ship)->source->head == content->wholeGame->def.source->head;
	}
	if (hasShips) {
		keepOnlyMods(loader, SECTION_SHIPS);
		content->game.ship = NULL;
	}
	keepOnlyMods(loader, SECTION_PLANETS);
	refuseDroppedPlanets(loader);
}
