#include "screens/editor/groupshape.h"

#include "game/waves.h"

enum { ABOVE_FIELD = -40, SHAPE_WORK = 100000 };

Vec shapeStart(const Group *group)
{
	int path = group->route.path;
	if (path == PATH_SPLINE && group->route.points.count > 0 && isnan(group->x) && isnan(group->y)) {
		return group->route.points.items[0].at;
	}
	bool stays = path == PATH_HOLD || path == PATH_HOVER || path == PATH_RAM;
	float usualY = stays && !group->enemy->ground ? STATION_Y : ABOVE_FIELD;
	return (Vec){isnan(group->x) ? FIELD_WIDTH / 2.0F : group->x, isnan(group->y) ? usualY : group->y};
}

void shapeOfGroup(Stage *stage, const Group *group, GroupShape *shape)
{
	Ledger ledger = SCRATCH_LEDGER(SHAPE_WORK);
	stage->workLeft = SHAPE_WORK;
	Roster roster = waveRoster(stage, group);
	rosterNext(&roster, ledger);
	Group first = *group;
	memberApply(roster.member, &first.def, ledger);
	int path = first.route.path;
	shape->start = shapeStart(&first);
	shape->step = roster.step;
	shape->count = roster.member.count;
	shape->delay = roster.tick;
	shape->every = roster.every;
	shape->angle = first.route.angle;
	shape->side = group->mirror ? -1 : 1;
	shape->hasY = !isnan(first.y);
	shape->points.count = path == PATH_SPLINE ? minInt(first.route.points.count, COUNT_OF(shape->points.items)) : 0;
	for (int i = 0; i < shape->points.count; i++) {
		shape->points.items[i] = memberPoint(roster.member, &first.route, i, ledger);
	}
	shape->startsAtPoint = shape->points.count > 0 && isnan(first.x) && isnan(first.y);
	shape->start = shape->startsAtPoint ? shape->points.items[0] : shape->start;
}
