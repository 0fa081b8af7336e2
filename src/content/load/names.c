#include "content/load/loader.h"

#include "base/text.h"
#include "content/fingerprint.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Many wrong names among many definitions would make suggestions slow. */
enum { MOST_NAMES_OFFERED = 500000 };

static int compareNames(const void *a, const void *b)
{
	return strcmp(((const Entry *)a)->folded, ((const Entry *)b)->folded);
}

static int compareEntries(const void *a, const void *b)
{
	int byName = compareNames(a, b);
	return byName ? byName : ((const Entry *)a)->order - ((const Entry *)b)->order;
}

/* Points the loader at a definition, wherever it was reading before. */
static void visit(Loader *loader, Section section, const Entry *entry, Trail trail[3])
{
	trail[0] = (Trail){0};
	trail[1] = (Trail){&trail[0], sections[section].key, 0, NULL};
	trail[2] = (Trail){&trail[1], entry->node->string, 0, entry->node};
	loader->trail = &trail[2];
	loader->source = entry->source;
}

static void gatherEntries(Loader *loader, Section section, const Source *source, Buffer *found)
{
	const Trail root = {.node = source->root};
	loader->source = source;
	loader->trail = &root;
	const Trail whole = {&root, sections[section].key, 0, loaderGiven(loader, sections[section].key)};
	loader->trail = &whole;
	if (whole.node && loaderExpect(loader, cJSON_IsObject(whole.node), "an object of names in { }")) {
		int count = 0;
		for (const cJSON *node = whole.node->child; node; node = node->next) {
			count += !loaderIgnores(node->string);
		}
		int all = count + BUFFER_COUNT(found, Entry);
		bool fits = count <= MAX_DEFINITIONS && all <= MAX_ALL_DEFINITIONS;
		if (count > MAX_DEFINITIONS) {
			loaderError(loader, "%d definitions are over the limit of %d", count, MAX_DEFINITIONS);
		} else if (!fits) {
			loaderError(loader, "with those of the other files, %d definitions are over the limit of %d", all,
			            MAX_ALL_DEFINITIONS);
		}
		for (const cJSON *node = whole.node->child; node && fits; node = node->next) {
			if (!loaderIgnores(node->string)) {
				Entry entry = {textFold(loader->arena, node->string), source, node,
				               .order = BUFFER_COUNT(found, Entry)};
				bufferAppend(found, &entry, sizeof entry);
			}
		}
	}
	loader->trail = NULL;
}

static void replaceEntry(Loader *loader, Section section, Entry *earlier, Entry later)
{
	if (later.source->isMod && later.source->head != earlier->source->head) {
		earlier->replaced = true;
		later.replaces = arenaCopy(loader->arena, earlier, sizeof *earlier);
		later.order = earlier->order; /* a ship keeps its place in the menu */
		*earlier = later;
		return;
	}
	Trail trail[3];
	visit(loader, section, &later, trail);
	loaderKeyError(loader, "duplicate name: it is also at %s:%d", earlier->source->path,
	               sourceLine(earlier->source, sourceKeyAt(earlier->source, earlier->node)));
	loader->trail = NULL;
}

void namesCollect(Loader *loader, Section section, const Source *sources, int count)
{
	Buffer found = {0};
	for (int i = 0; i < count; i++) {
		gatherEntries(loader, section, &sources[i], &found);
	}
	int total = BUFFER_COUNT(&found, Entry);
	Entry *entries = arenaCopy(loader->arena, bufferText(&found), found.size);
	bufferFree(&found);
	qsort(entries, (size_t)total, sizeof *entries, compareEntries);
	int kept = 0;
	for (int i = 0; i < total; i++) {
		if (kept > 0 && compareNames(&entries[kept - 1], &entries[i]) == 0) {
			replaceEntry(loader, section, &entries[kept - 1], entries[i]);
		} else {
			entries[kept++] = entries[i];
		}
	}
	loader->entries[section].items = entries;
	loader->entries[section].count = kept;
}

static Entry *findEntry(Loader *loader, Section section, const char *name)
{
	const Entry wanted = {.folded = textFold(loader->arena, name)};
	return bsearch(&wanted, loader->entries[section].items, (size_t)loader->entries[section].count, sizeof wanted,
	               compareNames);
}

static const char *hintForMissing(Loader *loader, Section section, const char *name)
{
	if (section == SECTION_SPRITES) {
		return "; give a name from \"sprites\", or a .png file";
	}
	for (Section other = SECTION_BULLETS; other <= SECTION_BOSSES && !errorsAreFull(loader->errors); other++) {
		if (findEntry(loader, other, name)) {
			return arenaPrint(loader->arena, "; that name is one of the %s", sections[other].key);
		}
	}
	return "";
}

