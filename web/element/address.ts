// On a page of its own, a lab keeps its state in the address, so that the address is a link and a reload loses nothing.
// Data too large for a link goes to the browser's storage, and the page's history entry says where.
import { buildId } from "./bundle.ts";
import type { Lab } from "./lab.ts";
import { type Packet, unwrapAsBlob, unwrapAtOnce, withParcel } from "./parcels.ts";
import { storeData, storedData } from "./storage.ts";
import { nextTask } from "./tasks.ts";

interface Kept {
  build: string;
  key: string;
  rest: Packet;
}

/** Browsers refuse to change the address too often, and allow it again after a while. */
const retryDelay = 1000;

const fragment = () => location.hash.slice(1);

/** Opens what the address or the history entry holds. False if that is nothing, or cannot be opened. */
export async function restore(lab: Lab) {
  try {
    const kept: Kept | undefined = history.state?.clusterLab;
    if (fragment() && lab.engine.isLink(fragment())) {
      await lab.load(new Blob([fragment()]), "", []);
    } else if (kept) {
      const data = kept.build === buildId() && (await storedData(kept.key));
      if (!data) throw new Error("The data of this tab is no longer in the browser's storage. Open its file again.");
      await withParcel(lab.engine, kept.rest, (rest) =>
        withParcel(lab.engine, data, (parcel) => lab.act((session) => session.unpack(parcel, rest))),
      );
    } else return false;
    return true;
  } catch (error) {
    lab.complain(error);
    return false;
  }
}

/** Returns the function to call after each change. */
export function keepInAddress(lab: Lab) {
  /** Each page load and history entry has its own, so that none overwrites the data of another. */
  let key: string | undefined;
  let storing = 0;
  let stored = true;
  let written = true;
  let timer = 0;

  function write(state: object | null, link: string) {
    try {
      history.replaceState(state, "", `${location.href.replace(/#.*/, "")}${link && "#"}${link}`);
    } catch {}
    written = fragment() === link;
    if (!written) timer = setTimeout(keep, retryDelay);
  }

  async function store(under: string) {
    const turn = ++storing;
    stored = false;
    await nextTask();
    if (turn !== storing) return;
    const data = await unwrapAsBlob(lab.ask((session) => session.packData()));
    if (turn !== storing) return;
    await storeData(under, data);
    stored = turn === storing;
  }

  function keep() {
    clearTimeout(timer);
    const link = lab.ask((session) => session.addressLink());
    if (link) return write(null, link);
    // The settings can hold a partition of every point, which is too much to add to the frame's task.
    written = false;
    timer = setTimeout(keepInStorage);
  }

  function keepInStorage() {
    const isStored = key && lab.session.dataIsPacked();
    key ??= `${Date.now()}-${Math.random()}`;
    if (!isStored) store(key).catch(() => {});
    const rest = unwrapAtOnce(lab.session.packRest());
    write({ clusterLab: { build: buildId(), key, rest } satisfies Kept }, "");
  }

  addEventListener("hashchange", () => {
    key = undefined;
    restore(lab);
  });
  addEventListener("beforeunload", (event) => {
    if (window === window.top && !(written && (stored || fragment()))) event.preventDefault();
  });
  return keep;
}
