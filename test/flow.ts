import { flow } from "@gatewright/workflows";
import { drive } from "./drive.js";
import { project } from "./project.js";

export const TASK = "Finish a and b";

/** Both checks fail only once a file says "broken", so they pass before the work. */
const CHECKS = ["! grep broken a.txt", "! grep broken b.txt"];

export const flowProject = (config = {}, files = {}) =>
  project({
    "a.txt": "a\n",
    "b.txt": "b\n",
    "gatewright.config.json": JSON.stringify({ checks: CHECKS, ...config }),
    ...files,
  });

/** A phase that changes the file with its name. */
export const phase = (id, more = {}) => ({
  id,
  objective: `Finish ${id}.`,
  files: [`${id}.txt`],
  standard: `${id}.txt is finished`,
  checklist: [`Edit ${id}.txt`],
  ...more,
});

export const planned = (tasks = [phase("a")], more = {}) => ({ output: { goal: "Finish things", tasks, ...more } });

export const marked = (mark, more = {}) => ({
  output: {
    marks: { precision: mark, completeness: mark, verifiability: mark, dependencies: mark, impact: mark },
    ...more,
  },
});

export const writes = (id, text) => ({ write: { [`${id}.txt`]: `${text}\n` } });

export const THOUGHTS = {
  parts: [
    { id: "a", summary: "First a" },
    { id: "b", summary: "Then b", dependsOn: ["a"] },
  ],
  risks: ["The files may clash"],
  resources: ["a.txt"],
  strategy: "One at a time",
  panel: ["Author", "Reader", "Printer"],
};

/** A model for which nothing is unclear, the first plan is good enough, and each phase finishes its file. */
export const MODEL = {
  rewriter: { output: { score: 6, weaknesses: ["It is vague"], rewrite: "Make a.txt say that it is finished" } },
  explorer: { output: { findings: "There are two text files." } },
  thinker: { output: THOUGHTS },
  planner: planned(),
  scorer: marked(9),
  implementer: ({ task }) => writes(task === "task" ? "a" : task, "finished"),
};

/** The answers that take finished work through stages 4 and 4.5. */
export const TO_VERIFY = ["stage continue", "stage continue"];

/** Starts flow, without stage 1 unless `noPrompt` is false, confirms its stages, and gives the other answers. */
export async function flowRun({ p = flowProject(), workflow = flow, input = {}, model = {}, ...host }, ...answers) {
  const given = { task: TASK, noPrompt: true, ...input };
  const run = await drive(workflow, p, { ...host, input: given, model: { ...MODEL, ...model } }).start();
  const stages = run.card("stages").subject.stages;
  await run.through("stages continue", ...answers);
  return Object.assign(run, { p, stages, file: (name) => p.read(`.plan/${name}.md`) });
}
