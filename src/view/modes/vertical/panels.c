/* The side panels of a wide window. With two players, each has a side. */
#include "game/boss/bosses.h"
#include "game/mission/goals.h"
#include "game/schedule.h"
#include "game/ship/pods.h"
#include "game/ship/pounce.h"
#include "game/ship/score.h"
#include "game/ship/ship.h"
#include "view/effects/bossbar.h"
#include "view/effects/pounceshow.h"
#include "view/effects/shipmarks.h"
#include "view/missionhud.h"
#include "view/modes/vertical/hudparts.h"

enum { PAD = 20, TOP = 32, MOST_OBJECTIVE_ROWS = 7, GOAL_PITCH = 30, PACE_BARS = 20, SPEAKER_HEIGHT = 190 };

/* Returns the inside of the panel, measured from its top edge. */
static Box nextPanel(Hud *hud, float height, const char *title)
{
	Box box = {hud->next.x, hud->next.y, PANEL_WIDTH, height};
	drawPanel(hud->scene, box, hud->accent, title);
	hud->next.y += height + PANEL_GAP;
	return (Box){box.x + PAD, box.y, box.w - 2 * PAD, box.h};
}

/* Two players' best is for their scores together, which the second's panel shows. */
static void drawScore(Hud *hud)
{
	const Player *player = hud->player;
	bool shares = hud->stage->playerCount > 1;
	Box box = nextPanel(hud, 142, shares ? NULL : "SCORE");
	int64_t best = player->index == 0 ? hud->info->record : 0;
	int64_t total = hud->view->players[0].shownScore + (shares ? hud->view->players[1].shownScore : 0);
	if (shares) {
		drawText(hud->list, leftOf(box, 26), display(20, hud->accent, ALIGN_LEFT), "%s", playerTag(player));
	}
	hudDrawPoints(hud, rightOf(box, 68), display(42, WHITE, ALIGN_RIGHT), box.w, hudShownScore(hud));
	drawText(hud->list, rightOf(box, 26), display(15, INK_RED, ALIGN_RIGHT), "%s", hud->info->marks.text);
	drawText(hud->list, leftOf(box, 116), display(14, INK_LABEL, ALIGN_LEFT), player->index == 0 ? "BEST" : "TEAM");
	hudDrawPoints(hud, rightOf(box, 116), display(20, best && total > best ? INK_GOLD : INK_TEXT, ALIGN_RIGHT),
	              box.w - 70, total > best ? total : best);
}

static void drawChain(Hud *hud)
{
	const Stage *stage = hud->stage;
	const Player *player = hud->player;
	Box box = nextPanel(hud, 134, "CHAIN");
	int multiplier = scoreMultiplier(stage, player);
	if (scoreIsHeld(stage)) {
		drawText(hud->list, rightOf(box, 26), display(14, INK_LABEL, ALIGN_RIGHT), "HELD FOR THE BOSS");
	} else if (multiplier > stage->content->game.scoring->chainMax) {
		drawText(hud->list, rightOf(box, 26), display(14, INK_GOLD, ALIGN_RIGHT), "PAST THE CAP");
	} else if (hud->view->ticks < hud->view->players[player->index].drainsUntil) {
		drawText(hud->list, rightOf(box, 26), display(14, INK_RED, ALIGN_RIGHT), "DRAINING");
	}
	drawText(hud->list, leftOf(box, 68), display(46, chainColor(stage, player), ALIGN_LEFT), "×%d", multiplier);
	drawText(hud->list, rightOf(box, 56), display(19, INK_TEXT, ALIGN_RIGHT), "Kills %d", player->score.chainKills);
	drawText(hud->list, rightOf(box, 80), display(14, INK_LABEL, ALIGN_RIGHT), "Grazes %d",
	         (player->index == 0 ? hud->info->earlierGrazes : 0) + player->score.grazes);
	hudDrawChainBars(hud, (Box){box.x, box.y + 100, box.w, 9});
}

