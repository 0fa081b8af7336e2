// The native game, to compare with: build/gcc/shooter, or what NATIVE names.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./host.js";

/** What it prints. */
export function native(...words) {
	const program = process.env.NATIVE ?? join(ROOT, "build/gcc/shooter");
	return execFileSync(program, words, { encoding: "utf8", cwd: ROOT }).trim();
}
