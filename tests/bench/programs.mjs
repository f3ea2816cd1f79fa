// Times the finished programs on a CSV file, by the clock, as a user would.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { csvOf, makePoints } from "./data.mjs";
import { duration, table } from "./report.mjs";

export function csvFile(folder, rows) {
  const file = join(folder, `${rows}.csv`);
  const size = { rows, columns: 2 };
  writeFileSync(file, csvOf(makePoints(size), size));
  return file;
}

export function commandLineTable(folder) {
  const commands = [
    [1e6, "inspect"],
    [1e6, "kmeans -k 16"],
    [1e5, "elbow"],
    [1e6, "tree --linkage single -k 10"],
  ];
  const files = Object.fromEntries([1e5, 1e6].map((rows) => [rows, csvFile(folder, rows)]));
  const lines = commands.map(([rows, command]) => {
    const times = ["1", "0"].map((threads) => {
      const start = performance.now();
      execFileSync("dist/bin/clusterlab", [...command.split(" "), files[rows], "--threads", threads]);
      return duration((performance.now() - start) / 1000);
    });
    return [`\`clusterlab ${command}\``, `${rows.toLocaleString("en")} × 2`, ...times];
  });
  return table(["Command", "CSV file", "One thread", "All threads"], lines);
}
