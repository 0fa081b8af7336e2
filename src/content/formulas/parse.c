#include "content/formulas/parse.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define DIGITS "0123456789"

enum { DEEPEST_NESTING = 64 };

const char *const variableNames[VARIABLE_COUNT] = {"i",     "n",     "volley", "layer",     "step", "t",
                                                   "age",   "rank",  "health", "aim",       "x",    "y",
                                                   "shipX", "shipY", "speed",  "direction", "parts"};

static const struct Function {
	const char *name;
	TermKind kind;
	int arguments;
} functions[] = {{"sin", TERM_SIN, 1},     {"cos", TERM_COS, 1},     {"abs", TERM_ABS, 1},
                 {"floor", TERM_FLOOR, 1}, {"sqrt", TERM_SQRT, 1},   {"min", TERM_MIN, 2},
                 {"max", TERM_MAX, 2},     {"rand", TERM_RANDOM, 2}, {"if", TERM_SKIP_UNLESS, 3}};

enum { COMPARING = 1, ADDING, MULTIPLYING, RAISING };

/* Longer signs come before those that they start with. */
static const struct Operator {
	const char *sign;
	TermKind kind;
	int binding;
} operators[] = {{"<=", TERM_AT_MOST, COMPARING}, {">=", TERM_AT_LEAST, COMPARING},   {"==", TERM_EQUAL, COMPARING},
                 {"!=", TERM_UNEQUAL, COMPARING}, {"<", TERM_LESS, COMPARING},        {">", TERM_MORE, COMPARING},
                 {"+", TERM_ADD, ADDING},         {"-", TERM_SUBTRACT, ADDING},       {"*", TERM_MULTIPLY, MULTIPLYING},
                 {"/", TERM_DIVIDE, MULTIPLYING}, {"%", TERM_REMAINDER, MULTIPLYING}, {"^", TERM_POWER, RAISING}};

typedef struct {
	Arena *arena;
	const char *text, *next;
	Vocabulary vocabulary;
	FormulaMistake *mistake;
	Formula formula;
	Buffer terms;
	int depth, nesting;
} Parser;

/* Only the first mistake is kept. */
static void fail(Parser *parser, const char *at, const char *problem)
{
	if (!parser->mistake->problem) {
		*parser->mistake = (FormulaMistake){problem, (size_t)(at - parser->text)};
	}
}

static int termCount(const Parser *parser)
{
	return BUFFER_COUNT(&parser->terms, Term);
}

static void emit(Parser *parser, Term term)
{
	parser->depth += (term.kind <= TERM_PARAMETER) - (term.kind >= TERM_ADD || term.kind == TERM_SKIP_UNLESS);
	if (parser->depth > FORMULA_DEPTH) {
		fail(parser, parser->next, "the formula is nested too deeply");
	}
	parser->formula.isRandom |= term.kind == TERM_RANDOM;
	parser->formula.variables |= term.kind == TERM_VARIABLE ? 1U << term.index : 0;
	parser->formula.parameters = maxInt(parser->formula.parameters, term.kind == TERM_PARAMETER ? term.index + 1 : 0);
	bufferAppend(&parser->terms, &term, sizeof term);
}

/* Makes an earlier skip land on the next term. */
static void landSkip(Parser *parser, int skip)
{
	((Term *)(void *)parser->terms.bytes)[skip].index = termCount(parser) - skip - 1;
}

static char peek(Parser *parser)
{
	for (const char *after = parser->next; *after && (textIsBlank(textNext(&after)) || strchr("\r\n", after[-1]));) {
		parser->next = after;
	}
	return *parser->next;
}

static bool take(Parser *parser, char sign)
{
	bool found = peek(parser) == sign;
	parser->next += found;
	return found;
}

static void failHere(Parser *parser, const char *expected)
{
	const char *after = parser->next;
	textNext(&after);
	fail(parser, parser->next,
	     *parser->next ? arenaPrint(parser->arena, "expected %s, not \"%.*s\"", expected, (int)(after - parser->next),
	                                parser->next)
	                   : arenaPrint(parser->arena, "expected %s, but the formula ends", expected));
}

static void readExpression(Parser *parser, int binding);

static void readCall(Parser *parser, const struct Function *function, const char *start)
{
	int count = 0, skip = 0;
	bool opens = take(parser, '(');
	for (bool more = opens && peek(parser) != ')'; more && !parser->mistake->problem; more = take(parser, ',')) {
		readExpression(parser, COMPARING);
		/* Only the branch that is taken is worked out, so `if` can guard a division. */
		if (++count <= 2 && function->kind == TERM_SKIP_UNLESS) {
			emit(parser, (Term){count == 1 ? TERM_SKIP_UNLESS : TERM_SKIP});
			if (count == 2) {
				landSkip(parser, skip);
				parser->depth--;
			}
			skip = termCount(parser) - 1;
		}
	}
	if (opens && !take(parser, ')')) {
		failHere(parser, "a comma or )");
	} else if (count != function->arguments) {
		fail(parser, start,
		     arenaPrint(parser->arena, "%s takes %d value%s in brackets", function->name, function->arguments,
		                function->arguments > 1 ? "s" : ""));
	} else if (function->kind == TERM_SKIP_UNLESS) {
		landSkip(parser, skip);
	} else {
		emit(parser, (Term){function->kind});
	}
}

