#include "screens/editor/inspector/changes.h"
#include "screens/editor/inspector/panel.h"

#include <stdio.h>
#include <string.h>

enum { OFFER_HEIGHT = 36, MOST_SHOWN = 14, TOP = 76, HEAD = 72 };

/* Picking it writes null. */
static const char none[] = "(none)";

void pickerOpen(Inspector *inspector, PickPurpose purpose, const char *address)
{
	typingEnd(inspector);
	inspector->picker = (Picker){purpose, addressFrom(address), .isNew = true};
}

static void askForName(Inspector *inspector, const char *section, const char *original, const char *namedAt)
{
	Picker picker = {PICK_NEW_NAME, addressFrom(section), addressFrom(namedAt), addressFrom(original), .isNew = true};
	snprintf(picker.search, sizeof picker.search, "%s", changeFreeName(&inspector->tree, section, original));
	inspector->picker = picker;
}

void pickerOpenCopy(Inspector *inspector, const char *namedAt)
{
	const TreeEntry *entry = entryAt(&inspector->tree, namedAt);
	if (entry && entryTarget(&inspector->tree, entry)) {
		typingEnd(inspector);
		askForName(inspector, addressOfKey(inspector->tree.arena, "", sections[entry->field.section].key), entry->text,
		           namedAt);
	}
}

static void create(Inspector *inspector, const TreeEntry *holder, const char *name)
{
	Picker picker = inspector->picker;
	Project *project = inspector->tree.project;
	Arena *arena = inspector->tree.arena;
	const char *address = addressOfKey(arena, holder->address, name);
	if (holder->kind == ENTRY_PARAMETERS) {
		projectSetNumber(project, address, 1);
		pageSelect(inspector, address);
	} else if (projectSet(project, address,
	                      arenaPrint(arena, "{ \"like\": %s }", jsonString(arena, picker.original.text)))) {
		if (*picker.namedAt.text) {
			projectSetString(project, picker.namedAt.text, name);
		}
		/* The copy takes the original's place in the trail. */
		bool showsOriginal =
			*picker.namedAt.text && strcmp(inspectorVisit(inspector)->namedAt.text, picker.namedAt.text) == 0;
		inspector->trail.count -= showsOriginal;
		pageOpen(inspector, address, picker.namedAt.text);
	}
}

static void choose(Inspector *inspector, const TreeEntry *entry, const char *text)
{
	Picker *picker = &inspector->picker;
	PickPurpose purpose = picker->purpose;
	picker->purpose = PICK_NOTHING;
	if (purpose == PICK_ORIGINAL) {
		askForName(inspector, entry->address, text, "");
	} else if (purpose == PICK_NEW_NAME) {
		create(inspector, entry, text);
	} else {
		projectSet(inspector->tree.project, entry->address,
		           text == none ? "null" : jsonString(inspector->tree.arena, text));
	}
	projectEndStep(inspector->tree.project);
}

/* Why the typed name won't do, or NULL. */
static const char *nameProblem(Inspector *inspector, const TreeEntry *holder, const char *name)
{
	if (!*name) {
		return "Type a name.";
	}
	if (holder->kind == ENTRY_PARAMETERS && !formulaAllowsName(name)) {
		return "Use letters and digits, and no function's name.";
	}
	bool isTaken = projectValue(inspector->tree.project, addressOfKey(inspector->tree.arena, holder->address, name));
	return isTaken ? "That name is taken." : NULL;
}

/* Those that start with the search come before those that only hold it, and the mod's own before the game's. */
static Offers matches(Inspector *inspector, const TreeEntry *entry, const char *typed)
{
	Picker *picker = &inspector->picker;
	Arena *arena = inspector->tree.arena;
	const char *search = textFold(arena, typed);
	Offers found = {arenaAllocate(arena, (size_t)(picker->offers.count + 1) * sizeof(Offer))};
	if (picker->purpose == PICK_VALUE && !*search && entry->isWritten && fieldCanBeNull(&entry->field) &&
	    strcmp(entry->label, "like") != 0) {
		found.items[found.count++] = (Offer){none};
	}
	for (int rank = 0; rank < 5; rank++) {
		EACH (const Offer, offer, picker->offers) {
			const char *text = textFold(arena, offer->text), *at = strstr(text, search);
			if (at && rank == (strcmp(text, search) == 0 ? 0 : (at == text ? 2 : 4) - offer->isOwn)) {
				found.items[found.count++] = *offer;
			}
		}
	}
	/* A new name, or a file that isn't listed, is taken as typed. */
	bool isPath = picker->purpose == PICK_VALUE && !entry->field.choices && entry->field.kind != FIELD_COLOR &&
	              strchr(typed, '.');
	if (picker->purpose == PICK_NEW_NAME ? !nameProblem(inspector, entry, typed) : isPath && found.count == 0) {
		found.items[found.count++] = (Offer){typed};
	}
	return found;
}

