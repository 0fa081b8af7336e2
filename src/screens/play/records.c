#include "screens/play/records.h"

#include "app/notice.h"
#include "app/run.h"
#include "app/startup.h"
#include "game/boss/bosses.h"
#include "game/schedule.h"
#include "platform/system/files.h"
#include "screens/extras/unlocks.h"
#include "screens/practice/practice.h"
#include "screens/shared.h"

static void countAttack(App *app, AttackCounts counts)
{
	Run *run = app->run;
	const StageSetup *setup = &run->session.stage->setup;
	bool practises = run->kind->isPractice || run->edited;
	AttackRecord gain = {.boss = run->met.boss->def.name, run->met.attack->name, (int)setup->difficulty};
	/* A ship that can't be hurt has met the attack, but no more than that. */
	*(practises ? &gain.practice : &gain.play) = setup->invincible ? (AttackCounts){0} : counts;
	unlocksCountAttack(app, gain);
	const AttackRecord *record = progressFindAttack(&app->shared->unlocks->progress, &gain);
	record = record ? record : &gain;
	run->met.history = practises ? record->practice : record->play;
}

static void followAttack(App *app)
{
	Run *run = app->run;
	Met *met = &run->met;
	if (met->hasCaptured && met->attack && !(run->kind->isPractice && app->shared->practice->assisted)) {
		countAttack(app, (AttackCounts){.captures = 1});
	}
	const Entity *boss = stageBoss(run->session.stage);
	bool isOn = bossIsFighting(boss) && bossPhase(boss)->name &&
	            !(run->kind->repeatsAttack && practiceAttackIsOver(run->session.stage));
	const Phase *attack = isOn ? bossPhase(boss) : NULL, *before = met->attack;
	met->attack = attack;
	if (attack && attack != before) {
		met->boss = boss->boss.def;
		countAttack(app, (AttackCounts){.attempts = 1});
	}
}

static void followPlaces(App *app)
{
	Met *met = &app->run->met;
	const Stage *stage = app->run->session.stage;
	const Sector *sector = waveScenery(app->content, stage->wave.number);
	const char *tune = stageViewMusic(stage);
	if (sector != met->sector && !app->content->mission && !contentIsTimed(app->content)) {
		unlocksEarn(app, FEAT_SECTOR, sector->name);
	}
	if (tune && tune != met->tune) {
		unlocksEarn(app, FEAT_TUNE, pathName(tune));
	}
	met->sector = sector;
	met->tune = tune;
}

void recordsFollow(App *app)
{
	Run *run = app->run;
	if (run->session.plan.pilot != HUMAN || app->startup->ticks != UNSET) {
		return;
	}
	followPlaces(app);
	followAttack(app);
	if (run->met.hasBeatenBoss && run->kind->isArcade &&
	    waveEndsSector(app->content, run->session.stage->wave.number)) {
		bool wasLocked = courseLock(app, COURSE_RUSH);
		if (unlocksEarn(app, FEAT_GUARDIAN, "") && wasLocked) {
			noticeShow(app, "The boss rush is open: see Mode, on the title screen.");
		}
	}
	run->met.hasCaptured = run->met.hasBeatenBoss = false;
}
