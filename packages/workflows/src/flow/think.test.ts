import { describe, expect, test } from "vitest";
import { drive } from "../../../../test/drive.js";
import { flowProject, flowRun, MODEL, TASK, THOUGHTS } from "../../../../test/flow.js";
import { flow } from "../index.js";

const promptOf = (run, role, index = 0) => run.calls(role)[index].prompt;

describe("the start and stage 1", () => {
  test("the task can be reworded or dropped before any agent is paid", async () => {
    const run = await drive(flow, flowProject(), { input: { task: "Fix a typo" } }).start();
    expect(run.card("stages").subject.route).toBe("direct");
    await run.through("stages reword Migrate the billing tables");
    expect(run.card("stages").subject).toMatchObject({ task: "Migrate the billing tables", route: "deep" });
    expect((await run.through("stages abort")).status).toBe("aborted");
    expect(run.agent.calls).toEqual([]);
  });

  test.each([
    [7.9, "use-rewrite", MODEL.rewriter.output.rewrite],
    [7.9, "reword Only touch a.txt", "Only touch a.txt"],
    [8, "keep-original", TASK],
  ])("at %d out of 10, %s decides the wording", async (score, answer, wording) => {
    const rewriter = { output: { ...MODEL.rewriter.output, score, weaknesses: null } };
    const run = await flowRun({ input: { noPrompt: false }, model: { rewriter } });
    expect(run.offered("prompt").includes("keep-original")).toBe(score >= 8);
    await run.through(`prompt ${answer}`);
    expect(promptOf(run, "planner")).toContain(`"summary": "${wording}"`);
  });
});

describe("stage 1.5", () => {
  const question = (text) => ({ text, options: ["Red", "Green", "Blue"], recommended: 2 });
  const survey = (more) => ({
    output: { findings: "Plain.", questions: [question("Ink?"), question("Paper?")], ...more },
  });

  test("two unknowns and a clarity of 7 ask nothing", async () => {
    const explorer = survey({ unknowns: ["x", "y"], decisions: [{ decision: "Ink", clarity: 7 }] });
    expect((await flowRun({ model: { explorer } })).view.cards[0].kind).toBe("plan");
  });

  test.each([[{ unknowns: ["x", "y", "z"], decisions: null }], [{ decisions: [{ decision: "Ink", clarity: 6.9 }] }]])(
    "%j brings questions, whose answers reach findings.md",
    async (unclear) => {
      const run = await flowRun({ model: { explorer: survey(unclear) }, input: { noStrictPlan: true } });
      expect(run.card("question").options[1].label).toMatch(/Green.*recommended/);
      await run.through("question other Purple", "question enough", "stage continue");
      expect(run.file("findings")).toContain("Ink? → Purple");
      expect(promptOf(run, "planner")).toContain("Purple");
    },
  );
});

describe("stage 2", () => {
  test.each([
    [{ think: true }, 4000],
    [{ thinkHard: true }, 10_000],
  ])("%j gives the thinker and the planner %d tokens", async (input, tokens) => {
    const thinker = { output: { ...THOUGHTS, panel: null, skills: ["made-up"] } };
    const run = await flowRun({ input, model: { thinker } });
    expect(run.card("stage").body).not.toContain("```mermaid");
    await run.through("stage continue");
    expect([...run.calls("thinker"), ...run.calls("planner")].map((call) => call.thinkingTokens)).toEqual([
      tokens,
      tokens,
    ]);
  });

  test("--mermaid draws the parts and the plan, each followed by its ASCII form; redo thinks again", async () => {
    const drawn = /```mermaid\n[^`]+```\n\n```text\n[^`]+```/;
    const run = await flowRun({ input: { mermaid: true } }, "stage redo Think of the reader");
    expect(promptOf(run, "thinker", 1)).toContain("Think of the reader");
    expect(run.card("stage").body).toMatch(drawn);
    await run.through("stage continue");
    expect(run.card("plan").body).toMatch(drawn);
  });

  test("one skill is taken, and two are confirmed", async () => {
    const [ink, paper] = ["ink", "paper"].map((name) => `.claude/skills/${name}/SKILL.md`);
    const p = flowProject({}, { [ink]: "Ink", [paper]: "Paper" });
    const thinker = [["ink"], [ink, paper]].map((skills) => ({ output: { ...THOUGHTS, skills } }));
    const run = await flowRun({ p, input: { think: true }, model: { thinker } });
    expect(run.card("stage").body).toContain(ink);
    await run.through("stage redo Look again", "skills pick 3");
    expect(run.card("skills").body).toContain("Give numbers from 1 to 2.");
    await run.through("skills pick 2", "stage continue", "plan approve");
    expect(promptOf(run, "implementer")).toContain(paper);
    expect(promptOf(run, "implementer")).not.toContain(ink);
  });

  test("--discuss has the person's three roles speak alone, then to each other", async () => {
    let spoken = 0;
    const panelist = () => ({ output: { position: `Position ${++spoken}` } });
    const model = { panelist, moderator: { output: { synthesis: "Print it large" } } };
    const run = await flowRun({ input: { discuss: true, dryRun: true }, model }, "panel change-roles Poet, Judge");
    expect(run.card("panel").body).toContain("exactly three");
    await run.through("panel change-roles Poet，Judge、Child", "stage continue", "plan approve");
    const prompts = run.calls("panelist").map(({ prompt }) => prompt);
    expect(prompts.map((prompt) => prompt.match(/Position \d/g)?.length ?? 0)).toEqual([0, 0, 0, 3, 3, 3]);
    expect(
      prompts
        .slice(0, 3)
        .map((prompt) => /Poet|Judge|Child/.exec(prompt)[0])
        .sort(),
    ).toEqual(["Child", "Judge", "Poet"]);
    expect(promptOf(run, "moderator").match(/Position \d/g)).toHaveLength(6);
    expect(run.file("findings")).toContain("Print it large");
  });
});
