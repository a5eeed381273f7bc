import { listTree, openRepository } from "@gatewright/git-guard";
import { expect, test } from "vitest";
import { project } from "../../../../test/project.js";
import { discoverCommands } from "./discover.js";

const manifest = (more = {}) => JSON.stringify({ scripts: { test: "vitest" }, ...more });

test.each([
  [{ "package.json": `\ufeff${manifest()}`, "package-lock.json": "" }, "npm ci", ["npm test"]],
  [{ "package.json": manifest(), "yarn.lock": "" }, "yarn install --frozen-lockfile", ["yarn test"]],
  [{ "package.json": manifest(), "yarn.lock": "", ".yarnrc.yml": "" }, "yarn install --immutable", ["yarn test"]],
  [
    { "package.json": manifest({ packageManager: "npm@11" }), "yarn.lock": "", "package-lock.json": "" },
    "npm ci",
    ["npm test"],
  ],
  [
    { "package.json": manifest({ scripts: { test: 'echo "Error: no test specified"' } }) },
    "npm install --no-package-lock",
  ],
  [{ "pyproject.toml": 'dev = ["pytest>=8"]', "uv.lock": "" }, "uv sync --locked", ["uv run pytest"]],
  [{ Makefile: "check := no\r\ntest: build\r\n" }, undefined, ["make test"]],
  [
    { "CLAUDE.md": "Run `pytest <file>` or `./scripts/test.sh`, never `rm -rf test`." },
    undefined,
    ["./scripts/test.sh"],
  ],
  [{ "AGENTS.md": "```sh\nuv run python -m unittest  # all\n```" }, undefined, ["uv run python -m unittest"]],
  [{ "README.md": "" }],
])("%j", async (files, setup = undefined, checks = undefined) => {
  const p = project(files);
  const repo = await openRepository(p);
  const tree = p.git("rev-parse", "HEAD^{tree}");
  expect(await discoverCommands(repo, tree, (await listTree(repo, tree)).files)).toEqual({ setup, checks });
});
