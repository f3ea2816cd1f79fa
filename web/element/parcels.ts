// Moves values and files in and out of the wasm in pieces, with pauses for the page between them.
import { attempt, type Engine, type Parcel } from "./engine.ts";
import { nextTask } from "./tasks.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** A parcel outside the wasm. */
export interface Packet {
  /** A file has none. */
  head?: Bytes;
  body: Bytes;
}

const bytesPerTask = 2 << 20;

/** Each piece, with its place in the body. A piece is good only until the next call into the wasm. */
function* piecesOf(parcel: Parcel) {
  for (let index = 0, from = 0; index < parcel.pieces(); index++) {
    const piece = parcel.piece(index);
    const { length } = piece;
    yield { piece, from, to: from + length };
    from += length;
  }
}

async function atLeisure(parcel: Parcel, copy: (piece: Bytes, from: number, to: number) => void) {
  let paused = 0;
  for (const { piece, from, to } of piecesOf(parcel)) {
    copy(piece, from, to);
    if (to - paused < bytesPerTask) continue;
    paused = to;
    await nextTask();
  }
}

function emptyPacket(parcel: Parcel) {
  return { head: parcel.head().slice(), body: new Uint8Array(parcel.bytesInPieces()) };
}

// These three free the parcel.

export function unwrapAtOnce(parcel: Parcel) {
  const packet = emptyPacket(parcel);
  for (const { piece, from } of piecesOf(parcel)) packet.body.set(piece, from);
  parcel.delete();
  return packet;
}

export async function unwrap(parcel: Parcel) {
  try {
    const packet = emptyPacket(parcel);
    await atLeisure(parcel, (piece, from) => packet.body.set(piece, from));
    return packet;
  } finally {
    parcel.delete();
  }
}

export async function unwrapAsBlob(parcel: Parcel, type = "") {
  try {
    const parts: Blob[] = [];
    await atLeisure(parcel, (piece) => parts.push(new Blob([piece])));
    return { head: parcel.head().slice(), body: new Blob(parts, { type }) };
  } finally {
    parcel.delete();
  }
}

/** Lends `use` a parcel of the packet. */
export async function withParcel<Value>(engine: Engine, { head, body }: Packet, use: (parcel: Parcel) => Value) {
  const parcel = attempt(engine, () => (head ? engine.Parcel.forValue(head) : engine.Parcel.forFile(body.length)));
  try {
    await atLeisure(parcel, (piece, from, to) => piece.set(body.subarray(from, to)));
    return await attempt(engine, () => use(parcel));
  } finally {
    parcel.delete();
  }
}
