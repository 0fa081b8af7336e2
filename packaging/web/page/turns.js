// Tabs take turns, since the game changes a file by reading and then writing it. Only the tab whose turn it is runs. It
// starts from what the others have stored, and stores its own changes before the next one starts.
import { element, hasStopped, showWaiting } from "./cover.js";
import { updateSound } from "./sound.js";

const NAME = "starclaw turn";
const HANDOVER_MS = 1000;

export class Turns {
	/** The game's last chance to write, in this turn. */
	onEnd = () => {};
	/** @type {"none" | "awaited" | "held"} */
	lock = "none";
	isWanted = false;
	tabs = new BroadcastChannel(NAME);

	/** @param {Program} program @param {import("./saves.js").Saves} saves */
	constructor(program, saves) {
		this.program = program;
		this.saves = saves;
	}

	isOurs = () => this.isWanted && this.lock === "held";

	/** Ends when the first turn begins. */
	start() {
		// A phone may freeze or end a hidden tab at any time, and closing a tab hides it first.
		document.addEventListener("visibilitychange", () => (document.hidden ? this.give() : this.take()));
		addEventListener("pagehide", () => this.give());
		addEventListener("focus", () => this.take());
		element("here").onclick = () => this.take();
		this.tabs.onmessage = () => {
			this.give();
			this.show(true);
		};
		return new Promise((resolve) => {
			this.onBegin = resolve;
			this.take();
		});
	}

	give() {
		if (this.isOurs()) {
			this.onEnd();
		}
		this.isWanted = false;
		this.settle();
	}

	/** @private */
	take() {
		if (this.isOurs() || document.hidden || hasStopped()) {
			return;
		}
		this.isWanted = true;
		this.tabs.postMessage("mine");
		if (this.lock === "none") {
			this.lock = "awaited";
			this.requestLock();
		}
		this.settle();
	}

	/** @private */
	requestLock() {
		if (!this.saves.database) {
			this.hold();
		} else if (navigator.locks) {
			navigator.locks.request(NAME, () => this.hold());
			setTimeout(() => this.lock === "awaited" && this.show(true), HANDOVER_MS);
		} else {
			// A page from plain HTTP has no locks.
			setTimeout(() => this.hold(), HANDOVER_MS);
		}
	}

	/** Ends when the lock may go. @private */
	async hold() {
		await this.saves.catchUp();
		this.lock = "held";
		await new Promise((resolve) => {
			this.release = resolve;
			this.settle();
		});
	}

	/** Uses the lock, or lets it go once everything is stored. @private */
	async settle() {
		if (this.isOurs()) {
			this.show(false);
			this.onBegin?.(undefined);
		} else if (this.lock === "held" && !(await this.saves.storeAll())) {
			setTimeout(() => this.settle(), HANDOVER_MS);
		} else if (this.lock === "held" && !this.isWanted) {
			this.lock = "none";
			this.release?.(undefined);
		}
	}

	/** @private @param {boolean} isWaiting */
	show(isWaiting) {
		showWaiting(isWaiting);
		updateSound(this.program);
	}
}
