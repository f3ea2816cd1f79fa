// What a user does in the desktop app, on any system.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "./desktop-window.mjs";

export const showsPoints = (window, count) => window.find("application", new RegExp(`^Points: ${count} points?\\b`));

export async function setNumber(window, name, value) {
  await window.click("spinbutton", name);
  await window.press("ctrl+a");
  await window.type(String(value));
  await window.press("Return");
  await eventually(() => window.query("spinbutton", name).value === String(value));
}

export async function addFifthPoint(window) {
  await showsPoints(window, 4);
  await window.click("button", "Add");
  await window.click("application", /^Points/);
  await showsPoints(window, 5);
}

export async function typePath(window, dialog, path) {
  await window.find("dialog", dialog);
  await window.press("ctrl+a");
  await window.type(path);
  await window.press("Return");
}

async function exportFile(window, button, folder, name) {
  await window.click("button", "Export");
  await window.click("button", button);
  await typePath(window, "Save a file", name);
  await window.gone("dialog", "Save a file");
  await window.click("button", "Close");
  await window.gone("dialog", /./);
  return readFileSync(join(folder, name));
}

export const exportResult = async (window, folder, name) => JSON.parse(await exportFile(window, /JSON/, folder, name));

export async function mainJob(window, folder) {
  await window.click("button", "Clear");
  let count = 0;
  for (const [x, y] of [
    [0.25, 0.3],
    [0.8, 0.3],
    [0.5, 0.75],
  ]) {
    for (const [right, down] of [
      [0, 0],
      [0.07, 0],
      [0, 0.06],
    ]) {
      await window.click("application", /^Points/, [x + right, y + down]);
      await showsPoints(window, ++count);
    }
  }
  const groups = [0, 0, 0, 1, 1, 1, 2, 2, 2];

  await setNumber(window, "K", 2);
  await setNumber(window, "Restarts", 25);
  const two = await exportResult(window, folder, "two.json");
  assert.equal(two.centroids.length, 2);

  await window.click("tab", "Choose K");
  await window.click("radio", /^K = 3\b/);
  await eventually(() => window.query("spinbutton", "K").value === "3");
  await window.click("tab", "K-means");
  const three = await exportResult(window, folder, "three.json");
  assert.deepEqual(three.labels, groups);
  assert.ok(three.distortion < two.distortion / 5);

  await setNumber(window, "K", 1);
  await window.click("tab", "Hierarchy");
  const tree = await window.find("img", /^Dendrogram/);
  await window.drag("slider", "Cut", { y: tree.y + 0.55 * tree.height });
  await window.find("img", /cut into 3 clusters/);
  assert.deepEqual((await exportResult(window, folder, "tree.json")).labels, groups);

  const picture = await exportFile(window, "Dendrogram: PNG", folder, "tree.png");
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
}

/** `open` starts the app on a file of the folder. */
export async function present(open, folder) {
  const settings = { example: "eight-points", step: "0", present: "true" };
  writeFileSync(join(folder, "talk.clusterlab"), JSON.stringify({ clusterlab: 1, settings }));
  const window = await open("talk.clusterlab");
  await eventually(() => window.size === "1600x1000");
  const magnified = await window.find("button", "Stop presenting");
  const narration = () => `${window.controls.filter(({ role }) => role === "status").map(({ name }) => name)}`;
  const first = narration();
  await window.press("Page_Down");
  await eventually(() => narration() !== first);
  await window.press("Page_Up");
  await eventually(() => narration() === first);
  await window.press("Escape");
  await eventually(() => window.size === "1280x800");
  assert.ok(magnified.height > 1.5 * (await window.find("button", "Export")).height);
  await window.click("tab", "Hierarchy");
  await window.find("img", /^Dendrogram/);
}
