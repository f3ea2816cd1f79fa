// The main job, from an empty plot to a cut tree: by mouse, by keyboard alone, and by touch.
import { control, expect, placeIn, pointsOf, pointsPlot, resultOf, settled, test } from "./support/test.mjs";

/** Three tight groups of three, as fractions of the plot. */
const places = [
  [0.2, 0.25],
  [0.8, 0.3],
  [0.5, 0.8],
].flatMap(([x, y]) => [
  [x, y],
  [x + 0.1, y],
  [x + 0.03, y - 0.12],
]);
const threeGroups = [0, 0, 0, 1, 1, 1, 2, 2, 2];

async function expectLabels(lab, labels) {
  await settled(lab);
  expect([...(await resultOf(lab)).labels]).toEqual(labels);
}

async function clusterCount(lab) {
  await settled(lab);
  return new Set((await resultOf(lab)).labels).size;
}

test("by mouse", async ({ page, openLab }) => {
  const lab = await openLab();
  await control(lab, "button", "Clear").click();
  await expect(lab.getByRole("status").first()).toContainText(/add/i);
  for (const place of places) {
    const { x, y } = await placeIn(pointsPlot(lab), ...place);
    await page.mouse.click(x, y);
    await settled(lab);
  }
  expect(await pointsOf(lab)).toHaveLength(9);

  await control(lab, "spinbutton", "K").fill("12");
  await lab.page().keyboard.press("Enter");
  await expect(lab.getByRole("status").first()).toContainText("9");
  await control(lab, "spinbutton", "K").fill("2");
  await control(lab, "button", "Increase K").click();
  await control(lab, "spinbutton", "Restarts").fill("25");
  await lab.page().keyboard.press("Enter");
  await expectLabels(lab, threeGroups);
  expect(await lab.evaluate((element) => element.setting("restarts"))).toBe("25");

  await control(lab, "tab", "Choose K").click();
  await lab.getByRole("radio", { name: /^K = 5/ }).click();
  await expect(control(lab, "spinbutton", "K")).toHaveValue("5");
  const curve = await resultOf(lab);
  await control(lab, "tab", "K-means").click();
  await settled(lab);
  expect((await resultOf(lab)).distortion).toBe(curve.distortion[4]);

  await control(lab, "tab", "Hierarchy").click();
  expect(await clusterCount(lab)).toBe(5);
  const line = await placeIn(control(lab, "slider", "Cut"), 0.5, 0.5);
  const middle = await placeIn(lab.getByRole("img", { name: /^Dendrogram/ }), 0.5, 0.45);
  await page.mouse.move(line.x, line.y);
  await page.mouse.down();
  await page.mouse.move(line.x, middle.y, { steps: 4 });
  await page.mouse.up();
  await expectLabels(lab, threeGroups);

  await control(lab, "button", "Undo").click();
  expect(await clusterCount(lab)).toBe(5);
  await control(lab, "button", "Redo").click();
  expect(await clusterCount(lab)).toBe(3);
});

