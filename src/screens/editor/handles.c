#include "screens/editor/handles.h"

#include "screens/editor/actions/edits.h"
#include "screens/editor/camera.h"

/* On the field. */
enum { GRID = 10, ANGLE_GRID = 5, ARROW_LENGTH = 150, NEW_POINT_BEYOND = 110, STEP_OFFSET = 70, LEAST_Y_DRAG = 30 };
enum { IN_SIGHT = 100 }; /* around the field, at the usual zoom */
/* In the view. */
enum { GRIP_REACH = 12, MARKER_REACH = 17, SHIP_REACH = 24 };
enum { MOST_MARKERS = 200, MOST_ZOOM_STEPS = 4 };

typedef struct {
	DragKind kind;
	int index;
	Vec at; /* as written, before mirroring */
} Grip;

typedef POOL(Grip, 2 * 256 + 4) Grips;

static Vec mirrored(Vec at, float side)
{
	return (Vec){side < 0 ? FIELD_WIDTH - at.x : at.x, at.y};
}

static Vec shown(const Editor *editor, const GroupShape *shape, Vec at)
{
	return fieldToView(editor, mirrored(at, shape->side));
}

/* It stands aside for a spline's first point. */
static Vec markerAt(const Editor *editor, const GroupShape *shape)
{
	Vec at = shown(editor, shape, shape->start);
	return (Vec){at.x - (shape->startsAtPoint ? shape->side * (MARKER_REACH + GRIP_REACH) : 0), at.y};
}

static Vec newPointAt(const GroupShape *shape, int index)
{
	const Vec *points = shape->points.items;
	int count = shape->points.count;
	if (count == 0) {
		return vecAlong(shape->start, vecFromAngle(shape->angle), 2 * ARROW_LENGTH);
	}
	if (index < count) {
		return vecMix(index > 0 ? points[index - 1] : shape->start, points[index], 0.5F);
	}
	/* A path usually ends outside the field, and further out its plus would be out of sight. */
	Vec last = points[count - 1], beyond = vecAlong(last, vecUnit(vecSub(last, points[count - 2])), NEW_POINT_BEYOND);
	Vec inSight = boxClamp(boxGrown(PLAYFIELD, IN_SIGHT), beyond);
	return boxHolds(boxGrown(PLAYFIELD, IN_SIGHT / 2.0F), last) ? inSight : beyond;
}

static void addGrip(Grips *grips, DragKind kind, int index, Vec at)
{
	grips->items[grips->count++] = (Grip){kind, index, at};
}

/* The first that the pointer reaches is the one that it takes. */
static void listGrips(const Group *group, const GroupShape *shape, Grips *grips)
{
	grips->count = 0;
	for (int i = 0; i < shape->points.count; i++) {
		addGrip(grips, DRAG_POINT, i, shape->points.items[i]);
	}
	if (shape->points.count == 0 && group->route.path != PATH_HOLD) {
		addGrip(grips, DRAG_DIRECTION, 0, vecAlong(shape->start, vecFromAngle(shape->angle), ARROW_LENGTH));
	}
	if (shape->count > 1) {
		Vec last = vecAlong(shape->start, shape->step, (float)(shape->count - 1));
		addGrip(grips, DRAG_STEP, 0, (Vec){last.x + STEP_OFFSET, last.y});
	}
	for (int i = shape->startsAtPoint; i <= shape->points.count; i++) {
		addGrip(grips, DRAG_NEW_POINT, i, newPointAt(shape, i));
	}
}

static int markerCount(const Editor *editor)
{
	return editorWave(editor) ? minInt(editorWave(editor)->groups.count, MOST_MARKERS) : 0;
}

float handlesReach(const Editor *editor, const Entity *entity)
{
	Vec reach = shapeReach(entity->hitbox);
	return maxFloat(reach.x, reach.y) * fieldZoom(editor) + 9;
}

float handlesSnap(const Editor *editor, float value, float step)
{
	return editor->ui.desk.shift ? roundf(value) : roundf(value / step) * step;
}

static Vec snapped(const Editor *editor, Vec from, Vec by)
{
	return (Vec){
		fabsf(by.x) < GRID / 2.0F && !editor->ui.desk.shift ? from.x : handlesSnap(editor, from.x + by.x, GRID),
		fabsf(by.y) < GRID / 2.0F && !editor->ui.desk.shift ? from.y : handlesSnap(editor, from.y + by.y, GRID)};
}

