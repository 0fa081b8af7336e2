// Keeps the player's folder in the browser's storage. Only files that have changed are written.
import { showNotice } from "./cover.js";
import { openDatabase, readAll, write } from "./database.js";

const FOLDER = "/saves";
const LOOK_EVERY_MS = 250;
const RETRY_MS = 5000;
const UNSAVED = "unsaved";
const REFUSED = "This browser refuses storage, so scores and progress will last only until you close this tab.";
const FAILING = "The browser has no room to save in, or won't. The game keeps trying while this tab is open.";

export class Saves {
	/** How each path looked when it was last stored. @type {Map<string, string>} */
	stored = new Map();
	/** @type {IDBDatabase | undefined} */
	database;
	/** The last write to begin. */
	writing = Promise.resolve();
	/** @type {number | undefined} */
	failedAt;

	/** @param {Program} program */
	constructor({ FS }) {
		this.FS = FS;
		FS.mkdir(FOLDER);
	}

	async open() {
		try {
			this.database = await openDatabase();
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

	/** Makes the folder match the storage. Call it only when everything is stored. */
	async catchUp() {
		try {
			const entries = this.database ? await readAll(this.database) : [];
			const kept = new Set(entries.map(({ path }) => path));
			const gone = this.database ? [...this.stored.keys()].filter((path) => !kept.has(path)) : [];
			gone.sort().reverse().forEach(this.remove, this);
			entries.forEach(this.restore, this);
		} catch {
			// To write now would be to replace files that this tab hasn't seen.
			this.database = undefined;
			showNotice(REFUSED);
		}
	}

	/** Starts writing at once, and then says whether nothing is left to write. */
	async storeAll() {
		await this.store();
		return ![...this.stored.values()].includes(UNSAVED);
	}

	/** @private */
	store() {
		const present = new Map(this.walk(FOLDER));
		const changed = [...present.keys()].filter((path) => present.get(path) !== this.stored.get(path));
		const deleted = [...this.stored.keys()].filter((path) => !present.has(path));
		if (this.database && changed.length + deleted.length > 0) {
			this.stored = present;
			this.writing = this.write(this.database, changed, deleted);
		}
		return this.writing;
	}

	/** @private @param {IDBDatabase} database @param {string[]} changed @param {string[]} deleted */
	async write(database, changed, deleted) {
		try {
			await write(database, changed.map(this.entryAt, this), deleted);
			if (this.failedAt) {
				showNotice("Everything is saved now.");
			}
			this.failedAt = undefined;
		} catch {
			[...changed, ...deleted].forEach((path) => this.stored.set(path, UNSAVED));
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
		if (this.stored.has(path) && this.FS.stat(path).mtime.getTime() === time) {
			return;
		}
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
		this.stamp(path) === "folder" ? this.FS.rmdir(path) : this.FS.unlink(path);
	}
}
