/* The enemies and bosses that can be added, with a search. */
#include "game/schedule.h"
#include "platform/system/files.h"
#include "screens/editor/actions/edits.h"
#include "screens/editor/camera.h"
#include "screens/editor/handles.h"
#include "screens/editor/panels.h"

#include <stdio.h>

enum { COLUMNS = 3, TILE_HEIGHT = 76, DROP_GRID = 10 };

typedef struct {
	const Enemy *enemy;
	const Boss *boss;
	const char *name;
	const Sprite *sprite;
} Offer;

typedef LIST(Offer) Offers;

static void offer(Editor *editor, Offers *entries, Offer entry)
{
	Arena *arena = &editor->scratch;
	const char *kind = entry.boss ? "boss" : entry.enemy->ground ? "ground" : "";
	if (!*editor->palette.search || strstr(textFold(arena, arenaPrint(arena, "%s %s", entry.name, kind)),
	                                       textFold(arena, editor->palette.search))) {
		entries->items[entries->count++] = entry;
	}
}

enum { SHELF_OWN, SHELF_COMMON, SHELF_OTHER, SHELF_COUNT };

static bool looksLikeAnEarlier(Defs enemies, const Def *const *def)
{
	const Def *const *first = enemies.items;
	while (((const Enemy *)*first)->sprite != ((const Enemy *)*def)->sprite) {
		first++;
	}
	return first != def;
}

/* The mod's own come first, and then the common enemies, before their lookalikes and those of one sector or boss. */
static int shelfOf(Defs enemies, const Def *const *def)
{
	if ((*def)->source->isMod) {
		return SHELF_OWN;
	}
	bool isCommon = strcmp(pathName((*def)->source->path), "enemies.json") == 0;
	return isCommon && !looksLikeAnEarlier(enemies, def) ? SHELF_COMMON : SHELF_OTHER;
}

static Offers listEntries(Editor *editor)
{
	Defs enemies = editor->app->content->defs[SECTION_ENEMIES], bosses = editor->app->content->defs[SECTION_BOSSES];
	Offers entries = {arenaAllocate(&editor->scratch, (size_t)(enemies.count + bosses.count) * sizeof(Offer))};
	for (int shelf = 0; shelf < SHELF_COUNT; shelf++) {
		EACH (const Def *const, def, enemies) {
			const Enemy *enemy = (const Enemy *)*def;
			if (shelfOf(enemies, def) == shelf && enemy->role == ROLE_ENEMY) {
				offer(editor, &entries, (Offer){enemy, NULL, (*def)->name, enemy->sprite});
			}
		}
		EACH (const Def *const, def, bosses) {
			const Boss *boss = (const Boss *)*def;
			if (shelf == ((*def)->source->isMod ? SHELF_OWN : SHELF_COMMON)) {
				offer(editor, &entries, (Offer){NULL, boss, (*def)->name, bossForm(boss, 0)->sprite});
			}
		}
	}
	return entries;
}

static void add(Editor *editor, const Offer *entry, Vec at)
{
	if (entry->boss) {
		editSetBoss(editor, entry->boss);
	} else {
		editAddEnemy(editor, entry->enemy, at);
	}
}

/* One that is dropped above the field comes in from the top. */
static void drop(Editor *editor, const Offer *entry)
{
	Vec pointer = editor->ui.desk.pointer, at = fieldFromView(editor, pointer);
	if (!editor->drag.hasMoved) {
		add(editor, entry, (Vec){NAN, NAN});
	} else if (boxHolds(editor->panels.field, pointer)) {
		add(editor, entry,
		    (Vec){handlesSnap(editor, at.x, DROP_GRID), at.y < 0 ? NAN : handlesSnap(editor, at.y, DROP_GRID)});
	}
}

void paletteSearch(Editor *editor)
{
	uiFocusText(&editor->ui, uiId("palette"), editor->palette.search);
}

