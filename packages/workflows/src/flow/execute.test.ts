import { setTimeout as delay } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { flowProject, flowRun, phase, planned, TO_VERIFY, writes } from "../../../../test/flow.js";
import { scratchFolder, writeFiles } from "../../../../test/scratch.js";
import { createFlow } from "../index.js";

const tasksOf = (run, role = "implementer") => run.calls(role).map(({ task }) => task);
const chain = planned([phase("a"), phase("b", { dependsOn: ["a"] })]);
const stuck = { output: { status: "failed", summary: "There is no such line" } };
const blames = (cause) => ({ output: { cause, analysis: "b.txt is generated" } });

describe("who works, and how many at once", () => {
  test.each([
    [{}, 4, "abcde"],
    [{ noMulti: true }, 1, "ab"],
  ])("with %j, at most %d", async (input, most, ids) => {
    let [now, peak] = [0, 0];
    async function implementer({ task }) {
      peak = Math.max(peak, ++now);
      await vi.waitUntil(() => peak >= most, { timeout: 30_000 });
      await delay(300);
      now--;
      return writes(task, "finished");
    }
    const planner = planned([...ids].map((id) => phase(id)));
    const run = await flowRun({ input, model: { planner, implementer } }, "plan approve");
    expect(peak).toBe(most);
    expect(new Set(run.file("progress").match(/with `.*`/g)).size).toBe(ids.length);
  });

  test("the planner matches specialists, and --agents overrides that", async () => {
    const specialists = { ink: { description: "Knows ink" }, paper: { description: "Knows paper" } };
    const workflow = createFlow({ specialists });
    const matched = planned([phase("a", { specialist: "ink" }), phase("b", { dependsOn: ["a"], specialist: "" })]);
    const named = (run) => run.calls("implementer").map(({ specialist }) => specialist);
    const usual = await flowRun({ workflow, model: { planner: matched } }, "plan approve");
    expect(named(usual)).toEqual(["ink", undefined]);
    const run = await flowRun(
      { workflow, input: { agents: ["paper"] }, model: { planner: [matched, chain] } },
      "plan approve",
    );
    expect(run.calls("planner")[0].prompt).not.toContain("Knows ink");
    expect(named(run)).toEqual(["paper", "paper"]);
  });

  test.each([
    ["is not installed", undefined],
    ["fails", "#!/bin/sh\necho 'no server running' >&2\nexit 1\n"],
  ])("the work goes on if tmux %s", async (_, script) => {
    const p = flowProject();
    const bin = scratchFolder();
    p.sh(`for tool in git sh; do ln -s "$(command -v $tool)" '${bin}'; done`);
    if (script) writeFiles(bin, { tmux: script });
    if (script) p.sh(`chmod +x '${bin}/tmux'`);
    const env = { ...p.env, PATH: bin, TMUX: `${bin}/socket,1,0` };
    const run = await flowRun({ p, env, input: { quick: true } }, "stage continue");
    expect(run.card("stage").subject.stage).toBe("4.5");
    expect(run.file("progress")).toContain("`task` is done");
  });
});

describe("the flags of stage 4", () => {
  test("--tdd tells the planner, the implementer and the reviewer; --review sends a phase back three times at most", async () => {
    const reviewer = { output: { problems: ["It has no test"] } };
    const planner = planned([phase("a", { untested: "It is only prose" })]);
    const run = await flowRun({ input: { tdd: true, review: true }, model: { planner, reviewer } });
    expect(run.card("plan").body).toContain("No tests: It is only prose");
    await run.through("plan approve");
    for (const role of ["planner", "implementer", "reviewer"])
      expect(run.calls(role)[0].prompt).toContain("test first");
    expect(run.calls("reviewer")[0].prompt).toContain("+finished");
    expect(run.calls("implementer")[1].prompt).toContain("It has no test");
    expect([tasksOf(run).length, tasksOf(run, "reviewer").length]).toEqual([3, 3]);
    await run.through("review-limit overrule");
    expect(run.card("stage").subject.stage).toBe("4");
  });

  test("--tdd sends a phase back until its tests fail without its code and pass with it", async () => {
    const tests = { files: ["tests/a.sh"], command: "sh tests/a.sh" };
    const tested = planned([phase("a", { files: ["a.txt", "tests/a.sh"], tests })]);
    const withTest = (script) => ({ write: { "tests/a.sh": script } });
    const implementer = [writes("a", "finished"), withTest("true"), withTest("grep finished a.txt")];
    const model = { planner: [planned(), tested], implementer, analyst: blames("slip") };
    const run = await flowRun({ input: { tdd: true }, model });
    expect(run.calls("planner")[1].prompt).toMatch(/needs its .*tests/);
    expect(run.card("plan").body).toContain("`sh tests/a.sh` must fail without");
    await run.through("plan approve");
    const [first, second, third] = run.calls("implementer");
    expect(first.commands).toContain(tests.command);
    expect(second.prompt).not.toContain("passes even without");
    expect(third.prompt).toContain("passes even without");
    expect(run.card("stage").subject.stage).toBe("4");
  });

  test.each([
    [true, ["b"]],
    [false, []],
  ])("with compact %s, a hand-off that fills most of the context is summarised for %j", async (compact, summarised) => {
    const wordy = { ...writes("a", "finished"), output: { status: "done", summary: "Much was done. ".repeat(600) } };
    const model = { planner: chain, "implementer:a": wordy, summarizer: { output: { summary: "In short, a." } } };
    const run = await flowRun({ p: flowProject({ contextTokens: 4000 }), input: { compact }, model }, "plan approve");
    expect(tasksOf(run, "summarizer")).toEqual(summarised);
    const { prompt } = run.calls("implementer")[1];
    expect([prompt.includes("In short, a."), prompt.includes("Much was done.")]).toEqual([compact, !compact]);
    expect(prompt).not.toContain("test first");
  });
});

