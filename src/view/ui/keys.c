#include "view/ui/keys.h"

const char *const actionTitles[ACTION_COUNT] = {"Up",    "Down", "Left",  "Right",  "Fire",
                                                "Focus", "Bomb", "Pause", "Rewind", "Pounce"};

ControlText keysFixedLabel(const char *name)
{
	return controlLabel(controlNamed(name));
}

ControlText keysLabel(const Options *options, Action action)
{
	if (devicesUsingTouch()) {
		static const ControlText gestures[ACTION_COUNT] = {{"Drag"}, {"Drag"}, {"Drag"}, {"Drag"}, {"Auto"},
		                                                   {"Hold"}, {"Tap"},  {"Tap"},  {"Hold"}, {"Tap"}};
		return gestures[action];
	}
	const Binding *binding = &options->bindings[action];
	EACH (const Control, control, *binding) {
		if (controlIsPad(*control) == devicesUsingPad()) {
			return controlLabel(*control);
		}
	}
	return binding->count > 0 ? controlLabel(binding->items[0]) : (ControlText){"?"};
}

ControlText keysConfirmLabel(void)
{
	return devicesUsingPad()     ? keysFixedLabel("pad a")
	       : devicesUsingTouch() ? (ControlText){"Tap"}
	                             : (ControlText){"Enter"};
}

ControlText keysBackLabel(void)
{
	return devicesUsingPad() ? keysFixedLabel("pad b") : (ControlText){"Esc"};
}

Hint keysHint(const Options *options, Action action)
{
	return (Hint){{keysLabel(options, action)}, actionTitles[action]};
}

Hint keysMoveHint(const Options *options)
{
	if (devicesUsingTouch()) {
		return (Hint){{keysLabel(options, ACTION_UP)}, "Move"};
	}
	if (devicesUsingPad() && bindingHas(&options->bindings[ACTION_UP], controlNamed("pad stickup"))) {
		return (Hint){{{"Stick"}}, "Move"};
	}
	return (Hint){{keysLabel(options, ACTION_UP), keysLabel(options, ACTION_LEFT), keysLabel(options, ACTION_DOWN),
	               keysLabel(options, ACTION_RIGHT)},
	              "Move"};
}

static float drawCaps(DrawList *list, Vec at, float size, float opacity, const Hint *hint)
{
	float width = 0;
	for (int i = 0; i < COUNT_OF(hint->keys) && hint->keys[i].text[0]; i++) {
		width += drawKeyCap(list, (Vec){at.x + width, at.y}, size, hint->keys[i].text, opacity) + size / 4;
	}
	return width;
}

/* With no list it only measures. */
static float drawHintRow(DrawList *list, Vec at, float size, float opacity, const Hint *hints, int count)
{
	TextStyle style = body(size + 2, faded(INK_TEXT, opacity), ALIGN_LEFT);
	float width = 0;
	for (const Hint *hint = hints; hint < hints + count; hint++) {
		width += hint > hints ? size * 1.4F : 0;
		width += drawCaps(list, (Vec){at.x + width, at.y}, size, opacity, hint) + size / 4;
		if (list) {
			drawShadowed(list, (Vec){at.x + width, at.y}, style, hint->meaning);
		}
		width += textWidth(style, hint->meaning);
	}
	return width;
}

void keysDrawHints(DrawList *list, Vec middle, float size, float opacity, const Hint *hints, int count)
{
	size = floorf(size * minFloat(1, (FIELD_WIDTH - 50) / drawHintRow(NULL, middle, size, opacity, hints, count)));
	middle.x -= drawHintRow(NULL, middle, size, opacity, hints, count) / 2;
	drawHintRow(list, middle, size, opacity, hints, count);
}

void keysDrawRow(DrawList *list, Box box, float size, float opacity, const Hint *hint)
{
	TextStyle style = body(size, faded(INK_TEXT, opacity), ALIGN_LEFT);
	float y = box.y + box.h / 2, room = box.w - textWidth(style, hint->meaning) - 8;
	size = floorf((size - 4) * minFloat(1, room / drawCaps(NULL, (Vec){0}, size - 4, 1, hint)));
	drawText(list, (Vec){box.x, y}, style, "%s", hint->meaning);
	drawCaps(list, (Vec){box.x + box.w - drawCaps(NULL, (Vec){0}, size, 1, hint), y}, size, opacity, hint);
}

void keysDrawTable(DrawList *list, Box box, const Content *content, const Options *options)
{
	Hint hints[] = {keysMoveHint(options),          keysHint(options, ACTION_FIRE),   keysHint(options, ACTION_FOCUS),
	                keysHint(options, ACTION_BOMB), keysHint(options, ACTION_POUNCE), {.meaning = NULL}};
	int count = COUNT_OF(hints) - !content->game.scoring->pounce;
	float height = box.h / (float)count;
	hints[count - 1] = keysHint(options, ACTION_PAUSE);
	for (int i = 0; i < count; i++) {
		keysDrawRow(list, (Box){box.x, box.y + height * (float)i, box.w, height}, 19, 1, &hints[i]);
	}
}
