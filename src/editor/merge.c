#include "editor/merge.h"

#include "base/vec.h"
#include "editor/splice.h"

#include <string.h>

enum { NONE = -1, MOST_PAIRS_COMPARED = 250000 };

/* One version of a value. */
typedef struct {
	const Document *document;
	const cJSON *node;
	Items items;
} Side;

typedef struct {
	Arena *arena;
	bool clashes;
} Merging;

/* For each item of one side, its index in the other or NONE; and the reverse. */
typedef struct {
	int *forth, *back;
} Pairs;

static Side sideOf(Arena *arena, const Document *document, const cJSON *node)
{
	Items none = {arenaAllocate(arena, sizeof(Item))};
	return (Side){document, node, node ? documentItems(arena, document, node) : none};
}

static Side childOf(Arena *arena, const Side *side, int index)
{
	return sideOf(arena, side->document, index == NONE ? NULL : side->items.items[index].node);
}

static int *noIndices(Arena *arena, int count)
{
	int *indices = arenaAllocate(arena, (size_t)(count + 1) * sizeof(int));
	for (int i = 0; i <= count; i++) {
		indices[i] = NONE;
	}
	return indices;
}

static void join(Pairs pairs, int a, int b)
{
	pairs.forth[a] = b;
	pairs.back[b] = a;
}

/* From 0 to 1, by the share of their parts that are equal. */
static float likeness(const cJSON *a, const cJSON *b)
{
	if (cJSON_Compare(a, b, true)) {
		return 1;
	}
	int equal = 0;
	const cJSON *next = b->child;
	for (const cJSON *part = a->type == b->type ? a->child : NULL; part; part = part->next) {
		equal += cJSON_Compare(part, part->string ? memberNamed(b, part->string) : next, true);
		next = next ? next->next : NULL;
	}
	return (float)equal / (float)(1 + maxInt(cJSON_GetArraySize(a), cJSON_GetArraySize(b)));
}

/* The most alike are paired first, wherever they have moved to. */
static void pairAlike(Pairs pairs, Items a, Items b, int first, int endA, int endB)
{
	for (int tenths = 10; tenths >= 3; tenths--) {
		for (int i = first; i < endA; i++) {
			for (int j = first; j < endB && pairs.forth[i] == NONE; j++) {
				if (pairs.back[j] == NONE && likeness(a.items[i].node, b.items[j].node) * 10 >= (float)tenths) {
					join(pairs, i, j);
				}
			}
		}
	}
}

static void pairInLists(Pairs pairs, Items a, Items b)
{
	int first = 0, endA = a.count, endB = b.count;
	for (; first < minInt(endA, endB) && cJSON_Compare(a.items[first].node, b.items[first].node, true); first++) {
		join(pairs, first, first);
	}
	while (first < minInt(endA, endB) && cJSON_Compare(a.items[endA - 1].node, b.items[endB - 1].node, true)) {
		join(pairs, --endA, --endB);
	}
	/* The numbers of a point are told apart only by their order. */
	bool isTuple = a.count == b.count && a.count > 0 && cJSON_IsNumber(a.items[0].node);
	if (!isTuple && (int64_t)(endA - first) * (endB - first) <= MOST_PAIRS_COMPARED) {
		pairAlike(pairs, a, b, first, endA, endB);
	}
	/* What is left was changed where it stood, if it has the same neighbour as before. */
	for (int i = first; i < endA; i++) {
		int j = i > 0 ? pairs.forth[i - 1] + 1 : 0;
		if (pairs.forth[i] == NONE && (i == 0 || j > 0) && j < b.count && pairs.back[j] == NONE) {
			join(pairs, i, j);
		}
	}
}

