// No task holds up the page for more than 50 ms. Tasks are timed by the processor time of the page's thread, which
// leaves out the wait for software WebGL.
import { expect, placeIn, pointsPlot, test } from "../support/test.mjs";

const rows = 1_000_000;

/** The milliseconds of the longest task on the page's thread during `work`. */
async function longestTask(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && threads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  expect(tasks.length).toBeGreaterThan(0);
  return Math.round(tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000);
}

/** Unlike `settled`, this does not ask for the result, which at this size is itself a long task. */
async function quiet(lab) {
  const frames = () => lab.evaluate(() => requestAnimationFrame.count);
  await expect(async () => {
    const before = await frames();
    await lab.page().waitForTimeout(1000);
    expect(await lab.getByRole("progressbar").count()).toBe(0);
    expect(await frames()).toBe(before);
  }).toPass({ timeout: 200_000 });
}

test("a million points are loaded, clustered and explored without a long task", async ({ site, page }) => {
  const lab = page.locator("cluster-lab");
  const times = {};
  async function time(name, work) {
    times[name] = await longestTask(page, () => work().then(() => quiet(lab)));
    expect.soft(times[name], name).toBeLessThanOrEqual(50);
  }

  await page.goto(site.add("<!doctype html>"));
  await time("start", () => page.goto(`${site.url}/`).then(() => pointsPlot(lab).waitFor()));
  const dataTransfer = await page.evaluateHandle((count) => {
    const near = (center) => (center + Math.random() + Math.random()).toFixed(6);
    const lines = Array.from({ length: count }, (_, row) => `${near(3 * (row % 3))},${near((row % 3) ** 2)}\n`);
    const transfer = new DataTransfer();
    transfer.items.add(new File([`x,y\n${lines.join("")}`], "million.csv"));
    return transfer;
  }, rows);
  await lab.evaluate((element) => element.setAttribute("linkage", "single"));
  await page.requestGC();

  await time("drop", () => lab.locator(".stage").dispatchEvent("drop", { dataTransfer }));
  await expect(pointsPlot(lab)).toHaveAccessibleName(/1,000,000/);
  await time("change K", () => lab.getByRole("button", { name: "Increase K" }).click());
  await time("step", () => lab.getByRole("button", { name: "Step back" }).click());
  await time("zoom", () => lab.getByRole("button", { name: "Zoom in on the plot" }).click());
  const { x, y } = await placeIn(pointsPlot(lab), 0.9, 0.9);
  await time("add a point", () => page.mouse.click(x, y));
  for (const name of ["Choose K", "Hierarchy", "Data"]) await time(name, () => lab.getByRole("tab", { name }).click());
  console.table(times);
});
