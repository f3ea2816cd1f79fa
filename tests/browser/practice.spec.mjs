// Whole practice runs, against the published solutions of two textbook exercises.
// Builds: native/clusterlab wasm/clusterlab-web
import { readFile } from "node:fs/promises";
import { program, succeed } from "../node/support.mjs";
import { snippet } from "./support/docs.mjs";
import { kept, markedTable } from "./support/keeping.mjs";
import { guess, panel, prompt, verdict } from "./support/practice.mjs";
import {
  button,
  clickInAPoint,
  dropFile,
  expect,
  hostPage,
  pointsOf,
  pointsPlot,
  resultOf,
  settled,
  test,
} from "./support/test.mjs";

const exercise = (kind, seed) => JSON.parse(succeed(program, ["exercise", kind, "--seed", seed, "--json"]));
const step = (lab) => lab.evaluate((element) => element.setting("step"));

/** Returns a function that gives the details of the events of a name so far. */
async function listenTo(lab) {
  await lab.evaluate((element) => {
    element.heard = { answer: [], score: [] };
    for (const name of ["answer", "score"]) {
      element.addEventListener(name, ({ detail }) => element.heard[name].push(detail));
    }
  });
  return (name) => lab.evaluate((element, wanted) => element.heard[wanted], name);
}

/** Types into the fields that have the focus, with Enter after each. */
async function type(lab, ...numbers) {
  for (const number of numbers) {
    await expect(panel(lab).getByRole("textbox").and(lab.locator(":focus"))).toHaveValue("");
    await lab.page().keyboard.type(number);
    await lab.page().keyboard.press("Enter");
    await settled(lab);
  }
}

/** Answers with the digit keys. `centroids` has the right one of each point. */
async function assign(lab, count, centroids) {
  for (let asked = 0; asked < count; asked++) {
    const [, point] = (await prompt(lab).textContent()).match(/takes (\w+) at/);
    await lab.page().keyboard.press(String(centroids[point]));
    await settled(lab);
  }
}

