// The player's files in IndexedDB, each under its path. Every function throws if the browser refuses.

/** A folder has no bytes. @typedef {{path: string, time: number, bytes?: Uint8Array}} Entry */

const STORE = "files";
// Safari may never answer.
const PATIENCE_MS = 8000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answer(request) {
	return new Promise((resolve, reject) => {
		request.onsuccess = () => resolve(request.result);
		request.onerror = () => reject(request.error);
	});
}

/** @returns {Promise<IDBDatabase>} */
export function openDatabase() {
	const request = indexedDB.open("starclaw", 1);
	request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
	return Promise.race([answer(request), new Promise((_, reject) => setTimeout(reject, PATIENCE_MS))]);
}

/** In order of path, so a folder comes before its files. @param {IDBDatabase} database @returns {Promise<Entry[]>} */
export function readAll(database) {
	return answer(database.transaction(STORE).objectStore(STORE).getAll());
}

/** All or nothing. @param {IDBDatabase} database @param {Entry[]} entries @param {string[]} deleted */
export function write(database, entries, deleted) {
	const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
	const store = transaction.objectStore(STORE);
	deleted.forEach((path) => store.delete(path));
	entries.forEach((entry) => store.put(entry));
	// A tab that is closing wouldn't get as far as committing by itself.
	transaction.commit();
	return new Promise((resolve, reject) => {
		transaction.oncomplete = resolve;
		transaction.onabort = () => reject(transaction.error);
	});
}
