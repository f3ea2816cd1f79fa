// Mouse, pen, touch and wheel. The page scrolls as usual unless the lab has a use for the gesture.
import type { Position, Screen } from "./engine.ts";
import { isField } from "./mirror.ts";
import type { Parts } from "./parts.ts";
import { scaleOf } from "./surroundings.ts";
import type { View } from "./view.ts";

interface Place {
  clientX: number;
  clientY: number;
}

/** Pixels for each of WheelEvent's units: a pixel, a line and a page. */
const wheelUnits = [1, 16, 400];
/** ImGui's number for each of the DOM's mouse buttons. */
const imguiButtons = [0, 2, 1];
/** A click within this many milliseconds of a release comes from that release. */
const clickDelay = 50;
/** A finger that moves this many pixels is scrolling. */
const touchSlop = 6;
/** A pinch on a trackpad comes as many small turns, and a wheel's notch as one large one that counts as this. */
const largestTurn = 25;

function placeOn(stage: HTMLElement, { clientX, clientY }: Place): Position {
  const { left, top } = stage.getBoundingClientRect();
  const scale = scaleOf(stage);
  return { x: (clientX - left) / scale, y: (clientY - top) / scale };
}

export function listenToPointer({ stage, host, root }: Parts, view: View, screen: Screen) {
  let press: { id: number; button: number } | undefined;
  let pressedElement: EventTarget | null = null;
  let focusedBeforePress: Element | null = null;
  let releasedAt = Number.NEGATIVE_INFINITY;

  const move = (event: PointerEvent) => {
    const { x, y } = placeOn(stage, event);
    screen.movePointer(x, y, event.pointerType === "touch", event.shiftKey);
    view.request();
  };

  const takeFocus = (target: EventTarget | null) => {
    if (isField(target)) return;
    const keepsFocus = root.activeElement && !isField(root.activeElement);
    const control = (target as Element).closest<HTMLElement>('[tabindex="0"]') ?? (keepsFocus ? null : stage);
    control?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  };

  const release = () => {
    if (press) screen.pressPointer(press.button, false);
    press = undefined;
    view.respond();
  };

  const cancel = () => {
    if (!press) return;
    view.send("cancelPointer");
    screen.leavePointer();
    release();
  };

  stage.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return cancel();
    const button = imguiButtons[event.button];
    pressedElement = event.target;
    focusedBeforePress = root.activeElement;
    // The right button belongs to the browser's menu, and a control that is not on the screen takes only clicks.
    if (press || button === undefined || event.button === 2 || (event.target as Element).matches(".unseen")) return;
    press = { id: event.pointerId, button };
    // A finger may be about to scroll past, so it takes the focus when it lifts.
    if (event.pointerType !== "touch") takeFocus(event.target);
    // A field selects text by dragging. Any other element may be gone before the pointer lifts.
    if (event.isTrusted) (isField(event.target) ? event.target : stage).setPointerCapture(event.pointerId);
    move(event);
    screen.pressPointer(button, true);
    view.respond();
  });

  stage.addEventListener("pointermove", (event) => {
    if (press ? event.pointerId === press.id : event.pointerType !== "touch") move(event);
  });

  stage.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    const touch = event.pointerType === "touch";
    if (touch) takeFocus((pressedElement as Element).isConnected ? pressedElement : stage);
    move(event);
    release();
    releasedAt = event.timeStamp;
    if (touch) screen.leavePointer();
  });

  stage.addEventListener("pointercancel", cancel);
  stage.addEventListener("contextmenu", (event) => (view.holdsPointer ? event.preventDefault() : cancel()));

  stage.addEventListener("pointerleave", () => {
    if (press) return;
    screen.leavePointer();
    view.request();
  });

  // The browser would move the focus after the lab has, perhaps to something that the press has just put there.
  stage.addEventListener("mousedown", (event) => {
    const { target } = event;
    if (!isField(target) || target !== pressedElement) return event.preventDefault();
    if (target.role !== "spinbutton" || target === focusedBeforePress) return;
    // A number is typed over, not added to.
    event.preventDefault();
    target.focus({ preventScroll: true });
    target.select();
  });

  // A click that no press of ours led to comes from a screen reader or a script.
  stage.addEventListener("click", (event) => {
    event.preventDefault();
    const followsPress = event.detail > 0 || event.timeStamp - releasedAt < clickDelay;
    if (followsPress && !(event.target as Element).matches(".unseen")) return;
    view.send("activate", { control: view.mirror.idOf(event.target) });
  });

  stage.addEventListener("wheel", (event) => {
    const unit = wheelUnits[event.deltaMode] ?? 1;
    const at = placeOn(stage, event);
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    if (event.ctrlKey || event.metaKey) {
      const amount = Math.exp(-Math.max(-largestTurn, Math.min(largestTurn, y)) / 100);
      if (view.send("zoom", { at, amount })) event.preventDefault();
    } else if (!(event.target instanceof HTMLTextAreaElement && event.target.matches(":focus"))) {
      const shift = event.shiftKey && x === 0 ? { x: y, y: 0 } : { x, y };
      if (view.send("scroll", { at, shift })) event.preventDefault();
    }
  });

  listenToTouches(stage, host, view, cancel);
}

/** Touch events, unlike pointer events, let the lab decide for each gesture whether the page may scroll. */
function listenToTouches(stage: HTMLElement, host: Element, view: View, cancel: () => void) {
  let start: Position;
  let last: ReturnType<typeof measure>;

  function measure({ touches }: TouchEvent) {
    const own = [...touches].filter(({ target }) => target === host || stage.contains(target as Node));
    const [first = { x: 0, y: 0 }, second = first] = own.map((touch) => placeOn(stage, touch));
    const center = { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    return { center, spread: Math.hypot(first.x - second.x, first.y - second.y) };
  }

  function moved(event: TouchEvent) {
    if (!event.cancelable) return;
    const [before, now] = [last, measure(event)];
    last = now;
    const shift = { x: now.center.x - before.center.x, y: now.center.y - before.center.y };
    let used = view.holdsPointer;
    if (now.spread > 0 && before.spread > 0) {
      used = view.send("zoom", { at: now.center, shift, amount: now.spread / before.spread });
    } else if (
      !used &&
      !isField(event.target) &&
      Math.hypot(now.center.x - start.x, now.center.y - start.y) > touchSlop
    ) {
      used = view.send("scroll", { at: start, shift: { x: -shift.x, y: -shift.y } });
      if (used) cancel();
    }
    if (!used) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function regroup(event: TouchEvent) {
    last = measure(event);
    start = last.center;
  }

  stage.addEventListener("touchstart", (event) => {
    regroup(event);
    // A touch's events go to the element where it began, even once that has left the page.
    const onTarget = event.target as HTMLElement;
    onTarget.addEventListener("touchmove", moved, { passive: false });
    onTarget.addEventListener("touchend", regroup, { once: true });
  });
}
