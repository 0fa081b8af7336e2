// What is played is kept.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { native } from "./native.js";
import { newPlayer, until } from "./visit.js";

const words = ["--renderer", "cpu", "--trace", "--mute"];
const names = async (tab) => ((await tab.saved("scores.json"))?.entries ?? []).map((entry) => entry.name).sort();

test("a run played by keys is in the table after a reload, and its replay verifies natively", async (t) => {
	const tab = await (await newPlayer(t)).open({ words });
	await tab.score();
	await tab.press("ArrowLeft", "x", "ArrowUp");
	await tab.endRun("Tom");
	await tab.reload();
	const [entry] = (await tab.saved("scores.json")).entries;
	assert.equal(entry.name, "Tom");
	assert.ok(entry.score > 0);

	const folder = await mkdtemp(join(tmpdir(), "starclaw-"));
	t.after(() => rm(folder, { recursive: true }));
	const name = await tab.page.evaluate(() => starclaw.FS.readdir("/saves/recent").at(-1));
	await writeFile(join(folder, name), await tab.file(`/saves/recent/${name}`));
	assert.equal(JSON.parse(native("--headless", "--replay", join(folder, name))).score, Number(entry.score));
});

function setHasRoom(tab, hasRoom) {
	return tab.page.evaluate((hasRoom) => {
		window.put ??= IDBObjectStore.prototype.put;
		IDBObjectStore.prototype.put = function (entry) {
			return hasRoom ? put.call(this, entry) : this.transaction.abort();
		};
	}, hasRoom);
}

const playHere = (tab) => tab.page.getByText("Play here");

async function goBackTo(tab) {
	await tab.page.bringToFront();
	await playHere(tab).press("Enter");
	await playHere(tab).waitFor({ state: "hidden" });
}

test("two tabs take turns, and keep each other's scores however late one is stored", async (t) => {
	const { open } = await newPlayer(t);
	const first = await open({ words });
	await setHasRoom(first, false);
	await first.score();
	const second = await open({ words, waits: false });
	await Promise.all([playHere(first).waitFor(), playHere(second).waitFor()]);
	assert.equal((await names(first)).length, 1);
	assert.equal(await second.state(), "loading");

	await setHasRoom(first, true);
	await second.loaded();
	await second.score();
	await goBackTo(first);
	assert.equal((await names(first)).length, 2);
	await Promise.all([first, second].map((tab) => tab.page.close()));
	assert.equal((await names(await open())).length, 2);
});

test("a tab keeps the score that another stored as it closed, even with no locks", async (t) => {
	const { open } = await newPlayer(t);
	const before = () => delete Navigator.prototype.locks;
	const first = await open({ words, before });
	const second = await open({ words, before });
	await second.score();
	await second.page.goto("about:blank");
	await goBackTo(first);
	assert.equal((await names(first)).length, 1);
	await first.score();
	await first.reload();
	assert.equal((await names(first)).length, 2);
});

test("leaving in the middle of a run keeps its score, and the options", async (t) => {
	const tab = await (await newPlayer(t)).open({ words });
	await tab.press(...Array(3).fill("ArrowDown"), "ArrowLeft", ...Array(3).fill("ArrowUp"));
	await tab.score();
	assert.equal(await tab.saved("scores.json"), null);
	await tab.reload();
	assert.ok((await tab.saved("scores.json")).entries[0].score > 0);
	assert.equal((await tab.saved("options.json")).difficulty, "easy");
});

test("a browser that refuses storage gets a notice, and plays", async (t) => {
	const before = () => {
		const refuse = () => {
			throw new DOMException("The operation is insecure.", "SecurityError");
		};
		["indexedDB", "caches"].forEach((name) => Object.defineProperty(window, name, { get: refuse }));
	};
	const tab = await (await newPlayer(t)).open({ words, before });
	assert.match(await tab.notices(), /refuses storage/);
	await tab.score();
	await tab.endRun("Tom");
	assert.deepEqual(await names(tab), ["Tom"]);
});

test("with no room it says so, and saves once there is", async (t) => {
	const tab = await (await newPlayer(t)).open({ words });
	await setHasRoom(tab, false);
	await tab.press(...Array(3).fill("ArrowDown"), "ArrowLeft", ...Array(7).fill("ArrowDown"), "Enter", "Escape");
	await until(async () => /no room/.test(await tab.notices()));
	await tab.setHidden(true);
	await tab.setHidden(false);
	await setHasRoom(tab, true);
	await until(async () => /saved now/.test(await tab.notices()));
	assert.ok(await playHere(tab).isHidden());
	await tab.reload();
	assert.equal((await tab.saved("options.json")).difficulty, "easy");
});

test("no menu ends in Quit, and the pause menu's last row leaves the run to be resumed", async (t) => {
	const tab = await (await newPlayer(t)).open({ words });
	await tab.score();
	await tab.press("Escape", "ArrowUp", "Enter");
	assert.equal((await tab.saved("resume.json")).runs.length, 1);
	await tab.press("ArrowUp", "Enter", "Escape", "ArrowDown", "ArrowDown");
	await Promise.all([tab.nextEvent("wave"), tab.press("Enter")]);
	assert.equal(await tab.state(), "playing");
});