static bool canSuggest(Loader *loader)
{
	return !errorsAreFull(loader->errors) && loader->namesOffered++ < MOST_NAMES_OFFERED;
}

static void reportMissing(Loader *loader, Section section, const char *name)
{
	Nearest nearest = {.typed = name};
	for (int i = 0; i < loader->entries[section].count && canSuggest(loader); i++) {
		nearestOffer(&nearest, loader->entries[section].items[i].node->string);
	}
	loaderError(loader, "no %s \"%s\"%s", sections[section].type->name, name,
	            nearest.best ? loaderSuggestion(loader, nearest.best) : hintForMissing(loader, section, name));
}

/* A player's new sound or difficulty that nothing names would silently do nothing. */
static void refuseIfNeverUsed(Loader *loader, Section section, const Entry *entry)
{
	if (entry->used || !entry->source->isMod || entry->replaces) {
		return;
	}
	Nearest nearest = {.typed = entry->def->name};
	for (int i = 0; i < loader->entries[section].count && canSuggest(loader); i++) {
		const Entry *other = &loader->entries[section].items[i];
		if (!other->source->isMod || other->replaces) {
			nearestOffer(&nearest, other->node->string);
		}
	}
	Trail trail[3];
	visit(loader, section, entry, trail);
	loaderKeyError(loader, "the game has no %s of this name to replace%s", sections[section].type->name,
	               loaderSuggestion(loader, nearest.best));
	loader->trail = NULL;
}

void namesRefuseUnused(Loader *loader, Section section)
{
	EACH (const Entry, entry, loader->entries[section]) {
		refuseIfNeverUsed(loader, section, entry);
	}
}

void namesEnlist(Loader *loader, Section section, Def *def)
{
	def->index = BUFFER_COUNT(&loader->defs[section], void *);
	bufferAppend(&loader->defs[section], &def, sizeof(void *));
}

static const Def *use(Loader *loader, Section section, Entry *entry);

/* Starts the definition as a copy of the one that it is `like`. A name that is like itself means the one it replaces.
 */
static bool inherit(Loader *loader, Section section, Entry *entry)
{
	const Trail *whole = loader->trail,
				like = {whole, "like", 0, cJSON_IsObject(entry->node) ? loaderGiven(loader, "like") : NULL};
	if (!like.node) {
		return false;
	}
	loader->trail = &like;
	fieldsInitialise(sections[section].type, entry->def);
	const char *name = valueReadText(loader, "a name in double quotes");
	if (name) {
		Entry *parent = findEntry(loader, section, name);
		parent = parent == entry && entry->replaces ? entry->replaces : parent;
		const Def *model = parent ? use(loader, section, parent) : NULL;
		if (model) {
			memcpy(entry->def + 1, model + 1, sections[section].type->size - sizeof(Def));
			entry->def->formulas = model->formulas;
		} else if (!parent) {
			reportMissing(loader, section, name);
		}
	}
	loader->trail = whole;
	return true;
}

static void readEntry(Loader *loader, Section section, Entry *entry)
{
	const Source *source = loader->source;
	const Trail *returnTo = loader->trail;
	const Parameters *parameters = loader->parameters;
	loader->parameters = NULL;
	int faults = loader->faults, deepest = loader->deepest[section];
	Trail trail[3];
	visit(loader, section, entry, trail);
	loader->nesting[section]++;
	loader->deepest[section] = 0;
	entry->state = READING;

	Type type = *sections[section].type;
	size_t size = 0;
	/* A replacement keeps the built-in spelling, which scripts look for in a trace. */
	const char *name = textTrim((entry->replaces ? entry->replaces : entry)->node->string, &size);
	entry->def = arenaAllocate(loader->arena, type.size);
	entry->def->name = arenaText(loader->arena, name, size);
	entry->def->folded = entry->folded;
	if (size == 0 || textLength(entry->def->name) > MAX_TEXT) {
		loaderKeyError(loader, "a name needs 1 to %d characters", MAX_TEXT);
	}
	bool inherits = inherit(loader, section, entry);
	type.check = loader->faults == faults ? type.check : NULL;
	loaderReadObject(loader, &type, entry->def, inherits);
	if (!entry->replaced) {
		namesEnlist(loader, section, entry->def);
	}

	entry->state = READ;
	entry->broken = loader->faults != faults;
	entry->depth = loader->deepest[section] + 1;
	loader->deepest[section] = deepest;
	loader->nesting[section]--;
	loader->source = source;
	loader->trail = returnTo;
	loader->parameters = parameters;
}

