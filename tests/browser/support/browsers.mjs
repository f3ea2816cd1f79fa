import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these programs on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`This test needs ${names.join(" or ")} on PATH.`);
  return found;
}

/** Playwright's launch options for the installed Chromium, or the one that CHROMIUM names. */
export function chromiumOptions() {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
    ],
  };
}
