// Transparent DOM elements over the canvas, one for each control: the way in for screen readers and keyboards.
import { Announcer } from "./announcer.ts";
import type { Control, Position } from "./engine.ts";

type Field = HTMLInputElement | HTMLTextAreaElement;

export function isField(target: unknown): target is Field {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** Roles whose name is their content. A live region is announced only when its content changes. */
const namedByContent = new Set(
  "text heading status alert listitem cell columnheader rowheader button tab option menuitem".split(" "),
);
/** States that are not ARIA attributes of a real input. */
const fieldStates = new Set(["multiline", "placeholder"]);

interface Node {
  control: Control;
  element: HTMLElement;
  words: HTMLElement;
  /** Where its children are placed from. */
  origin: Position;
}

function tagOf({ role, states }: Control) {
  if (role === "textbox" || role === "spinbutton") return states.multiline === "true" ? "textarea" : "input";
  return "div";
}

function setAttribute(element: Element, name: string, value: string | undefined) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function describeField(field: Field, control: Control, before: Control | undefined) {
  // Only a new value is written, since writing one moves the caret.
  if (control.value !== before?.value && control.value !== field.value) field.value = control.value;
  field.readOnly = control.states.readonly === "true" || control.states.disabled === "true";
  setAttribute(field, "placeholder", control.states.placeholder);
  setAttribute(field, "inputmode", control.role === "spinbutton" ? "numeric" : undefined);
  if (before) return;
  field.autocomplete = "off";
  field.autocapitalize = "off";
  field.spellcheck = false;
}

function describe({ element, words, control }: Node, before: Control | undefined) {
  const { role, name, value, states } = control;
  const byContent = namedByContent.has(role);
  setAttribute(element, "role", role === "text" || role === "textbox" ? undefined : role);
  setAttribute(element, "aria-label", byContent ? undefined : name);
  setAttribute(element, "aria-description", control.description);
  element.classList.toggle("takes-swipes", control.takesSwipes);
  if (control.focusable) element.tabIndex = 0;
  else if (element.tabIndex === 0) element.tabIndex = -1;
  for (const state in { ...before?.states, ...states }) {
    if (!fieldStates.has(state)) setAttribute(element, `aria-${state}`, states[state]);
  }
  if (isField(element)) return describeField(element, control, before);

  const content = byContent ? name : role === "combobox" ? value : "";
  if (words.textContent !== content) words.textContent = content;
  if (!content) words.remove();
  else if (!words.parentNode) element.prepend(words);
}

function place(node: Node, from: Position) {
  const { box } = node.control;
  const unseen = box.width <= 0 || box.height <= 0;
  node.origin = unseen ? from : box;
  node.element.classList.toggle("unseen", unseen);
  const { style } = node.element;
  style.left = `${node.origin.x - from.x}px`;
  style.top = `${node.origin.y - from.y}px`;
  style.width = `${unseen ? 1 : box.width}px`;
  style.height = `${unseen ? 1 : box.height}px`;
}

export class Mirror {
  readonly #root: HTMLElement;
  readonly #nodes = new Map<number, Node>();
  readonly #ids = new WeakMap<EventTarget, number>();
  readonly #announcer = new Announcer();

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  /** The control that an element mirrors, or 0. */
  idOf(target: EventTarget | null) {
    return (target && this.#ids.get(target)) ?? 0;
  }

  /** The dialog that is open, if any. */
  get dialog() {
    return this.#root.querySelector<HTMLElement>("[role=dialog]");
  }

  /** The focus picks it, so it is about to change. */
  followsFocus(id: number) {
    return /^(tab|radio)$/.test(this.#nodes.get(id)?.control.role ?? "");
  }

  focus(id: number) {
    const element = this.#nodes.get(id)?.element;
    if (!element) return;
    if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
    element.focus({ preventScroll: true });
    if (isField(element)) element.select();
  }

  /** `isInUse` says that the lab has the focus, and so should speak of what is new in it. */
  update(controls: (Control | number)[], isInUse: boolean) {
    const before = this.#statuses();
    this.#arrange(controls);
    this.#announcer.moveInto(this.dialog ?? this.#root);
    for (const { id, name, focusable } of isInUse ? this.#statuses() : []) {
      const isKnown = before.some((old) => old.id === id || old.name === name);
      // One that can take the focus is read when it does.
      if (name && !isKnown && !focusable) this.#announcer.say(name);
    }
  }

  #statuses() {
    return [...this.#nodes.values()].map(({ control }) => control).filter(({ role }) => role === "status");
  }

  #arrange(controls: (Control | number)[]) {
    const kept = new Set(controls.map((control) => (typeof control === "number" ? control : control.id)));
    for (const [id, { element }] of this.#nodes) {
      if (kept.has(id)) continue;
      element.remove();
      this.#nodes.delete(id);
    }

    const changed = new Set<Node | undefined>();
    const lastChild = new Map<Element, Element>();
    for (const control of controls) {
      const node = typeof control === "number" ? this.#nodes.get(control) : this.#nodeOf(control);
      if (!node) continue;
      const parent = this.#nodes.get(node.control.parent);
      if (typeof control !== "number" || changed.has(parent)) {
        changed.add(node);
        place(node, parent?.origin ?? { x: 0, y: 0 });
      }

      // An element that is moved loses the focus, so only those out of order are.
      const container = parent?.element ?? this.#root;
      const previous = lastChild.get(container) ?? (parent?.words.parentNode ? parent.words : undefined);
      const next = previous ? previous.nextSibling : container.firstChild;
      if (next !== node.element) container.insertBefore(node.element, next);
      lastChild.set(container, node.element);
    }
  }

  #nodeOf(control: Control) {
    let node = this.#nodes.get(control.id);
    const before = node?.control;
    if (node) {
      node.control = control;
    } else {
      const element = document.createElement(tagOf(control));
      node = { control, element, words: document.createElement("span"), origin: control.box };
      this.#nodes.set(control.id, node);
      this.#ids.set(element, control.id);
      // An alert is surest to be heard if it is in the page before its words are.
      if (control.role === "alert") this.#root.append(element);
      if (control.role === "dialog") element.tabIndex = -1;
    }
    describe(node, before);
    return node;
  }
}
