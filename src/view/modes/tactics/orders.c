/* Turns keys, pad, mouse and fingers into orders. */
#include "view/modes/tactics/tacticsview.h"
#include "view/ui/keys.h"

enum { BUTTON_COLUMNS = 2, BUTTON_ROWS = 3 };

static const struct {
	Action action;
	Input order;
	const char *title;
} buttons[] = {
	{ACTION_UP, ORDER_NONE, "Cursor"},
	{ACTION_FIRE, ORDER_CHOOSE, "Choose"},
	{ACTION_FOCUS, ORDER_NEXT_MAGE, "Next mage"},
	{ACTION_POUNCE, ORDER_NEXT_TARGET, "Next ghost"},
	{ACTION_BOMB, ORDER_UNDO, "Undo move"},
	{ACTION_REWIND, ORDER_END_TURN, "End turn"},
};

/* Those before it only say what the keys do. */
enum { FIRST_CLICKABLE = 2 };

static Box buttonBox(Box view, int index)
{
	Box all = tacticsControlsBox(view);
	int row = index / BUTTON_COLUMNS;
	return boxGrown((Box){all.x + all.w / BUTTON_COLUMNS * (float)(index % BUTTON_COLUMNS),
	                      all.y + all.h / BUTTON_ROWS * (float)row, all.w / BUTTON_COLUMNS, all.h / BUTTON_ROWS},
	                -2);
}

static Input orderOfPress(const Options *options, const Commands *commands, Box window)
{
	if (commands->pressed >= CONTROL_WHEEL_UP) {
		bool goesBack = commands->pressed == CONTROL_WHEEL_UP || commands->pressed == CONTROL_MOUSE_BACK;
		return goesBack ? ORDER_PREVIOUS_MAGE : ORDER_NEXT_MAGE;
	}
	if (commands->confirm || commands->back) {
		return commands->confirm ? ORDER_CHOOSE : ORDER_UNDO;
	}
	if (commands->across || commands->down) {
		return ORDER_NONE;
	}
	for (int i = FIRST_CLICKABLE; i < COUNT_OF(buttons); i++) {
		bool isClicked = commands->click && !commands->byTouch && boxHolds(buttonBox(window, i), commands->pointer);
		if (isClicked || commands->touchPressed >> buttons[i].action & 1 ||
		    bindingHas(&options->bindings[buttons[i].action], commands->pressed)) {
			return buttons[i].order;
		}
	}
	return ORDER_NONE;
}

static void aimAt(Orders *orders, const Stage *stage, Cell cell, Input order)
{
	const Map *map = worldOf(stage)->terrain.map;
	orders->aim = mapClamp(map, cell);
	orders->aiming = true;
	orders->waiting = order;
}

static void followMouse(StageView *view, const Stage *stage, const Commands *commands, Box window)
{
	Orders *orders = &tacticsViewOf(view)->orders;
	const Entity *card = tacticsCardAt(window, stage, commands->pointer);
	Cell cell = cellAt(vecSub(commands->pointer, stageViewOffset(&(Scene){0}, view, stage)));
	if (card && commands->click) {
		aimAt(orders, stage, unitCell(card), ORDER_CHOOSE);
	} else if (boxHolds(tacticsBoardBox(window), commands->pointer)) {
		/* A finger can't hover, so its first tap only shows the route or the odds. */
		bool chooses = commands->click && (!commands->byTouch || cellIs(cell, battleOf(stage)->cursor));
		aimAt(orders, stage, cell, chooses && mapHolds(worldOf(stage)->terrain.map, cell) ? ORDER_CHOOSE : ORDER_NONE);
	}
}

static bool picksUnit(const Stage *stage, Input order)
{
	if (order != ORDER_CHOOSE) {
		return order >= ORDER_NEXT_MAGE;
	}
	const Entity *pointed = unitAt(stage, battleOf(stage)->cursor);
	return pointed && entityIsMage(pointed) && pointed != battleCurrent(stage);
}