static void dragGroup(Editor *editor, const Group *group, Vec by)
{
	const Drag *drag = &editor->drag;
	const GroupShape *shape = &drag->shape;
	by.x *= shape->side;
	if (drag->kind == DRAG_START) {
		/* A drag sideways shouldn't give a y to a group that comes from above by itself. */
		by.y = shape->hasY || shape->startsAtPoint || fabsf(by.y) > LEAST_Y_DRAG ? by.y : 0;
		editMove(editor, shape, vecSub(snapped(editor, shape->start, by), shape->start));
	} else if (drag->kind == DRAG_POINT) {
		editMovePoint(editor, drag->index, drag->origin, snapped(editor, drag->origin, by));
	} else if (drag->kind == DRAG_DIRECTION) {
		float angle = (float)vecAngle(vecSub(vecAdd(drag->origin, by), shape->start));
		editNumber(editor, "angle", &group->route.angle, handlesSnap(editor, angle, ANGLE_GRID));
	} else if (drag->kind == DRAG_STEP) {
		Vec step = vecAlong(shape->step, by, 1 / (float)(shape->count - 1));
		step = (Vec){handlesSnap(editor, step.x, GRID / 2.0F), handlesSnap(editor, step.y, GRID / 2.0F)};
		if (step.x != group->stepX) {
			editNumber(editor, "stepX", &group->stepX, step.x);
		}
		if (step.y != group->stepY) {
			editNumber(editor, "stepY", &group->stepY, step.y);
		}
	}
}

static void followDrag(Editor *editor)
{
	const Drag *drag = &editor->drag;
	Vec by = vecScale(vecSub(editor->ui.desk.pointer, drag->from), 1 / fieldZoom(editor));
	if (drag->kind == DRAG_VIEW) {
		editor->field.pan = boxClamp(boxGrown((Box){0}, FIELD_HEIGHT), vecSub(drag->origin, by));
	} else if (drag->kind == DRAG_SHIP) {
		Vec ship = boxClamp(boxGrown(PLAYFIELD, -SHIP_MARGIN), vecAdd(drag->origin, by));
		editor->filmIsStale |= !vecWithin(ship, editor->ship, 0.1F);
		editor->ship = ship;
	} else if (editorGroup(editor)) {
		dragGroup(editor, editorGroup(editor), by);
	}
}

static const char *hintFor(DragKind kind)
{
	switch (kind) {
	case DRAG_POINT:
		return "Drag this point of the path, or right-click to remove it. Hold Shift to leave the grid.";
	case DRAG_NEW_POINT:
		return "Drag to add a point to the path, and bend it.";
	case DRAG_DIRECTION:
		return "Drag to turn the way that they set off.";
	default:
		return "Drag to spread the group out.";
	}
}

static bool useGrips(Editor *editor)
{
	const Group *group = editorGroup(editor);
	const Desk *desk = &editor->ui.desk;
	if (!group) {
		return false;
	}
	GroupShape shape;
	Grips grips;
	shapeOfGroup(editor->film.stage, group, &shape);
	listGrips(group, &shape, &grips);
	EACH (const Grip, grip, grips) {
		if (!vecWithin(shown(editor, &shape, grip->at), desk->pointer, GRIP_REACH)) {
			continue;
		}
		editor->hint = hintFor(grip->kind);
		if (desk->rightClick && grip->kind == DRAG_POINT) {
			editRemovePoint(editor, grip->index);
			projectEndStep(editor->project);
		} else if (desk->pressed) {
			Vec at = {roundf(grip->at.x), roundf(grip->at.y)};
			editor->choice.point = grip->kind == DRAG_POINT ? grip->index : UNSET;
			if (grip->kind == DRAG_NEW_POINT) {
				editAddPoint(editor, grip->index, at);
			}
			editorGrab(editor, editor->choice.point == UNSET ? grip->kind : DRAG_POINT, editor->choice.point);
			editor->drag.origin = at;
		}
		return true;
	}
	return false;
}

/* `side` is that of the enemy that is taken hold of, since a twin moves the other way. */
static void offerGroup(Editor *editor, int group, float side)
{
	editor->hint = arenaPrint(&editor->scratch, "%s: click to choose its group, and drag to move it.",
	                          editorWave(editor)->groups.items[group].enemy->def.name);
	if (editor->ui.desk.pressed) {
		editorChoose(editor, CHOSE_GROUP, group);
		editorGrab(editor, DRAG_START, 0);
		editor->drag.shape.side = side;
	}
}

/* The chosen group's comes first, since a copy lies on its original. */
static bool useMarkers(Editor *editor)
{
	int count = markerCount(editor);
	for (int i = 0; i < count; i++) {
		int index = (i + editor->choice.index) % count;
		GroupShape shape;
		shapeOfGroup(editor->film.stage, &editorWave(editor)->groups.items[index], &shape);
		if (vecWithin(markerAt(editor, &shape), editor->ui.desk.pointer, MARKER_REACH)) {
			offerGroup(editor, index, shape.side);
			return true;
		}
	}
	return false;
}

static bool useEntities(Editor *editor)
{
	const Stage *stage = editor->film.stage;
	const Entity *nearest = NULL;
	float least = INFINITY;
	EACH_ENTITY (const Entity, entity, stage->entities) {
		float distance = vecLength(vecSub(fieldToView(editor, entity->pos), editor->ui.desk.pointer));
		if ((entityIsBoss(entity) || filmGroupOf(stage, entity) != UNSET) && distance < handlesReach(editor, entity) &&
		    distance < least) {
			nearest = entity;
			least = distance;
		}
	}
	if (nearest && !entityIsBoss(nearest)) {
		offerGroup(editor, filmGroupOf(stage, nearest), nearest->side);
	} else if (nearest) {
		editor->hint = "Click to choose the boss. Its attacks are in the timeline.";
		if (editor->ui.desk.pressed) {
			editorChoose(editor, CHOSE_BOSS, 0);
		}
	}
	return nearest != NULL;
}

