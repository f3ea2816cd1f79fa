// Builds: wasm/core
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { elbow, kmeans, readTable, silhouette, tree } from "clusterlab";
import { assertNear, cities, citiesCsv, eightPointsCsv, heights, line, plain, root, scatter } from "./support.mjs";

test("k-means takes rows, a flat array, text or a read table", async () => {
  const table = await readTable(eightPointsCsv);
  const rows = table.names.map((_, row) => [...table.data.subarray(2 * row, 2 * row + 2)]);
  const centroids = [rows[0], rows[3], rows[6]];
  for (const points of [rows, { data: table.data, columns: 2 }, eightPointsCsv, table]) {
    const fit = await kmeans(points, { centroids });
    assert.deepEqual(fit.labels, Int32Array.of(0, 2, 1, 0, 1, 1, 2, 0));
    assertNear([fit.sse, fit.distortion], [43 / 3, 43 / 24]);
    assert.equal(fit.converged, true);
  }
});

test("an array can be reused at once, whether or not the wasm has loaded", async () => {
  const fresh = await import("../../dist/core.mjs?not-yet-loaded");
  const data = new Float64Array(2);
  const fitAll = () =>
    [2, 4, 6].map(async (gap) => {
      data[1] = gap;
      return (await fresh.kmeans({ data, columns: 1 }, { k: 1 })).sse;
    });
  assert.deepEqual(await Promise.all(fitAll()), [2, 8, 18]);
  assert.deepEqual(await Promise.all(fitAll()), [2, 8, 18]);
});

test("k-means lists its half-steps", async () => {
  const { steps } = await kmeans(line(0, 1, 10, 12), { centroids: line(0, 11, 100), steps: true });
  assert.deepEqual(
    steps.slice(0, 4).map(({ kind }) => kind),
    ["start", "assign", "move", "relocate"],
  );
  assert.equal(steps[0].labels, null);
  assert.deepEqual([...steps[1].labels], [0, 0, 1, 1]);
  assert.equal(steps[3].cluster, 2);
  assert.equal(steps.at(-1).sse, 0.5);
});

test("partitions, columns and ties count from 0", async () => {
  const fit = await kmeans(line(0, 1, 10, 11), { partition: [1, 1, 1, 0] });
  assert.deepEqual([...fit.labels], [1, 1, 0, 0]);
  assert.deepEqual((await kmeans(scatter(9, 2), { k: 2, columns: [1] })).features, ["y"]);
  assert.deepEqual(plain(await tree(line(0, 3, 6), { ties: [1] })).merges[0], [1, 2, 3, 2]);
});

test("medoids take a matrix, and starts, tie-breaks and names are arrays", async () => {
  const { medoids, cost, sse } = await kmeans(cities, { center: "medoid", centroids: ["BA", "TO"] });
  assert.deepEqual([medoids.toSorted(), cost, sse], [[2, 3], 907, undefined]);
  const options = { centroids: line(3, 7), tieBreaks: [[3, 3, 0]], clusterNames: ["", 'a, "b"'] };
  const fit = await kmeans(line(2, 4, 6, 8, 10, 14, 16), options);
  assertNear(fit.centroids, [5, 40 / 3]);
  assert.deepEqual(fit.clusterNames, ["1", 'a, "b"']);
  assert.equal((await silhouette(cities, [0, 1, 1, 0, 0, 1])).a[0], (255 + 412) / 2);
});

test("new rows are text, bytes or an array, and other labels make a cross-table", async () => {
  const text = "y,x\n4,7\n10,3\n-70,1";
  const flat = { data: [4, 7, 10, 3, -70, 1], columns: 2, features: ["y", "x"] };
  for (const assign of [
    text,
    Buffer.from(text),
    flat,
    [
      [7, 4],
      [3, 10],
      [1, -70],
    ],
  ]) {
    const { assigned, far } = plain(await kmeans(eightPointsCsv, { centroids: ["A1", "B1", "C1"], assign }));
    assert.deepEqual(
      [assigned, far],
      [
        [1, 0, 2],
        [0, 0, 1],
      ],
    );
  }
  await assert.rejects(kmeans(line(0, 1, 9), { k: 2, assign: [[1, 2]] }), /2 columns, but the data has 1 feature/);
  const { crossTable } = await tree(line(0, 1, 9), { k: 2, compareWith: ["a", "b", "b"] });
  assert.deepEqual(
    [crossTable.names, crossTable.counts],
    [
      ["a", "b"],
      [
        [1, 1],
        [0, 1],
      ],
    ],
  );
});

