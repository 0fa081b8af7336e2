#include "platform/input/desk.h"

#include "base/text.h"
#include "platform/input/devices.h"
#include "platform/video/window.h"

#include <SDL.h>

static struct {
	Desk now; /* What lasts from one event to the next, and the wheel and movement since the last tick. */
	POOL(Desk, 128) queue;
} input;

static Desk *enqueue(void)
{
	input.queue.count += !POOL_IS_FULL(input.queue);
	Desk *last = &input.queue.items[input.queue.count - 1];
	*last = input.now;
	input.now.wheel = 0;
	input.now.moved = false;
	return last;
}

static void setButton(bool down)
{
	if (down || input.now.held) {
		input.now.held = down;
		Desk *change = enqueue();
		change->pressed = down;
		change->released = !down;
	}
}

static void handleButton(const SDL_MouseButtonEvent *event)
{
	input.now.pointer = windowShareAt(event->x, event->y);
	if (event->button == SDL_BUTTON_LEFT) {
		setButton(event->state);
		if (event->state) {
			input.queue.items[input.queue.count - 1].doubleClick = event->clicks == 2;
		}
	} else if (event->button == SDL_BUTTON_RIGHT && event->state) {
		enqueue()->rightClick = true;
	}
}

static void handleKey(const SDL_KeyboardEvent *event)
{
	SDL_Keysym key = event->keysym;
	/* Windows reports AltGr as Ctrl with Alt. */
	input.now.ctrl = key.mod & (KMOD_CTRL | KMOD_GUI) && !(key.mod & KMOD_ALT);
	input.now.shift = key.mod & KMOD_SHIFT;
	if (!event->state || *devicesComposition() || key.mod & KMOD_LALT || key.scancode >= SDL_SCANCODE_LCTRL) {
		return;
	}
	/* On a layout with no Latin letters, shortcuts go by where those letters would be. */
	bool isAscii = key.sym > 0 && key.sym < 128;
	const char *name = isAscii ? SDL_GetKeyName(key.sym) : SDL_GetScancodeName(key.scancode);
	Desk *press = enqueue();
	SDL_strlcpy(press->key, key.scancode == SDL_SCANCODE_KP_ENTER ? "Return" : name, sizeof press->key);
	press->repeats = event->repeat;
}

/* A key's text joins it, so that a letter takes one tick. */
static void handleText(const char *text)
{
	Desk *last = input.queue.count > 0 ? &input.queue.items[input.queue.count - 1] : NULL;
	last = last && last->key[0] && !last->key[1] && !*last->typed ? last : enqueue();
	SDL_strlcpy(last->typed, text, sizeof last->typed);
}

void deskHandle(const SDL_Event *event)
{
	switch (event->type) {
	case SDL_KEYDOWN:
	case SDL_KEYUP:
		handleKey(&event->key);
		break;
	case SDL_TEXTINPUT:
		handleText(event->text.text);
		break;
	case SDL_MOUSEMOTION:
		input.now.pointer = windowShareAt(event->motion.x, event->motion.y);
		input.now.moved = true;
		break;
	case SDL_MOUSEWHEEL:
		input.now.wheel += event->wheel.y;
		break;
	case SDL_MOUSEBUTTONDOWN:
	case SDL_MOUSEBUTTONUP:
		handleButton(&event->button);
		break;
	case SDL_WINDOWEVENT:
		if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
			input.now.ctrl = input.now.shift = false;
			setButton(false);
		}
		break;
	default:
		break;
	}
}

Desk deskTakeTick(void)
{
	if (input.queue.count == 0) {
		enqueue();
	}
	Desk taken = input.queue.items[0];
	SDL_memmove(input.queue.items, input.queue.items + 1, (size_t)--input.queue.count * sizeof taken);
	return taken;
}

void deskClear(void)
{
	input.queue.count = 0;
	input.now = (Desk){input.now.pointer, .ctrl = input.now.ctrl, .shift = input.now.shift};
}

bool deskKey(const Desk *desk, const char *key)
{
	return SDL_strcmp(desk->key, key) == 0;
}

static bool skipPrefix(const char **text, const char *prefix)
{
	const char *rest = textAfter(*text, prefix);
	*text = rest ? rest : *text;
	return rest;
}

bool deskShortcut(const Desk *desk, const char *shortcut)
{
	bool ctrl = skipPrefix(&shortcut, "Ctrl+"), shift = skipPrefix(&shortcut, "Shift+");
	return desk->ctrl == ctrl && desk->shift == shift && deskKey(desk, shortcut);
}

void clipboardWrite(const char *text)
{
	SDL_SetClipboardText(text);
}

void clipboardRead(Buffer *out)
{
	char *text = SDL_GetClipboardText();
	bufferPrint(out, "%s", text);
	SDL_free(text);
}
