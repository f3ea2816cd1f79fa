// Makes core.mjs or report.mjs, each one file with its wasm inside: bundle-core.mjs core|report MODULE.js DIST
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { packWasm, unpacking } from "./pack-wasm.mjs";

const [name, glue, dist] = process.argv.slice(2);
const wasm = packWasm(glue.replace(/\.js$/, ".wasm"));
const generated = { contents: `${readFileSync(glue)}\nmodule.exports.packedWasm = "${wasm}";` };

await build({
  entryPoints: [name === "core" ? "web/api/index.ts" : "web/api/engine.ts"],
  outfile: join(dist, `${name}.mjs`),
  external: ["./report.mjs"],
  define: unpacking,
  bundle: true,
  minify: true,
  lineLimit: 500, // Node prints the whole line of an uncaught error.
  format: "esm",
  target: "es2022",
  banner: { js: "/*! Cluster Lab, under the MIT licence. Keep LICENSE and NOTICES.md with any copy of this file. */" },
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
