// Times whole jobs by the clock, from a file to its result, through the command line, the library and the app.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startApp } from "./app.mjs";
import { csvOf, makePoints } from "./data.mjs";
import { duration, table } from "./report.mjs";

const python = (script, file) =>
  execFileSync(join(process.env.CLUSTERLAB_PEERS, "bin/python"), ["-c", `import sys; ${script}`, file], {
    maxBuffer: Infinity,
  });

const csv = (columns, more) => (rows) => {
  const task = { rows, columns, ...more };
  return csvOf(makePoints(task), task);
};
const customers = csv(6, { words: 2 });

/** Each gives the contents of a file with so many rows. */
const files = {
  points: csv(2),
  customers,
  gaps: csv(6, { missing: 0.05 }),
  legacy: (rows) => Buffer.from(customers(rows).replaceAll("Customer", "Müller"), "latin1"),
  answers: (rows) => csv(40)(rows).replace(/-?\d+\.\d+/g, (number) => (number > 2 ? "yes" : "no")),
  genes: (rows) => csv(rows)(100),
  workbook(rows, file) {
    writeFileSync(file, customers(rows));
    return python("import pandas; pandas.read_csv(sys.argv[1]).to_excel(sys.stdout.buffer, index=False)", file);
  },
  picture(rows, file) {
    writeFileSync(file, Uint8Array.from(makePoints({ rows, shape: "picture" })));
    const image = `Image.frombytes("RGB", [${Math.sqrt(rows)}] * 2, open(sys.argv[1], "rb").read())`;
    return python(`from PIL import Image; ${image}.save(sys.stdout.buffer, "png")`, file);
  },
};

// A title, its file, its numbers of rows, the command with its settings, and an interface that cannot be timed.
const jobs = [
  ["K-means, K = 16", "points", [1e5, 1e6], "kmeans", { k: 16 }],
  ["Elbow", "points", [1e4, 1e5], "elbow", {}],
  ["Ward linkage", "points", [1e5, 1e6], "tree", { linkage: "ward", k: 5 }],
  ["K-means from a workbook", "workbook", [1e4, 1e5], "kmeans", { k: 5 }],
  ["K-means from Windows-1252", "legacy", [1e4, 1e5], "kmeans", { k: 5, encoding: "windows-1252" }],
  ["K-means, filling gaps", "gaps", [1e4, 1e5], "kmeans", { k: 5, missing: "mean" }],
  ["K-medians", "customers", [1e4, 1e5], "kmeans", { k: 5, center: "median" }],
  ["K-medoids", "customers", [2e3, 2e4], "kmeans", { k: 5, center: "medoid" }],
  ["Stability", "customers", [1e4, 1e5], "kmeans", { k: 5, stability: true }],
  ["A report", "customers", [1e4, 1e5], "kmeans", { k: 5, report: true }, "app"],
  ["A tree by Jaccard distance", "answers", [500, 5e3], "tree", { metric: "jaccard", linkage: "average", k: 5 }],
  ["A tree of 100 columns", "genes", [1e3, 1e4], "tree", { transpose: "yes", linkage: "ward", k: 5 }],
  ["A picture in 16 colours", "picture", [400 ** 2, 1200 ** 2], "kmeans", { k: 16 }, "library"],
];

function commandLine(file, command, settings) {
  const options = Object.entries(settings).map(([name, value]) => `--${name}${value === true ? "" : `=${value}`}`);
  const start = performance.now();
  execFileSync("dist/bin/clusterlab", [command, file, ...options], { stdio: "ignore" });
  return (performance.now() - start) / 1000;
}

function library(file, command, settings) {
  const script = `
    const start = performance.now();
    const { ${command} } = await import("./dist/core.mjs");
    await ${command}(fs.readFileSync(process.argv[1]), ${JSON.stringify(settings)});
    console.log(String((performance.now() - start) / 1000));`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script, file]));
}

export async function jobsTable(folder) {
  const app = await startApp();
  const lines = [];
  for (const [title, kind, sizes, command, settings, without] of jobs) {
    const view = { tree: "hierarchy" }[command] ?? command;
    const times = [];
    for (const rows of sizes) {
      const file = join(folder, kind);
      writeFileSync(file, files[kind](rows, file));
      times.push([
        commandLine(file, command, settings),
        without !== "library" && library(file, command, settings),
        without !== "app" && (await app.seconds(file, { view, ...settings })),
      ]);
    }
    const cells = times[0].map((time, place) => (time ? times.map((all) => duration(all[place])).join(" / ") : ""));
    lines.push([title, sizes.map((rows) => rows.toLocaleString("en")).join(" / "), ...cells]);
    console.error(lines.at(-1).join(" | "));
  }
  await app.close();
  return table(["Job", "Rows", "Command line", "Library", "App"], lines);
}
