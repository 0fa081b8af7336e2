// What the browser can do.

// A module whose one function takes a SIMD vector.
const SIMD_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);

/** Why the game can't run here, if it can't. */
export function whatIsMissing() {
	if (typeof WebAssembly !== "object") {
		return "Starclaw needs WebAssembly, which this browser lacks or has turned off.";
	}
	if (!WebAssembly.validate(SIMD_MODULE) || typeof DecompressionStream !== "function") {
		return "This browser is too old for Starclaw, which needs Chrome 91, Firefox 113, Safari 16.4 or later.";
	}
	return null;
}

/** Emulated WebGL doesn't count, since the game's own CPU renderer is faster. */
export function hasFastWebGl() {
	const context = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
	const names = context?.getExtension("WEBGL_debug_renderer_info");
	const name = names ? context?.getParameter(names.UNMASKED_RENDERER_WEBGL) : "";
	context?.getExtension("WEBGL_lose_context")?.loseContext();
	return context !== null && !/SwiftShader|llvmpipe|Basic Render/.test(name);
}
