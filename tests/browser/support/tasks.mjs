// Times tasks by the processor time of the page's thread, which leaves out the wait for software WebGL.
import assert from "node:assert/strict";

/** The milliseconds of each task on the page's thread during `work`, from the longest. */
export async function tasksDuring(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // The browser draws parts of its own window in renderers too.
  const frames = traceEvents
    .flatMap(({ args }) => args?.data?.frames ?? [])
    .filter(({ url }) => url.startsWith("http"));
  const threads = traceEvents.filter(
    ({ args, pid }) => args?.name === "CrRendererMain" && frames.some(({ processId }) => processId === pid),
  );
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && threads.some((thread) => thread.pid === pid && thread.tid === tid),
  );
  assert.ok(tasks.length > 0, "The trace has no tasks of the page");
  return tasks.map(({ tdur = 0 }) => Math.round(tdur / 100) / 10).sort((a, b) => b - a);
}

/** Unlike `settled`, this does not ask for the result, which at this size is itself a long task. */
export function quiet(lab) {
  return lab.evaluate(async ({ shadowRoot }) => {
    for (let seen; seen !== requestAnimationFrame.count || shadowRoot.querySelector("[role=progressbar]"); ) {
      seen = requestAnimationFrame.count;
      await new Promise((resolve) => setTimeout(resolve, 400));
      await new Promise(requestAnimationFrame.uncounted);
    }
  });
}
