/* What the inspector's files share. */
#pragma once

#include "screens/editor/inspector/offers.h"
#include "view/ui/widgets.h"

enum { LONGEST_ADDRESS = 1024, LONGEST_TRAIL = 16, LINE_HEIGHT = 28 };

typedef struct {
	char text[LONGEST_ADDRESS];
} Address;

/* One page of the trail. */
typedef struct {
	Address address;
	Address namedAt; /* The key whose name was opened to get here, or empty. */
	Address selected;
	UiList list;
} Visit;

/* One line of the page. */
typedef struct {
	const TreeEntry *entry;
	Entries numbers; /* Of a pair. */
	bool isNested;   /* It stands under its list. */
	bool isUnfolded; /* Its items stand under it. */
} PageLine;

typedef enum { PICK_NOTHING, PICK_VALUE, PICK_ORIGINAL, PICK_NEW_NAME } PickPurpose;

typedef struct {
	PickPurpose purpose;
	Address address;  /* Of the key that gets the value, or of the section or parameters that get the new name. */
	Address namedAt;  /* The key that is to name the new definition, or empty. */
	Address original; /* The name of what it is like. */
	char search[UI_LONGEST_TEXT];
	Offers offers; /* They last as long as the page. */
	bool hasOffers, isNew;
	int selected;
	UiList list;
} Picker;

typedef struct Inspector {
	POOL(Visit, LONGEST_TRAIL) trail;
	bool hasKeys, followsPointer;

	/* These are set for each tick. */
	Ui *ui;
	Tree tree;
	Box box;
	const PageLine *hovered;

	/* The page is made again only when the text, the content or the address has changed. */
	Arena arena, scratch;
	const TreeEntry *page;
	LIST(PageLine) lines;
	const char *titles[LONGEST_TRAIL];
	int revision;
	bool isOrdered, reveals;
	Origin order[MAX_FIELDS + SECTION_COUNT + 1]; /* As the page was opened, so that no key moves while it is edited. */

	int part; /* The selected number of a pair. */
	struct {
		uint32_t id;
		float lastX;
		double value;
		bool moved;
	} drag;
	struct {
		uint32_t id;
		char problem[400];
		int problemAt; /* The byte, or UNSET. */
	} typing;
	Picker picker;
} Inspector;

Address addressFrom(const char *text);

static inline Visit *inspectorVisit(Inspector *inspector)
{
	return &inspector->trail.items[inspector->trail.count - 1];
}

/* page.c: the trail, and the lines of its last page. */
void pageUpdate(Inspector *inspector, Project *project, const Content *content);
/* `namedAt` may be empty. */
void pageOpen(Inspector *inspector, const char *address, const char *namedAt);
/* Along the trail, or from its start to whatever holds that. */
void pageBack(Inspector *inspector);
void pageCutTrail(Inspector *inspector, int count);
void pageSelect(Inspector *inspector, const char *address);
/* NULL if none is selected. */
const PageLine *pageSelected(Inspector *inspector);

/* lines.c: each line's label and controls, and what they do. */
void lineShow(Inspector *inspector, const PageLine *line, Box box);
/* What Enter does. */
void lineUse(Inspector *inspector, const PageLine *line);
/* What Left and Right do. */
void lineStep(Inspector *inspector, const PageLine *line, int way);
void lineAdd(Inspector *inspector, const TreeEntry *entry);
void lineRemove(Inspector *inspector, const TreeEntry *entry);
/* What would be typed in, or NULL. */
const TreeEntry *lineTyped(const Inspector *inspector, const PageLine *line);

/* valuebox.c: a box whose value is dragged or typed. */
void valueBox(Inspector *inspector, const TreeEntry *entry, Box box);
void valueNudge(Inspector *inspector, const TreeEntry *entry, int way);
void typingStart(Inspector *inspector, const TreeEntry *entry);
/* Keeps what was typed, unless it has a mistake. */
void typingEnd(Inspector *inspector);
Color valueInk(const TreeEntry *entry);

/* picker.c: the searchable list. */
void pickerOpen(Inspector *inspector, PickPurpose purpose, const char *address);
/* Asks for a name for a copy of what the key at that address names. */
void pickerOpenCopy(Inspector *inspector, const char *namedAt);
void pickerShow(Inspector *inspector);

/* footer.c: the help and the buttons for one line. */
void footerShow(Inspector *inspector, Box box);
