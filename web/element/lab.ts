// One running lab: its session in the wasm, joined to its view, its worker and its page.
import { attempt, type Done, type Engine, messageOf, type Session, type Setting } from "./engine.ts";
import { listenToKeys } from "./keyboard.ts";
import { Page } from "./page.ts";
import { withParcel } from "./parcels.ts";
import type { Parts } from "./parts.ts";
import { listenToPointer } from "./pointer.ts";
import { Presenter } from "./presenter.ts";
import { Runner } from "./runner.ts";
import { listenForDrops, listenForPastes } from "./transfer.ts";
import { View } from "./view.ts";

/** Enough of a file to tell a saved lab from a table. */
const startBytes = 100;

async function bytesOf(contents: Blob) {
  const buffer = await contents.arrayBuffer().catch(() => {
    throw new Error("That could not be read. Choose a file, not a folder, and one that is still in its place.");
  });
  return new Uint8Array(buffer);
}

export class Lab {
  readonly engine: Engine;
  readonly session: Session;
  readonly view: View;
  /** Hears of each change to the document, once the pointer has let go. */
  onChange = () => {};

  readonly #parts: Parts;
  readonly #page: Page;
  readonly #screen;
  readonly #runner: Runner;
  #revision = 0;
  /** Files that are on their way in. Only the latest is opened. */
  #reading = { pending: 0, latest: 0 };
  #waiting: (() => void)[] = [];

  constructor(parts: Parts, engine: Engine, onNoGraphics: () => void) {
    this.engine = engine;
    this.#parts = parts;
    this.#page = new Page(parts.host, this);
    this.#runner = new Runner(
      engine,
      () => runnerEnd,
      () => this.changed(),
    );
    this.session = new engine.Session(this.#page, this.#runner);
    const runnerEnd = this.session.runner();
    this.#screen = this.session.screen();
    this.view = new View(parts, this.#screen, {
      afterFrame: ({ presenting }) => {
        if (!this.loading) presenter.follow(presenting);
        this.#announce();
      },
      onNoGraphics,
    });
    listenToPointer(parts, this.view, this.#screen);
    listenToKeys(parts, this.view, engine);
    listenForDrops(parts, this);
    const presenter = new Presenter(parts, {
      zoomAt: engine.presentingZoom,
      onLeave: () => this.set([["present", "false"]]),
    });
  }

  /** Lives in the page until `signal` aborts, and then gives up its context and worker. */
  attach(signal: AbortSignal) {
    this.view.attach(signal);
    listenForPastes(this.#parts, this, signal);
    this.session.retry();
    signal.addEventListener("abort", () => {
      this.session.cancel();
      this.#runner.endWorker();
      this.#announce();
    });
  }

  /** Data is on its way. */
  get loading() {
    return this.#reading.pending > 0 || this.session.isLoading();
  }

  /** Reads from the session. */
  ask<Value>(work: (session: Session) => Value) {
    return attempt(this.engine, () => work(this.session));
  }

  /** Changes the session. */
  act(work: (session: Session) => void) {
    this.ask(work);
    this.changed();
  }

  /** For after anything that the screen or a waiting caller should know of. */
  changed() {
    this.view.request();
    this.#announce();
  }

  /** Makes the present the start, with nothing to undo or to announce. */
  begin() {
    this.session.forgetHistory();
    this.#revision = this.session.revision();
  }

  /** The current view's result, once there is one. */
  async result() {
    for (;;) {
      const result = this.loading ? undefined : this.ask((session) => session.result());
      if (result) return result;
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  /** Opens data for the page's author, with settings that may depend on it. False if other data came first. */
  async load(contents: Blob | Promise<Blob>, name: string, settings: Setting[]) {
    let isOpen = false;
    await this.#read(contents, async (parcel) => {
      isOpen = await this.#until((done) => this.session.open(name, parcel, settings, done));
    });
    return isOpen;
  }

  /** Takes effect on return, unless the settings ask for large data. */
  set(settings: Setting[]) {
    return this.#until((done) => this.session.set(settings, done));
  }

  /** Opens data for the user, whom the UI tells how it went. */
  openFile(file: File, asNewRows = false) {
    this.#read(file, (parcel) => this.#screen.open(file.name, parcel, asNewRows)).catch((error) =>
      this.notify(messageOf(error), true),
    );
  }

  openText(text: string) {
    this.openFile(new File([text], ""));
  }

  showText(title: string, contents: string) {
    this.#screen.showText(title, contents);
    this.view.request();
  }

  notify(message: string, isError: boolean) {
    this.#screen.notify(message, isError);
    this.view.request();
  }

  /** Shows a mistake of the page's author in the lab, and tells the page. */
  readonly complain = (error: unknown) => {
    this.notify(messageOf(error), true);
    this.#page.emit("problem", JSON.stringify({ message: messageOf(error) }));
  };

  /** Puts the plots and the working in the canvas's place for paper. */
  preparePrint() {
    if (!this.view.build()) return;
    const html = attempt(this.engine, () => this.#screen.printable());
    const page = new DOMParser().parseFromString(html, "text/html");
    this.#parts.printed.replaceChildren(...page.querySelectorAll("main > :not(h1)"));
  }

  #until(change: (done: Done) => void) {
    return new Promise<boolean>((resolve, reject) => {
      const done: Done = (message, isMade) => {
        if (message && !isMade) return reject(new Error(message));
        if (message) this.complain(message);
        resolve(isMade);
      };
      this.act(() => change(done));
    });
  }

  async #read(source: Blob | Promise<Blob>, open: Parameters<typeof withParcel>[2]) {
    const turn = ++this.#reading.latest;
    this.#reading.pending++;
    try {
      const contents = await source;
      const start = await bytesOf(contents.slice(0, startBytes));
      attempt(this.engine, () => this.engine.checkSizeToOpen(contents.size, start));
      await withParcel(this.engine, { body: await bytesOf(contents) }, (parcel) => {
        this.view.request();
        return turn === this.#reading.latest ? open(parcel) : undefined;
      });
    } finally {
      this.#reading.pending--;
      this.changed();
    }
  }

  #announce() {
    for (const resume of this.#waiting.splice(0)) resume();
    const revision = this.session.revision();
    if (revision === this.#revision || this.view.holdsPointer) return;
    this.#revision = revision;
    this.onChange();
  }
}
