// Times the app in Chromium, from being given a file to the picture of its result.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/browsers.mjs";
import { countFrames, settled } from "../browser/support/lab.mjs";
import { fullPage, serveSite } from "../browser/support/site.mjs";

/** Runs in the page. */
async function timeOpening(lab, [address, settings]) {
  const start = performance.now();
  for (const [name, value] of Object.entries({ src: address, ...settings })) lab.setAttribute(name, value);
  await lab.result;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}

export async function startApp() {
  const site = await serveSite();
  const browser = await chromium.launch(chromiumOptions());
  return {
    async seconds(file, settings) {
      const page = await browser.newPage();
      await countFrames(page);
      await page.goto(site.add(fullPage({})));
      const lab = page.locator("cluster-lab");
      await settled(lab);
      const seconds = await lab.evaluate(timeOpening, [site.add(readFileSync(file)), settings]);
      await page.close();
      return seconds;
    },
    async close() {
      await browser.close();
      site.close();
    },
  };
}
