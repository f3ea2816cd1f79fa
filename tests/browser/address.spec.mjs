// Links, reloads and the single-file download.
import { pathToFileURL } from "node:url";
import { clickInAPoint, dropFile, expect, paste, pointsOf, resultOf, settled, stateOf, test } from "./support/test.mjs";

test("the address is a link to the exact step, and a reload loses nothing", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/`);
  await paste(lab, "name\tx\ty\nA\t0\t0\nB\t1\t0\nC\t5\t3\nD\t6\t3");
  await lab.getByRole("tab", { name: "Hierarchy" }).click();
  await lab.getByRole("slider", { name: "Step" }).press("ArrowLeft");
  const state = await stateOf(lab);
  expect(new URL(page.url()).hash).toBe(`#${state}`);

  await page.reload();
  await settled(lab);
  expect(await stateOf(lab)).toBe(state);
  expect(await pointsOf(lab)).toHaveLength(4);
  await expect(lab.getByRole("tab", { name: "Hierarchy", selected: true })).toBeAttached();
});

test("a link typed over the address opens, and a damaged one says so", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/`);
  const first = await stateOf(lab);
  await clickInAPoint(lab);
  await page.goto(`${site.url}/#${first.slice(0, -4)}`);
  await expect(lab.getByRole("alert")).toContainText(/damaged|cut/);
  expect(await pointsOf(lab)).toHaveLength(151);
  await page.goto(`${site.url}/#${first}`);
  await expect.poll(() => stateOf(lab)).toBe(first);
});

test("data too large for a link survives a reload too", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/`);
  const rows = Array.from({ length: 20_000 }, (_, row) => `${Math.sin(row)},${Math.cos(row * row)}`);
  await dropFile(lab, "large.csv", `x,y\n${rows.join("\n")}`);
  await lab.getByRole("button", { name: "Increase K" }).click();
  const result = await resultOf(lab);
  expect(result.labels).toHaveLength(20_000);
  expect(new URL(page.url()).hash).toBe("");

  // The page asks before it is left only while the data is still being stored.
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.reload();
  expect(await resultOf(lab)).toEqual(result);
});

test("the downloaded page holds the lab, and works offline", async ({ openLab, visit, page, context }, testInfo) => {
  const lab = await openLab({ example: "moons", view: "hierarchy" });
  await clickInAPoint(lab);
  const state = await stateOf(lab);
  await lab.getByRole("button", { name: "Share" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    lab.getByRole("button", { name: /one page/ }).click(),
  ]);
  const path = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(path);

  await context.setOffline(true);
  expect(await stateOf(await visit(pathToFileURL(path).href))).toBe(state);
});
