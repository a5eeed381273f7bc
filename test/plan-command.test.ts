import { expect, test } from "vitest";
import { BIN, commandLine, node } from "./command-line.js";
import { driveCommand, PASS } from "./drive.js";
import { scratchFolder, writeFiles } from "./scratch.js";
import { codeIn, readyProject } from "./slim-task.js";

const chart = (edges) => `\`\`\`mermaid\nflowchart TD\n${edges}\n\`\`\`\n`;
const files = {
  "plan.md": `# Plan\n${chart('a["Make \u0007 it"]:::done --> b & __proto__')}${chart("later")}`,
  "tasks.json": JSON.stringify({ master: { tasks: [{ id: 1 }] }, next: { tasks: [{ id: 2 }] } }),
  "cycle.yaml": "tasks:\n  - id: a\n    dependsOn: [a]\n",
};

function plan(...args) {
  const cwd = scratchFolder();
  writeFiles(cwd, files);
  return node({ cwd, env: {} }, [BIN, "plan", ...args]).ended;
}

test("prints every task, as text that can't steer the terminal", async () => {
  const { status, stdout } = await plan("plan.md");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Layer 1\n {2}\[x\] a {2}Make.*\nLayer 2\n {2}\[ \] b {2}\(after a\)\n {2}\[ \] __proto__/);
  expect(stdout).not.toContain("\u0007");
});

test("keeps notices out of the JSON, which reads back as the same plan", async () => {
  const { stdout, stderr } = await plan("plan.md", "--format", "json");
  expect(JSON.parse(stdout).layers).toEqual([["a"], ["b", "__proto__"]]);
  expect(stderr).toContain("other flowcharts");
  const cwd = scratchFolder();
  writeFiles(cwd, { "again.json": stdout });
  expect((await node({ cwd, env: {} }, [BIN, "plan", "again.json", "--json"]).ended).stdout).toBe(stdout);
});

test.each([
  ["mermaid", /^flowchart TD\n.*a ==> b/s],
  ["ascii", /│ b +│/],
  ["svg", /^<svg .*<\/svg>\n$/s],
])("draws %s", async (format, drawing) => {
  expect((await plan("plan.md", "--format", format)).stdout).toMatch(drawing);
});

test.each([
  [["plan.md", "--chart", "2"], "later"],
  [["tasks.json", "--tag", "next"], "2"],
])("%j chooses a plan", async (args, id) => {
  expect(JSON.parse((await plan(...args, "--json")).stdout).layers).toEqual([[id]]);
});

test.each([
  [["cycle.yaml"], 1, /line 2.*a → a/],
  [["tasks.json", "--tag", "gone"], 1, /"master", "next"/],
  [["plan.md", "--chart", "last"], 2, /number/],
  [["plan.md", "--format", "png"], 2, /json, mermaid, ascii, svg/],
])("%j is refused", async (args, status, message) => {
  expect(await plan(...args)).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
});

test("draw shows a workflow's phases in each format", async () => {
  const { gatewright } = commandLine(readyProject());
  const drawn = async (...flags) => (await gatewright("draw", "align", ...flags)).drawing;
  expect(await drawn()).toMatch(/identify.*context.*▼/s);
  expect(await drawn("--format", "mermaid")).toContain("identify --> context");
  expect(await drawn("--format", "svg")).toMatch(/^<svg.*identify/s);
  expect(await gatewright("draw", "align", "--format", "png")).toMatchObject({ exit: 2 });
});

test("run --plan reads a table, shows its graph, and runs no task that is marked done", async () => {
  const p = readyProject();
  const table = (status) => `| Task | Description | Files | Depends on | Status |\n|-|-|-|-|-|
| zero | Was done | \`b.txt\` | - | done |\n| one | Edit | \`a.txt\` | zero | ${status} |\n| two | Add | \`c.txt\` | one | ${status} |\n`;
  p.write({ "../plan.md": table("todo"), "../done.md": table("done") });
  const model = { "document-reviewer": PASS, implementer: ({ writable }) => ({ write: { [writable[0]]: "new\n" } }) };
  const cli = await driveCommand(p, { model });
  await cli.start("run", "slim-task", "--plan", "../done.md");
  expect(cli.view.error).toMatchObject({ code: "invalid-plan", message: expect.stringContaining("marked done") });

  await cli.start("run", "slim-task", "--plan", "../plan.md");
  await cli.answer("requirements", "approve");
  expect(cli.card("design").body).toMatch(/Longest path: `one` → `two`, about 10 min.*│ one │.*▼.*│ two │/s);
  await cli.through("design approve", "commit commit");
  expect([cli.calls("implementer").map(({ task }) => task), codeIn(p)]).toEqual([
    ["one", "two"],
    ["a.txt", "c.txt"],
  ]);
});
