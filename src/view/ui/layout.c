#include "view/ui/layout.h"

#include "platform/video/window.h"
#include "view/ui/touchplan.h"

enum { WIDE_VIEW = FIELD_WIDTH + 2 * (PANEL_WIDTH + 2 * PANEL_INSET) - 28 };

/* Narrower than this, panels would shrink the field too much. */
#define NARROWEST_WITH_PANELS 1.45F
/* Any more, and a player's four panels would not fit. */
#define MOST_PANEL_ZOOM 1.38F

Box layoutView(Vec windowSize, float leastWidth)
{
	float aspect = windowSize.x / windowSize.y;
	float fieldWidth = aspect >= NARROWEST_WITH_PANELS ? WIDE_VIEW : FIELD_WIDTH;
	float width = maxFloat(maxFloat(leastWidth, fieldWidth), FIELD_HEIGHT * aspect), height = width / aspect;
	return (Box){(FIELD_WIDTH - width) / 2, (FIELD_HEIGHT - height) / 2, width, height};
}

bool layoutHasPanels(Box view)
{
	return view.w >= WIDE_VIEW;
}

float layoutPanelX(Margin side)
{
	return side == MARGIN_LEFT ? -PANEL_INSET - PANEL_WIDTH : FIELD_WIDTH + PANEL_INSET;
}

float layoutShortSide(void)
{
	Vec middle = windowPointAt((Vec){0.5F, 0.5F});
	return 2 * minFloat(middle.x, middle.y);
}

float layoutPanelZoom(Box view)
{
	float zoom = (-view.x - touchColumnWidth(view)) / (PANEL_INSET + PANEL_WIDTH);
	return zoom > 1 && layoutShortSide() < WIDEST_PHONE ? minFloat(zoom, MOST_PANEL_ZOOM) : 1;
}

float layoutPanelFoot(Box view)
{
	return FIELD_HEIGHT / layoutPanelZoom(view) - PANEL_INSET;
}

void layoutEnlargePanels(DrawList *list, Margin side, int first)
{
	drawEnlarge(list, first, (Vec){side == MARGIN_LEFT ? 0 : FIELD_WIDTH, 0}, layoutPanelZoom(list->view));
}

void layoutBeginMargin(const Scene *scene, Margin margin, const Sector *sector)
{
	DrawList *list = scene->list;
	Box view = list->view;
	const Box areas[] = {{view.x, view.y, -view.x, view.h},
	                     {FIELD_WIDTH, view.y, -view.x, view.h},
	                     {0, view.y, FIELD_WIDTH, -view.y},
	                     {0, FIELD_HEIGHT, FIELD_WIDTH, -view.y}};
	const Vec outwards[] = {{-1, 0}, {1, 0}, UP, DOWN};
	Box area = areas[margin];
	drawRegion(list, area);
	drawFill(list, boxGrown(area, 2), INK_DEEP);

	/* The sector's sky, still and dim. */
	const Sprite *sky = sector->layers.items[0].sprite;
	Vec size = spriteSize(sky);
	if (area.w <= size.x && area.h <= size.y) {
		Pose pose = poseAt(scene, boxCentre(area));
		pose.seconds = 0;
		pose.color = (Color)RGB(0x606478);
		sceneSprite(scene, sky, pose);
	}
	for (int i = 0; i < 6; i++) {
		float reach = (float)(2 + i * i);
		Box edge = PLAYFIELD;
		edge.x += outwards[margin].x * reach;
		edge.y += outwards[margin].y * reach;
		drawFill(list, edge, faded(sector->accent, i == 0 ? 0.55F : 0.025F));
	}
}
