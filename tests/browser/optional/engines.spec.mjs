// The main job and the larger features in Firefox and WebKit, with real input events.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../../node/programs.mjs";
import { markedTable } from "../support/keeping.mjs";
import { expect, root, test } from "../support/test.mjs";
import { withWebDriver } from "./webdriver.mjs";

const engines = {
  Firefox: {
    program: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": { binary: findProgram("firefox-esr"), prefs: { "webgl.force-enabled": true } },
    },
  },
  WebKit: { program: "WebKitWebDriver", capabilities: {} },
};
const keys = { enter: "\uE007", escape: "\uE00C", pageDown: "\uE00F" };

function userOf(send) {
  const run = (body, ...args) =>
    send("execute/sync", { script: `const lab = document.querySelector("cluster-lab"); ${body}`, args });
  // A layout takes some frames to come to rest. The pause is longer than a double click, whose second half is ignored.
  const settle = () =>
    run(`return lab.result.catch(() => {}).then(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      await new Promise((go) => setTimeout(go, 300));
    })`);
  const started = () => run("return lab.ready").then(settle);
  const act = (source) => send("actions", { actions: [source] }).then(settle);
  const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 30 });

  /** A place in the control whose name starts so. */
  async function place(role, name, across = 0.5, down = 0.5) {
    const find = `return [...lab.shadowRoot.querySelectorAll("[role=${role}]")]
      .find((control) => (control.getAttribute("aria-label") ?? control.textContent).startsWith("${name}"))
      ?.getBoundingClientRect().toJSON()`;
    await expect.poll(async () => (await run(find))?.width ?? 0, { message: `${role} ${name}` }).toBeGreaterThan(1);
    const box = await run(find);
    return { x: box.x + box.width * across, y: box.y + box.height * down };
  }

  function press(from, to = from) {
    const actions = [moveTo(from), { type: "pointerDown", button: 0 }, moveTo(to), { type: "pointerUp", button: 0 }];
    return act({ type: "pointer", id: "mouse", actions });
  }
  const click = async (...control) => press(await place(...control));

  return {
    run,
    place,
    press,
    click,
    result: () => run("return lab.result"),
    setting: (name) => run(`return lab.setting("${name}")`),
    set: (attributes) =>
      run("for (const pair of Object.entries(arguments[0])) lab.setAttribute(...pair)", attributes).then(settle),
    async visit(url) {
      await send("window/rect", { width: 1240, height: 860 });
      await send("url", { url });
      await started();
    },
    reload: () => send("refresh", {}).then(started),
    /** Presses the keys one after another. */
    type(values) {
      const actions = [...values].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return act({ type: "key", id: "keyboard", actions });
    },
    async drop(name, contents = readFileSync(join(root, "tests/data/files", name))) {
      const script = `const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(arguments[1]), (c) => c.charCodeAt(0))], arguments[0]));
        lab.shadowRoot.querySelector(".stage").dispatchEvent(new DragEvent("drop", { dataTransfer }))`;
      await run(script, name, Buffer.from(contents).toString("base64"));
      await settle();
    },
    /** The bytes that a button saves. They are caught at the link, since WebDriver cannot reach a download. */
    async savedBy(button) {
      await run("window.saved = ''; HTMLAnchorElement.prototype.click = function () { window.saved = this.href }");
      await click("button", button);
      await expect.poll(() => run("return window.saved"), { timeout: 150_000 }).toMatch(/^blob:/);
      const address = await run(`return fetch(window.saved).then((response) => response.blob()).then((blob) =>
        new Promise((go) => Object.assign(new FileReader(), { onload: ({ target }) => go(target.result) }).readAsDataURL(blob)))`);
      return Buffer.from(address.split(",")[1], "base64");
    },
  };
}

