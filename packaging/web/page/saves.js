// Keeps the player's folder in the browser's storage. Only files that have changed are written, and other tabs then take
// them in. The game merges each change into what its folder holds, so tabs keep each other's scores.
import { showNotice } from "./cover.js";
import { openDatabase, readAll, readSome, write } from "./database.js";

const FOLDER = "/saves";
const LOOK_EVERY_MS = 250;
const RETRY_MS = 5000;
const REFUSED = "This browser refuses storage, so scores and progress will last only until you close this tab.";
const FAILING = "The browser has no room to save in, or won't. The game keeps trying while this tab is open.";

export class Saves {
	/** How each path looked when it was last stored. @type {Map<string, string>} */
	stored = new Map();
	/** @type {IDBDatabase | undefined} */
	database;
	tabs = new BroadcastChannel("starclaw saves");
	/** @type {number | undefined} */
	failedAt;

	/** @param {Program} program */
	constructor({ FS }) {
		this.FS = FS;
		FS.mkdir(FOLDER);
	}

	async open() {
		try {
			const database = await openDatabase();
			this.tabs.onmessage = ({ data }) => this.takeIn(database, data);
			(await readAll(database)).forEach((entry) => this.restore(entry));
			this.database = database;
		} catch {
			showNotice(REFUSED);
			return;
		}
		setInterval(() => {
			if (!document.hidden && Date.now() > (this.failedAt ?? 0) + RETRY_MS) {
				this.store();
			}
		}, LOOK_EVERY_MS);
	}

	/** Starts writing at once whatever has changed. */
	async store() {
		const present = new Map(this.walk(FOLDER));
		const changed = [...present.keys()].filter((path) => present.get(path) !== this.stored.get(path));
		const deleted = [...this.stored.keys()].filter((path) => !present.has(path));
		if (!this.database || changed.length + deleted.length === 0) {
			return;
		}
		const paths = [...changed, ...deleted];
		this.stored = present;
		try {
			await write(this.database, changed.map(this.entryAt, this), deleted);
			this.tabs.postMessage(paths);
			if (this.failedAt) {
				showNotice("Everything is saved now.");
			}
			this.failedAt = undefined;
		} catch {
			paths.forEach((path) => this.stored.set(path, "unsaved"));
			if (!this.failedAt) {
				showNotice(FAILING);
			}
			this.failedAt = Date.now();
		}
	}

	/** @private @param {string} path */
	stamp(path) {
		const { mode, ino, size, mtime } = this.FS.stat(path);
		return this.FS.isDir(mode) ? "folder" : `${ino} ${size} ${mtime.getTime()}`;
	}

	/** @private @param {string} folder @returns {Generator<[path: string, stamp: string]>} */
	*walk(folder) {
		for (const name of this.FS.readdir(folder).filter((name) => name !== "." && name !== "..")) {
			const path = `${folder}/${name}`;
			const stamp = this.stamp(path);
			yield [path, stamp];
			if (stamp === "folder") {
				yield* this.walk(path);
			}
		}
	}

	/** @private @param {string} path */
	entryAt(path) {
		const { mode, mtime } = this.FS.stat(path);
		return { path, time: mtime.getTime(), bytes: this.FS.isDir(mode) ? undefined : this.FS.readFile(path) };
	}

	/** @private @param {import("./database.js").Entry} entry */
	restore({ path, time, bytes }) {
		this.FS.mkdirTree(bytes ? path.slice(0, path.lastIndexOf("/")) : path);
		if (bytes) {
			this.FS.writeFile(path, bytes, { canOwn: true });
		}
		this.FS.utime(path, time, time);
		this.stored.set(path, this.stamp(path));
	}

	/** @private @param {string} path */
	remove(path) {
		this.stored.delete(path);
		try {
			this.stamp(path) === "folder" ? this.FS.rmdir(path) : this.FS.unlink(path);
		} catch {
			// This tab has deleted it too, or has put something new in the folder.
		}
	}

	/** @private @param {IDBDatabase} database @param {string[]} paths those that another tab has written */
	async takeIn(database, paths) {
		this.store();
		const entries = await readSome(database, paths.sort());
		paths
			.filter((_, i) => !entries[i])
			.reverse()
			.forEach(this.remove, this);
		entries.forEach((entry) => entry && this.restore(entry));
	}
}
