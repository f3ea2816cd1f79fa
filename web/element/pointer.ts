// Mouse, pen, touch and wheel. The page scrolls as usual unless the lab has a use for the gesture.
import type { Screen } from "./engine.ts";
import { isField } from "./mirror.ts";
import type { Parts } from "./parts.ts";
import { placeOn } from "./surroundings.ts";
import { holdDelay, intentOf, listenToTouches, mayBeSwipe } from "./touch.ts";
import type { View } from "./view.ts";

interface Press {
  down: PointerEvent;
  /** A finger that may yet turn out to be scrolling. */
  inDoubt: boolean;
  /** The lab has heard of it. */
  isGiven: boolean;
}

/** Pixels for each of WheelEvent's units: a pixel, a line and a page. */
const wheelUnits = [1, 16, 400];
/** A click within this many milliseconds of a release comes from that release. */
const clickDelay = 50;
/** A pinch on a trackpad comes as many small turns, and a wheel's notch as one large one that counts as this. */
const largestTurn = 25;

export function listenToPointer({ stage, host, root }: Parts, view: View, screen: Screen) {
  let press: Press | undefined;
  let pressedElement: EventTarget | null = null;
  let focusedBeforePress: Element | null = null;
  let releasedAt = Number.NEGATIVE_INFINITY;

  const move = (event: PointerEvent) => {
    const { x, y } = placeOn(stage, event);
    screen.movePointer(x, y, event.pointerType === "touch");
    view.request();
  };

  const takeFocus = (target: EventTarget | null) => {
    if (isField(target)) return;
    const keepsFocus = root.activeElement && !isField(root.activeElement);
    const control = (target as Element).closest<HTMLElement>('[tabindex="0"]') ?? (keepsFocus ? null : stage);
    control?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  };

  const give = () => {
    if (!press || press.isGiven) return;
    press.isGiven = true;
    move(press.down);
    screen.pressPointer(true);
    view.respond();
  };

  const release = () => {
    if (press) screen.pressPointer(false);
    press = undefined;
    view.respond();
  };

  const cancel = () => {
    if (!press?.isGiven) press = undefined;
    if (!press) return;
    view.send("cancelPointer");
    screen.leavePointer();
    release();
  };

  stage.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return cancel();
    pressedElement = event.target;
    focusedBeforePress = root.activeElement;
    // The other buttons belong to the browser, and a control that is not on the screen takes only clicks.
    if (press || event.button !== 0 || (event.target as Element).matches(".unseen")) return;
    press = { down: event, inDoubt: mayBeSwipe(event), isGiven: false };
    // A finger may be about to scroll past, so it takes the focus when it lifts.
    if (event.pointerType !== "touch") takeFocus(event.target);
    // A field selects text by dragging. Any other element may be gone before the pointer lifts.
    if (event.isTrusted) (isField(event.target) ? event.target : stage).setPointerCapture(event.pointerId);
    if (press.inDoubt) setTimeout(() => press?.down === event && give(), holdDelay);
    else give();
  });

  stage.addEventListener("pointermove", (event) => {
    if (press ? event.pointerId !== press.down.pointerId : event.pointerType === "touch") return;
    if (press?.inDoubt) {
      const intent = intentOf(press.down, event);
      if (!intent) return;
      if (intent === "scroll") return cancel();
      press.inDoubt = false;
      give();
    }
    move(event);
  });

  stage.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.down.pointerId) return;
    give();
    const touch = event.pointerType === "touch";
    if (touch) takeFocus((pressedElement as Element).isConnected ? pressedElement : stage);
    move(event);
    // The last of a quick drag may not have had its frame.
    if (view.holdsPointer) view.respond();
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
