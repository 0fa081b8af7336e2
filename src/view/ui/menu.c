#include "view/ui/menu.h"

#include "view/media.h"

#include <stdio.h>

enum { INSET = 22, VALUE_WIDTH = 270, READOUT_WIDTH = 76, COLUMN_GAP = 8, LARGEST_TYPE = 28 };

bool menuShowsRow(const Menu *menu, int index)
{
	return index >= menu->top && index < menu->top + menu->shown;
}

Box menuRowBox(const Menu *menu, int index)
{
	Box row = {menu->box.x, menu->box.y, menu->box.w, menu->rowHeight - 4};
	int place = index - menu->top;
	if (menu->perColumn > 0) {
		row.w = (row.w - COLUMN_GAP) / 2;
		row.x += place < menu->perColumn ? 0 : row.w + COLUMN_GAP;
		place %= menu->perColumn;
	}
	row.y += (float)place * menu->rowHeight;
	return row;
}

static Box valueBox(Box row)
{
	float width = minFloat(VALUE_WIDTH, row.w * 0.45F);
	return (Box){row.x + row.w - INSET - width, row.y, width, row.h};
}

static Box trackBox(Box row)
{
	Box value = valueBox(row);
	return (Box){value.x, row.y + row.h / 2 - 4, value.w - READOUT_WIDTH, 8};
}

static int rowUnder(const Menu *menu, Vec pointer)
{
	for (int i = menu->top; i < minInt(menu->count, menu->top + menu->shown); i++) {
		if (boxHolds(boxGrown(menuRowBox(menu, i), 2), pointer)) {
			return i;
		}
	}
	return UNSET;
}

/* A swipe drags a list that scrolls, and then moves on through the rows at its end. In any other it drags the
 * selection. Neither wraps round. */
static int rowAfterSwipe(Menu *menu, int down)
{
	int last = menu->count - 1;
	if (menu->count <= menu->shown) {
		return clampInt(menu->selected + down, 0, last);
	}
	menu->top = clampInt(menu->top - down, 0, menu->count - menu->shown);
	return clampInt(menu->selected - down, 0, last);
}

void menuBegin(Menu *menu, const Content *content, const Commands *commands, Box box, float rowHeight)
{
	int before = menu->selected,
		hovered = commands->pointerMoved || commands->click ? rowUnder(menu, commands->pointer) : UNSET;
	menu->content = content;
	menu->commands = *commands;
	menu->commands.click &= hovered != UNSET;
	menu->box = box;
	menu->rowHeight = rowHeight;
	menu->shown = minInt(menu->perColumn > 0 ? 2 * menu->perColumn : (int)(box.h / rowHeight), MAX_ROWS_SHOWN);
	if (menu->count > 0) {
		menu->selected = hovered != UNSET ? hovered
		                 : commands->swiped
		                     ? rowAfterSwipe(menu, commands->down)
		                     : wrapInt(minInt(menu->selected, menu->count - 1) + commands->down, menu->count);
		menu->top = clampInt(minInt(menu->top, menu->count - menu->shown), maxInt(0, menu->selected - menu->shown + 1),
		                     menu->selected);
	}
	if (menu->selected != before) {
		mediaPlay(content, SOUND_MENU_MOVE);
	}
	menu->count = 0;
	menu->help = NULL;
}

/* Returns whether the new row is the selected one. */
static bool addRow(Menu *menu, Row row, const char *label, const char *value)
{
	int place = menu->count++ - menu->top;
	if (place >= 0 && place < menu->shown) {
		snprintf(row.label, sizeof row.label, "%s", label);
		snprintf(row.value, sizeof row.value, "%s", value);
		menu->rows[place] = row;
	}
	return menu->count - 1 == menu->selected;
}

static bool sounded(const Menu *menu, bool used, SoundId sound)
{
	if (used) {
		mediaPlay(menu->content, sound);
	}
	return used;
}

bool menuEntry(Menu *menu, const char *label, const char *value)
{
	bool selected = addRow(menu, (Row){ROW_BUTTON}, label, value);
	return sounded(menu, selected && (menu->commands.confirm || menu->commands.click), SOUND_MENU_SELECT);
}

bool menuButton(Menu *menu, const char *label)
{
	return menuEntry(menu, label, "");
}

bool menuBack(Menu *menu, const char *label)
{
	return menuButton(menu, label) || sounded(menu, menu->commands.back, SOUND_MENU_BACK);
}

void menuBackSelectsLast(Menu *menu)
{
	if (menu->commands.back) {
		menu->selected = menu->count - 1;
	}
}

bool menuStepper(Menu *menu, const char *label, int *value, int count, const char *shown)
{
	const Commands *commands = &menu->commands;
	int step = commands->confirm ? 1 : commands->across;
	if (!addRow(menu, (Row){ROW_CHOICE}, label, shown)) {
		return false;
	}
	if (commands->click) {
		Box box = valueBox(menuRowBox(menu, menu->selected));
		step = commands->pointer.x > box.x - INSET && commands->pointer.x < box.x + box.w / 3 ? -1 : 1;
	}
	*value = wrapInt(*value + step, count);
	return sounded(menu, step != 0, SOUND_MENU_MOVE);
}

