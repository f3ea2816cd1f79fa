import create, { type Core, type Input, packedWasm } from "emscripten:core";
import { XzReadableStream } from "xz-decompress";

/** A wasm memory never shrinks, so an instance that has grown past this is dropped after its call. */
const keptBytes = 512 << 20;

interface Engine {
  core: Core;
  memory: WebAssembly.Memory;
}

let compiled: Promise<WebAssembly.Module> | undefined;
let current: Promise<Engine> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const letters = atob(packedWasm);
  const packed = new Blob([new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index))]);
  return WebAssembly.compile(await new Response(new XzReadableStream(packed.stream())).arrayBuffer());
}

async function start(): Promise<Engine> {
  compiled ??= compile();
  const module = await compiled;
  return new Promise((resolve, reject) => {
    let memory: WebAssembly.Memory;
    create({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => {
            memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory) ?? memory;
            receive(instance);
          })
          .catch(reject);
      },
    }).then((core) => resolve({ core, memory }), reject);
  });
}

export async function run<Result>(command: string, input: Input, settings: string[]): Promise<Result> {
  let outcome: object | string;
  try {
    current ??= start();
    const awaited = current;
    const { core, memory } = await awaited;
    // A call that was waiting ahead of this one has dropped that instance.
    if (awaited !== current) return run(command, input, settings);
    outcome = core.run(command, input, settings);
    if (memory.buffer.byteLength > keptBytes) current = undefined;
  } catch (error) {
    // The wasm stopped without cleaning up, so the next call gets a new instance.
    current = undefined;
    throw error;
  }
  if (typeof outcome === "string") throw new Error(outcome);
  return outcome as Result;
}
