// The service worker. The page fills the cache (offline.js), so this only reads it, and is the same in every release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const PATIENCE_MS = 3000;

/**
 * The host's page names the latest release. The oldest cache answers otherwise, which is the whole one.
 * @param {Request} request
 */
async function openPage(request) {
	const kept = await caches.match(SITE);
	const fresh = fetch(request, { cache: "no-cache" });
	if (!kept) {
		return fresh;
	}
	const answer = fresh.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
	return Promise.race([answer, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
	const { request } = event;
	const path = request.url.slice(SITE.length).replace(/[?#].*/, "");
	if (request.mode === "navigate" && (path === "" || path === "index.html")) {
		event.respondWith(openPage(request));
	} else if (request.url.startsWith(`${SITE}release/`)) {
		event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
	}
});
