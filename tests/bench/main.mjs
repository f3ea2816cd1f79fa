import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { shapes } from "./data.mjs";
import { jobsTable } from "./jobs.mjs";
import { race, startingRace } from "./race.mjs";
import { differing, lineOf, raceTable, startingLine, worstOf } from "./report.mjs";
import { randomRow, rows } from "./rows.mjs";

const names = [...rows.map((row) => row.name), "start", "sweep", "jobs"];
const usage = `Usage: ./run bench [ROW...] [OPTION...]

A ROW is a name or the start of some. Without any, all are run.
Rows: ${names.join(" ")}

  --data KIND  other data: ${shapes.join(", ")}
  --seed N     the sweep's first task (1)
  --tasks N    how many it runs (30)
  --quick      one call each
  --no-peers   ours alone
  --write      put a whole run into docs/performance.md`;

const [flag, word] = [{ type: "boolean" }, { type: "string" }];
const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { data: word, seed: word, tasks: word, quick: flag, "no-peers": flag, write: flag, help: flag },
});
const [seed, tasks] = [Number(options.seed ?? 1), Number(options.tasks ?? 30)];
const unknown =
  wanted.some((start) => !names.some((name) => name.startsWith(start))) ||
  !shapes.includes(options.data ?? "blobs") ||
  !Number.isInteger(seed + tasks);
if (options.help || unknown || (options.write && process.argv.length > 3)) {
  console.error(usage);
  process.exit(options.help ? 0 : 2);
}
const chosen = (name) => wanted.length === 0 || wanted.some((start) => name.startsWith(start));

const folder = mkdtempSync(join(tmpdir(), "clusterlab-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function run(row, quick) {
  const task = { ...row.task, shape: options.data ?? row.task.shape };
  const result = race({ ...row, task }, { folder, withPeers: !options["no-peers"], quick });
  console.error(lineOf(result).join(" | "));
  return result;
}

const races = rows.filter(({ name }) => chosen(name)).map((row) => run(row, options.quick));
const swept = Array.from({ length: chosen("sweep") ? tasks : 0 }, (_, task) => run(randomRow(seed + task), true));
const parts = [raceTable(races), chosen("start") && startingLine(startingRace()), worstOf(swept)];
if (chosen("jobs")) parts.push(await jobsTable(folder));

const machine = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}`;
const report = [`Measured on ${machine}.\n`, ...parts.filter(Boolean)].join("\n");
console.log(`\n${report}`);
if (options.write) {
  const page = "docs/performance.md";
  const figures = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(figures, () => report),
  );
}

const wrong = (result) => result.wasm?.failure || result.native.failure || differing(result).length > 0;
if ([...races, ...swept].some(wrong)) process.exitCode = 1;
