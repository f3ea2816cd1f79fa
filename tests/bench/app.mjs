// Times the app in Chromium, from dropping a CSV file to the picture of its result.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/browsers.mjs";
import { countFrames, settled } from "../browser/support/lab.mjs";
import { fullPage, serveSite } from "../browser/support/site.mjs";
import { csvFile } from "./programs.mjs";
import { duration, table } from "./report.mjs";

/** Runs in the page. The points are there when the lab changes, and the clusters when it has a result. */
async function timeDrop(lab, address) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await (await fetch(address)).blob()], "points.csv"));
  const drawn = async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  };
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration / 1000));
  }).observe({ type: "longtask" });

  const changed = new Promise((resolve) => lab.addEventListener("change", resolve, { once: true }));
  const start = performance.now();
  lab.shadowRoot.querySelector(".stage").dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  await changed;
  const points = await drawn();
  await lab.result;
  return { points, result: await drawn(), longestTask };
}

export async function appTable(folder) {
  const cases = [
    ["K-means, K = 16, 10 restarts", 1e5, { k: 16 }],
    ["K-means, K = 16, 10 restarts", 1e6, { k: 16 }],
    ["Elbow", 1e5, { view: "elbow" }],
    ["Ward linkage", 1e5, { view: "hierarchy", linkage: "ward" }],
  ];
  const site = await serveSite();
  const browser = await chromium.launch(chromiumOptions());
  const lines = [];
  for (const [title, rows, attributes] of cases) {
    const page = await browser.newPage();
    await countFrames(page);
    await page.goto(site.add(fullPage(attributes)));
    const lab = page.locator("cluster-lab");
    await settled(lab);
    const { points, result, longestTask } = await lab.evaluate(timeDrop, site.add(readFileSync(csvFile(folder, rows))));
    const task = longestTask > 0 ? duration(longestTask) : "under 50 ms";
    lines.push([title, `${rows.toLocaleString("en")} × 2`, duration(points), duration(result), task]);
    await page.close();
  }
  await browser.close();
  site.close();
  return table(["The app", "CSV file", "Drop to points", "Drop to result", "Longest task on the page"], lines);
}
