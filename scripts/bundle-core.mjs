// Makes core.mjs, one file with its wasm inside, from Emscripten's output: bundle-core.mjs MODULE.js DIST
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [glue, dist] = process.argv.slice(2);
const wasm = gzipSync(readFileSync(glue.replace(/\.js$/, ".wasm")), { level: 9 });
const generated = { contents: `${readFileSync(glue)}\nmodule.exports.packedWasm = "${wasm.toString("base64")}";` };

await build({
  entryPoints: ["web/api/index.ts"],
  outfile: join(dist, "core.mjs"),
  bundle: true,
  minify: true,
  lineLimit: 500, // Node prints the whole line of an uncaught error.
  format: "esm",
  target: "es2022",
  banner: { js: `/*!\n${readFileSync("LICENSE")}\n${readFileSync("NOTICES.md")}*/` },
  plugins: [
    {
      name: "emscripten",
      setup(bundler) {
        bundler.onResolve({ filter: /^emscripten:core$/ }, ({ path }) => ({ path, namespace: "generated" }));
        bundler.onLoad({ filter: /^/, namespace: "generated" }, () => generated);
      },
    },
  ],
});
for (const types of ["core.d.mts", "clusterlab.d.ts"]) copyFileSync(join("web/api", types), join(dist, types));
