// Runs a lab's large jobs in a worker. Without shared memory the one way to stop a job is to end its worker.
import { attempt, type Engine, messageOf, type WorkerRunner } from "./engine.ts";
import { type Launched, launchWorker } from "./launch.ts";
import { unwrap, withParcel } from "./parcels.ts";
import { nextTask } from "./tasks.ts";
import type { Report, Request } from "./worker.ts";

/** The longest that a job may hold up a page that allows no worker, in seconds. */
const longestWithoutWorker = 1;
/** An idle worker is ended after this many milliseconds, to give back its memory. */
const idleLife = 10_000;

const messages = {
  forbidden:
    "This is too large to work out here, because the page does not allow Web Workers. " +
    "Use less data, or open the lab in a tab of its own.",
  died: "The calculation stopped unexpectedly, perhaps for lack of memory. Your work is safe.",
};

export class Runner {
  readonly #engine: Engine;
  readonly #lab: () => WorkerRunner;
  readonly #onNews: () => void;
  #launched: Promise<Launched | undefined> | undefined;
  /** Stands for the job in hand. Whatever is heard of any other is dropped. */
  #job: { sent: boolean } | undefined;
  #idleTimer = 0;

  constructor(engine: Engine, lab: () => WorkerRunner, onNews: () => void) {
    this.#engine = engine;
    this.#lab = lab;
    this.#onNews = onNews;
  }

  start(expectedSeconds: number) {
    const job = { sent: false };
    this.#job = job;
    clearTimeout(this.#idleTimer);
    this.#run(job, expectedSeconds).catch((error) => {
      if (this.#job !== job) return;
      this.endWorker();
      this.#finish((lab) => lab.broke(messageOf(error)));
    });
  }

  cancel() {
    if (this.#job?.sent) this.endWorker();
    this.#rest();
  }

  endWorker() {
    this.#launched?.then((launched) => launched?.worker.terminate());
    this.#launched = undefined;
  }

  async #run(job: { sent: boolean }, expectedSeconds: number) {
    const launched = await this.#worker();
    await nextTask();
    if (this.#job !== job) return;
    if (!launched) {
      if (expectedSeconds > longestWithoutWorker) throw new Error(messages.forbidden);
      return this.#finish((lab) => lab.runHere());
    }

    const packet = await unwrap(attempt(this.#engine, () => this.#lab().packJob()));
    if (this.#job !== job) return;
    job.sent = true;
    // Reports are taken in order, though copying one in takes several tasks.
    let heard = Promise.resolve();
    await new Promise((_, fail) => {
      launched.ended.then(() => fail(new Error(messages.died)));
      launched.worker.onmessage = ({ data }: MessageEvent<Report>) => {
        heard = heard.then(() => this.#hear(job, data)).catch(fail);
      };
      launched.worker.postMessage({ job: packet } satisfies Request, [packet.body.buffer]);
    });
  }

  #worker() {
    if (!this.#launched) {
      const launching = launchWorker();
      this.#launched = launching;
      launching.then((launched) => launched?.ended.then(() => this.#launched === launching && this.endWorker()));
    }
    return this.#launched;
  }

  async #hear(job: object, report: Report) {
    if (this.#job !== job || report.kind === "ready") return;
    if (report.kind === "broken") throw new Error(`${messages.died} (${report.message})`);
    if (report.kind === "progress") return this.#tell((lab) => lab.progressed(report.fraction));
    await withParcel(this.#engine, report.packet, (result) => {
      if (this.#job !== job) return;
      if (report.kind === "part") this.#tell((lab) => lab.partlyFinished(result));
      else this.#finish((lab) => lab.finished(result));
    });
  }

  #rest() {
    this.#job = undefined;
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.endWorker(), this.#launched ? idleLife : 0);
  }

  /** The lab may start its next job as soon as it hears of this one's end. */
  #finish(news: (lab: WorkerRunner) => void) {
    this.#rest();
    try {
      this.#tell(news);
    } catch (error) {
      this.#tell((lab) => lab.broke(messageOf(error)));
    }
  }

  #tell(news: (lab: WorkerRunner) => void) {
    attempt(this.#engine, () => news(this.#lab()));
    queueMicrotask(this.#onNews);
  }
}
