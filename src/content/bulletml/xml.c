/* Reads the elements of a BulletML file, with their attributes and formulas. */
#include "base/text.h"
#include "content/bulletml/document.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

typedef struct {
	Loader *loader;
	XML_Parser parser;
	Element *root, *open, *previous; /* the last is the open element's newest child */
	int depth, count;
	int skipped;         /* how deep it is inside an unknown element */
	Buffer text, places; /* the open element's formula, and where each of its bytes is in the file */
	bool hasStopped, hasWarnedOfText;
} Reader;

static const char *skipPast(const char *text, const char *ending)
{
	const char *found = strstr(text, ending);
	return found ? found + strlen(ending) : NULL;
}

/* The end of the comment, declaration or DOCTYPE that starts here. NULL if there is none, or it never ends. */
static const char *endOfAside(const char *at)
{
	if (textStartsWith(at, "<!--")) {
		return skipPast(at + 4, "-->");
	}
	if (textStartsWith(at, "<!DOCTYPE")) {
		at += strcspn(at, "[>");
		at = *at == '[' ? skipPast(at, "]") : at;
		return at ? skipPast(at, ">") : NULL;
	}
	return skipPast(at, "?>");
}

/* A copy with spaces for all three. Games read BulletML with a lax parser, so real files break XML's rules there, with
 * rows of dashes, false encodings and late declarations. And with no DOCTYPE, there is no entity to fetch or expand. */
static char *withoutAsides(const Source *source)
{
	char *text = memcpy(allocate((size_t)source->size + 1), source->text, (size_t)source->size);
	for (char *at = text; (at = strchr(at, '<')); at++) {
		if (at[1] == '?' || textStartsWith(at, "<!--") || textStartsWith(at, "<!DOCTYPE")) {
			const char *end = endOfAside(at);
			if (!end) {
				break;
			}
			memset(at, ' ', (size_t)(end - at));
		}
	}
	return text;
}

/* Any byte is valid Latin-1, which serves for labels in an older encoding, since they are only compared. */
static const char *encodingOf(const char *text)
{
	int32_t character = 0;
	while ((character = textNext(&text)) > 0) {
	}
	return character == TEXT_INVALID ? "ISO-8859-1" : "UTF-8";
}

static int here(const Reader *reader)
{
	return clampInt((int)XML_GetCurrentByteIndex(reader->parser), 0, reader->loader->source->size);
}

static void stop(Reader *reader)
{
	reader->hasStopped = true;
	XML_StopParser(reader->parser, XML_FALSE);
}

static const char *withoutPrefix(const char *name)
{
	return strrchr(name, ':') ? strrchr(name, ':') + 1 : name;
}

/* Its place among the names, or UNSET after an error. */
static int choose(Reader *reader, int offset, const char *what, const char *typed, const char *const *names, int count)
{
	for (int i = 0; i < count; i++) {
		if (textMeans(typed, names[i])) {
			return i;
		}
	}
	Nearest nearest = {.typed = typed};
	Buffer known = {0};
	for (int i = 0; i < count && !errorsAreFull(reader->loader->errors); i++) {
		nearestOffer(&nearest, names[i]);
		bufferPrint(&known, "%s%s", i ? ", " : "; there are ", names[i]);
	}
	loaderErrorAt(reader->loader, offset, "unknown %s \"%.40s\"%s", what, typed,
	              nearest.best ? loaderSuggestion(reader->loader, nearest.best) : bufferText(&known));
	bufferFree(&known);
	return UNSET;
}

static void readType(Reader *reader, Element *element, const char *typed)
{
	static const char *const scrolls[] = {"none", "vertical", "horizontal"};
	static const char *const bases[] = {
		[FROM_NOTHING] = "absolute", [FROM_AIM] = "aim", [FROM_PRESENT] = "relative", [FROM_LAST] = "sequence"};
	if (element->tag == TAG_BULLETML) {
		element->isHorizontal = choose(reader, element->def.offset, "type", typed, scrolls, COUNT_OF(scrolls)) == 2;
	} else {
		/* Only a direction has an aim. Elsewhere the machine takes it as absolute, as libbulletml does. */
		element->basis = (Basis)maxInt(0, choose(reader, element->def.offset, "type", typed, bases, COUNT_OF(bases)));
	}
}

static void readAttribute(Reader *reader, Element *element, const char *name, const char *value)
{
	bool hasType = element->tag == TAG_BULLETML || (element->tag >= TAG_DIRECTION && element->tag <= TAG_VERTICAL);
	bool hasLabel = element->tag >= TAG_BULLET && element->tag <= TAG_FIRE_REF;
	if (hasType && textMeans(name, "type")) {
		readType(reader, element, value);
	} else if (hasLabel && textMeans(name, "label")) {
		element->def.name = arenaPrint(reader->loader->arena, "%s", value);
	} else if (strcmp(name, "xmlns") != 0 && !strchr(name, ':')) {
		WARN_AT(reader->loader, &element->def, "the attribute \"%.40s\" does nothing; <%s> has %s", name,
		        tagNames[element->tag],
		        hasType    ? "only \"type\""
		        : hasLabel ? "only \"label\""
		                   : "none");
	}
}

