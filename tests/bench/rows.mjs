// What is timed. `floor` is how many times as fast as the fastest peer our wasm should be on its first call, and
// `nativeFloor` the same for our native build.
import { generator, shapes } from "./data.mjs";

const vector = "fastcluster vector";
const linkageTitle = (linkage) => `${linkage[0].toUpperCase()}${linkage.slice(1)} linkage`;

const row = (name, title, task, peers, floor, more) => ({ name, title, task, peers, floor, ...more });

function lloyd(name, [rows, columns, shape], k, floor, more) {
  const task = { work: "lloyd", rows, columns, shape, k };
  return row(name, `Lloyd, K = ${k}`, task, ["scikit-learn", "mlpack Hamerly"], floor, more);
}

/** The two sides draw different starts, so they may end in different minima. */
function restarted(name, work, [rows, columns, shape], k, floor, more) {
  const title = { kmeans: `K-means, K = ${k}`, elbow: "Elbow to K = 10" }[work] ?? `Medoids, K = ${k}`;
  const peer = work.startsWith("medoids") ? "kmedoids FasterPAM" : "scikit-learn";
  return row(name, title, { work, rows, columns, shape, k }, [peer], floor, { tolerance: 0.01, ...more });
}

const tree = (name, linkage, [rows, columns, shape], floor, peers, more) =>
  row(name, linkageTitle(linkage), { work: "tree", rows, columns, shape, linkage }, peers, floor, more);

function matrix(linkage) {
  const task = { work: "matrix", rows: 5_000, columns: 16, linkage };
  return row(`matrix-${linkage}`, linkageTitle(linkage), task, ["fastcluster"], 1, { nativeFloor: 2 });
}

const silhouette = (name, [rows, columns, shape], floor, more) =>
  row(name, "Silhouette", { work: "silhouette", rows, columns, shape, k: 8 }, ["scikit-learn"], floor, more);

const csv = (name, title, size, more) =>
  row(name, title, { work: "csv", ...size }, ["pandas"], 1, { tolerance: 0, ...more });

const emst = ["mlpack EMST"];
const wide = { nativeFloor: 2, peers: ["scikit-learn"] };

export const rows = [
  lloyd("lloyd-1e3", [1e3, 2], 5, 2),
  lloyd("lloyd-1e6", [1e6, 2], 16, 15),
  lloyd("lloyd-16d", [1e5, 16], 32, 2),
  lloyd("lloyd-100d", [2e4, 100], 10, 1, wide),
  lloyd("lloyd-784d", [1e4, 784], 10, 1, wide),
  restarted("kmeans-picture", "kmeans", [1e6, 3, "picture"], 16, 10),
  restarted("kmeans-784d", "kmeans", [1e4, 784], 10, 1, wide),
  restarted("elbow-2d", "elbow", [1e5, 2], 6, 10),
  restarted("elbow-300d", "elbow", [4e3, 300], 6, 1, wide),
  restarted("medoids-points", "medoids", [5e3, 16], 10, 1),
  restarted("medoids-matrix", "medoids-matrix", [5e3, 16], 10, 1),
  tree("single-2d", "single", [1e5, 2], 9, emst),
  tree("single-3d", "single", [1e5, 3], 8, emst),
  tree("single-5d", "single", [1e5, 5], 8.5, emst),
  tree("single-1e6", "single", [1e6, 2], 4, emst, { megabytes: 500 }),
  tree("single-16d", "single", [1e4, 16], 2, [vector]),
  tree("single-timestamps", "single", [3e4, 12, "timestamps"], 2, emst),
  tree("single-collinear", "single", [3e4, 8, "collinear"], 2, emst),
  tree("single-unequal", "single", [6e4, 7, "unequal columns"], 2, emst),
  tree("single-codes", "single", [1e4, 16, "missing codes"], 2, [vector]),
  tree("ward-1e5", "ward", [1e5, 2], 40, [vector]),
  tree("ward-16d", "ward", [1e4, 16], 2, [vector]),
  tree("ward-codes", "ward", [1e4, 8, "missing codes"], 2, [vector]),
  tree("ward-784d", "ward", [2e3, 784], 1, ["fastcluster"]),
  tree("centroid-timestamps", "centroid", [1e4, 8, "timestamps"], 2, [vector]),
  tree("median-600d", "median", [2e3, 600], 1, ["fastcluster"]),
  tree("complete-2d", "complete", [2e4, 2], 20, ["fastcluster"], { megabytes: 200 }),
  tree("complete-16d", "complete", [1e4, 16], 2, ["fastcluster"]),
  tree("average-2d", "average", [2e4, 2], 8, ["fastcluster"], { megabytes: 200 }),
  tree("average-codes", "average", [1e4, 5, "missing codes"], 2, ["fastcluster"]),
  tree("average-784d", "average", [2e3, 784], 1, ["fastcluster"]),
  ...["single", "average", "ward"].map(matrix),
  silhouette("silhouette-2d", [2e4, 2], 8),
  silhouette("silhouette-784d", [3e3, 784], 0.5, { nativeFloor: 1 }),
  // The library has principal components only of a file that it reads.
  row("components", "Principal components", { work: "components", rows: 5e3, columns: 784 }, ["scikit-learn"], 0, {
    nativeFloor: 1,
    nativeOnly: true,
    tolerance: 0.01,
  }),
  csv("csv-long", "Reading CSV", { rows: 1e6, columns: 2 }),
  csv("csv-wide", "Reading CSV", { rows: 2e3, columns: 1e3 }),
  csv("csv-words", "Reading CSV with 6 more columns of words", { rows: 2e5, columns: 2, words: 6 }),
  csv("csv-missing", "Reading CSV with 5% NA", { rows: 2e5, columns: 10, missing: 0.05 }),
  lloyd("js-lloyd", [1e5, 2], 16, 0, { peers: ["ml-kmeans", "skmeans"] }),
  tree("js-average", "average", [5e3, 2], 0, ["DruidJS"]),
  csv("js-csv", "Reading CSV", { rows: 1e6, columns: 2, asString: true }, { peers: ["uDSV"], floor: 0 }),
];

/** Work of a random kind and size, which a peer does in about a second at most. */
export function randomRow(seed) {
  const { uniform } = generator(Math.imul(seed, 0x2545f491));
  const oneOf = (list) => list[Math.floor(list.length * uniform())];
  const between = (low, high) => Math.round(low * (high / low) ** uniform());
  const columns = uniform() < 0.7 ? between(1, 24) : between(24, 800);
  const most = Math.sqrt(3e9 / (columns + 30));
  const size = [between(most / 3, most), columns, oneOf(shapes)];
  const work = oneOf(["single", "single", "complete", "average", "ward", "centroid", "median", "lloyd", "silhouette"]);
  const name = `sweep-${seed}`;
  // Ties can give other heights or minima, and scikit-learn's distances lose digits far from the origin.
  const more = { tolerance: work === "single" ? 1e-6 : Infinity };
  if (work === "lloyd") return lloyd(name, [5 * size[0], ...size.slice(1)], between(2, 30), 0, more);
  if (work === "silhouette") return silhouette(name, size, 0, more);
  const peers = ["complete", "average"].includes(work) || columns > 50 ? ["fastcluster"] : [vector];
  const suitsTree = columns <= 8 || ["timestamps", "collinear", "a surface"].includes(size[2]);
  return tree(name, work, size, 0, work === "single" && suitsTree ? [...peers, ...emst] : peers, more);
}
