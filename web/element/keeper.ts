// Keeps a lab that owns its page through a reload, Back and Forward (docs/saving-and-exporting.md).
import { bulkOf } from "./bulk.ts";
import type { Lab } from "./lab.ts";
import { unwrap } from "./parcels.ts";
import { offerStartOver, type Parts } from "./parts.ts";
import { frameSlot, historyEntry, isFramed, type Kept } from "./places.ts";
import { applyAttributes } from "./sources.ts";
import { discard, type Receipt, retrieve, store, sweep, watchTheTab } from "./storage.ts";
import { nextTask } from "./tasks.ts";

/** Browsers refuse to change a history entry too often, and allow it again after a while. */
const retryDelay = 1000;

const fragment = () => location.hash.slice(1);

export class Keeper {
  readonly #parts: Parts;
  readonly #lab: Lab;
  readonly #blank: string;
  #place = historyEntry;
  /** Counts the history entries that the page has been at. What was begun for one is of no use to the next. */
  #arrivals = 0;
  #opening = 0;
  /** Of the document that was last packed. */
  #bulk: Receipt | "refused" | undefined;
  #storing = false;
  #isKept = true;
  #hasWarned = false;
  #retry = 0;

  constructor(parts: Parts, lab: Lab) {
    this.#parts = parts;
    this.#lab = lab;
    this.#blank = lab.session.link();
  }

  /** Opens what was kept, or else the address's link, or else what the attributes say. */
  async start() {
    watchTheTab();
    addEventListener("popstate", () => this.#travel());
    // The last resort, for the moment that large data takes to store and for where that is denied. Scenes are asked
    // about too, since they go with the tab and no file of the user's can bring them back.
    addEventListener("beforeunload", (event) => {
      if (!isFramed() && (!this.#isKept || this.#lab.session.hasUnsavedScenes())) event.preventDefault();
    });
    const kept = this.#arrive();
    if (!(kept && (await this.#open(() => this.#resume(kept)))) && !(await this.#open(() => this.#begin()))) {
      await applyAttributes(this.#parts.host, this.#lab);
    }
    sweep();
  }

  /** For after each change. */
  keep() {
    if (this.#opening > 0) return;
    clearTimeout(this.#retry);
    const { session } = this.#lab;
    this.#isKept = false;
    if (session.isSmall()) {
      this.#bulk = undefined;
      this.#write({ link: this.#lab.ask(() => session.wholeLink()) });
    } else if (!this.#bulk || !session.bulkIsPacked()) {
      this.#storeBulk();
    } else if (this.#bulk !== "refused") {
      this.#write({ start: session.savedLabStart(), bulk: this.#bulk });
    }
  }

  #arrive() {
    this.#arrivals++;
    this.#bulk = undefined;
    this.#isKept = true;
    clearTimeout(this.#retry);
    offerStartOver(this.#parts, undefined);
    if (isFramed()) this.#place = frameSlot(this.#parts.host.getAttribute("state") ?? "");
    return this.#place.read();
  }

  /** Back, Forward, or another fragment in the address. Where that brings no lab, the present one goes on. */
  async #travel() {
    const kept = this.#arrive();
    const isAnchor = !kept && fragment() && !this.#lab.engine.isLink(fragment());
    if (isAnchor || !(await this.#open(() => (kept ? this.#resume(kept) : this.#begin())))) this.keep();
  }

  /** What is opened here is already where it belongs, and is not kept again. */
  async #open(opening: () => Promise<unknown>) {
    this.#opening++;
    try {
      await opening();
      return true;
    } catch (error) {
      this.#lab.complain(error);
      return false;
    } finally {
      this.#opening--;
    }
  }

  #begin() {
    const { host } = this.#parts;
    if (this.#lab.engine.isLink(fragment())) return this.#lab.load(new Blob([fragment()]), "", []);
    // These leave alone the settings that they do not name. A state and the first example replace the whole lab.
    const namesData = host.matches("[example], [data], [src]") || host.querySelector("script");
    if (namesData && !host.hasAttribute("state")) this.#lab.act((session) => session.openLink(this.#blank));
    return applyAttributes(host, this.#lab);
  }

  async #resume(kept: Kept) {
    const arrival = this.#arrivals;
    const revision = this.#lab.session.revision();
    const contents = kept.link === undefined ? retrieve(kept.start, kept.bulk) : new Blob([kept.link]);
    const isOpen = await this.#lab.load(contents, "", []);
    if (arrival !== this.#arrivals) return;
    if (!isOpen) {
      // What the user opened meanwhile is kept in its place.
      if (revision !== this.#lab.session.revision()) setTimeout(() => this.keep());
      return;
    }
    if (kept.unsavedScenes) this.#lab.session.markScenesUnsaved();
    if (kept.bulk) this.#lab.session.packDocument().delete();
    this.#bulk = kept.bulk;
    if (isFramed()) offerStartOver(this.#parts, () => this.#startOver());
  }

  async #startOver() {
    this.#write(undefined);
    this.#arrive();
    this.#parts.stage.focus({ preventScroll: true });
    if (!(await this.#open(() => this.#begin()))) this.keep();
  }

  #write(kept: Kept | undefined) {
    const byName = kept?.link !== undefined && this.#lab.session.travelsByName();
    if (kept && this.#lab.session.hasUnsavedScenes()) kept.unsavedScenes = true;
    const old = this.#place.read()?.bulk;
    this.#isKept = this.#place.write(kept, byName);
    if (old && old.id !== this.#place.read()?.bulk?.id) discard(old);
    if (this.#isKept) return;
    if (!isFramed()) this.#retry = setTimeout(() => this.keep(), retryDelay);
    else if (kept && !byName) this.#warn();
  }

  async #storeBulk() {
    if (this.#storing) return;
    this.#storing = true;
    this.#bulk = undefined;
    const { engine, session } = this.#lab;
    const arrival = this.#arrivals;
    const receipt = await nextTask()
      .then(() => unwrap(this.#lab.ask(() => session.packDocument())))
      .then((document) => bulkOf(engine, document))
      .then(store)
      .catch(() => undefined);
    this.#storing = false;
    if (arrival === this.#arrivals && session.bulkIsPacked() && !session.isSmall()) {
      this.#bulk = receipt ?? "refused";
      if (!receipt) this.#warn();
    } else if (receipt) discard(receipt);
    if (!this.#isKept) this.keep();
  }

  #warn() {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.#lab.notify("The browser will not keep this work through a reload. Save the lab to keep it.", false);
  }
}
