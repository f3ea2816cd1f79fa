// A lab that fills a frame of another site's page.
import type { Parts } from "./parts.ts";
import type { View } from "./view.ts";

const tallest = 4000;
const threshold = Array.from({ length: 21 }, (_, step) => step / 20);

/** Asks for the height that the panes need, in the words that Canvas knows, but never for less than the author gave. */
function askForHeight({ host, scroller, stage }: Parts) {
  let given = 0;
  let asked = 0;
  const ruler = stage.appendChild(Object.assign(document.createElement("div"), { className: "ruler" }));
  const sizes = new ResizeObserver(() => {
    if (innerHeight === 0 || scroller.matches(":fullscreen, [popover]")) return;
    given ||= innerHeight;
    asked ||= given;
    const needed = ruler.offsetHeight + host.offsetHeight - scroller.offsetHeight;
    const height = Math.max(given, Math.min(needed, tallest));
    if (height !== asked) parent.postMessage(JSON.stringify({ subject: "lti.frameResize", height }), "*");
    asked = height;
  });
  sizes.observe(scroller);
  sizes.observe(ruler);
}

/** A frame can be taller than the window, and its dialogs must open where the reader is looking. */
function followTheWindow({ scroller, stage }: Parts, view: View) {
  const seen = new IntersectionObserver(
    (entries) => {
      const entry = entries.at(-1);
      view.seenThrough = entry?.isIntersecting ? entry.intersectionRect : undefined;
      view.request();
    },
    { threshold },
  );
  seen.observe(scroller);
  // The frame hears nothing of its page's scrolling, but a new observation reports at once.
  for (const type of ["pointerdown", "keydown", "click"]) {
    stage.addEventListener(type, () => {
      seen.disconnect();
      seen.observe(scroller);
    });
  }
}

export function fitFrame(parts: Parts, view: View) {
  askForHeight(parts);
  followTheWindow(parts, view);
}
