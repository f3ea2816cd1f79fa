// Builds: native/clusterlab
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { citiesCsv, clusterlab, clusterlabJson, program, run, scratch, succeed } from "./support.mjs";

const exercise = (line, options) => succeed(program, ["exercise", ...line.split(" ")], options);
const table = (rows) => rows.map((row) => row.join(" ")).join("\n");

test("an exercise's answer is what the other commands give", () => {
  const { points, centroids, answer } = JSON.parse(exercise("kmeans --seed 7 --json"));
  const fit = clusterlabJson(`kmeans --centroids ${centroids.join(";")}`, table(points));
  for (const key of ["labels", "centroids", "distortion", "sse", "iterations", "converged"]) {
    assert.deepEqual(answer[key], fit[key]);
  }
  const tree = JSON.parse(exercise("tree --seed 7 --json"));
  const built = clusterlabJson(`tree --linkage ${tree.linkage} -k ${tree.k}`, table(tree.distances));
  assert.deepEqual([tree.answer.merges, tree.answer.labels], [built.merges, built.labels]);
});

test("the seed decides the exercise", () => {
  // Keys that were handed out earlier must still fit their sheets.
  assert.equal(JSON.parse(exercise("kmeans --seed 7 --json")).points.join(" "), "8,6 5,7 4,4 4,5 0,10 8,4 3,2 10,6");
  assert.deepEqual(JSON.parse(exercise("tree --seed 7 --json")).distances[0], [0, 12, 14, 4, 16, 17]);
  assert.notDeepEqual(...[3, 4].map((seed) => JSON.parse(exercise(`kmeans --seed ${seed} --json`)).points));
  assert.match(exercise("tree --linkage weighted --key"), /weighted linkage.*== Merge 5 of 5 ==/s);
  assert.match(exercise("kmeans -k 2 --format latex"), /K = 2.*\\end\{document\}/s);
});

test("each student gets files of their own, inside the folder", (t) => {
  const cwd = scratch(t);
  const input = "007\n7\n../../up\nAb\naB\n=1+1\n<b>&";
  exercise("kmeans --students - -o out --app https://a.test/lab.html", { cwd, input });
  const read = (name) => readFileSync(join(cwd, "out", name), "utf8");
  const files = readdirSync(cwd, { recursive: true }).filter((name) => name.includes("."));
  const names = ["007", "1-1", "7", "ab", "ab_2", "b", "up"];
  const pages = ["keys", "sheets"].flatMap((kind) => names.map((id) => `out/${kind}/student-${id}.html`));
  assert.deepEqual(files.sort(), [...pages, "out/students.csv"]);
  assert.match(read("students.csv"), /^'=1\+1,/m);
  assert.match(read("keys/student-b.html"), /Exercise for &#60;b&#62;&#38;.*converged/s);

  // The seed in the list gives the student's problem again, and the link is to its twin.
  const [, seed, link] = read("students.csv").match(/^007,(\d+),.*,(https:\S+)$/m);
  const again = JSON.parse(exercise(`kmeans --seed ${seed} --json --app https://a.test/lab.html`));
  const sheet = read("sheets/student-007.html");
  const cells = [...sheet.matchAll(/<td class="number">(\d+)</g)].map(([, number]) => Number(number));
  assert.deepEqual(cells.slice(0, 16), again.points.flat());
  assert.equal(link, again.twin);
  assert.ok(sheet.includes(again.twin) && !sheet.includes(again.link) && !sheet.includes("converged"));
});

test("the list of sheets does not replace the class list", (t) => {
  const cwd = scratch(t);
  writeFileSync(join(cwd, "students.csv"), "Ada\nBo\n");
  const { status, stderr } = run(program, ["exercise", "tree", "--students", "students.csv", "-o", "."], { cwd });
  assert.equal(status, 1);
  assert.match(stderr, /would replace/);
  assert.deepEqual(readdirSync(cwd), ["students.csv"]);
  assert.equal(readFileSync(join(cwd, "students.csv"), "utf8"), "Ada\nBo\n");
});

test("several problems go into one bank, or onto paper", (t) => {
  const cwd = scratch(t);
  const bank = exercise("kmeans silhouette --bank moodle --count 3");
  assert.deepEqual([bank.match(/type="category"/g).length, bank.match(/type="cloze"/g).length], [2, 6]);
  const qti = (name) => exercise(`tree --data - --bank qti --count 9 -o ${name}`, { cwd, input: citiesCsv });
  assert.match(qti("a.zip"), /as this data gives no more.*Canvas/);
  qti("b.zip");
  assert.deepEqual(...["a.zip", "b.zip"].map((name) => readFileSync(join(cwd, name))));

  exercise("medoids,choose-k --paper --count 2 -o out", { cwd });
  assert.deepEqual(readdirSync(join(cwd, "out")), ["answers.csv", "keys.html", "sheets.html"]);
  assert.match(
    readFileSync(join(cwd, "out/answers.csv"), "utf8"),
    /^student,homework seed,1a medoids,.*2e choose-k\r?\nSheet 1,/,
  );
});

test("every kind has a sheet, a key and JSON", () => {
  for (const kind of ["manhattan", "medoids", "dendrogram", "silhouette", "choose-k"]) {
    const { questions, answers } = JSON.parse(exercise(`${kind} --json`));
    const sheet = exercise(kind);
    assert.ok(questions.every((question) => sheet.includes(question)) && !sheet.includes("Answers"), kind);
    assert.ok(exercise(`${kind} --key --format markdown`).includes(`(b)\u00a0${answers[1]}`), kind);
  }
});

test("a worked solution cuts the tree only when asked to", () => {
  assert.match(clusterlab("tree --solution markdown -k 2", citiesCsv), /L = 138.*## Cut/s);
  assert.doesNotMatch(clusterlab("tree --solution markdown", citiesCsv), /## Cut/);
});

test("what cannot be done is refused with the reason", (t) => {
  const cwd = scratch(t);
  const many = table(Array.from({ length: 41 }, (_, row) => [row, row % 5]));
  for (const [line, reason, input] of [
    ["exercise elbow", /kmeans or tree/],
    ["exercise kmeans --seed -1", /seed must be/],
    ["exercise tree --linkage ward", /linkage must be/],
    ["exercise kmeans --format pdf", /html, latex or markdown/],
    ["exercise kmeans --students -", /--output/, "a"],
    ["exercise kmeans --students - -o out", /twice/, "a\na"],
    ["exercise kmeans --students - --paper -o out", /empty/, ""],
    ["exercise kmeans tree", /Several kinds go with/],
    ["exercise kmeans --bank blackboard", /moodle or qti/],
    ["exercise kmeans --bank qti", /--output/],
    ["exercise kmeans --bank moodle --count 0", /count must be/],
    ["exercise medoids -k 2", /-k goes with/],
    ["exercise kmeans --data - --bank moodle -o out", /need points/, citiesCsv],
    ["kmeans - -k 2 --solution html", /41 points are too many/, many],
    ["kmeans - -k 2 --solution html --json", /Choose one/, many],
  ]) {
    const { status, stderr } = run(program, line.split(" "), { cwd, input });
    assert.equal(status, 1, line);
    assert.match(stderr, reason);
  }
  assert.deepEqual(readdirSync(cwd), []);
});
