#include "view/effects/bossbar.h"
#include "view/missionhud.h"
#include "view/modes/tactics/tacticsview.h"
#include "view/ui/theme.h"

enum { CARDS_WIDTH = 690, CONTROLS_WIDTH = 400, BANNER_FADE_TICKS = 8 };

static Box tacticsBand(Box view)
{
	return (Box){view.x, view.y + view.h - HUD_BELOW + HUD_PAD, view.w, HUD_BELOW - HUD_PAD};
}

Box tacticsBoardBox(Box view)
{
	return (Box){view.x, view.y + HUD_ABOVE - HUD_PAD, view.w, view.h - HUD_ABOVE - HUD_BELOW + 2 * HUD_PAD};
}

Box tacticsControlsBox(Box view)
{
	Box inner = boxGrown(tacticsBand(view), -HUD_PAD);
	return (Box){inner.x + inner.w - CONTROLS_WIDTH, inner.y, CONTROLS_WIDTH, inner.h};
}

static Box cardBox(Box view, const Stage *stage, int place)
{
	Box inner = boxGrown(tacticsBand(view), -HUD_PAD);
	float pitch = CARDS_WIDTH / (float)maxInt(3, stageStanding(stage, stage->players).left);
	return (Box){inner.x + pitch * (float)place, inner.y, pitch - HUD_PAD, inner.h};
}

const Entity *tacticsCardAt(Box view, const Stage *stage, Vec point)
{
	int place = 0;
	EACH_ENTITY (const Entity, mage, stage->entities) {
		if (entityIsMage(mage) && boxHolds(cardBox(view, stage, place++), point)) {
			return mage;
		}
	}
	return NULL;
}

static void describeWeapon(Buffer *line, const Stage *stage, const Entity *entity)
{
	const Unit *unit = unitOf(entity);
	bufferPrint(line, "%s %d–%d, range %d", unit->weapon ? unit->weapon : "Bolt",
	            unitDamage(stage, entity, unit->minDamage), unitDamage(stage, entity, unit->maxDamage), unit->range);
}

static void addSentence(Buffer *line, const char *sentence)
{
	bufferPrint(line, "%s%s", line->size ? ". " : "", sentence);
}

static void describeKnack(Buffer *line, const Unit *unit)
{
	if (unit->splash) {
		addSentence(line, "Splashes neighbours");
	}
	if (unit->chill) {
		addSentence(line, "Saps the next turn");
	}
	if (unit->ignoresCover) {
		addSentence(line, "Ignores cover");
	}
}

static void drawCard(const Scene *scene, const Stage *stage, const Entity *mage, Box card)
{
	DrawList *list = scene->list;
	const Unit *unit = unitOf(mage);
	bool isCurrent = mage == battleCurrent(stage);
	Box text = {card.x + 74, card.y, card.w - 84, card.h};
	drawFill(list, card, isCurrent ? INK_WELL : INK_PANEL);
	drawFrame(list, card, isCurrent ? 2 : 1, isCurrent ? INK_GOLD : INK_EDGE);
	sceneFitted(scene, unit->portrait ? unit->portrait : mage->enemy.def->sprite, (Vec){card.x + 37, card.y + 36}, 58,
	            unitState(mage)->points > 0 || battleOf(stage)->ghostsTurn ? WHITE : INK_LABEL);
	drawFitted(list, (Vec){text.x, card.y + 19}, display(18, WHITE, ALIGN_LEFT), text.w, unitTitle(mage));
	drawBar(list, (Box){text.x, card.y + 34, text.w, 8}, mage->health / mage->maxHealth,
	        bossBarColor(mage->health / mage->maxHealth));
	drawText(list, (Vec){text.x + text.w, card.y + 57}, display(15, INK_TEXT, ALIGN_RIGHT), "%.0f/%.0f",
	         (double)ceilf(mage->health), (double)ceilf(mage->maxHealth));
	for (int i = 0; i < unit->points; i++) {
		Vec at = {text.x + 9 + minFloat(22, 70 / (float)unit->points) * (float)i, card.y + 57};
		sceneIcon(scene, SPRITE_POINT_ICON, at, 20, i < unitState(mage)->points ? INK_GOLD : INK_EDGE);
	}
	Buffer line = {0};
	describeWeapon(&line, stage, mage);
	drawFitted(list, (Vec){card.x + 10, card.y + 82}, body(16, INK_TEXT, ALIGN_LEFT), card.w - 20, line.bytes);
	bufferClear(&line);
	describeKnack(&line, unit);
	drawFitted(list, (Vec){card.x + 10, card.y + 101}, body(15, INK_LABEL, ALIGN_LEFT), card.w - 20, bufferText(&line));
	bufferFree(&line);
}

