/* Compiles the lines of scripts, so that play never meets a wrong one. */
#include "base/text.h"
#include "content/mission/check.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PARTS = 4, MESSAGE_TICKS = 4 * TICK_RATE, MOST_SPAWNED = 200 };

static const struct {
	const char *word, *form;
	int fewest, most; /* parts; the last one may hold semicolons */
} operations[] = {
	[OP_MSG_BOX] = {"MSG_BOX", "speaker;portrait;text", 3, 3},
	[OP_WAIT] = {"WAIT", "seconds", 1, 1},
	[OP_SPAWN] = {"SPAWN", "enemy, enemy;count or enemy;count;x;y", 1, 4},
	[OP_ACTIVATE] = {"ACTIVATE", "an objective's id", 1, 1},
	[OP_MUSIC] = {"MUSIC", "a path", 1, 1},
	[OP_REWARD] = {"REWARD", "an amount of catnip", 1, 1},
};

static int findOperation(Loader *loader, const char *word)
{
	Nearest nearest = {.typed = word};
	for (int i = 0; i < COUNT_OF(operations); i++) {
		if (textMeans(word, operations[i].word)) {
			return i;
		}
		nearestOffer(&nearest, operations[i].word);
	}
	loaderError(loader, "no command \"%.40s\"%s", word,
	            nearest.best ? loaderSuggestion(loader, nearest.best)
	                         : "; a line starts with MSG_BOX, WAIT, SPAWN, ACTIVATE, MUSIC or REWARD");
	return UNSET;
}

static int split(Arena *arena, const char *text, int most, const char **parts)
{
	int count = 0;
	for (bool more = *text; more; count++) {
		size_t length = count + 1 < most ? strcspn(text, ";") : strlen(text), trimmedLength = 0;
		const char *trimmed = textTrim(arenaText(arena, text, length), &trimmedLength);
		parts[count] = arenaText(arena, trimmed, trimmedLength);
		more = text[length];
		text += length + more;
	}
	return count;
}

static double numberIn(Loader *loader, const char *text, double min, double max, bool whole)
{
	char *end = NULL;
	double number = strtod(text, &end);
	if (!*text || *end || !(number >= min && number <= max) || (whole && number != floor(number))) {
		loaderError(loader, "expected a %snumber from %.10g to %.10g, not \"%.40s\"", whole ? "whole " : "", min, max,
		            text);
		return 0;
	}
	return number;
}

static void compileParts(Loader *loader, Line *line, const char *const *parts, int count)
{
	switch (line->operation) {
	case OP_MSG_BOX:
		line->speaker = parts[0];
		line->portrait = *parts[1] ? (const Sprite *)namesResolve(loader, SECTION_SPRITES, parts[1]) : NULL;
		line->text = parts[2];
		/* The same for any text, so that rewording or translating a line can't change the play. */
		line->amount = MESSAGE_TICKS;
		break;
	case OP_WAIT:
		line->amount = (int)lround(numberIn(loader, parts[0], 0, 3600, false) * TICK_RATE);
		break;
	case OP_SPAWN:
		line->enemy = (const Enemy *)namesResolve(loader, SECTION_ENEMIES, parts[0]);
		line->amount = count > 1 ? (int)numberIn(loader, parts[1], 1, MOST_SPAWNED, true) : 1;
		line->at.x = count > 2 ? (float)numberIn(loader, parts[2], -100000, 100000, false) : NAN;
		line->at.y = count > 2 ? (float)numberIn(loader, parts[3], -100000, 100000, false) : NAN;
		break;
	case OP_ACTIVATE:
		line->text = parts[0];
		break;
	case OP_MUSIC:
		assetRead(loader, FIELD_MUSIC, parts[0], &line->music);
		break;
	default:
		line->amount = (int)numberIn(loader, parts[0], 0, 1000000, true);
	}
}

void lineCompile(Loader *loader, const char *text, Line *line)
{
	size_t wordLength = strcspn(text, " \t");
	*line = (Line){{.source = loader->source, .offset = sourceValueAt(loader->source, loader->trail->node)},
	               findOperation(loader, arenaText(loader->arena, text, wordLength))};
	if (line->operation == UNSET) {
		return;
	}
	const char *parts[MOST_PARTS] = {"", "", "", ""};
	int count = split(loader->arena, text + wordLength, operations[line->operation].most, parts);
	if (count < operations[line->operation].fewest || (line->operation == OP_SPAWN && count == 3)) {
		loaderError(loader, "%s takes %s", operations[line->operation].word, operations[line->operation].form);
	} else {
		compileParts(loader, line, parts, count);
	}
}
