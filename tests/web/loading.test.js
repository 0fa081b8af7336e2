// How the game arrives, and what the page says when it can't run.
import assert from "node:assert/strict";
import { appendFile, cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { holdLateFiles, PACKAGE, ROOT } from "./host.js";
import { newPlayer, until } from "./visit.js";

const sendAll = (path, bytes) => bytes;
const cacheNames = (tab) => tab.page.evaluate(() => caches.keys());
const timesSent = (host, pattern) => host.sent.filter((path) => pattern.test(path)).length;

test("the title plays after at most 6 MB, with a bar that shows how much has come", async (t) => {
	const { host, open } = await newPlayer(t);
	let letThrough;
	const held = new Promise((resolve) => (letThrough = resolve));
	host.meddle = (path, bytes) => (path.endsWith("bundle.bin") ? held.then(() => bytes) : holdLateFiles(path, bytes));
	const tab = await open({ words: ["--renderer", "cpu", "--trace"], waits: false });
	const share = await until(() => tab.page.$eval("#progress", (bar) => bar.value).catch(() => 0));
	assert.ok(share < 1 && (await tab.page.isVisible("#progress")));

	letThrough();
	await tab.loaded();
	await tab.score();
	t.diagnostic(`${host.bytesSent} bytes`);
	assert.ok(host.bytesSent <= 6e6, `${host.bytesSent} bytes`);
	assert.deepEqual(tab.complaints, []);
});

test("a dropped connection or a wrong answer is tried again, and each picture then sharpens", async (t) => {
	const { host, open } = await newPlayer(t);
	let trouble = () => "drop";
	host.meddle = (path, bytes) => (/\.bin$/.test(path) ? trouble(bytes) : bytes);
	const tab = await open({ words: ["--renderer", "cpu", "--wave", "1"], waits: false });
	await until(async () => /dropped/.test(await tab.words()));
	let failures = 0;
	host.meddle = (path, bytes) => (path.startsWith("files/") ? trouble(bytes) : bytes);
	trouble = () => (++failures % 2 ? "drop" : Buffer.from("Please log in"));
	await tab.loaded();
	await tab.press("Escape");
	await tab.frames(90);
	const field = { clip: { x: 150, y: 0, width: 340, height: 100 } };
	const blurred = await tab.page.screenshot(field);
	assert.ok(blurred.equals(await tab.page.screenshot(field)), "a paused game stands still");

	await until(() => failures >= 8);
	trouble = (bytes) => bytes;
	await tab.hasAllFiles();
	await until(async () => !blurred.equals(await tab.page.screenshot(field)));
	for (const path of ["gfx/backdrops/radishSky.png", "gfx/ship/ship.png", "music/Radish.ogg"]) {
		assert.ok((await tab.file(`/game/${path}`)).equals(await readFile(join(ROOT, path))), path);
	}
	assert.deepEqual(tab.complaints, []);
});

/** A copy of the site in which the program's release has another name, and says so. */
async function makeNextRelease(t) {
	const root = await mkdtemp(join(tmpdir(), "starclaw-"));
	t.after(() => rm(root, { recursive: true }));
	await cp(PACKAGE, root, { recursive: true });
	const [old] = await readdir(join(root, "release"));
	await rename(join(root, "release", old), join(root, "release/next"));
	await appendFile(join(root, "release/next/main.js"), 'window.release = "next";');
	const page = (await readFile(join(root, "index.html"), "utf8")).replaceAll(old, "next");
	await Promise.all(["index.html", "release/next/index.html"].map((path) => writeFile(join(root, path), page)));
	return root;
}

test("after one visit it works offline, and a new release replaces the old one only when it is whole", async (t) => {
	const { host, open } = await newPlayer(t);
	host.meddle = sendAll;
	const tab = await open({ words: ["--renderer", "cpu", "--mute", "--ticks", "1"] });
	await tab.page.evaluate(() => caches.open("another site's"));
	await tab.hasAllFiles();
	const lateFiles = timesSent(host, /^files\//);
	const playsOffline = async (release) => {
		host.meddle = () => "drop";
		host.root = "/nowhere";
		await (await tab.reload()).hasAllFiles();
		assert.deepEqual(
			[await tab.words(), await tab.page.evaluate(() => window.release)],
			["The game has ended.", release],
		);
	};

	const next = await makeNextRelease(t);
	host.root = next;
	host.meddle = (path, bytes) => (path.endsWith("bundle.bin") ? "drop" : bytes);
	await tab.page.reload();
	await until(async () => /dropped/.test(await tab.words()));
	await playsOffline(undefined);

	host.root = next;
	host.meddle = sendAll;
	await (await tab.reload()).hasAllFiles();
	assert.deepEqual(await cacheNames(tab), ["another site's", `${host.url}release/next/`]);
	assert.equal(timesSent(host, /^files\//), lateFiles, "unchanged files aren't fetched again");

	host.close();
	await playsOffline("next");
	assert.ok((await tab.file("/game/music/Kale.ogg")).equals(await readFile(join(ROOT, "music/Kale.ogg"))));
});

test("without WebAssembly, or with a module lost, the page says so", async (t) => {
	const { host, open } = await newPlayer(t);
	assert.match(await (await open({ before: () => delete window.WebAssembly })).words(), /needs WebAssembly/);
	host.meddle = (path, bytes) => (path.endsWith("saves.js") ? "drop" : bytes);
	assert.match(await (await open()).words(), /couldn't be loaded/);
});

test("without WebGL it says so, and plays", async (t) => {
	const before = () => {
		const { getContext } = HTMLCanvasElement.prototype;
		HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
			return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
		};
	};
	const tab = await (await newPlayer(t)).open({ before });
	assert.match(await tab.notices(), /WebGL/);
	assert.equal(await tab.state(), "playing");
});

test("a fault in the game covers it with a message, and a button that starts it again", async (t) => {
	const tab = await (await newPlayer(t)).open();
	await tab.page.evaluate(() => (starclaw.fullscreen.isOn = starclaw.late.hurry = null));
	await tab.bodyIs('[data-state="stopped"]');
	assert.match(await tab.words(), /has stopped because of a fault/);
	await tab.page.keyboard.press("Enter");
	await tab.bodyIs('[data-state="playing"]');
});

test("the site has the licence of each library", async () => {
	const built = await readdir(join(ROOT, "build/libraries-web"), { withFileTypes: true });
	const libraries = built.filter((entry) => entry.isDirectory() && !/^(prefix|CMakeFiles)$/.test(entry.name));
	assert.ok(libraries.length > 10);
	for (const { name } of libraries) {
		assert.ok((await readdir(join(PACKAGE, "licences", name))).length > 0, name);
	}
});
