import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

// Node has no xz, but the Python that runs Emscripten has.
const xz = `import lzma, sys
filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 21, "pb": 0, "lc": 4}]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_NONE, filters=filters))`;

const decoderScript = readFileSync(new URL(import.meta.resolve("xz-decompress")), "utf8");

/** What esbuild must define for web/api/unpack.ts. The package has its wasm only inside its script. */
export const unpacking = { xzDecoder: `"${decoderScript.match(/application\/wasm;base64,([\w+/=]+)/)[1]}"` };

/** A wasm file for a bundle to carry: packed with xz, which is a fifth smaller than gzip, and spelled in base64. */
export function packWasm(path) {
  return execFileSync("python3", ["-c", xz], { input: readFileSync(path), maxBuffer: Infinity }).toString("base64");
}
