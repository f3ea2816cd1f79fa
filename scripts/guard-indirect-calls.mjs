// Rewrites a wasm file in place, to work around WebKit's interpreter (seen in WebKitGTK 2.50, the engine of Safari 26).
// It takes an indirect call to be at the instruction after it, so what the last call of a try block throws is not
// caught. A nop after each such call keeps it inside its block.
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const [file] = process.argv.slice(2);
const binaryen = execFileSync("em-config", ["BINARYEN_ROOT"], { encoding: "utf8" }).trim();
const features = "exception-handling simd reference-types bulk-memory nontrapping-float-to-int multivalue".split(" ");

function run(tool, args, input) {
  const flags = features.map((feature) => `--enable-${feature}`);
  return execFileSync(join(binaryen, "bin", tool), [...args, ...flags], {
    input,
    maxBuffer: Infinity,
    encoding: "utf8",
  });
}

const listing = run("wasm-opt", [file, "--print-stack-ir", "--quiet"]);
run("wasm-as", ["-", "-o", file], listing.replace(/call_indirect.*(?=\n\s*(try|catch|delegate))/g, "$& nop"));
