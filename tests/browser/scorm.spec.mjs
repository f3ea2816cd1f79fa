// SCORM packages, unpacked by Info-ZIP and run inside scorm-again, which checks each call against the standard.
// Builds: native/clusterlab wasm/clusterlab-web
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { lacking } from "../node/programs.mjs";
import { program, root, run, succeed } from "../node/support.mjs";
import { guess, openHomework, panel, prompt } from "./support/practice.mjs";
import { button, choose, dropFile, expect, pointsOf, savedBy, settled, test } from "./support/test.mjs";
import { unzipped } from "./support/zip.mjs";

test.skip(Boolean(lacking("unzip")), "needs unzip");

const platformPage = `<!doctype html><title>Course</title><link rel="icon" href="data:,">
  <script src="/node_modules/scorm-again/dist/scorm12.js"></script>
  <iframe style="width: 1000px; height: 680px"></iframe>`;

let packages = 0;

function fromCommandLine(...words) {
  const file = test.info().outputPath(`made-${packages}.zip`);
  succeed(program, [...words, "-o", file]);
  return readFileSync(file);
}

async function fromDialog(lab, choice) {
  await openHomework(lab, "SCORM");
  await choose(lab, "Package", choice);
  return savedBy(lab, "Save the SCORM package");
}

/** Hosts a package as a platform does: it finds the page to launch through the manifest. */
async function upload({ page, site }, zip) {
  const folder = `package-${packages++}`;
  const files = unzipped(zip, test.info().outputPath(folder));
  for (const [path, body] of files) site.add(body, { name: `${folder}/${path}` });
  await page.goto(site.add(platformPage));
  const manifest = await page.evaluate(
    (xml) => {
      const root = new DOMParser().parseFromString(xml, "text/xml");
      const item = root.querySelector(
        `[identifier="${root.querySelector("organizations").getAttribute("default")}"] > item`,
      );
      const resource = root.querySelector(`resource[identifier="${item.getAttribute("identifierref")}"]`);
      return {
        version: root.querySelector("metadata > schemaversion").textContent,
        type: resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
        title: item.querySelector("title").textContent,
        launch: resource.getAttribute("href"),
        files: [...resource.children].map((file) => file.getAttribute("href")),
      };
    },
    String(files.get("imsmanifest.xml")),
  );
  expect(manifest).toMatchObject({ version: "1.2", type: "sco" });
  expect([...manifest.files, "imsmanifest.xml"].sort()).toEqual([...files.keys()].sort());

  const frame = page.frameLocator("iframe");
  return {
    title: manifest.title,
    files,
    frame,
    /** Begins a session with what the last one left, and gives the first lab. */
    async launch(student, { core: { lesson_status, score } = {}, suspend_data } = {}) {
      const core = { student_id: student, lesson_status, score, entry: suspend_data ? "resume" : "ab-initio" };
      const begin = ([cmi, address]) => {
        const api = new Scorm12API({ logLevel: 5 });
        api.loadFromJSON(JSON.parse(cmi));
        sessionStorage.clear(); // As on another device.
        Object.assign(window, { API: {}, rejected: [], ended: undefined });
        for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
          API[name] = (...given) => {
            const answer = api[name](...given);
            if (api.LMSGetLastError() !== "0") rejected.push([name, ...given]);
            if (name === "LMSCommit") window.committed = api.renderCMIToJSONObject().cmi;
            if (name === "LMSFinish") window.ended = window.committed;
            return answer;
          };
        }
        document.querySelector("iframe").src = address;
      };
      await page.evaluate(begin, [JSON.stringify({ core, suspend_data }), `/${folder}/${manifest.launch}`]);
      const lab = frame.locator("cluster-lab").first();
      await settled(lab);
      return lab;
    },
    /** Closes the package, and gives what the platform has on record. */
    async close() {
      await page.evaluate(() => document.querySelector("iframe").removeAttribute("src"));
      const record = await (await page.waitForFunction(() => window.ended)).jsonValue();
      expect(await page.evaluate(() => window.rejected)).toEqual([]);
      return record;
    },
  };
}

async function percentOf(lab) {
  const [, right, asked] = (await prompt(lab).textContent()).match(/^Finished: (\d+) of (\d+)/);
  return (100 * right) / asked;
}

