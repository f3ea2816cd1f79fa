// Builds: native/clusterlab wasm/core
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { program, root, scratch, succeed } from "./support.mjs";

const page = (name) => readFileSync(join(root, "docs", name), "utf8");

function blocks(name, language) {
  const found = [...page(name).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))];
  assert.ok(found.length > 0);
  return found.map((block) => block[1]);
}

test("the JavaScript examples give the values after their arrows", () => {
  for (const block of blocks("javascript.md", "js")) {
    const checked = block.replace(/^(.*); \/\/ → (.*)$/gm, "expect($1, $2);");
    assert.notEqual(checked, block);
    const source = `import assert from "node:assert/strict";
      const expect = (got, wanted) => assert.deepEqual(ArrayBuffer.isView(got) ? [...got] : got, wanted);
      ${checked}`;
    succeed(process.execPath, ["--input-type=module", "--eval", source], { cwd: root });
  }
});

test("the command line's examples print what they show, where ... stands for more", (t) => {
  const options = { cwd: scratch(t), env: { ...process.env, PATH: dirname(program) + delimiter + process.env.PATH } };
  const transcripts = ["command-line.md", "conventions-hierarchy.md", "homework.md"].flatMap((name) =>
    blocks(name, "console"),
  );
  for (const example of transcripts.flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...shown] = example.split("\n");
    const pattern = shown.join("\n").split("...").map(RegExp.escape).join(".*");
    assert.match(succeed("bash", ["-c", command], options), new RegExp(`^${pattern}$`, "s"));
  }
});

test("the library's types name every linkage and metric", () => {
  const types = readFileSync(join(root, "web/api/core.d.mts"), "utf8");
  const help = succeed(program, ["tree", "--help"]);
  for (const type of ["Linkage", "Metric"]) {
    const choices = help.match(new RegExp(`--${type.toLowerCase()} (\\S+)`))[1].split("|");
    assert.deepEqual(types.match(new RegExp(`type ${type} =([^;]*)`))[1].match(/[\w-]+/g), choices);
  }
});

test("every option is documented, with its choices", () => {
  const documented = page("settings.md") + page("command-line.md");
  for (const command of ["kmeans", "elbow", "tree", "silhouette", "inspect"]) {
    for (const [, name, choices = ""] of succeed(program, [command, "--help"]).matchAll(
      / --([a-z-]+)(?: (\S+\|\S+))?/g,
    )) {
      if (name === "help") continue;
      assert.match(documented, new RegExp(`\`(--)?${name}[\` ]`));
      for (const choice of choices.split("|")) assert.ok(documented.includes(`${choice}\``), `${name} ${choice}`);
    }
  }
});
