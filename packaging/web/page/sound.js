// A browser keeps a page silent until the player does something. A tab that is hidden or covered is silent too.
import { isCovered } from "./cover.js";

/** @param {Program} program */
export function updateSound(program) {
	const context = program.SDL2?.audioContext;
	if (document.hidden || isCovered()) {
		context?.suspend();
	} else if (context?.state !== "running") {
		context?.resume();
	}
}

/** @param {Program} program */
export function watchSound(program) {
	for (const event of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected", "visibilitychange"]) {
		addEventListener(event, () => updateSound(program), true);
	}
}
