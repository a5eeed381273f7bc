import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { drive } from "../../../../test/drive.js";
import { flowProject, flowRun, marked, phase, planned } from "../../../../test/flow.js";
import { flow } from "../index.js";

const lastPrompt = (run, role) => run.calls(role).at(-1).prompt;
const counts = (run) => [run.calls("planner").length, run.calls("scorer").length];

describe("stage 3", () => {
  test("a strict plan writes nothing until it is approved, and --dry-run stops there", async () => {
    const run = await flowRun({ input: { dryRun: true, planDir: "notes/flow" } });
    expect(run.p.status()).toEqual([]);
    expect(run.card("plan").title).toContain("9/10");
    const { result } = await run.through("plan approve");
    expect(result).toMatchObject({ commit: null, verified: false, unfinished: ["a: Finish a."] });
    expect(run.p.status()).toEqual(["findings", "progress", "task_plan"].map((name) => `?? notes/flow/${name}.md`));
    expect(run.p.read("notes/flow/task_plan.md")).toMatch(
      /Finish things.*Phase 1: `a`.*Status: pending.*\[ \] Edit a/s,
    );
    expect(run.agent.calls.map(({ role, access }) => `${role} ${access}`)).toEqual([
      "explorer read",
      "planner read",
      "scorer read",
    ]);
  });

  test("a --plan-dir that is a file is refused at once", async () => {
    await expect(drive(flow, flowProject(), { input: { task: "Do it", planDir: "a.txt/x" } }).start()).rejects.toThrow(
      "Give --plan-dir a folder",
    );
  });

  test("a plan under 8 is revised twice, and then only the person's guidance goes on", async () => {
    const low = marked(7.9, { improvements: ["Name the lines"] });
    const planner = planned(undefined, { checks: ["true"] });
    const run = await flowRun({ model: { planner, scorer: [low, low, low, marked(8, { improvements: null })] } });
    expect(counts(run)).toEqual([3, 3]);
    expect(lastPrompt(run, "planner")).toContain("Name the lines");
    expect(run.offered("review-limit")).toEqual(["guide", "abort"]);
    expect(run.card("review-limit").body).toContain("grep broken");
    await run.through("review-limit guide Keep it small");
    expect(run.card("plan").subject.score.total).toBe(8);
  });

  test("a planner's nulls, numbers for ids and other spellings are understood, and a bad path is repaired", async () => {
    const nulls = { specialist: null, edits: null, commands: null, coding: null, dependsOn: null };
    const sloppy = [phase("a", { ...nulls, id: 1 }), phase("b", { depends_on: [1] })];
    const planner = [
      planned([phase("a")], { untouchable: ["/etc/hosts"] }),
      planned(sloppy, { modules: null, risks: null }),
    ];
    const run = await flowRun({ model: { planner } });
    expect(lastPrompt(run, "planner")).toContain("is absolute");
    expect(run.card("plan").subject.plan.tasks).toMatchObject([{ id: "1" }, { id: "b", dependsOn: ["1"] }]);
  });

  test("with --plan, the planner only adds what is missing", async () => {
    const plan = { goal: "My goal", tasks: [{ id: "a", objective: "My words", files: ["b.txt"] }] };
    const run = await flowRun({ input: { task: undefined, plan } });
    expect(run.card("plan").subject.plan).toMatchObject({
      ...plan,
      tasks: [{ ...plan.tasks[0], standard: "a.txt is finished" }],
    });
  });

  test("--precise-plan refuses a phase with no edits or with a placeholder", async () => {
    const edit = { path: "a.txt", where: "line 1", change: "TBD", command: "cat a.txt", expected: "finished" };
    const planner = [planned(), planned([phase("a", { edits: [edit] })])];
    const run = await flowRun({ input: { precisePlan: true }, model: { planner } });
    expect(lastPrompt(run, "planner")).toContain("needs its edits");
    expect(run.card("agent-failed").body).toContain("placeholder");
  });
});

