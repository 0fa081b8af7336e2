#include "view/modes/vertical/hud.h"

#include "game/schedule.h"
#include "game/ship/pods.h"
#include "game/ship/score.h"
#include "view/effects/banners.h"
#include "view/missionhud.h"
#include "view/ui/layout.h"

enum {
	PAD = 20,
	TOP = 32,

	SLIM_HEIGHT = 64,
	SPEECH_HEIGHT = 84,
	MOST_OBJECTIVE_ROWS = 7,
	PACE_BARS = 20
};

typedef struct {
	const Scene *scene;
	DrawList *list;
	const StageView *view;
	const Stage *stage;
	const Player *player;
	const HudInfo *info;
	Color accent;
	Vec next; /* where the next panel goes */
} Hud;

/* Returns the inside of the panel, measured from its top edge. */
static Box nextPanel(Hud *hud, float height, const char *title)
{
	Box box = {hud->next.x, hud->next.y, PANEL_WIDTH, height};
	drawPanel(hud->scene, box, hud->accent, title);
	hud->next.y += height + PANEL_GAP;
	return (Box){box.x + PAD, box.y, box.w - 2 * PAD, box.h};
}

static Vec leftOf(Box box, float y)
{
	return (Vec){box.x, box.y + y};
}

static Vec rightOf(Box box, float y)
{
	return (Vec){box.x + box.w, box.y + y};
}

static void drawPoints(const Hud *hud, Vec at, TextStyle style, float width, int64_t points)
{
	Digits digits = textThousands(points);
	drawFitted(hud->list, at, style, width, digits.text);
}

static float chainShare(const Hud *hud)
{
	return fraction(hud->player->score.chainLeft, hud->stage->content->game.scoring->chainTime);
}

static void drawScore(Hud *hud)
{
	Box box = nextPanel(hud, 142, "SCORE");
	int64_t best = hud->info->best ? (int64_t)hud->info->best->score : 0, shown = hud->view->shownScore;
	drawPoints(hud, rightOf(box, 68), display(42, WHITE, ALIGN_RIGHT), box.w, shown);
	drawText(hud->list, rightOf(box, 26), display(15, INK_RED, ALIGN_RIGHT), "%s", hud->info->marks.text);
	drawText(hud->list, leftOf(box, 116), display(14, INK_LABEL, ALIGN_LEFT), "BEST");
	drawPoints(hud, rightOf(box, 116), display(20, best && shown > best ? INK_GOLD : INK_TEXT, ALIGN_RIGHT), box.w - 70,
	           shown > best ? shown : best);
}

static void drawChain(Hud *hud)
{
	const Stage *stage = hud->stage;
	Box box = nextPanel(hud, 134, "CHAIN");
	int multiplier = scoreMultiplier(stage, hud->player), step = stage->content->game.scoring->chainStep;
	drawText(hud->list, leftOf(box, 68), display(46, multiplier > 1 ? INK_GOLD : INK_LABEL, ALIGN_LEFT), "×%d",
	         multiplier);
	drawText(hud->list, rightOf(box, 56), display(19, INK_TEXT, ALIGN_RIGHT), "Kills %d",
	         hud->player->score.chainKills);
	drawText(hud->list, rightOf(box, 80), display(14, INK_LABEL, ALIGN_RIGHT), "Grazes %d",
	         hud->info->earlierGrazes + hud->player->score.grazes);
	drawBar(hud->list, (Box){box.x, box.y + 100, box.w, 9}, fraction(hud->player->score.feed % step, step - 1),
	        INK_GOLD);
	drawBar(hud->list, (Box){box.x, box.y + 113, box.w, 4}, chainShare(hud),
	        chainShare(hud) < 0.3F ? INK_RED : INK_TEXT);
}

static void drawStock(Hud *hud)
{
	const Kit *kit = &hud->player->kit;
	bool inMission = hud->stage->content->mission;
	Box box = nextPanel(hud, 178, inMission ? "HULL" : "SHIPS");
	if (inMission) {
		missionDrawHull(hud->list, (Box){box.x, box.y + 62, box.w, 22}, hud->player->health,
		                hud->stage->setup.maxHealth);
	}
	for (int i = 0; i < kit->lives && !inMission; i++) {
		float pitch = minFloat(52, (box.w - 44) / (float)maxInt(1, kit->lives - 1));
		drawShip(hud->scene, (Vec){box.x + 22 + (float)i * pitch, box.y + 70}, 44);
	}
	drawText(hud->list, leftOf(box, 116), display(15, INK_LABEL, ALIGN_LEFT), "BOMBS");
	int slots = maxInt(kit->bombs, hud->player->ship->maxBombs);
	for (int i = 0; i < slots; i++) {
		Vec at = {box.x + 16 + (float)i * minFloat(40, (box.w - 32) / (float)maxInt(1, slots - 1)), box.y + 148};
		sceneIcon(hud->scene, i < kit->bombs ? SPRITE_BOMB_ICON : SPRITE_DISC, at, i < kit->bombs ? 32 : 22,
		          i < kit->bombs ? WHITE : INK_WELL);
	}
}

