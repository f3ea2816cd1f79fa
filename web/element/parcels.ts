// Moves bytes in and out of the wasm in slices, with a pause for the page after each.
import { attempt, type Engine, type Parcel } from "./engine.ts";
import { nextTask } from "./tasks.ts";

const sliceBytes = 4 << 20;

async function inSlices(length: number, copy: (from: number, to: number) => void) {
  for (let from = 0; from < length; from += sliceBytes) {
    if (length > sliceBytes) await nextTask();
    copy(from, from + sliceBytes);
  }
  if (length > sliceBytes) await nextTask();
}

/** Takes the bytes out of a parcel, and frees it. */
export async function unwrap(parcel: Parcel) {
  try {
    const bytes = new Uint8Array(parcel.view().length);
    await inSlices(bytes.length, (from, to) => bytes.set(parcel.view().subarray(from, to), from));
    return bytes;
  } finally {
    parcel.delete();
  }
}

/** Lends `use` a parcel of the bytes. */
export async function withParcel<Value>(engine: Engine, bytes: Uint8Array, use: (parcel: Parcel) => Value) {
  const parcel = attempt(engine, () => engine.Parcel.ofSize(bytes.length));
  try {
    await inSlices(bytes.length, (from, to) => parcel.view().set(bytes.subarray(from, to), from));
    return await attempt(engine, () => use(parcel));
  } finally {
    parcel.delete();
  }
}