static void failAtName(Parser *parser, const char *start, const char *name)
{
	Nearest nearest = {.typed = name};
	Buffer known = {0};
	EACH (const char *const, parameter, parser->vocabulary.parameters) {
		nearestOffer(&nearest, *parameter);
		bufferPrint(&known, "%s, ", *parameter);
	}
	for (int i = 0; i < VARIABLE_COUNT; i++) {
		if (parser->vocabulary.variables >> i & 1) {
			nearestOffer(&nearest, variableNames[i]);
			bufferPrint(&known, "%s, ", variableNames[i]);
		}
	}
	for (int i = 0; i < COUNT_OF(functions); i++) {
		nearestOffer(&nearest, functions[i].name);
		bufferPrint(&known, "%s%s", i ? ", " : "", functions[i].name);
	}
	fail(parser, start,
	     nearest.best ? arenaPrint(parser->arena, "unknown name \"%.40s\"; did you mean \"%s\"?", name, nearest.best)
	                  : arenaPrint(parser->arena, "unknown name \"%.40s\"; the names here are %s", name, known.bytes));
	bufferFree(&known);
}

static const char *takeWord(Parser *parser)
{
	size_t length = strspn(parser->next, LETTERS DIGITS);
	parser->next += length;
	return arenaText(parser->arena, parser->next - length, length);
}

static const struct Function *findFunction(const char *name)
{
	for (int i = 0; i < COUNT_OF(functions); i++) {
		if (textMeans(name, functions[i].name)) {
			return &functions[i];
		}
	}
	return NULL;
}

/* A parameter hides a variable of the same name. */
static void readName(Parser *parser)
{
	const char *start = parser->next, *name = takeWord(parser);
	for (int i = 0; i < parser->vocabulary.parameters.count; i++) {
		if (textMeans(name, parser->vocabulary.parameters.items[i])) {
			emit(parser, (Term){TERM_PARAMETER, i});
			return;
		}
	}
	for (int i = 0; i < VARIABLE_COUNT; i++) {
		if (parser->vocabulary.variables >> i & 1 && textMeans(name, variableNames[i])) {
			emit(parser, (Term){TERM_VARIABLE, i});
			return;
		}
	}
	if (textMeans(name, "forever")) {
		emit(parser, (Term){TERM_NUMBER, .number = FOREVER});
	} else if (findFunction(name)) {
		readCall(parser, findFunction(name), start);
	} else if (parser->vocabulary.hasDollars) {
		fail(parser, start,
		     arenaPrint(parser->arena, "unknown name \"%.40s\"; BulletML's start with $, as in $rank", name));
	} else if (parser->vocabulary.isTrial) {
		fail(parser, start, "unknown name");
	} else {
		failAtName(parser, start, name);
	}
}

static void readDollar(Parser *parser)
{
	const char *start = parser->next++, *name = takeWord(parser);
	uint64_t number = 0;
	if (textMeans(name, "rank")) {
		emit(parser, (Term){TERM_VARIABLE, VAR_RANK});
	} else if (textMeans(name, "rand")) {
		emit(parser, (Term){TERM_NUMBER});
		emit(parser, (Term){TERM_NUMBER, .number = 1});
		emit(parser, (Term){TERM_RANDOM});
	} else if (textToWhole(name, '\0', &number) && number >= 1 && number <= MAX_NUMBERED_PARAMETERS) {
		emit(parser, (Term){TERM_PARAMETER, (int)number - 1});
	} else {
		Nearest nearest = {.typed = name};
		nearestOffer(&nearest, "rank");
		nearestOffer(&nearest, "rand");
		fail(parser, start,
		     nearest.best
		         ? arenaPrint(parser->arena, "unknown name \"$%.40s\"; did you mean \"$%s\"?", name, nearest.best)
		         : arenaPrint(parser->arena, "unknown name \"$%.40s\"; there are $rank, $rand, and $1 to $%d", name,
		                      MAX_NUMBERED_PARAMETERS));
	}
}

static void readNumber(Parser *parser)
{
	char *end = NULL;
	double number = strtod(parser->next, &end);
	if (end == parser->next || number > 1e30) {
		failHere(parser, "a number up to 1e30");
	}
	parser->next = end;
	emit(parser, (Term){TERM_NUMBER, .number = number});
}

static void readValue(Parser *parser)
{
	char first = peek(parser);
	if (take(parser, '-') || take(parser, '+')) {
		readExpression(parser, RAISING);
		if (first == '-') {
			emit(parser, (Term){TERM_NEGATE});
		}
	} else if (take(parser, '(')) {
		readExpression(parser, COMPARING);
		if (!take(parser, ')')) {
			failHere(parser, "an operator or )");
		}
	} else if (first && strchr(DIGITS ".", first)) {
		readNumber(parser);
	} else if (first && strchr(LETTERS, first)) {
		readName(parser);
	} else if (first == '$' && parser->vocabulary.hasDollars) {
		readDollar(parser);
	} else {
		failHere(parser, first == '$' ? "a name with no $" : "a number, a name or (");
	}
}

