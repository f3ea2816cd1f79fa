import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/browsers.mjs";

export default defineConfig({
  testMatch: "*.spec.mjs",
  testIgnore: "optional/**",
  outputDir: "../../test-results",
  // Software WebGL takes every core that there is.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions(), viewport: { width: 1200, height: 720 }, actionTimeout: 20_000 },
});
