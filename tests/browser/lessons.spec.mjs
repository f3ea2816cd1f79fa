import { pathToFileURL } from "node:url";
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
