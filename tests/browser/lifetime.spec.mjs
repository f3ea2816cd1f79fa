// Many labs, moved labs, removed labs and lost contexts.
import {
  clickInAPoint,
  colorsIn,
  expect,
  hostPage,
  labTag,
  largeJob,
  pointsOf,
  pointsPlot,
  settled,
  stateOf,
  test,
} from "./support/test.mjs";

/** Notes, without keeping them alive, the modules, memories and WebGL contexts that a page makes. */
function watchResources() {
  const made = { modules: 0, memories: [], contexts: [] };
  window.made = made;
  const { compile, instantiate } = WebAssembly;
  WebAssembly.compile = (bytes) => ++made.modules && compile(bytes);
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    if (!(module instanceof WebAssembly.Module)) return instance; // The unpacker's.
    made.memories.push(new WeakRef(Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory)));
    return instance;
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === "webgl2" && context && !made.contexts.some((known) => known.deref() === context)) {
      made.contexts.push(new WeakRef(context));
    }
    return context;
  };
}

const resources = (page) =>
  page.evaluate(() => ({
    modules: made.modules,
    memories: made.memories.filter((memory) => memory.deref()).length,
    contexts: made.contexts.filter((context) => context.deref()?.isContextLost() === false).length,
  }));

test.beforeEach(({ page }) => page.addInitScript(watchResources));

test("twenty labs in view at once share one module and a few contexts, and all work", async ({ site, visit, page }) => {
  const small = labTag({ hide: "all", size: 30, style: "display: inline-block; width: 220px; height: 170px" });
  const far = `<p style="height: 3000px"></p>${labTag({ id: "far" })}`;
  await visit(site.add(hostPage(small.repeat(20) + far)));
  const labs = await page.locator("cluster-lab:not(#far)").all();
  await Promise.all(labs.map(settled));
  for (const lab of [labs[0], labs[9], labs[19]]) {
    expect(await colorsIn(lab)).toBeGreaterThan(50);
    expect(await clickInAPoint(lab)).toBe(1);
  }
  expect(await pointsOf(labs[1])).toHaveLength(30);
  expect(await resources(page)).toMatchObject({ modules: 1, contexts: 8 });

  await expect(pointsPlot(page.locator("#far"))).toHaveCount(0);
  await page.locator("#far").scrollIntoViewIfNeeded();
  await expect(pointsPlot(page.locator("#far"))).toHaveCount(1);
});

test("a lost context loses nothing, and the same picture comes back", async ({ openLab, page }) => {
  const lab = await openLab({ example: "uniform", size: 30_000, restarts: 1 });
  const picture = await lab.screenshot();
  const canvas = await lab.locator("canvas").elementHandle();
  await canvas.evaluate((element) => {
    element.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    // As while the graphics process restarts, the first try for a new context fails.
    const { prototype } = HTMLCanvasElement;
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      if (this === element) return getContext.call(this, kind, options);
      prototype.getContext = getContext;
      return null;
    };
  });
  await page.waitForFunction((element) => !element.isConnected, canvas);
  await expect.poll(() => resources(page)).toMatchObject({ contexts: 1 });
  await settled(lab);
  expect(picture.equals(await lab.screenshot())).toBe(true);
});

test("a lab that is moved, or put back later, keeps its state and its undo", async ({ site, visit, page }) => {
  const lab = await visit(site.add(hostPage(labTag())));
  await clickInAPoint(lab);
  const state = await stateOf(lab);
  await lab.evaluate(async (element) => {
    document.body.prepend(element);
    await new Promise(requestAnimationFrame);
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.prepend(element);
  });
  await expect.poll(() => colorsIn(lab)).toBeGreaterThan(100);
  expect(await stateOf(lab)).toBe(state);
  await lab.getByRole("button", { name: "Undo" }).click();
  expect(await pointsOf(lab)).toHaveLength(150);

  await largeJob(lab);
  await lab.evaluate((element) => element.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  expect((await resources(page)).contexts).toBe(0);
});

test("a hundred labs added and removed leave nothing behind", async ({ site, page }) => {
  await page.goto(site.add(hostPage("")));
  await page.evaluate(async () => {
    for (let count = 0; count < 100; count++) {
      const lab = Object.assign(document.createElement("cluster-lab"), { style: "width: 200px; height: 120px" });
      lab.setAttribute("hide", "all");
      document.body.append(lab);
      await lab.ready;
      // Software WebGL is slow to start, so one in ten stays until it is drawn.
      const drawn = made.contexts.length;
      while (count % 10 === 0 && made.contexts.length === drawn) await new Promise(requestAnimationFrame);
      lab.remove();
    }
  });
  await expect
    .poll(() => page.requestGC().then(() => resources(page)))
    .toEqual({ modules: 1, memories: 0, contexts: 0 });
});

test("ten thousand calls leave the memory as it was", async ({ openLab }) => {
  const lab = await openLab({ data: "x,y\n0,0\n1,0\n10,0\n11,0", k: 2 });
  const [before, after] = await lab.evaluate(async (element) => {
    const sizes = [];
    for (const rounds of [500, 2500]) {
      for (let round = 0; round < rounds; round++) {
        const { state, points } = element;
        element.points = points.map(([x]) => [x, round]);
        await element.result;
        element.state = state;
      }
      sizes.push(made.memories[0].deref().buffer.byteLength);
    }
    return sizes;
  });
  expect(after).toBe(before);
});
