#include "platform/video/cpu/grounds.h"

/* How many columns start before that x. */
static int columnsBefore(const Grounds *grounds, int x)
{
	return (clampInt(x - grounds->area.x, 0, grounds->area.w) + GROUND_WIDTH - 1) / GROUND_WIDTH;
}

void groundsBegin(Grounds *grounds, SDL_Rect area)
{
	grounds->area = area;
	grounds->count = columnsBefore(grounds, area.x + area.w);
	grounds->highest = NO_GROUND;
	for (int i = 0; i < grounds->count; i++) {
		grounds->of[i] = NO_GROUND;
	}
}

/* In the columns that lie wholly between the two. */
static void hide(Grounds *grounds, int layer, int left, int right)
{
	const SDL_Rect area = grounds->area;
	const int end = right >= area.x + area.w ? grounds->count : (right - area.x) / GROUND_WIDTH;
	for (int i = columnsBefore(grounds, left); i < end; i++) {
		grounds->of[i] = (int16_t)layer;
		grounds->highest = layer;
	}
}

/* Whether that column of the picture's tiles is solid from `top` for `height` pixels. */
static bool isSolid(const Picture *picture, int column, int top, int height)
{
	for (int row = top / TILE_HEIGHT; row <= (top + height - 1) / TILE_HEIGHT; row++) {
		if (picture->covers[row * pictureTilesAcross(picture) + column] != COVER_SOLID) {
			return false;
		}
	}
	return true;
}

void groundsAdd(Grounds *grounds, int layer, SDL_Rect box, const Picture *picture)
{
	const SDL_Rect area = grounds->area;
	if (box.y > area.y || box.y + box.h < area.y + area.h) {
		return;
	}
	if (!picture || picture->opaque) {
		hide(grounds, layer, box.x, box.x + box.w);
		return;
	}
	for (int first = 0, end = 0; first < pictureTilesAcross(picture); first = ++end) {
		while (end < pictureTilesAcross(picture) && isSolid(picture, end, area.y - box.y, area.h)) {
			end++;
		}
		if (end > first) {
			hide(grounds, layer, box.x + first * TILE_WIDTH, box.x + minInt(box.w, end * TILE_WIDTH));
		}
	}
}

int groundsLowest(const Grounds *grounds)
{
	int lowest = grounds->highest;
	for (int i = 0; i < grounds->count; i++) {
		lowest = minInt(lowest, grounds->of[i]);
	}
	return lowest;
}

bool groundsNextSeen(const Grounds *grounds, int layer, SDL_Rect box, SDL_Rect *part)
{
	const SDL_Rect area = grounds->area;
	const int last = columnsBefore(grounds, box.x + box.w);
	int first = part->w ? columnsBefore(grounds, part->x + part->w) : maxInt(0, box.x - area.x) / GROUND_WIDTH;
	while (first < last && grounds->of[first] > layer) {
		first++;
	}
	int end = first;
	while (end < last && grounds->of[end] <= layer) {
		end++;
	}
	*part = (SDL_Rect){area.x + first * GROUND_WIDTH, area.y, minInt(area.w, end * GROUND_WIDTH) - first * GROUND_WIDTH,
	                   area.h};
	return first < last;
}
