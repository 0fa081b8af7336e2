// The copy of this release in the browser's cache, which worker.js serves when there is no connection. A browser may
// refuse a cache, or room in it. Then the game still plays, but only online.
import { download, persist } from "./download.js";

export const RELEASE = new URL(".", import.meta.url);
export const SITE = new URL("../..", RELEASE);

const nothing = () => undefined;
const cache = (async () => caches.open(RELEASE.href))().catch(nothing);
let isWhole = true;

/** @param {URL} url @param {Blob} blob */
async function keep(url, blob) {
	try {
		await (await cache)?.put(url, new Response(blob));
	} catch {
		isWhole = false;
	}
}

/** The file, if this release or an earlier one has kept it. @param {URL} url */
export async function recall(url) {
	try {
		const own = await (await cache)?.match(url);
		const blob = await (own ?? (await caches.match(url)))?.blob();
		if (blob && !own) {
			await keep(url, blob);
		}
		return blob;
	} catch {
		return undefined;
	}
}

/** Recalls a file, or else downloads and keeps it. @type {typeof download} */
export async function obtain(url, size, onProgress) {
	let blob = await recall(url);
	if (!blob) {
		blob = await download(url, size, onProgress);
		await keep(url, blob);
	}
	return blob;
}

/** The worker opens any cache that has index.html, so that goes last. @param {string[]} names */
export async function keepPage(names) {
	if (!(await cache)) {
		return;
	}
	const registered = navigator.serviceWorker?.register(new URL("worker.js", SITE)).catch(nothing);
	await Promise.all(names.map((name) => persist(() => obtain(new URL(name, RELEASE)))));
	const page = await recall(new URL("index.html", RELEASE));
	if (page && isWhole) {
		await keep(SITE, page);
	}
	if (await registered) {
		await navigator.serviceWorker.ready;
	}
}

/** Once this release is whole. Other sites may share the origin, and another tab may be fetching a later release. */
export async function dropEarlierReleases() {
	const names = (await cache) && isWhole ? await caches.keys() : [];
	const earlier = names.slice(0, Math.max(0, names.indexOf(RELEASE.href)));
	await Promise.all(earlier.filter((name) => name.startsWith(`${SITE}release/`)).map((name) => caches.delete(name)));
}
