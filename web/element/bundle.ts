// The built script is one named function, called with the gzipped wasm (scripts/bundle-app.mjs). Its own text is then
// at hand for a worker and for the single-file download, even where nothing may be fetched.
declare const clusterLabBundle: (packedWasm?: string) => void;
declare const packedWasm: string;

export const workerSource = () => `(${clusterLabBundle})();`;
export const scriptSource = () => `(${clusterLabBundle})("${packedWasm}");`;

/** Where the script came from, if it has a file of its own. */
export const scriptAddress = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src;

/** Tells this build from others. A gzip stream ends in the checksum and length of its contents. */
export const buildId = () => packedWasm.slice(-16);

async function compile() {
  const letters = atob(packedWasm);
  const packed = new Uint8Array(letters.length);
  for (let index = 0; index < packed.length; index++) packed[index] = letters.charCodeAt(index);
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once, for every lab and worker of the page. */
export function compiledModule() {
  compiled ??= compile();
  return compiled;
}
