// Loads the program, and the files that it needs in order to start.
import { showLoading, showProgress } from "./cover.js";
import { persist } from "./download.js";
import { obtain, RELEASE } from "./offline.js";
import createProgram from "./shooter.js";

/**
 * release.json, as make_site.py writes it.
 * @typedef {object} Release
 * @property {Record<string, number>} sizes
 * @property {string[]} page
 * @property {[path: string, size: number][]} bundle
 * @property {import("./latefiles.js").LateFile[]} late
 */

export const GAME_FOLDER = "/game";

const sayDropped = () => showLoading("The connection has dropped. Trying again…");

/** @returns {Promise<Release>} */
async function loadRelease() {
	return JSON.parse(new TextDecoder().decode((await obtain(new URL("release.json", RELEASE))).bytes));
}

/** @param {Record<string, number>} sizes @param {string[]} names */
function loadPacked(sizes, names) {
	const total = names.reduce((sum, name) => sum + sizes[name], 0);
	const arrived = names.map(() => 0);
	const load = async (/** @type {string} */ name, /** @type {number} */ index) => {
		const note = (/** @type {number} */ bytes) => {
			arrived[index] = bytes;
			showProgress("progress", arrived.reduce((a, b) => a + b) / total);
			showLoading("Loading…");
		};
		const { bytes } = await persist(() => obtain(new URL(name, RELEASE), sizes[name], note), sayDropped);
		note(bytes.length);
		return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
	};
	return Promise.all(names.map(load));
}

/**
 * The game checks in full any of its files that is newer than its launch, so these are dated 1970.
 * @param {Program} program
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeGameFile({ FS }, path, bytes) {
	FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
	FS.writeFile(path, bytes, { canOwn: true });
	FS.utime(path, 0, 0);
}

/** Doesn't start it. @param {object} settings for emscripten's Module */
export async function loadProgram(settings) {
	const release = await persist(loadRelease, sayDropped);
	const [wasmBinary, bundle] = await loadPacked(release.sizes, ["program.bin", "bundle.bin"]);
	const program = await createProgram({ ...settings, wasmBinary, thisProgram: "shooter" });
	let start = 0;
	for (const [path, size] of release.bundle) {
		writeGameFile(program, `${GAME_FOLDER}/${path}`, new Uint8Array(bundle, start, size));
		start += size;
	}
	return { program, release };
}
