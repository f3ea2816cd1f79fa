import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { kmeans, readTable, tree } from "clusterlab";
import { csvOf, program, root, run, scatter, scratch, succeed } from "./support.mjs";

const onLinux = { skip: process.platform !== "linux" && "only Linux enforces ulimit -v" };

/** Runs the command line with 300 MB of memory and 20 seconds of processor time. */
const capped = (args, input) =>
  run("bash", ["-c", 'ulimit -v 300000 -t 20 && exec "$@"', "bash", program, ...args], { input });

function assertRefused({ status, stdout, stderr }, reason) {
  assert.deepEqual([status, stdout], [1, ""], stderr);
  assert.match(stderr, reason);
}

/** Runs a module in a Node of its own, and returns the JSON that it prints. */
const inNode = (flags, source) =>
  JSON.parse(succeed(process.execPath, [...flags, "--input-type=module", "--eval", source], { cwd: root }));

test("the command line refuses input past a limit", onLinux, (t) => {
  const huge = join(scratch(t), "huge.csv");
  writeFileSync(huge, "");
  truncateSync(huge, 5 * 2 ** 30);
  assertRefused(capped(["inspect", huge]), /200 MB/);
  assertRefused(capped(["inspect", "-"], "1\n2\n".repeat(1_000_001)), /2,000,000/);
  assertRefused(capped(["inspect", "-"], csvOf(scatter(3, 1_001))), /1,000/);
  assertRefused(capped(["kmeans", "-", "-k", "1001"], "1"), /1 to 1000/);
});

test("the command line says when memory cannot be had, and works within it", onLinux, () => {
  const csv = csvOf(scatter(15_000, 16));
  assertRefused(capped(["tree", "-", "--linkage", "average"], csv), /memory/);
  assert.equal(capped(["kmeans", "-", "-k", "5", "--threads", "64"], csv).status, 0);
});

test("the library refuses input past a limit, and takes input at it", async () => {
  const zeros = (rows, columns) => ({ data: new Float64Array(rows * columns), columns });
  await assert.rejects(kmeans(zeros(2_000_001, 1), { k: 1 }), /2,000,000/);
  await assert.rejects(kmeans(zeros(1, 1_001), { k: 1 }), /1,000/);
  await assert.rejects(kmeans(zeros(20_001, 1_000), { k: 1 }), /20,000,000/);
  await assert.rejects(tree({ distances: new Float64Array((10_001 * 10_000) / 2) }), /10,000/);
  await assert.rejects(readTable(new Uint8Array(201 * 2 ** 20)), /200 MB/);
  await assert.rejects(tree(scatter(100_000, 16), { linkage: "average" }), /memory/);
  assert.equal((await kmeans(zeros(2_000_000, 1), { k: 1 })).labels.length, 2_000_000);
});

test("after the library runs out of memory, the next call works", () => {
  const outcomes = inNode(
    ["--wasm-max-mem-pages=1000"], // 64 MB
    `import { kmeans } from "clusterlab";
     const attempt = (rows) => kmeans({ data: Float64Array.from({ length: rows * 8 }, (_, at) => at), columns: 8 }, { k: 2, restarts: 1 })
       .then((fit) => fit.labels.length, (error) => error.message);
     console.log(JSON.stringify([await attempt(2e6), await attempt(900_000), await attempt(50_000)]));`,
  );
  assert.match(outcomes[0], /not enough memory/);
  assert.match(outcomes[1], /not enough memory/);
  assert.equal(outcomes[2], 50_000);
});

test("ten thousand calls leak nothing", () => {
  // The wasm's memory has room to spare, so this also finds the last byte of it that was ever written.
  const [before, after] = inNode(
    ["--expose-gc"],
    `let memory;
     const instantiate = WebAssembly.instantiate;
     WebAssembly.instantiate = async (...args) => {
       const instance = await instantiate(...args);
       memory = Object.values(instance.exports ?? {}).find((value) => value instanceof WebAssembly.Memory);
       return instance;
     };
     const { elbow, kmeans, readTable, silhouette, tree } = await import("clusterlab");
     const points = [[0, 0], [1, 0], [5, 5], [6, 5], [9, 0]];
     const calls = [
       () => kmeans(points, { k: 2, steps: true }),
       () => elbow(points, { maxK: 2, restarts: 1 }),
       () => tree(points, { k: 2, steps: true }),
       () => silhouette(points, [0, 0, 1, 1, 2]),
       () => readTable("name,x\\na,1\\nb,2"),
       () => kmeans(points, { k: 9 }).catch(() => {}),
       () => tree(points, { linkage: "none" }).catch(() => {}),
     ];
     async function usedAfter(count) {
       for (let call = 0; call < count; call++) await calls[call % calls.length]();
       gc();
       return { wasm: new Uint8Array(memory.buffer).findLastIndex(Boolean), heap: process.memoryUsage().heapUsed };
     }
     console.log(JSON.stringify([await usedAfter(2_000), await usedAfter(10_000)]));`,
  );
  assert.ok(after.wasm - before.wasm < 4_096, `wasm: ${before.wasm} to ${after.wasm}`);
  assert.ok(after.heap - before.heap < 300_000, `heap: ${before.heap} to ${after.heap}`);
});
