#include "screens/play/review.h"

#include "app/run.h"
#include "app/stack.h"
#include "game/bullets.h"
#include "game/fire/lasers.h"
#include "game/schedule.h"
#include "game/ship/ship.h"
#include "screens/dialog.h"
#include "screens/practice/practice.h"
#include "screens/screens.h"
#include "view/inspect.h"

#include <ctype.h>

enum { LEAD_TICKS = 110, LINGER_TICKS = 100, DEAF_TICKS = 15, LONGEST_PATH = 8 * TICK_RATE };

#define REVIEW_SPEED 0.4F
#define MARKER ((Color)RGB(0xfff060))

typedef struct {
	int player;
	Cause cause;
	int lastTick; /* just before the hit */
	int firstTick, lingered;
	bool interrupted;           /* the player is away, so the run must not go on */
	Vec path[LONGEST_PATH + 1]; /* the fatal bullet's place at each tick from firstTick; NaN before it was fired */
} Review;

static Vec findBullet(const Stage *stage, uint32_t serial)
{
	BulletSearch search = bulletsSearch(stage->bullets);
	return bulletsFind(&search, serial) ? bulletPos(search.block, search.lane) : (Vec){NAN, NAN};
}

void reviewShow(App *app)
{
	Review *review = screenPush(app, &reviewScreen);
	Session *session = &app->run->session;
	Stage *stage = session->stage;
	Marks marks = timelineMarks(&session->timeline);
	int died = 0;
	EACH (const Mark, mark, marks) {
		died = mark->kind == MARK_DEATH ? mark->tick : died;
	}
	timelineSeek(&session->timeline, stage, died);
	EACH_PLAYER (const Player, player, stage) {
		review->player = player->state == PLAYER_DEAD && player->stateStart == died ? player->index : review->player;
	}
	const Player *victim = &stage->players[review->player];
	review->cause = victim->cause;
	review->lastTick = maxInt(0, died - maxInt(1, victim->ship->bombGrace) - 1);
	review->firstTick = maxInt(0, review->lastTick - LONGEST_PATH);
	for (int tick = review->firstTick; tick <= review->lastTick; tick++) {
		timelineSeek(&session->timeline, stage, tick);
		review->path[tick - review->firstTick] = findBullet(stage, review->cause.bullet);
	}
	app->run->reviewing = true;
	runSeek(app, review->lastTick - LEAD_TICKS);
}

float reviewSpeed(const App *app)
{
	const Review *review = screenState(app, &reviewScreen);
	return app->run->session.stage->tick < review->lastTick ? REVIEW_SPEED : 0;
}

static void logic(App *app)
{
	Review *review = screenState(app, &reviewScreen);
	Run *run = app->run;
	Stage *stage = run->session.stage;
	run->owed += reviewSpeed(app);
	if (run->owed >= 1) {
		run->owed--;
		timelineSeek(&run->session.timeline, stage, stage->tick + 1);
		stageViewTick(&run->view, stage);
	}
	review->lingered += reviewSpeed(app) == 0;
	review->interrupted |= app->interrupted;
	if (review->lingered > LINGER_TICKS || (app->commands->pressed && screenTop(app)->age >= DEAF_TICKS)) {
		run->reviewing = false;
		runSeek(app, timelineLength(&run->session.timeline));
		run->holdTicks = stage->status == STAGE_PLAYING ? TICK_RATE / 2 : 0;
		screenPop(app);
		if (run->kind->isPractice) {
			practiceJumpByKey(app);
		}
		if (review->interrupted && !app->commands->pressed && stage->status == STAGE_PLAYING) {
			screenPush(app, run->kind->pauseMenu);
		}
	}
}

/* "radishDandelion" as "Radish Dandelion". */
static void printAsWords(Buffer *out, const char *name)
{
	for (const unsigned char *first = (const unsigned char *)name, *at = first; *at; at++) {
		bool startsWord = at > first && isupper(*at) && islower(at[-1]);
		bufferPrint(out, "%s%c", startsWord ? " " : "", at == first ? toupper(*at) : *at);
	}
}

