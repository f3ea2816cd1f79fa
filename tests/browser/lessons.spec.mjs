import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { lacking } from "../node/programs.mjs";
import { expect, root, settled, test } from "./support/test.mjs";

for (const lesson of ["kmeans", "hierarchy"]) {
  test(`every lab of the ${lesson} lesson starts offline, as its page sets it up`, async ({ page, context }) => {
    await context.setOffline(true);
    await page.addInitScript(() => {
      window.problems = [];
      addEventListener("problem", (event) => window.problems.push(event.detail.message));
    });
    await page.goto(pathToFileURL(`${root}/web/lessons/${lesson}.html`).href);
    const labs = await page.locator("cluster-lab").all();
    expect(labs.length).toBeGreaterThan(4);
    for (const lab of labs) {
      await lab.scrollIntoViewIfNeeded();
      await settled(lab);
      await expect(
        lab.getByRole("application").or(lab.getByRole("img")).or(lab.getByRole("radio")).first(),
      ).toBeVisible();
      await expect(lab.getByRole("button", { name: "Examples" })).toHaveCount(0);
    }
    expect(await page.evaluate(() => window.problems)).toEqual([]);
  });
}

test("on paper the hierarchy lesson has its matrices, and each caption is with its figure", async ({ page }) => {
  test.skip(Boolean(lacking(["pdftotext"])), lacking(["pdftotext"]));
  await page.setViewportSize({ width: 1200, height: 200 });
  await page.goto(pathToFileURL(`${root}/web/lessons/hierarchy.html`).href);
  for (const lab of await page.locator("cluster-lab").all()) await lab.evaluate((element) => element.setting("k"));
  const pdf = await page.pdf({ format: "A4" });
  const sheets = execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" }).split("\f");
  const sheetWith = (words) => sheets.find((sheet) => sheet.includes(words));
  const milan = /MI +877 +295 +0 +754 +564 +138/;
  expect(sheetWith("find the least entry")).toMatch(milan);
  expect(sheetWith("find the least entry")).toContain("L = 295");
  expect(sheetWith("Drag the dashed line")).toMatch(/Blobs.*by single linkage/);
  expect(sheetWith("The same cities")).toMatch(milan);
  expect(sheetWith("The same cities")).toContain("Which pair merges next?");
});