/* Returns whether Enter asks for the chosen entry. */
static bool search(Editor *editor, Box box)
{
	Ui *ui = &editor->ui;
	bool enters = deskKey(&ui->desk, "Return");
	if (ui->focus.id == uiId("palette")) {
		int by = uiShortcut(ui, "Down") - uiShortcut(ui, "Up");
		editor->palette.chosen = maxInt(0, editor->palette.chosen + by);
		if (by != 0) {
			uiListReveal(&editor->palette.rows, editor->palette.chosen / COLUMNS);
		}
		editor->hint = "Type part of a name, or \"boss\" or \"ground\". Up and Down choose, and Enter adds it.";
	}
	TextEvent event = uiTextField(ui, uiId("palette"), box, editor->palette.search, "Search (Ctrl+F)");
	if (event == TEXT_CHANGED || event == TEXT_CANCELLED) {
		snprintf(editor->palette.search, sizeof editor->palette.search, "%.60s",
		         event == TEXT_CHANGED ? ui->focus.text : "");
		editor->palette.chosen = 0;
		uiListReveal(&editor->palette.rows, 0);
	}
	return event == TEXT_DONE && enters;
}

static void tile(Editor *editor, Box box, const Offer *entry, int index)
{
	Ui *ui = &editor->ui;
	if (uiHovers(ui, box)) {
		editor->hint = entry->boss
		                   ? "Click to add a wave with this boss, or to change this wave's boss."
		                   : arenaPrint(&editor->scratch,
		                                "%s, health %g: drag it onto the field, or click. It comes at the playhead.",
		                                entry->name, entry->enemy->health);
	}
	if (uiRow(ui, box, ui->focus.id == uiId("palette") && index == editor->palette.chosen)) {
		editorGrab(editor, DRAG_PALETTE, index);
	}
	drawThumbnail(&ui->scene, entry->sprite, (Vec){box.x + box.w / 2, box.y + 28}, 46);
	uiLabel(ui, (Box){box.x + 1, box.y + 54, box.w - 2, 20}, body(13, entry->boss ? INK_AMBER : INK_TEXT, ALIGN_CENTRE),
	        entry->name);
}

void paletteTick(Editor *editor)
{
	UiList *rows = &editor->palette.rows;
	Box box = editorPanel(editor, editor->panels.palette, "ADD AN ENEMY");
	bool adds = search(editor, (Box){box.x, box.y, box.w, BUTTON_HEIGHT});
	Offers entries = listEntries(editor);
	editor->palette.chosen = minInt(editor->palette.chosen, maxInt(0, entries.count - 1));
	if (adds && entries.count > 0) {
		add(editor, &entries.items[editor->palette.chosen], (Vec){NAN, NAN});
		projectEndStep(editor->project);
	}
	box.y += BUTTON_HEIGHT + 4;
	box.h -= BUTTON_HEIGHT + 4;
	uiList(&editor->ui, rows, box, TILE_HEIGHT, (entries.count + COLUMNS - 1) / COLUMNS);
	for (int i = rows->first * COLUMNS; i < minInt(entries.count, rows->end * COLUMNS); i++) {
		Box cell = uiListBox(rows, i / COLUMNS);
		cell.w /= COLUMNS;
		cell.x += cell.w * (float)(i % COLUMNS);
		tile(editor, cell, &entries.items[i], i);
	}
	if (editor->drag.kind == DRAG_PALETTE && editor->ui.desk.released && editor->drag.index < entries.count) {
		drop(editor, &entries.items[editor->drag.index]);
	}
}

void paletteDrawDragged(Editor *editor)
{
	if (editor->drag.kind != DRAG_PALETTE || !editor->drag.hasMoved) {
		return;
	}
	Offers entries = listEntries(editor);
	if (editor->drag.index < entries.count) {
		drawThumbnail(&editor->ui.scene, entries.items[editor->drag.index].sprite, editor->ui.desk.pointer, 46);
		editor->hint = "Drop it above the field to have it fly in from the top, or on the field to have it warp in.";
	}
}
