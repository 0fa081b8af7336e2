// Fetching over a connection that may drop.

/** A Blob would do, but making one stops the page while the browser stores it. */
/** @typedef {{bytes: Uint8Array<ArrayBuffer>, type: string}} Fetched */

const STALL_MS = 20000;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 15000;

/** @param {Uint8Array[]} parts @param {number} size */
function joined(parts, size) {
	const whole = new Uint8Array(size);
	let start = 0;
	for (const part of parts) {
		whole.set(part, start);
		start += part.length;
	}
	return whole;
}

/**
 * Throws if the file doesn't come whole, or stops coming.
 * @param {URL} url
 * @param {number} [size]
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<Fetched>}
 */
export async function download(url, size, onProgress) {
	const stall = new AbortController();
	let timer = setTimeout(() => stall.abort(), STALL_MS);
	try {
		const response = await fetch(url, { signal: stall.signal });
		if (!response.ok || !response.body) {
			throw new Error(`${url}: ${response.status}`);
		}
		const reader = response.body.getReader();
		const parts = [];
		let bytes = 0;
		for (let part; (part = (await reader.read()).value);) {
			clearTimeout(timer);
			timer = setTimeout(() => stall.abort(), STALL_MS);
			parts.push(part);
			bytes += part.length;
			onProgress?.(bytes);
		}
		// A hotel's network may answer with a page of its own.
		if (size !== undefined && bytes !== size) {
			throw new Error(`${url}: ${bytes} bytes of ${size}`);
		}
		return { bytes: joined(parts, bytes), type: response.headers.get("Content-Type") ?? "" };
	} finally {
		clearTimeout(timer);
	}
}

/** Waits longer after each failure, but not once the connection is back. @param {number} failures */
export function waitToRetry(failures) {
	const done = new AbortController();
	return new Promise((resolve) => {
		setTimeout(resolve, Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS));
		addEventListener("online", resolve, { signal: done.signal });
	}).then(() => done.abort());
}

/**
 * Tries until it works.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {() => void} [onFailure]
 */
export async function persist(attempt, onFailure) {
	for (let failures = 1; ; failures++) {
		try {
			return await attempt();
		} catch {
			onFailure?.();
			await waitToRetry(failures);
		}
	}
}
