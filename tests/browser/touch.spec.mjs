// Fingers on a lab in a page that scrolls.
import {
  button,
  expect,
  hostPage,
  labTag,
  placeIn,
  pointsOf,
  pointsPlot,
  settled,
  stateOf,
  test,
} from "./support/test.mjs";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const article = (attributes) =>
  hostPage(`<p style="height: 100px"></p>${labTag(attributes)}<p style="height: 300vh"></p>`);
const scrolled = (page) => page.evaluate(() => scrollY);
/** A point and the centroid are both in the middle of the plot. */
const cross = { data: "x,y\n0,0\n-5,0\n5,0\n0,5\n0,-5", k: 1 };

/** Moves each finger from [x, y] by [across, down], after resting so many seconds. It stops before it lifts. */
async function swipe(lab, fingers, rest = 0) {
  const input = await lab.page().context().newCDPSession(lab.page());
  // The events are dated back, but none can be older than the page.
  await lab.page().waitForFunction((age) => performance.now() > age, 1000 * (rest + 0.5));
  const began = Date.now() / 1000 - rest - 0.5;
  const send = (type, seconds, touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + seconds });
  for (let step = 0; step <= 6; step++) {
    const at = fingers.map(([x, y, across, down], id) => ({
      x: x + (across * step) / 6,
      y: y + (down * step) / 6,
      id,
    }));
    await (step ? send("touchMove", rest + step * 0.03, at) : send("touchStart", 0, at));
  }
  await send("touchEnd", rest + 0.5, []);
  await settled(lab);
}

async function swipeOn(lab, control, [across, down], rest = 0) {
  const { x, y } = await placeIn(control, 0.5, 0.5);
  await swipe(lab, [[x, y, across, down]], rest);
}

test("a swipe from a point or the timeline scrolls the page, and changes nothing", async ({ site, visit, page }) => {
  const lab = await visit(site.add(article({ ...cross, step: 0, hide: "all -points -timeline" })));
  const state = await stateOf(lab);
  for (const [control, across] of [
    [pointsPlot(lab), 0],
    [pointsPlot(lab), 70],
    [lab.getByRole("slider"), 10],
  ]) {
    await page.evaluate(() => scrollTo(0, 0));
    await swipeOn(lab, control, [across, -100]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await stateOf(lab)).toBe(state);
  }
});

test("a finger that rests or sets off sideways drags, and that can be undone", async ({ site, visit, page }) => {
  const lab = await visit(site.add(article({ ...cross, hide: "all", lock: "centroids" })));
  const state = await stateOf(lab);
  for (const [axis, way, rest] of [
    [1, [0, -70], 0.5],
    [0, [70, 5], 0],
  ]) {
    await expect(button(lab, "Undo")).toHaveCount(0);
    await swipeOn(lab, pointsPlot(lab), way, rest);
    expect((await pointsOf(lab))[0][axis]).toBeGreaterThan(1);
    expect(await scrolled(page)).toBe(0);
    await button(lab, "Undo").tap();
    await expect.poll(() => stateOf(lab)).toBe(state);
    await page.waitForTimeout(350); // The lab ignores the second half of a double tap.
  }
});

test("the tree's cut lets a swipe pass, and follows a finger that rests", async ({ site, visit, page }) => {
  const lab = await visit(site.add(article({ example: "cities", view: "hierarchy", k: 2, hide: "all -chart" })));
  const cut = lab.getByRole("slider", { name: "Cut" });
  await swipeOn(lab, cut, [0, 60], 0.5);
  await expect(cut).not.toHaveAttribute("aria-valuetext", /^2 clusters/);
  const state = await stateOf(lab);
  await swipeOn(lab, cut, [0, -100]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  expect(await stateOf(lab)).toBe(state);
});

test("the brush paints up and down, and a pinch zooms the plot alone", async ({ site, visit, page }) => {
  const lab = await visit(site.add(article({ ...cross, hide: "all -points -tools" })));
  const { x, y } = await placeIn(pointsPlot(lab), 0.5, 0.5);
  const unzoomed = await pointsPlot(lab).screenshot();
  await swipe(lab, [
    [x - 20, y, -48, 0],
    [x + 20, y, 48, 0],
  ]);
  expect(unzoomed.equals(await pointsPlot(lab).screenshot())).toBe(false);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  expect(await pointsOf(lab)).toHaveLength(5);

  await button(lab, "Brush").tap();
  await swipeOn(lab, pointsPlot(lab), [0, -70]);
  expect((await pointsOf(lab)).length).toBeGreaterThan(10);
  expect(await scrolled(page)).toBe(0);
});

test("a table scrolls under a finger, and hands it to the page at its end", async ({ site, visit, page }) => {
  const lab = await visit(site.add(article({ example: "blobs", size: 20, view: "data", hide: "all" })));
  const table = lab.getByRole("table").last();
  await table.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const before = await scrolled(page);
  const thirdRowTop = async () => (await table.getByRole("row").nth(3).boundingBox()).y;
  const top = await thirdRowTop();
  await swipeOn(lab, table, [4, -60]);
  expect(await scrolled(page)).toBe(before);
  expect(await thirdRowTop()).toBeLessThan(top - 30);

  await swipeOn(lab, table, [4, 200]);
  await expect.poll(() => scrolled(page)).toBeLessThan(before - 50);
});
