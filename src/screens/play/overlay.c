#include "screens/play/overlay.h"

#include "app/controls.h"
#include "app/frames.h"
#include "app/run.h"
#include "game/bullets.h"
#include "game/schedule.h"
#include "screens/play/start.h"
#include "screens/shared.h"
#include "view/inspect.h"
#include "view/ui/keys.h"

enum { FAULT_HEIGHT = 54 };

void overlayLogic(App *app)
{
	Run *run = app->run;
	const Commands *commands = app->commands;
	if (commandsKey(commands, "F1")) {
		app->shared->showsOverlay = !app->shared->showsOverlay;
		run->slowdown = 0;
	}
	if (!app->shared->showsOverlay) {
		return;
	}
	int step = commandsKey(commands, "F3") - commandsKey(commands, "F2");
	if (step) {
		run->ranked = false;
		playRestartWave(app, clampInt(run->session.stage->wave.number + step, 1, MAX_WAVE_NUMBER));
	} else if (commandsKey(commands, "F4")) {
		run->slowdown = run->slowdown + 1 < SLOWDOWN_FROZEN ? run->slowdown + 1 : 0;
	} else if (commandsKey(commands, "F5")) {
		run->slowdown = SLOWDOWN_FROZEN;
		run->owed = 1;
	}
	run->ranked &= run->slowdown == 0;
}

/* Frees the text. */
static void drawPlace(DrawList *list, float y, Color color, Buffer *place)
{
	/* The end of a long path says more than its start. */
	drawFitted(list, (Vec){26, y}, (TextStyle){FONT_MONO, 17, color, ALIGN_LEFT}, FIELD_WIDTH - 52,
	           place->bytes + (place->size > 90 ? place->size - 90 : 0));
	bufferFree(place);
}

static void drawFaults(DrawList *list, const Stage *stage, float top)
{
	for (FaultKind kind = 0; kind < FAULT_COUNT; kind++) {
		Fault fault = stage->faults[kind];
		if (fault.source) {
			Buffer place = {0};
			bufferPrint(&place, "%s:%d:%d", fault.source->path, sourceLine(fault.source, fault.offset),
			            sourceColumn(fault.source, fault.offset));
			drawFill(list, (Box){0, top, FIELD_WIDTH, FAULT_HEIGHT}, faded(INK_DEEP, 0.8F));
			drawPlace(list, top + 15, INK_GOLD, &place);
			drawFitted(list, (Vec){26, top + 37}, body(17, INK_TEXT, ALIGN_LEFT), FIELD_WIDTH - 52, faultText(kind));
			top += FAULT_HEIGHT;
		}
	}
}

void overlayDraw(App *app, const Scene *scene)
{
	static const Hint hints[] = {
		{{{"F1"}}, "Hide"}, {{{"F2"}, {"F3"}}, "Wave"}, {{{"F4"}}, "Speed"}, {{{"F5"}}, "One tick"}};
	const Stage *stage = app->run->session.stage;
	const Def *def = waveDefinition(stage->content, stage->wave.number);
	scene->list->offset = stageViewOffset(scene, &app->run->view, stage);
	inspectDraw(scene, stage);
	scene->list->offset = (Vec){0};

	Buffer place = {0};
	bufferPrint(&place, "%s:%d", def->source->path, defLine(def));
	TextStyle style = {FONT_MONO, 17, INK_GREEN, ALIGN_LEFT};
	Box box = {0, 70, FIELD_WIDTH, 100};
	drawFill(scene->list, box, faded(INK_DEEP, 0.6F));
	drawPlace(scene->list, box.y + 16, INK_GREEN, &place);
	drawText(scene->list, (Vec){26, box.y + 42}, style,
	         "%6.2f s   %d bullets   %d enemies   %.1f ms a frame   speed %g",
	         (double)secondsOf(stage->tick - stage->wave.start), stage->bullets->count, stageEnemyCount(stage),
	         app->frames->workSeconds * 1000, (double)runSpeed(app));
	keysDrawHints(scene->list, (Vec){FIELD_MIDDLE, box.y + 76}, 14, 1, hints, COUNT_OF(hints));
	drawFaults(scene->list, stage, box.y + box.h);
}
