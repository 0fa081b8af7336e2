#include "session/report.h"

#include "game/bullets.h"
#include "game/mission/goals.h"
#include "game/snapshot.h"
#include "platform/system/log.h"

#include <inttypes.h>
#include <stdio.h>

/* The key under which each member of an event is printed; NULL leaves it out. */
typedef struct {
	const char *event, *name, *text, *value;
	bool placed, personal; /* a personal one names its player, from 1 */
} Wording;

static const Wording wordings[EVENT_TYPE_COUNT] = {
	[EVENT_WAVE] = {"wave", .name = "name", .value = "wave"},
	[EVENT_WIPEOUT] = {"wipeout", .value = "points"},
	[EVENT_ENDING] = {"ending", .value = "loop"},
	[EVENT_MESSAGE] = {"message", .name = "speaker", .text = "text"},
	[EVENT_SPAWN] = {"spawn", .name = "enemy", .placed = true},
	[EVENT_KILL] = {"kill", .name = "enemy", .value = "points", .placed = true},
	[EVENT_ESCAPE] = {"escape", .name = "enemy", .placed = true},
	[EVENT_DETONATE] = {"detonate", .name = "enemy", .placed = true},
	[EVENT_HIT] = {"hit", .placed = true},
	[EVENT_SHIELD_HIT] = {"shieldHit", .placed = true},
	[EVENT_SHIELD_BREAK] = {"shieldBreak", .name = "enemy", .placed = true},
	[EVENT_VOLLEY] = {"volley", .value = "count", .placed = true},
	[EVENT_BULLET] = {"bullet", .name = "owner", .placed = true},
	[EVENT_LASER_WARN] = {"laserWarning", .name = "owner", .placed = true},
	[EVENT_LASER] = {"laser", .name = "owner", .placed = true},
	[EVENT_BOSS] = {"boss", .name = "name", .text = "title", .value = "maxHealth"},
	[EVENT_BOSS_HIT] = {"bossHit", .placed = true},
	[EVENT_PHASE] = {"phase", .value = "phase"},
	[EVENT_ATTACK] = {"attack", .name = "boss", .text = "name"},
	[EVENT_ATTACK_END] = {"attackEnd", .text = "name"},
	[EVENT_DASH] = {"dash", .placed = true},
	[EVENT_TELEPORT] = {"teleport", .placed = true},
	[EVENT_BLAST] = {"blast", .value = "number"},
	[EVENT_DEFEATED] = {"defeated", .name = "name", .value = "award"},
	[EVENT_SHOT] = {"shot", .placed = true},
	[EVENT_GRAZE] = {"graze", .placed = true},
	[EVENT_BLOCK] = {"block", .value = "health", .placed = true},
	[EVENT_SHIELDED] = {"shielded", .placed = true},
	[EVENT_STRUCK] = {"struck", .name = "by", .placed = true},
	[EVENT_DEATH] = {"death", .name = "by", .placed = true},
	[EVENT_RESPAWN] = {"respawn"},
	[EVENT_BOMB] = {"bomb", .placed = true},
	[EVENT_DROP] = {"drop", .name = "pod", .placed = true},
	[EVENT_PICKUP] = {"pickup", .name = "pod", .value = "points", .placed = true},
	[EVENT_GEMS] = {"gems", .value = "count"},
	[EVENT_CHAIN_UP] = {"chainUp", .value = "multiplier"},
	[EVENT_CHAIN_DOWN] = {"chainDown", .value = "multiplier"},
	[EVENT_EXTRA_LIFE] = {"extraLife"},
	[EVENT_CHARGED] = {"charged", .personal = true},
	[EVENT_CHARGED_SHOT] = {"chargedShot", .value = "percent", .placed = true, .personal = true},
	[EVENT_SPLASH] = {"splash", .placed = true},
	[EVENT_POUNCE_READY] = {"pounceReady", .personal = true},
	[EVENT_POUNCE] = {"pounce", .placed = true, .personal = true},
	[EVENT_CASH_IN] = {"cashIn", .value = "points", .placed = true, .personal = true},
	[EVENT_POUNCE_END] = {"pounceEnd", .value = "points", .personal = true},
	[EVENT_TALLY] = {"tally", .value = "bonus", .personal = true},
	[EVENT_JOIN] = {"join", .name = "ship", .personal = true},
	[EVENT_RESCUE] = {"rescue", .placed = true, .personal = true},
	[EVENT_GAME_OVER] = {"gameOver"},
	[EVENT_CONTINUE] = {"continue"},
	[EVENT_MISSION] = {"mission", .text = "title"},
	[EVENT_OBJECTIVE_OPEN] = {"objectiveOpen", .text = "description"},
	[EVENT_OBJECTIVE] = {"objective", .text = "description"},
	[EVENT_OBJECTIVE_FAILED] = {"objectiveFailed", .text = "description"},
	[EVENT_MISSION_WON] = {"missionWon"},
	[EVENT_ALLY] = {"ally", .name = "name", .placed = true},
	[EVENT_COLLECT] = {"collect", .name = "name", .placed = true},
	[EVENT_ARRIVE] = {"arrive", .name = "name", .placed = true},
	[EVENT_REWARD] = {"reward", .value = "catnip"},
	[EVENT_DAMAGE] = {"damage", .name = "by", .value = "health"},
	[EVENT_REPAIR] = {"repair", .value = "health"},
	[EVENT_GATE] = {"gate", .placed = true},
	[EVENT_RICOCHET] = {"ricochet", .placed = true},
	[EVENT_JUMP] = {"jump", .placed = true},
	[EVENT_SPRING] = {"spring", .placed = true},
	[EVENT_LAND] = {"land", .placed = true},
	[EVENT_CHECKPOINT] = {"checkpoint", .placed = true},
	[EVENT_TURN] = {"turn", .name = "side", .value = "turn"},
	[EVENT_CURSOR] = {"cursor", .placed = true},
	[EVENT_SELECT] = {"select", .name = "name"},
	[EVENT_TARGET] = {"target", .name = "name"},
	[EVENT_REFUSED] = {"refused", .text = "reason"},
	[EVENT_STEP] = {"step", .name = "name", .placed = true},
	[EVENT_UNDO] = {"undo", .name = "name"},
	[EVENT_CAST] = {"cast", .name = "name", .placed = true},
	[EVENT_MISS] = {"miss", .name = "name"},
	[EVENT_WOUND] = {"wound", .name = "name", .value = "damage"},
	[EVENT_HEAL] = {"heal", .name = "name", .value = "health"},
	[EVENT_WAKE] = {"wake", .name = "name"},
	[EVENT_BARRAGE] = {"barrage", .name = "name", .placed = true},
	[EVENT_MAGE_DOWN] = {"mageDown", .name = "name"},
};