/* The cursor gets to where it is wanted before the order that waits for it. */
Input tacticsNextOrder(StageView *view, const Stage *stage)
{
	Orders *orders = &tacticsViewOf(view)->orders;
	const Battle *battle = battleOf(stage);
	orders->aiming &= !cellIs(orders->aim, battle->cursor) && !battle->ghostsTurn;
	if (orders->aiming) {
		int across = orders->aim.x - battle->cursor.x, down = orders->aim.y - battle->cursor.y;
		return orders->byMouse ? orderMoveCursor(across, down) : orderStepCursor(across, down);
	}
	Input order = orders->waiting;
	/* A pick of the next unit is harmless, so it waits out a mage's animation rather than being lost. */
	if (picksUnit(stage, order) && !battle->ghostsTurn && battle->activity != BATTLE_WAITING) {
		return ORDER_NONE;
	}
	orders->waiting = ORDER_NONE;
	return order;
}

void tacticsCommand(StageView *view, const Stage *stage, const Commands *commands, Box window)
{
	Orders *orders = &tacticsViewOf(view)->orders;
	Input order = orderOfPress(view->options, commands, window);
	orders->pointer = commands->pointer;
	orders->byMouse = commands->click ||
	                  (!devicesUsingTouch() && (commands->pointerMoved || (orders->byMouse && !commands->pressed)));
	if (order != ORDER_NONE) {
		orders->waiting = order;
	} else if ((commands->across || commands->down) && orders->waiting == ORDER_NONE) {
		Cell from = orders->aiming ? orders->aim : battleOf(stage)->cursor;
		aimAt(orders, stage, cellAdd(from, commands->across, commands->down), ORDER_NONE);
	} else if (orders->byMouse && orders->waiting == ORDER_NONE) {
		followMouse(view, stage, commands, window);
	}
}

static bool isUsable(const Stage *stage, Input order)
{
	return battleTakesOrders(stage) && (order != ORDER_UNDO || battleOf(stage)->moves.count > 0);
}

static bool isDue(const Stage *stage, Input order)
{
	return order == ORDER_END_TURN && isUsable(stage, order) && battleMagesAreSpent(stage);
}

void tacticsPlanTouch(TouchPlan *plan, const Stage *stage)
{
	plan->gesture = GESTURE_SWIPE;
	touchAddKey(plan, STRIP_MAIN, "Choose", "Return")->isDim = !battleTakesOrders(stage);
	for (int i = FIRST_CLICKABLE; i < COUNT_OF(buttons); i++) {
		Strip strip = buttons[i].order == ORDER_END_TURN ? STRIP_MINOR : STRIP_MAIN;
		TouchButton *button = touchAddAction(plan, strip, buttons[i].title, buttons[i].action);
		button->isDim = !isUsable(stage, buttons[i].order);
		button->isLit = isDue(stage, buttons[i].order);
	}
}

static void drawButton(DrawList *list, const StageView *view, const Stage *stage, int index)
{
	const Orders *orders = &tacticsViewOf(view)->orders;
	Box box = buttonBox(list->view, index);
	Input order = buttons[index].order;
	bool usable = isUsable(stage, order);
	if (index >= FIRST_CLICKABLE) {
		bool hovered = orders->byMouse && boxHolds(box, orders->pointer);
		drawFill(list, box, hovered && usable ? INK_EDGE : INK_PANEL);
		drawFrame(list, box, 1, isDue(stage, order) ? INK_GOLD : INK_EDGE);
	}
	Hint hint = order == ORDER_NONE ? keysMoveHint(view->options) : keysHint(view->options, buttons[index].action);
	hint.meaning = buttons[index].title;
	keysDrawRow(list, boxGrown(box, -8), 16, usable ? 1 : 0.45F, &hint);
}

void tacticsDrawButtons(DrawList *list, const StageView *view, const Stage *stage)
{
	if (devicesUsingTouch()) {
		drawParagraph(list, tacticsControlsBox(list->view), body(26, INK_TEXT, ALIGN_LEFT),
		              "Tap a tile to look, and again to choose. Swipe to move the cursor.", SIZE_MAX);
		return;
	}
	for (int i = 0; i < COUNT_OF(buttons); i++) {
		drawButton(list, view, stage, i);
	}
}
