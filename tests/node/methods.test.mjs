// Exercises as their sheets pose them, and what clusters mean, through the command line.
// Builds: native/clusterlab
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertNear,
  citiesCsv,
  clusterlab,
  clusterlabJson,
  eightPointsCsv,
  program,
  root,
  run,
  scratch,
  succeed,
} from "./support.mjs";

const heightsOf = ({ merges }) => merges.map((merge) => merge[2]);
const costsAt = (kinds, { steps }) => steps.filter(({ kind }) => kinds.includes(kind)).map(({ cost }) => cost);
const matrix = "0,2,7,9\n2,0,5,8\n7,5,0,3\n9,8,3,0";
const similarities = "1,.9,.2\n.9,1,.3\n.2,.3,1";
const customers =
  "id,town,age,spend\nc1,Ayr,20,1\nc2,Ayr,22,2\nc3,Ayr,24,3\nc4,Rye,60,11\nc5,Rye,62,12\nc6,Rye,70,13\n";

test("Manhattan distance with means and with medians", () => {
  const line = "kmeans --centroids A1,B1,C1 --metric manhattan --steps";
  const means = clusterlabJson(line, eightPointsCsv);
  assertNear(costsAt(["assign"], means), [23, 18, 15.75, 38 / 3]);
  assertNear(means.centroids, [11 / 3, 9, 7, 13 / 3, 1.5, 3.5]);
  const medians = clusterlabJson(`${line} --center median`, eightPointsCsv);
  assertNear(costsAt(["assign"], medians), [23, 16, 14.5, 12]);
  assertNear(medians.centroids, [4, 9, 7, 4, 1.5, 3.5]);
  assert.match(clusterlab("kmeans --centroids A1,B1,C1 --center median --csv clusters", eightPointsCsv), /\n1,3,4,9\n/);
});

test("medoids by the best swap, and from their own greedy start", () => {
  const swapped = clusterlabJson("kmeans --center medoid --metric manhattan --centroids A1,A2 --steps", eightPointsCsv);
  assertNear(costsAt(["start", "swap"], swapped), [29, 24, 23, 21]);
  assert.deepEqual(swapped.medoids, [5, 7]);

  const iris = readFileSync(join(root, "src/data/examples/iris.inc"), "utf8")
    .match(/^[\d.]+,.*$/gm)
    .join("\n");
  const flowers = clusterlabJson("kmeans --center medoid -k 3", iris);
  assert.deepEqual(flowers.medoids, [7, 78, 112]);
  assertNear(flowers.cost, 98.131155);

  assert.match(clusterlab("kmeans --center medoid -k 2", citiesCsv), /Cost = 907.* NA\n.* MI\n/s);
  assert.match(clusterlabJson("kmeans -k 2", citiesCsv).notes.at(-1), /medoid/);
  assert.doesNotMatch(clusterlabJson("kmeans -k 2 --center medoid", citiesCsv).notes.join(), /medoid/);
  assert.deepEqual(clusterlabJson("kmeans --center medoid -k 1", "x,y\n,1\n0,0\n1,1\n2,2").medoids, [2]);
});

test("a sum of distances is never called SSE or J", () => {
  for (const variant of ["--metric manhattan", "--center median", "--center medoid"]) {
    for (const line of [
      "kmeans -k 2 --steps",
      "kmeans -k 2 --steps --json",
      "kmeans -k 2 --solution markdown",
      "elbow",
      "elbow --json",
    ]) {
      const output = clusterlab(`${line} ${variant}`, eightPointsCsv).replace(/data:image[^)]*/g, "");
      assert.doesNotMatch(output, /\bSSE\b|\bJ\b|\bsse\b|[Dd]istortion/, `${line} ${variant}`);
      assert.match(output, /cost|total distance/i);
    }
  }
});

test("a tied point can be sent the other way, and the working can be squared", () => {
  const points = "2\n4\n6\n8\n10\n14\n16";
  assertNear(clusterlabJson("kmeans --centroids 3,7", points).centroids, [4, 12]);
  assertNear(clusterlabJson("kmeans --centroids 3,7 --tie-breaks 3,4,1", points).centroids, [5, 40 / 3]);
  assert.match(clusterlab("kmeans --centroids 3,7 --steps --squared", points), / 169 +81\*/);
});

test("levels as Ward's error, half heights and similarities, beside heights that stay distances", () => {
  const ward = clusterlabJson("tree --linkage ward", "0\n2\n7");
  assertNear([ward.errorSums, heightsOf(ward)], [2, 26, 2, 6.928203]);
  assert.match(clusterlab("tree --linkage ward", "0\n2\n7"), /error sum of squares\n.* 2\n.* 26\n/);

  const species = ",A,B,C\nA,0,4,10\nB,4,0,10\nC,10,10,0";
  assert.equal(clusterlab("tree --linkage average --half-heights --newick", species), "(C:5,(A:2,B:2):3);\n");
  assert.deepEqual(clusterlabJson("tree --linkage average --half-heights", species).halfHeights, [2, 5]);

  const similar = clusterlabJson("tree", similarities);
  assertNear([similar.similarities, heightsOf(similar)], [0.9, 0.3, 0.1, 0.7]);
  assert.match(clusterlab("tree --csv merges", similarities), /^merge,first,second,height,size,similarity\n.*,0\.9\n/);
});

