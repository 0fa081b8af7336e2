#include "content/phases.h"

/* NaN if none has any. */
static float meanHealth(const Boss *boss)
{
	float sum = 0;
	int count = 0;
	EACH (const Phase, phase, boss->phases) {
		sum += isnan(phase->health) ? 0 : phase->health;
		count += !isnan(phase->health);
	}
	return count > 0 ? sum / (float)count : NAN;
}

static float healthFrom(const Boss *boss, int first)
{
	float sum = 0, mean = meanHealth(boss);
	for (const Phase *phase = &boss->phases.items[first]; phase < boss->phases.items + boss->phases.count; phase++) {
		sum += isnan(phase->health) ? mean : phase->health;
	}
	return sum;
}

bool phasesHaveHealth(const Boss *boss)
{
	return !isnan(meanHealth(boss));
}

float phasesHealth(const Boss *boss)
{
	return healthFrom(boss, 0);
}

void phasesMark(Boss *boss)
{
	for (int i = 0; i < boss->phases.count; i++) {
		boss->phaseMarks[i] =
			phasesHaveHealth(boss) ? 100 * (healthFrom(boss, i) / phasesHealth(boss)) : boss->phases.items[i].below;
	}
	boss->phaseMarks[boss->phases.count] = 0;
}

float phaseBelow(const Boss *boss, int phase)
{
	return boss->phaseMarks[phase];
}

int phasesTimeAllowed(const Boss *boss)
{
	int limited = 0, unlimited = 0;
	EACH (const Phase, phase, boss->phases) {
		limited += phase->timeLimit == UNSET ? 0 : phase->timeLimit;
		unlimited = phase->timeLimit == UNSET ? boss->escapeAfter : unlimited;
	}
	return limited + unlimited;
}
