#include "screens/editor/field.h"

#include "game/draw/stagedraw.h"
#include "screens/editor/camera.h"
#include "screens/editor/danger.h"
#include "screens/editor/handles.h"

enum { MOST_STRETCHES_DRAWN = 5000 };

/* Moves what has been drawn since `first` from the field's coordinates to the view's. */
static void place(const Editor *editor, DrawList *list, int first)
{
	float zoom = fieldZoom(editor);
	for (DrawItem *item = list->items + first; item < list->items + list->count; item++) {
		item->at = fieldToView(editor, item->at);
		item->size = (Vec){item->size.x * zoom, item->size.y * (item->kind == DRAW_TEXT ? 1 : zoom)};
	}
}

static Box overlap(Box a, Box b)
{
	Vec from = boxClamp(b, (Vec){a.x, a.y}), to = boxClamp(b, (Vec){a.x + a.w, a.y + a.h});
	return (Box){from.x, from.y, to.x - from.x, to.y - from.y};
}

/* The chosen group's paths are bright, and the others' leaders leave faint ones. */
static void drawPaths(const Editor *editor, DrawList *list)
{
	Stretches stretches = filmStretches(&editor->film);
	Choice choice = editor->choice;
	int drawn = 0;
	EACH (const Stretch, stretch, stretches) {
		bool isChosen = choice.kind == CHOSE_GROUP ? stretch->group == choice.index
		                                           : choice.kind != CHOSE_WAVE && stretch->group == UNSET;
		if ((isChosen || (stretch->leads && stretch->group != UNSET)) && drawn++ < MOST_STRETCHES_DRAWN) {
			float opacity = !isChosen ? 0.25F : stretch->leads ? 0.95F : 0.3F;
			drawLine(list, fieldToView(editor, stretch->from), fieldToView(editor, stretch->to),
			         isChosen && stretch->leads ? 2.5F : 1.5F, faded(editorGroupColor(stretch->group), opacity));
		}
	}
}

static void ringChosen(const Editor *editor, DrawList *list)
{
	const Stage *stage = editor->film.stage;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		if (editorGroup(editor) && filmGroupOf(stage, entity) == editor->choice.index) {
			drawCircle(list, fieldToView(editor, entity->pos), handlesReach(editor, entity), 1.5F,
			           editorGroupColor(editor->choice.index));
		}
	}
}

static void drawRulers(const Editor *editor, DrawList *list)
{
	Color ink = faded(INK_LABEL, 0.7F);
	for (int i = 0; i <= FIELD_WIDTH; i += 200) {
		Vec foot = fieldToView(editor, (Vec){(float)i, FIELD_HEIGHT}), side = fieldToView(editor, (Vec){0, (float)i});
		drawText(list, vecAlong(foot, DOWN, 13), body(13, ink, ALIGN_CENTRE), "%d", i);
		drawText(list, (Vec){side.x - 8, side.y}, body(13, ink, ALIGN_RIGHT), "%d", i);
	}
}

void fieldDraw(const Editor *editor, DrawList *list)
{
	const Stage *stage = editor->film.stage;
	Scene scene = {list, stage->content, .seconds = secondsOf(stage->tick), .calm = true};
	Vec corner = fieldToView(editor, (Vec){0});
	Box field = {corner.x, corner.y, FIELD_WIDTH * fieldZoom(editor), FIELD_HEIGHT * fieldZoom(editor)};

	drawRegion(list, overlap(field, editor->panels.field));
	int first = list->count;
	backdropDraw(&scene, &editor->backdrop, 0.8F);
	dangerDrawMap(editor, list);
	place(editor, list, first);

	drawRegion(list, editor->panels.field);
	drawFrame(list, boxGrown(field, 1), 1, INK_EDGE);
	drawRulers(editor, list);
	drawPaths(editor, list);
	first = list->count;
	stageDrawCraft(&scene, stage);
	stageDrawHazards(&scene, stage);
	place(editor, list, first);
	ringChosen(editor, list);
	handlesDraw(editor, &scene);
}