test("presence and absence", () => {
  const sites = "a,b,c,d\n1,1,0,0\n1,0,0,0\n0,1,1,1\n0,0,1,0";
  assertNear(heightsOf(clusterlabJson("tree --metric jaccard", sites)), [0.5, 2 / 3, 0.75]);
  assertNear(heightsOf(clusterlabJson("tree --metric hamming", sites)), [0.25, 0.5, 0.5]);
  assertNear(clusterlabJson("silhouette --metric hamming --labels 1,1,2,2", sites).a, [0.25, 0.25, 0.5, 0.5]);
});

test("silhouettes from a matrix, with their working", () => {
  const { values, a, b, nearest } = clusterlabJson("silhouette --labels 1,1,2,2", matrix);
  assertNear(values, [0.75, 0.692, 0.5, 0.647], 5e-4);
  assertNear([a, b, nearest], [2, 2, 3, 3, 8, 6.5, 6, 8.5, 1, 1, 0, 0]);
  assertNear(clusterlabJson("silhouette -k 2 --linkage single", matrix).values, values);
  assert.match(clusterlab("silhouette -k 2 --steps", matrix), /0\.75 +2 +\(7 \+ 9\) \/ 2 = 8/);
});

test("the elbow curve of medoids and of a tree's cuts", () => {
  assert.equal(clusterlabJson("elbow", citiesCsv).cost[1], 907);
  assertNear(clusterlabJson("elbow --linkage ward", "0\n2\n7").sse, [26, 2, 0]);
  assertNear(clusterlabJson("elbow --linkage average", matrix).dispersion, [58, 6.5, 2, 0]);
});

