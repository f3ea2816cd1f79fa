// Times one JavaScript library, ours included: contestants.mjs NAME TASK_FILE. peers.py and native.cpp do the same for the
// others. Each prints the time of its first and its fastest run, its peak memory after one run, and a number that sums
// up its answer.
import { readFileSync } from "node:fs";

const name = process.argv[2];
const task = JSON.parse(readFileSync(process.argv[3], "utf8"));
const { rows, columns, k, linkage, centroids } = task;
const bytes = readFileSync(task.file);
const file = task.asString ? bytes.toString() : bytes;
const data = task.work === "csv" ? file : new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const heights = ({ merges }) => merges.reduce((total, value, at) => (at % 4 === 2 ? total + value : total), 0);
const checksum = (values) => new Uint32Array(values.buffer).reduce((total, word) => (total + word) >>> 0, 0);
const asRows = () => Array.from({ length: rows }, (_, row) => [...data.subarray(row * columns, (row + 1) * columns)]);
const sse = (labels, means) =>
  sum(data.map((value, at) => (value - means[labels[Math.floor(at / columns)]][at % columns]) ** 2));

/** Each gives the work to time, and how to sum up what it returns. */
const contestants = {
  async wasm() {
    const { elbow, kmeans, readTable, silhouette, tree } = await import("../../dist/core.mjs");
    await kmeans([[0]], { k: 1 }); // Loads the wasm, as importing loads the others.
    const points = { data, columns };
    const labels = task.work === "silhouette" && Int32Array.from({ length: rows }, (_, row) => row % k);
    return {
      lloyd: [() => kmeans(points, { centroids }), (fit) => fit.sse],
      kmeans: [() => kmeans(points, { k }), (fit) => fit.sse],
      medoids: [() => kmeans(points, { k, center: "medoid" }), (fit) => fit.cost],
      "medoids-matrix": [() => kmeans({ distances: data }, { k, center: "medoid" }), (fit) => fit.cost],
      elbow: [() => elbow(points, { maxK: 10, restarts: 10 }), (curve) => sum(curve.sse)],
      tree: [() => tree(points, { linkage }), heights],
      matrix: [() => tree({ distances: data }, { linkage }), heights],
      silhouette: [() => silhouette(points, labels), (score) => score.mean],
      csv: [() => readTable(data), (table) => checksum(table.data)],
    }[task.work];
  },
  async "ml-kmeans"() {
    const { kmeans } = await import("ml-kmeans");
    const points = asRows();
    const work = () =>
      kmeans(points, k, { initialization: structuredClone(centroids), maxIterations: 300, tolerance: 0 });
    return [work, (fit) => sse(fit.clusters, fit.centroids)];
  },
  async skmeans() {
    const { default: skmeans } = await import("skmeans");
    const points = asRows();
    return [() => skmeans(points, k, structuredClone(centroids), 300), (fit) => sse(fit.idxs, fit.centroids)];
  },
  async DruidJS() {
    const { HierarchicalClustering } = await import("@saehrimnir/druidjs");
    const points = asRows();
    const total = (node) => (node.isLeaf ? 0 : node.dist + total(node.left) + total(node.right));
    return [() => new HierarchicalClustering(points, { linkage }), ({ root }) => total(root)];
  },
  async uDSV() {
    const { inferSchema, initParser } = await import("udsv");
    return [() => initParser(inferSchema(data)).typedArrs(data), (table) => checksum(Float64Array.from(table.flat()))];
  },
};

const [work, summary] = await contestants[name]();
const times = [];
let megabytes, answer;
while (times.length === 0 || sum(times) < task.seconds) {
  const [clock, processor] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(processor);
  times.push(Math.min((performance.now() - clock) / 1e3, (user + system) / 1e6 || Infinity));
  megabytes ??= process.resourceUsage().maxRSS / 1024;
  answer ??= summary(result);
}
console.log(JSON.stringify({ first: times[0], seconds: Math.min(...times), megabytes, answer }));
