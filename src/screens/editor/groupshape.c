#include "screens/editor/groupshape.h"

#include "game/waves.h"

enum { ABOVE_FIELD = -40, SHAPE_WORK = 100000 };

void shapeOfGroup(Stage *stage, const Group *group, GroupShape *shape)
{
	Ledger ledger = SCRATCH_LEDGER(SHAPE_WORK);
	stage->workLeft = SHAPE_WORK;
	Roster roster = waveRoster(stage, group);
	rosterNext(&roster, ledger);
	Group first = *group;
	memberApply(roster.member, &first.def, ledger);
	int path = first.route.path;
	bool stays = path == PATH_HOLD || path == PATH_HOVER || path == PATH_RAM;
	shape->start = (Vec){isnan(first.x) ? FIELD_WIDTH / 2.0F : first.x, !isnan(first.y)                 ? first.y
	                                                                    : stays && !first.enemy->ground ? STATION_Y
	                                                                                                    : ABOVE_FIELD};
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
