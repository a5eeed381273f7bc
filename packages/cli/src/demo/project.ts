import { appendFile, mkdir, mkdtemp, realpath, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { GatewrightError } from "@gatewright/core";
import { runProcess, scrubEnvironment } from "@gatewright/core/process";

const FILES = {
  "package.json": `${JSON.stringify({ name: "corner-shop", private: true, type: "module", scripts: { test: "node --test" } }, null, 2)}\n`,
  ".npmrc": "audit=false\nfund=false\nupdate-notifier=false\n",
  ".gitignore": "node_modules/\n",
  "README.md": "# Corner shop\n\nPrices are whole cents.\n",
  "src/catalog.js": "export const prices = { tea: 350, scone: 205 };\n",
  "test/catalog.test.js": `import assert from "node:assert/strict";
import test from "node:test";
import { prices } from "../src/catalog.js";

test("prices are whole cents", () => assert.ok(Object.values(prices).every(Number.isInteger)));
`,
};

/**
 * Makes a small repository in a temporary folder, on main and with one uncommitted edit. Its environment keeps the
 * user's own git settings, such as signing and hooks, and their slots out of the demo.
 */
export async function createProject() {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "gatewright-demo-")));
  const cwd = join(folder, "corner-shop");
  const env = {
    ...scrubEnvironment(process.env),
    GIT_CONFIG_GLOBAL: "/dev/null",
    GATEWRIGHT_HOME: join(folder, "slots"),
  };
  for (const [path, content] of Object.entries(FILES)) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), content);
  }
  const script = `git init -q -b main && git config user.name "gatewright demo" && git config user.email demo@example.com &&
    git add -A && git commit -qm "feat: open the shop"`;
  const { exitCode, stderr } = await runProcess(script, { cwd, env });
  if (exitCode !== 0) throw new GatewrightError("git-failed", `The demo could not make its repository: ${stderr}`);
  await appendFile(join(cwd, "README.md"), "\nClosed on Sundays.\n");
  return { cwd, env };
}
