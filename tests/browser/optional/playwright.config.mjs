import config from "../playwright.config.mjs";

export default { ...config, testIgnore: [], outputDir: "../../../test-results", timeout: 300_000 };
