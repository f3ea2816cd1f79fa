// The shadow tree of a lab. It is built without markup, so that a strict content security policy allows it.
import css from "./style.css";

export type Parts = ReturnType<typeof buildParts>;

let sheet: CSSStyleSheet | undefined;

function box(className: string, ...children: Element[]) {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

export function buildParts(host: HTMLElement) {
  const root = host.attachShadow({ mode: "open" });
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  root.adoptedStyleSheets = [sheet];

  const mirror = box("mirror");
  // Until there are controls, Tab stops here, which scrolls the lab into view and starts it.
  const stage = Object.assign(box("stage", mirror), { role: "group", ariaLabel: "Cluster Lab", tabIndex: 0 });
  const scroller = box("scroller", stage);
  const strut = box("strut");
  const printed = box("printed");
  const frame = box("frame", strut, printed, scroller);
  root.append(frame);
  return { host, root, frame, strut, printed, scroller, stage, mirror };
}

/** Says why the lab cannot run, and shows the author's own content in its place. */
export function showFallback({ root }: Parts, reason: string) {
  const message = Object.assign(document.createElement("p"), { role: "alert", textContent: reason });
  root.replaceChildren(message, document.createElement("slot"));
}