for (const [name, engine] of Object.entries(engines)) {
  test(`the main job in ${name}`, ({ site }, testInfo) =>
    withWebDriver(engine, async (send) => {
      const { run, visit, reload, place, press, click, type, set, setting, result } = userOf(send);
      await visit(`${site.url}/`);

      await click("button", "Clear");
      for (const [across, down] of [
        [0.25, 0.2],
        [0.75, 0.25],
        [0.5, 0.75],
      ]) {
        await click("application", "Points", across, down);
        await click("application", "Points", across + 0.07, down + 0.04);
      }
      expect((await result()).labels).toEqual([0, 0, 1, 1, 2, 2]);
      // K was too large for the first two points, and the exception that said so must have been caught.
      expect(await run('return lab.shadowRoot.querySelector("[role=alert]")?.textContent')).toBeFalsy();

      for (const [field, digit] of [
        ["Restarts", "7"],
        ["K", "2"],
      ]) {
        await click("spinbutton", field);
        await type(digit + keys.enter);
      }
      expect((await result()).centroids).toHaveLength(2);
      expect(await setting("restarts")).toBe("7");

      await click("tab", "Choose K");
      await click("radio", "K = 4");
      expect(await setting("k")).toBe("4");

      await click("tab", "Hierarchy");
      await press(await place("slider", "Cut"), await place("img", "Dendrogram", 0.5, 0.5));
      expect((await result()).labels).toEqual([0, 0, 1, 1, 2, 2]);
      writeFileSync(testInfo.outputPath("tree.png"), await send("screenshot"), "base64");

      const state = await run("return lab.state");
      await reload();
      expect(await run("return lab.state")).toBe(state);

      await set({ example: "uniform", size: 50_000, linkage: "single" });
      expect(await run("return lab.result.then(({ merges }) => merges.length)")).toBe(49_999);
    }));

  test(`files in and out in ${name}`, ({ site }, testInfo) =>
    withWebDriver(engine, async (send) => {
      const { run, visit, reload, click, type, drop, savedBy, set, result } = userOf(send);
      const features = async () => (await result()).features;
      await visit(`${site.url}/`);
      await drop("libreoffice.xlsx");
      await expect.poll(features).toEqual(["sales", "visits", "per visit"]);
      await drop("windows-1252.csv");
      await click("button", "Western European");
      await expect.poll(features).toEqual(["Février", "Août"]);

      await set({ example: "iris", view: "kmeans", k: 3, center: "medoid" });
      expect((await result()).cost).toBeCloseTo(98.131155, 5);
      await click("button", "Export");
      expect(`${await savedBy("Report")}`).toMatch(/<svg.*Jaccard/s);
      await type(keys.escape);

      await set({ center: "mean" });
      await drop("coffee.png", readFileSync(join(root, "src/data/examples/coffee.png")));
      await expect.poll(features).toEqual(["red", "green", "blue"]);
      writeFileSync(testInfo.outputPath("picture.png"), await send("screenshot"), "base64");
      await click("button", "Export");
      expect((await savedBy("The picture in K colours")).toString("latin1", 1, 4)).toBe("PNG");
      await type(keys.escape);

      // Too large for a history entry, so it goes to the browser's database.
      await drop("large.csv", markedTable("own", 5000));
      await expect.poll(() => run("return Boolean(history.state?.clusterLab?.bulk) && lab.points.length")).toBe(5000);
      await expect.poll(() => run("return dispatchEvent(new Event('beforeunload', { cancelable: true }))")).toBe(true);
      await reload();
      expect(await run("return lab.points.length")).toBe(5000);
    }));

  test(`a lecture and its homework in ${name}`, ({ site }, testInfo) =>
    withWebDriver(engine, async (send) => {
      const { run, visit, reload, click, type, savedBy, set, setting } = userOf(send);
      const isFullScreen = () => run("return document.fullscreenElement !== null");
      await visit(`${site.url}/`);
      await click("button", "Menu");
      await click("menuitem", "Homework");
      expect(`${await savedBy("Save the Moodle bank")}`).toMatch(/<quiz>.*NUMERICAL/s);
      for (const [way, button, file] of [
        ["Canvas", "Save the Canvas bank", "imsmanifest.xml"],
        ["Paper", "Save sheets", ".csv"],
        ["SCORM", "Save the SCORM package", "imsmanifest.xml"],
      ]) {
        await click("tab", way);
        expect((await savedBy(button)).includes(file), way).toBe(true);
      }
      await type(keys.escape);

      await click("button", "Menu");
      await click("menuitem", "Scenes");
      for (const [example, view, step] of [
        ["eight-points", "kmeans", 0],
        ["cities", "hierarchy", 1],
      ]) {
        await set({ example, view, step });
        await click("button", "Keep as a scene");
      }
      await click("button", "Present from the first scene");
      await expect.poll(isFullScreen).toBe(true);
      await type(keys.pageDown);
      expect([await setting("example"), await setting("step")]).toEqual(["eight-points", "1"]);
      await click("button", "Next");
      expect(await setting("step")).toBe("2");
      writeFileSync(testInfo.outputPath("presented.png"), await send("screenshot"), "base64");
      await run("return document.exitFullscreen()");
      await expect.poll(() => setting("present")).toBe("false");

      await reload();
      await set({ scene: 2 });
      expect(await setting("example")).toBe("cities");
    }));
}