static void describeGhost(Buffer *line, const Stage *stage, const Entity *ghost)
{
	bufferPrint(line, "%s%s, health %.0f/%.0f. ", unitTitle(ghost), unitState(ghost)->awake ? "" : " (asleep)",
	            (double)ceilf(ghost->health), (double)ceilf(ghost->maxHealth));
	if (unitOf(ghost)->points > 0) {
		describeWeapon(line, stage, ghost);
		describeKnack(line, unitOf(ghost));
	}
}

static void describeShot(Buffer *line, const Stage *stage, const Entity *mage, const Entity *ghost)
{
	Odds odds = oddsAgainst(stage, mage, ghost);
	if (odds.hindrance || unitState(mage)->points == 0) {
		bufferPrint(line, "%s", odds.hindrance ? odds.hindrance : "No points left");
		return;
	}
	bufferPrint(line, "%s: %d%% to hit%s, for %d–%d",
	            ghost == battleTarget(stage) ? "Choose again to fire" : "Choose to target", odds.chance,
	            odds.covered ? " through cover" : "", unitOf(mage)->minDamage, unitOf(mage)->maxDamage);
}

static const char *whyNoWalk(TileKind kind, const Entity *mage)
{
	switch (kind) {
	case TILE_COVER:
		return "Cover: stand behind it to be harder to hit";
	case TILE_PIT:
		return "Bolts cross it, but cats don't";
	case TILE_WALL:
		return "It blocks both the way and the view";
	default:
		return unitState(mage)->points ? "Too far to walk this turn" : "No points left: pick another mage, or undo";
	}
}

static void describeCell(Buffer *line, const Stage *stage, Cell cell)
{
	int damage = barrageDamageAt(stage, cell), heals = sunbeamHealsLeft(stage, cell);
	if (damage > 0) {
		bufferPrint(line, ". Ending the turn here costs %d health", damage);
	} else if (heals == ENDLESS) {
		addSentence(line, "A sunbeam heals as each turn starts");
	} else if (heals > 0) {
		bufferPrint(line, ". This sunbeam heals as a turn starts, %d more time%s", heals, heals == 1 ? "" : "s");
	}
}

/* Says what choosing would do now, which is most of the tutorial. */
static void describeChoice(Buffer *line, const Stage *stage, const Entity *mage)
{
	static const char *const next[] = {"its attack range", "no range", "its move range"};
	const Entity *pointed = unitAt(stage, battleOf(stage)->cursor);
	TileKind kind = terrainAt(worldOf(stage)->terrain, battleOf(stage)->cursor);
	Walk walk;
	if (battleMagesAreSpent(stage)) {
		bufferPrint(line, "No points left: end the turn, or undo a move");
	} else if (battleOf(stage)->foundNoTarget) {
		bufferPrint(line, "No ghost in range: point at a cell to walk there");
	} else if (pointed == mage && barrageDamageAt(stage, unitCell(mage)) > 0) {
		bufferPrint(line, "Move %s off the red cells", unitTitle(mage));
		describeCell(line, stage, unitCell(mage));
	} else if (pointed == mage) {
		bufferPrint(line, "Point at a cell or a ghost. Choose %s again to show %s", unitTitle(mage),
		            next[battleOf(stage)->range]);
	} else if (pointed && entityIsMage(pointed)) {
		bufferPrint(line, "Choose to select %s", unitTitle(pointed));
	} else if (pointed) {
		describeShot(line, stage, mage, pointed);
	} else if (walkFind(&walk, stage, mage, battleOf(stage)->cursor)) {
		bufferPrint(line, "Choose to walk here for %d point%s", walk.points, walk.points == 1 ? "" : "s");
		describeCell(line, stage, battleOf(stage)->cursor);
	} else {
		bufferPrint(line, "%s", whyNoWalk(kind, mage));
	}
}