bool menuChoice(Menu *menu, const char *label, int *value, const char *const *names)
{
	int count = 1;
	while (names[count]) {
		count++;
	}
	return menuStepper(menu, label, value, count, names[*value]);
}

bool menuToggle(Menu *menu, const char *label, bool *value)
{
	int state = *value;
	bool changed = menuChoice(menu, label, &state, (const char *const[]){"Off", "On", NULL});
	*value = state;
	return changed;
}

bool menuPercent(Menu *menu, const char *label, int *value, int low, int high, int step)
{
	char shown[16];
	int before = *value;
	snprintf(shown, sizeof shown, "%d%%", *value);
	if (addRow(menu, (Row){ROW_SLIDER, .share = fraction(*value - low, high - low)}, label, shown)) {
		Box track = trackBox(menuRowBox(menu, menu->selected));
		float pointed = (menu->commands.pointer.x - track.x) / track.w;
		bool clicked = menu->commands.click && pointed > -0.1F;
		*value = clampInt(clicked ? low + (int)roundf(pointed * (float)(high - low) / (float)step) * step
		                          : *value + menu->commands.across * step,
		                  low, high);
	}
	return sounded(menu, *value != before, SOUND_MENU_MOVE);
}

void menuHelp(Menu *menu, const char *text)
{
	menu->help = menu->count - 1 == menu->selected ? text : menu->help;
}

static void drawArrow(const Scene *scene, Vec at, Vec facing, Color color)
{
	DrawItem *arrow = drawImage(scene->list, scene->content->sprites[SPRITE_ARROW]->def.index, at);
	arrow->size = (Vec){0.75F, 0.75F};
	arrow->facing = facing;
	arrow->color = color;
}

static void drawRow(const Scene *scene, const Row *row, Box box, float indent, bool selected)
{
	DrawList *list = scene->list;
	float middle = box.y + box.h / 2, size = minFloat(roundf(box.h * 0.5F), LARGEST_TYPE);
	Color ink = selected ? WHITE : INK_TEXT, trim = selected ? INK_CYAN : INK_LABEL;
	Box value = valueBox(box);
	drawFill(list, box, selected ? (Color)RGB(0x1d4a7a) : faded(INK_WELL, 0.55F));
	if (selected) {
		drawFrame(list, box, 1, faded(INK_CYAN, 0.6F));
		drawFill(list, (Box){box.x, box.y, 6, box.h}, INK_CYAN);
	}
	if (row->kind == ROW_BUTTON) {
		TextStyle style = body(size - 2, selected ? INK_GOLD : INK_LABEL, ALIGN_RIGHT);
		value.w = *row->value ? minFloat(textWidth(style, row->value) + 4, box.w * 0.62F) : 0;
		drawFitted(list, (Vec){box.x + box.w - INSET, middle}, style, value.w + 1, row->value);
	} else if (row->kind == ROW_CHOICE) {
		drawArrow(scene, (Vec){value.x + 6, middle}, UP, trim);
		drawArrow(scene, (Vec){value.x + value.w - 6, middle}, DOWN, trim);
		drawFitted(list, (Vec){value.x + value.w / 2, middle},
		           display(size - 1, selected ? INK_GOLD : ink, ALIGN_CENTRE), value.w - 44, row->value);
	} else {
		drawBar(list, trackBox(box), row->share, trim);
		drawText(list, (Vec){value.x + value.w, middle}, display(size - 2, selected ? INK_GOLD : ink, ALIGN_RIGHT),
		         "%s", row->value);
	}
	drawFitted(list, (Vec){box.x + INSET + indent, middle}, display(size, ink, ALIGN_LEFT),
	           box.w - indent - value.w - 2.5F * INSET, row->label);
}

float menuHeight(const Menu *menu)
{
	return (float)minInt(menu->perColumn > 0 ? menu->perColumn : menu->shown, menu->count - menu->top) *
	       menu->rowHeight;
}

void menuDraw(const Scene *scene, const Menu *menu)
{
	int shown = minInt(menu->shown, menu->count - menu->top);
	for (int i = 0; i < shown; i++) {
		drawRow(scene, &menu->rows[i], menuRowBox(menu, menu->top + i), menu->indent, menu->top + i == menu->selected);
	}
	Box box = menu->box;
	box.h = menuHeight(menu);
	if (menu->count > menu->shown) {
		drawFill(scene->list, (Box){box.x + box.w + 8, box.y, 4, box.h - 4}, INK_WELL);
		drawFill(scene->list,
		         (Box){box.x + box.w + 8, box.y + box.h * fraction(menu->top, menu->count), 4,
		               box.h * fraction(shown, menu->count) - 4},
		         INK_CYAN);
	}
	if (menu->help) {
		drawFitted(scene->list, (Vec){box.x + box.w / 2, box.y + box.h + 20}, body(18, INK_LABEL, ALIGN_CENTRE),
		           maxFloat(box.w, 620), menu->help);
	}
}
