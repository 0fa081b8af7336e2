/* How to play. */
#include "app/stack.h"
#include "game/ship/pods.h"
#include "screens/dialog.h"
#include "screens/screens.h"
#include "view/ui/keys.h"

static const Dialog dialog = {"How to play", 750, 680, 1};

static void logic(App *app)
{
	dialogBackRow(app, dialogMenu(app, &dialog));
}

static void drawTips(const Scene *scene, Box box)
{
	static const struct {
		SpriteId icon;
		float width;
		const char *title, *text;
	} tips[] = {
		{SPRITE_HITBOX, 24, "Only the dot counts",
	     "Bullets pass through your wings. Hold focus to see the dot, fly slowly and switch weapon."},
		{SPRITE_BOMB_ICON, 36, "Bomb your way out",
	     "A bomb clears every bullet. Pressed just after a hit, it still saves you."},
		{SPRITE_GEM, 24, "Keep the chain alive",
	     "Quick kills and near misses raise your multiplier. Wipe out a whole wave for a bonus."},
		{SPRITE_PAW_ICON, 36, "Let the screen fill, then pounce",
	     "Near misses and close kills fill the meter. Pounce, and each kill turns that enemy's bullets to gems."},
	};
	for (int i = 0; i < COUNT_OF(tips); i++) {
		float y = box.y + box.h * (float)i / COUNT_OF(tips);
		sceneIcon(scene, tips[i].icon, (Vec){box.x + 22, y + 30}, tips[i].width, WHITE);
		drawText(scene->list, (Vec){box.x + 62, y + 12}, display(20, INK_GOLD, ALIGN_LEFT), "%s", tips[i].title);
		drawWrapped(scene->list, (Box){box.x + 62, y + 25, box.w - 62, 54}, body(17, INK_TEXT, ALIGN_LEFT),
		            tips[i].text, SIZE_MAX);
	}
}

static void drawPods(const Scene *scene, Box box)
{
	static const char *const titles[POWER_UP_COUNT] = {"Guns", "Sidearms", "Fire rate", "Shield", "Drone", "Speed"};
	drawText(scene->list, (Vec){box.x, box.y + 12}, display(20, INK_GOLD, ALIGN_LEFT),
	         "A supply pod cycles: catch the offer you want");
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		float x = box.x + box.w * ((float)kind + 0.5F) / POWER_UP_COUNT;
		sceneIcon(scene, podSprite(kind), (Vec){x, box.y + 62}, 44, WHITE);
		drawText(scene->list, (Vec){x, box.y + 102}, body(17, INK_TEXT, ALIGN_CENTRE), "%s", titles[kind]);
	}
}

static void draw(App *app)
{
	Scene scene = dialogScene(app);
	Box page = dialogDraw(app, &dialog);
	Vec ship = {page.x + page.w - 130, page.y + 104};
	drawShip(&scene, ship, 110);
	sceneIcon(&scene, SPRITE_FOCUS_RING, ship, 150, faded(WHITE, 0.6F));
	sceneIcon(&scene, SPRITE_HITBOX, ship, 26, WHITE);
	keysDrawTable(app->list, (Box){page.x, page.y, 360, 210}, app->content, app->options);
	drawTips(&scene, (Box){page.x, page.y + 220, page.w, 328});
	drawPods(&scene, (Box){page.x, page.y + 550, page.w, 120});
}

const Delegate helpScreen = {logic, draw};
