// Text that the game's own fonts lack, in the browser's. The other side is src/platform/web/systemtext.c.

const canvas = document.createElement("canvas");
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
let last = { text: "", style: {}, ascent: 0, descent: 0 };

export const lettering = {
	/**
	 * Its width, and its reach above and below the baseline.
	 * @param {string} text
	 * @param {string} language empty for the player's own
	 * @param {boolean} rightToLeft
	 * @param {number} pixels
	 */
	measure(text, language, rightToLeft, pixels) {
		const style = {
			lang: language || navigator.language,
			font: `${pixels}px sans-serif`,
			direction: rightToLeft ? "rtl" : "ltr",
			textAlign: "left",
			fillStyle: "white",
		};
		const size = Object.assign(context, style).measureText(text);
		const ascent = Math.max(0, Math.ceil(size.actualBoundingBoxAscent)) + 1;
		const descent = Math.max(0, Math.ceil(size.actualBoundingBoxDescent)) + 1;
		last = { text, style, ascent, descent };
		return [Math.ceil(size.width), ascent, descent];
	},

	/** The RGBA pixels of the text that was last measured. @param {number} width */
	draw(width) {
		// This clears the canvas, and its style too.
		Object.assign(canvas, { width, height: last.ascent + last.descent });
		Object.assign(context, last.style).fillText(last.text, 0, last.ascent);
		return context.getImageData(0, 0, width, canvas.height).data;
	},
};
