import { expect, test } from "vitest";
import { anthropicModel, write } from "./anthropic-model.js";
import { BIN, commandLine, node, shellPlan } from "./command-line.js";
import { PASS, planOf, readyProject, task } from "./slim-task.js";

const tasks = ["a", "b"].map((id) => task(id, [`${id}.txt`], { objective: `echo ${id} > ${id}.txt` }));
const configure = (p, config) => p.commit({ "gatewright.config.json": JSON.stringify(config) });

test("the config picks agents and models by role, the command says which, and the run keeps them", async () => {
  const p = readyProject();
  const { flags, calls } = shellPlan(p, planOf(tasks));
  configure(p, { agents: { default: flags[3], auditor: { agent: "anthropic", model: "second-opinion" } } });
  const model = await anthropicModel({ auditor: PASS });
  const { stdout, stderr } = await node(p, [BIN, "run", "slim-task", "--json", ...flags.slice(0, 2)], model).ended;
  expect(stderr).toMatch(/^Agent: command:.*; auditor: anthropic \(second-opinion\)$/m);

  configure(p, {});
  const { answer } = commandLine(p, model);
  expect((await answer(await answer(JSON.parse(stdout), "approve"), "approve")).cards[0].kind).toBe("commit");
  expect([calls().sort(), model.requests.map(({ body }) => body.model)]).toEqual([
    ["a", "b", "document-reviewer"],
    ["second-opinion"],
  ]);
});

test.each([
  [/"auditer", which is no role/, { auditer: "command:true", default: "command:true" }],
  [/Did you mean "default"/, { defualt: "command:true" }],
  [/Did you mean "document-reviewer"/, { Document_Reviewers: "command:true", default: "command:true" }],
  [/no agent "gpt"/, { default: "gpt" }],
])("a config is refused with %s", async (message, agents) => {
  const p = readyProject();
  configure(p, { agents });
  const reply = await commandLine(p).gatewright("run", "slim-task", "Do it");
  expect(reply).toEqual({ exit: 1, error: { code: "invalid-config", message: expect.stringMatching(message) } });
});

test("a role of a workflow module does not stop a built-in workflow, even if its agent has no key", async () => {
  const p = readyProject();
  configure(p, { agents: { default: "command:true", writer: "anthropic", juror: "command:true" } });
  const { status, stderr } = await node(p, [BIN, "run", "slim-task", "Do it"]).ended;
  expect([status, stderr]).toEqual([3, expect.stringContaining("writer: not a built-in role")]);
});

test("a budget in dollars is refused with no prices, and with them pauses the run across processes", async () => {
  const p = readyProject();
  const implementers = Object.fromEntries(
    tasks.map(({ id }) => [`implementer:${id}`, { calls: [write(`${id}.txt`, id)] }]),
  );
  const model = await anthropicModel({ "document-reviewer": PASS, auditor: PASS, ...implementers });
  const { gatewright, answer } = commandLine(p, model);
  const start = () =>
    gatewright(
      "run",
      "slim-task",
      ...shellPlan(p, planOf(tasks)).flags.slice(0, 2),
      "--budget-usd",
      "2",
      "--concurrency",
      "1",
    );
  expect([await start(), await gatewright("status")]).toMatchObject([
    { exit: 1, error: { code: "unmeasurable-budget" } },
    { runs: [] },
  ]);

  // Each request reads 100 tokens, so it costs a dollar.
  configure(p, {
    agents: { default: { model: "m" } },
    prices: { m: { input: 10_000, output: 0, cacheRead: 0, cacheWrite: 0 } },
  });
  const paused = await answer(await answer(await start(), "approve"), "approve");
  expect(paused).toMatchObject({ exit: 3, cards: [{ kind: "budget" }], usage: { calls: 2, costUsd: 3 } });
  const raised = await answer(paused, "raise", "--text", "5");
  expect(raised).toMatchObject({ phase: "audit", cards: [{ kind: "budget" }], usage: { calls: 3, costUsd: 5 } });

  const { exit, reason } = await answer(raised, "abort");
  p.sh(reason.match(/git diff-tree .*/)[0]);
  expect([exit, p.read("a.txt"), p.read("b.txt"), model.requests.length]).toEqual([1, "a", "b", 5]);
});
