#include "analysis/rehearsal.h"

#include "game/entities.h"
#include "game/stage.h"

#include <stdlib.h>

/* Each try may use a share of the work that is left, between the last two. The most will fill the pool of bullets. */
enum { TRY_TICKS = 10 * TICK_RATE, WORK_IN_ALL = 300000000, MOST_WORK = 30000000, LEAST_WORK = 5000 };

/* One of the three is set. */
typedef struct {
	const Pattern *pattern;
	Weapons weapons;
	const Group *group;
} Act;

typedef struct {
	Buffer acts;
	bool triesAll;
} Cast;

static bool isTried(const Cast *cast, const Def *def)
{
	return cast->triesAll || def->source->isMod;
}

static void addPattern(Cast *cast, const Pattern *pattern)
{
	if (pattern && isTried(cast, &pattern->def)) {
		bufferAppend(&cast->acts, &(Act){pattern}, sizeof(Act));
	}
}

static void addWeapons(Cast *cast, const Def *owner, Weapons weapons)
{
	if (weapons.count > 0 && isTried(cast, owner)) {
		bufferAppend(&cast->acts, &(Act){.weapons = weapons}, sizeof(Act));
	}
}

static void addWaves(Cast *cast, const Wave *waves, int count)
{
	for (int i = 0; i < count; i++) {
		EACH (const Group, group, waves[i].groups) {
			if ((group->def.formulas || group->route.path == PATH_SPLINE) && isTried(cast, &group->def)) {
				bufferAppend(&cast->acts, &(Act){.group = group}, sizeof(Act));
			}
		}
	}
}

static void gather(Cast *cast, const Content *content)
{
	EACH (const Def *const, def, content->defs[SECTION_PATTERNS]) {
		addPattern(cast, (const Pattern *)*def);
	}
	EACH (const Def *const, def, content->defs[SECTION_ENEMIES]) {
		addWeapons(cast, *def, ((const Enemy *)*def)->fire);
		addPattern(cast, ((const Enemy *)*def)->revenge);
	}
	EACH (const Def *const, def, content->defs[SECTION_BOSSES]) {
		EACH (const Phase, phase, ((const Boss *)*def)->phases) {
			addWeapons(cast, &phase->def, phase->fire);
			addPattern(cast, phase->shot);
		}
		EACH (const Form, form, ((const Boss *)*def)->forms) {
			addWeapons(cast, &form->def, form->fire);
		}
	}
	addWaves(cast, content->game.waves.items, content->game.waves.count);
	if (content->mission) {
		addWaves(cast, content->mission->waves.items, content->mission->waves.count);
	}
}

static void sendMembers(const Group *group, float rank, Ledger ledger)
{
	for (Roster roster = rosterStart(group, rank, 0, ledger); *ledger.workLeft > 0 && rosterNext(&roster, ledger);) {
		Group copy = *group;
		memberApply(roster.member, &copy.def, ledger);
		*ledger.workLeft -= group->route.points.count;
		for (int i = 0; i < group->route.points.count; i++) {
			memberPoint(roster.member, &group->route, i, ledger);
		}
	}
}

/* The act's only wave is one enemy, which drifts down beside the middle of the field and weakens as it fires. */
static void perform(Stage *stage, const Content *content, Act act, DifficultyId difficulty)
{
	const Weapon weapon = {.pattern = act.pattern, TICK_RATE, 1, .below = 100, .waits = true};
	const Enemy gunner = {{"gunner"},
	                      .hitbox.radius = 20,
	                      .health = TRY_TICKS + 1,
	                      .fuse = UNSET,
	                      .fire = act.pattern ? (Weapons){&weapon, 1} : act.weapons};
	const Group group = {.enemy = &gunner, .count = 1, .x = 333, .y = 177, .route = {.speed = 7, .angle = 3}};
	const Wave wave = {.scroll = NAN, .groups = {&group, 1}};
	Content scene = *content;
	scene.mission = NULL;
	scene.game.waves.items = &wave;
	scene.game.waves.count = 1;
	stageStart(
		stage, &scene,
		(StageSetup){
			.wave = 1, .difficulty = difficulty, .invincible = true, .each[0].kit = kitForWave(scene.game.ship, 1)});
	if (act.group) {
		sendMembers(act.group, stage->challenge.rank, stageLedger(stage));
		return;
	}
	Entity *owner = entityFrom(stage->entities, stage->entities->links.head);
	while (stage->tick < TRY_TICKS && !stageIsSpent(stage)) {
		stageTick(stage, (Inputs){0});
		owner->health--;
	}
}

void rehearse(const Content *content, bool triesAll, Errors *warnings)
{
	Cast cast = {.triesAll = triesAll};
	gather(&cast, content);
	Stage *stage = stageCreate((Listener){0});
	FaultsTold told = content->foreseen;
	int64_t tries = (int64_t)BUFFER_COUNT(&cast.acts, Act) * DIFFICULTY_COUNT, workLeft = WORK_IN_ALL;
	for (int64_t i = 0; i < tries && !POOL_IS_FULL(told); i++) {
		int64_t share = workLeft / (tries - i);
		share = stage->workLeft = share > MOST_WORK ? MOST_WORK : share < LEAST_WORK ? LEAST_WORK : share;
		perform(stage, content, ((const Act *)(const void *)cast.acts.bytes)[i / DIFFICULTY_COUNT],
		        (DifficultyId)(i % DIFFICULTY_COUNT));
		workLeft -= share - stage->workLeft;
		faultsTell(stage->faults, &told, warnings);
	}
	stageFree(stage);
	bufferFree(&cast.acts);
}
