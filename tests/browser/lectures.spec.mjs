import decodeQR from "qr/decode.js";
import { button, control, expect, fill, resultOf, settled, stateOf, test } from "./support/test.mjs";

test.use({ viewport: { width: 1280, height: 720 } });

const statuses = (lab) => lab.getByRole("status").allTextContents();

async function press(lab, key) {
  await lab.page().keyboard.press(key);
  await settled(lab);
}

/** A table that scrolls takes the focus, and a cell that is out of view has no box. */
const overflowing = (lab) =>
  lab
    .locator('[role="table"], [role="cell"]')
    .evaluateAll((parts) =>
      parts
        .filter((part) => part.tabIndex >= 0 || part.getBoundingClientRect().height < 20)
        .map((part) => part.textContent),
    );

for (const [lecture, topics] of [
  ["kmeans", [/J = \(1\/m\)/, /J never rises/]],
  ["hierarchy", [/n²/]],
]) {
  test(`the ${lecture} lecture is given with two keys, and nothing in it needs scrolling`, async ({ site, visit }) => {
    const lab = await visit(`${site.url}/web/lessons/${lecture}-lecture.html`);
    const seen = [];
    let cells = 0;
    for (;;) {
      seen.push((await statuses(lab)).join(" "));
      expect(await overflowing(lab)).toEqual([]);
      cells += await lab.getByRole("cell").count();
      if (await button(lab, "Next").isDisabled()) break;
      await press(lab, "PageDown");
    }
    expect(cells).toBeGreaterThan(100);
    expect(new Set(seen).size).toBe(seen.length);
    for (const topic of topics) expect(seen.join()).toMatch(topic);
    await expect(button(lab, "Examples")).toHaveCount(0);
    for (let presses = seen.length; presses > 1; presses--) await lab.page().keyboard.press("PageUp");
    await settled(lab);
    expect((await statuses(lab)).join(" ")).toBe(seen[0]);
  });
}

test("scenes are kept, reordered and removed, and come back after a reload", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/index.html`);
  const click = async (role, name) => {
    await control(lab, role, name).click({ position: { x: 8, y: 8 } });
    await settled(lab);
  };
  for (const [tab, caption] of [
    ["K-means", "Centroids"],
    ["Choose K", "The elbow"],
    ["Hierarchy", "A <b>tree</b>"],
  ]) {
    await click("tab", tab);
    await click("button", "Menu");
    await click("menuitem", "Scenes…");
    await fill(lab, "Caption of the new scene", caption);
    if (tab !== "Hierarchy") await press(lab, "Escape");
  }
  await click("button", "Move scene 3 up");
  await click("button", "Remove scene 1");
  await click("button", "Present from the first scene");
  expect(await statuses(lab)).toContain("A <b>tree</b>");
  await page.reload();
  await settled(lab);
  await press(lab, "PageDown");
  expect(await statuses(lab)).toContain("The elbow");
  await click("button", "Stop presenting");
  await expect(control(lab, "tab", "Choose K")).toHaveAttribute("aria-selected", "true");

  const asksBeforeClosing = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await asksBeforeClosing()).toBe(true);
  await press(lab, "Control+s");
  expect(await asksBeforeClosing()).toBe(false);
});

test("the QR code on the screen opens the same lab", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/web/lessons/kmeans-lecture.html`);
  await press(lab, "PageDown");
  const expected = await resultOf(lab);
  const [caption] = await statuses(lab);
  await lab.evaluate((element) => element.setAttribute("app", "https://example.org/lab/"));
  await button(lab, "Share").click();
  await settled(lab);
  const png = (await lab.getByRole("button", { name: /^QR code/ }).screenshot()).toString("base64");
  const picture = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { width, height, data } = context.getImageData(0, 0, image.width, image.height);
    return { width, height, data: new Uint8Array(data.buffer) };
  }, png);
  const address = decodeQR(picture);
  expect(address).toMatch(/^https:\/\/example\.org\/lab\/#/);
  const phone = await visit(`${site.url}/index.html${new URL(address).hash}`);
  expect(await statuses(phone)).toContain(caption);
  expect(await resultOf(phone)).toEqual(expected);
  expect(await stateOf(phone)).toBe(address.split("#")[1]);
  await expect(button(phone, "Examples")).toBeVisible();
});