test("clusters come with sums of squares, profiles, names and stability", () => {
  for (const command of ["kmeans", "tree"]) {
    const { within, between, total } = clusterlabJson(`${command} -k 2`, "1\n2\n4\n5");
    assertNear([within, between, total], [0.5, 0.5, 9, 10]);

    const line = `${command} -k 2 --columns spend --cluster-names Thrifty,=Lavish`;
    const found = clusterlabJson(`${line} --profiles --stability`, customers);
    const ages = found.profiles.map(({ traits }) => traits.find(({ name }) => name === "age").mean);
    assert.deepEqual(
      [ages, found.clusterNames],
      [
        [22, 64],
        ["Thrifty", "=Lavish"],
      ],
    );
    assert.ok(found.stability.length === 2 && found.stability.every((jaccard) => jaccard > 0.9));
    assert.match(clusterlab(line, customers), /Thrifty .*[Ll]ower .*spend \(2 against 7 overall\)/);
    for (const table of ["rows", "clusters", "profiles", "stability"]) {
      assert.match(clusterlab(`${line} --csv ${table}`, customers), /Thrifty.*'=Lavish/s);
    }
  }
});

test("new rows are assigned by the old scaling, and another result is counted against this one", (t) => {
  const cwd = scratch(t);
  writeFileSync(join(cwd, "old.csv"), customers);
  const given = (line, input) => succeed(program, line.split(" "), { cwd, input });
  const newRows = "spend,other,age\n12,0,61\n,0,20\n-90,0,21\n";
  for (const command of ["kmeans", "tree"]) {
    const line = `${command} old.csv -k 2 --standardize --assign -`;
    const { assigned, far } = JSON.parse(given(`${line} --json`, newRows));
    assert.deepEqual(
      [assigned, far],
      [
        [1, -1, 0],
        [0, 0, 1],
      ],
    );
    assert.equal(
      given(`${line} --csv assigned`, newRows),
      "spend,other,age,cluster,far\n12,0,61,2,no\n,0,20,,\n-90,0,21,1,yes\n",
    );
    assert.match(run(program, line.split(" "), { cwd, input: "spend\n1\n" }).stderr, /“age”/);
  }
  const three = given("tree old.csv -k 3 --csv rows");
  assert.equal(
    given("kmeans old.csv -k 2 --compare-with - --csv cross-table", three),
    "cluster,1,2,3\n1,3,0,0\n2,0,2,1\n",
  );
});

test("the loadings of the principal components", () => {
  const [first] = clusterlabJson("inspect --loadings", "x,y\n0,0\n3,4\n6,8").components;
  assertNear([first.share, first.loadings], [1, 0.6, 0.8]);
});

test("options that cannot go together are refused", () => {
  for (const [line, message, input = eightPointsCsv] of [
    ["tree --metric jaccard --standardize", /Jaccard.*standardize/],
    ["kmeans -k 2 --center medoid --metric hamming --standardize", /Hamming.*standardize/],
    ["tree --half-heights", /average or weighted/],
    ["tree --stability", /needs a cut/],
    ["kmeans -k 2 --tie-breaks 1,1,1", /need starting centroids/],
    ["kmeans -k 2 --cluster-names a,b,c", /3 cluster names for 2 clusters/],
    ["kmeans --centroids A1,Z9", /Z9/],
    ["kmeans -k 2 --csv assigned", /--assign/],
    ["kmeans -k 2 --assign -", /Only one file/],
    ["elbow --linkage ward --center medoid", /not both/],
    ["kmeans -k 2 --center median", /Use medoids/, citiesCsv],
    ["silhouette -k 2 --metric manhattan", /do not apply/, citiesCsv],
  ]) {
    const { status, stdout, stderr } = run(program, [...line.split(" "), "-"], { input });
    assert.ok(status === 1 && stdout === "", line);
    assert.match(stderr, message);
  }
});

test("the report is one file, which has the findings, the settings and the figures, and keeps text as text", () => {
  const table = customers.replace("c1", "<script>");
  for (const method of ["kmeans", "kmeans --center medoid", "tree --linkage ward"]) {
    const html = clusterlab(`${method} -k 2 --cluster-names <b>,Lavish --report`, table);
    const headings = [...html.matchAll(/<h2>(.*?)</g)].map(([, words]) => words);
    assert.deepEqual(headings, ["Profiles", "Why K = 2", "Stability", "Data and settings"]);
    assert.match(html, /Lavish<.*3 rows.*Higher .*age \(64 against 43 overall\).*Edited after opening/s);
    assert.ok(html.match(/<figure class="plot">/g).length >= 4);
    assert.doesNotMatch(html, /<script|<b><\/|(src|href)="(?!data:)/);
  }
  assert.match(clusterlab("tree -k 2 --report", citiesCsv), /6 items were put into 2 clusters by single linkage/);
});

test("a grown start gives the curve's fit, and a report says which fit it has", () => {
  const table = Array.from({ length: 80 }, (_, row) => `${(row * 37) % 101},${(row * row) % 53}`).join("\n");
  const { sse } = clusterlabJson("elbow --restarts 1", table);
  const costsWith = (option) => sse.map((_, at) => clusterlabJson(`kmeans -k ${at + 1} ${option}`, table).sse);
  assert.deepEqual(costsWith("--restarts 1 --grown-start"), sse);
  const k = costsWith("--restarts 1").findIndex((cost, at) => cost > sse[at] * 1.001) + 1;
  assert.ok(k > 1);

  const [typed, grown] = ["", " --grown-start"].map((more) =>
    clusterlab(`kmeans -k ${k} --restarts 1 --report${more}`, table),
  );
  assert.match(typed, /stable.*elbow.*found a better fit.*<h2>Profiles/s);
  assert.doesNotMatch(typed, /Grown start|highest of any K/);
  assert.match(grown, /Grown start/);
  assert.doesNotMatch(grown, /found a \w+ fit/);
  for (const html of [typed, grown])
    assert.equal(html.match(/silhouette of its clusters is (0\.\d+)/)[1], html.match(/>mean (0\.\d+)</)[1]);
});

test("a report's table of means is split evenly, and each part has the column All", () => {
  const rows = Array.from({ length: 60 }, (_, row) => `${(row % 6) * 1e5 + row * 511},${row * row * 137}`);
  const html = clusterlab("kmeans -k 6 --report", ["Miles flown this year,Bonus", ...rows].join("\n"));
  const headers = [...html.matchAll(/Each column in the clusters.*?<thead>(.*?)<\/thead>/gs)].map(([, row]) => row);
  assert.deepEqual(
    headers.map((row) => [row.includes(">All<"), row.match(/class="swatch"/g).length]),
    [
      [true, 3],
      [true, 3],
    ],
  );
});

test("a report of many rows tries each K on a sample, and says so", () => {
  const table = Array.from({ length: 50_001 }, (_, row) => (row % 3) * 100 + (row % 7)).join("\n");
  assert.match(
    clusterlab("kmeans --centroids 0;100;200 --report", table),
    /50,001 rows were put into 3 clusters.*Why K = 3.*sample of 50,000 rows.*This report uses that K/s,
  );
});

test("a picture comes out in K colours, with its palette and its bits", (t) => {
  const photo = join(root, "tests/data/files/turned.jpg");
  const reduced = join(scratch(t), "out.png");
  assert.match(
    succeed(program, ["kmeans", photo, "-k", "2", "--picture", reduced]),
    /pixels.*Palette.*#[0-9a-f]{6}.*At 1 a pixel/s,
  );
  const [before, after] = [photo, reduced].map((file) =>
    JSON.parse(succeed(program, ["kmeans", file, "-k", "2", "--json"])),
  );
  assert.deepEqual([after.palette, after.sse], [before.palette, 0]);
  assert.equal(before.bits.after, before.labels.length + 2 * 24);
  assert.match(run(program, ["kmeans", reduced, "-k", "2", "--picture", reduced]).stderr, /would replace the data/);
  assert.match(
    run(program, ["kmeans", "-", "-k", "1", "--picture", reduced], { input: "1\n2" }).stderr,
    /PNG or a JPEG/,
  );
});