static void useShipOrView(Editor *editor)
{
	bool isOnShip = vecWithin(fieldToView(editor, editor->ship), editor->ui.desk.pointer, SHIP_REACH);
	editor->hint = isOnShip ? "Drag the ship, to see where aimed fire goes." : editor->hint;
	if (editor->ui.desk.pressed) {
		if (!isOnShip) {
			editorChoose(editor, CHOSE_WAVE, 0);
		}
		editorGrab(editor, isOnShip ? DRAG_SHIP : DRAG_VIEW, 0);
		editor->drag.origin = isOnShip ? editor->ship : editor->field.pan;
	}
}

void handlesTick(Editor *editor)
{
	const Desk *desk = &editor->ui.desk;
	if (editor->drag.kind != DRAG_NONE) {
		if (editor->drag.hasMoved && editor->drag.kind <= DRAG_VIEW) {
			followDrag(editor);
		}
		return;
	}
	if (!uiHovers(&editor->ui, editor->panels.field)) {
		return;
	}
	editor->field.zoomSteps = clampInt(editor->field.zoomSteps + desk->wheel, -MOST_ZOOM_STEPS, MOST_ZOOM_STEPS);
	if (!useGrips(editor) && !useMarkers(editor) && !useEntities(editor)) {
		useShipOrView(editor);
	}
}

void handlesAddPoint(Editor *editor)
{
	GroupShape shape;
	shapeOfGroup(editor->film.stage, editorGroup(editor), &shape);
	int index =
		editor->choice.point == UNSET ? shape.points.count : minInt(editor->choice.point + 1, shape.points.count);
	editAddPoint(editor, index, newPointAt(&shape, index));
}

/* Each group's start shows its enemy, whether or not that has come yet. */
static void drawMarkers(const Editor *editor, const Scene *scene)
{
	for (int i = 0; i < markerCount(editor); i++) {
		const Group *group = &editorWave(editor)->groups.items[i];
		GroupShape shape;
		shapeOfGroup(editor->film.stage, group, &shape);
		Vec at = markerAt(editor, &shape);
		bool isChosen = group == editorGroup(editor);
		float side = isChosen ? 32 : 24;
		Box box = boxGrown((Box){at.x, at.y}, side / 2);
		drawFill(scene->list, box, faded(INK_DEEP, 0.75F));
		drawThumbnail(scene, group->enemy->sprite, at, side - 4);
		drawFrame(scene->list, box, isChosen ? 2 : 1, isChosen ? WHITE : editorGroupColor(i));
	}
}

static void drawGrip(const Editor *editor, DrawList *list, const GroupShape *shape, const Grip *grip)
{
	Vec at = shown(editor, shape, grip->at), start = shown(editor, shape, shape->start);
	bool isLit = vecWithin(at, editor->ui.desk.pointer, GRIP_REACH) ||
	             (grip->kind == DRAG_POINT && grip->index == editor->choice.point);
	Color ink = isLit ? INK_GOLD : WHITE;
	Box box = boxGrown((Box){at.x, at.y}, 7);
	if (grip->kind == DRAG_DIRECTION) {
		Vec way = vecUnit(vecSub(at, start)), tip = vecAlong(at, way, 7), back = vecAlong(at, way, -7);
		drawLine(list, vecAlong(start, way, MARKER_REACH), tip, 2, ink);
		drawLine(list, vecAlong(back, vecSideways(way), 9), tip, 3.5F, ink);
		drawLine(list, vecAlong(back, vecSideways(way), -9), tip, 3.5F, ink);
	} else if (grip->kind == DRAG_STEP) {
		drawLine(list, vecAlong(start, vecUnit(vecSub(at, start)), MARKER_REACH), at, 1, faded(ink, 0.5F));
		drawFill(list, box, ink)->facing = vecFromAngle(45);
	} else if (grip->kind == DRAG_POINT) {
		drawFill(list, boxGrown(box, 1.5F), INK_DEEP);
		drawFill(list, box, ink);
	} else {
		drawFill(list, box, faded(INK_DEEP, 0.85F));
		drawFill(list, (Box){at.x - 6, at.y - 1, 12, 2}, ink);
		drawFill(list, (Box){at.x - 1, at.y - 6, 2, 12}, ink);
	}
}

void handlesDraw(const Editor *editor, const Scene *scene)
{
	drawMarkers(editor, scene);
	if (editorGroup(editor)) {
		GroupShape shape;
		Grips grips;
		shapeOfGroup(editor->film.stage, editorGroup(editor), &shape);
		listGrips(editorGroup(editor), &shape, &grips);
		EACH (const Grip, grip, grips) {
			drawGrip(editor, scene->list, &shape, grip);
		}
	}
}