test("by keyboard alone", async ({ page, openLab }) => {
  const lab = await openLab();
  const press = async (key, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
    await settled(lab);
  };
  const tabTo = async (target, key = "Tab") => {
    for (let stops = 0; stops < 40 && !(await target.evaluate((element) => element.matches(":focus"))); stops++) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };

  await tabTo(control(lab, "button", "Clear"));
  await press("Enter");
  await tabTo(pointsPlot(lab));
  for (const stride of [1, 12, 1, 0]) {
    await press("Enter");
    await press("ArrowRight", stride * 2);
  }
  expect(await pointsOf(lab)).toHaveLength(4);

  await tabTo(control(lab, "spinbutton", "K"), "Shift+Tab");
  await press("ArrowDown");
  await expectLabels(lab, [0, 0, 1, 1]);

  await tabTo(control(lab, "tab", "K-means"), "Shift+Tab");
  await press("ArrowRight");
  await tabTo(lab.getByRole("radio", { name: /^K = 2/ }));
  await press("ArrowRight");
  await expect(control(lab, "spinbutton", "K")).toHaveValue("3");

  await tabTo(control(lab, "tab", "Choose K"), "Shift+Tab");
  await press("ArrowRight");
  await tabTo(control(lab, "combobox", "Linkage"));
  await press("Enter");
  await press("Home");
  await press("ArrowDown");
  await press("Enter");
  await expect(control(lab, "combobox", "Linkage")).toHaveText("Complete");
  await expect(control(lab, "combobox", "Linkage")).toBeFocused();
  await tabTo(control(lab, "slider", "Cut"));
  await press("ArrowUp");
  await expectLabels(lab, [0, 0, 1, 1]);

  await press("Control+z");
  expect(await clusterCount(lab)).toBe(3);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("by touch", async ({ page, openLab }) => {
    const lab = await openLab();
    const touch = await page.context().newCDPSession(page);
    const holdAndDrag = async (from, to) => {
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      await page.waitForTimeout(400);
      for (const part of [0.25, 0.5, 0.75, 1]) {
        const at = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at] });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await settled(lab);
    };

    for (const button of await lab.getByRole("button").all()) {
      const box = await button.boundingBox();
      expect(Math.min(box.width, box.height), await button.ariaSnapshot()).toBeGreaterThanOrEqual(36);
    }

    await control(lab, "button", "Clear").tap();
    for (const place of places) {
      const { x, y } = await placeIn(pointsPlot(lab), ...place);
      await page.touchscreen.tap(x, y);
      await settled(lab);
    }
    await expectLabels(lab, threeGroups);
    await control(lab, "button", "Decrease K").tap();
    expect(await clusterCount(lab)).toBe(2);

    await control(lab, "tab", "Choose K").tap();
    await lab.getByRole("radio", { name: /^K = 5/ }).tap();
    await expect(control(lab, "spinbutton", "K")).toHaveValue("5");

    await control(lab, "tab", "Hierarchy").tap();
    const tree = lab.getByRole("img", { name: /^Dendrogram/ });
    await tree.scrollIntoViewIfNeeded();
    await settled(lab);
    await holdAndDrag(await placeIn(control(lab, "slider", "Cut"), 0.5, 0.5), await placeIn(tree, 0.5, 0.45));
    await expectLabels(lab, threeGroups);
  });
});

test("a CSV file opens from the dialog, and any two columns can be plotted", async ({ page, openLab }) => {
  const lab = await openLab();
  await control(lab, "button", "Open").click();
  const chooser = page.waitForEvent("filechooser");
  await control(lab, "button", "Choose a file").click();
  const csv = "id,age,income,spend\r\n1,19,15,39\r\n2,21,15,81\r\n3,64,19,3\r\n4,67,19,14\r\n5,31,17,40\r\n";
  await (await chooser).setFiles({ name: "customers.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await expect(lab.getByRole("dialog")).toBeHidden();
  await settled(lab);
  expect((await pointsOf(lab))[2]).toEqual([64, 19, 3]);

  await control(lab, "combobox", "Plot").click();
  await control(lab, "option", "Two columns").click();
  await control(lab, "combobox", "Up").click();
  await control(lab, "option", "spend").click();
  await expect(pointsPlot(lab)).toHaveAccessibleName(/age and spend/);

  await control(lab, "button", "Export").click();
  const download = page.waitForEvent("download");
  await lab.getByRole("button", { name: /^Rows/ }).click();
  const saved = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
  expect(saved).toMatch(/id,age,income,spend,cluster\r?\n1,19,15,39,1\r?\n/);
});

test("Share gives a link that opens on the same step", async ({ openLab, site, visit }) => {
  const lab = await openLab({ example: "cities", view: "hierarchy", step: 3 });
  await control(lab, "button", "Share").click();
  const link = await control(lab, "textbox", "Link").inputValue();
  const opened = await visit(`${site.url}/index.html${link.slice(link.indexOf("#"))}`);
  await expect(opened.getByRole("status").first()).toContainText("Merge 3 of 5");
});
