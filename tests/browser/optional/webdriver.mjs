// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven by WebDriver.
import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { freePort } from "../support/site.mjs";

/** Lends `use` a function that sends a command to a new session: a POST with a body, or else a GET. */
export async function withWebDriver({ program, capabilities }, use) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const headers = { "content-type": "application/json" };
  async function request(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => request("/status")).toPass({ timeout: 20_000 });
    const { sessionId } = await request("/session", {
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { script: 90_000 } } },
    });
    const send = (command, body) => request(`/session/${sessionId}/${command}`, body);
    await use(send).finally(() => request(`/session/${sessionId}`, undefined, "DELETE"));
  } finally {
    driver.kill();
  }
}
