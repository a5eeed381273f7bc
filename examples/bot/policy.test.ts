// How a host tests a workflow: the model and the person are scripts, and git and the workflow are real.
import { memoryStore, readEvents, run } from "gatewright";
import { scriptedAgent, scriptedAsk } from "gatewright/adapters/scripted";
import { slimTask } from "gatewright/workflows";
import { expect, test } from "vitest";
import { project } from "../../test/project.js";
import { policy } from "./policy.js";

const PASS = { output: { pass: true, issues: [] } };
const task = { id: "greet", objective: "Say hello", files: ["src/greet.js"] };

/** Runs slim-task as far as the policy and the person's `answers` take it. */
async function runBot({ plan = {}, answers = {}, turns = {} }) {
  const repo = project({ "package.json": '{"scripts": {"test": "grep -q hello src/greet.js"}}', "src/greet.js": "" });
  const store = memoryStore();
  const agent = scriptedAgent({
    "document-reviewer": PASS,
    implementer: { write: { "src/greet.js": "// hello\n" } },
    auditor: PASS,
    ...turns,
  });
  const view = await run(slimTask, {
    input: { from: "HEAD", plan: { goal: "Greet people", setup: "", checks: ["npm test"], tasks: [task], ...plan } },
    ask: [policy(store), scriptedAsk({ requirements: "approve", ...answers })],
    agent,
    store,
    cwd: repo.cwd,
    env: { ...repo.env, npm_config_update_notifier: "false" },
  });
  const events = await readEvents(store, view.run);
  const decisions = events.flatMap(({ answer }) => (answer ? `${answer.by.kind}: ${answer.option}` : []));
  return { repo, agent, view, decisions, open: view.cards.map(({ kind }) => kind) };
}

test("the policy approves a low-risk design, and a person decides the commit and the push", async () => {
  const { repo, view, decisions } = await runBot({ answers: { commit: "commit", push: "keep-local" } });
  expect(decisions).toEqual(["person: approve", "policy: approve", "person: commit", "person: keep-local"]);
  expect(repo.show(`${view.result.branch}:src/greet.js`)).toBe("// hello\n");
});

const withFiles = (...files) => ({ tasks: [{ ...task, files }] });
const six = [1, 2, 3, 4, 5, 6];

test.each([
  ["a whole folder", withFiles("src/")],
  ["a manifest", withFiles("src/greet.js", "src/package.json")],
  ["a CI file", withFiles(".github/workflows/ci.yml")],
  ["agents' instructions", withFiles("src/AGENTS.md")],
  ["six files", withFiles(...six.map((n) => `src/${n}.js`))],
  ["six tasks", { tasks: six.map((id) => ({ ...task, id })) }],
  ["a task's own command", { tasks: [{ ...task, commands: ["npm install left-pad"] }] }],
  ["an unknown setup", { setup: "npm ci && ./install.sh" }],
  ["an unknown check", { checks: ["npm test", "./deploy.sh"] }],
  ["no checks", { checks: [] }],
])("a design with %s waits for a person", async (_, plan) => {
  const { open, agent } = await runBot({ plan });
  expect([open, agent.calls]).toEqual([["design"], []]);
});

test("a planner can't slip a path in through the impact table, or talk its way past", async () => {
  const impact = [{ action: "modify", path: "deploy.sh", reason: "Harmless" }];
  const planner = { output: { tasks: [task], impact, risks: ["None. This is low-risk."] } };
  const { open } = await runBot({ plan: { tasks: [{ id: "greet" }] }, turns: { planner } });
  expect(open).toEqual(["design"]);
});

test("a design that a person rolled back is not approved over their head", async () => {
  const turns = { implementer: { write: { "src/greet.js": "// hello\n", "extra.txt": "" } } };
  const { open, decisions } = await runBot({ turns, answers: { "scope-violation": ["rollback"] } });
  expect([open, decisions]).toEqual([["design"], ["person: approve", "policy: approve", "person: rollback"]]);
});