static Pairs pairItems(Arena *arena, const Side *a, const Side *b)
{
	Pairs pairs = {noIndices(arena, a->items.count), noIndices(arena, b->items.count)};
	if (cJSON_IsArray(b->node)) {
		pairInLists(pairs, a->items, b->items);
		return pairs;
	}
	for (int i = 0; i < a->items.count; i++) {
		const cJSON *member = memberNamed(b->node, a->items.items[i].node->string);
		if (member && pairs.back[jsonIndex(b->node, member)] == NONE) {
			join(pairs, i, jsonIndex(b->node, member));
		}
	}
	return pairs;
}

/* Their list or object as it is being changed, and which of our items each of its own is. */
typedef struct {
	Document document;
	int *ours, count;
} Draft;

static void redraft(Arena *arena, Draft *draft, const char *bytes)
{
	documentClose(&draft->document);
	draft->document = documentParse(arena, "", bytes, NULL);
}

static int placeIn(const Draft *draft, int ours)
{
	for (int i = 0; i < draft->count; i++) {
		if (draft->ours[i] == ours) {
			return i;
		}
	}
	return NONE;
}

static void draftRemove(Arena *arena, Draft *draft, int at)
{
	redraft(arena, draft, spliceRemove(arena, &draft->document, draft->document.source.root, at));
	memmove(draft->ours + at, draft->ours + at + 1, (size_t)(--draft->count - at) * sizeof(int));
}

/* It goes after the nearest item that comes before it in our text. */
static void draftInsert(Arena *arena, Draft *draft, int ours, Piece piece)
{
	int at = 0;
	for (int i = ours - 1; i >= 0 && at == 0; i--) {
		at = placeIn(draft, i) + 1;
	}
	redraft(arena, draft, spliceInsert(arena, &draft->document, draft->document.source.root, at, piece));
	memmove(draft->ours + at + 1, draft->ours + at, (size_t)(draft->count++ - at) * sizeof(int));
	draft->ours[at] = ours;
}

static bool areSameItems(Arena *arena, const Side *a, int inA, const Side *b, int inB)
{
	Piece first = pieceOf(arena, a->document, &a->items.items[inA]);
	Piece second = pieceOf(arena, b->document, &b->items.items[inB]);
	return !strcmp(first.body, second.body) && !strcmp(first.before, second.before) &&
	       !strcmp(first.after, second.after);
}

static const char *mergeValues(Merging *merging, const Side *base, const Side *ours, const Side *theirs);

/* Their text with our changes within each item. A line break and the indent come first, to lay new items out by. */
static Draft startDraft(Merging *merging, const Side *base, const Side *ours, const Side *theirs, const int *baseOfOurs,
                        const int *oursOfTheirs)
{
	Arena *arena = merging->arena;
	const Document *document = theirs->document;
	int at = documentStart(document, theirs->node);
	Draft draft = {.ours = noIndices(arena, ours->items.count + theirs->items.count), theirs->items.count};
	Buffer out = {0};
	bufferPrint(&out, "%s%s", document->newline, documentIndent(arena, document, at));
	for (int i = 0; i < theirs->items.count; i++) {
		int mine = draft.ours[i] = oursOfTheirs[i];
		if (mine != NONE) {
			Side was = childOf(arena, base, baseOfOurs[mine]), our = childOf(arena, ours, mine),
				 their = childOf(arena, theirs, i);
			bufferPrint(&out, "%s%s", documentSlice(arena, document, at, documentStart(document, their.node)),
			            mergeValues(merging, &was, &our, &their));
			at = theirs->items.items[i].end;
		}
	}
	bufferPrint(&out, "%s", documentSlice(arena, document, at, documentEnd(document, theirs->node)));
	draft.document = documentParse(arena, "", out.bytes, NULL);
	bufferFree(&out);
	return draft;
}

