// <cluster-lab>: its life in a page, and its properties and methods (docs/embedding.md).
import { fromRows } from "../api/input.ts";
import { compiledModule } from "./bundle.ts";
import { type Engine, instantiate, type Session } from "./engine.ts";
import { fitFrame } from "./framed.ts";
import { Keeper } from "./keeper.ts";
import { Lab } from "./lab.ts";
import { buildParts, showFallback } from "./parts.ts";
import { isFramed } from "./places.ts";
import { applyAttributes } from "./sources.ts";
import { fillsTheWindow } from "./surroundings.ts";
import { nextTask } from "./tasks.ts";
import { leastBrowsers } from "./too-old.ts";

const reasons = {
  wasm: `Cluster Lab needs WebAssembly as in ${leastBrowsers}. This browser is older, or this page does not allow it.`,
  graphics: "Cluster Lab needs WebGL 2, which this browser lacks or has turned off.",
};

/** A lab starts this far before it scrolls into view. */
const rootMargin = "200px";
/** After this many milliseconds even a lab out of view loads its data, since printing cannot wait for that. */
const loadDelay = 1500;

function parsed() {
  if (document.readyState !== "loading") return;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
}

/** A change by way of a property. Until the lab can take it, the property gives back what it was given. */
interface Assignment {
  state?: string;
  points?: number[][];
  change(session: Session): void;
}

export class ClusterLab extends HTMLElement {
  readonly #parts = buildParts(this);
  readonly #attributes = new MutationObserver((records) => this.#apply(records));
  #loading: Promise<Engine> | undefined;
  #lab: Lab | undefined;
  /** Resolves when the data that was last asked for is in. */
  #loaded: Promise<unknown> = Promise.resolve();
  #started = false;
  #early: Assignment | undefined;
  #presence: AbortController | undefined;
  #onScreen = false;

  /** Starts the lab, even out of view, and resolves when it has its data. */
  get ready(): Promise<void> {
    return this.#running().then(async (lab) => {
      await nextTask();
      lab.view.build();
    });
  }

  /** The current view's result, as the command line's JSON has it. */
  get result(): Promise<object> {
    return this.#running().then((lab) => lab.result());
  }

  get points(): number[][] {
    return this.#current()?.ask((session) => session.points()) ?? this.#early?.points ?? [];
  }

  set points(rows: number[][]) {
    const { values, columns } = fromRows(rows);
    this.#change({ points: rows, change: (session) => session.setPoints(values as Float64Array, columns || 2) });
  }

  /** The string that a link carries, of any length. */
  get state(): string {
    return this.#current()?.ask((session) => session.link()) ?? this.#early?.state ?? "";
  }

  set state(state: string) {
    this.#change({ state, change: (session) => session.openLink(String(state)) });
  }

  /** The text of a setting as it now is, whether an attribute or the user set it. */
  async setting(name: string) {
    return (await this.#running()).ask((session) => session.setting(name));
  }

  /** Opens a table, a matrix or a saved lab. */
  async open(contents: string | Blob) {
    const lab = await this.#running();
    await lab.load(new Blob([contents]), contents instanceof File ? contents.name : "", []);
  }

  /** Moves along the timeline: back if `count` is negative, and no further than either end. */
  async step(count = 1) {
    const lab = await this.#running();
    await lab.result();
    lab.act((session) => session.step(Number(count) || 0));
  }

  /** Goes to the last step, and gives the result. */
  async run() {
    await this.step(Number.POSITIVE_INFINITY);
    return this.result;
  }

  connectedCallback() {
    if (this.#presence) return;
    this.#presence = new AbortController();
    const { signal } = this.#presence;
    this.#adoptProperties();
    this.#lab?.attach(signal);

    const visibility = new IntersectionObserver((entries) => this.#shown(entries.at(-1)?.isIntersecting), {
      rootMargin,
    });
    visibility.observe(this.#parts.scroller);
    const timer = setTimeout(() => this.#running().catch(() => {}), loadDelay);
    addEventListener("beforeprint", () => this.#lab?.preparePrint(), { signal });
    addEventListener("afterprint", () => this.#parts.printed.replaceChildren(), { signal });
    signal.addEventListener("abort", () => {
      visibility.disconnect();
      clearTimeout(timer);
    });
  }

  // A move is a removal and then an insertion, and must not disturb the lab.
  disconnectedCallback() {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#presence?.abort();
      this.#presence = undefined;
      this.#onScreen = false;
    });
  }

  /** A property that was set before this script ran hides the real one. */
  #adoptProperties() {
    for (const name of ["state", "points"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  #shown(onScreen = false) {
    this.#onScreen = onScreen;
    if (this.#lab) this.#lab.view.onScreen = onScreen;
    else if (onScreen) this.ready.catch(() => {});
  }

  #load() {
    this.#loading ??= Promise.all([compiledModule().then(instantiate), parsed()]).then(
      ([engine]) => nextTask().then(() => engine),
      (cause) => {
        showFallback(this.#parts, reasons.wasm);
        throw new Error(reasons.wasm, { cause });
      },
    );
    return this.#loading;
  }

  async #running() {
    const engine = await this.#load();
    const lab = this.#lab ?? this.#start(engine);
    this.#apply(this.#attributes.takeRecords());
    await this.#loaded;
    return lab;
  }

  /** The lab with every attribute applied, if it has started. */
  #current() {
    this.#apply(this.#attributes.takeRecords());
    return this.#started ? this.#lab : undefined;
  }

  #change(early: Assignment) {
    const lab = this.#current();
    if (lab) lab.act(early.change);
    else this.#early = early;
  }

  #apply(records: MutationRecord[]) {
    if (!this.#lab || records.length === 0) return;
    const lab = this.#lab;
    const names = [...new Set(records.map((record) => record.attributeName as string))];
    // Settings may belong to data that is still on its way.
    const apply = () => applyAttributes(this, lab, names);
    this.#loaded = this.#started && !lab.loading ? apply() : this.#loaded.then(apply);
  }

  #start(engine: Engine) {
    const lab = new Lab(this.#parts, engine, () => showFallback(this.#parts, reasons.graphics));
    this.#lab = lab;
    if (this.#presence) lab.attach(this.#presence.signal);
    this.#attributes.observe(this, { attributes: true });
    this.#loaded = this.#open(lab);
    lab.view.onScreen = this.#onScreen;
    return lab;
  }

  async #open(lab: Lab) {
    const standalone = this.hasAttribute("standalone");
    const keeper = standalone ? new Keeper(this.#parts, lab) : undefined;
    await (keeper?.start() ?? applyAttributes(this, lab));
    try {
      const { student } = this.dataset; // From a course platform: see scorm.ts.
      if (student) lab.act((session) => session.giveExerciseTo(student));
      if (this.#early) lab.act(this.#early.change);
    } catch (error) {
      lab.complain(error);
    }
    this.#early = undefined;
    this.#started = true;
    lab.begin();

    lab.onChange = () => {
      keeper?.keep();
      queueMicrotask(() => this.dispatchEvent(new Event("change", { bubbles: true })));
    };
    if (standalone && isFramed()) fitFrame(this.#parts, lab.view);
    // On its own page the lab takes a paste or a clicker's key straight away.
    const isLecture = lab.session.setting("present") === "true" && fillsTheWindow(this);
    if ((standalone || isLecture) && !isFramed()) this.#parts.stage.focus({ preventScroll: true });
  }
}