describe("when a phase meets a problem", () => {
  test("a precise edit's command is run whatever the agent says, and a slip is fixed in place", async () => {
    const edit = { path: "a.txt", where: "line 1", change: "Say finished", command: "cat a.txt", expected: "finished" };
    const model = {
      planner: planned([phase("a", { edits: [edit] })]),
      implementer: [writes("a", "finsihed"), writes("a", "finished")],
      analyst: blames("slip"),
    };
    const run = await flowRun({ input: { precisePlan: true }, model }, "plan approve");
    expect(run.calls("implementer")[1].prompt).toContain('did not print "finished"');
    expect(run.calls("planner")).toHaveLength(1);
    expect(run.file("progress")).toMatch(/started.*met a problem.*slip.*is done/s);
  });

  test("a wrong assumption goes back to the plan, its second to stage 2, and finished phases are paid for once", async () => {
    const reworded = planned([phase("a", { objective: "Other words" }), phase("b", { dependsOn: ["a"] })], {
      checks: ["true"],
    });
    const model = {
      planner: [chain, reworded, reworded],
      "implementer:b": [stuck, stuck, writes("b", "finished")],
      analyst: blames("wrong-assumption"),
    };
    const run = await flowRun({ model }, "plan approve");
    for (const text of [run.file("progress"), run.file("findings"), run.calls("planner")[1].prompt])
      expect(text).toContain("b.txt is generated");
    expect(run.file("task_plan")).toMatch(/Status: done.*Status: pending/s);
    expect(run.card("plan").subject.plan.checks).not.toEqual(["true"]);
    expect(run.calls("thinker")).toEqual([]);
    await run.through("plan approve");
    expect(run.card("stage").subject.stage).toBe("2");
    await run.through("stage continue", "plan approve", ...TO_VERIFY, "stage continue");
    expect(tasksOf(run)).toEqual(["a", "b", "b", "b"]);
    expect(run.calls("auditor")[0].prompt).not.toContain("There is no such line");
  });

  test("a run with no plan gets one when it falls back", async () => {
    const model = { "implementer:task": stuck, analyst: blames("wrong-assumption") };
    const run = await flowRun({ input: { noPlan: true }, model }, "plan approve");
    expect(tasksOf(run)).toEqual(["task", "a"]);
  });

  test("a stop that the person did not choose gives its reason", async () => {
    const p = flowProject();
    p.sh("git init -q vendor");
    const plan = { tasks: [{ id: "a", objective: "Patch it.", files: ["vendor/a.txt"] }] };
    const { view } = await flowRun({ p, input: { plan } });
    expect(view).toMatchObject({ status: "aborted", reason: expect.stringContaining("vendor") });
  });

  test("a rollback returns to the plan's card, and an abort lists what is unfinished", async () => {
    const run = await flowRun({ model: { planner: chain, "implementer:b": { fail: "crash" } } }, "plan approve");
    const { reason } = await run.through("agent-failed rollback", "plan approve", "agent-failed abort");
    expect(tasksOf(run)).toEqual(["a", "b", "a", "b"]);
    expect(reason).toMatch(/git apply.*Phases done: 1 of 2.*Unfinished: b: Finish b/s);
    expect(run.file("task_plan")).toMatch(/Status: done.*Status: unfinished/s);
    expect(run.p.read("a.txt")).toBe("a\n");
  });
});
