import { scriptedAgent } from "@gatewright/adapters/scripted";
import { answer, memoryStore, resume, run } from "@gatewright/core";
import { slimTask } from "@gatewright/workflows";
import { expect } from "vitest";
import { lines, project } from "./project.js";

export const PASS = { output: { pass: true, issues: [], notes: "Read it all." } };
export const failing = (message) => ({ output: { pass: false, issues: [{ message }] } });

/** A repository where slim-task has nothing to ask in phase 0. */
export const readyProject = (files = {}, options = {}) =>
  project(
    { "a.txt": lines(), "b.txt": lines(), ".gitignore": ".claude/slim-task.json\n.claude/slim-task/\n", ...files },
    options,
  );

export const task = (id, files, more = {}) => ({ id, objective: `Do ${id}`, files, ...more });
export const planOf = (tasks = [task("one", ["a.txt"])], more = {}) => ({ goal: "Improve things", tasks, ...more });

/**
 * Drives slim-task as a bot would: it stops at every card, and each answer resumes it from its journal. By default the
 * plan has one task, which changes the last line of a.txt, and every review passes.
 */
export function slimRun(p, { input = {}, model = {}, workflow = slimTask, ...host } = {}) {
  const agent = scriptedAgent({
    "document-reviewer": PASS,
    auditor: PASS,
    implementer: { write: { "a.txt": lines({ 20: "task" }) } },
    ...model,
  });
  const options = { id: "run", store: memoryStore(), agent, cwd: p.cwd, env: p.env, ...host };
  const driver = {
    ...options,
    view: undefined,
    calls: (role) => agent.calls.filter((call) => call.role === role),
    /** The open card of a kind. The test fails, saying where the run really is, if there is none. */
    card(kind) {
      const { cards, error, reason } = driver.view;
      expect(
        cards.map((card) => card.kind),
        error?.message ?? reason,
      ).toContain(kind);
      return cards.find((card) => card.kind === kind);
    },
    offered: (kind) => driver.card(kind).options.map(({ id }) => id),
    async start(more = {}) {
      driver.view = await run(workflow, { ...options, input: { plan: planOf(), ...input }, ...more });
      return driver;
    },
    async resume(more = {}) {
      driver.view = await resume(workflow, { ...options, ...more });
      return driver.view;
    },
    record: (card, option, text = "") =>
      answer(options.store, { run: options.id, card: card.id, option, text, by: { kind: "person" } }),
    async answer(kind, option, text = "", more = {}) {
      await driver.record(driver.card(kind), option, text);
      return driver.resume(more);
    },
    /** Starts the run, and approves its requirements and its design. */
    async approved(design = "approve") {
      await driver.start();
      await driver.answer("requirements", "approve");
      await driver.answer("design", design);
      return driver;
    },
    async commit() {
      await driver.answer("commit", "commit");
      return driver.answer("push", "keep-local");
    },
  };
  return driver;
}

/** The committed paths that are not slim-task's evidence. */
export const codeIn = (p, ref = "HEAD") => p.committed(ref).filter((path) => !/^(\.claude|docs\/tasks)\//.test(path));
