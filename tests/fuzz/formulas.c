/* A formula's text: it is refused at a place inside it, or gives a number in its range whatever its variables hold. */
#include "fuzz/fuzz.h"
#include "support/invent.h"

static void runAnyhow(Formula formula, Random *random)
{
	static const double values[] = {0, 1, -1, 0.5, 3, 360, -1e9, 1e9, 1e-300};
	double variables[VARIABLE_COUNT];
	Slot parameters[MAX_NUMBERED_PARAMETERS];
	for (int i = 0; i < VARIABLE_COUNT; i++) {
		variables[i] = ONE_OF(values, random);
	}
	for (int i = 0; i < MAX_NUMBERED_PARAMETERS; i++) {
		parameters[i].number = ONE_OF(values, random);
	}
	formula.low = -3600;
	formula.high = 3600;
	for (formula.result = AS_REAL; formula.result <= AS_TICKS; formula.result++) {
		double result = formulaRun(&formula, variables, parameters, random, &(unsigned){0});
		assertThat(fabs(result) <= formula.high * (formula.result == AS_TICKS ? TICK_RATE : 1), "it gives %g", result);
	}
}

static bool parse(const Buffer *input, Vocabulary vocabulary)
{
	Arena arena = {0};
	FormulaMistake mistake;
	const Formula *formula = formulaParse(&arena, input->bytes, vocabulary, &mistake);
	assert_true(formula ? !mistake.problem : mistake.problem && mistake.at <= strlen(input->bytes));
	Random random = {input->size};
	for (int i = 0; formula && i < 4; i++) {
		runAnyhow(*formula, &random);
	}
	arenaFree(&arena);
	return formula;
}

bool fuzzFormula(const Buffer *input)
{
	static const char *const parameters[] = {"arms", "x"};
	bool asJson = parse(input, (Vocabulary){ALL_VARIABLES, {parameters, COUNT_OF(parameters)}});
	return parse(input, (Vocabulary){.hasDollars = true}) || asJson;
}

size_t mutateFormula(char *text, size_t size, size_t room, Random *random)
{
	Buffer part = {0};
	inventFormula(&part, ALL_VARIABLES, 3, random);
	bufferPrint(&part, "%s", randomChance(random, 0.5F) ? " * " : "");
	size_t at = (size_t)randomInt(random, 0, (int)size);
	if (randomChance(random, 0.3F) && size + part.size <= room) {
		memmove(text + at + part.size, text + at, size - at);
		memcpy(text + at, part.bytes, part.size);
		size += part.size;
	} else {
		size = LLVMFuzzerMutate((uint8_t *)text, size, room);
	}
	bufferFree(&part);
	return size;
}
