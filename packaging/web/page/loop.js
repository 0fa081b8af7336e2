// Turns the game's main loop, and says so when it ends. The other side is src/platform/web/loop.c.
import { element, hasStopped, showGame, showStop } from "./cover.js";
import { updateSound } from "./sound.js";

/** @param {unknown} error */
export function showCrash(error) {
	console.error(error);
	const words = /** @type {Error} */ (error)?.message ?? error;
	showStop(`Starclaw has stopped because of a fault (${words}). What it had saved is kept.`);
}

/**
 * Ends when the first frame is up.
 * @param {Program} program
 * @param {import("./saves.js").Saves} saves
 */
export function runLoop(program, saves) {
	/** @param {() => void} call */
	const guarded = (call) => {
		try {
			if (!hasStopped()) {
				call();
			}
		} catch (error) {
			showCrash(error);
		}
		if (hasStopped()) {
			updateSound(program);
		}
	};

	// A phone may end a hidden tab at any time, and closing a tab hides it first.
	const saveSoFar = () => {
		guarded(() => program._loopHidden());
		saves.store();
	};
	document.addEventListener("visibilitychange", () => document.hidden && saveSoFar());
	addEventListener("pagehide", saveSoFar);
	element("canvas").addEventListener("webglcontextlost", () => {
		saveSoFar();
		showStop("The browser has reset its graphics. Your scores are saved.");
	});

	return new Promise((resolve) => {
		/** @param {number} time */
		const frame = (time) => {
			if (program._loopFrame(time)) {
				requestAnimationFrame((next) => guarded(() => frame(next)));
				showGame();
			} else {
				program._loopFinish();
				showStop("The game has ended.");
			}
			resolve(undefined);
		};
		requestAnimationFrame((time) => guarded(() => frame(time)));
	});
}
