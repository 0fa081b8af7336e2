// bench/web runs this. Both sides run the same --bench command, and each figure is the median of three runs.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { launchBrowser } from "../tests/web/browser.js";
import { ROOT, startHost } from "../tests/web/host.js";
import { native } from "../tests/web/native.js";

const IDLE = "--pilot idle --invincible";
const DRAWN = "--renderer cpu --window 1280x720 --mute";
const ROWS = [
	["tick, 2,000 bullets", `bench/swarm-2k.json ${IDLE} --headless --ticks 36000`],
	["tick, 20,000", `bench/swarm-20k.json ${IDLE} --headless --ticks 7200`],
	["tick, 20,000 scripted", `bench/scripted-20k.xml ${IDLE} --headless --ticks 1500`],
	["frame, wave 27", `--wave 27 --pilot auto --invincible ${DRAWN} --ticks 1200`],
	["frame, 2,000 bullets", `bench/swarm-2k.json ${IDLE} ${DRAWN} --ticks 1200`],
	["frame, 20,000", `bench/swarm-20k.json ${IDLE} ${DRAWN} --ticks 1200`],
];

/** In the page: puts the scene in place as the program appears, and lets frames follow each other without waiting. */
function prepare({ words, scene }) {
	window.starclawArguments = words;
	Object.defineProperty(window, "starclaw", {
		set({ FS }) {
			FS.mkdir("bench");
			scene && FS.writeFile(words[0], scene);
		},
	});
	window.requestAnimationFrame = (frame) => {
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = () => frame(performance.now());
		port2.postMessage(null);
	};
}

async function inBrowser(words) {
	const page = await context.newPage();
	const scene = words[0].startsWith("bench/") && (await readFile(join(ROOT, words[0]), "utf8"));
	await page.addInitScript(prepare, { words, scene });
	const report = page.waitForEvent("console", (message) => message.text().startsWith("{"));
	await page.goto(host.url, { waitUntil: "commit" });
	const line = (await report).text();
	await page.close();
	return line;
}

async function median(run) {
	const lines = [await run(), await run(), await run()].map((line) => JSON.parse(line));
	return lines.sort((a, b) => a.meanMs - b.meanMs)[1];
}

const host = await startHost();
const browser = await launchBrowser();
const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
context.setDefaultTimeout(300000);

// A first visit fills the cache, so that nothing arrives while frames are timed.
const first = await context.newPage();
await first.addInitScript(() => (window.starclawArguments = ["--ticks", "1"]));
await first.goto(host.url);
await first.waitForSelector('body[data-files="complete"]', { state: "attached" });
await first.close();

const short = (number) => Number(number.toPrecision(3));
console.log(`| | Chromium ${browser.version().split(".")[0]} | native | ratio |\n|---|---|---|---|`);
for (const [title, command] of ROWS) {
	const words = [...command.split(" "), "--bench"];
	const [web, own] = [await median(() => inBrowser(words)), await median(() => native(...words))];
	if (web.hash !== own.hash) {
		throw new Error(`${title}: the hashes differ`);
	}
	console.log(
		`| ${title} | ${short(web.meanMs)} ms | ${short(own.meanMs)} ms | ${short(web.meanMs / own.meanMs)}x |`,
	);
}
await browser.close();
host.close();