static void drawPounce(Hud *hud)
{
	const Stage *stage = hud->stage;
	const Player *player = hud->player;
	if (!pounceIsOffered(stage)) {
		return;
	}
	Box box = nextPanel(hud, 84, "POUNCE"), bar = {box.x + 42, box.y + 47, box.w - 42, 20};
	float share = pounceMeterShare(stage, player);
	bool isOn = playerIsPouncing(stage, player), isLit = isOn || share == 1;
	sceneIcon(hud->scene, SPRITE_PAW_ICON, (Vec){box.x + 16, bar.y + 9}, 32, isLit ? INK_GOLD : INK_LABEL);
	drawFrame(hud->list, boxGrown(bar, 3), isLit ? 2 : 1, isLit ? INK_GOLD : INK_EDGE);
	drawBar(hud->list, bar, share, pounceMeterColor(stage, player));
	if (isOn) {
		drawText(hud->list, rightOf(box, 26), display(17, WHITE, ALIGN_RIGHT), "%.1f s",
		         (double)secondsOf(player->pounce.until - stage->tick));
	} else if (isLit) {
		drawText(hud->list, rightOf(box, 26), display(17, INK_GOLD, ALIGN_RIGHT), "READY");
	}
}

static void drawStock(Hud *hud)
{
	const Kit *kit = &hud->player->kit;
	bool inMission = hud->stage->content->mission;
	Box box = nextPanel(hud, 178, inMission ? "HULL" : "SHIPS");
	const Ship *ship = hud->player->ship;
	if (ship->title) {
		drawFitted(hud->list, rightOf(box, 26), display(15, shipColor(ship), ALIGN_RIGHT), box.w - 80, ship->title);
	}
	if (kit->lives == 0 && hud->stage->playerCount > 1) {
		drawText(hud->list, leftOf(box, 70), body(19, INK_RED, ALIGN_LEFT), "Out of ships");
	}
	if (inMission) {
		missionDrawHull(hud->list, (Box){box.x, box.y + 62, box.w, 22}, hud->player->health,
		                hud->stage->setup.maxHealth);
	}
	for (int i = 0; i < kit->lives && !inMission; i++) {
		float pitch = minFloat(52, (box.w - 44) / (float)maxInt(1, kit->lives - 1));
		drawHull(hud->scene, ship, (Vec){box.x + 22 + (float)i * pitch, box.y + 70}, 44);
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
	Course course = stage->content->course;
	const char *label = hud->info->label || course == COURSE_ARCADE ? hud->info->label : courseTitles[course];
	Digits time = textMinutes((hud->info->earlierTicks + stage->tick) / TICK_RATE);
	drawText(hud->list, leftOf(box, 28), display(17, INK_TEXT, ALIGN_LEFT), "%s%s%s",
	         difficultyTitles[stage->setup.difficulty], label ? " · " : "", label ? label : "");
	drawText(hud->list, rightOf(box, 28), display(17, INK_LABEL, ALIGN_RIGHT), "%s", time.text);
}

static void drawRank(const Hud *hud, Box box)
{
	if (hudDrawRank(hud, (Vec){box.x + box.w - 28, box.y + 26})) {
		drawText(hud->list, (Vec){box.x + box.w - 36, box.y + 26}, display(13, INK_LABEL, ALIGN_RIGHT), "RANK");
	}
}

static void drawShortProgress(Hud *hud)
{
	Box box = nextPanel(hud, 86, NULL);
	drawText(hud->list, leftOf(box, 26), display(20, WHITE, ALIGN_LEFT), "WAVE %d", hud->stage->wave.number);
	drawRank(hud, box);
	hudDrawTrack(hud, box, box.y + 60);
}

static void drawProgress(Hud *hud)
{
	const Content *content = hud->stage->content;
	int number = hud->stage->wave.number;
	const Place *place = hud->stage->scroll.place;
	Box box = nextPanel(hud, 176, "WAVE");
	drawFitted(hud->list, leftOf(box, 68), display(46, WHITE, ALIGN_LEFT), 110, textThousands(number).text);
	drawFitted(hud->list, rightOf(box, 76), display(19, hud->accent, ALIGN_RIGHT), box.w - 110,
	           place && place->title ? place->title : waveScenery(content, number)->name);
	drawFitted(hud->list, leftOf(box, 112), body(19, INK_TEXT, ALIGN_LEFT), box.w, waveTitle(content, number));
	hudDrawTrack(hud, box, box.y + 148);
	drawRank(hud, box);
}

static const Entity *bossInFight(const Stage *stage)
{
	const Entity *boss = stageBoss(stage);
	return bossIsFighting(boss) ? boss : NULL;
}

/* Bullets fly over the words at the top of the field, so they are here too. Its health isn't, since the margin would
 * then be redrawn on every frame. */
static void drawBoss(Hud *hud, const Entity *boss)
{
	BossCaptions captions = bossCaptions(hud->stage, boss, hud->info);
	Box box = nextPanel(hud, 176, NULL);
	drawFitted(hud->list, leftOf(box, 26), display(19, WHITE, ALIGN_LEFT), box.w - 10, captions.title);
	drawText(hud->list, leftOf(box, 70), display(46, captions.clockColor, ALIGN_LEFT), "%s", captions.clock.text);
	if (!hud->stage->content->mission) {
		drawText(hud->list, rightOf(box, 58), display(15, INK_LABEL, ALIGN_RIGHT), "WAVE %d", hud->stage->wave.number);
	}
	drawText(hud->list, rightOf(box, 81), display(15, INK_LABEL, ALIGN_RIGHT), "%s", captions.phase.text);
	drawFitted(hud->list, leftOf(box, 117), display(22, captions.attackColor, ALIGN_LEFT), box.w, captions.attack);
	drawFitted(hud->list, leftOf(box, 149), display(17, captions.captureColor, ALIGN_LEFT), box.w, captions.capture);
}

static void drawShortBoss(Hud *hud, const Entity *boss)
{
	BossCaptions captions = bossCaptions(hud->stage, boss, hud->info);
	Box box = nextPanel(hud, 86, NULL);
	drawFitted(hud->list, leftOf(box, 26), display(19, *captions.attack ? captions.attackColor : WHITE, ALIGN_LEFT),
	           box.w - 10, *captions.attack ? captions.attack : captions.title);
	drawFitted(hud->list, leftOf(box, 60), display(15, captions.captureColor, ALIGN_LEFT), box.w - 90,
	           captions.capture);
	drawText(hud->list, rightOf(box, 60), display(26, captions.clockColor, ALIGN_RIGHT), "%s", captions.clock.text);
}

static void drawObjectives(Hud *hud)
{
	float height = (float)(minInt(missionObjectiveCount(hud->stage), MOST_OBJECTIVE_ROWS) * OBJECTIVE_ROW);
	Box box = nextPanel(hud, height + 58, "OBJECTIVES");
	missionDrawObjectives(hud->scene, (Box){box.x, box.y + 44, box.w, height}, hud->stage);
}

static float goalsHeight(const Mission *mission)
{
	return (float)(mission->goals.count * GOAL_PITCH + 52);
}

static void drawGoals(Hud *hud)
{
	const Mission *mission = hud->stage->content->mission;
	if (mission->goals.count == 0) {
		return;
	}
	Box box = nextPanel(hud, goalsHeight(mission), "OPTIONAL GOALS");
	for (int i = 0; i < mission->goals.count; i++) {
		missionDrawRow(hud->scene, (Box){box.x, box.y + (float)(42 + i * GOAL_PITCH), box.w, GOAL_PITCH},
		               goalStatus(hud->stage, i), mission->goals.items[i].description,
		               missionGoalFigure(hud->stage, i).text);
	}
}

static void drawLoadout(Hud *hud)
{
	static const struct {
		PodKind kind;
		const char *title;
		int free; /* the levels that a bare ship has */
	} rows[] = {{POD_GUNS, "Guns", 1},  {POD_RATE, "Fire rate", 1}, {POD_SPEED, "Speed", 1},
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

static void drawShortLoadout(Hud *hud)
{
	Box box = nextPanel(hud, 56, NULL);
	hudDrawKit(hud, (Box){box.x, box.y + 15, box.w, 28});
}

static void drawSpeaker(Hud *hud, float foot, float height)
{
	hud->next.y = foot - height;
	Box box = nextPanel(hud, height, NULL);
	bool canSkip = speechIsUnread(&hud->view->speech) && hud->info->skipKey;
	drawFitted(hud->list, leftOf(box, 26), display(15, INK_LABEL, ALIGN_LEFT), box.w - (canSkip ? 110 : 0),
	           hud->view->speech.now.speaker);
	if (canSkip) {
		drawText(hud->list, rightOf(box, 26), body(14, INK_LABEL, ALIGN_RIGHT), "%s skips", hud->info->skipKey);
	}
	Box inside = {box.x, box.y + 48, box.w, box.h - 62};
	hudDrawComms(hud, inside);
	if (!speechIsShown(&hud->view->speech)) {
		drawFill(hud->list, boxGrown(inside, 4), faded(INK_PANEL, 0.4F));
	}
}

static void drawPlayer(Hud *hud)
{
	drawScore(hud);
	drawChain(hud);
	drawPounce(hud);
	drawStock(hud);
}

static void drawSideOfTwo(Hud *hud, Margin side)
{
	Color accent = hud->accent;
	hud->player = &hud->stage->players[side == MARGIN_RIGHT];
	hud->accent = playerTagColor(hud->player);
	drawPlayer(hud);
	drawShortLoadout(hud);
	hud->accent = accent;
	if (side == MARGIN_RIGHT) {
		drawSpeaker(hud, FIELD_HEIGHT - TOP, 162);
		return;
	}
	const Entity *boss = bossInFight(hud->stage);
	if (boss) {
		drawShortBoss(hud, boss);
	} else {
		drawShortProgress(hud);
	}
	drawMode(hud);
}

/* A boss's panel takes the place of the wave's, or in a mission that of the loadout. */
static void drawSituation(Hud *hud)
{
	const Entity *boss = bossInFight(hud->stage);
	bool inMission = hud->stage->content->mission;
	if (inMission) {
		drawObjectives(hud);
	} else if (!boss) {
		drawProgress(hud);
	}
	if (boss) {
		drawBoss(hud, boss);
	}
	if (!boss || !inMission) {
		drawLoadout(hud);
	}
}

/* For enlarged panels, which must end above `foot`. */
static void drawShortSituation(Hud *hud, float foot)
{
	const Entity *boss = bossInFight(hud->stage);
	const Mission *mission = hud->stage->content->mission;
	if (!mission) {
		boss ? drawBoss(hud, boss) : drawProgress(hud);
		drawShortLoadout(hud);
		return;
	}
	drawObjectives(hud);
	if (boss) {
		drawShortBoss(hud, boss);
	} else if (hud->next.y + goalsHeight(mission) <= foot) {
		drawGoals(hud);
	}
}

static void drawSideOfOne(Hud *hud, Margin side)
{
	bool isEnlarged = layoutPanelZoom(hud->list->view) > 1;
	float foot = layoutPanelFoot(hud->list->view);
	if (side == MARGIN_LEFT) {
		drawPlayer(hud);
		if (!isEnlarged) {
			(hud->stage->content->mission ? drawGoals : drawPace)(hud);
			drawMode(hud);
		}
		return;
	}
	isEnlarged ? drawShortSituation(hud, foot - SPEAKER_HEIGHT) : drawSituation(hud);
	if (hud->info->joinHint) {
		drawWrapped(hud->list, (Box){hud->next.x, hud->next.y + 50, PANEL_WIDTH, 72}, body(17, INK_LABEL, ALIGN_CENTRE),
		            hud->info->joinHint, SIZE_MAX);
	}
	drawSpeaker(hud, foot, SPEAKER_HEIGHT);
}

void hudDrawSide(Hud *hud, Margin side)
{
	int first = hud->list->count;
	hud->next = (Vec){layoutPanelX(side), TOP};
	if (hud->stage->playerCount > 1) {
		drawSideOfTwo(hud, side);
	} else {
		drawSideOfOne(hud, side);
		layoutEnlargePanels(hud->list, side, first);
	}
}
