// Links that hold a mod. The page only passes their text to and from the game, and never shows or runs any of it.

// Far more than the game accepts, and far less than its stack, on which the text is passed.
const MOST_CHARACTERS = 100000;

const ownAddress = () => location.href.replace(/#.*/, "");

export class Links {
	/** @param {Program} program */
	constructor(program) {
		this.program = program;
		addEventListener("hashchange", () => this.openAddress());
		addEventListener("drop", ({ dataTransfer }) => {
			if (dataTransfer && !dataTransfer.types.includes("Files")) {
				this.open(dataTransfer.getData("text/plain"));
			}
		});
	}

	/** @param {string} text */
	open(text) {
		this.program.ccall("sharingReceive", null, ["string", "boolean"], [text.slice(0, MOST_CHARACTERS), true]);
	}

	/** The fragment is then dropped, so that a reload doesn't bring back a mod that the player has removed. */
	openAddress() {
		if (location.hash.startsWith("#mod")) {
			this.open(location.hash);
			history.replaceState(null, "", ownAddress());
		}
	}

	/** Reading the clipboard would need a permission, and a box to paste into needs none. */
	paste() {
		const text = prompt("Paste a mod's link:");
		if (text) {
			this.open(text);
		}
	}

	/** @param {string} fragment */
	async copy(fragment) {
		const link = location.origin + location.pathname + fragment;
		try {
			await navigator.clipboard.writeText(link);
		} catch {
			prompt("The browser won't let the page copy the link, so copy it from here:", link);
		}
	}
}
