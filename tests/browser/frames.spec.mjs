// Share's frame in a course page.
import { chromiumOptions } from "./support/browsers.mjs";
import { snippet } from "./support/docs.mjs";
import { markedTable } from "./support/keeping.mjs";
import { fullPage } from "./support/site.mjs";
import { button, clickInAPoint, dropFile, expect, pointsOf, settled, stateOf, test } from "./support/test.mjs";

// Playwright turns off the partitioned storage that browsers give to a frame from another site. The last list counts.
const options = chromiumOptions();
test.use({
  launchOptions: { ...options, args: [...options.args, "--disable-features=Translate"] },
  viewport: { width: 900, height: 2000 },
});

const frameOf = (site, state, attributes = "") =>
  snippet("Canvas").replace(/src="[^"]*"/, `src="${site.url}/dist/clusterlab.html#${state}" ${attributes}`);
/** On another site than the lab, as a course's host is. */
const coursePage = (site, body) => site.add(body, { name: "course.html" }).replace("127.0.0.1", "localhost");
const labIn = (page, index = 0) => page.frameLocator(`iframe[title] >> nth=${index}`).locator("cluster-lab");

async function expectRows(page, rows) {
  for (const [index, count] of rows.entries()) {
    await settled(labIn(page, index));
    expect(await pointsOf(labIn(page, index))).toHaveLength(count);
  }
}

test("each frame keeps its own points through a reload, and can start over", async ({ site, openLab, page }) => {
  const start = await stateOf(await openLab({ example: "eight-points", step: 1 }));
  const other = await stateOf(await openLab({ example: "moons", size: 20 }));
  await page.goto(coursePage(site, [start, start, other].map((state) => frameOf(site, state)).join("")));
  await expectRows(page, [8, 8, 20]);
  await clickInAPoint(labIn(page, 1));
  await clickInAPoint(labIn(page, 2));
  await page.reload();
  await expectRows(page, [8, 9, 21]);
  await expect(button(labIn(page, 0), "Start over")).toHaveCount(0);

  const lab = labIn(page, 1);
  await button(lab, "Start over").click();
  await expect.poll(() => stateOf(lab)).toBe(start);
  await button(lab, "Undo").click();
  await page.reload();
  await expectRows(page, [8, 9, 21]);
  await button(lab, "Start over").click();
  await page.reload();
  await expectRows(page, [8, 8, 21]);
});

test("the points stay when the page gains a frame, and go when the link changes", async ({ site, openLab, page }) => {
  const start = await stateOf(await openLab({ example: "eight-points" }));
  const other = await stateOf(await openLab({ example: "moons", size: 20 }));
  const frame = frameOf(site, start, 'sandbox="allow-scripts allow-same-origin"');
  await page.goto(coursePage(site, frame));
  await expectRows(page, [8]);
  await clickInAPoint(labIn(page));
  coursePage(site, `<iframe hidden></iframe>${frame}`);
  await page.reload();
  await expectRows(page, [9]);
  coursePage(site, frameOf(site, other));
  await page.reload();
  await expectRows(page, [20]);
});

for (const attributes of [{}, { example: "moons" }]) {
  test(`Start over forgets the reader's settings too, from ${JSON.stringify(attributes)}`, async ({ site, page }) => {
    const framed = site.add(fullPage({ standalone: "", ...attributes }));
    await page.goto(coursePage(site, `<iframe title="Lab" src="${framed}" width="880" height="640"></iframe>`));
    const lab = labIn(page);
    await settled(lab);
    const start = await stateOf(lab);
    await lab.getByRole("tab", { name: "Hierarchy" }).click();
    await page.reload();
    await button(lab, "Start over").click();
    await expect.poll(() => stateOf(lab)).toBe(start);
  });
}

test("two frames keep large data", async ({ site, page }) => {
  await page.goto(coursePage(site, frameOf(site, "").repeat(2)));
  for (const index of [0, 1]) {
    const lab = labIn(page, index);
    await settled(lab);
    await dropFile(lab, "large.csv", markedTable("own", 2000 + index));
    await expect
      .poll(() => lab.evaluate(() => Object.values(sessionStorage).join().split("bulk").length - 1))
      .toBe(index + 1);
  }
  await page.reload();
  await expectRows(page, [2000, 2001]);
});

test("a frame that may store nothing says so, and Back still finds its points", async ({ site, page }) => {
  await page.goto(coursePage(site, frameOf(site, "", 'sandbox="allow-scripts"')));
  await expectRows(page, [150]);
  await clickInAPoint(labIn(page));
  await expect(labIn(page).getByText("will not keep this work")).toBeAttached();
  await page.goto(site.add("<title>Elsewhere</title>"));
  await page.goBack();
  await expectRows(page, [151]);
});

test("on a phone a frame asks Canvas for the height of its panes, and opens dialogs in view", async ({
  site,
  openLab,
  page,
}) => {
  const state = await stateOf(await openLab({ example: "eight-points" }));
  // What Canvas does with the message.
  const canvas = `<script>onmessage = ({ data, source }) => {
    const { subject, height } = JSON.parse(data);
    const frame = document.querySelector("iframe");
    if (subject === "lti.frameResize" && frame.contentWindow === source) frame.style.height = height + "px";
  }</script>`;
  await page.setViewportSize({ width: 360, height: 500 });
  await page.goto(coursePage(site, canvas + frameOf(site, state)));
  const lab = labIn(page);
  const height = async () => (await page.locator("iframe").boundingBox()).height;
  await expect.poll(height).toBeGreaterThan(700);
  await settled(lab);
  expect(await lab.locator(".scroller").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);

  await lab.getByRole("tab").first().press("F1");
  await settled(lab);
  const dialog = await lab.getByRole("dialog").boundingBox();
  expect(dialog.y + dialog.height).toBeLessThanOrEqual(500);

  await page.setViewportSize({ width: 1200, height: 800 });
  await expect.poll(height).toBe(640);
});
