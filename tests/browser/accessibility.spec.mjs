// What assistive technology finds. The main job by keyboard alone has its own test.
import axe from "axe-core";
import { guess } from "./support/practice.mjs";
import { readThrough, startScreenReader } from "./support/screen-reader.mjs";
import { button, control, expect, pointsPlot, settled, test } from "./support/test.mjs";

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

test("a screen reader follows the main job", async ({ openLab }) => {
  const lab = await openLab({ data: "x,y\n0,0\n0,1\n9,9", k: 2 });
  const hears = await startScreenReader(lab);
  await hears(pointsPlot(lab), "Enter", /application, Points: 3 points/, /polite: Added point 4/);
  await hears(null, "n", /polite: Point 1 \(0, 0\)\. Cluster 1/);
  await hears(button(lab, "First step"), "Enter", /polite: Start: /);
  await hears(button(lab, "Step forward"), "Enter", /polite: Round 1, assign: /);
  expect(await readThrough(lab.getByRole("table").first())).toMatch(/^cell, [\d.]+, best/m);

  await control(lab, "spinbutton", "K").fill("many");
  await hears(null, "Enter", /assertive: .*whole number/);
  await hears(control(lab, "tab", "K-means"), "ArrowRight", /^tab, Choose K, selected/m, /polite: .*elbow/);
  await hears(lab.getByRole("radio", { name: /^K = 2/ }), "ArrowRight", /^radio, K = 3: .*\d(, suggested)?, checked/m);
  await hears(control(lab, "tab", "Choose K"), "ArrowRight", /^tab, Hierarchy, selected/m, /polite: .*3 clusters/);
  await hears(control(lab, "slider", "Cut"), "ArrowUp", /^slider, Cut/m, /polite: .*leaves 2 clusters/);
  await hears(button(lab, "Export"), "Enter", /^dialog, Export/m);
  await hears(null, "Escape", /^button, Export/m);
});

test("scenes, Present and Homework are spoken, and axe finds nothing in them", async ({ site, visit }) => {
  const lab = await visit(`${site.url}/`);
  await lab.evaluate((element) => element.setAttribute("example", "eight-points"));
  const hears = await startScreenReader(lab);
  await hears(button(lab, "Menu"), "Enter", /^menuitem/m);
  await hears(control(lab, "menuitem", "Homework…"), "click", /^dialog, .*[Hh]omework/m);
  await expectNoViolations(lab);
  await hears(button(lab, "Save the Moodle bank"), "Enter", /polite: .*import it as Moodle XML/);
  await hears(null, "Escape", /^button, Menu/m);

  await hears(null, "Enter", /^menuitem/m);
  await hears(control(lab, "menuitem", "Scenes…"), "click", /^textbox, Caption of the new scene/m);
  for (const caption of ["Start", "Again", "Spare"]) {
    await control(lab, "textbox", "Caption of the new scene").fill(caption);
    await hears(null, "Enter", new RegExp(`polite: .*: ${caption}$`, "m"));
  }
  await hears(button(lab, "Remove scene 3"), "Enter", /polite: 2 scenes/);
  await hears(button(lab, "Move scene 2 up"), "Enter", /polite: 2 scenes\. 1: Again\. 2: Start/);
  await expectNoViolations(lab);

  await hears(button(lab, "Present from the first scene"), "Enter", /polite: .*Again/);
  await expectNoViolations(lab);
  await hears(button(lab, "Next"), "Enter", /polite: (Round 1, assign|Start$)/m);
});

test("the end of practice is spoken, and axe finds nothing in it", async ({ site, visit }) => {
  const lab = await visit(`${site.url}/`);
  await lab.evaluate((element) => {
    const attributes = { data: "x\n0\n2\n7", view: "hierarchy", practice: "" };
    for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
  });
  await guess(lab);
  await expectNoViolations(lab);
  await expect(lab.getByRole("status").filter({ hasText: /^Finished: \d of \d right/ })).toBeFocused();
  expect(await readThrough(control(lab, "group", "Mistake 1"))).toMatch(/Merge 1.*Not 2: the answer is 5/s);
  const hears = await startScreenReader(lab);
  await hears(button(lab, "Start again"), "Enter", /Which pair merges next/);
});
