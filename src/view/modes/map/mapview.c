#include "view/modes/map/mapview.h"

#include "view/effects/effects.h"
#include "view/ui/theme.h"

/* In cells: how far a picture may stick out of its own. */
enum { OVERHANG = 2 };

void mapDrawBackdrop(const Scene *scene, const StageView *view, const Stage *stage, float brightness)
{
	DrawList *list = scene->list;
	Vec camera = stageViewOffset(scene, view, stage);
	drawFill(list, boxGrown(list->view, 2), BLACK);
	EACH (const Parallax, layer, missionSetting(stage->content->mission, &stage->content->game)->backdrop) {
		backdropTile(scene, layer->sprite, vecScale(camera, -layer->depth));
	}
	drawFill(list, boxGrown(list->view, 2), faded(BLACK, 1 - brightness));
}

static int exposedSides(const Map *map, Cell cell)
{
	int sum = 0;
	for (int i = 0; i < CELL_SIDES; i++) {
		Cell next = cellBeside(cell, i, 1);
		bool joins = mapHolds(map, next) ? mapTile(map, next)->sprite == mapTile(map, cell)->sprite
		                                 : mapTile(map, cell)->tile == TILE_WALL;
		sum += joins ? 0 : 1 << i;
	}
	return sum;
}

/* It stands on the cell's lower edge, but for a pixel that hides the seam. */
static void drawOnCell(const Scene *scene, const Sprite *sprite, Cell cell, int frame)
{
	Pose pose = poseAt(scene, vecAlong(cellCentre(cell), UP, (spriteSize(sprite).y - TILE) / 2 - 1));
	pose.frame = frame == FRAME_BY_TIME && sprite->fps == 0 ? (int)(hashCell(0, cell) % 840) : frame;
	sceneSprite(scene, sprite, pose);
}

static void drawTile(const Scene *scene, const Stage *stage, Cell cell)
{
	const Map *map = worldOf(stage)->terrain.map;
	const Tile *tile = mapTile(map, cell);
	if (tile->sprite && !(tile->tile == TILE_GATE && terrainAt(worldOf(stage)->terrain, cell) == TILE_OPEN)) {
		drawOnCell(scene, tile->sprite, cell, tile->joins ? exposedSides(map, cell) : FRAME_BY_TIME);
	}
}

/* A window may show more than the decks, and there is only hull out there. */
static void drawSurround(DrawList *list, Box seen, Box inside)
{
	const Color hull = RGB(0x070b14);
	drawFill(list, (Box){seen.x, seen.y, seen.w, maxFloat(0, -seen.y)}, hull);
	drawFill(list, (Box){seen.x, inside.h, seen.w, maxFloat(0, seen.y + seen.h - inside.h)}, hull);
	drawFill(list, (Box){seen.x, seen.y, maxFloat(0, -seen.x), seen.h}, hull);
	drawFill(list, (Box){inside.w, seen.y, maxFloat(0, seen.x + seen.w - inside.w), seen.h}, hull);
}

void mapDrawTiles(const Scene *scene, const Stage *stage, Cell marked, const Sprite *mark,
                  bool (*isGone)(const Stage *stage, Cell cell))
{
	const Map *map = worldOf(stage)->terrain.map;
	const Sprite *floor = missionSetting(stage->content->mission, &stage->content->game)->floor;
	Box seen = boxGrown(scene->list->view, OVERHANG * TILE);
	seen.x -= scene->list->offset.x;
	seen.y -= scene->list->offset.y;
	if (!floor) {
		drawSurround(scene->list, seen, worldExtent(stage));
	}
	Cell first = cellAt((Vec){maxFloat(0, seen.x), maxFloat(0, seen.y)}),
		 last = cellAt((Vec){seen.x + seen.w, seen.y + seen.h});
	/* The floor, then props, then the walls over their edges. */
	for (int pass = floor ? 0 : 1; pass < 3; pass++) {
		for (Cell cell = first; cell.y <= minInt(last.y, map->height - 1); cell.y++) {
			for (cell.x = first.x; cell.x <= minInt(last.x, map->width - 1); cell.x++) {
				bool isWall = mapTile(map, cell)->tile == TILE_WALL;
				if (pass == 0 && !isWall) {
					drawOnCell(scene, floor, cell, FRAME_BY_TIME);
				} else if (pass == 1 && mark && cellIs(cell, marked)) {
					drawOnCell(scene, mark, cell, FRAME_BY_TIME);
				} else if (pass == 1 + isWall && !(isGone && isGone(stage, cell))) {
					drawTile(scene, stage, cell);
				}
			}
		}
	}
}

void mapHear(StageView *view, const Event *event)
{
	if (event->type == EVENT_GATE) {
		cuePlay(view, view->content->sounds[SOUND_GATE_OPEN], event);
		particlesSparks(&view->particles, event->at, 10, 8, WHITE);
		particlesGlow(&view->particles, event->at, 200, 24, INK_CYAN);
	}
}

void mapPuffSmoke(Particles *particles, Vec at, int count, float spread, Color color)
{
	for (int i = 0; i < count; i++) {
		Vec drift = particlesScatter(particles, (Vec){0, -spread / 2}, (Vec){spread, spread / 2});
		particleAdd(particles, (Particle){SPRITE_SMOKE, at, drift, 26, 20, 30 + 16 * spread, color});
	}
}
