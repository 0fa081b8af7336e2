/* The panels round the field. Each takes its input and records its picture in one pass, as widgets.h has it. */
#pragma once

#include "screens/editor/editor.h"

void waveListTick(Editor *editor);

void paletteTick(Editor *editor);
void paletteSearch(Editor *editor);
/* The picture that is being dragged from the palette. It goes over all the panels. */
void paletteDrawDragged(Editor *editor);

void timeBarsTick(Editor *editor);
/* About the playhead. Above 1 it shows less. */
void timeBarsZoom(Editor *editor, float by);
/* Chooses the row after or before the chosen one. */
void timeBarsChooseNext(Editor *editor, int by);
/* Scrolls to the chosen row. */
void timeBarsReveal(Editor *editor);

void toolbarTick(Editor *editor);
/* The buttons and the errors that lie over the field. */
void fieldOverlayTick(Editor *editor);
void hintsTick(Editor *editor);
void popupTick(Editor *editor);
