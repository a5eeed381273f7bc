import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { flowProject, flowRun, phase, planned, TO_VERIFY, writes } from "../../../../test/flow.js";

const both = (a, b) => ({ write: { "a.txt": `${a}\n`, "b.txt": `${b}\n` } });
const outcomes = (text) => [...text.matchAll(/^\| \d+ \| .* \| (.*) \|$/gm)].map((match) => match[1]);

/** A quick run whose work breaks a.txt, at the card after stage 5. */
const brokenRun = (input, model) =>
  flowRun({ input: { quick: true, ...input }, model: { implementer: writes("a", "broken"), ...model } }, ...TO_VERIFY);

describe("stage 5", () => {
  test("--no-verify goes straight to the audit, and claims nothing", async () => {
    const run = await flowRun({ input: { quick: true, noVerify: true } }, ...TO_VERIFY);
    const { result } = await run.commit();
    expect(result).toMatchObject({
      verified: false,
      verdict: "passed",
      summary: expect.stringContaining("not verified"),
    });
    expect(run.agent.calls.map(({ role }) => role)).toEqual(["explorer", "implementer", "auditor"]);
  });

  test("with no command it has failed, until the person gives one", async () => {
    const run = await flowRun({ p: flowProject({ checks: [] }), input: { quick: true } }, ...TO_VERIFY);
    expect(run.offered("stage-failed")).toEqual(["add-command", "replan", "deliver", "abort"]);
    await run.through("stage-failed add-command grep finished a.txt");
    expect(run.card("stage").body).toMatch(/run afresh, and pass.*```text\nfinished/s);
  });

  test("a check that failed before the work is put to the person, and is not said to pass", async () => {
    const p = flowProject({ checks: ["test -f typo"] });
    const run = await flowRun({ p, input: { quick: true } }, ...TO_VERIFY);
    await run.through("known-failure edit-command test -f gone", "known-failure accept-known", "stage continue");
    const { result } = await run.commit();
    expect(result.summary).toContain("failed before the work");
    expect(run.calls("fixer")).toEqual([]);
  });

  test("the card says which failures come from the user's uncommitted edits", async () => {
    const p = flowProject();
    p.write({ "b.txt": "broken\n" });
    const run = await flowRun(
      { p, input: { quick: true }, model: { implementer: writes("a", "broken") } },
      ...TO_VERIFY,
    );
    expect(run.card("stage").body).toContain("edits were enough to fail `! grep broken b.txt` before");
  });

  test("a failure can go back to the plan, whose planner hears what fails", async () => {
    const planner = [planned(), planned([phase("a"), phase("mend", { files: ["a.txt"] })])];
    const model = { planner, "implementer:a": writes("a", "broken"), "implementer:mend": writes("a", "mended") };
    const run = await flowRun({ model }, "plan approve", ...TO_VERIFY);
    expect(run.card("stage")).toMatchObject({ title: expect.stringContaining("failed"), subject: { failed: true } });
    await run.through("stage replan Add a phase", "plan approve", ...TO_VERIFY);
    expect(run.calls("planner")[1].prompt).toMatch(/What fails.*grep broken a.txt/s);
    expect(run.calls("implementer").map(({ task }) => task)).toEqual(["a", "mend"]);
    expect(run.card("stage").subject).toEqual({ stage: "5", failed: false });
  });
});

describe("stage 5.5", () => {
  test("a failure gets three rounds, each reverted unless it is better; --no-ralph takes Ralph off the card", async () => {
    const fixer = [both("mended", "broken"), {}, writes("a", "still broken"), writes("a", "mended")];
    const run = await brokenRun({ noRalph: true }, { fixer });
    await run.through("stage continue");
    expect(outcomes(run.file("progress"))).toEqual(["reverted: no better", "nothing changed", "reverted: no better"]);
    expect(run.offered("stage-failed")).toEqual(["iterate", "replan", "deliver", "abort"]);
    await run.through("stage-failed iterate", "stage continue");
    expect((await run.commit()).result).toMatchObject({ verified: true, unfinished: [] });
    expect([run.p.read("a.txt"), run.p.read("b.txt")]).toEqual(["mended\n", "b\n"]);
  });

  test("a change that mends one of two failures is kept", async () => {
    const model = { implementer: both("broken", "broken"), fixer: writes("a", "mended") };
    const run = await brokenRun({ iterate: 1 }, model);
    await run.through("stage continue");
    expect(outcomes(run.card("stage-failed").body)).toEqual(["kept"]);
    expect(run.offered("stage-failed")).toContain("ralph");
    const { reason } = await run.through("stage-failed abort");
    expect(reason).toContain("The checks fail.");
    run.p.sh(/git diff-tree.*/.exec(reason)[0]);
    expect(run.p.read("a.txt")).toBe("mended\n");
  });

  test("going back to the plan says what the rounds lose, and hands that to the next agents", async () => {
    const mend = phase("mend", { files: ["a.txt", "b.txt"] });
    const model = {
      "implementer:task": both("broken", "broken"),
      "implementer:mend": both("fine", "fine"),
      fixer: [{}, writes("a", "mended"), {}],
      planner: planned([mend]),
    };
    const run = await brokenRun({ iterate: 1 }, model);
    await run.through("stage continue");
    expect(run.card("stage-failed").body).not.toContain("undoes");
    await run.through("stage-failed iterate", "stage-failed iterate");
    const [, command] = /undoes.*a\.txt.*(git diff-tree [^\n]*)/s.exec(run.card("stage-failed").body);
    await run.through("stage-failed replan Mend both", "plan approve");
    expect(run.p.git(...command.split(" ").slice(1))).toMatch(/-broken\n\+mended$/);
    // The check that the rounds had mended fails again without them.
    expect(run.calls("planner")[0].prompt).toMatch(/What fails.*grep broken a.txt.*grep broken b.txt/s);
    for (const text of [run.file("findings"), run.calls("planner")[0].prompt, run.calls("implementer")[1].prompt])
      expect(text).toContain("+mended");
  });

  test("--iterate N improves work that passes, and --guard reverts what it refuses", async () => {
    const input = { quick: true, iterate: 2, guard: "! grep rude a.txt" };
    const fixer = [writes("a", "polished"), writes("a", "rude")];
    const run = await flowRun({ input, model: { fixer } }, ...TO_VERIFY, "stage continue");
    expect(outcomes(run.card("stage").body)).toEqual(["kept", "reverted: the guard failed"]);
    await run.through("stage continue");
    await run.commit();
    expect(run.p.show("HEAD:a.txt")).toBe("polished\n");
  });
});

describe("stage 5.7", () => {
  test("--ralph repeats one prompt up to --ralph-max, and FLOW_COMPLETE ends nothing", async () => {
    const seen = [];
    function fixer({ folder }) {
      seen.push(readFileSync(join(folder, ".plan/progress.md"), "utf8"));
      const text = seen.length < 4 ? `broken ${seen.length}` : "mended";
      return { ...writes("a", text), output: { status: "done", summary: "FLOW_COMPLETE" } };
    }
    const run = await brokenRun({ iterate: 1, ralph: true, ralphMax: 2 }, { fixer });
    await run.through("stage continue", "stage continue");
    expect(run.card("stage-failed").subject.stage).toBe("5.7");
    expect(seen).toHaveLength(3);
    expect(seen[2]).toContain("broken 2");
    await run.through("stage-failed ralph");
    expect(run.card("stage").subject).toEqual({ stage: "5.7", failed: false });
    expect(
      new Set(
        run
          .calls("fixer")
          .slice(1)
          .map(({ prompt }) => prompt),
      ).size,
    ).toBe(1);
  });

  test("work that goes on unverified still has to pass the audit", async () => {
    const run = await brokenRun({}, { fixer: {} });
    await run.through("stage deliver", "audit-limit waive");
    const { result } = await run.commit();
    expect(result).toMatchObject({ verified: false, verdict: "waived" });
    expect(result.unfinished).toEqual(["The checks fail.", "The audit has open issues that were waived."]);
  });
});
