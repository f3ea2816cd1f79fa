import type { Glyph } from "./engine.ts";

let shared: CanvasRenderingContext2D | undefined;

/** Draws a character that the built-in typeface lacks with the system's fonts, at `size` device pixels to the em. */
export function drawGlyph(codePoint: number, size: number): Glyph {
  shared ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const character = String.fromCodePoint(codePoint);
  const font = `${size}px sans-serif`;
  shared.font = font;
  const metrics = shared.measureText(character);
  const x = Math.floor(-metrics.actualBoundingBoxLeft) - 1;
  const y = Math.floor(-metrics.actualBoundingBoxAscent) - 1;
  const width = Math.ceil(metrics.actualBoundingBoxRight) + 1 - x;
  const height = Math.ceil(metrics.actualBoundingBoxDescent) + 1 - y;

  Object.assign(shared.canvas, { width, height });
  shared.font = font;
  shared.fillText(character, -x, -y);
  const { data } = shared.getImageData(0, 0, width, height);
  // Ink rather than opacity, so that a coloured emoji keeps its features.
  const ink = (at: number) => (data[at + 3] ?? 0) * (1 - (data[at + 1] ?? 0) / 384);
  const coverage = Uint8Array.from({ length: width * height }, (_, pixel) => ink(4 * pixel));
  return { advance: metrics.width, box: { x, y, width, height }, coverage };
}
