// The script ./run, with stand-ins for the programs that it calls.
// Builds: nothing
import assert from "node:assert/strict";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findProgram } from "./programs.mjs";
import { root, run, scratch } from "./support.mjs";

const basics =
  "bash env cat cksum cut grep sed xargs echo basename dirname uniq uname mkdir mktemp nice rm touch true".split(" ");
const testPrograms = readFileSync(join(root, "tests/programs.txt"), "utf8").match(/^(?!#|chromium)[^ |\n]+/gm);

/** Like the real one, it will not install a package against another's pin. */
const conda = '[ "$1" = create ] && mkdir -p "$3"';

/** Runs a script on a machine with only the basics and these programs, and gives their calls. */
function onMachine(t, programs, script, env = {}) {
  const bin = scratch(t);
  const log = join(bin, "log");
  for (const name of basics) symlinkSync(findProgram(name), join(bin, name));
  const bodies = { conda, id: "echo 0", git: "", mv: "" };
  for (const name of [...Object.keys(bodies), "cmake", "ctest", "npm", "npx", "node", "apt-get", ...programs]) {
    const body = bodies[name] ?? "";
    writeFileSync(join(bin, name), `#!/usr/bin/env bash\necho "${name} $*" >>"${log}"\n${body}`, { mode: 0o755 });
  }
  const result = run(join(bin, "bash"), ["-c", script], { cwd: root, env: { PATH: bin, HOME: bin, ...env } });
  return { ...result, calls: existsSync(log) ? readFileSync(log, "utf8") : "" };
}

test("conda alone sets up the toolchain, with a Binaryen that Emscripten uses", (t) => {
  const { status, stdout, stderr } = onMachine(t, [], "./run with env");
  assert.equal(status, 0, stderr);
  const binaryen = stdout.match(/^EM_BINARYEN_ROOT=(.*)/m)[1];
  assert.ok(stdout.includes(`PATH=${binaryen}/bin:`));
});

test("a native build installs no Emscripten", (t) => {
  const { status, stderr, calls } = onMachine(t, [], "./run build native");
  assert.equal(status, 0, stderr);
  assert.deepEqual(calls.match(/(?<=^conda .*--file ).*?(?= )/gm), ["cmake/toolchain.txt"]);
  assert.doesNotMatch(readFileSync(join(root, "cmake/toolchain.txt"), "utf8"), /emscripten/);
});

test("Debian's source is taken only at the pinned version", (t) => {
  const fetch = (version) => {
    const script = `source scripts/setup.sh
      apt-get() { echo mirror; [[ $* != *download-only* ]] || touch zlib_${version}.orig.tar.gz; }
      head() { cat; }
      debian_source zlib_1.3.1 trixie "$HOME/zlib"`;
    return onMachine(t, ["tar"], script);
  };
  assert.match(fetch("1.3.1").calls, /^tar -xf zlib_1\.3\.1\.orig/m);
  const { status, stderr, calls } = fetch("1.3.2");
  assert.ok(status > 0 && !calls.includes("tar "));
  assert.match(stderr, /now has zlib_1\.3\.2.*asks for zlib_1\.3\.1/);
});

test("any Chromium will do", (t) => {
  for (const [browser, env] of [["chromium-browser"], ["google-chrome"], ["edge", { CHROMIUM: "edge" }]]) {
    const { status, stderr, calls } = onMachine(t, [browser, ...testPrograms], "./run test", { CI: "true", ...env });
    assert.equal(status, 0, stderr);
    assert.match(calls, /^npm test/m);
  }
});

test("a missing program is not installed unasked: its tests are skipped, but never in CI", (t) => {
  const outside = onMachine(t, testPrograms, "./run test");
  assert.equal(outside.status, 0, outside.stderr);
  assert.match(outside.stderr, /skipped.*chromium/);
  const inside = onMachine(t, testPrograms, "./run test", { CI: "true" });
  assert.notEqual(inside.status, 0);
  assert.doesNotMatch(outside.calls + inside.calls, /apt-get/);

  const unattended = onMachine(t, testPrograms, ".ci/run");
  assert.match(unattended.calls, /^apt-get install .* chromium fonts-noto-cjk$/m);
  assert.match(unattended.stderr, /CI skips no test/);

  const desktop = (env) => run(process.execPath, ["tests/node/desktop.test.mjs"], { cwd: root, env });
  assert.match(desktop({ PATH: "/nowhere" }).stdout, /the main job.*# needs Xvfb and xdotool/);
  assert.match(desktop({ PATH: "/nowhere", CI: "true" }).stderr, /CI skips no test/);
});

test("one test file builds only what it needs", (t) => {
  const steps = (name) => onMachine(t, [], `./run test ${name}`).calls.match(/(?<=--target ).*|^(node|npx) .*/gm);
  assert.deepEqual(steps("library"), ["core", "node --test tests/node/library.test.mjs"]);
  assert.deepEqual(steps("tests/browser/data.spec.mjs -g paste"), [
    "clusterlab-web",
    "npx playwright test --config tests/browser tests/browser/data.spec.mjs -g paste",
  ]);
  assert.deepEqual(steps("data --list-tags"), ["test_data"]);
  assert.match(onMachine(t, [], "./run test nothing").stderr, /There are: .*hierarchy.* run\.test .*steps\.spec/);
});
