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

float phaseBelow(const Boss *boss, int phase)
{
	if (phase == boss->phases.count) {
		return 0;
	}
	return phasesHaveHealth(boss) ? 100 * (healthFrom(boss, phase) / phasesHealth(boss))
	                              : boss->phases.items[phase].below;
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
