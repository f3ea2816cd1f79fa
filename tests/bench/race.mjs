// Runs each contestant of a row in processes of its own, and compares their answers.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { prepare } from "./data.mjs";

const timeLimit = 40;

const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...inherited } = process.env; // Those two can force slower kernels.
const env = { ...inherited, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };

function programOf(name) {
  if (name === "native") return ["build/native/tests/bench_native"];
  if (["wasm", "ml-kmeans", "skmeans", "DruidJS", "uDSV"].includes(name))
    return [process.execPath, "tests/bench/contestants.mjs"];
  const prefix = name.startsWith("kmedoids") ? env.CLUSTERLAB_MEDOID_PEERS : env.CLUSTERLAB_PEERS;
  return [join(prefix, "bin/python"), "tests/bench/peers.py"];
}

function runOnce(name, taskFile) {
  // Starting it from `timeout` also keeps this process's memory out of its peak.
  const timeout = join(env.CLUSTERLAB_PEERS, "bin/timeout");
  const command = [String(timeLimit), ...programOf(name), name, taskFile];
  const { status, stdout, stderr } = spawnSync(timeout, command, { env, encoding: "utf8" });
  if (status === 0) return JSON.parse(stdout.trim().split("\n").at(-1));
  if (status !== 124) console.error(`${name} failed: ${stderr.slice(-1000)}`);
  return { failure: status === 124 ? `over ${timeLimit} s` : "failed" };
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** `first` is the median of the processes' first calls, and `seconds` the fastest of all calls. */
function measure(name, taskFile, processes) {
  const runs = [runOnce(name, taskFile)];
  while (runs.length < processes && runs[0].first < 0.5) runs.push(runOnce(name, taskFile));
  const all = (key) => runs.map((run) => run[key]);
  const times = { first: median(all("first")), seconds: Math.min(...all("seconds")) };
  return { name, ...(runs.find((run) => run.failure) ?? { ...runs[0], ...times }) };
}

export function race(row, { folder, withPeers, quick }) {
  const taskFile = join(folder, "task.json");
  // Each process calls again until this many seconds have passed.
  writeFileSync(taskFile, JSON.stringify({ ...prepare(row.task, join(folder, "input")), seconds: quick ? 0 : 0.2 }));
  const run = (name) => measure(name, taskFile, quick ? 1 : 3);
  const wasm = row.nativeOnly ? undefined : run("wasm");
  const native = run("native");
  const judged = (result, tolerance) => {
    const { answer } = wasm ?? native;
    const gap = result.answer === answer ? 0 : Math.abs(result.answer / answer - 1);
    return { ...result, gap, agrees: gap <= tolerance };
  };
  const peers = withPeers ? row.peers.map((name) => judged(run(name), row.tolerance ?? 1e-6)) : [];
  return { row, wasm, native: judged(native, 0), peers };
}

/** A script that imports the library and clusters three points, against an empty one, by the clock. */
export function startingRace() {
  const scripts = ["", `await (await import("./dist/core.mjs")).kmeans([[0], [1], [5]], { k: 2 })`];
  const time = (script) => {
    const start = performance.now();
    if (spawnSync(process.execPath, ["--input-type=module", "--eval", script]).status !== 0) throw new Error(script);
    return (performance.now() - start) / 1000;
  };
  const runs = Array.from({ length: 15 }, () => scripts.map(time));
  return [0, 1].map((side) => median(runs.map((times) => times[side])));
}