/* A player knows a boss by the title over its health bar, and has never seen the names in the data. */
static void printCulprit(Buffer *out, const Review *review, const Stage *stage)
{
	const Boss *boss = waveBoss(stage->content, stage->wave.number);
	const Def *def = review->cause.owner.def;
	const char *title = boss && def == &boss->def ? waveTitle(stage->content, stage->wave.number) : NULL;
	EACH (const Def *const, enemy, stage->content->defs[SECTION_ENEMIES]) {
		title = *enemy == def ? ((const Enemy *)def)->title : title;
	}
	if (title) {
		bufferPrint(out, "%s", title);
	} else {
		printAsWords(out, def->name);
	}
}

static void markBullet(DrawList *list, const Review *review, const Stage *stage, float lag)
{
	int now = stage->tick - review->firstTick;
	for (int i = 1; i <= review->lastTick - review->firstTick; i++) {
		if (!isnan(review->path[i - 1].x) && (i <= now || i % 4 < 2)) {
			drawLine(list, review->path[i - 1], review->path[i], i <= now ? 3 : 2,
			         faded(MARKER, i <= now ? 0.9F : 0.5F));
		}
	}
	if (!isnan(review->path[now].x)) {
		drawCircle(list,
		           now > 0 && !isnan(review->path[now - 1].x) ? vecMix(review->path[now], review->path[now - 1], lag)
		                                                      : review->path[now],
		           22, 3, MARKER);
	}
}

static void markOwner(DrawList *list, const Review *review, const Stage *stage)
{
	const Entity *owner = entityGet(stage->entities, review->cause.owner.handle);
	if (owner) {
		Vec reach = vecAdd(shapeReach(owner->hitbox), (Vec){14, 14});
		inspectOutline(list, owner->pos, (Shape){.half = reach}, 3, MARKER);
	}
	EACH (const Laser, laser, *stage->lasers) {
		if (review->cause.kind == CAUSE_LASER && !review->cause.bullet &&
		    laser->muzzle.owner.handle.generation == review->cause.owner.handle.generation) {
			drawLine(list, laser->pos, vecAlong(laser->pos, laser->heading, laser->beam.length), 3, MARKER);
		}
	}
}

static void draw(App *app)
{
	static const char *const verbs[] = {
		[CAUSE_BULLET] = "Shot by", [CAUSE_LASER] = "Lasered by", [CAUSE_TOUCH] = "Flew into"};
	const Review *review = screenState(app, &reviewScreen);
	const Stage *stage = app->run->session.stage;
	Scene scene = runScene(app, reviewSpeed(app));
	DrawList *list = scene.list;
	list->offset = stageViewOffset(&scene, &app->run->view, stage);
	markBullet(list, review, stage, scene.lag);
	markOwner(list, review, stage);
	scene.showHitbox = true;
	/* The review may begin before the second player joined. */
	const Player *victim = &stage->players[minInt(review->player, stage->playerCount - 1)];
	shipDrawHitbox(&scene, victim);
	list->offset = (Vec){0};

	/* At the edge that is further from the ship, so it hides nothing that matters. */
	Box band = {0, victim->pos.y < FIELD_HEIGHT / 3.0F && !app->run->view.mode->fillsWindow ? FIELD_HEIGHT - 76 : 0,
	            FIELD_WIDTH, 76};
	Buffer verdict = {0};
	bufferPrint(&verdict, "%s ", verbs[review->cause.kind]);
	printCulprit(&verdict, review, stage);
	drawFill(list, band, INK_DEEP);
	drawShadowed(list, (Vec){FIELD_MIDDLE, band.y + 26}, display(28, MARKER, ALIGN_CENTRE), verdict.bytes);
	drawShadowed(list, (Vec){FIELD_MIDDLE, band.y + 58}, body(17, INK_TEXT, ALIGN_CENTRE),
	             devicesUsingTouch() ? "In slow motion. A tap skips it." : "In slow motion. Any key skips it.");
	drawFrame(list, stageViewArea(&app->run->view, list), 4, faded(MARKER, 0.5F));
	bufferFree(&verdict);
}

const Delegate reviewScreen = {logic, draw, sizeof(Review), .planTouch = dialogPlanTaps};
