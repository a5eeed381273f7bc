import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { renderReport } from "@gatewright/workflows/report";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { awkwardRun, MARKUP, TOKEN } from "../awkward-run.js";
import { lines } from "../project.js";
import { readyProject } from "../slim-task.js";

const QUIET = "gpu quic background-networking component-update sync".split(" ").map((name) => `--disable-${name}`);

test("a report works in Chromium, in light and dark and on a phone, and loads and runs nothing", async () => {
  const p = readyProject({ "a.txt": lines({ 1: `key ${TOKEN}` }) });
  const { store } = await awkwardRun(p);
  const file = join(p.scratch, "report.html");
  writeFileSync(file, await renderReport(store, "run", p));
  const url = pathToFileURL(file).href;
  const executablePath = String(execFileSync("sh", ["-c", "command -v chromium"])).trim();
  const browser = await chromium.launch({ executablePath, args: [...QUIET, "--no-first-run"] });
  onTestFinished(() => browser.close());

  for (const [colorScheme, width] of [
    ["light", 1200],
    ["dark", 1200],
    ["light", 360],
  ]) {
    const page = await browser.newPage({ colorScheme, viewport: { width, height: 800 } });
    const [requests, complaints] = [[], []];
    page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
    page.on("console", (message) => complaints.push(message.text()));
    page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
    await page.goto(url);

    const log = page.locator("#audits details", { hasText: "$ cat a.txt" }).first();
    expect(await log.locator("pre").isVisible()).toBe(false);
    await log.locator("summary").click();
    expect(await log.locator("pre").innerText()).toContain(MARKUP);

    const seen = await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      const brightness = (colour) => colour.match(/\d+/g).reduce((sum, part) => sum + Number(part), 0) / 3;
      const { color, backgroundColor } = getComputedStyle(document.body);
      const cutOff = (element) => element.scrollWidth > element.clientWidth;
      return {
        darkPage: brightness(backgroundColor) < 40,
        darkText: brightness(color) < 60,
        overflowing: [...document.querySelectorAll("html, .panel")].filter(cutOff).length,
        images: [...document.images].map((image) => image.naturalWidth > 0),
        active: document.querySelectorAll("script, iframe, form, a:not([href^='#'])").length,
        deadLinks: [...document.links].filter(({ hash }) => !document.querySelector(hash)).length,
      };
    });
    const dark = colorScheme === "dark";
    expect(seen).toEqual({ darkPage: dark, darkText: !dark, overflowing: 0, images: [true], active: 0, deadLinks: 0 });
    expect(await page.locator("h1").innerText()).toContain(`${MARKUP} [masked secret] <U+202E>`);
    expect([requests, complaints]).toEqual([[url], []]);

    // Even a script that got into the page would be refused.
    await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }));
    });
    expect(await page.title()).toBe("run · gatewright");
  }
});
