// What an element's attributes and content ask for.
import type { Setting } from "./engine.ts";
import type { Lab } from "./lab.ts";

async function fetchData(address: string) {
  const response = await fetch(address).catch(() => {
    throw new Error(
      `Could not fetch ${address}. A page opened from a file, or from another site, must have its data inline.`,
    );
  });
  if (!response.ok) throw new Error(`Could not fetch ${address}: the server answered ${response.status}.`);
  return response.blob();
}

/** The data that these attributes name, with the name of its file. */
function sourceOf(host: HTMLElement, names: string[]) {
  const [state, data, src] = ["state", "data", "src"].map((name) => names.includes(name) && host.getAttribute(name));
  const text = state || data;
  if (text) return { contents: new Blob([text]), name: "" };
  return src ? { contents: fetchData(src), name: src.match(/([^/?#]*)(?:[?#]|$)/)?.[1] ?? "" } : undefined;
}

function inlineSource(host: HTMLElement) {
  const script = host.querySelector<HTMLScriptElement>(':scope > script[type^="text/"]:not([type$="script"])');
  return script ? { contents: new Blob([script.text]), name: script.title } : undefined;
}

/** Those of the attributes that are settings. One with a bad value is reported, and does not spoil the rest. */
function settingsOf(host: HTMLElement, names: string[], lab: Lab) {
  return names
    .map((name): Setting => [name, host.getAttribute(name)])
    .filter((setting) => {
      try {
        return lab.ask((session) => session.accepts(...setting));
      } catch (error) {
        lab.complain(error);
        return false;
      }
    });
}

/** Applies the named attributes, or on starting all of them. It is done on return unless there is data to read or make. */
export async function applyAttributes(host: HTMLElement, lab: Lab, changed?: string[]) {
  const names = changed ?? host.getAttributeNames();
  const source = sourceOf(host, names) ?? (changed ? undefined : inlineSource(host));
  // New data drops the settings that belonged to the old, so those of the attributes are given again.
  const settings = settingsOf(
    host,
    source && changed && !names.includes("state") ? host.getAttributeNames() : names,
    lab,
  );
  try {
    if (source) return await lab.load(source.contents, source.name, settings);
    if (!changed && !host.getAttribute("example")) lab.act((session) => session.showFirstExample(settings.length > 0));
    if (settings.length > 0) await lab.set(settings);
  } catch (error) {
    lab.complain(error);
  }
}