describe("editing the plan by hand", () => {
  function edit(run, from, to) {
    const { file } = run.view.cards[0].subject;
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(from, to));
  }

  test("an edit of plan.yaml voids the approval and is scored again; saving it in another style is no edit", async () => {
    const run = await flowRun({ input: { dryRun: true } });
    edit(run, "a.txt", "b.txt");
    edit(run, "id: a", "id: 1.10");
    await run.through("plan approve");
    const { plan, impact } = run.card("plan").subject;
    expect(plan.tasks).toMatchObject([{ id: "1.10", files: ["b.txt"] }]);
    expect(impact.map(({ path }) => path)).not.toContain("a.txt");
    expect(counts(run)).toEqual([1, 2]);
    edit(run, "\n", " # seen\r\n");
    edit(run, "goal:", "\ufeffgoal:");
    expect((await run.through("plan approve")).status).toBe("done");
  });

  test("an edit that can't be used is explained, and a revision that was asked for with it is kept", async () => {
    const run = await flowRun({});
    edit(run, "tasks:", "tasks: [");
    await run.through("plan revise Split it up");
    expect(run.card("plan-invalid").body).toMatch(/line \d+/);
    edit(run, "tasks: [", "tasks:");
    edit(run, "- a.txt", "- .plan/progress.md");
    await run.through("plan-invalid edit");
    expect(run.card("plan-invalid").body).toContain("untouchable");
    await run.through("plan-invalid drop-edits");
    expect(lastPrompt(run, "planner")).toContain("Split it up");
    expect(run.card("plan").subject.plan.tasks[0].files).toEqual(["a.txt"]);
  });

  test("--no-strict-plan writes the files at once, and an edit of task_plan.md goes to the planner", async () => {
    const warnings = [];
    const onEvent = (event) => event.note?.kind === "warning" && warnings.push(event.note.text);
    const planner = [planned(), planned([phase("a", { checklist: ["Edit a.txt", "Sign it"] })])];
    const run = await flowRun({ input: { noStrictPlan: true }, model: { planner }, onEvent });
    expect(run.card("plan").body).toContain("You can also edit `.plan/task_plan.md`");
    const mine = `${run.file("task_plan")}* [ ] Sign it\n`;
    run.p.write({ ".plan/task_plan.md": mine });
    await run.through("plan approve");
    expect(run.calls("implementer")).toEqual([]);
    expect(lastPrompt(run, "planner")).toContain("Sign it");
    expect(warnings[0]).toContain("nothing is approved yet");
    expect(readFileSync(/now in (.*)$/.exec(warnings[1])[1], "utf8")).toBe(mine);

    run.p.write({ ".plan/task_plan.md": run.file("task_plan").replaceAll("\n", "\r\n") });
    await run.through("plan approve");
    expect(lastPrompt(run, "implementer")).toContain("Sign it");
  });

  test("a strict plan's file takes an edit once, and never shows a revision that was not approved", async () => {
    const planner = [planned(), planned([phase("a"), phase("b")]), planned([phase("a"), phase("b")])];
    const run = await flowRun({ model: { planner } }, "plan approve", "stage replan Do b too");
    run.p.write({ ".plan/task_plan.md": "Mind the gap" });
    await run.through("plan approve", "plan edit");
    expect(counts(run)[0]).toBe(3);
    expect((await run.through("plan abort")).reason).toContain("Phases done: 1 of 1.");
    expect(run.file("task_plan")).not.toContain("`b`");
  });
});

describe("stages 3.5 and 3.6", () => {
  const notes = ["Mind empty files", "Lock the file"].map((note) => ({ aspect: "edge-cases", note }));
  const review = (verdict, given = notes) => ({ output: { verdict, notes: given } });

  test.each([
    [[], planned()],
    [
      ["modules", "technology", "risk"],
      planned(undefined, { modules: ["x", "y", "z"], technologyChoice: true, sensitive: true }),
    ],
    [["phases"], planned([..."abcde"].map((id) => phase(id)))],
  ])("a review is suggested for %j, and never forced", async (reasons, planner) => {
    const run = await flowRun({ input: { dryRun: true }, model: { planner } });
    expect(run.card("plan").subject.reviewSuggested).toEqual(reasons);
    expect(run.offered("plan").includes("review")).toBe(reasons.length > 0);
    expect((await run.through("plan approve")).status).toBe("done");
  });

  test("--plan-review: a revision goes back to stage 3, and only the notes that are picked reach implementers", async () => {
    const model = {
      "plan-reviewer": [review("NEEDS_REVISION", [{ aspect: "security", note: "Ask first" }]), review("APPROVED")],
    };
    const run = await flowRun({ input: { planReview: true }, model }, "plan approve");
    expect(run.offered("plan-review")).toEqual(["revise", "continue", "abort"]);
    await run.through("plan-review revise", "plan approve");
    expect(lastPrompt(run, "planner")).toContain("Ask first");
    expect(run.card("plan-review").subject.verdict).toBe("APPROVED_WITH_NOTES");
    await run.through("plan-review apply-notes 2");
    for (const text of [run.file("findings"), lastPrompt(run, "implementer")]) {
      expect(text).toContain("Lock the file");
      expect(text).not.toContain("Mind empty files");
    }
  });

  test("--code-plan turns only coding phases into short steps that open with a test, and can go back", async () => {
    const step = (kind, minutes = 3) => ({
      kind,
      minutes,
      action: `The ${kind} step`,
      path: "a.txt",
      code: `${kind}()`,
    });
    const good = { output: { steps: [step("test"), step("code"), { ...step("run"), path: null, code: null }] } };
    const refiner = [{ output: { steps: [step("code", 9)] } }, good, good];
    const planner = planned([phase("a"), phase("b", { coding: false })]);
    const run = await flowRun({ input: { codePlan: true }, model: { planner, refiner } }, "plan approve");
    expect(lastPrompt(run, "refiner")).toContain("Begin with a failing test");
    expect(lastPrompt(run, "refiner")).toContain("<=5");
    await run.through("stage replan Think again", "plan approve", "stage continue");
    expect(lastPrompt(run, "planner")).toContain("Think again");
    expect(run.calls("refiner").map(({ task }) => task)).toEqual(["a", "a", "a"]);
    expect(run.file("task_plan")).toContain("**1.1** (test, 3 min) The test step");
    expect(run.calls("implementer").find(({ task }) => task === "a").prompt).toContain("test()");
  });
});
