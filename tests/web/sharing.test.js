// Mods, links and replays come into the page and go out of it.
import assert from "node:assert/strict";
import { mkdir, readFile, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { newFolder, verifyNatively } from "./disk.js";
import { ROOT } from "./host.js";
import { native } from "./native.js";
import { newPlayer, until } from "./visit.js";

const words = ["--renderer", "cpu", "--trace", "--mute"];
const LINK = (await readFile(join(ROOT, "tests/fixtures/version-1/link.txt"), "utf8")).trim();
const FRAGMENT = LINK.slice(LINK.indexOf("#"));
const REPLAY = join(ROOT, "tests/fixtures/replays/format-1-rules-1/novice-insane.replay");
const TO_MODS = ["ArrowUp", "ArrowUp", "ArrowUp", "Enter"];
const up = (count) => Array(count).fill("ArrowUp");

/** A mod whose one enemy has that name, and a picture in a folder of its own. */
async function writeMod(t, name) {
	const folder = join(await newFolder(t), name);
	await mkdir(join(folder, "art"), { recursive: true });
	await writeFile(join(folder, "art/é.png"), await readFile(join(ROOT, "gfx/ui/icon.png")));
	const mod = { enemies: { [name]: { like: "scout", sprite: "art/é.png" } }, waves: [{ groups: [{ enemy: name }] }] };
	await writeFile(join(folder, "mod.json"), JSON.stringify(mod));
	return folder;
}

async function writeZip(t, name) {
	const folder = await writeMod(t, name);
	native(folder, "--pack", `${folder}.zip`);
	return `${folder}.zip`;
}

async function drop(tab, data) {
	const session = await tab.page.context().newCDPSession(tab.page);
	for (const type of ["dragEnter", "dragOver", "drop"]) {
		await session.send("Input.dispatchDragEvent", {
			type,
			x: 300,
			y: 200,
			data: { items: [], dragOperationsMask: 1, ...data },
		});
	}
}

async function choose(tab, keys, path) {
	const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press(...keys, "Enter")]);
	await chooser.setFiles(path);
}

async function download(tab, ...keys) {
	const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(...keys)]);
	return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

async function awaitMod(tab, path) {
	await until(() => tab.file(`/saves/mods/${path}`));
	await tab.frames(10);
}

/** Plays the mod that the Mods menu has selected, and returns its first enemy. */
async function firstEnemy(tab) {
	await tab.press("Enter", "Enter");
	await tab.frames(10);
	const spawn = tab.nextEvent("spawn");
	await tab.press("Enter");
	return (await spawn).enemy;
}

test("a dropped folder plays", async (t) => {
	const tab = await (await newPlayer(t)).open({ words });
	await drop(tab, { files: [await writeMod(t, "wasp")] });
	await awaitMod(tab, "wasp/art/é.png");
	assert.equal(await firstEnemy(tab), "wasp");
});

test("a zip and a folder are chosen from the menu, another zip is dropped, and all are kept", async (t) => {
	const tab = await (await newPlayer(t)).open({ words });
	await choose(tab, [...TO_MODS, ...up(2)], await writeMod(t, "ant"));
	await awaitMod(tab, "ant/art/é.png");
	await choose(tab, up(1), await writeZip(t, "botfly"));
	await awaitMod(tab, "botfly.zip");
	await drop(tab, { files: [await writeZip(t, "cricket")] });
	await awaitMod(tab, "cricket.zip");
	await tab.reload();
	await tab.press(...TO_MODS, "ArrowDown");
	assert.equal(await firstEnemy(tab), "botfly");
});

test("a file that is far too large is refused without being read", async (t) => {
	const tab = await (await newPlayer(t)).open({ words });
	const path = join(await newFolder(t), "film.zip");
	await writeFile(path, "");
	await truncate(path, 2 ** 31);
	await drop(tab, { files: [path] });
	await until(async () => (await tab.notices()).includes("over the limit of 256 MiB"));
});

test("a dropped replay plays, and a run's replay is downloaded", async (t) => {
	const tab = await (await newPlayer(t)).open({ words });
	await tab.score();
	await tab.endRun("Tom");
	const [entry] = (await tab.saved("scores.json")).entries;
	await tab.reload();

	const wave = tab.nextEvent("wave");
	await drop(tab, { files: [REPLAY] });
	assert.equal((await wave).wave, 29);
	const { name, bytes } = await download(tab, "Escape", "Enter", ...up(2), "Enter");
	assert.match(name, /\.replay$/);
	assert.equal((await verifyNatively(t, bytes)).score, Number(entry.score));
});

test("a link opens its mod, whose text stays text, and leaves the address", async (t) => {
	const { open, host } = await newPlayer(t);
	const tab = await open({ words, address: FRAGMENT });
	await awaitMod(tab, "owls-link.zip");
	assert.equal(tab.page.url(), host.url);
	assert.equal(await tab.page.locator("b").count(), 0);
	assert.equal(await firstEnemy(tab), "owl");
});

test("the editor's link opens for another player, and its zip plays natively", async (t) => {
	const permissions = ["clipboard-read", "clipboard-write"];
	const { open, host } = await newPlayer(t, { permissions });
	const maker = await open({ words });
	maker.page.once("dialog", (dialog) => dialog.accept(`Try this: ${LINK}!`));
	await maker.press(...TO_MODS, ...up(3), "Enter");
	await awaitMod(maker, "owls-link.zip");
	await maker.press("Enter", "ArrowDown", "Enter");
	await maker.frames(30);
	await maker.press("Control+k");
	const link = await until(() => maker.page.evaluate(() => navigator.clipboard.readText()));
	assert.ok(link.startsWith(`${host.url}#mod=1.`), link);

	const { name, bytes } = await download(maker, "Control+e");
	const zip = join(await newFolder(t), name);
	await writeFile(zip, bytes);
	assert.match(native(zip, "--headless", "--trace", "--ticks", "200"), /"owl"/);

	// This tab is open already, so only its fragment changes.
	const friend = await (await newPlayer(t)).open({ words });
	await friend.page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
	await awaitMod(friend, name.replace(".zip", "-link.zip"));
	assert.equal(await firstEnemy(friend), "owl");
});
