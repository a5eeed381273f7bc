import { slimTask } from "@gatewright/workflows";
import { drive, PASS } from "./drive.js";
import { lines, project } from "./project.js";

export { failing, PASS } from "./drive.js";

/** A repository where slim-task has nothing to ask in phase 0. */
export const readyProject = (files = {}, options = {}) =>
  project(
    { "a.txt": lines(), "b.txt": lines(), ".gitignore": ".claude/slim-task.json\n.claude/slim-task/\n", ...files },
    options,
  );

export const task = (id, files, more = {}) => ({ id, objective: `Do ${id}`, files, ...more });
export const planOf = (tasks = [task("one", ["a.txt"])], more = {}) => ({ goal: "Improve things", tasks, ...more });

/** Drives slim-task. By default the plan has one task, which changes the last line of a.txt, and every review passes. */
export function slimRun(p, { input = {}, model = {}, workflow = slimTask, ...host } = {}) {
  const usual = { "document-reviewer": PASS, implementer: { write: { "a.txt": lines({ 20: "task" }) } } };
  const driver = drive(workflow, p, { ...host, input: { plan: planOf(), ...input }, model: { ...usual, ...model } });
  /** Starts the run, and approves its requirements and its design. */
  driver.approved = async (design = "approve") => {
    await driver.start();
    await driver.through("requirements approve", `design ${design}`);
    return driver;
  };
  return driver;
}

/** The committed paths that are not slim-task's evidence. */
export const codeIn = (p, ref = "HEAD") => p.committed(ref).filter((path) => !/^(\.claude|docs\/tasks)\//.test(path));
