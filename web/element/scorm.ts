// Inside a SCORM 1.2 package (src/teach/homework/scorm.hpp), joins the page's labs to the course platform.

interface Platform {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** What cmi.suspend_data holds. */
const mostLetters = 4096;
const longestEntry = 1500;

/** A platform puts its API on a window above the package's, or above the one that opened it. */
function platformAbove(frame: Window | null): Platform | undefined {
  if (!frame) return;
  try {
    if (Reflect.get(frame, "API")?.LMSInitialize) return Reflect.get(frame, "API");
  } catch {} // A window of another site.
  return frame === frame.parent ? undefined : platformAbove(frame.parent);
}

const practiceLabs = () => [...document.querySelectorAll("cluster-lab[practice]")];

/** The heading of the next problem, in a package of several. */
export function headingAfter(lab: Element) {
  const next = lab.nextElementSibling;
  return next?.matches("[data-student] + h2") ? (next as HTMLElement) : undefined;
}

class Course {
  readonly #platform: Platform;
  /** The oldest entry comes first. */
  readonly #kept: URLSearchParams;
  readonly #began = Date.now();
  #saving = 0;
  #isOver = false;

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#kept = new URLSearchParams(this.get("suspend_data"));
    if (/^(not attempted)?$/.test(this.get("core.lesson_status"))) this.set("core.lesson_status", "incomplete");
    // Said at the start, so that a browser that is killed can resume too.
    this.set("core.exit", "suspend");
    addEventListener("pagehide", () => this.#finish());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  get(name: string) {
    return String(this.#platform.LMSGetValue(`cmi.${name}`) ?? "");
  }

  set(name: string, value: string | number) {
    if (this.#isOver) return;
    this.#platform.LMSSetValue(`cmi.${name}`, String(value));
    this.#saving ||= setTimeout(() => this.#save());
  }

  recall(key: string) {
    return this.#kept.get(key) ?? "";
  }

  /** When the room runs out, the oldest entries go, but never a score. */
  remember(key: string, words: string) {
    const kept = this.#kept;
    kept.delete(key);
    if (words && words.length <= longestEntry) kept.append(key, words);
    for (const old of [...kept.keys()]) {
      if (String(kept).length > mostLetters && !old.startsWith("score")) kept.delete(old);
    }
    this.set("suspend_data", String(kept));
  }

  /** Keeps a lab's place in its run, and once the frame is over, the state that the run starts from. */
  suspend(lab: Element, key: string, bookmark: string) {
    this.remember(key, bookmark);
    const index = practiceLabs().indexOf(lab);
    if (bookmark && index >= 0) queueMicrotask(() => this.remember(`lab${index}`, Reflect.get(lab, "state")));
  }

  #save() {
    clearTimeout(this.#saving);
    this.#saving = 0;
    this.#platform.LMSCommit("");
  }

  #finish() {
    if (this.#isOver) return;
    const time = new Date(Date.now() - this.#began);
    this.set("core.session_time", String(Math.floor(+time / 36e5)).padStart(2, "0") + time.toISOString().slice(13, 19));
    this.#save();
    this.#isOver = true;
    this.#platform.LMSFinish("");
  }
}

function say(words: string) {
  document.querySelector("main > output:first-of-type")?.replaceChildren(words);
}

/** Each lab counts alike, with the best run that was finished in it. */
function scorePractice(course: Course, labs: Element[]) {
  const bestOf = (index: number) => course.recall(`score${index}`);
  function tally() {
    const scores = labs.map((_, index) => bestOf(index)).filter(Boolean);
    const score = Math.round(scores.reduce((sum, one) => sum + Number(one), 0) / labs.length);
    const progress = labs.length > 1 ? `${scores.length} of ${labs.length} finished. ` : "";
    say(scores.length > 0 ? `${progress}Your score: ${score}%.` : "You can stop, and go on later.");
    return { score, isComplete: scores.length === labs.length };
  }
  tally();

  labs.forEach((lab, index) => {
    const state = course.recall(`lab${index}`);
    if (state) lab.setAttribute("state", state);
    else if (lab.hasAttribute("data-student")) lab.setAttribute("data-student", course.get("core.student_id"));
    lab.addEventListener("score", (event) => {
      const { right, asked } = (event as CustomEvent).detail;
      course.remember(`score${index}`, Math.max((100 * right) / asked, Number(bestOf(index))).toFixed(2));
      const { score, isComplete } = tally();
      course.set("core.score.min", 0);
      course.set("core.score.max", 100);
      course.set("core.score.raw", score);
      if (isComplete) course.set("core.lesson_status", "completed");
    });
  });
}

function follow(course: Course | undefined) {
  const practice = practiceLabs();
  if (!course) return say("No course platform was found, so no score is recorded.");
  if (practice.length > 0) return scorePractice(course, practice);
  const end = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    end.disconnect();
    course.set("core.lesson_status", "completed");
  });
  end.observe([...document.querySelectorAll("cluster-lab")].pop() ?? document.body);
}

function join() {
  const platform = platformAbove(window) ?? platformAbove(window.top?.opener);
  const course = String(platform?.LMSInitialize("")) === "true" ? new Course(platform as Platform) : undefined;
  // Labs wait for the whole page too, and start later still.
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => follow(course));
  else follow(course);
  return course;
}

/** Set in a package that a platform has launched. It then keeps what a tab would, unless that is private. */
export const course = document.currentScript?.hasAttribute("data-scorm") ? join() : undefined;
