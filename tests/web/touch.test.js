// A phone, played by its touch screen alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { verifyNatively } from "./disk.js";
import { newPlayer, until } from "./visit.js";

const words = ["--renderer", "cpu", "--trace", "--mute"];
const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
// Places on that page.
const UPRIGHT = { start: [195, 300], field: [280, 480], bomb: [45, 635], pause: [355, 22], done: [195, 380] };
const ON_ITS_SIDE = { select: [35, 240], field: [500, 100] };

class Hand {
	static async on(tab) {
		return Object.assign(new Hand(), { tab, session: await tab.page.context().newCDPSession(tab.page) });
	}

	/** `places` are those of every finger that is down. */
	async send(type, ...places) {
		const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
		await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
		await this.tab.frames(4);
	}

	async tap(...places) {
		for (const place of places) {
			await this.send("touchStart", place);
			await this.send("touchEnd");
		}
	}

	async swipeDown([x, y], length) {
		await this.send("touchStart", [x, y]);
		await this.send("touchMove", [x, y + length]);
		await this.send("touchEnd");
	}
}

test("a run is flown, bombed, paused, turned and named by touch, and verifies natively", async (t) => {
	const tab = await (await newPlayer(t, phone)).open({ words });
	const hand = await Hand.on(tab);
	await hand.tap(UPRIGHT.start);
	await tab.nextEvent("kill");

	await hand.send("touchStart", UPRIGHT.field);
	await hand.send("touchMove", [200, 440]);
	await tab.frames(60);
	const bomb = tab.nextEvent("bomb");
	await hand.send("touchStart", [200, 440], UPRIGHT.bomb);
	await hand.send("touchEnd");
	// 80 of the page's 390 pixels are 164 of the field's 800, and the ship goes 1.25 times as far.
	assert.ok(Math.abs((await bomb).x - (400 - 205)) < 8, JSON.stringify(await bomb));

	await hand.tap(UPRIGHT.pause);
	await tab.page.setViewportSize({ width: 760, height: 340 });
	await tab.frames(20);
	for (let i = 0; i < 4; i++) {
		await hand.swipeDown(ON_ITS_SIDE.field, 20);
	}
	await hand.tap(ON_ITS_SIDE.select);
	await tab.page.setViewportSize(phone.viewport);
	await tab.frames(40);
	await hand.tap([175, 490], [330, 490], [268, 590], UPRIGHT.done);

	const entry = await until(async () => (await tab.saved("scores.json"))?.entries.find(({ name }) => name === "Tom"));
	const name = await tab.page.evaluate(() => starclaw.FS.readdir("/saves/recent").at(-1));
	assert.equal((await verifyNatively(t, await tab.file(`/saves/recent/${name}`))).score, Number(entry.score));
});
