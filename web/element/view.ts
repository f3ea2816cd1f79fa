// Builds and shows a lab's frames, when there is a reason to and never otherwise.
import type { EventKind, FrameOutput, LabEvent, Screen } from "./engine.ts";
import { Mirror } from "./mirror.ts";
import type { Parts } from "./parts.ts";
import { Surface } from "./surface.ts";
import { onDarkPage, scaleOf, visiblePart } from "./surroundings.ts";

/** What phones allow a canvas, in pixels. */
const canvasLimits = { side: 8192, area: 4096 * 4096 };
const graphicsRetryDelay = 1000;
const origin = { x: 0, y: 0 };

export interface ViewHooks {
  afterFrame(output: FrameOutput): void;
  onNoGraphics(): void;
}

export class View {
  readonly mirror: Mirror;
  /** The pointer is dragging something. */
  holdsPointer = false;
  /** The part of its frame that the outer page shows, where that is known. */
  seenThrough: DOMRectReadOnly | undefined;

  readonly #parts: Parts;
  readonly #screen: Screen;
  readonly #hooks: ViewHooks;
  readonly #surface: Surface;
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #coarsePointer = matchMedia("(pointer: coarse)");
  #onScreen = false;
  /** Until the first frame nothing is computed, and that waits for the lab to be seen or asked for. */
  #dormant = true;
  #requested = 0;
  #pixels = { width: 0, height: 0 };
  #mirroring = false;
  /** A tab that takes the focus in the next frame, when a screen reader will find it selected. */
  #focusNext = 0;

