#include "support/game.h"

enum { PATIENCE_TICKS = 200 * TICK_RATE };

#define RIG_SPRITE(id, name) "'" name "': {'like': 'dot'},"
#define RIG_SOUND(id, name) "'" name "': {'like': 'beep'},"

static const char rigSprites[] = "'dot': {'file': 'gfx/ship/ship.png'}," BUILTIN_SPRITES(RIG_SPRITE);
static const char rigSounds[] = "'beep': {'file': 'sound/shot.ogg'}," BUILTIN_SOUNDS(RIG_SOUND);
static const char rigRules[] =
	"'sectors': [{'name': 'Rig', 'accent': '#ffffff', 'layers': [{'sprite': 'dot'}]}],"
	"'bullets': {'orb': {'sprite': 'dot', 'radius': 5}, 'boulder': {'sprite': 'dot', 'radius': 30}},"
	"'patterns': {'drip': {'speed': 60}},"
	"'enemies': {'scout': {'sprite': 'dot', 'hitbox': 20, 'health': 1, 'score': 10, 'speed': 120},"
	"  'target': {'like': 'scout', 'path': 'hold'}, 'post': {'like': 'target', 'health': 1e9}},"
	"'bosses': {'lump': {'kind': 'green', 'hitbox': [200, 100], 'health': 100, 'score': 100, 'escapeAfter': 120,"
	"  'forms': {'title': 'The Lump', 'sprite': 'dot'}, 'phases': [{}, {'below': 66}, {'below': 33}],"
	"  'signature': {'bullet': 'orb', 'count': 2, 'stepX': 600, 'burstEvery': 2}}},"
	"'difficulties': {'easy': {'density': 0.5, 'speed': 0.5, 'rate': 0.5}, 'normal': {},"
	"  'hard': {'density': 1.5, 'speed': 1.5}, 'insane': {'density': 2, 'speed': 2, 'rate': 2}},"
	"'arcade': {'guardians': ['lump'], 'waveGap': 0.5, 'offerEvery': 0.5, 'holdFire': 120,"
	"  'loopDensity': 0.5, 'loopSpeed': 0.25, 'loopArmor': 1},"
	"'scoring': {'chainTime': 2, 'chainStep': 10, 'chainMax': 4, 'killFeed': 5, 'grazeFeed': 1, 'graze': 3,"
	"  'gem': 2, 'pod': 250, 'firstLife': 100000, 'lifeEvery': 200000},"
	"'ship': {'sprite': 'dot', 'speeds': [300, 360], 'fireEvery': [0.1, 0.05], 'hitbox': 3, 'grazeRadius': 26,"
	"  'focusSpeed': 0.5, 'focusSpread': 0.25, 'lives': 3, 'respawn': 0.5, 'safety': 3, 'shieldSafety': 1,"
	"  'bombs': 3, 'bombGrace': 0.133, 'bombDuration': 1, 'bombSafety': 2, 'bombDamage': 60,"
	"  'guns': [{'barrels': [{'sprite': 'dot'}]}, {'barrels': [{'sprite': 'dot', 'angle': 8, 'twin': true}]}],"
	"  'sidearms': {'sprite': 'dot', 'barrel': {'sprite': 'dot'}, 'x': 50, 'y': 0, 'health': 2},"
	"  'drone': {'sprite': 'dot', 'barrel': {'sprite': 'dot'}}},"
	"'campaign': {'map': 'dot', 'hangar': 'dot', 'catnip': 'dot', 'sky': 'dot', 'health': 100, 'healthStep': 25,"
	"  'damageStep': 50, 'bulletDamage': 10, 'laserDamage': 15, 'touchDamage': 20, 'hitSafety': 0.5, 'lifeRepair': 30,"
	"  'prices': [100, 200]},"
	"'waves': [{'groups': [" POST "]}]";

static const AssetPolicy trustShippedAssets = {.trustedUntil = INT64_MAX};

static Errors errors;
static Stage *stage;
static Buffer events[EVENT_TYPE_COUNT];

const Content *loadRequest(ContentRequest request)
{
	static Content *content;
	contentFree(content);
	errorsFree(&errors);
	request.assets = trustShippedAssets;
	return content = contentLoad(&request, &errors);
}

const Content *loadGood(ContentRequest request)
{
	const Content *content = loadRequest(request);
	assertThat(content, "%s", loadErrors());
	return content;
}

static const Content *loadOverRig(const char *path, const char *text, const char *xml)
{
	static const char *rig;
	rig = rig ? rig : json("{'sprites': {%s}, 'sounds': {%s}, %s}", rigSprites, rigSounds, rigRules);
	const SourceText texts[] = {
		{PROJECT_ROOT "/rig.json", rig, false}, {path, text, true}, {"fire.xml", xml, .namedBy = 2, "fire.xml"}};
	return loadRequest((ContentRequest){.texts = {texts, xml ? 3 : 2}});
}

const Content *loadMod(const char *path, const char *text)
{
	return loadOverRig(path, text, NULL);
}

const Content *loadBulletMl(const char *xml, const char *keys)
{
	return loadOverRig(
		"mod.json",
		json(
			"{'enemies': {'holder': {'like': 'post', 'fire': {'delay': 0.01, 'every': 3600,"
			"'pattern': {'bulletml': 'fire.xml', %s}}}}, 'waves': [{'groups': [{'enemy': 'holder', 'x': 400, 'y': 200}]}]}",
			keys),
		xml);
}

const char *loadErrors(void)
{
	return bufferText(&errors.text);
}

