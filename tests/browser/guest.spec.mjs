// The lab leaves the page around it alone.
import {
  clickInAPoint,
  colorsIn,
  expect,
  hostPage,
  labTag,
  placeIn,
  pointsPlot,
  settled,
  stateOf,
  test,
} from "./support/test.mjs";

const article = (lab) =>
  hostPage(`<input aria-label="Before">${lab}<input aria-label="After"><p style="height: 200vh">Text</p>`);
const scrolled = (page) => page.evaluate(() => scrollY);

test("the page keeps its keys, and Tab passes through the lab", async ({ site, visit, page }) => {
  const lab = await visit(site.add(article(labTag())));
  await expect(lab).not.toBeFocused();
  await clickInAPoint(lab);
  const state = await stateOf(lab);

  const before = page.getByRole("textbox", { name: "Before" });
  await before.click();
  await page.keyboard.type("a bc");
  for (const key of ["Backspace", "ArrowLeft", "Delete"]) await page.keyboard.press(key);
  await expect(before).toHaveValue("a ");
  await page.keyboard.press("Control+z");
  expect(await stateOf(lab)).toBe(state);

  const after = page.getByRole("textbox", { name: "After" });
  let stops = 0;
  for (; stops < 60 && !(await after.evaluate((input) => input.matches(":focus"))); stops++)
    await page.keyboard.press("Tab");
  await expect(after).toBeFocused();
  expect(stops).toBeGreaterThan(8);
});

test("a lab that was scrolled far away leaves Home and Space to the page", async ({ site, visit, page }) => {
  const lab = await visit(site.add(article(`${labTag()}<p style="height: 400vh"></p>`)));
  await clickInAPoint(lab);
  const state = await stateOf(lab);
  async function scrolledBy(key) {
    await page.evaluate(() => scrollTo(0, 1500));
    await settled(lab);
    await page.keyboard.press(key);
    return () => scrolled(page);
  }
  await expect.poll(await scrolledBy("Home")).toBe(0);
  await expect.poll(await scrolledBy("Space")).toBeGreaterThan(1500);
  expect(await stateOf(lab)).toBe(state);
});

test("the wheel scrolls the page, and zooms only with Ctrl", async ({ site, visit, page }) => {
  const lab = await visit(site.add(article(labTag())));
  const { x, y } = await placeIn(pointsPlot(lab), 0.96, 0.5);
  await page.mouse.move(x, y);
  await settled(lab);
  const unzoomed = await pointsPlot(lab).screenshot();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => unzoomed.equals(await pointsPlot(lab).screenshot())).toBe(false);
  expect(await scrolled(page)).toBe(0);

  await page.mouse.wheel(0, 100);
  await expect.poll(() => scrolled(page)).toBe(100);
});

test("it adds no globals or styles, listens to no keys on the window, and makes no requests", async ({
  site,
  page,
}) => {
  await page.goto(
    site.add('<!doctype html><link rel="icon" href="data:,"><style>div, canvas { display: none }</style>'),
  );
  const traces = () =>
    page.evaluate(() => [
      Object.getOwnPropertyNames(window),
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
    ]);
  const before = await traces();
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));

  await page.addScriptTag({ url: "/dist/clusterlab.js" });
  await page.evaluate(() => document.body.append(document.createElement("cluster-lab")));
  const lab = page.locator("cluster-lab");
  await settled(lab);
  expect(await clickInAPoint(lab)).toBe(1);
  expect(await colorsIn(lab)).toBeGreaterThan(100);
  expect(await traces()).toEqual(before);
  expect(requests).toEqual(["/dist/clusterlab.js"]);

  const devTools = await page.context().newCDPSession(page);
  for (const expression of ["window", "document"]) {
    const { result } = await devTools.send("Runtime.evaluate", { expression });
    const { listeners } = await devTools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    expect(listeners.filter(({ type }) => /^key|wheel/.test(type))).toEqual([]);
  }
});

test("an idle lab draws no frames", async ({ openLab, page }) => {
  const lab = await openLab();
  for (const tab of await lab.getByRole("tablist", { name: "Views" }).getByRole("tab").all()) {
    await tab.click();
    await settled(lab);
    const frames = () => page.evaluate(() => requestAnimationFrame.count);
    const before = await frames();
    await page.waitForTimeout(400);
    expect(await frames()).toBe(before);
  }
});
