import { createRequire } from "node:module";
import { expect, test, vi } from "vitest";
import { folderWith } from "../../test-request.js";
import { claudeCode, claudeCodeAvailable } from "./index.js";

vi.mock("node:module", { spy: true });

const settings = (value) => ({ ".claude/settings.json": JSON.stringify(value) });

test.each([
  [false, {}, {}],
  [false, { ANTHROPIC_API_KEY: " ", CLAUDE_CODE_USE_BEDROCK: "0" }, { ".claude.json": '{"numStartups": 3}' }],
  [false, {}, { ".claude/settings.json": "{ broken", ".claude/.credentials.json": "" }],
  [true, { ANTHROPIC_API_KEY: "made-up" }, {}],
  [true, { CLAUDE_CODE_USE_VERTEX: "1" }, {}],
  [true, {}, { ".claude/.credentials.json": "made-up" }],
  [true, {}, { ".claude.json": '\uFEFF{"oauthAccount": {}}' }],
  [true, {}, settings({ apiKeyHelper: "false" })],
  [true, {}, settings({ env: { ANTHROPIC_AUTH_TOKEN: "made-up", API_TIMEOUT_MS: 1 } })],
])("available is %s with %j and %j", async (expected, env, files) => {
  expect(await claudeCodeAvailable({ HOME: await folderWith(files), ...env })).toBe(expected);
});

test("CLAUDE_CONFIG_DIR takes the place of the home folder", async () => {
  const HOME = await folderWith({ ".claude/.credentials.json": "made-up" });
  expect(await claudeCodeAvailable({ HOME, CLAUDE_CONFIG_DIR: await folderWith() })).toBe(false);
  expect(await claudeCodeAvailable({ CLAUDE_CONFIG_DIR: `${HOME}/.claude` })).toBe(true);
});

test("where the SDK is not installed, it says at once how to install it", async () => {
  const elsewhere = createRequire(`${await folderWith()}/index.js`);
  const resolve = (name) => elsewhere.resolve(`./node_modules/${name}`);
  await vi.mocked(createRequire).withImplementation(
    () => ({ resolve }),
    async () => {
      const message = expect.stringContaining("npm install @anthropic-ai/claude-agent-sdk");
      expect(() => claudeCode({ env: {} })).toThrow(expect.objectContaining({ code: "missing-package", message }));
      expect(await claudeCodeAvailable({ ANTHROPIC_API_KEY: "made-up" })).toBe(false);
    },
  );
});
