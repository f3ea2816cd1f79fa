// Drives the desktop app on a display of its own, with real X input, finding controls by role and name.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { lacking } from "./programs.mjs";

const patience = 30_000;

/** Why the desktop app cannot be driven here, or false. */
export const noDisplay = lacking("Xvfb", "xdotool");

export async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(createInterface(server.stdout), "line");
  return { name: `:${number}`, stop: () => server.kill() };
}

/** Polls until `attempt` gives something. */
export async function eventually(attempt, describeFailure = () => `Waited in vain for ${attempt}`) {
  for (const end = Date.now() + patience; Date.now() < end; await pause(20)) {
    const result = attempt();
    if (result) return result;
  }
  throw new Error(describeFailure());
}

const matches = (words, wanted) => (wanted instanceof RegExp ? wanted.test(words) : words === wanted);

export class DesktopWindow {
  /** Those of the last frame in which nothing was moving. */
  controls = [];
  frames = 0;
  #still = false;
  #environment;
  #app;
  #id;

  /** The app gets an environment without the toolchain, and `folder` as its home. The test's end closes it. */
  static async open(test, { program, display, folder, file, env }) {
    const window = new DesktopWindow();
    window.#environment = { DISPLAY: display.name, HOME: folder, PATH: "/usr/bin:/bin", LANG: "C.UTF-8", ...env };
    const command = [program].flat();
    window.#app = spawn(command[0], [...command.slice(1), "--list-controls", ...(file ? [file] : [])], {
      cwd: folder,
      env: window.#environment,
      stdio: ["ignore", "pipe", "inherit"],
    });
    // A window that lingered would be found, and given the keys, in place of the next test's.
    test.after(() => {
      window.signal("SIGKILL");
      return window.exitCode();
    });
    window.#listen();
    await window.find("button", /./);
    const own = ["--all", "--onlyvisible", "--pid", `${window.#app.pid}`, "--classname", "clusterlab"];
    window.#id = window.run("xdotool", ["search", "--sync", ...own], { timeout: patience }).trim();
    window.run("xdotool", ["windowfocus", "--sync", window.#id]);
    return window;
  }

  #listen() {
    let frame = [];
    createInterface(this.#app.stdout).on("line", (line) => {
      if (line.includes("\t")) {
        const [role, name, value, ...box] = line.split("\t");
        const [x, y, width, height] = box.map(Number);
        frame.push({ role, name, value, x, y, width, height });
        return;
      }
      this.frames += 1;
      this.#still = line === "still";
      if (this.#still) this.controls = frame;
      frame = [];
    });
  }

  run(program, args, options) {
    return execFileSync(program, args, { env: this.#environment, encoding: "utf8", ...options });
  }

  signal(name) {
    this.#app.kill(name);
  }

  get title() {
    return this.run("xdotool", ["getwindowname", this.#id]).trim();
  }

  /** As in "1280x800". */
  get size() {
    return this.run("xdotool", ["getwindowgeometry", this.#id]).match(/\d+x\d+/)[0];
  }

  get running() {
    return this.#app.exitCode === null && this.#app.signalCode === null;
  }

  async exitCode() {
    await eventually(() => !this.running);
    return this.#app.exitCode;
  }

  /** The topmost such control, if there is one now. */
  query(role, name) {
    return this.controls.findLast((control) => matches(control.role, role) && matches(control.name, name));
  }

  find(role, name) {
    const listing = () => this.controls.map((control) => `${control.role}: ${control.name}`).join("\n");
    return eventually(
      () => this.#still && this.query(role, name),
      () => `There is no ${role} named ${name} among\n${listing()}`,
    );
  }

  gone(role, name) {
    return eventually(() => this.#still && !this.query(role, name));
  }

  /** Returns once the app has drawn something since. */
  async #send(...args) {
    const before = this.frames;
    this.run("xdotool", args.map(String));
    await eventually(() => !this.running || (this.frames > before && this.#still));
  }

  #moveTo({ x, y, width, height }, [across, down] = [0.5, 0.5]) {
    return ["mousemove", "--window", this.#id, Math.round(x + across * width), Math.round(y + down * height)];
  }

  /** `place` is in fractions of the control's width and height. */
  async click(role, name, place) {
    await this.#send(...this.#moveTo(await this.find(role, name), place), "click", 1);
  }

  /** `to` is the control's new x or y in the window. */
  async drag(role, name, to) {
    const control = await this.find(role, name);
    await this.#send(...this.#moveTo(control), "mousedown", 1);
    await this.#send(...this.#moveTo({ ...control, ...to }), "mouseup", 1);
  }

  press(...keys) {
    return this.#send("key", ...keys);
  }

  type(words) {
    return this.#send("type", "--delay", 1, words);
  }

  resize(width, height) {
    return this.#send("windowsize", this.#id, width, height);
  }
}