/* How far ahead of the best run this one was as that wave ended. */
static int64_t leadAfter(const HudInfo *info, int index)
{
	return (int64_t)info->splits.items[index] - (int64_t)info->best->splits.items[index];
}

static void drawPace(Hud *hud)
{
	const HudInfo *info = hud->info;
	int known = info->best ? minInt(info->splits.count, info->best->splits.count) : 0,
		first = maxInt(0, known - PACE_BARS);
	if (known == 0) {
		return;
	}
	Box box = nextPanel(hud, 140, "PACE");
	int64_t lead = leadAfter(info, known - 1);
	Digits digits = textThousands(lead);
	drawText(hud->list, rightOf(box, 28), display(21, lead >= 0 ? INK_GREEN : INK_RED, ALIGN_RIGHT), "%s%s",
	         lead >= 0 ? "+" : "", digits.text);
	const char *standing = lead > 0 ? "Ahead of" : "Behind";
	drawText(hud->list, leftOf(box, 122), body(15, INK_LABEL, ALIGN_LEFT), "%s your best, after wave %d",
	         lead == 0 ? "Level with" : standing, known);
	float largest = 1, axis = box.y + 78, pitch = box.w / PACE_BARS;
	for (int i = first; i < known; i++) {
		largest = maxFloat(largest, fabsf((float)leadAfter(info, i)));
	}
	drawFill(hud->list, (Box){box.x, axis, box.w, 1}, INK_EDGE);
	for (int i = first; i < known; i++) {
		float height = 28 * (float)leadAfter(info, i) / largest;
		drawFill(hud->list,
		         (Box){box.x + (float)(i - first) * pitch, axis - maxFloat(height, 0), pitch - 3, fabsf(height) + 1},
		         height >= 0 ? INK_GREEN : INK_RED);
	}
}

static void drawMode(Hud *hud)
{
	const Stage *stage = hud->stage;
	hud->next.y = FIELD_HEIGHT - TOP - 52;
	Box box = nextPanel(hud, 52, NULL);
	const char *label = hud->info->label;
	Digits time = textMinutes((hud->info->earlierTicks + stage->tick) / TICK_RATE);
	drawText(hud->list, leftOf(box, 28), display(17, INK_TEXT, ALIGN_LEFT), "%s%s%s",
	         difficultyTitles[stage->setup.difficulty], label ? " · " : "", label ? label : "");
	drawText(hud->list, rightOf(box, 28), display(17, INK_LABEL, ALIGN_RIGHT), "%s", time.text);
}

static void drawTrack(const Hud *hud, Box box, float y)
{
	const Content *content = hud->stage->content;
	int number = hud->stage->wave.number, first = waveSector(number) * WAVES_PER_SECTOR + 1;
	float pitch = (box.w - 20) / (WAVES_PER_SECTOR - 1);
	drawFill(hud->list, (Box){box.x + 8, y - 1, box.w - 20, 2}, INK_EDGE);
	drawFill(hud->list, (Box){box.x + 8, y - 1, pitch * (float)(number - first), 2}, hud->accent);
	for (int i = 0; i < WAVES_PER_SECTOR; i++) {
		Vec at = {box.x + 8 + pitch * (float)i, y};
		bool isBoss = waveBoss(content, first + i);
		float width = i == WAVES_PER_SECTOR - 1 ? 22 : isBoss ? 16 : 10;
		if (first + i == number) {
			sceneIcon(hud->scene, SPRITE_DISC, at, width + 7, WHITE);
		}
		Color ink = first + i <= number ? hud->accent : INK_EDGE;
		sceneIcon(hud->scene, SPRITE_DISC, at, width, isBoss && first + i >= number ? INK_RED : ink);
	}
}

