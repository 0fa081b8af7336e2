// What the page itself shows: the cover before and after the game, and notices over it.

const NOTICE_MS = 12000;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {"progress" | "rest"} bar @param {number} share */
export function showProgress(bar, share) {
	element(bar).setAttribute("value", String(share));
}

/** @param {string} words */
export function showLoading(words) {
	if (document.body.dataset.state === "loading") {
		element("words").textContent = words;
	}
}

export function showGame() {
	if (document.body.dataset.state === "loading") {
		document.body.dataset.state = "playing";
	}
}

/** Covers the game while another tab plays. @param {boolean} isWaiting */
export function showWaiting(isWaiting) {
	element("waiting").hidden = !isWaiting || hasStopped();
	element("here").focus();
}

export const isCovered = () => hasStopped() || !element("waiting").hidden;
export const hasStopped = () => document.body.dataset.state === "stopped";

/** Covers the game for good, with a button that reloads. The first reason stands. @param {string} words */
export function showStop(words) {
	if (!hasStopped()) {
		document.body.dataset.state = "stopped";
		element("words").textContent = words;
		element("again").focus();
	}
}

/** @param {string} words */
export function showNotice(words) {
	const notice = element("notices").appendChild(document.createElement("p"));
	notice.textContent = words;
	setTimeout(() => notice.remove(), NOTICE_MS);
}
