// Starts chromium: the one on the PATH, or else what CHROMIUM names.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launchBrowser(...flags) {
	return chromium.launch({
		executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
		args: [
			...["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"],
			...["--disable-sync", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
			...flags,
		],
	});
}
