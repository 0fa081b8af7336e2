#include "screens/menus/showcase.h"

#include "app/run.h"
#include "game/ship/player.h"

/* The enemies of a later wave outlast the first shot. */
enum { WAVE = 12, KIT_WAVE = 12 };
/* In ticks. The ships hold their fire until the enemies have come in. */
enum {
	WIDE_AT = 120,
	FOCUS_AT = WIDE_AT + 150,
	RELEASE_AT = FOCUS_AT + 130,
	BOMB_AT = FOCUS_AT + 180,
	END_AT = BOMB_AT + 170
};
enum { NEAR_ENOUGH = 12 };

void showcaseStart(App *app, StageSetup ships, float height)
{
	ships.wave = KIT_WAVE;
	for (int i = 0; i < MAX_PLAYERS; i++) {
		setupChooseShip(app->content, &ships, i, ships.each[i].ship);
	}
	showcaseStartWithKits(app, ships, height);
}

void showcaseStartWithKits(App *app, StageSetup ships, float height)
{
	for (int i = 0; i < MAX_PLAYERS; i++) {
		ships.each[i].kit.bombs = 1;
		ships.each[i].kit.levels[POD_SHIELD] = 0;
	}
	ships.wave = WAVE;
	ships.invincible = true;
	runShow(app, (SessionPlan){ships, HUMAN});
	Session *session = &app->run->session;
	while (session->stage->tick < WIDE_AT && !sessionIsOver(session)) {
		Inputs inputs = {0};
		EACH_PLAYER (const Player, player, session->stage) {
			inputs.of[player->index] = player->pos.y > height ? BUTTON_UP : 0;
		}
		sessionTick(session, inputs);
		stageViewTick(&app->run->view, session->stage);
	}
	app->run->view.silent = false;
}

/* Towards the column of the nearest enemy ahead. Of two ships, each keeps to its own half. */
static Input steering(const Stage *stage, const Player *player)
{
	float width = (float)FIELD_WIDTH / (float)stage->playerCount, middle = width * ((float)player->index + 0.5F);
	float nearest = INFINITY;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		float across = entity->pos.x - player->pos.x;
		bool isAhead =
			entity->pos.y > 0 && entity->pos.y < player->pos.y && fabsf(entity->pos.x - middle) < width * 0.4F;
		nearest = entity->solid && isAhead && fabsf(across) < fabsf(nearest) ? across : nearest;
	}
	float way = isinf(nearest) ? middle - player->pos.x : nearest;
	return fabsf(way) > NEAR_ENOUGH ? inputToward((Vec){way, 0}) : 0;
}

Inputs showcaseInputs(const Stage *stage)
{
	int tick = stage->tick;
	/* Letting go of focus is what fires a charged shot. */
	bool focuses = tick >= FOCUS_AT && tick < BOMB_AT && tick != RELEASE_AT;
	Inputs inputs = {0};
	EACH_PLAYER (const Player, player, stage) {
		inputs.of[player->index] = (Input)(steering(stage, player) | (tick < BOMB_AT ? BUTTON_FIRE : 0) |
		                                   (focuses ? BUTTON_FOCUS : 0) | (tick == BOMB_AT ? BUTTON_BOMB : 0));
	}
	return inputs;
}

const char *showcaseCaption(const Stage *stage)
{
	return stage->tick < FOCUS_AT ? "Wide shot" : stage->tick < BOMB_AT ? "Focus" : "Bomb";
}

bool showcaseIsOver(const Stage *stage)
{
	return stage->tick >= END_AT || stage->setup.wave != WAVE;
}
