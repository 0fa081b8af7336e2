#include "pilot/flying.h"

#include "game/boss/bosses.h"
#include "game/ship/pounce.h"
#include "pilot/aim.h"
#include "pilot/expert.h"

/* It keeps to the bottom of the field, unless its weapon is too short for that. */
static const Approach cautious = {FIELD_HEIGHT};

/* Caution lets a dense attack push it out to the walls, so it takes narrower gaps once time is getting on. */
static void hurryIfLate(const Stage *stage, Intent *intent)
{
	const Entity *boss = stageBoss(stage);
	if (!bossIsFighting(boss) || bossPhase(boss)->survive || bossPhase(boss)->timeLimit == UNSET) {
		return;
	}
	if (attackTimeLeft(stage, boss) < bossPhase(boss)->timeLimit * 2 / 3) {
		intent->margin = 8;
		intent->haste = 2;
	}
}

/* Fills in the intent, and returns the buttons to hold beside the move. */
static Input plan(Pilot *pilot, const Stage *stage, Intent *intent)
{
	if (stage->tick < pilot->detourUntil) {
		intent->goal = pilot->detour;
		return BUTTON_FIRE;
	}
	if (pilot->kind == PILOT_EXPERT && expertHasPlay(stage)) {
		return expertPlan(pilot, stage, intent);
	}
	aimChoose(stage, intent, cautious);
	return BUTTON_FIRE | (pilot->kind != PILOT_AUTO && pounceIsReady(stage, intent->player) ? BUTTON_POUNCE : 0);
}

static Input flyWell(Pilot *pilot, const Stage *stage, Input (*chooseMove)(const Stage *stage, Intent *intent))
{
	const Player *player = &stage->players[pilot->player];
	if (player->state == PLAYER_STRUCK) {
		return player->held & BUTTON_BOMB ? BUTTON_FIRE : BUTTON_FIRE | BUTTON_BOMB;
	}
	if (stage->tick >= pilot->rethinkAt) {
		Intent intent = {player, .horizon = 40, .margin = 16, .canFocus = true, .current = pilot->move};
		hurryIfLate(stage, &intent);
		pilot->buttons = plan(pilot, stage, &intent);
		pilot->move = chooseMove(stage, &intent);
		pilot->work = intent.work;
		pilot->rethinkAt = stage->tick + 2;
	}
	return pilot->move | pilot->buttons;
}

/* Looks a short way ahead and a little off, commits to each move for about a quarter of a second, and bombs only when
 * crowded. */
static Input flyPoorly(Pilot *pilot, const Stage *stage, Input (*chooseMove)(const Stage *stage, Intent *intent))
{
	const Player *player = &stage->players[pilot->player];
	if (stage->tick < pilot->rethinkAt) {
		return pilot->move | BUTTON_FIRE;
	}
	int reaction = NOVICE_REACTION + randomInt(&pilot->random, -4, 6);
	Intent intent = {player,     .horizon = 32,    .margin = 26,          .commitment = NOVICE_REACTION,
	                 .blur = 12, .canFocus = true, .current = pilot->move};
	aimChoose(stage, &intent, cautious);
	intent.goal.x += randomFloat(&pilot->random, -30, 30);
	pilot->move = chooseMove(stage, &intent);
	pilot->work = intent.work;
	pilot->rethinkAt = stage->tick + reaction;
	bool panics = intent.doomed && randomChance(&pilot->random, 0.4F);
	return pilot->move | BUTTON_FIRE | (panics ? BUTTON_BOMB : 0);
}

Input flyingInput(Pilot *pilot, const Stage *stage, Input (*chooseMove)(const Stage *stage, Intent *intent))
{
	return (pilot->kind == PILOT_NOVICE ? flyPoorly : flyWell)(pilot, stage, chooseMove);
}
