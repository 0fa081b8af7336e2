#include "screens/editor/danger.h"

#include "platform/system/clock.h"

#define SLICE_SECONDS 0.004

void dangerForget(Editor *editor)
{
	forecastFree(editor->forecast);
	editor->forecast = NULL;
}

void dangerWork(Editor *editor)
{
	int attack = editor->choice.kind == CHOSE_ATTACK ? editor->choice.index : UNSET;
	if (attack != editor->forecastAttack) {
		dangerForget(editor);
	}
	if (editor->drag.kind != DRAG_NONE || !editor->film.isDone || editor->film.isTooHeavy) {
		return;
	}
	if (!editor->forecast) {
		StageSetup setup = editorSetup(editor);
		setup.phase = maxInt(0, attack);
		setup.skipsEntrance = attack != UNSET;
		editor->forecast = forecastStart(editor->app->content, setup);
		editor->forecastAttack = attack;
	}
	double until = clockSeconds() + SLICE_SECONDS;
	while (forecastStep(editor->forecast) && clockSeconds() < until) {
	}
}

void dangerDrawMap(const Editor *editor, DrawList *list)
{
	const Forecast *forecast = editor->forecast;
	for (int row = 0; editor->showsDanger && forecast && forecast->hasHeat && row < HEAT_ROWS; row++) {
		for (int column = 0; column < HEAT_COLUMNS; column++) {
			if (forecast->heat[row][column] > 0) {
				drawFill(list, (Box){(float)column * HEAT_CELL, (float)row * HEAT_CELL, HEAT_CELL, HEAT_CELL},
				         faded(heatColor(forecast->heat[row][column]), 0.45F));
			}
		}
	}
}

void dangerShowVerdict(Editor *editor, Box box)
{
	static const struct {
		const char *text, *hint;
		Color color;
	} verdicts[] = {
		[ROUTE_SEARCHING] = {"Looking for a safe route…", "A pilot is flying it, to see if it can be done with no hit.",
	                         RGB(0x8a9fcb)},
		[ROUTE_FOUND] = {"Fair: it can be flown unhit", "A pilot has flown it with no hit, at this difficulty.",
	                     RGB(0x6cf09a)},
		[ROUTE_NOT_FOUND] = {"No safe route found",
	                         "The pilots were all hit. The danger map (H) shows where it is thickest.", RGB(0xff9a2e)},
	};
	RouteAnswer answer = editor->forecast ? editor->forecast->route : ROUTE_SEARCHING;
	if (!editor->film.isTooHeavy) {
		uiLabel(&editor->ui, box, body(16, verdicts[answer].color, ALIGN_LEFT), verdicts[answer].text);
		editor->hint = uiHovers(&editor->ui, box) ? verdicts[answer].hint : editor->hint;
	}
}
