// Packs the element and the app's wasm into clusterlab.js and clusterlab.html. CMake runs it.
// Usage: node scripts/bundle-app.mjs ENGINE.mjs OUTPUT_FOLDER
import { execFileSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { standalonePage } from "../web/element/standalone-page.ts";

const [engine, folder] = process.argv.slice(2).map((path) => resolve(path));
const wasm = await readFile(engine.replace(/\.mjs$/, ".wasm"));

const { outputFiles } = await build({
  entryPoints: ["web/element/main.ts"],
  bundle: true,
  write: false,
  minify: true,
  format: "esm",
  target: "es2022",
  alias: { "clusterlab-engine": engine },
  define: { "import.meta.url": '"file:///"' },
  loader: { ".css": "text", ".svg": "text" },
});

// Xz packs it a quarter smaller than gzip. Node has no xz, but the Python that runs Emscripten has.
const xz = `import lzma, sys
filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 21, "pb": 0}]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=filters))`;
const packedWasm = execFileSync("python3", ["-c", xz], { input: wasm, maxBuffer: Infinity }).toString("base64");
// Inside the function, so that they travel with every copy that it makes of itself.
const notices = `/*!\n${await readFile("LICENSE")}\n${await readFile("NOTICES.md")}*/`;
const script = `(function clusterLabBundle(packedWasm){"use strict";${notices}${outputFiles[0].text}})("${packedWasm}");\n`;

await mkdir(folder, { recursive: true });
await writeFile(join(folder, "clusterlab.js"), script);
await writeFile(join(folder, "clusterlab.html"), standalonePage(script, await readFile("web/icon.svg", "utf8")));
