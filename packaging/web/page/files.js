// Files that the player drops or chooses, and those that the game hands over. The game decides what each one is.
import { showNotice } from "./cover.js";

// As for a zip. They only spare the page from reading, say, a whole folder of films into memory.
const MOST_BYTES = 256 << 20;
const MOST_FILES = 10000;
const KEEP_DOWNLOAD_MS = 60000;

/** @typedef {{ path: string, file: File }} Incoming */

const isHidden = (/** @type {string} */ path) => /(^|\/)\./.test(path);

/** @param {FileSystemEntry} entry @param {Incoming[]} found */
async function gather(entry, found) {
	if (isHidden(entry.name) || found.length > MOST_FILES) {
		return;
	}
	if (entry.isFile) {
		/** @type {File} */
		const file = await new Promise((give, fail) => /** @type {FileSystemFileEntry} */ (entry).file(give, fail));
		found.push({ path: entry.fullPath.slice(1), file });
		return;
	}
	const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
	/** @returns {Promise<FileSystemEntry[]>} */
	const readSome = () => new Promise((give, fail) => reader.readEntries(give, fail));
	for (let some = await readSome(); some.length > 0; some = await readSome()) {
		for (const inner of some) {
			await gather(inner, found);
		}
	}
}

/** @param {DataTransfer} transfer */
async function droppedFiles(transfer) {
	// The items can be read only until the first await.
	const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
	/** @type {Incoming[]} */
	const found = [];
	for (const { entry, file } of items) {
		if (entry?.isDirectory) {
			await gather(entry, found);
		} else if (file) {
			found.push({ path: file.name, file });
		}
	}
	return found;
}

/** Pictures that come with a JSON file are only for it to name. @param {Incoming[]} files */
function thingsToOpen(files) {
	const tops = [...new Set(files.map(({ path }) => path.replace(/\/.*/, "/")))];
	const known = tops.filter((name) => /\/$|\.(json|zip|replay)$/i.test(name));
	const main = known.filter((name) => name.toLowerCase() === "mod.json");
	return (main.length > 0 ? main : known.length > 0 ? known : tops.slice(0, 1)).map((name) => name.replace("/", ""));
}

export class Files {
	/** @param {Program} program */
	constructor(program) {
		this.program = program;
		this.batches = 0;
		/** @type {string[]} */
		this.written = [];
		addEventListener("dragover", (event) => event.preventDefault());
		addEventListener("drop", (event) => {
			event.preventDefault();
			if (event.dataTransfer?.types.includes("Files")) {
				this.open(droppedFiles(event.dataTransfer));
			}
		});
	}

	/** @param {boolean} wantsFolder */
	choose(wantsFolder) {
		const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
		input.webkitdirectory = wantsFolder;
		input.onchange = () => {
			const files = [...(input.files ?? [])].map((file) => ({
				path: file.webkitRelativePath || file.name,
				file,
			}));
			this.open(files.filter(({ path }) => !isHidden(path)));
		};
		// Safari forgets an input that nothing holds.
		this.chooser = input;
		input.click();
	}

	/** @param {Incoming[] | Promise<Incoming[]>} incoming */
	async open(incoming) {
		try {
			const files = await incoming;
			const folder = await this.copyIn(files);
			for (const name of thingsToOpen(files)) {
				this.program.ccall("sharingReceive", null, ["string", "boolean"], [`${folder}/${name}`, false]);
			}
		} catch (error) {
			showNotice(`Can't open that: ${/** @type {Error} */ (error).message}`);
		}
	}

	/** They take the place of the last files to come in. @param {Incoming[]} files */
	async copyIn(files) {
		const { FS } = this.program;
		if (files.length === 0) {
			throw new Error("there are no files in it.");
		}
		if (files.length > MOST_FILES || files.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) {
			throw new Error("it is over the limit of 256 MiB or 10,000 files.");
		}
		const folder = `/tmp/incoming-${++this.batches}`;
		const contents = await Promise.all(files.map(({ file }) => file.arrayBuffer()));
		this.written.splice(0).forEach((path) => FS.unlink(path));
		files.forEach(({ path }, i) => {
			const whole = `${folder}/${path}`;
			FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
			FS.writeFile(whole, new Uint8Array(contents[i]), { canOwn: true });
			this.written.push(whole);
		});
		this.written = [...new Set(this.written)];
		return folder;
	}

	/** @param {string} path */
	download(path) {
		const href = URL.createObjectURL(
			new Blob([this.program.FS.readFile(path)], { type: "application/octet-stream" }),
		);
		Object.assign(document.createElement("a"), { href, download: path.replace(/.*\//, "") }).click();
		setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
	}
}
