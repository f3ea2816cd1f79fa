// What a lab needs to know about the page around it.
import type { Position, Rect } from "./engine.ts";

let lastColor = { color: "", light: false };

/** A page is dark when its text is light. That holds however it chooses its theme. */
export function onDarkPage(element: Element) {
  const { color } = getComputedStyle(element);
  if (color !== lastColor.color) {
    // Painting it reads a colour in any CSS notation.
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) return false;
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
    lastColor = { color, light: 0.3 * red + 0.59 * green + 0.11 * blue > 140 };
  }
  return lastColor.light;
}

/** How much CSS transforms and zoom magnify an element, as reveal.js does to its slides. */
export function scaleOf(element: HTMLElement) {
  const { width } = element.getBoundingClientRect();
  return Math.abs(width - element.offsetWidth) < 1 ? 1 : width / element.offsetWidth;
}

export function placeOn(stage: HTMLElement, { clientX, clientY }: MouseEvent | Touch): Position {
  const { left, top } = stage.getBoundingClientRect();
  const scale = scaleOf(stage);
  return { x: (clientX - left) / scale, y: (clientY - top) / scale };
}

export function fillsTheWindow(element: HTMLElement) {
  const { top, width, height } = element.getBoundingClientRect();
  return Math.abs(top) < 0.1 * innerHeight && width > 0.9 * innerWidth && Math.abs(height / innerHeight - 1) < 0.1;
}

/** The part of `stage` that shows through its scroller and the window, in its own coordinates. */
export function visiblePart(stage: HTMLElement, scroller: HTMLElement, seenThrough?: DOMRectReadOnly): Rect {
  const scale = scaleOf(stage);
  const whole = stage.getBoundingClientRect();
  const frame = scroller.getBoundingClientRect();
  const top = Math.max(frame.top, seenThrough?.top ?? 0);
  const bottom = Math.min(frame.bottom, seenThrough?.bottom ?? innerHeight);
  const left = Math.max(whole.left, 0);
  const right = Math.min(whole.right, innerWidth);
  return {
    x: Math.round((left - whole.left) / scale),
    y: Math.round((top - whole.top) / scale),
    width: Math.max(0, Math.round((right - left) / scale)),
    height: Math.max(0, Math.round((bottom - top) / scale)),
  };
}
