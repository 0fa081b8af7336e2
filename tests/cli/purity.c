/* What the rules and the pilots can reach, read from their linked code, so that no macro, pointer or helper hides it.
 * tests/purity.cmake builds the two modules that this reads. */
#include "support/scan.h"

/* IEEE 754 fixes the result of each of these to the last bit. It doesn't for sin, exp, pow, hypot and the like. */
#define EXACT_MATHS "(sqrt|fabs|floor|ceil|trunc|l?round|l?rint|fmod|fmin|fmax|copysign|nextafter)f?|l?l?abs"
#define BYTES "mem(cpy|move|set|cmp)|str(len|cmp)"
/* What compilers add to guard the stack and to choose vector instructions. */
#define COMPILERS "_GLOBAL_OFFSET_TABLE_|__stack_chk_(fail|guard)|__cpu_(model|features2|indicator_init)"
/* An entity's `draw` sits in the same table as its `tick`, but only `draw` is given a list to append to. */
#define DRAW_LIST "draw[A-Z][A-Za-z]*|color(Mix|Visible)"
#define IN_A_TICK EXACT_MATHS "|" BYTES "|" COMPILERS "|" DRAW_LIST
#define ALLOCATORS "allocate|allocateAligned|reallocate|free|freeAligned|(arena|buffer)[A-Z][A-Za-z]*"

/* Complains of each line of nm's list that matches `listed` but not `excused`. */
static void checkSymbols(const char *module, const char *listed, const char *excused, const char *complaint)
{
	Outcome outcome = shellRun((Launch){"nm"}, WORDS("--format=sysv", "--line-numbers", module));
	assertThat(outcome.status == 0, "%s", outcome.err);
	assertHolds(outcome.out, "\nstageTick ");
	for (const char *at = outcome.out, *line = NULL; (line = nextLine(&at));) {
		if (matches(line, listed) && !matches(line, excused)) {
			complain("%s %.*s%s", complaint, (int)strcspn(line, " |"), line, line + strcspn(line, "\t"));
		}
	}
	assertNoComplaints();
}

#define UNDEFINED "\\|\\*UND\\*"

TEST(aTickCallsNothingThatVariesOrAllocates)
{
	checkSymbols(TICK_MODULE, UNDEFINED, "^(" IN_A_TICK ") *\\|", "a tick can reach");
}

TEST(pilotsAndSnapshotsMayAllocateButCallNothingThatVaries)
{
	checkSymbols(RUN_MODULE, UNDEFINED, "^(" IN_A_TICK "|" ALLOCATORS ") *\\|", "a run can reach");
}

/* A constant table of pointers is in .data.rel.ro, which is written only as the program loads. */
TEST(neitherHasAGlobalVariable)
{
	checkSymbols(RUN_MODULE, "(OBJECT|TLS)\\|.*\\|\\.t?(data|bss)", "\\|\\.data\\.rel\\.ro", "a run can change");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aTickCallsNothingThatVariesOrAllocates),
		cmocka_unit_test(pilotsAndSnapshotsMayAllocateButCallNothingThatVaries),
		cmocka_unit_test(neitherHasAGlobalVariable),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
