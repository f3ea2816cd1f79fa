// The address, reloads, Back, Share and the single-file download.
import { pathToFileURL } from "node:url";
import { kept, markedTable, withLinksUnpacked } from "./support/keeping.mjs";
import {
  button,
  clickInAPoint,
  control,
  dropFile,
  expect,
  paste,
  pointsOf,
  resultOf,
  root,
  settled,
  stateOf,
  test,
} from "./support/test.mjs";

const fragment = (page) => page.evaluate(() => location.hash.slice(1));

test("on an example the address is a link to the exact step, until something is typed", async ({
  site,
  visit,
  page,
}) => {
  const lab = await visit(`${site.url}/`);
  await button(lab, "Increase K").click();
  await lab.getByRole("slider", { name: "Step" }).press("ArrowLeft");
  expect(await fragment(page)).toBe(await stateOf(lab));

  await lab.evaluate((element) => element.setAttribute("centroids", "1.2345,2;3,4"));
  const state = await stateOf(lab);
  await expect.poll(() => fragment(page)).toBe("");
  await page.reload();
  await settled(lab);
  expect(await stateOf(lab)).toBe(state);
});

test("pasted data stays out of the address, and a reload loses nothing", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/`);
  await paste(lab, "name\tx\ty\nA\t0\t0\nB\t1\t0\nC\t5\t3\nD\t6\t3");
  await lab.getByRole("tab", { name: "Hierarchy" }).click();
  await lab.getByRole("slider", { name: "Step" }).press("ArrowLeft");
  const state = await stateOf(lab);
  expect(page.url()).toBe(`${site.url}/`);

  await page.reload();
  await settled(lab);
  expect(await stateOf(lab)).toBe(state);
  expect(await pointsOf(lab)).toHaveLength(4);
  await expect(lab.getByRole("tab", { name: "Hierarchy", selected: true })).toBeAttached();
});

test("a link that brings data leaves the address at the first change", async ({ openLab, site, visit, page }) => {
  const link = await stateOf(await openLab({ data: markedTable("sent", 5) }));
  const lab = await visit(`${site.url}/#${link}`);
  expect(await fragment(page)).toBe(link);
  await button(lab, "Add").click();
  await clickInAPoint(lab);
  expect(await fragment(page)).toBe("");
  await page.reload();
  await settled(lab);
  expect(await pointsOf(lab)).toHaveLength(6);
});

test("Back and Forward show what each entry held", async ({ openLab, site, visit, page }) => {
  const link = await stateOf(await openLab({ data: markedTable("sent", 5), view: "hierarchy" }));
  const lab = await visit(`${site.url}/`);
  const first = await stateOf(lab);
  const expectRows = (rows) => expect.poll(async () => (await pointsOf(lab)).length).toBe(rows);
  await page.goto(`${site.url}/#${link}`);
  await expectRows(5);
  await page.goBack();
  await expect.poll(() => stateOf(lab)).toBe(first);

  await dropFile(lab, "large.csv", markedTable("own", 2000));
  await kept(page);
  await page.goForward();
  await expectRows(5);
  await button(lab, "Add").click();
  await clickInAPoint(lab);
  await page.goBack();
  await expectRows(2000);
  await page.goForward();
  await expectRows(6);
});

test("a link that mail broke into lines opens, in the lab or the address", async ({ openLab, site, visit, page }) => {
  const state = await stateOf(await openLab({ data: markedTable("sent", 30) }));
  const lines = `${site.url}/#${state}`.match(/.{1,72}/g);
  const lab = await visit(`${site.url}/`);
  await paste(lab, `> ${lines.join("\r\n> ")}`);
  expect(await stateOf(lab)).toBe(state);
  await page.goto("about:blank");
  expect(await stateOf(await visit(lines.join(" ")))).toBe(state);
});

test("Share says what it holds, and leaves out ignored columns unless asked", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/`);
  await dropFile(lab, "patients.csv", markedTable("secret", 12));
  await button(lab, "Share").click();
  const dialog = lab.getByRole("dialog");
  await expect(dialog).toContainText("“patients”: 12 rows with “name”, “secret-x” and “y”.");
  await expect(dialog).toContainText("Left out: “email”.");
  async function handedOver() {
    const [download] = await Promise.all([page.waitForEvent("download"), button(lab, /one page/).click()]);
    const file = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    const fields = await dialog.getByRole("textbox").evaluateAll((all) => all.map(({ value }) => value));
    expect(fields).toHaveLength(3);
    return [...fields, file.match(/<cluster-lab standalone state="v1[^>]*>/)[0]].map(withLinksUnpacked);
  }
  for (const text of await handedOver()) {
    expect(text).toContain("secret-name-11");
    expect(text).not.toMatch(/email|@example/);
  }
  await control(lab, "checkbox", "Include the ignored columns").click();
  await expect(dialog).toContainText("“name”, “email”, “secret-x” and “y”.");
  for (const text of await handedOver()) expect(text).toContain("secret-11@example.org");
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

for (const [where, address] of [
  ["on a site", (site) => `${site.url}/`],
  ["from a file", () => pathToFileURL(`${root}index.html`).href],
]) {
  test(`data too large for a link survives a reload too, ${where}`, async ({ site, visit, page }) => {
    const lab = await visit(address(site));
    await dropFile(lab, "large.csv", markedTable("own", 30_000));
    await button(lab, "Increase K").click();
    const result = await resultOf(lab);
    expect(result.labels).toHaveLength(30_000);
    expect(await fragment(page)).toBe("");
    await kept(page);
    await page.reload();
    expect(await resultOf(lab)).toEqual(result);
  });
}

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
