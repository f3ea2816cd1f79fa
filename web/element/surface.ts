// The canvas of one lab. Browsers allow a page about 16 WebGL contexts, so the labs least recently drawn
// give theirs up and show a still picture until they next change.

const contextLimit = 8;

export interface Graphics {
  /** Makes a context for the canvas. False when the browser will not. */
  start(canvas: HTMLCanvasElement): boolean;
  stop(): void;
  /** Paints the latest frame again. */
  paint(): void;
  onLost(): void;
}

/** From the least recently drawn. */
const live = new Set<Surface>();

function blankCanvas() {
  const canvas = document.createElement("canvas");
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}

export class Surface {
  hasWorked = false;
  readonly #graphics: Graphics;
  #canvas = blankCanvas();

  constructor(parent: HTMLElement, graphics: Graphics) {
    this.#graphics = graphics;
    parent.prepend(this.#canvas);
  }

  get live() {
    return live.has(this);
  }

  /** Readies a context for the next frame. False when there is none to be had. */
  wake() {
    const wasLive = live.delete(this);
    if (!wasLive && live.size >= contextLimit) live.values().next().value?.rest();
    if (!wasLive && !this.#start()) return false;
    live.add(this);
    this.hasWorked = true;
    return true;
  }

  /** Paints the latest frame, which is of this size in device pixels. */
  show(width: number, height: number) {
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
    this.#graphics.paint();
  }

  /** Swaps the context for a still picture. */
  rest() {
    if (!this.live) return;
    const still = Object.assign(blankCanvas(), { width: this.#canvas.width, height: this.#canvas.height });
    this.#graphics.paint();
    still.getContext("2d")?.drawImage(this.#canvas, 0, 0);
    this.release();
    this.#replace(still);
  }

  /** Gives the context back at once, rather than when it is collected. */
  release() {
    if (!live.delete(this)) return;
    this.#canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    this.#graphics.stop();
    this.#replace(blankCanvas());
  }

  // A new canvas, since a browser need never restore the context of an old one.
  #start() {
    const canvas = blankCanvas();
    if (!this.#graphics.start(canvas)) return false;
    canvas.removeAttribute("style"); // GLFW pins the size that it found.
    canvas.addEventListener("webglcontextlost", () => {
      if (canvas !== this.#canvas) return;
      this.release();
      this.#graphics.onLost();
    });
    this.#replace(canvas);
    return true;
  }

  #replace(canvas: HTMLCanvasElement) {
    this.#canvas.replaceWith(canvas);
    this.#canvas = canvas;
  }
}
