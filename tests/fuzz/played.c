/* A player's file over the rig, and a replay: each is refused, or plays without harm. */
#include "content/modes/boarding/rules.h"
#include "content/modes/tactics/rules.h"
#include "fuzz/fuzz.h"
#include "session/session.h"

#include <stdio.h>
#include <zlib.h>

enum { TICKS = 700, BOSS_TICKS = 200, DRAW_EVERY = 100, CROWD = 500 };

#define LIKE_DOT(id, name) "\"" name "\": {\"like\": \"dot\"},"
#define LIKE_BEEP(id, name) "\"" name "\": {\"like\": \"beep\"},"

/* Only the art: a map's rules and legend come with the input, so that they are fuzzed too. */
/* clang-format off */
static const char mapArt[] =
	"{\"sprites\": {" BOARDING_SPRITES(LIKE_DOT) TACTICS_SPRITES(LIKE_DOT) "},"
	"\"sounds\": {" MAP_SOUNDS(LIKE_BEEP) BOARDING_SOUNDS(LIKE_BEEP) TACTICS_SOUNDS(LIKE_BEEP) "}}";
/* clang-format on */

static const char *rigText(void)
{
	static const char *rig;
	rig = rig ? rig : scratch("%s", loadValid("{}")->sources.items[0].text);
	return rig;
}

static void assertDrawable(void)
{
	const DrawList *list = drawStage();
	for (int i = 0; i < list->count; i++) {
		assertThat(isfinite(list->items[i].at.x + list->items[i].at.y), "drawn nowhere");
	}
}

/* Random keys alone would seldom meet an objective or see a boss's last phase, so a pilot and a handicap help. */
Stage *playAtRandom(const Content *content, StageSetup setup, int ticks)
{
	Random random = {setup.seed};
	Stage *stage = playSetup(content, setup);
	Pilot pilot = pilotCreate(PILOT_AUTO, setup.seed, 0);
	bool piloted = content->mission && randomChance(&random, 0.3F);
	Input held = 0;
	for (int tick = 0; tick < ticks && stage->bullets->count + stageEnemyCount(stage) < CROWD; tick++) {
		held = randomChance(&random, 0.15F) ? (Input)randomBits(&random) : held;
		stageTick(stage, soloInput(piloted ? pilotInput(&pilot, stage) : held));
		Entity *boss = (Entity *)stageBoss(stage);
		if (boss && boss->solid) {
			entityDamage(stage, boss, (Blow){boss->maxHealth / BOSS_TICKS, boss->pos, stage->players});
		}
		if (tick % DRAW_EVERY == 0) {
			assertDrawable();
		}
	}
	return stage;
}

bool fuzzContent(const Buffer *input)
{
	const SourceText texts[] = {
		{PROJECT_ROOT "/rig.json", rigText()}, {PROJECT_ROOT "/maps.json", mapArt}, {"mod.json", input->bytes, true}};
	Errors errors = {0};
	Content *content =
		contentLoad(&(ContentRequest){.texts = {texts, COUNT_OF(texts)}, .assets.trustedUntil = INT64_MAX}, &errors);
	fputs(bufferText(&errors.text), stderr);
	errorsFree(&errors);
	bool loaded = content != NULL;
	if (loaded) {
		Random random = {content->hash};
		int loop = randomChance(&random, 0.2F) ? WAVES_PER_LOOP : 0;
		StageSetup setup = stageSetup(content, content->mission ? 1 : loop + randomInt(&random, 1, 2));
		setup.seed = randomBits(&random);
		setup.difficulty = (DifficultyId)randomInt(&random, EASY, INSANE);
		playAtRandom(content, setup, TICKS);
	}
	contentFree(content);
	return loaded;
}

/* The input is an unpacked replay, less its first two files: the rig and the maps' art. */
static const char *packReplay(const Buffer *input)
{
	static const char *path;
	path = path ? path : scratch("%s/fuzz.replay", fuzzFolder());
	size_t header = strlen(input->bytes);
	gzFile file = gzopen(path, "wb0");
	gzfwrite(input->bytes, 1, header + 1, file);
	gzfwrite(rigText(), 1, strlen(rigText()) + 1, file);
	gzfwrite(mapArt, 1, strlen(mapArt), file);
	gzfwrite(input->bytes + header, 1, input->size - header, file);
	assert_int_equal(gzclose(file), Z_OK);
	return path;
}

bool fuzzReplay(const Buffer *input)
{
	Session session = {0};
	Replay replay = {0};
	const char *problem = replayRead(&replay, packReplay(input), NULL);
	if (problem) {
		fprintf(stderr, "%s\n", problem);
	} else {
		sessionStart(&session, replay.content, (SessionPlan){replay.header.start->setup, PLAYBACK}, (Listener){0});
		/* It plays to the end before it finds that the hashes differ. */
		sessionLoadReplay(&session, &replay);
		int end = timelineLength(&session.timeline);
		timelineSeek(&session.timeline, session.stage, end);
		uint64_t hash = stageHash(session.stage);
		timelineSeek(&session.timeline, session.stage, end / 2);
		while (!sessionIsOver(&session)) {
			sessionTick(&session, (Inputs){0});
		}
		assert_int_equal(stageHash(session.stage), hash);
	}
	sessionFree(&session);
	replayFree(&replay);
	return !problem;
}
