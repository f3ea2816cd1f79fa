// A presented lab takes the screen, magnified.
import { fullPage } from "./support/site.mjs";
import { expect, hostPage, labTag, placeIn, pointsOf, pointsPlot, settled, test } from "./support/test.mjs";

test.use({ viewport: { width: 1320, height: 744 } });

const isFullScreen = (lab) => lab.evaluate(() => document.fullscreenElement !== null);
const setting = (lab, name) => lab.evaluate((element, wanted) => element.setting(wanted), name);
const zoomOf = (lab) =>
  lab.locator(".stage").evaluate((stage) => stage.getBoundingClientRect().width / stage.offsetWidth);
const corners = { data: "x,y\n0,0\n10,10", k: 1, present: "", hide: "all" };

test("a lecture's page goes full screen at the first key, and leaving that ends it", async ({ site, visit, page }) => {
  const lab = await visit(site.add(fullPage({ example: "eight-points", step: 0, present: "" })));
  expect(await zoomOf(lab)).toBeCloseTo(1.5);
  await page.keyboard.press("PageDown");
  await expect.poll(() => isFullScreen(lab)).toBe(true);

  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => setting(lab, "present")).toBe("false");
  await settled(lab);
  expect(await zoomOf(lab)).toBe(1);
});

test("the magnified lab is sharp, and a click lands where it is aimed", async ({ openLab, page }) => {
  const lab = await openLab(corners);
  expect(await lab.locator("canvas").evaluate(({ width, height }) => [width, height])).toEqual([1320, 744]);
  const { x, y } = await placeIn(pointsPlot(lab), 0.5, 0.5);
  await page.mouse.click(x, y);
  await settled(lab);
  for (const value of (await pointsOf(lab))[2]) expect(value).toBeCloseTo(5, 0);
});

test("in an article it waits for a click, and fills the window where the screen is refused", async ({
  site,
  visit,
  page,
}) => {
  const article = hostPage(`<div style="width: 600px; transform: scale(0.9)">${labTag(corners)}</div>`);
  const lab = await visit(site.add(article, { headers: { "permissions-policy": "fullscreen=()" } }));
  const stage = lab.locator(".stage");
  const inPlace = await stage.boundingBox();
  expect(inPlace.width).toBeCloseTo(540);
  await expect(lab).not.toBeFocused();

  await stage.click();
  await expect.poll(() => stage.boundingBox()).toEqual({ x: 0, y: 0, width: 1320, height: 744 });
  await page.keyboard.press("Escape");
  await expect.poll(() => stage.boundingBox()).toEqual(inPlace);
  expect(await setting(lab, "present")).toBe("false");
});
