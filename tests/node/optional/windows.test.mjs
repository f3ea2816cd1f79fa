// The programs of the Windows zip, under Wine.
// Builds: windows native/clusterlab wasm/core wasm/report
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { addFifthPoint, mainJob, present, showsPoints, typePath } from "../desktop-jobs.mjs";
import { DesktopWindow, eventually } from "../desktop-window.mjs";
import { citiesCsv, eightPointsCsv, program, root, run, succeed } from "../support.mjs";
import { boot, display, drive, env, script, setRegistry, top, unpacked } from "./wine.mjs";

const windows = script("clusterlab", `exec wine '${unpacked}/clusterlab.exe' "$@"`);
const square = "name,x,y\nA,0,0\nB,0,2\nC,10,0\nΩ,10,2\n";

/** A new folder of the drive D. */
function folderWith(name, files = {}) {
  mkdirSync(join(drive, name));
  for (const [file, contents] of Object.entries(files)) writeFileSync(join(drive, name, file), contents);
  return join(drive, name);
}

function assertAsOnLinux(line, input = "") {
  const [here, there] = [program, windows].map((each) => run(each, line.split(" "), { input, env, encoding: null }));
  assert.ok(here.status === 0 && here.stdout.length > 0, `${line}: ${here.stderr}`);
  assert.ok(here.stdout.equals(there.stdout), `${line} differs. ${there.stderr}`);
}

test("the command line gives the same bits as wasm", () => {
  succeed(process.execPath, ["tests/node/same-bits.test.mjs"], {
    cwd: root,
    env: { ...env, CLUSTERLAB_PROGRAM: windows },
  });
});

test("it writes the same bytes as on Linux, also from and to a pipe", () => {
  assertAsOnLinux("kmeans - -k 3 --steps", eightPointsCsv);
  assertAsOnLinux("tree - --steps", citiesCsv);
  assertAsOnLinux("inspect - --csv data", "name,x\r\nA\u001aB,1\r\n東京,2\r\n");
  const photograph = readFileSync(join(root, "src/data/examples/coffee.png"));
  assertAsOnLinux("kmeans - -k 4 --csv palette", photograph);
  assertAsOnLinux(`kmeans - -k 4 --picture - -o ${join(top, "unread.txt")}`, photograph);
  for (const kind of ["kmeans", "tree"]) {
    for (const seed of [1, 2, 4_000_000_000]) assertAsOnLinux(`exercise ${kind} --seed ${seed} --json`);
  }
});

test("it decodes each encoding, and refuses what is not in it", () => {
  const samples = {
    Zürich: "windows-1252 windows-1254 windows-1258 macintosh iso-8859-3 iso-8859-15",
    Łódź: "windows-1250 windows-1257 iso-8859-2 iso-8859-13",
    Rīga: "iso-8859-4",
    Київ: "windows-1251 koi8-u iso-8859-5",
    Москва: "ibm866 koi8-r x-mac-cyrillic",
    Αθήνα: "windows-1253 iso-8859-7",
    חיפה: "windows-1255 iso-8859-8",
    عمان: "windows-1256 iso-8859-6",
    ภูเก็ต: "windows-874",
    東京: "shift_jis euc-jp gb18030 big5",
    서울: "euc-kr",
    東京𝑥: "utf-16le utf-16be",
  };
  const inIconv = { "x-mac-cyrillic": "maccyrillic", "windows-874": "cp874" };
  for (const [town, labels] of Object.entries(samples)) {
    const table = `town,x\n${town},1\nBern,2\n`;
    for (const label of labels.split(" ")) {
      const input = run("iconv", ["-t", inIconv[label] ?? label], { input: table, env, encoding: null }).stdout;
      assert.equal(
        succeed(windows, ["inspect", "-", "--csv", "data", "--encoding", label], { input, env }),
        table,
        label,
      );
    }
  }
  const input = Buffer.from("town,x\nZ\xfcrich,1\n\x83,2\n", "latin1");
  assert.match(run(windows, ["inspect", "-"], { input, env }).stderr, /not UTF-8.*Zürich/s);
  assert.equal(run(windows, ["inspect", "-", "--encoding", "shift_jis"], { input, env }).status, 1);
});

