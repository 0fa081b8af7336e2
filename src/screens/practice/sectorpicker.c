/* Choosing a whole sector to practise. */
#include "game/schedule.h"
#include "screens/dialog.h"
#include "screens/extras/unlocks.h"
#include "screens/practice/practice.h"
#include "screens/practice/practiceruns.h"
#include "screens/screens.h"

#include <stdio.h>

enum { MOST_ROWS = 11 };

static int sectorCount(const App *app)
{
	return waveSector(app->content, waveLastOffered(app->content)) + 1;
}

static Dialog dialogFor(const App *app)
{
	return (Dialog){"Practise a sector", 740,        30, minInt(sectorCount(app) + 2, MOST_ROWS),
	                .compact = true,     .low = true};
}

static int firstWave(int sector)
{
	return sector * WAVES_PER_SECTOR + 1;
}

static void logic(App *app)
{
	Dialog dialog = dialogFor(app);
	Menu *menu = dialogMenu(app, &dialog);
	for (int sector = 0; sector < sectorCount(app); sector++) {
		int wave = firstWave(sector);
		bool isOpen = sectorIsOpen(app, wave);
		char waves[48];
		snprintf(waves, sizeof waves, "waves %d to %d", wave, waveLastOfSector(app->content, wave));
		if (menuEntry(menu, isOpen ? waveScenery(app->content, wave)->name : LOCKED_LABEL, waves) && isOpen) {
			practiceStart(app, practiceChoiceAt(app, wave), &sectorPracticeRun);
		}
	}
	practiceDifficultyRow(app, menu);
	dialogBackRow(app, menu);
}

static void draw(App *app)
{
	Dialog dialog = dialogFor(app);
	Box page = dialogDraw(app, &dialog);
	int sector = screenTop(app)->menu.selected, wave = firstWave(sector);
	if (sector < sectorCount(app)) {
		bool isOpen = sectorIsOpen(app, wave);
		drawFitted(
			app->list, (Vec){FIELD_MIDDLE, page.y + 8}, body(18, isOpen ? INK_TEXT : INK_AMBER, ALIGN_CENTRE), page.w,
			isOpen ? practiceRecord(app, practiceChoiceAt(app, wave), true).text : "Reach this sector to open it.");
	}
}

const Delegate sectorPickerScreen = {logic, draw};
