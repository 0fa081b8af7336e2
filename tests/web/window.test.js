// The page as the game's window: its pace, size, sound and pads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, until } from "./visit.js";

const words = ["--renderer", "cpu", "--trace"];

/** In the page: a display of that rate, whose clock moves only from frame to frame, in whole milliseconds. */
function fakeDisplay(rate) {
	window.shown = 0;
	window.requestAnimationFrame = (frame) => setTimeout(() => frame(Math.round(5000 + (shown++ * 1000) / rate)));
}

for (const rate of [30, 50, 59.94, 60, 120, 144]) {
	test(`120 ticks take two seconds at ${rate} Hz`, async (t) => {
		const { open } = await newPlayer(t, { viewport: { width: 200, height: 200 } });
		const tab = await open({ words: [...words, "--mute", "--ticks", "120"], before: fakeDisplay, given: rate });
		await tab.bodyIs('[data-state="stopped"]');
		assert.equal(tab.printed.at(-1).ticks, 120);
		const frames = await tab.page.evaluate(() => shown);
		assert.ok(Math.abs(frames - 1 - (119 * rate) / 60) <= 1.5, `${frames} frames`);
	});
}

/** In the page: notes the loudest sample that goes to the speakers. */
function listen() {
	window.loudest = 0;
	const { createScriptProcessor } = AudioContext.prototype;
	AudioContext.prototype.createScriptProcessor = function (...settings) {
		const node = createScriptProcessor.apply(this, settings);
		const measure = ({ outputBuffer }) => (loudest = Math.max(loudest, ...outputBuffer.getChannelData(0)));
		setTimeout(() => node.addEventListener("audioprocess", measure));
		return node;
	};
}

test("music starts after the first key, once it has arrived, and a hidden tab is silent", async (t) => {
	const { host, open } = await newPlayer(t);
	let letThrough;
	const held = new Promise((resolve) => (letThrough = resolve));
	// Only music is this large, so no effect can be heard in its place.
	host.meddle = (path, bytes) =>
		!path.endsWith(".ogg") ? bytes : held.then(() => (bytes.length > 5e5 ? bytes : "drop"));
	const tab = await open({ words, before: listen });
	const sound = () => tab.page.evaluate(() => starclaw.SDL2?.audioContext.state);
	await tab.press("Shift", "q");
	await until(async () => (await sound()) === "running");
	assert.equal(await tab.page.evaluate(() => loudest), 0);
	letThrough();
	await until(() => tab.page.evaluate(() => loudest > 0.01));
	await tab.setHidden(true);
	await until(async () => (await sound()) === "suspended");
	await tab.setHidden(false);
	await until(async () => (await sound()) === "running");
});

test("a hidden tab pauses the game", async (t) => {
	const tab = await (await newPlayer(t)).open({ words: [...words, "--wave", "3"] });
	await tab.nextEvent("spawn");
	await tab.setHidden(true);
	await tab.setHidden(false);
	await tab.frames(5);
	const events = tab.printed.length;
	await tab.frames(240);
	assert.equal(tab.printed.length, events);
	await tab.press("Enter");
	await tab.nextEvent("spawn");
});

test("WebGL draws at the display's density, and follows the window and full screen", async (t) => {
	const { open } = await newPlayer(t, { viewport: { width: 320, height: 200 }, deviceScaleFactor: 2 });
	const tab = await open({ words: ["--renderer", "gpu", "--mute"] });
	const pixels = () => tab.page.$eval("canvas", (canvas) => `${canvas.width}x${canvas.height}`);
	const isFull = () => tab.page.evaluate(() => document.fullscreenElement !== null);
	assert.equal(await pixels(), "640x400");
	await tab.page.setViewportSize({ width: 200, height: 300 });
	await until(async () => (await pixels()) === "400x600");
	await tab.frames(30);
	assert.ok((await tab.page.screenshot()).length > 50000, "the picture is not blank");

	await tab.press("Alt+Enter");
	await until(isFull);
	// The game must know that the browser has left, or the next press would do nothing.
	await tab.page.evaluate(() => document.exitFullscreen());
	await tab.frames(5);
	await tab.press("Alt+Enter");
	await until(isFull);
	await tab.press("Alt+Enter");
	await until(async () => !(await isFull()));
	assert.equal(await tab.state(), "playing");
});

/** In the page: a standard pad, which a browser shows only once it is used. */
function plugInPad() {
	const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
	window.pad = {
		id: "Pad",
		index: 0,
		connected: true,
		mapping: "standard",
		timestamp: 1,
		axes: [0, 0, 0, 0],
		buttons,
	};
	navigator.getGamepads = () => [pad];
	dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
}

test("a pad starts the game, and fires", async (t) => {
	const tab = await (await newPlayer(t)).open({ words });
	const hold = async (pressed) => {
		await tab.page.evaluate((pressed) => {
			pad.buttons[0] = { pressed, value: Number(pressed) };
			pad.timestamp++;
		}, pressed);
		await tab.frames(5);
	};
	await tab.page.evaluate(plugInPad);
	await hold(false);
	await hold(true);
	await hold(false);
	await hold(true);
	await tab.nextEvent("kill");
	await tab.setHidden(true);
	assert.ok((await tab.saved("scores.json")).entries[0].score > 0);
});

/** In the page: gives the game a mod whose first wave has that name, as soon as there is somewhere to put it. */
function nameTheWave(name) {
	const mod = JSON.stringify({ waves: [{ name, groups: [{ enemy: "scout" }] }] });
	Object.defineProperty(window, "starclaw", {
		configurable: true,
		set(value) {
			value.FS.writeFile("/tmp/mod.json", mod);
			Object.defineProperty(window, "starclaw", { value });
		},
	});
}

test("characters that the game's fonts lack are told apart, as boxes would not be", async (t) => {
	const { open } = await newPlayer(t);
	const shoot = ["/tmp/mod.json", "--wave", "1", "--seed", "1", "--ticks", "30", "--screenshot", "/tmp/shot.png"];
	const pictures = [];
	for (const given of ["猫🦊", "猫🦊", "犬🦊", "猫🦉"]) {
		const tab = await open({ words: [...words, "--mute", ...shoot], before: nameTheWave, given });
		pictures.push((await until(() => tab.file("/tmp/shot.png"))).toString("base64"));
		await tab.page.close();
	}
	assert.deepEqual(
		pictures.map((picture) => pictures.indexOf(picture)),
		[0, 0, 2, 3],
	);
});
