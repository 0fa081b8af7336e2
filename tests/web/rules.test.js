// The browser plays the same game as the native program, even before any late file has arrived.
import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { runCommand } from "./commands.js";
import { ROOT } from "./host.js";
import { native } from "./native.js";
import { newPlayer } from "./visit.js";

const idlePage = async (t) => (await (await newPlayer(t)).open({ words: ["--version"] })).page;

test("every stored replay verifies, with the native hash", async (t) => {
	const page = await idlePage(t);
	const folder = join(ROOT, "tests/fixtures/replays");
	const replays = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".replay"));
	assert.ok(replays.length > 30);
	for (const path of replays.map((name) => join(folder, name))) {
		const outcome = await runCommand(page, ["--headless", "--replay", "/run"], { "/run": await readFile(path) });
		assert.deepEqual(outcome, { status: 0, lines: [native("--headless", "--replay", path)] }, path);
	}
});

test("a long run, a mission and a mod end with the native hash", async (t) => {
	const page = await idlePage(t);
	for (const run of [
		"--pilot fire --invincible --difficulty insane --seed 7 --ticks 60000",
		"--pilot auto --mission garlic --ticks 1500",
		"moths --pilot auto --ticks 1500",
	]) {
		const words = ["--headless", ...run.split(" ")];
		assert.deepEqual(await runCommand(page, words), { status: 0, lines: [native(...words)] });
	}
});

test("a mod's sounds are checked, in each format", async (t) => {
	const page = await idlePage(t);
	const files = { "/bad.ogg": Buffer.from("OggS and no more") };
	for (const name of ["tone.ogg", "tone.opus", "tone.flac", "tone.mp3", "24bit.wav"]) {
		files[`/${name}`] = await readFile(join(ROOT, "tests/fixtures/media", name));
	}
	const replaced = ["shot", "hit", "hitShield", "bossHit", "enemyFire"];
	const check = (paths) => {
		const sounds = Object.fromEntries(paths.map((path, i) => [replaced[i], { file: path.slice(1) }]));
		return runCommand(page, ["--check", "/mod.json"], {
			...files,
			"/mod.json": Buffer.from(JSON.stringify({ sounds })),
		});
	};
	const good = await check(Object.keys(files).slice(1));
	assert.equal(good.status, 0, good.lines.join("\n"));
	assert.match((await check(["/bad.ogg"])).lines.join(), /damaged/);
});
