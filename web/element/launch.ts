import { compiledModule, scriptAddress, workerSource } from "./bundle.ts";
import type { Report, Request } from "./worker.ts";

export interface Launched {
  worker: Worker;
  /** Resolves if the worker ends, for any reason. */
  ended: Promise<unknown>;
}

let blobAddress: string | undefined;

function launchFrom(address: string, module: WebAssembly.Module) {
  const worker = new Worker(address, { name: "Cluster Lab" });
  const failed = new Promise((resolve) => {
    worker.onerror = (event) => resolve(event.preventDefault());
    worker.onmessageerror = resolve;
  });
  worker.postMessage({ module } satisfies Request);
  const answered = new Promise<Report>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
  });

  return Promise.race([answered, failed.then(() => undefined)]).then((report): Launched | undefined => {
    if (report?.kind !== "ready") return void worker.terminate();
    const killed = report.lock ? [navigator.locks.request(report.lock, () => {})] : [];
    return { worker, ended: Promise.race([failed, ...killed]) };
  });
}

/** A worker that is ready for jobs, or undefined where the page allows none. */
export async function launchWorker() {
  const module = await compiledModule();
  blobAddress ??= URL.createObjectURL(new Blob([workerSource()], { type: "text/javascript" }));
  // A policy that forbids a worker from a blob may allow one from the script's own file.
  for (const address of [blobAddress, scriptAddress]) {
    try {
      const launched = address && (await launchFrom(address, module));
      if (launched) return launched;
    } catch {}
  }
  return undefined;
}
