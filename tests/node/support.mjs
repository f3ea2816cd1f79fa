import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.CLUSTERLAB_PROGRAM ?? join(root, "dist/bin/clusterlab");

/** A folder that goes when the test ends. */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "cluster lab "));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const run = (command, args, options) =>
  spawnSync(command, args, { encoding: "utf8", maxBuffer: 1 << 28, ...options });

/** The output of a command that has to succeed. */
export function succeed(command, args, options) {
  const { status, stdout, stderr } = run(command, args, options);
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** Runs "kmeans -k 2", say, on the text of a table. */
export const clusterlab = (line, input) => succeed(program, [...line.split(" "), "-"], { input });
export const clusterlabJson = (line, input) => JSON.parse(clusterlab(`${line} --json`, input));

/** A result of the library in the shape that JSON gives it. */
export function plain(result) {
  const rowsOf = (merges) =>
    Array.from({ length: merges.length / 4 }, (_, at) => [...merges.subarray(4 * at, 4 * at + 4)]);
  const replace = (key, value) => (key === "merges" ? rowsOf(value) : ArrayBuffer.isView(value) ? [...value] : value);
  return JSON.parse(JSON.stringify(result, replace));
}

export const heights = (result) => plain(result).merges.map((merge) => merge[2]);
export const line = (...values) => values.map((value) => [value]);

export function assertNear(actual, expected, tolerance = 1e-6) {
  const [got, wanted] = [actual, expected].map((value) => [value].flat(2));
  const near = got.length === wanted.length && got.every((value, at) => Math.abs(value - wanted[at]) <= tolerance);
  assert.ok(near, `${got} is not near ${wanted}`);
}

/** Seeded points in a few loose groups. With `grid` they are whole numbers, full of ties and duplicates. */
export function scatter(rows, columns, { grid = false } = {}) {
  let state = 1;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const value = (row, column) => ((row * (column + 1)) % 5) * 4 + 3 * (uniform() + uniform());
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (grid ? Math.round(value(row, column)) : value(row, column))),
  );
}

export const csvOf = (points) => [points[0].map((_, column) => `x${column}`), ...points].join("\n");

/** From M. Matteucci's clustering tutorial. */
export const cities = {
  names: ["BA", "FI", "MI", "NA", "RM", "TO"],
  distances: [
    [0, 662, 877, 255, 412, 996],
    [662, 0, 295, 468, 268, 400],
    [877, 295, 0, 754, 564, 138],
    [255, 468, 754, 0, 219, 869],
    [412, 268, 564, 219, 0, 669],
    [996, 400, 138, 869, 669, 0],
  ],
};
export const citiesCsv = [["", ...cities.names], ...cities.distances.map((row, at) => [cities.names[at], ...row])].join(
  "\n",
);

/** From Han and Kamber's Data Mining. */
export const eightPointsCsv = "name,x,y\nA1,2,10\nA2,2,5\nA3,8,4\nB1,5,8\nB2,7,5\nB3,6,4\nC1,1,2\nC2,4,9\n";
