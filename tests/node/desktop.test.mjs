// Builds: native/clusterlab-desktop
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test as anywhere } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { addFifthPoint, exportResult, mainJob, present, setNumber, showsPoints, typePath } from "./desktop-jobs.mjs";
import { DesktopWindow, eventually, noDisplay, startDisplay } from "./desktop-window.mjs";
import { lacking } from "./programs.mjs";

const program = resolve(import.meta.dirname, "../../dist/bin/clusterlab-desktop");
const display = noDisplay ? undefined : await startDisplay();
after(() => display?.stop());
const test = (name, body) => anywhere(name, { skip: noDisplay }, body);

const square = "name,x,y\nA,0,0\nB,0,2\nC,10,0\n東京,10,2\n";

function folderWith(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cluster lab "));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

const open = (t, folder, file) => DesktopWindow.open(t, { program, display, folder, file });

async function chooseExample(window) {
  await window.click("button", "Examples");
  await window.click("menuitem", /^Iris/);
  await showsPoints(window, 150);
}

const rescuedIn = (folder) => readdirSync(folder).filter((name) => /^recovered-\d/.test(name));
const pointsIn = (folder, name) => JSON.parse(readFileSync(join(folder, name))).data.columns.at(-1).numbers.length;

test("the main job: click points, run k-means, pick K on the elbow curve, cut the dendrogram", async (t) => {
  const folder = folderWith(t);
  await mainJob(await open(t, folder), folder);
});

test("a file is chosen by clicks, and a wrong name can be put right", async (t) => {
  const folder = folderWith(t);
  mkdirSync(join(folder, "Week 1"));
  writeFileSync(join(folder, "Week 1/città.csv"), square);
  const window = await open(t, folder);
  await window.press("ctrl+o");
  await typePath(window, "Open a file", "missing.csv");
  await window.find("alert", /missing\.csv: No such file/);
  await typePath(window, "Open a file", "~");
  await window.click("button", "Week 1");
  await window.click("button", "città.csv", [0.2, 0.5]); // In the same place it would be half of a double click.
  await showsPoints(window, 4);
  await window.press("ctrl+z");
  await showsPoints(window, 150);
});

test("a missing file as argument gets a message, and the lab still opens", async (t) => {
  const window = await open(t, folderWith(t), "missing.csv");
  await window.find("alert", /missing\.csv: No such file/);
  await showsPoints(window, 150);
});

anywhere("a pasted table is loaded", { skip: noDisplay || lacking("xclip") }, async (t) => {
  const window = await open(t, folderWith(t));
  const env = { ...process.env, DISPLAY: display.name };
  const clipboard = spawn("xclip", ["-selection", "clipboard", "-quiet"], { env, stdio: ["pipe", "ignore", "ignore"] });
  t.after(() => clipboard.kill());
  const table = square.replaceAll(",", "\t");
  clipboard.stdin.end(table);
  await eventually(() => `${spawnSync("xclip", ["-selection", "clipboard", "-out"], { env }).stdout}` === table);
  await window.press("ctrl+v");
  await showsPoints(window, 4);
});

anywhere("a pasted picture is loaded", { skip: noDisplay || lacking("xclip") }, async (t) => {
  const window = await open(t, folderWith(t));
  const env = { ...process.env, DISPLAY: display.name };
  const picture = resolve(import.meta.dirname, "../../src/data/examples/coffee.png");
  const asPng = ["-selection", "clipboard", "-target", "image/png"];
  const clipboard = spawn("xclip", [...asPng, "-quiet", picture], { env, stdio: "ignore" });
  t.after(() => clipboard.kill());
  await eventually(() => spawnSync("xclip", [...asPng, "-out"], { env }).stdout.equals(readFileSync(picture)));
  await window.press("ctrl+v");
  await window.find("img", /^Before and after/);
});

test("another file's rows are assigned, and the data stays", async (t) => {
  const folder = folderWith(t, { "square.csv": square, "more.csv": "y,x\n1,9\n" });
  const window = await open(t, folder, "square.csv");
  await setNumber(window, "K", 1);
  await window.click("tab", "Clusters");
  await window.click("button", "Assign another file…");
  await typePath(window, "Open a file", "more.csv");
  await window.find("table", /^“more”, assigned/);
  await showsPoints(window, 4);
});

test("neither unsaved work nor a file is lost without a question", async (t) => {
  const folder = folderWith(t, { "square.csv": square, "old.clusterlab": "precious" });
  const window = await open(t, folder, "square.csv");
  await addFifthPoint(window);
  assert.match(window.title, /^\*square/);

  await window.press("ctrl+q");
  await window.click("button", "Cancel");
  await window.gone("dialog", /./);
  await window.press("ctrl+q");
  await window.click("button", "Save…");
  await typePath(window, "Save a file", "nowhere/old");
  await window.find("alert", /Cannot save/);
  await typePath(window, "Save a file", "old");
  await window.find("dialog", "Replace the file?");
  await window.press("Return");
  await window.find("dialog", "Save a file");
  assert.equal(readFileSync(join(folder, "old.clusterlab"), "utf8"), "precious");
  await window.click("button", "Save");
  await window.click("button", "Replace");
  assert.equal(await window.exitCode(), 0);
  assert.deepEqual(
    readdirSync(folder).filter((name) => name !== ".cache"),
    ["old.clusterlab", "square.csv"],
  );

  const again = await open(t, folder, "old.clusterlab");
  await showsPoints(again, 5);
  await again.click("button", "Add");
  await again.click("application", /^Points/, [0.5, 0.3]);
  await showsPoints(again, 6);
  await again.press("ctrl+o");
  await typePath(again, "Open a file", "square.csv");
  await again.click("button", "Don't save");
  await showsPoints(again, 4);
  await again.press("ctrl+z");
  await showsPoints(again, 6);
  await again.press("ctrl+q");
  await again.click("button", "Don't save");
  assert.equal(await again.exitCode(), 0);
  assert.deepEqual(rescuedIn(folder), []);
});

for (const [cause, replace] of [
  ["an example", chooseExample],
  ["Clear", (window) => window.click("button", "Clear")],
]) {
  test(`quitting asks about work that ${cause} has replaced, and saves that work`, async (t) => {
    const folder = folderWith(t, { "square.csv": square });
    const window = await open(t, folder, "square.csv");
    await addFifthPoint(window);
    await replace(window);
    await window.press("ctrl+q");
    await window.find("text", "• square (5 points)");
    await window.click("button", "Save…");
    await typePath(window, "Save a file", "kept");
    assert.equal(await window.exitCode(), 0);
    assert.equal(pointsIn(folder, "kept.clusterlab"), 5);
  });
}

test("quitting lists each unsaved lab once, and not one that was given up", async (t) => {
  const window = await open(t, folderWith(t, { "square.csv": square }), "square.csv");
  const listed = () => `${window.controls.map(({ name }) => name).filter((name) => name.startsWith("•"))}`;
  await addFifthPoint(window);
  await window.click("button", "Clear");
  await window.press("ctrl+z", "ctrl+y");
  for (const place of [0.3, 0.6]) await window.click("application", /^Points/, [place, place]);
  await showsPoints(window, 2);
  await window.press("ctrl+q");
  await eventually(() => listed() === "• Untitled (2 points),• square (5 points)");
  await window.click("button", "Cancel");

  await window.press("ctrl+o");
  await typePath(window, "Open a file", "square.csv");
  await window.click("button", "Don't save");
  await showsPoints(window, 4);
  await window.press("ctrl+q");
  await eventually(() => listed() === "• square (5 points)");
  await window.click("button", "Don't save");
  assert.equal(await window.exitCode(), 0);
});

for (const [cause, end] of [
  ["SIGTERM", (window) => window.signal("SIGTERM")],
  ["the loss of the display", (_, own) => own.stop()],
]) {
  test(`unsaved work is rescued from ${cause}`, async (t) => {
    const folder = folderWith(t, { "square.csv": square });
    const own = await startDisplay();
    t.after(own.stop);
    const window = await DesktopWindow.open(t, { program, display: own, folder, file: "square.csv" });
    await addFifthPoint(window);
    end(window, own);
    await window.exitCode();
    const rescued = rescuedIn(folder);
    assert.equal(rescued.length, 1);
    await showsPoints(await open(t, folder, rescued[0]), 5);
  });
}

test("rescued work is offered at each start, and its file stays until the work is safe or given up", async (t) => {
  const folder = folderWith(t, { "square.csv": square, "recovered-notes.clusterlab": "the user's own" });
  const stop = (window, signal) => {
    window.signal(signal);
    return window.exitCode();
  };
  const answerOffer = async (button) => {
    const window = await open(t, folder);
    await window.find("dialog", "Open your rescued work?");
    await window.click("button", button);
    await window.gone("dialog", /./);
    return window;
  };
  const rescuedPoints = () => rescuedIn(folder).map((name) => pointsIn(folder, name));

  let window = await open(t, folder, "square.csv");
  await addFifthPoint(window);
  await chooseExample(window);
  await stop(window, "SIGHUP");
  assert.deepEqual(rescuedPoints(), [5]);

  window = await answerOffer("Not now");
  await window.press("ctrl+q");
  await window.exitCode();
  await stop(await answerOffer("Open"), "SIGKILL");
  await stop(await answerOffer("Open"), "SIGINT");
  assert.deepEqual(rescuedPoints(), [5]);

  window = await answerOffer("Open");
  await showsPoints(window, 5);
  await window.press("ctrl+q");
  await window.click("button", "Save…");
  await typePath(window, "Save a file", "kept");
  await window.exitCode();
  assert.deepEqual([rescuedPoints(), pointsIn(folder, "kept.clusterlab")], [[], 5]);

  writeFileSync(join(folder, "recovered-1-2.clusterlab"), "damaged");
  window = await answerOffer("Open");
  await window.find("alert", /damaged/);
  await stop(window, "SIGTERM");
  await answerOffer("Delete");
  assert.deepEqual(rescuedPoints(), []);
  assert.ok(readdirSync(folder).includes("recovered-notes.clusterlab"));
});

test("Cancel stops a long job, and the thread takes the next", async (t) => {
  const hours = { example: "uniform", size: "200000", k: "500", restarts: "1000" };
  const folder = folderWith(t, { "long.clusterlab": JSON.stringify({ clusterlab: 1, settings: hours }) });
  const window = await open(t, folder, "long.clusterlab");
  for (const restart of [() => window.click("button", "Try again"), () => setNumber(window, "K", 2)]) {
    await window.find("progressbar", /./);
    await window.click("button", "Cancel");
    await window.find("text", /^Cancelled/);
    await restart();
  }
  await setNumber(window, "Restarts", 1);
  await window.find("application", / 2 centroids/);
});

test("a large file is clustered on a thread and drawn from the GPU, and then the window rests", async (t) => {
  const count = 120_000;
  const spread = (index, step) => ((index * step) % 1).toFixed(5);
  const rows = Array.from(
    { length: count },
    (_, i) => `${(i % 3) * 2}${spread(i, 0.754877).slice(1)},${spread(i, 0.56984)}`,
  );
  const folder = folderWith(t, { "large.csv": `x,y\n${rows.join("\n")}\n` });
  const window = await open(t, folder, "large.csv");
  await window.click("button", "Show the steps");
  await window.find("status", /has converged/);
  await showsPoints(window, "120,000");
  await window.find("application", /3 centroids/);
  const { labels } = await exportResult(window, folder, "large.json");
  assert.ok(labels.length === count && labels.every((label, index) => label === index % 3));

  let frames;
  for (let tries = 0; frames !== window.frames; ++tries) {
    assert.ok(tries < 40, "the window keeps drawing frames");
    frames = window.frames;
    await pause(1000);
  }
});

test("the pointer hits its target at any scale", async (t) => {
  const window = await open(t, folderWith(t));
  const usual = await window.find("tab", "Hierarchy");
  await window.press("ctrl+equal", "ctrl+equal", "ctrl+equal");
  await eventually(() => window.query("tab", "Hierarchy").height > 1.35 * usual.height);
  await window.click("tab", "Hierarchy");
  await window.find("img", /^Dendrogram/);
  await window.resize(500, 400);
  await eventually(() => window.query("tab", "Hierarchy").height < usual.height);
  await window.click("tab", "Choose K");
  await window.find("radiogroup", "Elbow curve");
});

test("a presented lab fills the screen, magnified, and follows a clicker until Escape", async (t) => {
  const folder = folderWith(t);
  await present((file) => open(t, folder, file), folder);
});

anywhere("without a display it says so", () => {
  const { status, stderr } = spawnSync(program, { env: {}, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /no display/);
});