static void drawProgress(Hud *hud)
{
	const Content *content = hud->stage->content;
	int number = hud->stage->wave.number;
	Box box = nextPanel(hud, 176, "WAVE");
	drawFitted(hud->list, leftOf(box, 68), display(46, WHITE, ALIGN_LEFT), 110, textThousands(number).text);
	drawFitted(hud->list, rightOf(box, 76), display(19, hud->accent, ALIGN_RIGHT), box.w - 110,
	           waveScenery(content, number)->name);
	drawFitted(hud->list, leftOf(box, 112), body(19, INK_TEXT, ALIGN_LEFT), box.w, waveTitle(content, number));
	drawTrack(hud, box, box.y + 148);
}

static void drawObjectives(Hud *hud)
{
	float height = (float)(minInt(missionObjectiveCount(hud->stage), MOST_OBJECTIVE_ROWS) * OBJECTIVE_ROW);
	Box box = nextPanel(hud, height + 58, "OBJECTIVES");
	missionDrawObjectives(hud->scene, (Box){box.x, box.y + 44, box.w, height}, hud->stage);
}

static void drawLoadout(Hud *hud)
{
	static const struct {
		PodKind kind;
		const char *title;
		int free; /* the levels that a bare ship has */
	} rows[] = {{POD_GUNS, "Guns", 1},  {POD_RATE, "Fire rate", 1}, {POD_SPEED, "Engine", 1},
	            {POD_SHIELD, "Shield"}, {POD_SIDEARMS, "Sidearms"}, {POD_DRONE, "Drone"}};
	const Player *player = hud->player;
	Box box = nextPanel(hud, 262, "LOADOUT");
	for (int row = 0; row < COUNT_OF(rows); row++) {
		PodKind kind = rows[row].kind;
		int level = player->kit.levels[kind] + rows[row].free,
			most = kind == POD_SIDEARMS ? 2 : kitMaxLevel(hud->player->ship, kind) + rows[row].free;
		float y = box.y + 62 + 34 * (float)row;
		sceneIcon(hud->scene, podSprite(kind), (Vec){box.x + 13, y}, 28, faded(WHITE, level ? 1 : 0.35F));
		drawText(hud->list, (Vec){box.x + 36, y}, body(19, level ? INK_TEXT : INK_LABEL, ALIGN_LEFT), "%s",
		         rows[row].title);
		for (int i = 0; i < most; i++) {
			float charge = kind == POD_SIDEARMS
			                   ? sqrtf(fraction(player->sidearmHealth[i], hud->player->ship->sidearms->health))
			                   : (float)(i < level);
			drawPip(hud->scene, (Vec){box.x + box.w - 135, y}, 135, i, most, colorMix(INK_WELL, hud->accent, charge));
		}
	}
}

static void drawComms(const Hud *hud, Box box)
{
	const Speech *speech = &hud->view->speech;
	drawSpeech(hud->scene, box, speech->now.portrait, speech->now.text ? speech->now.text : "Channel open.",
	           (size_t)speech->age * 2);
}

static void drawSide(Hud *hud, Margin side)
{
	hud->next = (Vec){layoutPanelX(side), TOP};
	if (side == MARGIN_LEFT) {
		drawScore(hud);
		drawChain(hud);
		drawStock(hud);
		drawPace(hud);
		drawMode(hud);
		return;
	}
	(hud->stage->content->mission ? drawObjectives : drawProgress)(hud);
	drawLoadout(hud);
	hud->next.y = FIELD_HEIGHT - TOP - 190;
	Box box = nextPanel(hud, 190, NULL);
	drawFitted(hud->list, leftOf(box, 26), display(15, INK_LABEL, ALIGN_LEFT), box.w, hud->view->speech.now.speaker);
	Box inside = {box.x, box.y + 48, box.w, box.h - 62};
	drawComms(hud, inside);
	if (!speechIsShown(&hud->view->speech)) {
		drawFill(hud->list, boxGrown(inside, 4), faded(INK_PANEL, 0.4F));
	}
}

