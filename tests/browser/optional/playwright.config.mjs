import config from "../playwright.config.mjs";

export default { ...config, testIgnore: [], outputDir: "../../../test-results", timeout: 600_000 };