test("k-means is practised by mouse and keyboard", async ({ openLab, page }) => {
  const lab = await openLab({ example: "eight-points" });
  const heard = await listenTo(lab);
  await button(lab, "Practice").click();
  await expect(prompt(lab)).toHaveText("Which centroid takes A2 at (2, 5)?");
  await button(lab, "μ₂ at (5, 8)").click();
  await expect(verdict(lab)).toContainText(/the answer is μ₃.*4\.243 from μ₂.*3\.162 from μ₃/);
  await expect(button(lab, "Continue")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(prompt(lab)).toContainText("A3");
  const first = { A1: 1, A2: 3, A3: 2, B1: 2, B2: 2, B3: 2, C1: 3, C2: 2 };
  await assign(lab, 4, first);

  await type(lab, "30", "30");
  await expect(verdict(lab)).toContainText("That is the sum.");
  await button(lab, "Continue").click();
  await type(lab, "3/2", "3,5");
  await assign(lab, 4, { ...first, C2: 1 });
  await type(lab, "3", "9.5", "6.5", "5.3");
  await assign(lab, 4, { ...first, C2: 1, B1: 1 });
  await type(lab, "3.67", "9", "7", "4 1/3");
  expect(await heard("score")).toEqual([]);
  await assign(lab, 4, { ...first, C2: 1, B1: 1 });

  await expect(prompt(lab)).toHaveText("Finished: 21 of 23 right.");
  await expect(lab.getByRole("status").filter({ hasText: "k-means has converged" })).toBeVisible();
  expect(await heard("score")).toEqual([{ view: "kmeans", title: "Eight points", right: 21, asked: 23 }]);
  const answers = await heard("answer");
  expect(answers).toHaveLength(23);
  expect(answers[0]).toMatchObject({ kind: "assign", step: 1, given: "μ₂", expected: "μ₃", correct: false });

  const mistakes = lab.getByRole("group", { name: /^Mistake/ });
  await expect(mistakes).toHaveText([/takes A2.*Not μ₂.*4\.243 from μ₂/, /μ₂ move to.*\/ 5 = 6.*That is the sum/s]);
  await button(mistakes.last(), "Show").click();
  await expect.poll(() => step(lab)).toBe("2");
});

test("a reload or another tab keeps the place, and leaving brings back the work", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/`);
  await clickInAPoint(lab);
  const work = await pointsOf(lab);
  await button(lab, "Practice").click();
  await button(lab, /^μ₁ at/).click();
  await expect(panel(lab)).toContainText("of 1 right");
  const score = await panel(lab).getByText("of 1 right").textContent();
  const expectSecondQuestion = async () => {
    await expect(prompt(lab)).toContainText("takes C");
    await expect(panel(lab)).toContainText(score);
  };

  await page.reload();
  await expectSecondQuestion();
  await lab.getByRole("tab", { name: "Hierarchy" }).click();
  await expect(prompt(lab)).toContainText("Which pair");
  await lab.getByRole("tab", { name: "K-means" }).click();
  await expectSecondQuestion();

  await button(lab, "Leave practice").click();
  await expect.poll(() => pointsOf(lab)).toEqual(work);
});

test("a large table comes back from behind an exercise after a reload", async ({ site, visit, page }) => {
  const lab = await visit(`${site.url}/`);
  await dropFile(lab, "large.csv", markedTable("own", 30_000));
  await button(lab, "Increase K").click();
  const result = await resultOf(lab);
  await button(lab, "Practice").click();
  await expect(prompt(lab)).toContainText("Which centroid");
  await kept(page);
  await page.reload();
  await expect(prompt(lab)).toContainText("Which centroid");
  await button(lab, "Leave practice").click();
  expect(await resultOf(lab)).toEqual(result);
});

test("a reload after the last question keeps the score and the mistakes, and reports nothing", async ({
  openLab,
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener("score", () => sessionStorage.setItem("scores", `${sessionStorage.scores ?? ""}1`)),
  );
  const lab = await openLab({ data: "x\n0\n2\n7", view: "hierarchy", practice: "" });
  await guess(lab);
  const finished = await prompt(lab).textContent();
  await page.reload();
  await expect(prompt(lab)).toHaveText(finished);
  await expect(lab.getByRole("group", { name: "Mistake 1" })).toContainText("Not 2: the answer is 5.");
  expect(await page.evaluate(() => sessionStorage.scores)).toBe("1");
});

test("a point between two centroids may take either", async ({ openLab }) => {
  const lab = await openLab({ data: "x,y\n2,0\n0,0\n4,0", centroids: "0,0;4,0", practice: "" });
  const heard = await listenTo(lab);
  await button(lab, "μ₂ at (4, 0)").click();
  await expect(verdict(lab)).toContainText("it is a tie");
  expect(await heard("answer")).toMatchObject([{ correct: true, tied: true }]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the plot, the question and its feedback are in view together", async ({ site, visit }) => {
    const lab = await visit(`${site.url}/`);
    await lab.evaluate((element) => {
      element.setAttribute("example", "eight-points");
      element.setAttribute("practice", "");
    });
    const expectInView = async (...controls) => {
      await settled(lab);
      for (const each of [pointsPlot(lab), prompt(lab), ...controls]) await expect(each).toBeInViewport({ ratio: 1 });
    };
    await button(lab, "μ₂ at (5, 8)").tap();
    await expectInView(verdict(lab), button(lab, "Continue"));
    await button(lab, "Continue").tap();
    await settled(lab);
    await button(lab, "μ₂ at (5, 8)").tap();
    await expectInView(verdict(lab), button(lab, "μ₃ at (1, 2)"));
    await guess(lab, 3);
    await expectInView(button(lab, "Check"));
  });

  test("a tree is practised by touch, and follows the tied pair that is chosen", async ({ openLab }) => {
    const hide = "all -chart -working -timeline -sentence";
    const lab = await openLab({ example: "six-points", view: "hierarchy", practice: "", hide });
    const heard = await listenTo(lab);
    const tap = async (name) => {
      await button(lab, name).tap();
      await settled(lab);
    };
    const enter = async (...numbers) => {
      for (const number of numbers) {
        await panel(lab).getByRole("textbox").fill(number);
        await tap("Check");
      }
    };

    await tap("p2 and p5: 0.14");
    await expect(verdict(lab)).toContainText("between p3 and p6 it is only 0.11");
    await tap("Continue");
    await enter("eleven");
    await expect(panel(lab).getByRole("alert")).toContainText("Type one number");
    await enter("0.11", "0.23");
    await expect(verdict(lab)).toContainText("You took the maximum");
    await tap("Continue");
    await enter("0,15", ".15", "0.28");
    await tap("p2 and p5: 0.14");
    await enter("0.14", "0.24", "0.15", "1/5");

    await tap("p3/p6 and p4: 0.15");
    await expect(verdict(lab)).toContainText("it is a tie");
    await tap("Continue");
    await enter("0.15");
    await expect(prompt(lab)).toHaveText("What is the new distance from p3/p4/p6 to p1?");
    await enter("0.22", "0.15");
    await tap("p2/p5 and p3/p4/p6: 0.15");
    await enter("0.15", "0.22", "0.22");

    await expect(prompt(lab)).toHaveText("Finished: 17 of 19 right.");
    expect(await heard("score")).toMatchObject([{ view: "hierarchy", right: 17, asked: 19 }]);
    expect((await heard("answer")).filter(({ tied }) => tied)).toMatchObject([{ given: "p3/p6 and p4" }]);
  });
});

test("nothing gives the answer away", async ({ openLab, page }) => {
  const lab = await openLab({ example: "eight-points", practice: "" });
  await pointsPlot(lab).click();
  for (const key of ["End", "ArrowRight", "n", "n"]) await page.keyboard.press(key);
  await lab.evaluate((element) => element.step(3));
  await settled(lab);
  expect(await step(lab)).toBe("0");
  expect(await pointsOf(lab)).toHaveLength(8);
  expect(await lab.ariaSnapshot()).not.toMatch(/Distance to|Cluster \d|J =|converged/);
  await expect(lab.getByRole("tab", { name: "Data" })).toBeDisabled();
  await button(lab, "Export").click();
  await expect(button(lab, "Problem sheet: HTML")).toBeVisible();
  await expect(button(lab, /Worked solution|Centroids|JSON/)).toHaveCount(0);
});

test("large data gets the offer of an exercise, whose solution can be exported", async ({ openLab, page }) => {
  const lab = await openLab({ example: "blobs", practice: "" });
  await expect(panel(lab)).toContainText("150 points are too many");
  await button(lab, "New exercise").click();
  await expect(prompt(lab)).toContainText("Which centroid takes B");
  const [seed] = (await panel(lab).getByRole("heading").textContent()).match(/\d+/);
  expect(await pointsOf(lab)).toEqual(exercise("kmeans", seed).points);
  await button(lab, "Leave practice").click();

  await button(lab, "Export").click();
  const saving = page.waitForEvent("download");
  await button(lab, "Worked solution: HTML").focus();
  await page.keyboard.press("Enter");
  await page.setContent(await readFile(await (await saving).path(), "utf8"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/K-means exercise \d+: worked solution/);
  await expect(page.getByRole("heading", { name: "Round 3, assign" })).toBeVisible();
  await expect(page.getByRole("img").last()).toBeVisible();
});

test("the manual's page records answers", async ({ site, visit, page }) => {
  const lab = await visit(
    site.add(hostPage(snippet("Recording answers", "teaching.md")), { name: "dist/record.html" }),
  );
  await button(lab, "μ₃ at (1, 2)").click();
  await expect(page.locator("output")).toHaveText("1 of 1");
});

test("a student's link opens in practice, with no way out of it", async ({ site, visit }) => {
  const { link, distances } = exercise("tree", "7");
  const lab = await visit(`${site.url}/${link}`);
  await expect(button(lab, `P and Q: ${distances[0][1]}`)).toBeVisible();
  await expect(button(lab, /practice|Export/i)).toHaveCount(0);
});