const Content *loadValid(const char *text)
{
	const Content *content = loadMod("mod.json", text);
	assertThat(content, "%s", loadErrors());
	return content;
}

const Content *shipped(void)
{
	static Content *content;
	if (!content) {
		errorsFree(&errors);
		content = contentLoad(&(ContentRequest){PROJECT_ROOT "/data", .assets = trustShippedAssets}, &errors);
	}
	assertThat(content, "%s", loadErrors());
	return content;
}

static void record(void *context, const Event *event)
{
	bufferAppend((Buffer *)context + event->type, event, sizeof *event);
}

void forgetEvents(void)
{
	for (int type = 0; type < COUNT_OF(events); type++) {
		bufferClear(&events[type]);
	}
}

int heard(EventType type)
{
	return BUFFER_COUNT(&events[type], Event);
}

Event nthEvent(EventType type, int index)
{
	assertThat(index >= 0 && index < heard(type), "no event %d of type %d", index, type);
	return ((const Event *)(const void *)events[type].bytes)[index];
}

Stage *playSetup(const Content *content, StageSetup setup)
{
	stage = stage ? stage : stageCreate((Listener){0});
	stage->listener = (Listener){record, events};
	forgetEvents();
	stageStart(stage, content, setup);
	return stage;
}

Stage *playWave(const Content *content, int wave)
{
	return playSetup(content, stageSetup(content, wave));
}

Stage *play(const char *otherSections, const char *groups)
{
	return playWave(loadValid(json("{'waves': [{'groups': [%s]}], %s}", groups, otherSections)), 1);
}

const char *missionText(const char *keys)
{
	return json(
		"{'enemyTypes': {'fighter': {'like': 'scout', 'speed': 180, 'turn': 120},"
		"'buoy': {'like': 'target', 'manoeuvre': 'still'}, 'crate': {'like': 'scout', 'role': 'cargo'},"
		"'barge': {'like': 'scout', 'role': 'ward', 'health': 20}, 'pal': {'like': 'scout', 'friendly': true, 'drops': 'bomb'},"
		"'memory': {'like': 'fighter', 'huntsWards': true, 'manoeuvre': 'stalk', 'fire': {'pattern': 'drip', 'every': 0.5}},"
		"'mine': {'like': 'buoy', 'fuse': 1}, 'hive': {'like': 'buoy', 'launch': {'enemy': 'target', 'every': 1}}},\n%s}",
		keys);
}

Stage *playMission(const char *keys)
{
	const Content *content = loadValid(missionText(keys));
	assert_non_null(content->mission);
	return playWave(content, 1);
}

void run(int ticks, Input input)
{
	for (int i = 0; i < ticks; i++) {
		stageTick(stage, soloInput(input));
	}
}

Event runUntil(EventType type, Input input)
{
	int before = heard(type);
	for (int i = 0; i < PATIENCE_TICKS && heard(type) == before; i++) {
		stageTick(stage, soloInput(input));
	}
	return nthEvent(type, before);
}

static Entity *boss(void)
{
	assertThat(stageBoss(stage), "there is no boss");
	return (Entity *)stageBoss(stage);
}

Entity *runUntilFight(void)
{
	for (int i = 0; !bossIsFighting(boss()); i++) {
		assertThat(i < PATIENCE_TICKS, "the boss never arrives");
		stageTick(stage, soloInput(0));
	}
	return boss();
}

Entity *nthEntity(int index)
{
	EACH_ENTITY (Entity, entity, stage->entities) {
		if (index-- == 0) {
			return entity;
		}
	}
	failAt(__FILE__, __LINE__, "too few entities at tick %d", stage->tick);
}

SeenBullet nthBullet(int index)
{
	EACH_BLOCK (const BulletBlock, block, stage->bullets) {
		EACH_BULLET (lane, block) {
			if (index-- == 0) {
				return (SeenBullet){bulletPos(block, lane), vecScale(bulletStep(block, lane), TICK_RATE),
				                    bulletAt(block, lane)};
			}
		}
	}
	failAt(__FILE__, __LINE__, "too few bullets at tick %d", stage->tick);
}

void addBullet(Vec pos, Vec velocity)
{
	static const Def owner = {.name = "stray"};
	static BulletKind kind = {.radius = 5};
	kind.sprite = stage->content->sprites[SPRITE_GEM];
	Bullet model = bulletModel((Look){&kind, 1}, (Owner){&owner});
	bulletAdd(stage, &model, pos, vecUnit(velocity), vecLength(velocity));
}

void hitShip(void)
{
	addBullet(stage->players->pos, (Vec){0, 600});
	stageTick(stage, soloInput(0));
}

void wearBossTo(float percent)
{
	Entity *entity = boss();
	assert_true(bossIsFighting(entity));
	while (entity->health * 100 > entity->maxHealth * percent) {
		if (bossPhase(entity)->survive) {
			entity->boss.phaseStart = stage->tick - bossPhase(entity)->timeLimit;
			stageTick(stage, soloInput(0));
		} else {
			entity->boss.guardedUntil = 0;
			entity->behaviour->takeDamage(stage, entity,
			                              (Blow){0.5F / stage->challenge.armor, entity->pos, stage->players});
		}
	}
}

const DrawList *drawStage(void)
{
	static DrawList list;
	drawBegin(&list, PLAYFIELD);
	Scene scene = {&list, stage->content, .seconds = secondsOf(stage->tick)};
	stageDrawCraft(&scene, stage);
	stageDrawHazards(&scene, stage);
	return &list;
}

double degreesOf(Vec v)
{
	return atan2((double)v.x, (double)v.y) * 180 / M_PI;
}
