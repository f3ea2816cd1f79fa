import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { succeed } from "../../node/support.mjs";

/** The files of a zip by their paths, as Info-ZIP unpacks them into `folder`. */
export function unzipped(bytes, folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}.zip`, bytes);
  succeed("unzip", ["-q", `${folder}.zip`, "-d", folder]);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}
