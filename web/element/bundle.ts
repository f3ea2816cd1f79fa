// The built script is one named function, called with the packed wasm (scripts/bundle-app.mjs). Its own text is then
// at hand for a worker and for the single-file download, even where nothing may be fetched.
import { compilePacked } from "../api/unpack.ts";
import { nextTask } from "./tasks.ts";

declare const clusterLabBundle: (packedWasm?: string) => void;
declare const packedWasm: string;

export const workerSource = () => `(${clusterLabBundle})();`;
export const scriptSource = () => `(${clusterLabBundle})("${packedWasm}");`;

/** Where the script came from, if it has a file of its own. */
export const scriptAddress = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once, for every lab and worker of the page. */
export function compiledModule() {
  compiled ??= compilePacked(packedWasm, nextTask);
  return compiled;
}
