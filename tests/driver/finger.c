#include "driver/finger.h"

#include "app/controls.h"

enum { SWIPE_TICKS = 10, MOST_SWIPES = 40 };

static Vec shares[MAX_FINGERS];

static void send(SDL_EventType type, int finger)
{
	SDL_PushEvent(&(SDL_Event){
		.tfinger = {type, .touchId = 1, .fingerId = 100 + finger, .x = shares[finger].x, .y = shares[finger].y}});
}

static void place(int finger, Vec at)
{
	Box view = app->list->view;
	shares[finger] = (Vec){(at.x - view.x) / view.w, (at.y - view.y) / view.h};
}

void fingerLand(int finger, Vec at)
{
	place(finger, at);
	send(SDL_FINGERDOWN, finger);
}

void fingerMove(int finger, Vec to)
{
	place(finger, to);
	send(SDL_FINGERMOTION, finger);
}

void fingerLift(int finger)
{
	send(SDL_FINGERUP, finger);
}

void fingerTap(Vec at)
{
	fingerLand(MAX_FINGERS - 1, at);
	fingerLift(MAX_FINGERS - 1);
	ticks(2);
}

void gameOpenTouched(Startup startup, const char *home, int width, int height)
{
	startup.window.width = width;
	startup.window.height = height;
	startup.window.exactSize = true;
	gameOpenWith(startup, home);
	fingerTap((Vec){4, 4});
}

void fingerSwipe(Vec from, Vec by)
{
	fingerLand(0, from);
	for (int i = 1; i <= SWIPE_TICKS; i++) {
		fingerMove(0, vecAlong(from, by, fraction(i, SWIPE_TICKS)));
		tickUndrawn();
	}
	fingerLift(0);
	ticks(1);
}

static const TouchButton *findButton(const char *label)
{
	frame();
	EACH (const TouchButton, button, app->controls->touch.plan.buttons) {
		if (strcmp(button->label, label) == 0) {
			return button;
		}
	}
	return NULL;
}

bool hasTouchButton(const char *label)
{
	return devicesUsingTouch() && findButton(label);
}

Vec touchButtonAt(const char *label)
{
	assertThat(hasTouchButton(label), "no button \"%s\" in:\n%s", label, screenText());
	return boxCentre(findButton(label)->box);
}

void fingerPress(const char *label)
{
	fingerTap(touchButtonAt(label));
}

void fingerChoose(const char *label)
{
	const Menu *menu = &screenTop(app)->menu;
	frame();
	for (int swipes = 0; swipes < MOST_SWIPES; swipes++) {
		for (int i = 0; i < minInt(menu->shown, menu->count - menu->top); i++) {
			if (strncmp(menu->rows[i].label, label, strlen(label)) == 0) {
				Box row = menuRowBox(menu, menu->top + i);
				fingerTap((Vec){row.x + 40, boxCentre(row).y});
				return;
			}
		}
		fingerSwipe(boxCentre(menu->box), (Vec){0, -60});
	}
	assertThat(false, "no row \"%s\" in:\n%s", label, screenText());
}
