import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readEvents } from "@gatewright/core";
import { describe, expect, test } from "vitest";
import { lines, project } from "../../../../test/project.js";
import { planOf, task } from "../../../../test/slim-task.js";
import {
  ACCEPT,
  agreeable,
  INSTRUCT,
  objecting,
  rejecting,
  reviewRun,
  SENSIBLE,
  wants,
} from "../../../../test/task-review.js";
import { createTaskReview } from "./workflow.js";

const plans = (...tasks) => ({ output: planOf(tasks) });
const ballot = (agree, reason = "So it is") => ({ output: { agree, reason } });
const DISPUTE = { output: { disputes: true, reason: "It is there" } };
const kindsOf = ({ cards }) => cards.map(({ kind }) => kind);

test("takes a request to a commit, with seven-part hand-offs, a log, and the user's edits left alone", async () => {
  const p = project();
  p.write({ "a.txt": lines({ 2: "mine" }), "notes.txt": "untracked\n" });
  const before = p.state();
  const question = { text: "Which line?", options: ["The last", "The first"] };
  // Models give null for what they have nothing to say about, and respell keys.
  const two = { ...task("two", ["b.txt"]), depends_on: ["one"], input: null, checks: null, commands: null };
  const r = await reviewRun(p, {
    input: { task: "Improve things" },
    model: {
      coordinator: [
        { output: { summary: "Improve", question } },
        { output: { summary: "Improve the last line", question: null } },
        { output: { ...planOf([task("one", ["a.txt"]), two]), facts: ["Plain text"], constraints: null } },
      ],
      "reviewer:one": { output: { problems: [], question: null } },
      "implementer:one": { write: { "a.txt": lines({ 2: "mine", 20: "task" }) } },
    },
  });
  await r.answer("question", "option-1");
  expect(p.state()).toEqual({ ...before, files: expect.any(String) });
  const { result } = await r.commit();

  expect(r.agent.calls.map(({ role, task }) => [role, task].join(" ").trim()).slice(3)).toEqual([
    ...["reviewer", "executor one", "implementer one", "reviewer one"],
    ...["executor two", "implementer two", "reviewer two", "auditor"],
  ]);
  for (const { prompt } of r.agent.calls.slice(2, -1)) {
    expect(prompt.match(/^## \d\./gm)).toHaveLength(7);
    expect(prompt).toContain("The last");
    expect(prompt).toContain(result.log);
  }
  const { prompt } = r.about("implementer", "two")[0];
  expect(prompt).toMatch(/3\. Finished work.*"paths": \[\s+"a.txt".*"dependsOn": \[\s+"one".*Plain text/s);
  expect(new Set([...r.calls("coordinator"), ...r.calls("reviewer")].map(({ tier }) => tier))).toEqual(
    new Set(["strong"]),
  );

  expect(result).toMatchObject({
    verdict: "passed",
    log: expect.stringMatching(/^_logs\/task-review-\d{8}-\d{6}\.md$/),
  });
  expect(r.log()).toMatch(/User · request.*Coordinator · plan.*Reviewer · approved.*`two` · Executor · output/s);
  expect([p.committed(), p.show("HEAD:a.txt")]).toEqual([["a.txt", "b.txt"], lines({ 20: "task" })]);
  expect([p.read("a.txt"), p.read("notes.txt")]).toEqual([lines({ 2: "mine", 20: "task" }), "untracked\n"]);
});

test("--from lands on a new branch and writes nothing to the checkout, in Chinese too", async () => {
  const p = project();
  const { files } = p.state();
  const r = await reviewRun(p, {
    input: { from: "HEAD", name: "apart", language: "zh-CN", feedback: ["不对", "漏了"] },
  });
  expect(r.card("confirmation").title).toContain("所有子任务均已通过");
  expect(r.agent.calls.every(({ prompt }) => prompt.includes('"zh-CN"'))).toBe(true);
  const { result } = await r.through("confirmation confirm", "commit commit", "push keep-local");
  expect([p.show(`${result.branch}:a.txt`), p.state().files]).toEqual(["one\n", files]);
});

test("every hand-off has the finished work and the user's words, and the journal does not repeat them for each", async () => {
  const question = { text: "Tabs?", options: ["Tabs", "Spaces"] };
  const rest = ["two", "three", "four"].map((id) => task(id, [`${id}.txt`], { dependsOn: ["one"] }));
  const r = await reviewRun(project(), {
    input: { plan: planOf([task("one", ["one.txt"]), ...rest]) },
    model: {
      "implementer:one": { write: { "one.txt": "1\n" }, output: { status: "done", summary: "FIRST SUMMARY" } },
      "reviewer:one": [{ output: { problems: [], question } }, ACCEPT],
    },
  });
  await r.answer("question", "other", "MY WORDS");
  expect(r.about("reviewer", "four")[0].prompt).toMatch(/FIRST SUMMARY.*"id": "three",\s+"summary".*MY WORDS/s);
  const later = (await readEvents(r.store, r.id)).filter(({ key }) => /\/(two|three|four)#/.test(key));
  expect(later.length).toBeGreaterThan(0);
  expect(JSON.stringify(later)).not.toMatch(/FIRST SUMMARY|MY WORDS/);
});

describe("the plan", () => {
  const tooThin = rejecting("b.txt is forgotten", "coverage");

  test("nothing runs until it is approved, and each third rejection goes to a person", async () => {
    const r = await reviewRun(project(), { model: { reviewer: tooThin, "reviewer:one": ACCEPT } });
    expect(r.card("review-limit")).toMatchObject({ needsPerson: true, body: expect.stringContaining("forgotten") });
    expect([r.calls("reviewer").length, r.calls("coordinator").length]).toEqual([3, 2]);
    await r.answer("review-limit", "guide", "Leave b.txt be");
    expect([r.calls("reviewer").length, r.calls("executor").length]).toEqual([6, 0]);
    expect(r.calls("reviewer")[3].prompt).toContain("Leave b.txt be");
    expect(kindsOf(await r.answer("review-limit", "overrule"))).toEqual(["commit"]);
    expect(r.log()).toContain("User · accepted over the review");
  });

  test("a command that the coordinator made up is shown to a person before it runs, and they can replace it", async () => {
    const p = project();
    const mark = join(p.scratch, "ran");
    const invented = { output: planOf([task("one", ["a.txt"], { checks: [`touch ${mark}`] })], { checks: ["false"] }) };
    const coordinator = [
      { output: { summary: "Improve" } },
      invented,
      { output: planOf(undefined, { checks: ["true"] }) },
    ];
    const r = await reviewRun(p, { input: { task: "Improve things" }, model: { coordinator } });
    expect(r.card("design").body).toContain(`touch ${mark}`);
    await r.answer("design", "revise", "Just run true");
    expect(r.card("design").subject.plan.checks).toEqual(["true"]);
    expect(kindsOf(await r.answer("design", "approve"))).toEqual(["commit"]);
    expect(existsSync(mark)).toBe(false);
  });

  test("an objection goes to the coordinator and the revision to the reviewer, and finished work stays", async () => {
    const [one, two] = [task("one", ["a.txt"]), task("two", ["b.txt"], { dependsOn: ["one"] })];
    const p = project();
    const r = await reviewRun(p, {
      input: { plan: planOf([one, two]) },
      model: {
        "executor:two": [objecting("It belongs in c.txt"), SENSIBLE],
        coordinator: plans({ ...one, objective: "Do it all again" }, { ...two, files: ["c.txt"] }),
      },
    });
    await r.commit();
    expect(r.calls("coordinator")[0].prompt).toContain("two: It belongs in c.txt");
    expect([r.about("reviewer", undefined).length, p.committed()]).toEqual([2, ["a.txt", "c.txt"]]);
    expect(["executor", "implementer", "reviewer"].map((role) => r.about(role, "one").length)).toEqual([1, 1, 1]);
  });

  test("what the user's own plan forbids and asks for outlasts the coordinator's revisions", async () => {
    const p = project();
    const r = await reviewRun(p, {
      input: { task: "Tidy up", plan: planOf(undefined, { untouchable: ["b.txt"], acceptance: ["It is in verse"] }) },
      model: {
        reviewer: [tooThin, ACCEPT],
        "reviewer:one": ACCEPT,
        coordinator: [plans(task("one", ["b.txt"])), plans(task("one", ["a.txt"]))],
      },
    });
    await r.commit();
    expect(p.committed()).toEqual(["a.txt"]);
    for (const { prompt } of [...r.calls("reviewer"), ...r.calls("auditor")]) {
      expect(prompt).toMatch(/Tidy up.*Improve things.*It is in verse/s);
    }
  });

  test("a third objection goes to a person", async () => {
    const r = await reviewRun(project(), { model: { executor: objecting("Pointless") } });
    expect([r.card("question").title, r.calls("coordinator").length]).toEqual([
      expect.stringContaining("Pointless"),
      2,
    ]);
    await r.answer("question", "other", "It has a point");
    expect(r.calls("coordinator")[2].prompt).toContain("It has a point");
    expect(kindsOf(await r.answer("question", "option-2"))).toEqual(["commit"]);
  });
});

describe("an output", () => {
  test("that is rejected goes through the coordinator to a fresh executor, and the third time to a person", async () => {
    const reviewer = [1, 2, 3, 4].map((round) => rejecting(`Fault ${round}`));
    const r = await reviewRun(project(), { model: { "reviewer:one": [...reviewer, ACCEPT] } });
    expect([r.card("review-limit").body, r.calls("implementer").length]).toEqual([
      expect.stringContaining("Fault 3"),
      3,
    ]);
    expect(r.calls("implementer")[1].prompt).toMatch(/Try it another way.*Fault 1/s);
    expect(r.about("reviewer", "one")[2].prompt).not.toContain("Fault");

    const replies = r.calls("executor").length;
    expect(kindsOf(await r.answer("review-limit", "guide", "Use tabs"))).toEqual(["commit"]);
    expect(r.calls("implementer")[3].prompt).toContain("Use tabs");
    expect(r.calls("executor"), "no dispute once a person has ruled").toHaveLength(replies);
  });

  test("that the coordinator replans for is still counted", async () => {
    const replan = { output: { instructions: "Split it", replan: true } };
    const r = await reviewRun(project(), { model: { "reviewer:one": rejecting("Wrong"), "coordinator:one": replan } });
    expect([kindsOf(r.view), r.about("reviewer", "one").length]).toEqual([["review-limit"], 3]);
    expect((await r.answer("review-limit", "abort")).reason).toContain("git apply");
  });

  test.each([
    [true, 1],
    [false, 2],
  ])("that is disputed goes to a secret vote, which the coordinator's %s decides", async (agree, turns) => {
    const logs = [];
    const voting = (vote) => (request) => {
      logs.push(request.prompt, readFileSync(join(request.folder, /_logs\/\S+\.md/.exec(request.prompt)[0]), "utf8"));
      return ballot(vote, "My own reason");
    };
    const r = await reviewRun(project(), {
      limit: 1,
      model: {
        "reviewer:one": [rejecting("It is absent"), voting(false), ACCEPT],
        "executor:one": [SENSIBLE, DISPUTE, voting(true)],
        "coordinator:one": [voting(agree), INSTRUCT],
      },
    });
    expect([kindsOf(r.view), r.calls("implementer").length]).toEqual([["commit"], turns]);
    expect([logs.length, logs.join().includes("My own reason")]).toEqual([6, false]);
    expect(r.log().match(/ballot\n\n\*\*(Accept|Reject)/g)).toHaveLength(3);
  });

  test("whose command fails is rejected whatever the reviewer says, with no vote", async () => {
    const r = await reviewRun(project(), {
      input: { task: "Improve things" },
      model: {
        coordinator: [
          { output: { summary: "Improve" } },
          plans(task("one", ["a.txt"], { checks: ["grep good a.txt"] })),
        ],
        "coordinator:one": INSTRUCT,
        executor: [SENSIBLE],
        implementer: [{ write: { "a.txt": "bad\n" } }, { write: { "a.txt": "good\n" } }],
      },
    });
    expect(kindsOf(await r.answer("design", "approve"))).toEqual(["commit"]);
    expect(r.calls("implementer").map(({ commands }) => commands)).toEqual([["grep good a.txt"], ["grep good a.txt"]]);
  });

  test("that can't be judged leads to a question, and no later rejection goes to a vote", async () => {
    const unsure = { output: { problems: [], question: { text: "Tabs?", options: ["Tabs", "Spaces"] } } };
    const reviewer = [unsure, rejecting("It has spaces"), rejecting("It still has"), ACCEPT];
    const r = await reviewRun(project(), { model: { "reviewer:one": reviewer, executor: [SENSIBLE] } });
    expect(kindsOf(await r.answer("question", "other", "Tabs, always"))).toEqual(["commit"]);
    expect(r.about("reviewer", "one")[1].prompt).toContain("Tabs, always");
  });

  test("that is rolled back is done again, with a fresh count", async () => {
    const [inside, outside] = [{ write: { "a.txt": "a\n" } }, { write: { "b.txt": "b\n" } }];
    const implementer = [inside, inside, outside, inside, inside, inside];
    const r = await reviewRun(project(), { model: { implementer, "reviewer:one": rejecting("Wrong") } });
    await r.through("scope-violation rollback", "design approve");
    expect([kindsOf(r.view), r.about("reviewer", "one").length]).toEqual([["review-limit"], 5]);
  });
});

test("a blocked executor leads to a question, and none of its words reach the auditor", async () => {
  const blocked = { output: { status: "failed", summary: "INSIDER: no access" } };
  const done = { write: { "a.txt": "a\n" }, output: { status: "done", summary: "INSIDER: trust me" } };
  let sawLog = true;
  const auditor = ({ folder }) => {
    sawLog = existsSync(join(folder, "_logs"));
    return { output: { pass: true, issues: [] } };
  };
  const r = await reviewRun(project(), { model: { implementer: [blocked, blocked, done], auditor } });
  expect(r.card("question").title).toContain("no access");
  await r.through("question other Use the other door", "question option-2");
  const [{ prompt, blind }] = r.calls("auditor");
  expect([prompt.includes("INSIDER"), prompt.includes("Use the other door"), blind, sawLog]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("after two complaints the user confirms the result, and a rejection adds work without redoing any", async () => {
  const p = project();
  const r = await reviewRun(p, {
    workflow: createTaskReview({ complaints: { rejection: ["falsch"] } }),
    input: { feedback: ["Falsch", "You forgot b.txt"] },
    model: { coordinator: plans(task("two", ["b.txt"])) },
  });
  expect([r.card("confirmation").needsPerson, r.calls("auditor").length]).toEqual([true, 0]);
  await r.through("confirmation reject Still no b.txt", "confirmation confirm");
  await r.commit();
  expect([r.calls("implementer").map(({ task }) => task), p.committed()]).toEqual([
    ["one", "two"],
    ["a.txt", "b.txt"],
  ]);
  expect(r.log()).toMatch(/`complaints`: rejection, omission.*Still no b.txt.*User · confirmed/s);
});

describe("subtasks side by side", () => {
  const tasks = [task("one", ["a.txt"]), task("two", ["b.txt"])];
  const input = { plan: planOf(tasks), concurrency: 3 };
  const coordinator = (request) => (wants(request, "tasks") ? plans(...tasks) : agreeable.coordinator(request));
  const strays = { write: { "b.txt": "b\n", "c.txt": "c\n" } };

  /** A promise that `fire` resolves, and a cue that waits for it. */
  function latch() {
    let fire = () => {};
    const fired = new Promise((resolve) => {
      fire = resolve;
    });
    return { fire, fired, before: (cue) => () => fired.then(() => cue) };
  }

  test.each([
    ["accepts it", [ACCEPT], "commit"],
    ["is its second rejection", [rejecting("1"), rejecting("2"), rejecting("3")], "review-limit"],
  ])("an objection lets a review in flight finish, when that %s", async (_, verdicts, card) => {
    const [reviewing, objected] = [latch(), latch()];
    const slow = Math.min(1, verdicts.length - 1);
    const held = async ({ signal }) => {
      reviewing.fire();
      await objected.fired;
      await new Promise((resolve) => setTimeout(resolve, 300));
      signal.throwIfAborted();
      return verdicts[slow];
    };
    const r = await reviewRun(project(), {
      input,
      onEvent: ({ note }) => note?.data?.event === "objection" && objected.fire(),
      model: {
        coordinator,
        "reviewer:one": verdicts.with(slow, held),
        "executor:two": [reviewing.before(objecting("Not yet")), SENSIBLE],
      },
    });
    expect([kindsOf(r.view), r.about("coordinator", undefined).length]).toEqual([[card], 1]);
    expect(["implementer", "reviewer"].map((role) => r.about(role, "one").length)).toEqual([
      verdicts.length,
      verdicts.length,
    ]);
  });

  test("a third rejection stays with the person when another subtask is widened", async () => {
    const reviewer = [rejecting("1"), rejecting("2"), rejecting("Third time"), ACCEPT];
    const r = await reviewRun(project(), { input, model: { "reviewer:one": reviewer, "implementer:two": strays } });
    expect(kindsOf(r.view).sort()).toEqual(["review-limit", "scope-violation"]);
    await r.through("scope-violation widen", "design approve");
    expect(r.card("review-limit").body).toContain("Third time");
    expect([r.about("reviewer", "one").length, r.calls("implementer").length]).toEqual([3, 4]);
    expect(kindsOf(await r.answer("review-limit", "overrule"))).toEqual(["commit"]);
  });

  test("a subtask's own widening keeps its count", async () => {
    const implementer = [{ write: { "a.txt": "1\n" } }, { write: { "a.txt": "2\n" } }, strays];
    const r = await reviewRun(project(), { model: { implementer, "reviewer:one": rejecting("Wrong") } });
    await r.through("scope-violation widen", "design approve");
    expect([kindsOf(r.view), r.about("reviewer", "one").length]).toEqual([["review-limit"], 3]);
  });

  test("what the user said before a widening reaches later hand-offs, once", async () => {
    const unsure = { output: { problems: [], question: { text: "Tabs?", options: ["Tabs", "Spaces"] } } };
    const r = await reviewRun(project(), {
      input,
      model: { "reviewer:one": [unsure, ACCEPT], "implementer:two": strays },
    });
    await r.through("question other Tabs, always", "scope-violation widen", "design approve");
    const prompts = [r.about("reviewer", "two")[0].prompt, r.calls("auditor")[0].prompt];
    expect(prompts.map((prompt) => prompt.match(/Tabs, always/g))).toEqual([["Tabs, always"], ["Tabs, always"]]);
  });

  test("an objection made while another subtask is widened still reaches the coordinator", async () => {
    const widened = latch();
    const p = project();
    const r = await reviewRun(p, {
      input,
      ask: ({ kind }) => (kind === "scope-violation" ? { option: "widen", by: { kind: "person" } } : "leave-open"),
      onEvent: ({ type }) => type === "card-answered" && widened.fire(),
      model: {
        "executor:one": [widened.before(objecting("Not yet")), SENSIBLE],
        "implementer:two": strays,
        // The coordinator is shown the wider plan, and returns it.
        coordinator: plans(tasks[0], task("two", ["b.txt", "c.txt"])),
      },
    });
    await r.through("design approve", "commit commit");
    expect(r.calls("coordinator")[0].prompt).toContain("one: Not yet");
    expect([r.calls("implementer").length, p.committed()]).toEqual([2, ["a.txt", "b.txt", "c.txt"]]);
  });

  test("one at a time, an answered card that waits for its turn does not hold up an objection", async () => {
    const r = await reviewRun(project(), {
      input: { ...input, concurrency: 1 },
      ask: ({ kind }) => (kind === "review-limit" ? { option: "overrule", by: { kind: "person" } } : "leave-open"),
      model: { coordinator, "reviewer:one": rejecting("Wrong"), "executor:two": [objecting("Not yet"), SENSIBLE] },
    });
    expect([kindsOf(r.view), r.about("reviewer", "one").length]).toEqual([["commit"], 3]);
  });
});
