/** The wasm of xz-decompress, in base64. The bundler fills it in (scripts/pack-wasm.mjs). */
declare const xzDecoder: string;

interface Decoder {
  memory: WebAssembly.Memory;
  create_context(): number;
  supply_input(context: number, length: number): void;
  /** 0 if there is more to come, and 1 at the end. */
  get_next_output(context: number): number;
}

/** The words of a decoder's context. */
const [bufferSize, inputStart, inputUsed, inputSize, outputStart, outputSize] = [0, 1, 2, 3, 4, 5];

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/**
 * Compiles what scripts/pack-wasm.mjs packed, and waits for `pause` after each slice.
 * It calls the decoder without its streams, since Node takes longer to load those than to unpack.
 */
export async function compilePacked(packed: string, pause?: () => Promise<void>): Promise<WebAssembly.Module> {
  const decoder = (await WebAssembly.instantiate(bytesOf(xzDecoder))).instance.exports as unknown as Decoder;
  const context = decoder.create_context();
  const word = (place: number) => new Uint32Array(decoder.memory.buffer, context)[place] ?? 0;
  const slices: Uint8Array[] = [];
  let rest = bytesOf(packed);
  for (let status = 0; status !== 1; await pause?.()) {
    if (word(inputUsed) === word(inputSize)) {
      const input = rest.subarray(0, word(bufferSize));
      rest = rest.subarray(input.length);
      new Uint8Array(decoder.memory.buffer).set(input, word(inputStart));
      decoder.supply_input(context, input.length);
    }
    status = decoder.get_next_output(context);
    if (status > 1) throw new Error("This copy of Cluster Lab is damaged. Download it again.");
    slices.push(new Uint8Array(decoder.memory.buffer, word(outputStart), word(outputSize)).slice());
    new Uint32Array(decoder.memory.buffer, context)[outputSize] = 0;
  }
  const wasm = new Uint8Array(slices.reduce((length, slice) => length + slice.length, 0));
  let filled = 0;
  for (const slice of slices) {
    wasm.set(slice, filled);
    filled += slice.length;
  }
  return WebAssembly.compile(wasm);
}