test("standardised centroids come back in the data's units", async () => {
  const fit = await kmeans(line(10, 20, 30), { centroids: line(10, 30), standardize: true });
  assertNear(fit.centroids, [15, 30]);
  assertNear(fit.standardizedCentroids, [-0.5, 1]);
  assertNear(fit.sse, 0.5);
});

test("the elbow curve has the best fit of each K", async () => {
  const curve = await elbow(line(0, 1, 10, 11, 20, 21, 100, 101, 110, 111), { maxK: 6 });
  assert.deepEqual(curve.k, [1, 2, 3, 4, 5, 6]);
  assertNear(curve.distortion, [2216.25, 50.25, 20.25, 10.25, 0.25, 0.2]);
  assert.equal(curve.silhouette[0], null);
});

test("a tree comes from a square, condensed or similarity matrix", async () => {
  const condensed = Float64Array.from(cities.distances.flatMap((row, at) => row.slice(at + 1)));
  for (const items of [cities, { distances: condensed }, citiesCsv, await readTable(citiesCsv)]) {
    assert.deepEqual(heights(await tree(items)), [138, 219, 255, 268, 295]);
  }
  assert.equal(condensed[0], 662, "the caller's array is left alone");
  assert.deepEqual(
    heights(await tree(cities.distances, { as: "distances", linkage: "complete" })),
    [138, 219, 400, 412, 996],
  );
  assertNear(heights(await tree({ similarities: [0.9, 0.2, 0.3] })), [0.1, 0.7]);
});

test("a tree is cut, named and worked through", async () => {
  const result = await tree(cities, { k: 2, steps: true, newick: true, cophenetic: true });
  assert.deepEqual([...result.labels], [0, 0, 1, 0, 0, 1]);
  assert.deepEqual(plain(result.steps[2]), {
    m: 3,
    level: 255,
    merged: ["BA", "NA/RM"],
    closest: [["BA", "NA/RM"]],
    names: ["BA/NA/RM", "FI", "MI/TO"],
    matrix: [
      [0, 268, 564],
      [268, 0, 295],
      [564, 295, 0],
    ],
  });
  assert.match(result.newick, /\(MI:138,TO:138\)/);
  assert.ok(result.cophenetic > 0.5);
  assert.deepEqual((await tree(line(0, 2, 7))).names, ["1", "2", "3"]);
  assert.deepEqual([...(await tree(line(0, 2, 7), { height: 2 })).labels], [0, 0, 1]);
});

test("silhouettes take any labels", async () => {
  for (const labels of [[0, 0, 1], Int32Array.of(7, 7, -1), ["a", "a", "b"]]) {
    assertNear([...(await silhouette(line(0, 2, 10), labels)).values], [0.8, 0.75, 0]);
  }
  assert.equal((await silhouette(line(0, 2), [0, 0])).mean, null);
});

test("a read table says what it left out", async () => {
  const table = await readTable("\uFEFFcity;x;y\r\n東京;1,5;2\r\nOslo;NA;3\r\nRoma;4;5,5\r\n");
  assert.deepEqual([table.kind, table.rows, table.features, table.names], ["points", 2, ["x", "y"], ["東京", "Roma"]]);
  assert.deepEqual([[...table.data], [...table.dropped]], [[1.5, 2, 4, 5.5], [1]]);
});

test("a read table keeps its names in later calls", async () => {
  const table = await readTable("city,lat,lon\nRoma,41.9,12.5\nOslo,59.9,10.8\nBari,41.1,16.9");
  const { names, features } = await tree(table, { columns: ["lon"] });
  assert.deepEqual([...names, ...features], ["Roma", "Oslo", "Bari", "lon"]);
});

test("a read table keeps its classes for the elbow curve", async () => {
  const csv = "x,class\n0,a\n1,a\nNA,a\n10,b\n12,b";
  for (const points of [csv, await readTable(csv)]) {
    assert.deepEqual((await elbow(points, { maxK: 2 })).agreement, [0, 1]);
  }
});

test("extreme values give a right answer or an error", async () => {
  for (const unit of [1e300, 1e-300]) {
    const points = line(0, unit, 10 * unit, 11 * unit);
    assertNear(
      heights(await tree(points)).map((height) => height / unit),
      [1, 1, 9],
    );
    await kmeans(points, { k: 2 }).then(
      (fit) => assert.deepEqual([[...fit.labels], Number.isFinite(fit.sse)], [[0, 0, 1, 1], true]),
      (error) => assert.match(error.message, /large|small/),
    );
  }
});

