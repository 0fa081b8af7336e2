#include "app/stack.h"

#include "app/controls.h"
#include "app/settings.h"

#include <assert.h>
#include <stdlib.h>

enum { FADE_TICKS = 18 };

void *screenState(const App *app, const Delegate *delegate)
{
	const Screen *screen = screenTop(app);
	while (screen > app->screens->items && screen->delegate != delegate) {
		screen--;
	}
	assert(screen->delegate == delegate);
	return screen->state;
}

static void freeState(const Delegate *delegate, void *state)
{
	if (delegate && delegate->close) {
		delegate->close(state);
	}
	free(state);
}

/* A NULL delegate only drops the screen that was waiting. */
static void *setWaiting(WaitingScreen *waiting, const Delegate *delegate)
{
	freeState(waiting->delegate, waiting->state);
	*waiting = (WaitingScreen){delegate, delegate && delegate->stateSize ? allocate(delegate->stateSize) : NULL};
	return waiting->state;
}

void *screenPush(App *app, const Delegate *delegate)
{
	return setWaiting(&app->screens->waiting[WAITING_PUSHED], delegate);
}

void screenPop(App *app)
{
	app->screens->closes++;
}

void *screenSwitch(App *app, const Delegate *bottom, const Delegate *over)
{
	ScreenStack *stack = app->screens;
	stack->closes = stack->count;
	setWaiting(&stack->waiting[WAITING_BOTTOM], bottom);
	setWaiting(&stack->waiting[WAITING_OVER], over);
	setWaiting(&stack->waiting[WAITING_PUSHED], NULL);
	stack->fade = FADE_TICKS;
	return stack->waiting[WAITING_BOTTOM].state;
}

static void closeScreens(ScreenStack *stack)
{
	for (; stack->closes > 0 && stack->count > 0; stack->closes--) {
		Screen *screen = &stack->items[--stack->count];
		freeState(screen->delegate, screen->state);
	}
	stack->closes = 0;
}

static void openScreens(App *app)
{
	ScreenStack *stack = app->screens;
	for (int i = 0; i < WAITING_COUNT; i++) {
		WaitingScreen next = stack->waiting[i];
		stack->waiting[i] = (WaitingScreen){0};
		if (!next.delegate) {
			continue;
		}
		stack->items[stack->count++] = (Screen){next.delegate, next.state};
		if (next.delegate->open) {
			next.delegate->open(app, next.state);
		}
	}
}

bool screenApplyChanges(App *app)
{
	ScreenStack *stack = app->screens;
	bool changed = false;
	while (stack->closes > 0 || stack->waiting[WAITING_BOTTOM].delegate || stack->waiting[WAITING_PUSHED].delegate) {
		changed = true;
		closeScreens(stack);
		openScreens(app);
		controlsChangeScreen(app->controls);
		settingsSave(app);
		/* A menu's rows come from its logic, so that must run once before the menu can be drawn. */
		*app->commands = (Commands){0};
		if (stack->count > 1) {
			screenTop(app)->justShown = true;
			screenTop(app)->delegate->logic(app);
			screenTop(app)->justShown = false;
		}
	}
	return changed;
}

void screenCloseAll(App *app)
{
	screenSwitch(app, NULL, NULL);
	closeScreens(app->screens);
}