test("practice gives each student a problem, resumes, and records the score", async ({ page, site }) => {
  const course = await upload({ page, site }, fromCommandLine("exercise", "kmeans", "--scorm"));
  const anothers = await pointsOf(await course.launch("1024"));
  await course.close();

  const lab = await course.launch("007");
  const points = await pointsOf(lab);
  expect(points).not.toEqual(anothers);
  await guess(lab, 6);
  const place = await panel(lab)
    .getByText(/question \d of|of 6 right/)
    .allTextContents();
  expect(place).toHaveLength(2);
  const suspended = await course.close();
  expect(suspended.core).toMatchObject({ lesson_status: "incomplete", exit: "suspend", score: { raw: "" } });

  await course.launch("007", suspended);
  expect(await pointsOf(lab)).toEqual(points);
  await expect(panel(lab).getByText(/question \d of|of 6 right/)).toHaveText(place);
  await guess(lab);
  const [, right, asked] = (await prompt(lab).textContent()).match(/(\d+) of (\d+)/);
  await expect(lab.getByRole("group", { name: /^Mistake/ })).toHaveCount(asked - right);
  const raw = String(Math.round(await percentOf(lab)));
  await expect(course.frame.locator("main > output")).toHaveText(`Your score: ${raw}%.`);

  await expect(button(lab, "Next problem")).toHaveCount(0);
  await button(lab, "New exercise").click();
  await guess(lab, 1);
  const second = await pointsOf(lab);
  const finished = await course.close();
  expect(finished.core).toMatchObject({ lesson_status: "completed", score: { raw, min: "0", max: "100" } });
  await course.launch("007", finished);
  expect(await pointsOf(lab)).toEqual(second);
  expect((await course.close()).core).toMatchObject({ lesson_status: "completed", score: { raw } });
});

test("a student's own data does not reach the platform", async ({ page, site }) => {
  const file = test.info().outputPath("open.html");
  writeFileSync(
    file,
    `<!doctype html><title>Open</title><link rel="icon" href="data:,"><script src="clusterlab.js" defer></script>
    <cluster-lab example="eight-points" practice></cluster-lab>`,
  );
  const course = await upload({ page, site }, fromCommandLine("scorm", file));
  const lab = await course.launch("007");
  await dropFile(lab, "own.csv", "x,y\n0,1\n2,0\n8,5\n9,9\n4,20");
  await expect.poll(() => pointsOf(lab)).toHaveLength(5);
  await guess(lab, 1);
  await expect(panel(lab).getByText(/of 1 right/)).toBeVisible();
  expect((await course.close()).suspend_data).toBe("");
});

test("several problems make one score, and one alone does not complete them", async ({ page, site, visit }) => {
  const app = await visit(`${site.url}/`);
  await openHomework(app, "SCORM", ["K-means", "Medoid swap", "Tree"]);
  const course = await upload({ page, site }, await savedBy(app, "Save the SCORM package"));
  const lab = await course.launch("007");
  await expect(course.frame.locator("h2")).toHaveText(["Problem 1: Medoid swap", "Problem 2: Tree"]);
  await guess(lab);
  const raw = String(Math.round((await percentOf(lab)) / 2));
  await button(lab, "Next problem").click();
  await expect(course.frame.locator("h2").last()).toBeFocused();
  await expect(course.frame.locator("h2").last()).toBeInViewport();
  expect((await course.close()).core).toMatchObject({ lesson_status: "incomplete", score: { raw } });
});

test("a lab is completed once it is opened, and its title stays text", async ({ page, site, openLab }) => {
  const title = `<b>R&D "{0}" é`;
  const app = await openLab({}, `<script type="text/csv" title='${title}.csv'>x,y\n0,0\n1,1\n5,5</script>`);
  const points = await pointsOf(app);
  const course = await upload({ page, site }, await fromDialog(app, "This lab, as it stands"));
  expect(course.title).toBe(title);
  expect(await pointsOf(await course.launch("007"))).toEqual(points);
  await expect(course.frame.locator("h1")).toHaveText(title);
  expect((await course.close()).core.lesson_status).toBe("completed");
});

test("a lesson stands alone, and waits for its practice", async ({ page, site, visit }) => {
  const zip = await fromDialog(await visit(`${site.url}/`), "The lesson on hierarchical clustering");
  const course = await upload({ page, site }, zip);
  const others = unzipped(fromCommandLine("scorm", `${root}/web/lessons/hierarchy.html`), test.info().outputPath("b"));
  expect([...others.keys()]).toEqual([...course.files.keys()]);
  for (const [path, contents] of others)
    expect(String(contents).trim() === String(course.files.get(path)).trim()).toBe(true);
  const missing = [];
  page.on("response", (response) => response.ok() || missing.push(response.url()));
  await course.launch("007");
  await expect(course.frame.locator("nav, a[href$='.html']")).toHaveCount(0);
  const lab = course.frame.locator("cluster-lab[practice]");
  await lab.scrollIntoViewIfNeeded();
  await settled(lab);
  await guess(lab, 1);
  const record = await course.close();
  expect(record).toMatchObject({
    core: { lesson_status: "incomplete" },
    suspend_data: expect.stringContaining("lab0"),
  });
  expect(missing).toEqual([]);
});

test("a command line without the web app says so", () => {
  const alone = test.info().outputPath("bin");
  mkdirSync(alone, { recursive: true });
  copyFileSync(program, `${alone}/clusterlab`);
  const { status, stderr } = run(`${alone}/clusterlab`, ["exercise", "tree", "--scorm", "-o", `${alone}/tree.zip`]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("./run build wasm")]);
});
