// The other side is src/platform/web/display.c.
import { showNotice } from "./cover.js";

let isAsking = false;

export const fullscreen = {
	isOn: () => isAsking || Boolean(document.fullscreenElement),

	/** @param {boolean} on */
	async set(on) {
		isAsking = on;
		try {
			await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
		} catch {
			if (on) {
				showNotice(
					document.fullscreenEnabled
						? "A browser allows full screen only after a key, a click or a touch."
						: "This browser has no full screen. On a phone, add the page to your home screen instead.",
				);
			}
		}
		isAsking = false;
	},
};

// The browser keeps the Escape that leaves full screen, which a player means as a pause too. Losing the focus pauses.
document.addEventListener("fullscreenchange", () => {
	if (!document.fullscreenElement) {
		dispatchEvent(new Event("blur"));
		dispatchEvent(new Event("focus"));
	}
});
