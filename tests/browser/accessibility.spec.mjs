// What assistive technology finds. The main job by keyboard alone has its own test.
import axe from "axe-core";
import { expect, settled, test } from "./support/test.mjs";

async function expectNoViolations(lab) {
  await settled(lab);
  const { violations } = await lab.page().evaluate(() => axe.run({ resultTypes: ["violations"] }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`))).toEqual([]);
}

test.beforeEach(({ page }) => page.addInitScript(axe.source));

for (const [example, viewport] of [
  ["blobs", { width: 1200, height: 720 }],
  ["cities", { width: 320, height: 640 }],
]) {
  test(`axe finds nothing on any tab with ${example}, ${viewport.width} px wide`, async ({ site, visit, page }) => {
    await page.setViewportSize(viewport);
    const lab = await visit(`${site.url}/`);
    await lab.evaluate((element, name) => element.setAttribute("example", name), example);
    for (const tab of await lab.getByRole("tablist", { name: "Views" }).getByRole("tab").all()) {
      await tab.click();
      await expectNoViolations(lab);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  });
}

test("axe finds nothing in a menu or a dialog", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/`);
  for (const name of ["Examples", "Share"]) {
    const button = lab.getByRole("button", { name });
    await button.press("Enter");
    await expectNoViolations(lab);
    await page.keyboard.press("Escape");
    await expect(button).toBeFocused();
  }
});

test("a screen reader's click works, and the new step is announced", async ({ openLab }) => {
  const lab = await openLab({ example: "cities", view: "hierarchy", step: 0 });
  const region = await lab.getByRole("status").filter({ hasText: /./ }).last().elementHandle();
  await lab.getByRole("button", { name: /^(Next|Forward|Step forward)/ }).evaluate((button) => button.click());
  await expect.poll(() => region.textContent()).toMatch(/MI.*TO.*138/);
});
