// Times the app in Chromium, from dropping a CSV file to the picture of its result.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/browsers.mjs";
import { countFrames, settled } from "../browser/support/lab.mjs";
import { fullPage, serveSite } from "../browser/support/site.mjs";
import { quiet, tasksDuring } from "../browser/support/tasks.mjs";
import { csvFile } from "./programs.mjs";
import { duration, table } from "./report.mjs";

/** Runs in the page, and gives a function that drops the file on the lab. */
async function dropper(lab, address) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await (await fetch(address)).blob()], "points.csv"));
  const stage = lab.shadowRoot.querySelector(".stage");
  return () => stage.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}

/** Runs in the page. The points are there when the lab changes, and the clusters when it has a result. */
async function timeDrop(lab, drop) {
  const drawn = async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  };
  const changed = new Promise((resolve) => lab.addEventListener("change", resolve, { once: true }));
  const start = performance.now();
  drop();
  await changed;
  const points = await drawn();
  await lab.result;
  return [points, await drawn()];
}

async function longestTask(lab, drop) {
  const [longest] = await tasksDuring(lab.page(), () => drop.evaluate((call) => call()).then(() => quiet(lab)));
  return longest / 1000;
}

export async function appTable(folder) {
  const cases = [
    ["K-means, K = 16, 10 restarts", 1e5, { k: 16 }],
    ["K-means, K = 16, 10 restarts", 1e6, { k: 16 }],
    ["Elbow", 1e5, { view: "elbow" }],
    ["Ward linkage", 1e5, { view: "hierarchy", linkage: "ward" }],
    ["Ward linkage", 1e6, { view: "hierarchy", linkage: "ward" }],
  ];
  const site = await serveSite();
  const browser = await chromium.launch(chromiumOptions());
  const lines = [];
  for (const [title, rows, attributes] of cases) {
    const file = site.add(readFileSync(csvFile(folder, rows)));
    // Tracing slows the page, so each measure has a page of its own.
    const measured = async (measure) => {
      const page = await browser.newPage();
      await countFrames(page);
      await page.goto(site.add(fullPage(attributes)));
      const lab = page.locator("cluster-lab");
      await settled(lab);
      const result = await measure(lab, await lab.evaluateHandle(dropper, file));
      await page.close();
      return result;
    };
    const times = [...(await measured((lab, drop) => lab.evaluate(timeDrop, drop))), await measured(longestTask)];
    lines.push([title, `${rows.toLocaleString("en")} × 2`, ...times.map(duration)]);
  }
  await browser.close();
  site.close();
  return table(["The app", "CSV file", "Drop to points", "Drop to result", "Longest task on the page"], lines);
}
