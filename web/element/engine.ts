// What the C++ of src/platform/wasm/app offers and asks for.
import createEngine from "clusterlab-engine";
import { drawGlyph } from "./glyphs.ts";
import type { Page } from "./page.ts";
import type { Runner } from "./runner.ts";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Position {
  x: number;
  y: number;
}

/** See src/ui/control.hpp. */
export interface Control {
  id: number;
  parent: number;
  role: string;
  name: string;
  value: string;
  description: string;
  states: Record<string, string>;
  box: Rect;
  focusable: boolean;
  takesSwipes: boolean;
}

/** See src/ui/frame.hpp. */
export type EventKind = "focus" | "activate" | "text" | "key" | "scroll" | "zoom" | "cancelPointer";

export interface LabEvent {
  kind: EventKind;
  control: number;
  text: string;
  at: Position;
  shift: Position;
  amount: number;
}

export interface FrameInput {
  width: number;
  height: number;
  pixelRatio: number;
  seconds: number;
  visible: Rect;
  prefersDark: boolean;
  reducedMotion: boolean;
  coarsePointer: boolean;
}

export interface FrameOutput {
  /** Left out when nothing changed. A control that is as it was is just its id. */
  controls?: (Control | number)[];
  minimumHeight: number;
  wantsFocus: number;
  revealsFocus: boolean;
  usedEvent: boolean;
  holdsPointer: boolean;
  animating: boolean;
  dark: boolean;
  presenting: boolean;
  cursor: string;
  /** ImGui takes a pointer's changes one frame at a time. */
  inputWaiting: boolean;
}

/** One bitmap of coverage, placed from the pen on the baseline. */
export interface Glyph {
  advance: number;
  box: Rect;
  coverage: Uint8Array;
}

export interface Parcel {
  head(): Uint8Array<ArrayBuffer>;
  bytesInPieces(): number;
  pieces(): number;
  piece(index: number): Uint8Array<ArrayBuffer>;
  delete(): void;
}

export interface WorkerRunner {
  packJob(): Parcel;
  progressed(fraction: number): void;
  partlyFinished(result: Parcel): void;
  finished(result: Parcel): void;
  broke(message: string): void;
  runHere(): void;
}

export interface Screen {
  post(event: LabEvent): void;
  movePointer(x: number, y: number, touch: boolean): void;
  pressPointer(down: boolean): void;
  leavePointer(): void;
  frame(input: FrameInput): FrameOutput;
  startGraphics(canvas: HTMLCanvasElement): boolean;
  stopGraphics(): void;
  paint(): void;
  open(name: string, contents: Parcel, asNewRows: boolean): void;
  showText(title: string, contents: string): void;
  notify(message: string, isError: boolean): void;
  printable(): string;
}

/** A name, and a text or null for the default. */
export type Setting = [string, string | null];

/** Hears that a change has ended: made, perhaps with a warning; failed with this error; or cancelled, with none. */
export type Done = (message: string, isMade: boolean) => void;

export interface Session {
  screen(): Screen;
  runner(): WorkerRunner;
  accepts(...setting: Setting): boolean;
  set(settings: Setting[], done: Done): void;
  setting(name: string): string;
  showFirstExample(hasSettings: boolean): void;
  open(name: string, contents: Parcel, settings: Setting[], done: Done): void;
  isLoading(): boolean;
  forgetHistory(): void;
  hasUnsavedScenes(): boolean;
  markScenesUnsaved(): void;
  revision(): number;
  points(): number[][];
  setPoints(values: Float64Array, columns: number): void;
  link(): string;
  /** With the new rows, and the work that an exercise hides. */
  wholeLink(): string;
  travelsByName(): boolean;
  isSmall(): boolean;
  openLink(link: string): void;
  giveExerciseTo(student: string): void;
  /** Undefined while it is being worked out. */
  result(): object | undefined;
  step(count: number): void;
  cancel(): void;
  retry(): void;
  savedLabStart(): string;
  packDocument(): Parcel;
  bulkIsPacked(): boolean;
}

/** One instance of the wasm, with a memory of its own. It is freed with whatever holds it. */
export interface Engine {
  Session: new (page: Page, runner: Runner) => Session;
  Parcel: { forValue(head: Uint8Array): Parcel; forFile(size: number): Parcel };
  failureOf(work: () => void): string | undefined;
  checkSizeToOpen(bytes: number, start: Uint8Array): void;
  /** A view of the font file, good until the next call. */
  typeface(): Uint8Array<ArrayBuffer>;
  isLink(text: string): boolean;
  presentingZoom(width: number, height: number): number;
  savedLabBulk(document: Parcel): Parcel;
  runJob(job: Parcel, report: { progress(fraction: number): void; part(result: Parcel): void }): Parcel;
}

export function instantiate(module: WebAssembly.Module) {
  return new Promise<Engine>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    };
    createEngine({ instantiateWasm, drawGlyph }).then(resolve, reject);
  });
}

/** Does work that calls the engine, and turns a C++ exception into an Error with its message. */
export function attempt<Value>(engine: Engine, work: () => Value) {
  let value: Value | undefined;
  const failure = engine.failureOf(() => {
    value = work();
  });
  if (failure !== undefined) throw new Error(failure);
  return value as Value;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
