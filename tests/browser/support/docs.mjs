import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./site.mjs";

/** The first block of code under a heading of docs/embedding.md. */
export function snippet(heading) {
  const page = readFileSync(join(root, "docs/embedding.md"), "utf8");
  const section = page.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));
  return section.match(/^(`{3,})\w*\n(.*?)^\1$/ms)[2];
}
