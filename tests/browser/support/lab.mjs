// Helpers that take the locator of a <cluster-lab>.

/** Counts the animation frames that a page asks for. Must be called before the page loads. */
export function countFrames(context) {
  return context.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    const counted = (callback) => {
      counted.count++;
      return request(callback);
    };
    window.requestAnimationFrame = Object.assign(counted, { count: 0, uncounted: request });
  });
}

/** Waits until the lab has its result and has stopped drawing. */
export function settled(lab) {
  return lab.evaluate(async (element) => {
    await customElements.whenDefined("cluster-lab"); // A deferred script may not have run yet.
    await element.ready;
    await element.result.catch(() => {});
    for (let seen, quiet = 0; quiet < 2; quiet = seen === requestAnimationFrame.count ? quiet + 1 : 0) {
      seen = requestAnimationFrame.count;
      await new Promise(requestAnimationFrame.uncounted);
    }
  });
}

export const resultOf = (lab) => lab.evaluate((element) => element.result);
export const pointsOf = (lab) => lab.evaluate((element) => element.points);
export const stateOf = (lab) => lab.evaluate((element) => element.state);
export const control = (lab, role, name) => lab.getByRole(role, { name, exact: true });
export const button = (lab, name) => control(lab, "button", name);
export const pointsPlot = (lab) => lab.getByRole("application", { name: /^Points/ });

/** The page's coordinates of a place in a control, given as fractions of its width and height. */
export async function placeIn(control, across, down) {
  const box = await control.boundingBox();
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

/** Copies `text` and presses the paste key, as a user would. The lab must have the focus. */
export async function paste(lab, text) {
  const page = lab.page();
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
  await settled(lab);
}

/** Drops a file on the lab. `contents` is its text, or a handle to a Blob in the page. */
export async function dropFile(lab, name, contents) {
  const dataTransfer = await lab.evaluateHandle(
    (_, file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.contents], file.name));
      return transfer;
    },
    // A Buffer would reach the page as a plain object.
    { name, contents: Buffer.isBuffer(contents) ? new Uint8Array(contents) : contents },
  );
  await lab.locator(".stage").dispatchEvent("drop", { dataTransfer });
  await settled(lab);
}

/** How many colours a control or a lab shows. A blank one has one or two. */
export async function colorsIn(locator) {
  const png = (await locator.screenshot()).toString("base64");
  return locator.page().evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer)).size;
  }, png);
}

/** Clicks an empty corner of the plot, and returns how many points that added. */
export async function clickInAPoint(lab) {
  const before = (await pointsOf(lab)).length;
  await pointsPlot(lab).scrollIntoViewIfNeeded();
  const { x, y } = await placeIn(pointsPlot(lab), 0.96, 0.5);
  await lab.page().mouse.click(x, y);
  await settled(lab);
  return (await pointsOf(lab)).length - before;
}

/** Sets attributes that make a job too large for a frame, and waits for its result. */
export function largeJob(lab, attributes = {}) {
  return lab.evaluate(
    (element, all) => {
      for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
      return element.result;
    },
    { example: "uniform", size: 30_000, k: 8, ...attributes },
  );
}

/** Picks an entry of a drop-down list. */
export async function choose(lab, list, entry) {
  // Off its centre, where the last option was clicked, since the lab ignores the second half of a double click.
  await control(lab, "combobox", list).click({ position: { x: 10, y: 10 } });
  await settled(lab);
  await control(lab, "option", entry).click();
  await settled(lab);
}

/** Types over a field, and presses Enter. */
export async function fill(lab, field, text) {
  await control(lab, "textbox", field).click();
  await settled(lab);
  await control(lab, "textbox", field).fill(text);
  await lab.page().keyboard.press("Enter");
  await settled(lab);
}

/** Presses a button that saves a file, and returns its bytes. */
export async function savedBy(lab, name) {
  const [download] = await Promise.all([lab.page().waitForEvent("download"), button(lab, name).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