  constructor(parts: Parts, screen: Screen, hooks: ViewHooks) {
    this.#parts = parts;
    this.#screen = screen;
    this.#hooks = hooks;
    this.mirror = new Mirror(parts.mirror);
    this.#surface = new Surface(parts.stage, {
      start: (canvas) => screen.startGraphics(canvas),
      stop: () => screen.stopGraphics(),
      paint: () => screen.paint(),
      onLost: this.request,
    });
  }

  /** Follows the page until `signal` aborts, and then holds nothing of it. */
  attach(signal: AbortSignal) {
    this.#watchSurroundings(signal);
    signal.addEventListener("abort", () => {
      this.#onScreen = false;
      this.#surface.release();
    });
  }

  get onScreen() {
    return this.#onScreen;
  }

  set onScreen(onScreen: boolean) {
    this.#onScreen = onScreen;
    if (onScreen) this.request();
  }

  /** The mirror is being rearranged, so a change of focus is not the user's. */
  get mirroring() {
    return this.#mirroring;
  }

  /** Asks for a frame to be shown. */
  readonly request = () => {
    if (this.#dormant && !this.#onScreen) return;
    this.#requested ||= requestAnimationFrame(() => {
      this.#requested = 0;
      this.#show();
    });
  };

  /** Gives the lab an event, for its next frame. */
  post(kind: EventKind, event: Partial<LabEvent> = {}) {
    this.#screen.post({ kind, control: 0, text: "", at: origin, shift: origin, amount: 0, ...event });
    this.request();
  }

  /** Has the lab act on an event now, and tells whether it used it. */
  send(kind: EventKind, event: Partial<LabEvent> = {}) {
    this.post(kind, event);
    return this.respond();
  }

  /** Has the lab act on its input now, while the browser still counts what it does as the user's doing. */
  respond() {
    if (this.#onScreen) this.#surface.wake();
    this.request();
    let output = this.build();
    const used = output?.usedEvent ?? false;
    while (output && (output.inputWaiting || this.#focusNext)) output = this.build();
    return used;
  }

  /** Builds a frame without showing it. A lab that is not displayed has none. */
  build() {
    this.#dormant = false;
    const { stage, scroller, strut } = this.#parts;
    if (stage.offsetWidth === 0 || stage.offsetHeight === 0) return undefined;
    const scale = scaleOf(stage);
    const bounds = stage.getBoundingClientRect();
    const width = bounds.width / scale;
    const height = bounds.height / scale;
    const pixelRatio = Math.min(
      devicePixelRatio * scale,
      canvasLimits.side / Math.max(width, height),
      Math.sqrt(canvasLimits.area / (width * height)),
    );
    this.#pixels = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };

    const output = this.#screen.frame({
      width,
      height,
      pixelRatio,
      seconds: performance.now() / 1000,
      visible: visiblePart(stage, scroller, this.seenThrough),
      prefersDark: onDarkPage(strut),
      reducedMotion: this.#reducedMotion.matches,
      coarsePointer: this.#coarsePointer.matches,
    });
    this.#apply(output);
    this.#hooks.afterFrame(output);
    return output;
  }

  #show() {
    if (!this.#onScreen) return void this.build();
    if (this.#dormant) {
      // The first frame compiles much of the code, and starting the graphics takes as long again.
      this.build();
      return this.request();
    }
    if (!this.#surface.wake()) return this.#withoutGraphics();
    const output = this.build();
    if (!output || !this.#surface.live) return;
    this.#surface.show(this.#pixels.width, this.#pixels.height);
    if (output.animating || output.inputWaiting) this.request();
  }

  #withoutGraphics() {
    // Graphics that have worked before are only restarting, and the user's work must be there when they are back.
    if (this.#surface.hasWorked) setTimeout(this.request, graphicsRetryDelay);
    else this.#hooks.onNoGraphics();
  }

  #apply(output: FrameOutput) {
    const { root, frame, stage } = this.#parts;
    this.holdsPointer = output.holdsPointer;
    frame.style.setProperty("--least-height", `${Math.ceil(output.minimumHeight)}px`);
    stage.style.cursor = output.cursor;
    stage.classList.toggle("dark", output.dark);
    stage.tabIndex = -1;

    // The focus moves only within a lab that has it.
    const focused = root.activeElement as HTMLElement | null;
    this.#mirroring = true;
    if (output.controls) this.mirror.update(output.controls, focused !== null);
    const waits = output.revealsFocus && !this.#focusNext && this.mirror.followsFocus(output.wantsFocus);
    const wanted = waits ? 0 : output.wantsFocus || this.#focusNext;
    const reveals = !waits && (output.revealsFocus || this.#focusNext > 0);
    this.#focusNext = waits ? output.wantsFocus : 0;
    if (focused && wanted) this.mirror.focus(wanted);
    if (focused && !root.activeElement) focused.focus({ preventScroll: true });
    if (focused && !root.activeElement) (this.mirror.dialog ?? stage).focus({ preventScroll: true });
    this.#mirroring = false;
    if (focused && reveals) root.activeElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (root.activeElement !== focused) this.reportFocus(root.activeElement);
  }

  reportFocus(target: EventTarget | null) {
    const shows = target instanceof Element && target.matches(":focus-visible");
    this.post("focus", { control: this.mirror.idOf(target), amount: shows ? 1 : 0 });
  }

  #watchSurroundings(signal: AbortSignal) {
    const { root, stage, scroller, strut, mirror } = this.#parts;
    const sizes = new ResizeObserver(this.request);
    sizes.observe(stage);
    sizes.observe(scroller);
    signal.addEventListener("abort", () => sizes.disconnect());

    const options = { signal, passive: true };
    strut.addEventListener("transitionend", this.request, options);
    this.#reducedMotion.addEventListener("change", this.request, options);
    this.#coarsePointer.addEventListener("change", this.request, options);
    // A change of zoom or of CSS scale resizes nothing in the lab.
    addEventListener("resize", this.request, options);
    const watchPixelRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", watchPixelRatio, { signal, once: true });
      this.request();
    };
    watchPixelRatio();

    // Dialogs and messages stay in the part that shows.
    const onScroll = () => {
      if (!this.#onScreen) return;
      if (root.activeElement || mirror.querySelector("[role=dialog], [role=alert]")) this.request();
    };
    scroller.addEventListener("scroll", onScroll, options);
    document.addEventListener("scroll", onScroll, { ...options, capture: true });
  }
}
