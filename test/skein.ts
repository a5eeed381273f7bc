import { drive } from "./drive.js";
import { lines, project } from "./project.js";

export const ID = "order-export";
export const FOLDER = `.skein/task/${ID}`;

export const skeinProject = (files = {}) =>
  project({ "a.txt": lines(), "b.txt": lines(), ...files }, { branch: `feat/${ID}` });

export const facts = (more = {}) => ({
  output: { subsystems: ["orders"], breaking: false, tasks: [{ id: ID, name: "Export orders", estimate: 9 }], ...more },
});

export const brief = (more = {}) => ({
  output: {
    goal: "Orders can be exported",
    value: "Less typing",
    boundary: ["CSV"],
    non_goals: [],
    acceptance: ["A file is written"],
    trade_offs: [],
    ...more,
  },
});

export const subtask = (id, more = {}) => ({ id, objective: `Write ${id}.`, files: [`${id}.txt`], ...more });

export const planned = (tasks = [subtask("rows"), subtask("file", { dependsOn: ["rows"] })], more = {}) => ({
  output: { tasks, ...more },
});

const AXES = ["need", "boundaries", "assumptions", "scheduling", "acceptance", "failure", "excess"];

/** A griller's answer with these weaknesses, by axis. */
export function findings(weaknesses = {}, contracts = []) {
  const on = (axis) => (weaknesses[axis] ? [{ weakness: weaknesses[axis], fix: `Mend ${axis}` }] : []);
  return { output: { axes: Object.fromEntries(AXES.map((axis) => [axis, on(axis)])), contracts } };
}

/** A model that asks nothing and finds nothing wrong, so that the only card of the planning is `prd`. */
export const MODEL = {
  triager: facts(),
  researcher: { output: { notes: "Orders live in a.txt." } },
  brainstormer: brief(),
  planner: planned(),
  griller: findings(),
  implementer: ({ task }) => ({ write: { [`${task}.txt`]: `${task}\n` } }),
};

let runs = 0;

/** Starts a run of skein or of skeinStart. Each has an id of its own, since several share a repository. */
export const skeinRun = (workflow, p, { input = { task: "Export the orders" }, model = {}, ...host } = {}) =>
  drive(workflow, p, { id: `run-${++runs}`, input, model: { ...MODEL, ...model }, ...host }).start();

export const taskJson = (p, id = ID) => JSON.parse(p.read(`.skein/task/${id}/task.json`));
export const edit = (p, path, change) => p.write({ [path]: change(p.read(path)) });