static void showSearch(Inspector *inspector, Box box)
{
	Ui *ui = inspector->ui;
	Picker *picker = &inspector->picker;
	uint32_t id = uiId("picker");
	if (ui->focus.id != id || picker->isNew) {
		uiFocusText(ui, id, picker->search);
	}
	if (uiTextField(ui, id, box, picker->search, picker->purpose == PICK_NEW_NAME ? "Name" : "Search") ==
	    TEXT_CHANGED) {
		snprintf(picker->search, sizeof picker->search, "%s", ui->focus.text);
		picker->selected = 0;
		picker->list.top = 0;
	}
}

static bool showOffer(Inspector *inspector, const Offer *offer, int index)
{
	Ui *ui = inspector->ui;
	Box box = uiListBox(&inspector->picker.list, index);
	bool pressed = uiRow(ui, box, index == inspector->picker.selected);
	Color color;
	if (offer->picture) {
		drawThumbnail(&ui->scene, offer->picture, (Vec){box.x + 24, box.y + box.h / 2}, box.h - 4);
	} else if (colorFromText(offer->text, &color)) {
		drawFill(ui->scene.list, (Box){box.x + 10, box.y + 6, 28, box.h - 12}, color);
	}
	bool creates = inspector->picker.purpose == PICK_NEW_NAME;
	uiLabel(ui, (Box){box.x + 50, box.y, box.w - 56, box.h}, body(UI_TEXT_SIZE, INK_TEXT, ALIGN_LEFT),
	        creates ? arenaPrint(inspector->tree.arena, "Create %s", offer->text) : offer->text);
	return pressed;
}

/* Returns the text of the one that is chosen, or NULL. */
static const char *showList(Inspector *inspector, const TreeEntry *entry, Box box, bool enters)
{
	Ui *ui = inspector->ui;
	Picker *picker = &inspector->picker;
	size_t size = 0;
	const char *start = textTrim(picker->search, &size), *typed = arenaText(inspector->tree.arena, start, size);
	Offers found = matches(inspector, entry, typed);
	int way = uiShortcut(ui, "Down") - uiShortcut(ui, "Up");
	for (int i = 0; picker->isNew && i < found.count; i++) {
		picker->selected = strcmp(found.items[i].text, entry->text) == 0 ? i : picker->selected;
		picker->list.top = (float)picker->selected - MOST_SHOWN / 2.0F;
	}
	picker->selected = clampInt(picker->selected + way, 0, maxInt(0, found.count - 1));
	if (way) {
		uiListReveal(&picker->list, picker->selected);
	}
	uiList(ui, &picker->list, box, OFFER_HEIGHT, found.count);
	if (found.count == 0) {
		uiLabel(ui, uiListBox(&picker->list, 0), body(15, INK_AMBER, ALIGN_CENTRE),
		        picker->purpose == PICK_NEW_NAME ? nameProblem(inspector, entry, typed) : "Nothing matches.");
	}
	const char *chosen = enters && found.count > 0 ? found.items[picker->selected].text : NULL;
	for (int i = picker->list.first; i < picker->list.end; i++) {
		chosen = showOffer(inspector, &found.items[i], i) ? found.items[i].text : chosen;
	}
	return chosen;
}

void pickerShow(Inspector *inspector)
{
	Ui *ui = inspector->ui;
	Picker *picker = &inspector->picker;
	const TreeEntry *entry = picker->purpose ? entryAt(&inspector->tree, picker->address.text) : NULL;
	if (!entry) {
		picker->purpose = PICK_NOTHING;
		return;
	}
	if (!picker->hasOffers && picker->purpose != PICK_NEW_NAME) {
		picker->offers =
			offersFor(&(Tree){inspector->tree.project, inspector->tree.content, &inspector->arena}, &entry->field);
		picker->hasOffers = true;
	}
	Box panel = inspector->box;
	float rows =
		minFloat((float)minInt(picker->offers.count + 1, MOST_SHOWN) * OFFER_HEIGHT, panel.h - TOP - HEAD - 16);
	Box box = {panel.x + 12, panel.y + TOP, panel.w - 24, HEAD + rows + 8};
	bool stays = uiPopupBegin(ui, box), enters = deskKey(&ui->desk, "Return");
	const char *title = picker->purpose == PICK_VALUE      ? entry->field.key
	                    : picker->purpose == PICK_ORIGINAL ? "Start from which one?"
	                                                       : "What is it called?";
	uiLabel(ui, (Box){box.x + 10, box.y + 6, box.w - 20, 24}, body(15, INK_LABEL, ALIGN_LEFT), title);
	showSearch(inspector, (Box){box.x + 8, box.y + 34, box.w - 16, 30});
	const char *chosen = showList(inspector, entry, (Box){box.x + 4, box.y + HEAD, box.w - 8, rows}, enters);
	uiPopupEnd(ui);
	picker->isNew = false;
	if (chosen) {
		choose(inspector, entry, chosen);
	}
	picker->purpose = stays ? picker->purpose : PICK_NOTHING;
	if (!picker->purpose) {
		uiPopupClosed(ui);
	}
}
