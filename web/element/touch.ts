// What a finger means. Up or down it scrolls, whatever it lands on; it drags once it has rested, or if it sets off sideways.
import type { Position } from "./engine.ts";
import { isField } from "./mirror.ts";
import { isFramed } from "./places.ts";
import { placeOn } from "./surroundings.ts";
import type { View } from "./view.ts";

/** In milliseconds, and short of the long press that opens a phone's menu. */
export const holdDelay = 350;
/** A finger that moves no more pixels than this is at rest. */
const slop = 8;

function scrolls(target: EventTarget) {
  if (!(target instanceof Element) || target.scrollHeight <= target.clientHeight + 1) return false;
  return target === document.scrollingElement || /auto|scroll/.test(getComputedStyle(target).overflowY);
}

export function mayBeSwipe(down: PointerEvent) {
  if (down.pointerType !== "touch") return false;
  if ((down.target as Element).matches(".takes-swipes")) return false;
  return isFramed() || down.composedPath().some(scrolls);
}

/** Undefined while the finger is at rest. The events' own times count, since a busy page hears of them late. */
export function intentOf(down: PointerEvent, now: PointerEvent) {
  const across = Math.abs(now.clientX - down.clientX);
  const along = Math.abs(now.clientY - down.clientY);
  if (Math.hypot(across, along) <= slop) return undefined;
  return now.timeStamp - down.timeStamp >= holdDelay || across > 2 * along ? "drag" : "scroll";
}

/** Touch events, unlike pointer events, let the lab decide for each gesture whether the page may scroll. */
export function listenToTouches(stage: HTMLElement, host: Element, view: View, cancel: () => void) {
  let start: ReturnType<typeof measure>;
  let last: typeof start;
  /** A swipe keeps to the way that it set off, so that a wobble cannot hold it in a table that scrolls the other way. */
  let axis: keyof Position | undefined;

  function measure({ touches }: TouchEvent) {
    const own = [...touches].filter(({ target }) => target === host || stage.contains(target as Node));
    const [first = { x: 0, y: 0 }, second = first] = own.map((touch) => placeOn(stage, touch));
    const center = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    return { center, spread: Math.hypot(first.x - second.x, first.y - second.y) };
  }

  /** False where nothing in the lab scrolls that way, or it is at its end. The page then has the finger. */
  function scrollArea(to: Position, shift: Position) {
    const [across, along] = [to.x - start.center.x, to.y - start.center.y].map(Math.abs) as [number, number];
    if (!axis && Math.hypot(across, along) <= slop) return false;
    axis ??= across > along ? "x" : "y";
    const used =
      shift[axis] === 0 || view.send("scroll", { at: start.center, shift: { x: 0, y: 0, [axis]: -shift[axis] } });
    if (used) cancel();
    return used;
  }

  function moved(event: TouchEvent) {
    if (!event.cancelable) return;
    const [before, now] = [last, measure(event)];
    last = now;
    const shift = { x: now.center.x - before.center.x, y: now.center.y - before.center.y };
    const isSelecting = isField(event.target) && event.target.matches(":focus");
    const used =
      now.spread > 0 && before.spread > 0
        ? view.send("zoom", { at: now.center, shift, amount: now.spread / before.spread })
        : view.holdsPointer || (!isSelecting && scrollArea(now.center, shift));
    if (!used) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function regroup(event: TouchEvent) {
    start = last = measure(event);
    axis = undefined;
  }

  stage.addEventListener("touchstart", (event) => {
    // The page is still gliding from the last swipe, and this finger stops it.
    if (!event.cancelable) cancel();
    regroup(event);
    // A touch's events go to the element where it began, even once that has left the page.
    const onTarget = event.target as HTMLElement;
    onTarget.addEventListener("touchmove", moved, { passive: false });
    onTarget.addEventListener("touchend", regroup, { once: true });
  });
}
