// Starts the game. A script may first set `starclawArguments` to a command line; an address can't, since anyone may
// write a link.
import { element, showNotice, showStop } from "./cover.js";
import { Files } from "./files.js";
import { fullscreen } from "./fullscreen.js";
import { shareKeys } from "./keys.js";
import { LateFiles } from "./latefiles.js";
import { lettering } from "./lettering.js";
import { Links } from "./links.js";
import { runLoop, showCrash } from "./loop.js";
import { dropEarlierReleases, keepPage } from "./offline.js";
import { loadProgram } from "./program.js";
import { Saves } from "./saves.js";
import { watchSound } from "./sound.js";
import { hasFastWebGl, whatIsMissing } from "./support.js";
import { Turns } from "./turns.js";

function chooseRenderer() {
	if (hasFastWebGl()) {
		return ["--renderer", "gpu"];
	}
	showNotice("WebGL is off or has no graphics card, so the game may be slow.");
	return ["--renderer", "cpu"];
}

async function start() {
	let lastComplaint = "";
	const printErr = (/** @type {string} */ line) => console.warn((lastComplaint = line));
	const settings = { canvas: element("canvas"), fullscreen, lettering, printErr, onAbort: showCrash };
	const { program, release } = await loadProgram(settings);
	window.starclaw = program;
	const late = (program.late = new LateFiles(program, release.late));
	const saves = new Saves(program);
	await Promise.all([late.recallAll(), saves.open()]);
	const turns = new Turns(program, saves);
	await turns.start();
	shareKeys();
	watchSound(program);
	program.files = new Files(program);
	program.links = new Links(program);

	/** @type {Promise<unknown> | undefined} */
	let firstFrame;
	program.onLoop = () => (firstFrame = runLoop(program, turns));
	program.callMain(window.starclawArguments ?? chooseRenderer());
	if (!firstFrame) {
		showStop(`Starclaw couldn't start. ${lastComplaint}`);
		return;
	}
	await firstFrame;
	program.links.openAddress();
	await Promise.all([late.fetchAll(), keepPage(release.page)]);
	await dropEarlierReleases().catch(console.warn);
	document.body.dataset.files = "complete";
}

// From here on, index.html's own message would be the wrong one.
onerror = null;
const missing = whatIsMissing();
if (missing) {
	showStop(missing);
} else {
	start().catch(showCrash);
}
