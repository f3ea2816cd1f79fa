import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { snippet } from "../support/docs.mjs";
import { colorsIn, expect, resultOf, root, test } from "../support/test.mjs";

test("the manual's Quarto page works", async ({ visit }, testInfo) => {
  writeFileSync(testInfo.outputPath("page.qmd"), snippet("Quarto"));
  copyFileSync(join(root, "dist/clusterlab.js"), testInfo.outputPath("clusterlab.js"));
  execFileSync("quarto", ["render", "page.qmd", "--quiet"], { cwd: testInfo.outputDir });

  const lab = await visit(pathToFileURL(testInfo.outputPath("page.html")).href);
  expect((await resultOf(lab)).merges.map((merge) => merge[2])).toEqual([138, 219, 255, 268, 295]);
  await lab.getByRole("button", { name: "Increase K" }).click();
  expect(await lab.evaluate((element) => element.setting("k"))).toBe("3");
  expect(await colorsIn(lab)).toBeGreaterThan(100);
});
