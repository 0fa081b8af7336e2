// A plain file host on the loopback address. It compresses nothing, lets nothing be cached, and serves from a sub-folder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PACKAGE = join(ROOT, "build/package/web");

const FOLDER = "/games/starclaw/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export async function startHost() {
	const host = {
		root: PACKAGE,
		url: "",
		bytesSent: 0,
		/** The path of each file that was sent whole. */
		sent: [],
		/** Given a path and the file's bytes, returns "drop" to cut the connection part way, or what to send. */
		meddle: async (path, bytes) => bytes,
		close() {
			server.close();
			server.closeAllConnections();
		},
	};
	const server = createServer(async (request, response) => {
		const { pathname } = new URL(request.url, host.url);
		const path = pathname.slice(FOLDER.length) || "index.html";
		const file = pathname.startsWith(FOLDER) && (await readFile(join(host.root, path)).catch(() => null));
		if (!file) {
			response.writeHead(404).end();
			return;
		}
		const bytes = await host.meddle(path, file);
		response.writeHead(200, {
			"Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
			"Content-Length": bytes === "drop" ? file.length : bytes.length,
			"Cache-Control": "no-store",
		});
		if (bytes === "drop") {
			response.write(file.subarray(0, file.length / 2), () => response.destroy());
		} else {
			host.bytesSent += bytes.length;
			host.sent.push(path);
			response.end(bytes);
		}
	});
	await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
	host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
	return host;
}

/** For `meddle`: no late file ever arrives. */
export const holdLateFiles = (path, bytes) => (path.startsWith("files/") ? new Promise(() => {}) : bytes);
