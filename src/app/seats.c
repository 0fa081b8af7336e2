#include "app/seats.h"

void seatsPlaceSecond(Seats *seats, Device device, bool isFlying)
{
	seats->second = device;
	seats->sharesKeys = isFlying && device == DEVICE_KEYBOARD;
}

static bool isJoinKey(const Options *options, Control control)
{
	return bindingHas(&options->bindings[sharedBinding(1, ACTION_FIRE)], control) && !bindingsUse(options, control);
}

Control seatsJoinKey(const Options *options)
{
	EACH (const Control, key, options->bindings[sharedBinding(1, ACTION_FIRE)]) {
		if (isJoinKey(options, *key)) {
			return *key;
		}
	}
	return 0;
}

bool seatsIsJoinPress(const Seats *seats, const Options *options, Device device, Control control)
{
	if (controlIsPad(control)) {
		return seats->first != NO_DEVICE && device != seats->first &&
		       bindingHas(&options->bindings[ACTION_PAUSE], control);
	}
	return isJoinKey(options, control);
}

void seatsFollowPress(Seats *seats, const Options *options, Device device, Control control)
{
	bool hasPad = devicesHasPad(seats->second);
	if (!hasPad && controlIsPad(control) && device != seats->first) {
		seatsPlaceSecond(seats, device, true);
	} else if (!hasPad || isJoinKey(options, control)) {
		seatsPlaceSecond(seats, DEVICE_KEYBOARD, true);
	} else if (controlIsPad(control) && device != seats->second) {
		seats->first = device;
	}
}

/* NULL if the device is not that player's. */
static const Binding *bindingOn(const Seats *seats, const Options *options, int player, Action action, Device device)
{
	if (device == DEVICE_KEYBOARD && (seats->sharesKeys || player > 0)) {
		return player == 0 || seats->second == device ? &options->bindings[sharedBinding(player, action)] : NULL;
	}
	bool isSeconds = device != DEVICE_KEYBOARD && device == seats->second;
	return isSeconds == (player > 0) ? &options->bindings[action] : NULL;
}

uint32_t seatsHeldSince(const Seats *seats, const Options *options, int player, Action action)
{
	uint32_t latest = 0;
	for (Device device = DEVICE_KEYBOARD; device < DEVICE_COUNT; device++) {
		const Binding *binding = bindingOn(seats, options, player, action, device);
		for (int i = 0; binding && i < binding->count; i++) {
			uint32_t since = devicesHeldOn(device, binding->items[i]);
			latest = since > latest ? since : latest;
		}
	}
	return latest;
}

Control seatsControl(const Seats *seats, const Options *options, int player, Action action)
{
	Device device = maxInt(DEVICE_KEYBOARD, player > 0 ? seats->second : seats->first);
	const Binding *binding = bindingOn(seats, options, player, action, device);
	for (int i = 0; binding && i < binding->count; i++) {
		if (controlIsPad(binding->items[i]) == (device != DEVICE_KEYBOARD)) {
			return binding->items[i];
		}
	}
	return 0;
}
