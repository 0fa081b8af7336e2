#include "screens/editor/inspector/panel.h"

#include <stdio.h>
#include <string.h>

/* A longer list has a page of its own. */
enum { MOST_UNFOLDED = 24 };

Address addressFrom(const char *text)
{
	Address address;
	snprintf(address.text, sizeof address.text, "%s", text);
	return address;
}

void pageCutTrail(Inspector *inspector, int count)
{
	inspector->trail.count = count;
	inspector->revision = UNSET;
	inspector->isOrdered = false;
	inspector->part = 0;
	inspector->picker.purpose = PICK_NOTHING;
}

void pageOpen(Inspector *inspector, const char *address, const char *namedAt)
{
	Visit visit = {addressFrom(address), addressFrom(namedAt)}, *trail = inspector->trail.items;
	if (POOL_IS_FULL(inspector->trail)) {
		memmove(trail, trail + 1, (size_t)--inspector->trail.count * sizeof visit);
	}
	trail[inspector->trail.count] = visit;
	pageCutTrail(inspector, inspector->trail.count + 1);
}

void pageBack(Inspector *inspector)
{
	Visit *visit = inspectorVisit(inspector);
	char *last = strrchr(visit->address.text, '/');
	if (inspector->trail.count == 1) {
		visit->selected = visit->address;
		*(last ? last : visit->address.text) = '\0';
		visit->namedAt.text[0] = '\0';
		inspector->reveals = true;
	}
	pageCutTrail(inspector, maxInt(1, inspector->trail.count - 1));
}

void pageSelect(Inspector *inspector, const char *address)
{
	inspectorVisit(inspector)->selected = addressFrom(address);
	inspector->part = 0;
	inspector->reveals = true;
}

const PageLine *pageSelected(Inspector *inspector)
{
	EACH (const PageLine, line, inspector->lines) {
		if (strcmp(line->entry->address, inspectorVisit(inspector)->selected.text) == 0) {
			return line;
		}
	}
	return NULL;
}

static bool unfolds(const TreeEntry *entry)
{
	bool isShort = entry->kind == ENTRY_LIST && entry->count <= MOST_UNFOLDED && entry->parent->parent;
	return isShort || entry->kind == ENTRY_PARAMETERS;
}

static void addLine(const Tree *tree, Buffer *lines, const TreeEntry *entry, bool isNested)
{
	PageLine line = {entry, entryIsPair(entry) ? entryChildren(tree, entry) : (Entries){0}, isNested, unfolds(entry)};
	bufferAppend(lines, &line, sizeof line);
	Entries items = line.isUnfolded ? entryChildren(tree, entry) : (Entries){0};
	EACH (const TreeEntry, item, items) {
		addLine(tree, lines, item, true);
	}
}

static void makeLines(Inspector *inspector)
{
	const TreeEntry *page = inspector->page;
	Entries children = entryChildren(&inspector->tree, page);
	for (int i = 0; page->kind == ENTRY_OBJECT && !inspector->isOrdered && i < children.count; i++) {
		inspector->order[i] = children.items[i].origin;
	}
	inspector->isOrdered = true;
	Buffer lines = {0};
	for (Origin origin = ORIGIN_OWN; origin <= ORIGIN_DEFAULT; origin++) {
		for (int i = 0; i < children.count; i++) {
			const TreeEntry *child = &children.items[i];
			if (origin == (page->kind == ENTRY_OBJECT    ? inspector->order[i]
			               : page->kind == ENTRY_SECTION ? child->origin
			                                             : ORIGIN_OWN)) {
				addLine(&inspector->tree, &lines, child, false);
			}
		}
	}
	inspector->lines.items = arenaCopy(&inspector->arena, bufferText(&lines), lines.size);
	inspector->lines.count = BUFFER_COUNT(&lines, PageLine);
	bufferFree(&lines);
}

/* The mod's own keys, such as `about`, can be filled in before they exist. */
static bool hasPage(const TreeEntry *entry)
{
	return entry && entry->kind != ENTRY_VALUE &&
	       (!entry->parent || !entry->parent->parent || (entry->isWritten && !unfolds(entry)));
}

static const char *titleOf(Arena *arena, const TreeEntry *entry)
{
	if (entry && entry->index != UNSET) {
		return arenaPrint(arena, "%s %s", entry->type ? entry->type->name : "item", entry->label);
	}
	return entry ? entry->label : "…";
}

void pageUpdate(Inspector *inspector, Project *project, const Content *content)
{
	Tree *tree = &inspector->tree;
	if (inspector->revision != projectRevision(project) || tree->content != content || tree->project != project) {
		arenaFree(&inspector->arena);
		*tree = (Tree){project, content, &inspector->arena};
		/* An undo may have taken away what was shown. */
		while (!hasPage(inspector->page = entryAt(tree, inspectorVisit(inspector)->address.text))) {
			pageBack(inspector);
		}
		for (int i = 0; i < inspector->trail.count; i++) {
			bool isLast = i == inspector->trail.count - 1;
			inspector->titles[i] =
				titleOf(tree->arena, isLast ? inspector->page : entryAt(tree, inspector->trail.items[i].address.text));
		}
		makeLines(inspector);
		inspector->revision = projectRevision(project);
		inspector->picker.hasOffers = false;
	}
	arenaFree(&inspector->scratch);
	tree->arena = &inspector->scratch;
}
