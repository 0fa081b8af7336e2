// Files on the machine that the tests run on.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { native } from "./native.js";

/** It lasts for the test `t`. */
export async function newFolder(t) {
	const folder = await mkdtemp(join(tmpdir(), "starclaw-"));
	t.after(() => rm(folder, { recursive: true }));
	return folder;
}

/** The last line that the native game prints for a replay with those bytes. */
export async function verifyNatively(t, bytes) {
	const path = join(await newFolder(t), "run.replay");
	await writeFile(path, bytes);
	return JSON.parse(native("--headless", "--replay", path));
}