/* Definitions are read when first used, so meeting one that is still being read means a cycle. */
static const Def *use(Loader *loader, Section section, Entry *entry)
{
	if (entry->state == READING) {
		loaderError(loader, "a cycle: the %s \"%s\" leads back to itself", sections[section].type->name,
		            entry->def->name);
		return NULL;
	}
	if (entry->state == UNREAD && loader->nesting[section] <= MAX_REFERENCE_DEPTH) {
		readEntry(loader, section, entry);
	}
	if (entry->broken) {
		loader->faults++;
		return NULL;
	}
	if (entry->state == UNREAD || (loader->nesting[section] > 0 && entry->depth >= MAX_REFERENCE_DEPTH)) {
		loaderError(loader, "this chain of %s that name one another is over the limit of %d", sections[section].key,
		            MAX_REFERENCE_DEPTH);
		return NULL;
	}
	loader->deepest[section] = maxInt(loader->deepest[section], entry->depth);
	return entry->def;
}

static int compareOrder(const void *a, const void *b)
{
	return (*(Entry *const *)a)->order - (*(Entry *const *)b)->order;
}

void namesReadAll(Loader *loader, Section section)
{
	size_t count = (size_t)loader->entries[section].count;
	Entry **inFileOrder = allocate(count * sizeof(Entry *));
	for (size_t i = 0; i < count; i++) {
		inFileOrder[i] = &loader->entries[section].items[i];
	}
	qsort(inFileOrder, count, sizeof(Entry *), compareOrder);
	for (size_t i = 0; i < count; i++) {
		if (inFileOrder[i]->state == UNREAD) {
			readEntry(loader, section, inFileOrder[i]);
		}
	}
	free(inFileOrder);
}

const Def *namesFind(Loader *loader, Section section, const char *name)
{
	Entry *entry = findEntry(loader, section, name);
	if (entry) {
		entry->used = true;
	}
	return entry ? entry->def : NULL;
}

/* A bare image file: the sprite that already uses it, with its frames and scale, or else a new one at full size. */
static const Def *spriteOf(Loader *loader, const char *typed, Asset file)
{
	const Buffer *known = &loader->defs[SECTION_SPRITES];
	for (size_t at = 0; at < known->size && file.path; at += sizeof(void *)) {
		const Sprite *sprite = *(const Sprite **)(void *)(known->bytes + at);
		/* All the assets of one file share its path. */
		if (sprite->file.path == file.path) {
			return &sprite->def;
		}
	}
	Sprite *sprite = arenaAllocate(loader->arena, sizeof *sprite);
	sprite->def = (Def){typed, .source = loader->source, sourceValueAt(loader->source, loader->trail->node), typed};
	fieldsInitialise(&spriteType, sprite);
	sprite->file = file;
	namesEnlist(loader, SECTION_SPRITES, &sprite->def);
	return &sprite->def;
}

static const Def *spriteFromFile(Loader *loader, const char *typed)
{
	Asset file = {0};
	NamedPath *named = assetRead(loader, FIELD_IMAGE, typed, &file);
	if (named && !named->sprite) {
		named->sprite = spriteOf(loader, typed, file);
	}
	return named ? named->sprite : NULL;
}

const Def *namesResolve(Loader *loader, Section section, const char *name)
{
	Entry *entry = findEntry(loader, section, name);
	if (entry) {
		entry->used = true;
		return use(loader, section, entry);
	}
	if (section == SECTION_SPRITES && strpbrk(name, "./\\")) {
		return spriteFromFile(loader, name);
	}
	reportMissing(loader, section, name);
	return NULL;
}

const Def *namesReadInPlace(Loader *loader, Section section)
{
	Type type = *sections[section].type;
	Entry entry = {.node = loader->trail->node, .def = arenaAllocate(loader->arena, type.size)};
	*entry.def = (Def){.name = type.name, .index = UNSET, .serial = loader->writtenInPlace++};
	int faults = loader->faults;
	bool inherits = inherit(loader, section, &entry);
	type.check = loader->faults == faults ? type.check : NULL;
	loaderReadObject(loader, &type, entry.def, inherits);
	if (loader->faults != faults) {
		return NULL;
	}
	/* It is hashed only once, since `like` can bring it to any number of places. */
	entry.def->folded = arenaPrint(loader->arena, "%" PRIx64, fingerprintObject(&type, entry.def));
	return entry.def;
}
