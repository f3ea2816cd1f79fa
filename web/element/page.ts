// The browser's answers to ui::Host. They are asked for in the middle of a frame, so most act just after it.
import icon from "../icon.svg";
import { scriptSource } from "./bundle.ts";
import type { Parcel } from "./engine.ts";
import { unwrapAsBlob } from "./parcels.ts";
import { course, headingAfter } from "./scorm.ts";
import { standalonePage } from "./standalone-page.ts";
import { download, downloadsMayBeDenied, pickFile, type Receiver } from "./transfer.ts";

/** More than this is no use in a dialog. */
const longestShownText = 500_000;

export interface Dialogs {
  showText(title: string, contents: string): void;
  notify(message: string, isError: boolean): void;
  changed(): void;
}

export class Page {
  readonly #host: HTMLElement;
  readonly #lab: Receiver & Dialogs;
  readonly #lessonFiles = new Map<string, string | undefined>();

  constructor(host: HTMLElement, lab: Receiver & Dialogs) {
    this.#host = host;
    this.#lab = lab;
  }

  pickFile(asNewRows: boolean) {
    queueMicrotask(() => pickFile(this.#lab, asNewRows));
  }

  async saveFile(name: string, type: string, contents: Parcel) {
    const { body: file } = await unwrapAsBlob(contents, type);
    download(name, file);
    if (!downloadsMayBeDenied()) return;
    if (type !== "image/png" && file.size <= longestShownText) {
      this.#lab.showText(`No download? Copy this and save it as ${name}`, await file.text());
    } else {
      this.#lab.notify(`This page may block downloads. If ${name} did not arrive, open the lab in its own tab.`, true);
    }
  }

  async copy(text: string) {
    try {
      await Promise.resolve().then(() => navigator.clipboard.writeText(text));
      this.#lab.notify("Copied.", false);
    } catch {
      this.#lab.showText("This page blocks the clipboard. Copy the text from here", text);
    }
  }

  openLink(address: string) {
    queueMicrotask(() => {
      const opened = open(address, "_blank");
      if (opened) opened.opener = null;
      else this.#lab.showText("This page blocks new tabs. Copy the address from here", address);
    });
  }

  appAddress() {
    const ownAddress = this.#host.hasAttribute("standalone") && /^(https?|file):/.test(location.href);
    return this.#address("app") || (ownAddress ? location.href.replace(/#.*/, "") : "");
  }

  lessonsAddress() {
    return this.#address("lessons").replace(/([^/])$/, "$1/");
  }

  standalonePage(state: string) {
    return standalonePage(scriptSource(), icon, state);
  }

  appScript() {
    return scriptSource();
  }

  lessonFile(address: string) {
    const files = this.#lessonFiles;
    if (!files.has(address)) {
      files.set(address, undefined);
      fetch(this.lessonsAddress() + address)
        .then((response) => (response.ok ? response.text() : ""))
        .catch(() => "")
        .then((text) => {
          files.set(address, text);
          this.#lab.changed();
        });
    }
    return files.get(address);
  }

  hasNextProblem() {
    return Boolean(headingAfter(this.#host));
  }

  showNextProblem() {
    const heading = headingAfter(this.#host);
    // After the frame, which puts the focus on the button that was pressed.
    setTimeout(() => {
      heading?.focus({ preventScroll: true });
      heading?.scrollIntoView();
    });
  }

  /** Fires an event on the element. */
  emit(name: string, json: string) {
    const event = new CustomEvent(name, { bubbles: true, detail: JSON.parse(json) });
    queueMicrotask(() => this.#host.dispatchEvent(event));
  }

  // A sandboxed frame has no storage, and so remembers nothing.
  remember(key: string, words: string, isPrivate: boolean) {
    course?.suspend(this.#host, key, isPrivate ? "" : words);
    try {
      if (words && (isPrivate || !course)) sessionStorage.setItem(`cluster-lab ${key}`, words);
      else sessionStorage.removeItem(`cluster-lab ${key}`);
    } catch {}
  }

  recall(key: string) {
    try {
      return course?.recall(key) || (sessionStorage.getItem(`cluster-lab ${key}`) ?? "");
    } catch {
      return "";
    }
  }

  #address(attribute: string) {
    const href = this.#host.getAttribute(attribute);
    const link = Object.assign(document.createElement("a"), { href });
    return href && /^(https?|file):$/.test(link.protocol) ? link.href.replace(/#.*/, "") : "";
  }
}
