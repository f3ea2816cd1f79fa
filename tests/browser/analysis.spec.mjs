// An analyst's job from a dropped table to the report, and a picture from a drop to its K colours.
// Builds: wasm/clusterlab-web
import { kept, withLinksUnpacked } from "./support/keeping.mjs";
import {
  button,
  choose,
  control,
  dropFile,
  expect,
  fill,
  placeIn,
  pointsOf,
  pointsPlot,
  resultOf,
  savedBy,
  settled,
  test,
} from "./support/test.mjs";

const tab = (lab, name) => control(lab, "tab", name);

/** Fifty shops in three kinds. The region is not clustered on. */
const shops = [
  "shop,sales,staff,area,region",
  ...Array.from({ length: 50 }, (_, row) => {
    const [sales, staff, area] = [
      [900, 30, 80],
      [300, 12, 20],
      [320, 4, 60],
    ][row % 3];
    const name = `Shop ${String.fromCharCode(65 + (row % 26))}${row < 26 ? "lee" : "ton"}`;
    return [name, sales + ((row * 37) % 90), staff + (row % 4), area + ((row * 5) % 7), row % 3 ? "South" : "North"];
  }),
].join("\n");

async function assign(lab, text) {
  const [chooser] = await Promise.all([
    lab.page().waitForEvent("filechooser"),
    button(lab, "Assign another file…").press("Enter"),
  ]);
  await chooser.setFiles({ name: "new.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
}

test("a table is explained, named, checked, used and handed over", async ({ openLab, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const lab = await openLab();
  await dropFile(lab, "shops.csv", shops);
  await expect(tab(lab, "Clusters")).toHaveAttribute("aria-selected", "true");
  await expect(lab.getByRole("list", { name: "The algorithm" }).or(button(lab, "Brush"))).toHaveCount(0);
  const before = await pointsOf(lab);
  const { x, y } = await placeIn(pointsPlot(lab), 0.5, 0.2);
  await page.mouse.click(x, y);
  expect(await pointsOf(lab)).toEqual(before);

  await tab(lab, "Hierarchy").click();
  await expect(control(lab, "combobox", "Linkage")).toHaveText(/Ward/);
  await tab(lab, "Trust").click();
  await button(lab, "Keep this result").click();
  await control(lab, "checkbox", "Standardise").click();
  await expect(lab.getByRole("table", { name: /standardised\) against kept/ })).toBeVisible();
  await button(lab, "Measure stability").click();
  await expect(lab.getByText("Every cluster is stable")).toBeVisible();

  await tab(lab, "Heat map").click();
  await choose(lab, "Heat map of", "Data, scaled by row");
  expect(await lab.evaluate((element) => element.setting("map-scaling"))).toBe("rows");

  await tab(lab, "Clusters").click();
  await fill(lab, "Name of cluster 1", "Flagships");
  await assign(lab, "staff,sales\n31,950");
  await expect(lab.getByRole("alert")).toContainText("“area”");
  await assign(lab, "area,staff,sales\n82,31,950\n900,2,10");
  const rows = lab.getByRole("table", { name: /^“new”, assigned/ }).getByRole("row");
  await expect(rows).toHaveText([/Cluster/, /Flagships/, /far from every cluster/]);
  const saving = page.waitForEvent("download");
  await button(lab, "Save the new rows (CSV)").press("Enter");
  expect((await saving).suggestedFilename()).toMatch(/new-rows\.csv$/);

  await button(lab, "Export").click();
  expect(`${await savedBy(lab, /^Report/)}`).toMatch(/Flagships.*Jaccard/s);
  await page.keyboard.press("Escape");
  await button(lab, "Show the steps").click();
  await expect(lab.getByRole("list", { name: "The algorithm" })).toHaveCount(1);
  await expect(button(lab, "Play")).toBeVisible();
});

test("new rows last through a reload, and stay out of links", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/`);
  await dropFile(lab, "shops.csv", shops);
  await assign(lab, "shop,area,staff,sales\nNewcomer,82,31,950\nUpstart,20,12,310");
  const row = lab.getByRole("row", { name: /Newcomer/ });
  await expect(row).toBeVisible();
  await page.reload();
  await expect(row).toBeVisible();
  const linked = withLinksUnpacked(`${page.url()} ${await lab.evaluate((element) => element.state)}`);
  expect([linked.includes("Shop Alee"), linked.includes("Newcomer")]).toEqual([true, false]);

  await button(lab, "Put the new rows away").press("Enter");
  await expect(row).toHaveCount(0);
  await kept(page);
  await page.reload();
  await expect(tab(lab, "Clusters")).toBeVisible();
  await expect(row).toHaveCount(0);
});

test("a dropped picture is exported in exactly K colours", async ({ openLab, page }) => {
  const lab = await openLab();
  const photo = await page.evaluateHandle(() => {
    const context = new OffscreenCanvas(90, 60).getContext("2d");
    for (let pixel = 0; pixel < 90 * 60; pixel++) {
      const [x, y] = [pixel % 90, Math.floor(pixel / 90)];
      context.fillStyle = `rgb(${2.8 * x} ${4 * y} ${(x * y) / 22})`;
      context.fillRect(x, y, 1, 1);
    }
    return context.canvas.convertToBlob({ type: "image/jpeg" });
  });
  await dropFile(lab, "sunset.jpg", photo);
  await expect(lab.getByRole("img", { name: /^Before and after/ })).toBeVisible();
  await expect(control(lab, "checkbox", "Standardise").or(tab(lab, "Clusters"))).toHaveCount(0);
  await button(lab, "Decrease K").click();
  await settled(lab);
  expect((await resultOf(lab)).centroids).toHaveLength(7);

  await button(lab, "Export").click();
  const png = await savedBy(lab, /^The picture in K colours/);
  const found = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer);
    return { width: picture.width, height: picture.height, colors: new Set(pixels).size };
  }, new Uint8Array(png));
  expect(found).toEqual({ width: 90, height: 60, colors: 7 });
});