static void openElement(Reader *reader, Tag tag, const char **attributes)
{
	Element *element = arenaAllocate(reader->loader->arena, sizeof *element);
	*element = (Element){{.index = reader->count++, .source = reader->loader->source, .offset = here(reader)},
	                     tag,
	                     tag == TAG_DIRECTION ? FROM_AIM : FROM_NOTHING,
	                     .parent = reader->open};
	*(reader->previous ? &reader->previous->next : reader->open ? &reader->open->child : &reader->root) = element;
	reader->open = element;
	reader->previous = NULL;
	reader->hasWarnedOfText = false;
	bufferClear(&reader->text);
	bufferClear(&reader->places);
	for (; *attributes; attributes += 2) {
		readAttribute(reader, element, attributes[0], attributes[1]);
	}
}

static void onStart(void *context, const char *name, const char **attributes)
{
	Reader *reader = context;
	if (++reader->depth > MAX_NESTING) {
		loaderErrorAt(reader->loader, here(reader), "elements are nested deeper than the limit of %d", MAX_NESTING);
		stop(reader);
	} else if (!reader->root && !textMeans(withoutPrefix(name), "bulletml")) {
		loaderErrorAt(reader->loader, here(reader), "this is not BulletML: it starts with <%.40s>, not <bulletml>",
		              name);
		stop(reader);
	} else {
		int tag =
			reader->skipped ? UNSET : choose(reader, here(reader), "element", withoutPrefix(name), tagNames, TAG_COUNT);
		if (tag == UNSET) {
			reader->skipped++;
		} else {
			openElement(reader, (Tag)tag, attributes);
		}
	}
}

/* A run of blanks is kept as one, so that layout doesn't count towards a formula's length. */
static void onText(void *context, const char *text, int size)
{
	Reader *reader = context;
	for (int i = 0; i < size && !reader->skipped && !reader->hasStopped; i++) {
		int place = minInt(here(reader) + i, reader->loader->source->size);
		bool isBlank = strchr(BLANKS, text[i]);
		if (reader->open->tag >= TAG_DIRECTION) {
			if (!isBlank || (reader->text.size > 0 && reader->text.bytes[reader->text.size - 1] != ' ')) {
				bufferAppend(&reader->text, isBlank ? " " : text + i, 1);
				bufferAppend(&reader->places, &place, sizeof place);
			}
		} else if (!isBlank && reader->open->tag != TAG_VANISH && !reader->hasWarnedOfText) {
			reader->hasWarnedOfText = true;
			warningAt(&reader->loader->warnings, reader->loader->source, place, "text in <%s> does nothing",
			          tagNames[reader->open->tag]);
		}
	}
}

static void readNumber(Reader *reader, Element *element)
{
	Loader *loader = reader->loader;
	/* An empty offset from something plainly means none. */
	if (reader->text.size == 0 && element->basis != FROM_NOTHING) {
		return;
	}
	bufferAppend(&reader->places, &(int){here(reader)}, sizeof(int));
	const int *places = (const int *)(const void *)reader->places.bytes;
	FormulaMistake mistake;
	Formula *formula =
		formulaParse(loader->arena, bufferText(&reader->text), (Vocabulary){.hasDollars = true}, &mistake);
	if (!formula) {
		loaderErrorAt(loader, places[mistake.at], "<%s>: %s", tagNames[element->tag], mistake.problem);
		return;
	}
	formula->source = loader->source;
	formula->offset = places[0];
	formula->result = element->tag >= TAG_WAIT ? AS_TRUNCATED : AS_REAL;
	element->parameters = formula->parameters;
	element->number.formula = formula;
	if (formulaIsConstant(formula)) {
		unsigned trouble = 0;
		double value = formulaRun(formula, NULL, NULL, NULL, &trouble);
		/* One that divides by zero stays a formula, to be pointed out as any other is. */
		element->number = trouble & FORMULA_UNDEFINED ? element->number : (Operand){value};
	}
}

static void onEnd(void *context, const char *name)
{
	(void)name;
	Reader *reader = context;
	Element *element = reader->open;
	reader->depth--;
	if (reader->skipped || reader->hasStopped) {
		reader->skipped -= reader->skipped > 0;
		return;
	}
	if (element->tag >= TAG_DIRECTION && !element->child) {
		readNumber(reader, element);
	}
	reader->previous = element;
	reader->open = element->parent;
	if (reader->open) {
		reader->open->parameters = maxInt(reader->open->parameters, element->parameters);
	} else {
		stop(reader); /* Whatever follows the root, such as an old end-of-file mark, is ignored. */
	}
}

static void reportSyntax(Reader *reader)
{
	enum XML_Error error = XML_GetErrorCode(reader->parser);
	const Element *open = reader->skipped ? NULL : reader->open;
	if (open && (error == XML_ERROR_TAG_MISMATCH || error == XML_ERROR_NO_ELEMENTS)) {
		loaderErrorAt(reader->loader, here(reader), "expected </%s>, to close the one at line %d", tagNames[open->tag],
		              defLine(&open->def));
	} else {
		loaderErrorAt(reader->loader, here(reader), "this is not valid XML: %s", XML_ErrorString(error));
	}
}

Element *documentRead(Loader *loader)
{
	int faults = loader->faults;
	char *text = withoutAsides(loader->source);
	Reader reader = {loader, XML_ParserCreate(encodingOf(text))};
	XML_SetUserData(reader.parser, &reader);
	XML_SetElementHandler(reader.parser, onStart, onEnd);
	XML_SetCharacterDataHandler(reader.parser, onText);
	if (XML_Parse(reader.parser, text, (int)strlen(text), true) != XML_STATUS_OK && !reader.hasStopped) {
		reportSyntax(&reader);
	}
	XML_ParserFree(reader.parser);
	bufferFree(&reader.text);
	bufferFree(&reader.places);
	free(text);
	return loader->faults == faults ? reader.root : NULL;
}
