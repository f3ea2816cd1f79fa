// Where a page keeps a short record of its lab. Both places are the tab's own, so the browser ends them with the tab.
import type { Receipt } from "./storage.ts";

/** A small lab as a link's state, or a large one as the start of a saved lab and the receipt for its bulk. */
export type Kept = ({ link: string; bulk?: undefined } | { link?: undefined; start: string; bulk: Receipt }) & {
  unsavedScenes?: true;
};

export interface Place {
  read(): Kept | undefined;
  /** False if a reload would not find it. `isPublic` lets the link show in the address. */
  write(kept: Kept | undefined, isPublic: boolean): boolean;
}

export const isFramed = () => window !== window.parent;

const inEntry = (): Kept | undefined => history.state?.clusterLab;

function replaceEntry(kept: Kept | undefined, address?: string) {
  const stamp = Math.random();
  try {
    history.replaceState({ clusterLab: kept, stamp }, "", address);
  } catch {}
  // Browsers drop changes that come too often, and some say nothing.
  return history.state?.stamp === stamp;
}

/** The state of the tab's history entry. Unlike the address, it is not in the history that browsers list and sync. */
export const historyEntry: Place = {
  read: inEntry,
  write: (kept, isPublic) => replaceEntry(kept, location.href.replace(/#.*/, "") + (isPublic ? `#${kept?.link}` : "")),
};

/** A frame may list the frames of any page, though it can look only into those of its own origin. */
const framesIn = (page: Window) => Array.from({ length: page.length }, (_, index) => page[index] as Window);

function positionOf(frame: Window): number[] {
  return frame === frame.parent ? [] : [...positionOf(frame.parent), framesIn(frame.parent).indexOf(frame)];
}

function holdsTwin(position: string) {
  try {
    const frame = position.split(".").reduce((page, index) => page[Number(index)] as Window, window.top as Window);
    return frame.location.href === location.href && frame.name === window.name;
  } catch {
    return false;
  }
}

/**
 * A frame gets a new history entry when its page is reloaded, so it uses the tab's session storage. It is known there
 * by what it starts on, and told from its twins by its position.
 */
export function frameSlot(start: string): Place {
  const prefix = `cluster-lab frame ${JSON.stringify([location.href, window.name, start])} `;
  const key = prefix + positionOf(window).join(".");

  /** A page that adds a frame of its own moves the others along. */
  function followMove() {
    const old = Object.keys(sessionStorage).find(
      (other) => other.startsWith(prefix) && !holdsTwin(other.slice(prefix.length)),
    );
    const record = (old && sessionStorage.getItem(old)) ?? "null";
    if (old) sessionStorage.removeItem(old);
    sessionStorage.setItem(key, record);
    return record;
  }

  return {
    read() {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? followMove()) ?? inEntry();
      } catch {
        return inEntry();
      }
    },
    write(kept) {
      try {
        sessionStorage.setItem(key, "null"); // An older record must not outlast a refusal of this one.
        sessionStorage.setItem(key, JSON.stringify(kept ?? null));
        if (inEntry()) replaceEntry(undefined);
        return true;
      } catch {
        replaceEntry(kept); // Back still finds this.
        return false;
      }
    },
  };
}
