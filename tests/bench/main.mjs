import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { appTable } from "./app.mjs";
import { commandLineTable } from "./programs.mjs";
import { race } from "./race.mjs";
import { nativeLine, nativeTable, scriptTable } from "./report.mjs";
import { rows, shapes, withShape } from "./rows.mjs";

const programs = { cli: commandLineTable, app: appTable };
const names = [...rows.map((row) => row.name), ...Object.keys(programs)];
const usage = `Usage: ./run bench [ROW...] [--data ${shapes.join("|")}] [--no-peers] [--write]

A ROW is a name or the start of some. Without any, all are run. --write puts a whole run into docs/performance.md.
Rows: ${names.join(" ")}`;

const flag = { type: "boolean" };
const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, "no-peers": flag, write: flag, help: flag },
});
const unknown = wanted.some((start) => !names.some((name) => name.startsWith(start)));
const partial = wanted.length > 0 || options.data || options["no-peers"];
if (options.help || unknown || !shapes.includes(options.data ?? "blobs") || (options.write && partial)) {
  console.error(usage);
  process.exit(options.help ? 0 : 2);
}
const chosen = (name) => wanted.length === 0 || wanted.some((start) => name.startsWith(start));

const folder = mkdtempSync(join(tmpdir(), "clusterlab-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const races = [];
for (const row of rows.filter(({ name }) => chosen(name))) {
  races.push(race(options.data ? withShape(row, options.data) : row, { folder, withPeers: !options["no-peers"] }));
  console.error(nativeLine(races.at(-1)).join(" | "));
}
const tables = [nativeTable(races), scriptTable(races)];
for (const [name, measure] of Object.entries(programs)) {
  if (chosen(name)) tables.push(await measure(folder));
}

const machine = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}`;
const report = [`Measured on ${machine}.\n`, ...tables.filter(Boolean)].join("\n");
console.log(`\n${report}`);
if (options.write) {
  const page = "docs/performance.md";
  const figures = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(figures, () => report),
  );
}

const wrong = ({ wasm, native, peers, scripts }) =>
  wasm.failure || !native.agrees || [...peers, ...scripts].some((peer) => !peer.failure && !peer.agrees);
if (races.some(wrong)) process.exitCode = 1;
