// Visits to the packaged site, as the tests make them.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launchBrowser } from "./browser.js";
import { holdLateFiles, startHost } from "./host.js";

const PATIENCE_MS = 90000;

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

/** Waits for `look` to give something, and returns that. */
export async function until(look) {
	for (const end = Date.now() + PATIENCE_MS; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
		const found = await look();
		if (found) {
			return found;
		}
		assert.ok(Date.now() < end, `never true: ${look}`);
	}
}

/** A host, and a browser's empty profile, which last for the test `t`. No late file arrives until `meddle` is changed. */
export async function newPlayer(t, settings = {}) {
	const host = await startHost();
	host.meddle = holdLateFiles;
	const context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...settings });
	context.setDefaultTimeout(PATIENCE_MS);
	const faults = [];
	context.on("weberror", (fault) => faults.push(fault.error()));
	t.after(async () => {
		await context.close();
		host.close();
		assert.deepEqual(faults, []);
	});

	/** Opens a tab, and waits for the loading to end. `words` is a command line, and `before` runs in the page first. */
	async function open({ words, before, given, address = "", waits = true } = {}) {
		const tab = new Tab(await context.newPage());
		await tab.page.addInitScript((words) => (window.starclawArguments = words), words);
		await tab.page.addInitScript(before ?? "", given);
		await tab.page.goto(host.url + address, { waitUntil: "commit" });
		return waits ? tab.loaded() : tab;
	}
	return { host, context, open };
}

class Tab {
	/** The JSON lines that the game has printed, and the lines of its standard error. */
	printed = [];
	complaints = [];

	constructor(page) {
		this.page = page;
		page.on("console", (message) => {
			const line = message.text();
			if (line.startsWith("{")) {
				this.printed.push(JSON.parse(line));
			} else if (line.startsWith("shooter: ")) {
				this.complaints.push(line);
			}
		});
	}

	async bodyIs(selector) {
		await this.page.waitForSelector(`body${selector}`, { state: "attached" });
		return this;
	}

	loaded = () => this.bodyIs(':not([data-state="loading"])');
	hasAllFiles = () => this.bodyIs('[data-files="complete"]');
	state = () => this.page.getAttribute("body", "data-state");
	words = () => this.page.textContent("#words");
	notices = () => this.page.textContent("#notices");

	async reload() {
		await this.page.reload({ waitUntil: "commit" });
		return this.loaded();
	}

	/** Waits for at least that many ticks, however slow the machine is. */
	frames(count) {
		return this.page.evaluate(async (count) => {
			for (let i = 0; i < count; i++) {
				await new Promise(requestAnimationFrame);
			}
		}, count);
	}

	async press(...keys) {
		for (const key of keys) {
			await this.page.keyboard.press(key);
			await this.frames(4);
		}
	}

	/** The first event of that kind that --trace prints from now on. */
	nextEvent(name) {
		const from = this.printed.length;
		return until(() => this.printed.slice(from).find((line) => line.event === name));
	}

	/** A file as the game sees it, or null. */
	async file(path) {
		const bytes = await this.page.evaluate(
			(path) => (starclaw.FS.analyzePath(path).exists ? starclaw.FS.readFile(path) : null),
			path,
		);
		return bytes && Buffer.from(bytes);
	}

	saved = async (name) => JSON.parse(await this.file(`/saves/${name}`));

	/** A browser under test never hides a tab, so this only tells the page that it has. */
	setHidden(hidden) {
		return this.page.evaluate((value) => {
			Object.defineProperty(document, "hidden", { value, configurable: true });
			document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
		}, hidden);
	}

	/** From the title of a game with --trace: starts, and fires until something is shot down. */
	async score() {
		await this.press("Enter");
		await this.page.keyboard.down("z");
		await this.nextEvent("kill");
		await this.page.keyboard.up("z");
	}

	/** From play: pauses, ends the run, and enters a name for the table. */
	async endRun(name) {
		await this.press("Escape", "ArrowUp", "ArrowUp", "Enter");
		await this.frames(30);
		await this.press(...Array(3).fill("Backspace"), ...name, "Enter");
	}
}
