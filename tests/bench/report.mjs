// The measurements as Markdown.

const figure = (value) => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString("en");
export const duration = (seconds) => (seconds < 1 ? `${figure(seconds * 1000)} ms` : `${figure(seconds)} s`);
const time = (result) => result.failure ?? duration(result.first);

export function table(header, lines) {
  if (lines.length === 0) return "";
  return [header, header.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

function work({ title, task: { work, rows, columns, shape = "blobs" } }) {
  const count = rows.toLocaleString("en");
  const size = work.endsWith("matrix") ? `a matrix of ${count}` : `${count} × ${columns.toLocaleString("en")}`;
  return `${title}, ${size}${shape === "blobs" ? "" : `, ${shape}`}`;
}

const fastest = (peers, key) => peers.toSorted((a, b) => (a[key] ?? Infinity) - (b[key] ?? Infinity))[0];
const speed = (peers, ours, key) => fastest(peers, key)?.[key] / ours?.[key];

function ratio(times, floor) {
  if (Number.isNaN(times)) return "";
  return `${figure(times)}×${floor ? ` (${times < floor ? "**short** of" : "goal"} ${floor})` : ""}`;
}

export const differing = ({ native, peers }) => [native, ...peers].filter((one) => !one.failure && !one.agrees);

export function lineOf(race) {
  const { row, wasm, native, peers } = race;
  const peer = fastest(peers, "first");
  const ours = wasm ?? native;
  const memory = `${Math.round(ours.megabytes)} MB${ours.megabytes > row.megabytes ? ` (**over** ${row.megabytes})` : ""}`;
  const faults = differing(race).map(({ name, gap }) => `; **${name} differs** by ${gap.toExponential(0)}`);
  return [
    `\`${row.name}\``,
    work(row) + faults.join(""),
    peer ? `${peer.name}, ${time(peer)}` : "",
    ours.failure ?? `${time(ours)}, ${memory}`,
    ratio(speed(peers, wasm, "first"), row.floor),
    ratio(speed(peers, wasm, "seconds")),
    native.failure ?? (peer ? ratio(speed(peers, native, "first"), row.nativeFloor) : time(native)),
  ];
}

const header = ["Row", "Work", "Fastest peer", "Ours", "First call", "Best call", "Native, first call"];
export const raceTable = (races) => table(header, races.map(lineOf));

export function worstOf(races) {
  if (races.length === 0) return "";
  const first = ({ peers, wasm }) => speed(peers, wasm, "first") || 0;
  const sorted = races.toSorted((a, b) => first(a) - first(b));
  const middle = ratio(first(sorted[Math.floor(sorted.length / 2)]));
  const lines = sorted.slice(0, 5).map((race) => lineOf(race).slice(0, 5));
  return `Of ${races.length} random tasks the median is ${middle}, and these are the worst:\n\n${table(header.slice(0, 5), lines)}`;
}

export const startingLine = ([empty, ours]) =>
  `A script that imports the library and clusters three points takes ${duration(ours)}, which is ` +
  `${figure(ours / empty)} times as long as an empty one (${ours > 1.6 * empty ? "**over**" : "goal"} 1.6).\n`;
