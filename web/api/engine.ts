import create, { type Core, type Input, packedWasm } from "emscripten:core";
import { compilePacked } from "./unpack.ts";

/** A wasm memory never shrinks, so an instance that has grown past this is dropped after its call. */
const keptBytes = 512 << 20;

interface Engine {
  core: Core;
  memory: WebAssembly.Memory;
}

let compiled: Promise<WebAssembly.Module> | undefined;
let starting: Promise<void> | undefined;
let current: Engine | undefined;

async function start(): Promise<Engine> {
  compiled ??= compilePacked(packedWasm);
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

/** Not `slice`, which in a Node Buffer shares the memory. */
export const copyOf = ({ values, labels, newRows, ...rest }: Input): Input => ({
  ...rest,
  values: values instanceof Float64Array ? new Float64Array(values) : new Uint8Array(values),
  labels: labels?.slice(),
  newRows: newRows && copyOf(newRows),
});

function started(): Promise<void> {
  starting ??= start()
    .then((engine) => {
      current = engine;
    })
    .finally(() => {
      starting = undefined;
    });
  return starting;
}

/** Reads the input before it returns its promise, so the caller is free to reuse its arrays. */
export async function run<Result>(command: string, given: Input, settings: string[]): Promise<Result> {
  const input = current ? given : copyOf(given);
  // A call that was waiting ahead of this one may drop the instance again.
  while (!current) await started();
  const engine = current;
  // If the wasm stops without cleaning up, the next call gets a new instance.
  current = undefined;
  const outcome = engine.core.run(command, input, settings);
  if (engine.memory.buffer.byteLength <= keptBytes) current = engine;
  if (typeof outcome === "string") throw new Error(outcome);
  return outcome as Result;
}