test("paths may have spaces, any letters, a drive or a server, and a save replaces safely", () => {
  const folder = folderWith("Неделя 1", { "東京 data.csv": square, "résultat.txt": "old" });
  const save = (to, from = "D:\\Неделя 1\\東京 data.csv") =>
    run(windows, ["tree", from, "--newick", "-o", to], { env });
  for (const place of ["d:/Неделя 1/", "\\\\server\\share\\Неделя 1\\"]) {
    writeFileSync(join(folder, "résultat.txt"), "old");
    assert.equal(save(`${place}résultat.txt`, `${place}東京 data.csv`).status, 0);
    assert.match(readFileSync(join(folder, "résultat.txt"), "utf8"), /^\(.*Ω.*;\n$/);
  }
  assert.equal(save("NUL").status, 0);
  assert.match(save("d:/неделя 1/東京 DATA.csv").stderr, /would replace the data/);
  assert.match(save("D:\\нет\\a.txt").stderr, /Cannot save D:\\нет\\a\.txt: \w[^.\r]*\.\n$/);
  assert.match(save("a.txt", "D:\\нет.csv").stderr, /Cannot open D:\\нет\.csv: No such file/);
  assert.deepEqual(readdirSync(folder).sort(), ["résultat.txt", "東京 data.csv"]);

  succeed(windows, ["exercise", "tree", "--students", "-", "-o", "D:\\Неделя 1\\дз"], { input: "Zoë\n", env });
  assert.match(readFileSync(join(folder, "дз/students.csv"), "utf8"), /\nZoë,/);
});

test("a console shows UTF-8", () => {
  const cwd = folderWith("console", { "a.csv": square.replace("B", "Київ") });
  const shown = succeed("script", ["-qec", `${windows} tree a.csv --newick`, "/dev/null"], { env, cwd });
  assert.match(shown, /Київ.*Ω/s);
});

const open = (t, folder, file) =>
  DesktopWindow.open(t, { program: ["wine", join(unpacked, "clusterlab-desktop.exe")], display, folder, file, env });

test("the desktop app does the main job", async (t) => {
  const folder = folderWith("main job");
  await mainJob(await open(t, folder), folder);
});

test("it opens a file on another drive, and saves one there", async (t) => {
  const folder = folderWith("Données", { "Київ 1.csv": square, "old.clusterlab": "old" });
  const window = await open(t, unpacked);
  await window.press("ctrl+o");
  await window.click("button", "Up");
  await window.click("button", "D:\\");
  await window.click("button", "Données", [0.2, 0.5]);
  await window.click("button", "Київ 1.csv", [0.8, 0.5]);
  await addFifthPoint(window);
  assert.match(window.title, /^\*Київ 1/);
  await window.press("ctrl+s");
  await typePath(window, "Save a file", '"\\\\server\\share"');
  await window.click("button", "Données");
  await window.click("textbox", "File name");
  await typePath(window, "Save a file", "old");
  await window.click("button", "Replace");
  await window.gone("dialog", /./);
  assert.deepEqual(readdirSync(folder).sort(), ["old.clusterlab", "Київ 1.csv"]);
  await window.press("ctrl+q");
  assert.equal(await window.exitCode(), 0);
  await showsPoints(await open(t, unpacked, "D:\\Données\\old.clusterlab"), 5);
});

test("it opens a file that is dropped on it", async (t) => {
  const folder = folderWith("Dropped", { "Київ 1.csv": square });
  const window = await open(t, unpacked);
  const source = spawn("python3", [join(import.meta.dirname, "drag_source.py"), join(folder, "Київ 1.csv")], {
    env,
    stdio: "inherit",
  });
  t.after(() => source.kill());
  const xdotool = (line) => window.run("xdotool", line.split(" "), { timeout: 30_000 });
  xdotool("search --sync --onlyvisible --name ^Drag mousemove --window %1 30 30 mousedown 1");
  for (const place of [50, 100, 400, 500, 510]) xdotool(`mousemove ${place} ${place} sleep 0.3`);
  xdotool("mouseup 1");
  await showsPoints(window, 4);
  assert.match(window.title, /^Київ 1/);
});

test("a presented lab fills the screen, magnified, and follows a clicker until Escape", async (t) => {
  const folder = folderWith("talk");
  await present((file) => open(t, folder, file), folder);
});

test("a lesson opens in the browser", async (t) => {
  const opened = join(top, "opened");
  const browser = script("browser", `echo "$1" >${opened}.part && mv ${opened}.part ${opened}`);
  setRegistry("HKCU\\Software\\Wine\\WineBrowser", "/v", "Browsers", "/d", browser);
  setRegistry("HKCR\\.html", "/ve", "/d", "page");
  setRegistry("HKCR\\page\\shell\\open\\command", "/ve", "/d", 'C:\\windows\\system32\\winebrowser.exe "%1"');
  const window = await open(t, drive);
  await window.click("button", "Learn");
  await window.click("menuitem", /lesson/i);
  await eventually(() => existsSync(opened));
  assert.match(readFileSync(new URL(readFileSync(opened, "utf8").trim()), "utf8"), /<cluster-lab/);
});

test("a scaled display gets a larger lab, within the screen", async (t) => {
  setRegistry("HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", "144");
  boot();
  const window = await open(t, folderWith("scaled"));
  assert.equal(window.size, "1520x900");
  await window.click("tab", "Hierarchy");
  await window.find("img", /^Dendrogram/);
});

test("logging out rescues unsaved work", async (t) => {
  const folder = folderWith("logout", { "square.csv": square });
  const window = await open(t, folder, "square.csv");
  await addFifthPoint(window);
  run("wine", ["wineboot", "--end-session", "--shutdown"], { env, stdio: "ignore" });
  await window.exitCode();
  boot();
  const again = await open(t, folder);
  await again.click("button", "Open");
  await showsPoints(again, 5);
});
