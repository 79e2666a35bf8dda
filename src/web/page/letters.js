// Draws the letters that the game's font lacks.

const canvas = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
);

// The game has put the letters in order already, so the canvas must not turn them again.
const leftToRight = "\u202d";

/**
 * @param {string} text
 * @param {number} size
 */
export function textWidth(text, size) {
    pen.font = `${size}px sans-serif`;
    return Math.ceil(pen.measureText(leftToRight + text).width);
}

/**
 * A byte for each pixel. The baseline is halfway down.
 * @param {string} text
 * @param {number} size
 * @param {number} width
 * @param {number} height
 */
export function textCoverage(text, size, width, height) {
    Object.assign(canvas, { width, height });
    pen.font = `${size}px sans-serif`;
    pen.fillText(leftToRight + text, 0, height / 2);
    return pen.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3);
}