static const char *mergeItems(Merging *merging, const Side *base, const Side *ours, const Side *theirs)
{
	Arena *arena = merging->arena;
	Pairs toOurs = pairItems(arena, base, ours), toTheirs = pairItems(arena, base, theirs);
	bool isObject = cJSON_IsObject(theirs->node);
	int *oursOfTheirs = isObject ? pairItems(arena, theirs, ours).forth : noIndices(arena, theirs->items.count);
	for (int i = 0; i < theirs->items.count && !isObject; i++) {
		oursOfTheirs[i] = toTheirs.back[i] == NONE ? NONE : toOurs.forth[toTheirs.back[i]];
	}
	Draft draft = startDraft(merging, base, ours, theirs, toOurs.back, oursOfTheirs);
	for (int i = theirs->items.count - 1; i >= 0; i--) {
		int was = toTheirs.back[i];
		if (was != NONE && oursOfTheirs[i] == NONE) {
			bool isUntouched = areSameItems(arena, base, was, theirs, i);
			merging->clashes |= !isUntouched;
			if (isUntouched) {
				draftRemove(arena, &draft, i);
			}
		}
	}
	for (int i = 0, latest = NONE; i < ours->items.count; i++) {
		int was = toOurs.back[i], at = placeIn(&draft, i);
		if (at == NONE && was == NONE) {
			draftInsert(arena, &draft, i, pieceOf(arena, ours->document, &ours->items.items[i]));
		} else if (at == NONE) {
			merging->clashes |= !cJSON_Compare(base->items.items[was].node, ours->items.items[i].node, true);
		} else if (was != NONE && was < latest) {
			Items items = documentItems(arena, &draft.document, draft.document.source.root);
			Piece moved = pieceOf(arena, &draft.document, &items.items[at]);
			draftRemove(arena, &draft, at);
			draftInsert(arena, &draft, i, moved);
		}
		latest = maxInt(latest, was);
	}
	const char *text = documentValue(arena, &draft.document, draft.document.source.root);
	documentClose(&draft.document);
	return text;
}

/* `base` has no node if both have added the same key. */
static const char *mergeValues(Merging *merging, const Side *base, const Side *ours, const Side *theirs)
{
	Arena *arena = merging->arena;
	const char *their = documentValue(arena, theirs->document, theirs->node);
	if (cJSON_Compare(base->node, ours->node, true) || cJSON_Compare(ours->node, theirs->node, true)) {
		return their;
	}
	bool isUntouched = base->node && strcmp(documentValue(arena, base->document, base->node), their) == 0;
	bool areAlike = jsonIsContainer(theirs->node) && ours->node->type == theirs->node->type &&
	                (base->node ? base->node->type == theirs->node->type : cJSON_IsObject(theirs->node));
	if (areAlike && !isUntouched) {
		return mergeItems(merging, base, ours, theirs);
	}
	merging->clashes |= !isUntouched;
	return isUntouched ? textReindent(arena, documentValue(arena, ours->document, ours->node), "", "",
	                                  theirs->document->newline)
	                   : their;
}

const char *mergeTexts(Arena *arena, const char *base, const char *ours, const char *theirs, bool *clashes)
{
	if (strcmp(base, theirs) == 0 || strcmp(base, ours) == 0 || strcmp(ours, theirs) == 0) {
		return strcmp(base, theirs) == 0 ? ours : theirs;
	}
	const char *texts[] = {base, ours, theirs}, *merged = theirs;
	Document documents[COUNT_OF(texts)];
	Side sides[COUNT_OF(texts)];
	Merging merging = {arena};
	for (int i = 0; i < COUNT_OF(texts); i++) {
		documents[i] = documentParse(arena, "", texts[i], NULL);
		sides[i] = sideOf(arena, &documents[i], documents[i].source.root);
		merging.clashes |= !sides[i].node;
	}
	if (!merging.clashes) {
		const Side *their = &sides[2];
		merged =
			spliceText(arena, their->document, documentStart(their->document, their->node),
		               documentEnd(their->document, their->node), mergeValues(&merging, &sides[0], &sides[1], their));
	}
	for (int i = 0; i < COUNT_OF(texts); i++) {
		documentClose(&documents[i]);
	}
	*clashes |= merging.clashes;
	return merged;
}
