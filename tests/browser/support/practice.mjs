// Helpers for practice and homework, which take the locator of a <cluster-lab>.
import { button, control, settled } from "./lab.mjs";

export const panel = (lab) => lab.getByRole("group", { name: "Practice", exact: true });
export const prompt = (lab) => panel(lab).getByRole("status").first();
export const verdict = (lab) => panel(lab).getByRole("status").last();

/** Guesses at this many questions, or at all that are left: the first option, or 2 in every field. */
export async function guess(lab, questions = Number.POSITIVE_INFINITY) {
  for (let asked = 0; asked < questions && !(await prompt(lab).textContent()).startsWith("Finished"); asked++) {
    const fields = await panel(lab).getByRole("textbox").all();
    for (const field of fields) await field.fill("2");
    const option = panel(lab).getByRole("button", { name: /^(?!Leave|New|Working)/ });
    await (fields.length > 0 ? button(lab, "Check") : option.first()).press("Enter");
    await settled(lab);
    if (await button(lab, "Continue").count()) {
      await button(lab, "Continue").press("Enter");
      await settled(lab);
    }
  }
}

/** Opens the Homework dialog at a tab, and ticks or unticks these kinds of problem. */
export async function openHomework(lab, tab, kinds = []) {
  const controls = [
    ["button", "Menu"],
    ["menuitem", "Homework…"],
    ["tab", tab],
    ...kinds.map((kind) => ["checkbox", kind]),
  ];
  for (const [role, name] of controls) {
    await control(lab, role, name).click();
    await settled(lab);
  }
}
