// Screen readers speak a status that changes, but not one that arrives with its words. This speaks for those.

/** In milliseconds: time for a screen reader to notice the region, and then to take its words. */
const delays = { speak: 100, clear: 2000 };

export class Announcer {
  readonly #region = Object.assign(document.createElement("div"), { className: "unseen" });
  readonly #words = this.#region.appendChild(document.createElement("span"));
  #waiting: string[] = [];
  #timer = 0;

  constructor() {
    this.#region.setAttribute("aria-live", "polite");
  }

  /** What is outside a modal dialog is not heard. */
  moveInto(container: HTMLElement) {
    if (this.#region.parentNode !== container) container.append(this.#region);
  }

  say(words: string) {
    this.#waiting.push(words);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#words.textContent = this.#waiting.splice(0).join(" ");
      // Left there, the words would be read twice by someone who goes through the lab.
      this.#timer = setTimeout(() => this.#words.replaceChildren(), delays.clear);
    }, delays.speak);
  }
}
