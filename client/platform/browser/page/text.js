// The browser's own text, which brings fallback fonts, shaping, direction and colour emoji.
import { attemptAsync } from "./guard.js";

/** In the order of Font, in client/platform/canvas.hpp. */
const fonts = ["500", "700", "italic 900"];

const widestTexture = 4096;

/** Where a blocker or a policy keeps them out, the browser's own font stands in. */
export function loadFonts() {
  return Promise.all(fonts.map((style) => attemptAsync(() => document.fonts.load(`${style} 16px Inter`))));
}

export class Text {
  #pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );

  /** @param {string} text @param {number} font @param {number} pixels */
  measure(text, font, pixels) {
    this.#pen.font = `${fonts[font] ?? ""} ${pixels}px Inter, sans-serif`;
    return this.#pen.measureText(text);
  }

  /** @param {string} text @param {number} font @param {number} pixels @param {string} color */
  rasterize(text, font, pixels, color) {
    const ink = this.measure(text, font, pixels);
    // A clear margin smooths the edge of a line that is turned. A tower of accents is cut off.
    const x = Math.ceil(ink.actualBoundingBoxLeft) + 2;
    const y = Math.ceil(Math.min(ink.actualBoundingBoxAscent, 1.5 * pixels)) + 2;
    const width = Math.min(Math.max(x + Math.ceil(ink.actualBoundingBoxRight) + 2, 1), widestTexture);
    const height = Math.max(y + Math.ceil(Math.min(ink.actualBoundingBoxDescent, pixels)) + 2, 1);

    const pen = this.#pen;
    if (width > pen.canvas.width || height > pen.canvas.height) {
      // Resizing forgets the font.
      pen.canvas.width = Math.max(width, pen.canvas.width);
      pen.canvas.height = Math.max(height, pen.canvas.height);
      this.measure("", font, pixels);
    }
    pen.clearRect(0, 0, width, height);
    pen.fillStyle = color;
    pen.fillText(text, x, y);
    return { x, y, width, height, bytes: pen.getImageData(0, 0, width, height).data };
  }
}
