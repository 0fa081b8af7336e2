/* The screen of a tactics mission: it turns keys, pad and mouse into orders. */
#include "screens/screens.h"
#include "view/modes/map/mapview.h"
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
	{ACTION_TARGET, ORDER_NEXT_TARGET, "Next ghost"},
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

static Input orderOfPress(const App *app)
{
	const Commands *commands = &app->commands;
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
		if (commands->click ? boxHolds(buttonBox(app->list.view, i), commands->pointer)
		                    : bindingHas(&app->options.bindings[buttons[i].action], commands->pressed)) {
			return buttons[i].order;
		}
	}
	return ORDER_NONE;
}

static void aimAt(App *app, Cell cell, Input order)
{
	const Map *map = app->play.session.stage->ground.terrain.map;
	app->play.orders.aim = mapClamp(map, cell);
	app->play.orders.aiming = true;
	app->play.orders.waiting = order;
}

static void followMouse(App *app)
{
	const Commands *commands = &app->commands;
	const Stage *stage = app->play.session.stage;
	const Entity *card = tacticsCardAt(app->list.view, stage, commands->pointer);
	Cell cell = cellAt(vecSub(commands->pointer, stageViewCamera(&(Scene){0}, stage)));
	if (card && commands->click) {
		aimAt(app, unitCell(card), ORDER_CHOOSE);
	} else if (boxHolds(tacticsBoardBox(app->list.view), commands->pointer)) {
		aimAt(app, cell, commands->click && mapHolds(stage->ground.terrain.map, cell) ? ORDER_CHOOSE : ORDER_NONE);
	}
}

static bool picksUnit(const Stage *stage, Input order)
{
	if (order != ORDER_CHOOSE) {
		return order >= ORDER_NEXT_MAGE;
	}
	const Entity *pointed = unitAt(stage, stage->battle.cursor);
	return pointed && entityIsMage(pointed) && pointed != battleCurrent(stage);
}

/* The cursor gets to where it is wanted before the order that waits for it. */
static Input nextOrder(App *app)
{
	Orders *orders = &app->play.orders;
	const Stage *stage = app->play.session.stage;
	const Battle *battle = &stage->battle;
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

static void command(App *app, float speed)
{
	const Commands *commands = &app->commands;
	Orders *orders = &app->play.orders;
	Input order = orderOfPress(app);
	orders->byMouse = commands->pointerMoved || commands->click || (orders->byMouse && !commands->pressed);
	if (order != ORDER_NONE) {
		orders->waiting = order;
	} else if ((commands->across || commands->down) && orders->waiting == ORDER_NONE) {
		Cell from = orders->aiming ? orders->aim : app->play.session.stage->battle.cursor;
		aimAt(app, cellAdd(from, commands->across, commands->down), ORDER_NONE);
	} else if (orders->byMouse && orders->waiting == ORDER_NONE) {
		followMouse(app);
	}
	playRunTicks(app, speed, nextOrder);
}

static void logic(App *app)
{
	playLogic(app, command);
}

static void drawButton(App *app, int index)
{
	const Stage *stage = app->play.session.stage;
	Box box = buttonBox(app->list.view, index);
	Input order = buttons[index].order;
	bool usable = battleTakesOrders(stage) && (order != ORDER_UNDO || stage->battle.moves.count > 0);
	if (index >= FIRST_CLICKABLE) {
		bool hovered = app->play.orders.byMouse && boxHolds(box, app->commands.pointer);
		drawFill(&app->list, box, hovered && usable ? INK_EDGE : INK_PANEL);
		drawFrame(&app->list, box, 1,
		          order == ORDER_END_TURN && usable && battleMagesAreSpent(stage) ? INK_GOLD : INK_EDGE);
	}
	Hint hint = order == ORDER_NONE ? keysMoveHint(&app->options) : keysHint(&app->options, buttons[index].action);
	hint.meaning = buttons[index].title;
	keysDrawRow(&app->list, boxGrown(box, -8), 16, usable ? 1 : 0.45F, &hint);
}

static void draw(App *app)
{
	playDraw(app);
	for (int i = 0; i < COUNT_OF(buttons); i++) {
		drawButton(app, i);
	}
}

const Delegate tacticsScreen = {logic, draw};
