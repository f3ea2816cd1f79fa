/** Compiles wasm that a bundle carries gzipped and in base64. */
export async function compilePacked(packedWasm: string): Promise<WebAssembly.Module> {
  const letters = atob(packedWasm);
  // Uint8Array.from would hold up the page for several times as long.
  const gzipped = new Uint8Array(letters.length);
  for (let index = 0; index < gzipped.length; index++) gzipped[index] = letters.charCodeAt(index);
  const bytes = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}