void reportPrint(cJSON *line)
{
	char *printed = cJSON_PrintUnformatted(line);
	logLine(stdout, printed);
	cJSON_free(printed);
	cJSON_Delete(line);
}

void reportRounded(cJSON *object, const char *key, double value, int decimals)
{
	double unit = pow(10, decimals);
	cJSON_AddNumberToObject(object, key, round(value * unit) / unit + 0.0);
}

/* 64 bits don't fit in a JSON number. */
static void reportHex(cJSON *object, const char *key, uint64_t value)
{
	char hex[17];
	snprintf(hex, sizeof hex, "%016" PRIx64, value);
	cJSON_AddStringToObject(object, key, hex);
}

void reportEvent(const Event *event)
{
	const Wording *wording = &wordings[event->type];
	cJSON *line = cJSON_CreateObject();
	cJSON_AddNumberToObject(line, "tick", event->tick);
	cJSON_AddStringToObject(line, "event", wording->event);
	if (wording->name) {
		cJSON_AddStringToObject(line, wording->name, event->name);
	}
	if (wording->text) {
		cJSON_AddStringToObject(line, wording->text, event->text);
	}
	if (wording->value) {
		cJSON_AddNumberToObject(line, wording->value, (double)event->value);
	}
	if (wording->placed) {
		reportRounded(line, "x", event->at.x, 2);
		reportRounded(line, "y", event->at.y, 2);
	}
	if (wording->personal) {
		cJSON_AddNumberToObject(line, "player", event->player + 1);
	}
	if (event->type == EVENT_ENDING) {
		cJSON_AddNumberToObject(line, "score", (double)event->score);
	}
	if (event->type == EVENT_ATTACK_END) {
		static const char *const results[] = {"captured", "beaten", "timedOut"};
		cJSON_AddStringToObject(line, "result", results[event->detail]);
		cJSON_AddNumberToObject(line, "bonus", (double)event->score);
	}
	if (event->type == EVENT_SPAWN && event->detail) {
		cJSON_AddTrueToObject(line, "ground");
	}
	if (event->type == EVENT_BULLET) {
		reportRounded(line, "dx", (double)event->velocity.x * TICK_RATE, 2);
		reportRounded(line, "dy", (double)event->velocity.y * TICK_RATE, 2);
	}
	reportPrint(line);
}

static void addGrade(cJSON *line, const Stage *stage)
{
	cJSON_AddStringToObject(line, "grade", gradeNames[missionGrade(stage)]);
	cJSON_AddNumberToObject(line, "time", missionTime(stage));
	cJSON_AddNumberToObject(line, "damage", missionDamage(stage));
	cJSON *met = cJSON_AddArrayToObject(line, "goals");
	for (int i = 0; i < stage->content->mission->goals.count; i++) {
		if (goalStatus(stage, i) == OBJECTIVE_COMPLETE) {
			cJSON_AddItemToArray(met, cJSON_CreateString(stage->content->mission->goals.items[i].id));
		}
	}
}

cJSON *reportStage(const Stage *stage)
{
	static const char *const statuses[] = {"playing", "gameOver", "complete", "failed"};
	cJSON *line = cJSON_CreateObject();
	cJSON_AddStringToObject(line, "status", statuses[stage->status]);
	cJSON_AddNumberToObject(line, "ticks", stage->tick);
	cJSON_AddNumberToObject(line, "wave", stage->wave.number);
	cJSON_AddNumberToObject(line, "score", (double)stageScore(stage));
	cJSON_AddNumberToObject(line, "lives", stageStanding(stage, stage->players).left);
	cJSON_AddNumberToObject(line, "enemies", stageEnemyCount(stage));
	cJSON_AddNumberToObject(line, "enemyBullets", stage->bullets->count);
	if (stage->content->mission) {
		cJSON_AddNumberToObject(line, "health", stageStanding(stage, stage->players).health);
		addGrade(line, stage);
	}
	const Entity *boss = stageBoss(stage);
	if (boss) {
		cJSON *about = cJSON_AddObjectToObject(line, "boss");
		cJSON_AddStringToObject(about, "name", boss->def->name);
		cJSON_AddNumberToObject(about, "health", ceilf(boss->health));
		cJSON_AddNumberToObject(about, "maxHealth", ceilf(boss->maxHealth));
		cJSON_AddNumberToObject(about, "phase", boss->boss.phase + 1);
	} else {
		cJSON_AddNullToObject(line, "boss");
	}
	reportHex(line, "hash", stageHash(stage));
	return line;
}
