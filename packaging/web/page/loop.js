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
 * @param {import("./turns.js").Turns} turns
 */
export function runLoop(program, turns) {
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

	turns.onEnd = () => guarded(() => program._loopHidden());
	element("canvas").addEventListener("webglcontextlost", () => {
		turns.give();
		showStop("The browser has reset its graphics. Your scores are saved.");
	});

	return new Promise((resolve) => {
		const askForFrame = () => requestAnimationFrame((time) => guarded(() => frame(time)));
		/** @param {number} time */
		const frame = (time) => {
			if (!turns.isOurs()) {
				askForFrame();
				return;
			}
			if (program._loopFrame(time)) {
				askForFrame();
				showGame();
			} else {
				program._loopFinish();
				showStop("The game has ended.");
			}
			resolve(undefined);
		};
		askForFrame();
	});
}
