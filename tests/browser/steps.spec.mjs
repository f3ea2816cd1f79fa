// Stepping through two textbook exercises, against their published solutions.
import { button, expect, resultOf, settled, test } from "./support/test.mjs";

/** The rows of a table, each as its cells with spaces between. */
const rowsOf = (table) =>
  table
    .getByRole("row")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent).join(" ")));

const sentence = (lab) => lab.getByRole("status").first();
const press = (lab, name) => button(lab, name).click();

const cities = [
  {
    level: 138,
    rows: [
      "Cluster BA FI MI/TO NA RM",
      "BA 0 662 877 255 412",
      "FI 662 0 295 468 268",
      "MI/TO 877 295 0 754 564",
      "NA 255 468 754 0 219",
      "RM 412 268 564 219 0",
    ],
  },
  {
    level: 219,
    rows: [
      "Cluster BA FI MI/TO NA/RM",
      "BA 0 662 877 255",
      "FI 662 0 295 268",
      "MI/TO 877 295 0 564",
      "NA/RM 255 268 564 0",
    ],
  },
  { level: 255, rows: ["Cluster BA/NA/RM FI MI/TO", "BA/NA/RM 0 268 564", "FI 268 0 295", "MI/TO 564 295 0"] },
  { level: 268, rows: ["Cluster BA/FI/NA/RM MI/TO", "BA/FI/NA/RM 0 295", "MI/TO 295 0"] },
  { level: 295, rows: ["Cluster BA/FI/MI/NA/RM/TO", "BA/FI/MI/NA/RM/TO 0"] },
];

test("the Italian cities, forward by button and back by key", async ({ page, openLab }) => {
  const lab = await openLab();
  await press(lab, "Examples");
  await lab.getByRole("menuitem", { name: "Six Italian cities" }).click();
  await press(lab, "First step");
  const expectMerge = async (m) => {
    await expect(sentence(lab)).toContainText(new RegExp(`Merge ${m} of 5.*L = ${cities[m - 1].level}`));
    expect(await rowsOf(lab.getByRole("table", { name: `After merge m = ${m}` }))).toEqual(cities[m - 1].rows);
  };
  for (const m of [1, 2, 3, 4, 5]) {
    await press(lab, "Step forward");
    await expectMerge(m);
  }
  for (const m of [4, 3, 2, 1]) {
    await page.keyboard.press("ArrowLeft");
    await expectMerge(m);
  }
  expect(await rowsOf(lab.getByRole("table", { name: /^The new row/ }))).toContain("BA min(877, 996) 877");
});

// The clusters of A1, A2, A3, B1, B2, B3, C1 and C2 after each assignment, and the centroids after each move.
const eightPoints = [
  { J: 8.375, clusters: "13222232" },
  { J: 4.625, means: [2, 10, 6, 6, 1.5, 3.5] },
  { J: 3.625, clusters: "13222231" },
  { J: 2.906, means: [3, 9.5, 6.5, 5.25, 1.5, 3.5] },
  { J: 2.461, clusters: "13212231" },
  { J: 1.792, means: [3.667, 9, 7, 4.333, 1.5, 3.5] },
  { J: 1.792, clusters: "13212231" },
];

test("the eight points, forward and back", async ({ openLab }) => {
  const lab = await openLab({ example: "eight-points", step: 0 });
  const expectStep = async (step) => {
    const { J, clusters, means } = eightPoints[step - 1];
    await expect(sentence(lab)).toContainText(`Round ${Math.ceil(step / 2)}, ${means ? "move" : "assign"}`);
    await expect(sentence(lab)).toContainText(`${J}`);
    const rows = (await rowsOf(lab.getByRole("table").first())).slice(1);
    if (clusters) expect(rows.map((row) => row.match(/(\d)( \(was \d\))?$/)[1]).join("")).toBe(clusters);
    if (means) expect(rows.flatMap((row) => [...row.matchAll(/[=≈] ([\d.]+)/g)].map((sum) => +sum[1]))).toEqual(means);
  };
  for (let step = 1; step <= 7; step++) {
    await press(lab, "Step forward");
    await expectStep(step);
  }
  await expect(lab.getByRole("button", { name: "Step forward" })).toBeDisabled();
  for (let step = 6; step >= 1; step--) {
    await press(lab, "Step back");
    await expectStep(step);
  }
  expect(await rowsOf(lab.getByRole("table").first())).toContain("A2 (2, 5) 5 4.243 3.162 3");
});

test("Play runs to the end and stops", async ({ openLab }) => {
  const lab = await openLab({ example: "eight-points" });
  await press(lab, "Play");
  await expect(lab.getByRole("button", { name: "Pause" })).toBeVisible();
  await lab.getByRole("combobox", { name: "Speed" }).click();
  await lab.getByRole("option", { name: "4×" }).click();
  await expect(lab.getByRole("button", { name: "Play" })).toBeVisible();
  await expect(sentence(lab)).toContainText("converged");
});

test("the other pair of a tie can be taken, and a cut refined", async ({ openLab }) => {
  const lab = await openLab(
    { view: "hierarchy", linkage: "complete", k: 2, step: 1 },
    '<script type="text/csv">x\n0\n3\n6</script>',
  );
  await expect(sentence(lab)).toContainText(/tie/i);
  await lab.getByRole("button", { name: /instead$/ }).click();
  await settled(lab);
  expect([...(await resultOf(lab)).labels]).toEqual([0, 1, 1]);

  await press(lab, "Last step");
  await press(lab, "Refine with k-means");
  await expect(lab.getByRole("combobox", { name: "Start" })).toHaveText("Given partition");
});
