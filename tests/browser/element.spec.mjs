// The element's attributes, properties, methods and events.
import { snippet } from "./support/docs.mjs";
import {
  clickInAPoint,
  expect,
  hostPage,
  labTag,
  pointsOf,
  resultOf,
  settled,
  stateOf,
  test,
} from "./support/test.mjs";

const line = "x,y\n0,0\n1,0\n10,0\n11,0";
const setting = (lab, name) => lab.evaluate((element, wanted) => element.setting(wanted), name);

test("attributes set the lab up, and it follows them", async ({ openLab }) => {
  const lab = await openLab({ example: "iris", view: "kmeans", k: 3, standardize: false, class: "wide" });
  expect((await resultOf(lab)).sse).toBeCloseTo(78.8514, 3);
  await expect(lab.getByRole("button", { name: "Undo" })).toHaveCount(0);

  const changed = await lab.evaluate((element) => {
    element.setAttribute("view", "hierarchy");
    element.setAttribute("k", "5");
    return element.result;
  });
  expect(changed.merges).toHaveLength(149);
  expect(new Set(changed.labels).size).toBe(5);

  await lab.evaluate((element) => element.removeAttribute("view"));
  expect((await resultOf(lab)).centroids).toHaveLength(5);
});

test("data comes inline, from an attribute or from a file", async ({ site, visit, page }) => {
  site.add(line, { name: "line.csv" });
  const inline = labTag({ k: 2 }, `<script type="text/csv">${line}</script>`);
  await visit(site.add(hostPage(inline + labTag({ k: 2, data: line }) + labTag({ k: 2, src: "line.csv" }))));
  for (const lab of await page.locator("cluster-lab").all()) {
    expect(await resultOf(lab)).toMatchObject({ labels: [0, 0, 1, 1], sse: 1 });
  }
});

test("an author's mistake is named, and spoils nothing else", async ({ openLab }) => {
  const lab = await openLab({ example: "iris", k: "many", view: "hierarchy" });
  await expect(lab.getByRole("alert")).toContainText("many");
  expect((await resultOf(lab)).merges).toHaveLength(149);

  const problem = await lab.evaluate((element) => {
    element.setAttribute("src", "missing.csv");
    return new Promise((resolve) => element.addEventListener("problem", (event) => resolve(event.detail.message)));
  });
  expect(problem).toMatch(/many|missing.csv/);
  await expect(lab.getByRole("alert")).toContainText("missing.csv: the server answered 404");
  expect(await pointsOf(lab)).toHaveLength(150);
});

test("points and state go in and out, even before the lab is ready", async ({ openLab, page }) => {
  const lab = await openLab({ k: 2 });
  const points = [0.1, 1, 10, 11].map((x) => [x, 1e-7]);
  await lab.evaluate((element, rows) => Object.assign(element, { points: rows }), points);
  expect(await pointsOf(lab)).toEqual(points);

  const copy = await page.evaluate(
    async (state) => {
      const element = Object.assign(document.createElement("cluster-lab"), { state });
      document.body.append(element);
      return { result: await element.result, points: element.points, state: element.state };
    },
    await stateOf(lab),
  );
  expect(copy).toEqual({ result: await resultOf(lab), points, state: await stateOf(lab) });

  const assign = (values) => lab.first().evaluate((element, given) => void Object.assign(element, given), values);
  await expect(assign({ points: [[1, 2], [3]] })).rejects.toThrow(/Row 2/);
  await expect(assign({ points: [[1, Number.NaN]] })).rejects.toThrow(/Row 1/i);
  await expect(assign({ state: copy.state.slice(0, -9) })).rejects.toThrow(/damaged|cut/);
  expect(await pointsOf(lab)).toEqual(points);
  await assign({ points: [] });
  await expect(resultOf(lab)).rejects.toThrow(/point/);
});

test("change fires once for an edit, and step and run move along the timeline", async ({ openLab }) => {
  const lab = await openLab({ example: "blobs" });
  const changes = await lab.evaluateHandle((element) => {
    const seen = [];
    element.addEventListener("change", () => seen.push(element.points.length));
    return seen;
  });
  expect(await clickInAPoint(lab)).toBe(1);
  expect(await changes.jsonValue()).toEqual([151]);

  await lab.evaluate((element) => element.step(-Infinity));
  const first = Number(await setting(lab, "step"));
  await lab.evaluate((element) => element.step());
  expect(Number(await setting(lab, "step"))).toBe(first + 1);
  expect((await lab.evaluate((element) => element.run())).converged).toBe(true);
  expect(await setting(lab, "step")).toBe("");
});

test("controls are hidden and locked, down to a bare figure", async ({ openLab }) => {
  const lab = await openLab({ example: "blobs", hide: "share", lock: "k points" });
  await expect(lab.getByRole("button", { name: "Share" })).toHaveCount(0);
  await expect(lab.getByRole("spinbutton", { name: "K", exact: true })).toBeDisabled();
  expect(await clickInAPoint(lab)).toBe(0);

  await lab.evaluate((element) => element.setAttribute("hide", "all"));
  await settled(lab);
  await expect(lab.getByRole("button").or(lab.getByRole("tab"))).toHaveCount(0);
});

test("the theme follows the page", async ({ openLab, page }) => {
  const lab = await openLab();
  await expect(lab.locator(".dark")).toHaveCount(0);
  await page.addStyleTag({ content: "body { background: #111; color: oklch(0.9 0 0) }" });
  await expect(lab.locator(".dark")).toHaveCount(1);
  await lab.evaluate((element) => element.setAttribute("theme", "light"));
  await expect(lab.locator(".dark")).toHaveCount(0);
});

test("names in any script are drawn as themselves", async ({ openLab }) => {
  const lab = await openLab({ view: "hierarchy", k: 2, hide: "all" });
  const pictureOf = async (name) => {
    await lab.evaluate((element, text) => element.open(text), `name,x,y\n${name},0,0\nb,1,0\nc,5,3`);
    await settled(lab);
    return lab.screenshot();
  };
  const tokyo = await pictureOf("東京");
  expect(tokyo.equals(await pictureOf("大阪"))).toBe(false);
  expect(tokyo.equals(await pictureOf("東京"))).toBe(true);
});

test("the manual's pages work", async ({ site, visit, page }) => {
  const open = (heading) => visit(site.add(hostPage(snippet(heading)), { name: "dist/manual.html" }));
  expect((await resultOf(await open("Plain HTML"))).labels).toHaveLength(150);
  expect((await resultOf(await open("Data"))).merges.map((merge) => merge[2])).toEqual([2, 5]);
  await open("Scripting");
  await expect(page.locator("output")).toHaveText("J = 0.25");
});

test("a module that imports the script has the element at once", async ({ site, page }) => {
  const module = `import "/dist/clusterlab.js"; document.title = "ready" in document.createElement("cluster-lab");`;
  await page.goto(site.add(`<script type="module">${module}</script>`));
  await expect(page).toHaveTitle("true");
});

test("a misspelt lock is named, and the rest of it holds", async ({ openLab }) => {
  const lab = await openLab({ example: "blobs" });
  const problem = await lab.evaluate((element) => {
    element.setAttribute("lock", "k linkge");
    return new Promise((resolve) => element.addEventListener("problem", (event) => resolve(event.detail.message)));
  });
  expect(problem).toContain("linkge");
  await expect(lab.getByRole("spinbutton", { name: "K", exact: true })).toBeDisabled();
});
