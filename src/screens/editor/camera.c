#include "screens/editor/camera.h"

/* The view leaves room above the field, where enemies start, and at its right for the buttons. */
enum { OUTSKIRTS = 170, ABOVE_CENTRE = 40, RIGHT_OF_CENTRE = 70 };

float fieldZoom(const Editor *editor)
{
	Box panel = editor->panels.field;
	return minFloat(panel.h / (FIELD_HEIGHT + OUTSKIRTS), panel.w / (FIELD_WIDTH + 2 * OUTSKIRTS)) *
	       powf(1.25F, (float)editor->field.zoomSteps);
}

static Vec centre(const Editor *editor)
{
	return vecAdd((Vec){FIELD_MIDDLE + RIGHT_OF_CENTRE, FIELD_HEIGHT / 2.0F - ABOVE_CENTRE}, editor->field.pan);
}

Vec fieldToView(const Editor *editor, Vec at)
{
	return vecAlong(boxCentre(editor->panels.field), vecSub(at, centre(editor)), fieldZoom(editor));
}

Vec fieldFromView(const Editor *editor, Vec at)
{
	return vecAlong(centre(editor), vecSub(at, boxCentre(editor->panels.field)), 1 / fieldZoom(editor));
}
