// Gives a presented lab the screen, and magnifies it as a browser's zoom would.
import type { Parts } from "./parts.ts";

export interface PresenterHooks {
  zoomAt(width: number, height: number): number;
  /** The user has left the full screen. */
  onLeave(): void;
}

/** Keys that move the focus or speak to the browser are no call to begin. */
const isForTheBrowser = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
  ctrlKey || metaKey || altKey || /^(Tab|Shift|Escape|F\d+)$/.test(key);

export class Presenter {
  readonly #parts: Parts;
  readonly #hooks: PresenterHooks;
  /** Undefined until the lab has been seen. */
  #presenting: boolean | undefined;
  #taken: "asking" | "screen" | "window" | undefined;

  /** Its listeners must come after those that give the lab its input. */
  constructor(parts: Parts, hooks: PresenterHooks) {
    this.#parts = parts;
    this.#hooks = hooks;
    const { root, scroller, stage } = parts;
    stage.addEventListener("pointerup", () => this.#take());
    stage.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.defaultPrevented && this.#taken) hooks.onLeave();
      else if (!isForTheBrowser(event)) this.#take();
    });
    scroller.addEventListener("fullscreenchange", () => {
      if (root.fullscreenElement || this.#taken !== "screen") return;
      this.#taken = undefined;
      hooks.onLeave();
    });
  }

  /** For after each frame. */
  follow(presenting: boolean) {
    const before = this.#presenting;
    this.#presenting = presenting;
    if (!presenting) this.#giveBack();
    // A lab that opens presented waits for a key or click of its own.
    else if (before === false && navigator.userActivation?.isActive) this.#take();

    const { scroller, stage } = this.#parts;
    const zoom = presenting ? `${this.#hooks.zoomAt(scroller.offsetWidth, scroller.offsetHeight)}` : "";
    if (stage.style.getPropertyValue("--zoom") === zoom) return;
    stage.style.setProperty("--zoom", zoom);
    stage.classList.toggle("magnified", presenting);
  }

  async #take() {
    if (!this.#presenting || this.#taken) return;
    const { root, scroller, stage } = this.#parts;
    this.#taken = "asking";
    try {
      await scroller.requestFullscreen({ navigationUI: "hide" });
      this.#taken = "screen";
    } catch {
      // An iPhone has no full screen, and a frame may be denied it. A popover is above whatever the page stacks or scales.
      this.#taken = "window";
      scroller.setAttribute("popover", "manual");
      if (scroller.isConnected) scroller.showPopover?.();
    }
    if (!this.#presenting) this.#giveBack();
    else if (!root.activeElement) stage.focus({ preventScroll: true });
  }

  #giveBack() {
    if (!this.#taken || this.#taken === "asking") return;
    this.#taken = undefined;
    this.#parts.scroller.removeAttribute("popover");
    if (this.#parts.root.fullscreenElement) document.exitFullscreen();
  }
}
