// A Wine of the tests' own, with the Windows programs in a folder whose name is awkward.
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { startDisplay } from "../desktop-window.mjs";
import { lacking } from "../programs.mjs";
import { root, run, succeed } from "../support.mjs";

const missing = lacking("wine", "wineserver", "Xvfb", "xdotool", "script");
const packages = "wine wine64 python3-gi gir1.2-gtk-3.0";
if (missing)
  throw new Error(`This test ${missing}. On Debian: ./run test-programs && sudo apt-get install ${packages}`);

export const top = mkdtempSync(join(tmpdir(), "cluster-lab-"));
export const display = await startDisplay();
export const env = {
  PATH: "/usr/bin:/bin",
  HOME: top,
  LANG: "C.UTF-8",
  DISPLAY: display.name,
  WINEPREFIX: join(top, "wine"),
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
};

/** Its services would hold the pipes of the first program to start them, so that one gets none. */
export function boot() {
  run("wineserver", ["--kill"], { env, stdio: "ignore" });
  run("wineserver", ["--wait"], { env, stdio: "ignore" });
  succeed("wineserver", ["--persistent"], { env, stdio: "ignore" });
  succeed("wine", ["wineboot"], { env, stdio: "ignore" });
}

export const setRegistry = (key, ...value) => succeed("wine", ["reg", "add", key, ...value, "/f"], { env });

mkdirSync(env.WINEPREFIX);
boot();
after(() => {
  run("wineserver", ["--kill"], { env });
  run("wineserver", ["--wait"], { env });
  display.stop();
  rmSync(top, { recursive: true });
});

/** The folder that is D:\, and also \\server\share. */
export const drive = join(top, "drive");
mkdirSync(drive);
mkdirSync(join(env.WINEPREFIX, "dosdevices/unc/server"), { recursive: true });
for (const name of ["d:", "unc/server/share"]) symlinkSync(drive, join(env.WINEPREFIX, "dosdevices", name));
boot();

const zip = readdirSync(join(root, "dist/windows")).find((name) => name.endsWith(".zip"));
succeed("cmake", ["-E", "tar", "xf", join(root, "dist/windows", zip)], { cwd: top });
export const unpacked = join(env.WINEPREFIX, "drive_c/Мои программы");
renameSync(join(top, zip.replace(".zip", "")), unpacked);

/** A program for Linux that runs this line of the shell. */
export function script(name, line) {
  writeFileSync(join(top, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  return join(top, name);
}
