// A virtual screen reader on a lab. It cannot enter a shadow tree by itself, so it is started inside.
import { expect } from "@playwright/test";

const script = "/node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js";

export async function startScreenReader(lab) {
  const stage = lab.locator(".stage");
  const reader = await stage.evaluateHandle(async (container, address) => {
    const { virtual } = await import(address);
    await virtual.start({ container });
    return virtual;
  }, script);
  const said = async () => (await reader.evaluate((virtual) => virtual.spokenPhraseLog())).join("\n");

  /** Presses a key, on `control` if one is given, and waits for each phrase. "click" is a screen reader's own press. */
  return async function hears(control, key, ...phrases) {
    await reader.evaluate((virtual) => virtual.clearSpokenPhraseLog());
    if (key === "click") await control.evaluate((element) => element.click());
    else await (control ?? lab.page().keyboard).press(key);
    for (const phrase of phrases) await expect.poll(said).toMatch(phrase);
  };
}

/** What is said on going through a control from end to end. */
export function readThrough(control) {
  return control.evaluate(async (container, address) => {
    const virtual = new (await import(address)).Virtual();
    await virtual.start({ container });
    const end = `end of ${await virtual.lastSpokenPhrase()}`;
    for (let count = 0; count < 1000 && (await virtual.lastSpokenPhrase()) !== end; count++) await virtual.next();
    const phrases = await virtual.spokenPhraseLog();
    await virtual.stop();
    return phrases.join("\n");
  }, script);
}