static const struct Operator *nextOperator(Parser *parser)
{
	peek(parser);
	for (int i = 0; i < COUNT_OF(operators); i++) {
		if (*parser->next == *operators[i].sign &&
		    strncmp(parser->next, operators[i].sign, strlen(operators[i].sign)) == 0) {
			return &operators[i];
		}
	}
	return NULL;
}

/* Whether the terms from that one on always give 0. */
static bool isZero(const Parser *parser, int first)
{
	Formula part = {
		{(const Term *)(const void *)parser->terms.bytes + first, termCount(parser) - first}, .low = -1, .high = 1};
	EACH (const Term, term, part.terms) {
		if (term->kind == TERM_VARIABLE || term->kind == TERM_PARAMETER || term->kind == TERM_RANDOM) {
			return false;
		}
	}
	return formulaRun(&part, NULL, NULL, NULL, &(unsigned){0}) == 0;
}

/* Reads on for as long as the operators bind at least that tightly. */
static void readExpression(Parser *parser, int binding)
{
	if (++parser->nesting > DEEPEST_NESTING) {
		fail(parser, parser->next, "the formula is nested too deeply");
	} else {
		readValue(parser);
	}
	for (const struct Operator *found = NULL;
	     !parser->mistake->problem && (found = nextOperator(parser)) && found->binding >= binding;) {
		parser->next += strlen(found->sign);
		int right = termCount(parser);
		readExpression(parser, minInt(found->binding + 1, RAISING));
		bool divides = found->kind == TERM_DIVIDE || found->kind == TERM_REMAINDER;
		parser->formula.dividesByZero |= divides && !parser->mistake->problem && isZero(parser, right);
		emit(parser, (Term){found->kind});
	}
	parser->nesting--;
}

/* Takes a number, which may be negated. */
static bool takeNumber(const Term **next, const Term *end, double *number)
{
	if (*next == end || (*next)->kind != TERM_NUMBER) {
		return false;
	}
	*number = (*next)++->number;
	if (*next < end && (*next)->kind == TERM_NEGATE) {
		*number = -*number;
		++*next;
	}
	return true;
}

/* Follows the terms while they hold one x, at most one product, and then at most one sum. */
static void findLine(Formula *formula)
{
	const Term *next = formula->terms.items, *end = next + formula->terms.count, *x = NULL;
	double numbers[2], scale = 1, offset = 0;
	int count = 0;
	while (count < 2 && takeNumber(&next, end, &numbers[count])) {
		count++;
	}
	if (next < end && (next->kind == TERM_PARAMETER || (next->kind == TERM_VARIABLE && next->index == VAR_RANK))) {
		x = next++;
	}
	for (TermKind kind = TERM_MULTIPLY; x; kind = TERM_ADD) {
		const Term *after = next;
		double number = 0;
		bool follows = takeNumber(&after, end, &number);
		if (after < end && after->kind == kind && (follows || count > 0)) {
			*(kind == TERM_ADD ? &offset : &scale) = follows ? number : numbers[--count];
			next = after + 1;
		}
		if (kind == TERM_ADD) {
			break;
		}
	}
	if (x && next == end && count == 0) {
		formula->line.kind = x->kind == TERM_PARAMETER ? LINE_OF_PARAMETER : LINE_OF_RANK;
		formula->line.parameter = x->index;
	}
	formula->line.scale = scale;
	formula->line.offset = offset;
}

Formula *formulaParse(Arena *arena, const char *text, Vocabulary vocabulary, FormulaMistake *mistake)
{
	Parser parser = {arena, text, text, vocabulary, mistake, .formula = {.low = -FOREVER, .high = FOREVER}};
	*mistake = (FormulaMistake){0};
	if (strlen(text) > MAX_FORMULA_BYTES) {
		fail(&parser, text, "the formula is over the limit of 1000 bytes");
		return NULL;
	}
	readExpression(&parser, COMPARING);
	if (peek(&parser)) {
		failHere(&parser, *parser.next == '='   ? "== to compare"
		                  : *parser.next == ',' ? "a decimal point, or an operator"
		                                        : "an operator such as *");
	}
	Formula *formula = NULL;
	if (!mistake->problem) {
		parser.formula.terms.items = arenaCopy(arena, parser.terms.bytes, parser.terms.size);
		parser.formula.terms.count = termCount(&parser);
		findLine(&parser.formula);
		formula = arenaCopy(arena, &parser.formula, sizeof parser.formula);
	}
	bufferFree(&parser.terms);
	return formula;
}

const Formula *formulaOfParameter(Arena *arena, int index)
{
	Formula formula = {{arenaCopy(arena, &(Term){TERM_PARAMETER, index}, sizeof(Term)), 1},
	                   .parameters = index + 1,
	                   .low = -FOREVER,
	                   .high = FOREVER};
	return arenaCopy(arena, &formula, sizeof formula);
}

bool formulaAllowsName(const char *name)
{
	return *name && strchr(LETTERS, *name) && !name[strspn(name, LETTERS DIGITS)] && !findFunction(name);
}