test("bad input is an Error that names the cause", async () => {
  const points = line(2, 2, 7);
  const cases = [
    [() => kmeans(points), /Give k/],
    [() => kmeans(points, 2), /options must be an object/],
    [() => kmeans(points, { k: 3 }), /2 distinct/],
    [() => kmeans(points, { k: 1.5 }), /k must be a whole number from 1 to 1000/],
    [() => kmeans(points, { k: 2, restart: 3 }), /no setting “restart”.*restarts/],
    [() => kmeans(points, { k: 1, centroids: line(2, 7) }), /k is 1.*2 clusters/],
    [() => kmeans(points, { centroids: line(Number.NaN) }), /centroids must be/],
    [() => kmeans(points, { partition: [0, -1, 1] }), /partition must hold whole numbers from 0/],
    [() => kmeans([], { k: 1 }), /no points/],
    [() => kmeans(null, { k: 1 }), /array of rows/],
    [() => kmeans([1, 2], { k: 1 }), /Row 1 is 1/],
    [() => kmeans([[1, 2], [3]], { k: 1 }), /Row 2 has length 1/],
    [() => kmeans(line(1, null), { k: 1 }), /Row 2, column 1 is null/],
    [() => kmeans(line(1, Number.NaN), { k: 1 }), /Row 2, column 1 is NaN/],
    [() => elbow(line(1, Infinity)), /Row 2, column 1 is infinite/],
    [() => kmeans({ data: new Float64Array(5), columns: 2 }, { k: 1 }), /divides the 5 values/],
    [() => kmeans(cities, { k: 2, center: "median" }), /coordinates/],
    [() => tree(points, { k: 2, height: 1 }), /not both/],
    [() => tree(points, { linkage: "ward", metric: "cosine" }), /Euclidean/i],
    [() => tree({ distances: new Float64Array(4) }), /such as 3 or 6, but this has 4/],
    [() => tree({ distances: [1, -1, 2] }), /negative/],
    [
      () =>
        tree({
          distances: [
            [0, 1],
            [2, 0],
          ],
        }),
      /symmetric/,
    ],
    [() => tree({ ...cities, names: ["BA"] }), /1 name for 6 rows/],
    [() => tree(cities, { standardize: true }), /do not apply/],
    [() => tree(scatter(65, 2), { steps: true }), /64/],
    [() => silhouette(points, [0, 1]), /2 labels for 3 points/],
    [() => silhouette(points, [0, 0.5, 1]), /Label 2 is 0.5/],
    [() => silhouette(cities, [0, 0, 1]), /3 labels for 6/],
    [() => readTable(3), /must be a string/],
  ];
  for (const [call, message] of cases) await assert.rejects(call, { name: "Error", message }, String(call));
});

test("workbooks, other encodings and other readings work as on the command line", async () => {
  const bytesOf = (name) => readFileSync(join(root, "tests/data/files", name));
  const shops = await readTable(bytesOf("libreoffice.xlsx"));
  assert.deepEqual(
    [shops.sheet, shops.sheets, shops.names],
    ["Shops", ["About", "Shops"], ['Café "Nord"', "B, east", "C"]],
  );
  assert.equal((await readTable(bytesOf("libreoffice.xlsx"), { sheet: "Old", transpose: true })).rows, 3);

  await assert.rejects(readTable(bytesOf("windows-1252.csv")), /encoding=windows-1252\): “Ville;Février;Août”/);
  const named = async (bytes, encoding) => (await readTable(Uint8Array.of(65, ...bytes, 44, 49), { encoding })).names;
  assert.deepEqual(await named([0x80, 0xe9], "latin1"), ["A€é"]);
  assert.deepEqual(await named([0x93, 0x8c], "shift_jis"), ["A東"]);
  await assert.rejects(named([0x81], "windows-1252"), /not text in windows-1252/);

  const survey = bytesOf("missing-code.csv");
  const [{ setting, value }] = (await readTable(survey)).alternatives;
  assert.deepEqual([...(await readTable(survey, { [setting]: value })).dropped], [5]);
  assert.equal((await readTable(survey, { missingCodes: [9999, -99], missing: "mean" })).data[11], 2.6);
});

test("a grown start gives the fit that the curve has", async () => {
  const points = Array.from({ length: 80 }, (_, row) => [(row * 37) % 101, (row * row) % 53]);
  const { sse } = await elbow(points, { restarts: 1 });
  for (const [at, cost] of sse.entries())
    assert.equal((await kmeans(points, { k: at + 1, restarts: 1, grownStart: true })).sse, cost);
  await assert.rejects(kmeans(points, { centroids: points.slice(0, 2), grownStart: true }), /not both/);
});

test("the library is at most 300 KB gzipped", () => {
  const size = gzipSync(readFileSync(join(root, "dist/core.mjs"))).length;
  assert.ok(size <= 300_000, `${size} bytes`);
});
