// The copy of this release in the browser's cache, which worker.js serves when there is no connection. A browser may
// refuse a cache, or room in it. Then the game still plays, but only online.
import { download, persist } from "./download.js";

export const RELEASE = new URL(".", import.meta.url);
export const SITE = new URL("../..", RELEASE);

const nothing = () => undefined;
const cache = (async () => caches.open(RELEASE.href))().catch(nothing);
const shelves = listShelves().catch(nothing);
let isWhole = true;

/** Other sites may share the origin. They come oldest first. */
async function listReleases() {
	return (await caches.keys()).filter((name) => name.startsWith(`${SITE}release/`));
}

/** Which release's cache had each address as the page opened. Asking for each file by itself would be slow. */
async function listShelves() {
	const found = /** @type {Map<string, string>} */ (new Map());
	for (const name of new Set([RELEASE.href, ...(await listReleases())])) {
		for (const { url } of await (await caches.open(name)).keys()) {
			found.set(url, found.get(url) ?? name);
		}
	}
	return found;
}

/** @param {URL} url @param {import("./download.js").Fetched} file */
async function keep(url, { bytes, type }) {
	try {
		await (await cache)?.put(url, new Response(bytes, { headers: { "Content-Type": type } }));
		(await shelves)?.set(url.href, RELEASE.href);
	} catch {
		isWhole = false;
	}
}

/** The file, if this release or another has kept it. @param {URL} url */
export async function recall(url) {
	const cacheName = (await shelves)?.get(url.href);
	const response = cacheName && (await caches.match(url, { cacheName }).catch(nothing));
	const buffer = response && (await response.arrayBuffer().catch(nothing));
	if (!buffer) {
		return undefined;
	}
	const file = { bytes: new Uint8Array(buffer), type: response.headers.get("Content-Type") ?? "" };
	if (cacheName !== RELEASE.href) {
		await keep(url, file);
	}
	return file;
}

/** Recalls a file, or else downloads and keeps it. @type {typeof download} */
export async function obtain(url, size, onProgress) {
	let file = await recall(url);
	if (!file) {
		file = await download(url, size, onProgress);
		await keep(url, file);
	}
	return file;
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

/** Once this release is whole. A later one is left, since another tab may be fetching it. */
export async function dropEarlierReleases() {
	const names = (await cache) && isWhole ? await listReleases() : [];
	await Promise.all(names.slice(0, Math.max(0, names.indexOf(RELEASE.href))).map((name) => caches.delete(name)));
}
