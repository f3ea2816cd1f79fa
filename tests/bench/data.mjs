// Seeded inputs, written as files that every contestant reads.
import { writeFileSync } from "node:fs";

export function generator(seed) {
  const uniform = () => {
    seed = (seed + 0x9e3779b9) | 0;
    let bits = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (((bits ^ (bits >>> 15)) >>> 0) + 0.5) / 2 ** 32;
  };
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

/** A square like a photograph: shading and tints that wave at many scales, with grain. A megapixel has 257,302 colours. */
function makePicture(pixels) {
  const { uniform, normal } = generator(1);
  const side = Math.sqrt(pixels);
  const field = () => {
    const waves = Array.from({ length: 12 }, (_, n) => [
      4 * 1.4 ** n * normal(),
      4 * 1.4 ** n * normal(),
      7 * uniform(),
      0.85 ** n,
    ]);
    return (x, y) => waves.reduce((sum, [u, v, phase, size]) => sum + size * Math.sin(u * x + v * y + phase), 0);
  };
  const [shade, warmth, green] = [field(), field(), field()];
  const values = new Uint8ClampedArray(3 * pixels);
  for (let at = 0; at < pixels; at++) {
    const [x, y] = [(at % side) / side, Math.floor(at / side) / side];
    const [light, warm] = [120 + 40 * shade(x, y), 10 * warmth(x, y)];
    values.set([light + warm + normal(), light + 3 * green(x, y) + normal(), light - warm + normal()], 3 * at);
  }
  return Float64Array.from(values);
}

/** Point i belongs to blob i mod K. In any number of columns, two centres are about ten standard deviations apart. */
function makeBlobs({ rows, columns, k = 10 }, { uniform, normal }) {
  const centres = Float64Array.from({ length: k * columns }, () => 20 * Math.sqrt(2 / columns) * uniform());
  return new Float64Array(rows * columns).map((_, at) => centres[at % centres.length] + normal());
}

/** Each kind of data is made from blobs, by changing one value at a time. */
const kinds = {
  blobs: ({ value }) => value,
  uniform: ({ uniform }) => 20 * uniform(),
  duplicates: ({ blobs, row, column, rows, columns }) =>
    blobs[((row * 7919) % Math.max(50, Math.floor(rows / 100))) * columns + column],
  "growing blobs": ({ value, row }) => value * 2 ** (row % 10),
  "unequal columns": ({ value, column }) => value * 10 ** (column % 7),
  timestamps: ({ value, row, column, uniform }) => (column === 0 ? 1.7e9 + 60 * (row + uniform()) : value),
  collinear: ({ value, row, column }) => row * (1 + column) + value / 100,
  "missing codes": ({ value, column, uniform }) => (column === 0 && uniform() < 0.4 ? -999_999 : value),
  "long tails": ({ normal }) => Math.exp(2 * normal()),
  "whole numbers": ({ value }) => Math.round(3 * value),
  "a surface": ({ blobs, row, column, columns, normal }) =>
    Math.sin((blobs[row * columns] * (1 + (column % 3)) + blobs[row * columns + columns - 1] * column) / 20) +
    normal() / 1000,
};
export const shapes = Object.keys(kinds);

export function makePoints(task) {
  const { rows, columns, shape = "blobs", seed = 1 } = task;
  if (shape === "picture") return makePicture(rows);
  const random = generator(seed);
  const cell = { ...random, rows, columns, blobs: makeBlobs(task, random) };
  return cell.blobs.map((value, at) => {
    cell.value = value;
    cell.row = Math.floor(at / columns);
    cell.column = at % columns;
    return kinds[shape](cell);
  });
}

/** K different points at random, so that some blobs start with two centroids and some with none. */
function startingCentroids(points, { rows, columns, k }) {
  const { uniform } = generator(2);
  const chosen = new Map();
  while (chosen.size < k) {
    const row = Math.floor(rows * uniform());
    const point = [...points.subarray(row * columns, (row + 1) * columns)];
    chosen.set(point.join(), point);
  }
  return [...chosen.values()];
}

function condensedDistances(points, { rows, columns }) {
  const distances = new Float64Array((rows * (rows - 1)) / 2);
  for (let a = 0, at = 0; a < rows; a++) {
    for (let b = a + 1; b < rows; b++) {
      let sum = 0;
      for (let c = 0; c < columns; c++) sum += (points[a * columns + c] - points[b * columns + c]) ** 2;
      distances[at++] = Math.sqrt(sum);
    }
  }
  return distances;
}

/** Numbers with six decimals, of which the share `missing` is NA, and then so many columns of `words`. */
export function csvOf(points, { rows, columns, missing = 0, words = 0 }) {
  const { uniform } = generator(3);
  const vocabulary = ["north", "south harbour", "retail", "wholesale", "pending", '"open, late"', "closed", "Zurich"];
  const word = () => vocabulary[Math.floor(vocabulary.length * uniform())];
  const number = (value) => (uniform() < missing ? "NA" : value.toFixed(6));
  const line = (_, row) => [
    ...Array.from(points.subarray(row * columns, (row + 1) * columns), number),
    ...Array.from({ length: words }, (_, column) => (column === 0 ? `Customer ${row}` : word())),
  ];
  const header = Array.from({ length: columns + words }, (_, column) => `x${column + 1}`);
  return `${[header, ...Array.from({ length: rows }, line)].join("\n")}\n`;
}

/** Writes the task's input to `file`, and returns the task as a contestant gets it. */
export function prepare(task, file) {
  const points = makePoints(task);
  if (task.work === "csv") writeFileSync(file, csvOf(points, task));
  else writeFileSync(file, task.work.endsWith("matrix") ? condensedDistances(points, task) : points);
  return { ...task, file, centroids: task.work === "lloyd" ? startingCentroids(points, task) : [] };
}
