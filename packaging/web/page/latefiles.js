// The pictures and sounds that arrive while the game is played. The other side is src/platform/web/arrivals.c.
import { showProgress } from "./cover.js";
import { waitToRetry } from "./download.js";
import { obtain, recall, SITE } from "./offline.js";
import { GAME_FOLDER, writeGameFile } from "./program.js";

/** @typedef {{path: string, url: string, size: number, sides?: number[]}} LateFile */

const AT_ONCE = 4;

export class LateFiles {
	arrivals = 0;

	/** @param {Program} program @param {LateFile[]} files */
	constructor(program, files) {
		this.program = program;
		this.awaited = new Map(files.map((file) => [`${GAME_FOLDER}/${file.path}`, file]));
		// Those that the game has asked for, and all that aren't being fetched, each in order.
		this.wanted = /** @type {Set<string>} */ (new Set());
		this.waiting = new Set(this.awaited.keys());
		this.bytesLeft = this.bytesInAll = files.reduce((sum, file) => sum + file.size, 0);
	}

	/** Returns whether the file is awaited. @param {string} path */
	hurry(path) {
		if (this.waiting.has(path)) {
			this.wanted.add(path);
		}
		return this.awaited.has(path);
	}

	/** Takes what an earlier visit has kept. */
	async recallAll() {
		await Promise.all([...this.waiting].map((path) => this.take(path, recall)));
	}

	/** Ends when all have arrived. */
	async fetchAll() {
		await Promise.all(Array.from({ length: AT_ONCE }, () => this.fetchInTurn()));
	}

	/** @private */
	async fetchInTurn() {
		for (let failures = 0; this.waiting.size > 0;) {
			const [path] = this.wanted.size > 0 ? this.wanted : this.waiting;
			this.wanted.delete(path);
			this.waiting.delete(path);
			try {
				await this.take(path, obtain);
				failures = 0;
			} catch {
				// It goes to the back, so that a file that the host has lost holds up no other.
				await waitToRetry(++failures);
				this.waiting.add(path);
			}
		}
	}

	/**
	 * @private
	 * @param {string} path
	 * @param {(url: URL, size: number) => Promise<{bytes: Uint8Array} | undefined>} get
	 */
	async take(path, get) {
		const { url, size } = /** @type {LateFile} */ (this.awaited.get(path));
		const file = await get(new URL(url, SITE), size);
		if (file) {
			writeGameFile(this.program, path, file.bytes);
			this.awaited.delete(path);
			this.waiting.delete(path);
			this.arrivals++;
			this.bytesLeft -= size;
			showProgress("rest", 1 - this.bytesLeft / this.bytesInAll);
		}
	}
}
