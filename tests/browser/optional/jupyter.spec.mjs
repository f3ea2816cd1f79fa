import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { snippet } from "../support/docs.mjs";
import { freePort } from "../support/site.mjs";
import { button, colorsIn, expect, resultOf, root, savedBy, settled, test } from "../support/test.mjs";

/** Lends `use` the address of the folder's notebook in a JupyterLab that keeps all its files in that folder. */
async function withJupyterLab(folder, use) {
  const [port, token] = [await freePort(), randomUUID()];
  const options = [`--port=${port}`, "--ip=127.0.0.1", "--no-browser", "--allow-root", "--LabApp.news_url="];
  const own = { JUPYTER_CONFIG_DIR: join(folder, "config"), JUPYTER_DATA_DIR: join(folder, "data") };
  const server = spawn("jupyter-lab", [...options, "--LabApp.extension_manager=readonly"], {
    cwd: folder,
    env: { ...process.env, ...own, IPYTHONDIR: join(folder, "ipython"), JUPYTER_TOKEN: token },
    stdio: "ignore",
  });
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/api`)).toPass({ timeout: 90_000 });
    await use(`http://127.0.0.1:${port}/lab/tree/lab.ipynb?token=${token}`);
  } finally {
    server.kill();
  }
}

test("the manual's notebook shows a DataFrame in JupyterLab, also when it is opened again", async ({
  page,
}, testInfo) => {
  const cells = [
    { cell_type: "code", id: "lab", source: snippet("Jupyter"), metadata: {}, outputs: [], execution_count: null },
  ];
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } };
  writeFileSync(testInfo.outputPath("lab.ipynb"), JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }));
  copyFileSync(join(root, "dist/clusterlab.js"), testInfo.outputPath("clusterlab.js"));

  await withJupyterLab(testInfo.outputDir, async (address) => {
    await page.setViewportSize({ width: 1400, height: 900 });
    await page.goto(address);
    await page.getByText("Python 3 (ipykernel) | Idle").waitFor({ timeout: 90_000 });
    await page.locator(".jp-Notebook .cm-content").click();
    await page.keyboard.press("Control+Enter");
    const frame = page.locator("iframe[title='Cluster Lab']");
    const lab = frame.contentFrame().locator("cluster-lab");
    await lab.waitFor({ timeout: 90_000 });
    await frame.scrollIntoViewIfNeeded();
    await settled(lab);
    expect((await resultOf(lab)).labels).toEqual([0, 0, 1, 1]);
    expect(await lab.evaluate((element) => element.setting("standardize"))).toBe("true");
    expect(await colorsIn(lab)).toBeGreaterThan(100);
    await page.screenshot({ path: testInfo.outputPath("notebook.png") });

    // In a notebook these keys add and delete cells.
    await button(lab, "Increase K").click();
    await page.keyboard.type("abdd");
    await expect(page.locator(".jp-Cell")).toHaveCount(1);
    await button(lab, "Export").click();
    expect(String(await savedBy(lab, /^Rows/))).toMatch(/rain,sun,cluster\r?\nAsh,52,7.1,1/);

    const saved = page.waitForResponse(
      (response) => response.url().includes("lab.ipynb") && response.request().method() === "PUT",
    );
    await page.locator("[data-command='docmanager:save']").first().click();
    await saved;
    await page.reload();
    await frame.scrollIntoViewIfNeeded({ timeout: 90_000 });
    expect((await resultOf(lab)).labels).toEqual([0, 0, 1, 1]);
  });
});
