// SDL takes every key and button for itself. This gives the browser back those that the game has no use for.
import { element, hasStopped, isCovered } from "./cover.js";

/** @param {KeyboardEvent} event */
function isTheBrowsers({ code, ctrlKey, metaKey, shiftKey }) {
	const withControl = shiftKey ? /^Key[IJR]$/ : /^Key[LR]$/;
	return isCovered() || code === "F11" || code === "F12" || ((ctrlKey || metaKey) && withControl.test(code));
}

/** Call it before the game starts, so that it hears first. */
export function shareKeys() {
	addEventListener("keydown", (event) => isTheBrowsers(event) && event.stopImmediatePropagation(), true);
	addEventListener("keyup", (event) => hasStopped() && event.stopImmediatePropagation(), true);
	element("canvas").addEventListener("contextmenu", (event) => event.preventDefault());
	// In another site's frame, the page gets no keys until it has the focus, and SDL stops a click from giving it.
	element("canvas").addEventListener("pointerdown", () => focus());
}
