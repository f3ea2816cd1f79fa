import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./site.mjs";

/** The first block of code under a heading of a page of the docs. */
export function snippet(heading, name = "embedding.md") {
  const page = readFileSync(join(root, "docs", name), "utf8");
  const section = page.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));
  return section.match(/^(`{3,})\w*\n(.*?)^\1$/ms)[2];
}