static void drawSlim(const Hud *hud, float y)
{
	const Stage *stage = hud->stage;
	Box box = {18, y, FIELD_WIDTH - 36, SLIM_HEIGHT};
	drawFill(hud->list, (Box){0, y, FIELD_WIDTH, SLIM_HEIGHT}, faded(INK_DEEP, y > 0 ? 0 : 0.45F));
	drawPoints(hud, leftOf(box, 24), display(28, WHITE, ALIGN_LEFT), 280, hud->view->shownScore);
	drawText(hud->list, leftOf(box, 50), display(15, INK_TEXT, ALIGN_LEFT), "WAVE %d  ·  %s  %s", stage->wave.number,
	         hud->info->label ? hud->info->label : difficultyTitles[stage->setup.difficulty], hud->info->marks.text);
	drawText(hud->list, (Vec){FIELD_MIDDLE, y + 26}, display(28, INK_GOLD, ALIGN_CENTRE), "×%d",
	         scoreMultiplier(stage, hud->player));
	drawBar(hud->list, (Box){FIELD_MIDDLE - 50, y + 47, 100, 5}, chainShare(hud), INK_GOLD);
	if (stage->content->mission) {
		missionDrawHull(hud->list, (Box){box.x + box.w - 270, y + 38, 170, 12}, hud->player->health,
		                stage->setup.maxHealth);
	} else {
		drawShip(hud->scene, (Vec){box.x + box.w - 170, y + 32}, 40);
		drawText(hud->list, (Vec){box.x + box.w - 142, y + 32}, display(26, WHITE, ALIGN_LEFT), "%d",
		         hud->player->kit.lives);
	}
	sceneIcon(hud->scene, SPRITE_BOMB_ICON, (Vec){box.x + box.w - 66, y + 32}, 32, WHITE);
	drawText(hud->list, (Vec){box.x + box.w - 40, y + 32}, display(26, WHITE, ALIGN_LEFT), "%d",
	         hud->player->kit.bombs);
}

static void drawTallExtras(const Hud *hud, float y)
{
	const Kit *kit = &hud->player->kit;
	if (hud->stage->content->mission) {
		missionDrawObjectives(hud->scene, (Box){18, y - OBJECTIVE_ROW / 2.0F, 360, OBJECTIVE_ROW}, hud->stage);
	} else {
		drawTrack(hud, (Box){18, 0, 300, 0}, y);
	}
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		Vec at = {FIELD_WIDTH - 52 - 66 * (float)(POWER_UP_COUNT - 1 - (int)kind), y};
		Color ink = faded(WHITE, kit->levels[kind] ? 1 : 0.3F);
		sceneIcon(hud->scene, podSprite(kind), at, 32, ink);
		drawText(hud->list, (Vec){at.x + 20, y}, display(18, ink, ALIGN_LEFT), "%d", kit->levels[kind]);
	}
}

/* A tall window has room above and below the field; otherwise these go over it, clear of a boss's bar. */
static void drawNarrow(const Hud *hud, bool onField)
{
	float room = -hud->list->view.y, top = onField && stageBoss(hud->stage) ? 64 : 0;
	if (onField == (room < SLIM_HEIGHT)) {
		drawSlim(hud, onField ? top : -SLIM_HEIGHT - 2);
	}
	if (!onField && room >= 2 * SLIM_HEIGHT) {
		drawTallExtras(hud, -SLIM_HEIGHT - 30);
	}
	if (onField && room < SPEECH_HEIGHT + 24 && speechIsShown(&hud->view->speech)) {
		Box strip = {0, FIELD_HEIGHT - 52, FIELD_WIDTH, 52};
		drawFill(hud->list, strip, faded(INK_DEEP, 0.55F));
		drawComms(hud, boxGrown(strip, -6));
	}
}

static Hud hudOf(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	return (Hud){scene, scene->list, view, stage, stage->players, info, view->backdrop.sector->accent};
}

void hudDrawMargins(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	/* Time stands still in the margins, so that they are redrawn only when what they say changes. */
	Scene still = *scene;
	still.seconds = 0;
	Hud hud = hudOf(&still, view, stage, info);
	bool wide = layoutHasPanels(scene->list->view);
	for (Margin margin = 0; margin < MARGIN_COUNT; margin++) {
		layoutBeginMargin(&still, margin, view->backdrop.sector);
		if (wide && margin <= MARGIN_RIGHT) {
			drawSide(&hud, margin);
		} else if (!wide && margin == MARGIN_TOP) {
			drawNarrow(&hud, false);
		} else if (!wide && margin == MARGIN_BOTTOM && -scene->list->view.y >= SPEECH_HEIGHT + 24) {
			drawComms(&hud, (Box){18, FIELD_HEIGHT + 16, FIELD_WIDTH - 36, SPEECH_HEIGHT});
		}
	}
}

void hudDrawOverField(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	Hud hud = hudOf(scene, view, stage, info);
	bannersDrawLesson(scene, view, stage, info);
	if (!layoutHasPanels(scene->list->view)) {
		drawNarrow(&hud, true);
	}
}
