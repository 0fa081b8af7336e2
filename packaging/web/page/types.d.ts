// For the type checker only: emscripten's Module, as far as the page uses it.

interface Program {
	FS: {
		mkdir(path: string): void;
		mkdirTree(path: string): void;
		rmdir(path: string): void;
		unlink(path: string): void;
		readdir(path: string): string[];
		readFile(path: string): Uint8Array<ArrayBuffer>;
		writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
		stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
		isDir(mode: number): boolean;
		utime(path: string, read: number, written: number): void;
	};
	SDL2?: { audioContext?: AudioContext };
	callMain(words: string[]): number;
	ccall(name: string, returns: string | null, types: string[], values: unknown[]): unknown;
	_loopFrame(milliseconds: number): boolean;
	_loopHidden(): void;
	_loopFinish(): number;

	// The page adds these, for src/platform/web/ to call.
	late: import("./latefiles.js").LateFiles;
	files: import("./files.js").Files;
	links: import("./links.js").Links;
	onLoop(): void;
}

interface Window {
	starclaw: Program;
	starclawArguments?: string[];
}

declare module "*/shooter.js" {
	export default function createProgram(settings: object): Promise<Program>;
}
