// Packs the element and the app's wasm into clusterlab.js and clusterlab.html. CMake runs it.
// Usage: node scripts/bundle-app.mjs ENGINE.mjs OUTPUT_FOLDER
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { standalonePage } from "../web/element/standalone-page.ts";
import { packWasm, unpacking } from "./pack-wasm.mjs";

const [engine, folder] = process.argv.slice(2).map((path) => resolve(path));

const { outputFiles } = await build({
  entryPoints: ["web/element/main.ts"],
  bundle: true,
  write: false,
  minify: true,
  format: "esm",
  // Far older than what runs the lab, so that an old browser can parse the script and say that it is too old.
  target: "es2015",
  logOverride: { bigint: "silent" },
  alias: { "clusterlab-engine": engine },
  define: { ...unpacking, "import.meta.url": '"file:///"' },
  loader: { ".css": "text", ".svg": "text" },
});

const packedWasm = packWasm(engine.replace(/\.mjs$/, ".wasm"));
// Inside the function, so that they travel with every copy that it makes of itself.
const notices = `/*!\n${await readFile("LICENSE")}\n${await readFile("NOTICES.md")}*/`;
const script = `(function clusterLabBundle(packedWasm){"use strict";${notices}${outputFiles[0].text}})("${packedWasm}");\n`;

await mkdir(folder, { recursive: true });
await writeFile(join(folder, "clusterlab.js"), script);
await writeFile(join(folder, "clusterlab.html"), standalonePage(script, await readFile("web/icon.svg", "utf8")));
