// Runs the game's command line in a page, each time in a program of its own.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE } from "./host.js";

/** `files` has bytes by path. Returns the exit status, and the lines of both outputs. */
export async function runCommand(page, words, files = {}) {
	const [release] = await readdir(join(PACKAGE, "release"));
	return page.evaluate(
		async ([folder, words, files]) => {
			const { loadProgram } = await import(`${folder}/program.js`);
			const { LateFiles } = await import(`${folder}/latefiles.js`);
			const lines = [];
			const print = (line) => lines.push(line);
			const { program, release } = await loadProgram({ print, printErr: print });
			program.late = new LateFiles(program, release.late);
			for (const [path, base64] of files) {
				program.FS.writeFile(
					path,
					Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
				);
			}
			return { status: program.callMain(words), lines };
		},
		[`./release/${release}`, words, Object.entries(files).map(([path, bytes]) => [path, bytes.toString("base64")])],
	);
}
