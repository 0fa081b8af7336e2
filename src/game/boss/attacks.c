#include "game/boss/attacks.h"

#include "content/phases.h"
#include "game/mounts.h"
#include "game/ship/bounty.h"

static float healthAt(const Entity *boss, int phase)
{
	return boss->maxHealth * phaseBelow(boss->boss.def, phase) / 100;
}

void attackPrepare(Stage *stage, Entity *boss, int phase)
{
	BossState *state = &boss->boss;
	state->phase = phase;
	if (phase > 0 && (stage->tick == 0 || !stage->content->old.damageSpills)) {
		boss->health = healthAt(boss, phase);
	}
	state->healthFloor = healthAt(boss, phase + 1);
	state->ownHealth = phasesHaveHealth(state->def) ? boss->health - state->healthFloor : 0;
	for (const Phase *earlier = state->def->phases.items; earlier <= bossPhase(boss); earlier++) {
		state->sprite = earlier->sprite ? earlier->sprite : state->sprite;
		boss->hitbox = shapeReach(earlier->hitbox).x > 0 ? earlier->hitbox : boss->hitbox;
	}
	mountsDiscard(stage, boss, true);
	mountsAttach(stage, boss, bossPhase(boss)->mounts, true);
}

static Event attackEvent(const Entity *boss, EventType type)
{
	return (Event){type, .at = boss->pos, .name = boss->def->name, .text = bossPhase(boss)->name,
	               .value = boss->boss.phase};
}

void attackBegin(Stage *stage, Entity *boss)
{
	boss->boss.phaseStart = stage->tick;
	boss->boss.beforePhase = bountySlips(stage);
	if (bossPhase(boss)->name) {
		stageEmit(stage, attackEvent(boss, EVENT_ATTACK));
	}
	stageSay(stage, bossPhase(boss)->say);
	stageConverse(stage, bossPhase(boss)->dialogue);
}

void attackEnd(Stage *stage, Entity *boss, bool isWon)
{
	if (!bossPhase(boss)->name) {
		return;
	}
	/* A boss that may not escape fights on past its last limit. */
	bool isInTime = attackTimeLeft(stage, boss) != 0 || bossPhase(boss)->survive;
	Event event = attackEvent(boss, EVENT_ATTACK_END);
	event.detail = !isWon ? ATTACK_TIMED_OUT : isInTime && attackIsClean(stage, boss) ? ATTACK_CAPTURED : ATTACK_BEATEN;
	if (event.detail == ATTACK_CAPTURED) {
		event.score = bossPhase(boss)->bonus;
		bountyShare(stage, event.score);
		stage->captures++;
	}
	stageEmit(stage, event);
}

int attackTimeLeft(const Stage *stage, const Entity *boss)
{
	int limit = bossPhase(boss)->timeLimit;
	return limit == UNSET ? UNSET : maxInt(0, limit - (stage->tick - boss->boss.phaseStart));
}

bool attackIsClean(const Stage *stage, const Entity *boss)
{
	Slips now = bountySlips(stage);
	return now.hits == boss->boss.beforePhase.hits && now.bombs == boss->boss.beforePhase.bombs;
}
