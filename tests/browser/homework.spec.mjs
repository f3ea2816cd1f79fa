// The Homework dialog gives the files that the command line does.
// Builds: native/clusterlab wasm/clusterlab-web
import { lacking } from "../node/programs.mjs";
import { program, succeed } from "../node/support.mjs";
import { openHomework } from "./support/practice.mjs";
import { button, choose, control, expect, savedBy, settled, test } from "./support/test.mjs";
import { unzipped } from "./support/zip.mjs";

async function setNumber(lab, name, value) {
  await control(lab, "spinbutton", name).fill(value);
  await lab.page().keyboard.press("Enter");
  await settled(lab);
}

test("four problems go into a Moodle bank", async ({ openLab }) => {
  const lab = await openLab({});
  await openHomework(lab, "Moodle", ["Tree", "Medoid swap", "Silhouette"]);
  await choose(lab, "Linkage", "Average");
  await setNumber(lab, "Variants of each", "3");
  await setNumber(lab, "Seed", "7");
  const bank = String(await savedBy(lab, "Save the Moodle bank"));
  const words = "exercise kmeans medoids tree silhouette --bank moodle --count 3 --seed 7 --linkage average";
  expect(bank).toBe(succeed(program, words.split(" ")));
  await expect(lab.getByRole("dialog").getByRole("status").first()).toContainText("Moodle");
});

test("a seed picks the linkage that it does on the command line", async ({ openLab }) => {
  const lab = await openLab({});
  await openHomework(lab, "Moodle", ["Tree"]);
  await setNumber(lab, "Variants of each", "1");
  await choose(lab, "Clusters in k-means", "2");
  for (const seed of ["1", "2", "3"]) {
    await setNumber(lab, "Seed", seed);
    const words = `exercise kmeans tree -k 2 --bank moodle --count 1 --seed ${seed}`;
    expect(String(await savedBy(lab, "Save the Moodle bank"))).toBe(succeed(program, words.split(" ")));
  }
});

test("the dialog's tabs stay under the pointer as its height changes", async ({ openLab }) => {
  const lab = await openLab({});
  await openHomework(lab, "Moodle", []);
  const place = await control(lab, "tab", "Paper").boundingBox();
  await control(lab, "tab", "Paper").click();
  await settled(lab);
  expect(await control(lab, "tab", "Paper").boundingBox()).toEqual(place);
});

test("SCORM names the problems that it leaves out", async ({ openLab }) => {
  const lab = await openLab({});
  await openHomework(lab, "Moodle", ["Silhouette"]);
  await control(lab, "tab", "SCORM").click();
  await expect(lab.getByText("Left out, with no steps to practise: Silhouette.")).toBeAttached();
});

test("a list of names gets its sheets, after a mistake in it is explained", async ({ openLab }) => {
  test.skip(Boolean(lacking("unzip")), "needs unzip");
  const lab = await openLab({ example: "iris" });
  await openHomework(lab, "Paper");
  await choose(lab, "Data", "This lab's");
  await control(lab, "textbox", "Students").fill("Ana <b>\n007\n007");
  await expect(lab.getByRole("alert")).toContainText("“007” is in the list twice");
  await expect(button(lab, "Save sheets, keys and answers")).toBeDisabled();
  await control(lab, "textbox", "Students").fill("Name\tID\nAna\t<b>\n007");
  await expect(lab.getByText("2 students: Ana <b>; 007")).toBeAttached();
  const files = unzipped(await savedBy(lab, "Save sheets, keys and answers"), test.info().outputPath("paper"));
  expect(files.size).toBe(3);
  for (const contents of files.values()) expect(String(contents)).toMatch(/Ana.*007/s);
  expect(String([...files].find(([name]) => name.includes("sheets"))[1])).toMatch(/sepal/i);
});

test("a large bank shows its progress, and can be cancelled", async ({ openLab }) => {
  const lab = await openLab({});
  await openHomework(lab, "Canvas", ["Tree", "Choosing K"]);
  await setNumber(lab, "Variants of each", "1000");
  await button(lab, "Save the Canvas bank").click();
  const dialog = lab.getByRole("dialog");
  await expect(dialog.getByRole("progressbar")).toBeAttached();
  await button(dialog, "Cancel").press("Enter");
  await expect(button(dialog, "Save the Canvas bank")).toBeEnabled();
  await expect(dialog.getByRole("status")).toHaveText([""]);
});
