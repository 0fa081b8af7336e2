/* Checks that each element stands where BulletML allows, and finds what each reference means. */
#include "base/text.h"
#include "content/bulletml/document.h"

#include <stdlib.h>
#include <string.h>

#define ONE(name) (1U << TAG_##name)
#define COMMANDS                                                                                                       \
	(ONE(ACTION) | ONE(ACTION_REF) | ONE(FIRE) | ONE(FIRE_REF) | ONE(REPEAT) | ONE(CHANGE_DIRECTION) |                 \
	 ONE(CHANGE_SPEED) | ONE(ACCEL) | ONE(WAIT) | ONE(VANISH))

/* What each element holds, in any order: any number of `many`, and at most one from each set of `single`, of which the
 * first `needed` can't be left out. */
static const struct {
	unsigned many, single[3];
	int needed;
} contents[TAG_COUNT] = {
	[TAG_BULLETML] = {ONE(BULLET) | ONE(ACTION) | ONE(FIRE)},
	[TAG_BULLET] = {ONE(ACTION) | ONE(ACTION_REF), {ONE(DIRECTION), ONE(SPEED)}},
	[TAG_ACTION] = {COMMANDS},
	[TAG_FIRE] = {0, {ONE(BULLET) | ONE(BULLET_REF), ONE(DIRECTION), ONE(SPEED)}, 1},
	[TAG_BULLET_REF] = {ONE(PARAM)},
	[TAG_ACTION_REF] = {ONE(PARAM)},
	[TAG_FIRE_REF] = {ONE(PARAM)},
	[TAG_REPEAT] = {COMMANDS, {ONE(TIMES)}, 1},
	[TAG_CHANGE_DIRECTION] = {0, {ONE(DIRECTION), ONE(TERM)}, 2},
	[TAG_CHANGE_SPEED] = {0, {ONE(SPEED), ONE(TERM)}, 2},
	[TAG_ACCEL] = {0, {ONE(TERM), ONE(HORIZONTAL), ONE(VERTICAL)}, 1},
};

static const char *listOf(Arena *arena, unsigned tags, const char *between)
{
	const char *list = "";
	for (Tag tag = 0; tag < TAG_COUNT; tag++) {
		list = tags >> tag & 1 ? arenaPrint(arena, "%s%s<%s>", list, *list ? between : "", tagNames[tag]) : list;
	}
	return list;
}

static void checkContents(Loader *loader, const Element *element)
{
	const unsigned *single = contents[element->tag].single;
	const char *name = tagNames[element->tag];
	unsigned allowed = contents[element->tag].many | single[0] | single[1] | single[2], seen = 0;
	for (const Element *child = element->child; child && !errorsAreFull(loader->errors); child = child->next) {
		unsigned bit = 1U << child->tag;
		if (!(allowed & bit)) {
			loaderErrorAt(loader, child->def.offset, "<%s> can't be inside <%s>, which holds %s", tagNames[child->tag],
			              name, allowed ? listOf(loader->arena, allowed, ", ") : "no elements");
		}
		for (int i = 0; i < COUNT_OF(contents->single); i++) {
			if (single[i] & bit && single[i] & seen) {
				WARN_AT(loader, &child->def, "this <%s> does nothing: the <%s> has one already", tagNames[child->tag],
				        name);
			}
		}
		seen |= bit;
	}
	for (int i = 0; i < contents[element->tag].needed && !errorsAreFull(loader->errors); i++) {
		if (!(seen & single[i])) {
			loaderErrorAt(loader, element->def.offset, "this <%s> needs %s", name,
			              listOf(loader->arena, single[i], " or "));
		}
	}
}

typedef LIST(Element *) Labels;

static int compareLabels(const void *a, const void *b)
{
	const Element *first = *(Element *const *)a, *second = *(Element *const *)b;
	return first->tag != second->tag ? (int)first->tag - (int)second->tag : strcmp(first->def.name, second->def.name);
}

static int compareLabelsThenPlaces(const void *a, const void *b)
{
	int byLabel = compareLabels(a, b);
	return byLabel ? byLabel : (*(Element *const *)a)->def.index - (*(Element *const *)b)->def.index;
}

/* Sorted. Of several with one label the last counts, as in libbulletml. */
static Labels gatherLabels(Loader *loader, Element *root)
{
	Buffer found = {0};
	for (Element *element = root; element; element = elementAfter(element)) {
		if (element->def.name && !tagIsReference(element->tag)) {
			bufferAppend(&found, &element, sizeof(Element *));
		}
	}
	int count = BUFFER_COUNT(&found, Element *);
	Labels labels = {arenaCopy(loader->arena, bufferText(&found), found.size), 0};
	bufferFree(&found);
	qsort(labels.items, (size_t)count, sizeof(Element *), compareLabelsThenPlaces);
	for (int i = 0; i < count; i++) {
		Element *element = labels.items[i];
		if (i + 1 == count || compareLabels(&labels.items[i], &labels.items[i + 1]) != 0) {
			labels.items[labels.count++] = element;
		} else if (element->parent == root && !elementIsTop(element)) {
			WARN_AT(loader, &element->def, "this <%s> is never used: the one at line %d has the same label",
			        tagNames[element->tag], defLine(&labels.items[i + 1]->def));
		}
	}
	return labels;
}

static void reportMissing(Loader *loader, Labels labels, const Element *reference, Tag wanted)
{
	Nearest nearest = {.typed = reference->def.name};
	const char *hint = "";
	for (int i = 0; i < labels.count && !errorsAreFull(loader->errors); i++) {
		const Element *other = labels.items[i];
		if (other->tag == wanted) {
			nearestOffer(&nearest, other->def.name);
		} else if (strcmp(other->def.name, reference->def.name) == 0) {
			hint = arenaPrint(loader->arena, "; that label is for <%sRef>", tagNames[other->tag]);
		}
	}
	loaderErrorAt(loader, reference->def.offset, "no <%s> has the label \"%.80s\"%s", tagNames[wanted],
	              reference->def.name, nearest.best ? loaderSuggestion(loader, nearest.best) : hint);
}

static void resolve(Loader *loader, Labels labels, Element *reference)
{
	if (!reference->def.name) {
		loaderErrorAt(loader, reference->def.offset, "this <%s> needs a label, as in label=\"name\"",
		              tagNames[reference->tag]);
		return;
	}
	const Element wanted = {reference->def, reference->tag - (TAG_BULLET_REF - TAG_BULLET)}, *key = &wanted;
	Element **found = bsearch(&key, labels.items, (size_t)labels.count, sizeof(Element *), compareLabels);
	if (found) {
		reference->target = *found;
		reference->target->isShared = true;
	} else {
		reportMissing(loader, labels, reference, wanted.tag);
	}
}

void documentCheck(Loader *loader, Element *root)
{
	int start = root->def.offset;
	Labels labels = gatherLabels(loader, root);
	bool hasTop = false;
	for (Element *element = root; element; element = elementAfter(element)) {
		checkContents(loader, element);
		if (tagIsReference(element->tag)) {
			resolve(loader, labels, element);
		}
		hasTop |= elementIsTop(element);
		element->isShared |= elementIsTop(element) && element->parent != root;
	}
	/* With the errors full, some checks are skipped, so this must count as a failure. */
	loader->faults += errorsAreFull(loader->errors);
	if (!hasTop) {
		loaderErrorAt(loader, start, "there is nothing to run: no <action> has a label that starts with \"top\"");
	}
}