static void drawTopLine(const Scene *scene, const Stage *stage)
{
	DrawList *list = scene->list;
	const Battle *battle = battleOf(stage);
	const Entity *mage = battleMageInCommand(stage), *pointed = unitAt(stage, battle->cursor);
	Box band = {list->view.x, list->view.y, list->view.w, HUD_ABOVE - HUD_PAD};
	Color side = battle->ghostsTurn ? INK_GHOST : INK_GOLD;
	drawFill(list, band, faded(INK_DEEP, 0.85F));
	drawFill(list, (Box){band.x, band.y + band.h - 2, band.w, 2}, faded(side, 0.6F));
	drawText(list, (Vec){band.x + HUD_EDGE, band.y + (risingTurn(stage) == UNSET ? 28 : 20)},
	         display(22, side, ALIGN_LEFT), "%s TURN  %d", battle->ghostsTurn ? "GHOSTS'" : "YOUR", battle->turn);
	if (!mage) {
		return;
	}
	Buffer line = {0};
	bool onGhost = pointed && !entityIsMage(pointed);
	describeChoice(&line, stage, mage);
	drawFitted(list, (Vec){FIELD_MIDDLE - 60, band.y + (onGhost ? 17 : 28)}, body(20, WHITE, ALIGN_CENTRE), 820,
	           line.bytes);
	if (onGhost) {
		bufferClear(&line);
		describeGhost(&line, stage, pointed);
		drawFitted(list, (Vec){FIELD_MIDDLE - 60, band.y + 42}, body(17, INK_GHOST, ALIGN_CENTRE), 820, line.bytes);
	}
	bufferFree(&line);
}

static void drawTurnBanner(const Scene *scene, const Stage *stage)
{
	const Battle *battle = battleOf(stage);
	if (battle->activity != BATTLE_BANNER || stage->status != STAGE_PLAYING) {
		return;
	}
	Box view = scene->list->view;
	Color side = battle->ghostsTurn ? INK_GHOST : INK_GOLD;
	float opacity = fadeInAndOut(stage->tick - battle->since, battle->until - battle->since, BANNER_FADE_TICKS);
	Box band = {view.x - 4, 410 - 50 * opacity, view.w + 8, 100 * opacity};
	drawFill(scene->list, band, faded(INK_DEEP, 0.8F * opacity));
	drawFrame(scene->list, band, 2, faded(side, opacity));
	drawShadowed(scene->list, (Vec){FIELD_MIDDLE + (battle->ghostsTurn ? 120 : -120) * (1 - opacity), 410},
	             display(54, faded(side, opacity), ALIGN_CENTRE), battle->ghostsTurn ? "GHOSTS' TURN" : "YOUR TURN");
}

void tacticsDrawHud(const Scene *scene, const StageView *view, const Stage *stage, const HudInfo *info)
{
	Box whole = scene->list->view, band = tacticsBand(whole);
	drawTopLine(scene, stage);
	tacticsDrawWarnings(scene, stage);
	missionDrawCorner(scene, stage, 1);
	drawFill(scene->list, band, faded(INK_DEEP, 0.9F));
	drawFill(scene->list, (Box){band.x, band.y, band.w, 1}, INK_EDGE);
	int place = 0;
	EACH_ENTITY (const Entity, mage, stage->entities) {
		if (entityIsMage(mage)) {
			drawCard(scene, stage, mage, cardBox(whole, stage, place++));
		}
	}
	float left = band.x + CARDS_WIDTH + 2 * HUD_PAD;
	/* There is no hurry here, so a lesson stays until the next. */
	if (view->speech.now.text) {
		missionDrawComms(scene, view, info,
		                 (Box){left, band.y + 40, tacticsControlsBox(whole).x - left - 2 * HUD_PAD, 86});
	}
	drawTurnBanner(scene, stage);
}
