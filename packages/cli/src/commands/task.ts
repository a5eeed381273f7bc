import { plainText } from "@gatewright/adapters/terminal";
import {
  actualMinutes,
  addContract,
  createTask,
  finishTask,
  listTasks,
  nextCommand,
  readTask,
  type SkeinTask,
} from "@gatewright/workflows";
import { catchUpBoard } from "../board.js";
import { type Command, openProject, type Reply } from "../command.js";
import { usageError } from "../usage.js";
import { runCommand } from "./run.js";

/* skein's registry. */

const reply = (json: unknown, lines: string[], status = 0): Reply => ({
  status,
  json,
  text: () => plainText(lines.map((line) => line.replaceAll("\n", " ")).join("\n")),
});

export const createCommand: Command = async ({ args: [id = ""], flags }) => {
  const { repo } = await openProject();
  const estimate = flags.estimate === undefined ? undefined : Number(flags.estimate);
  if (estimate !== undefined && !(estimate > 0 && Number.isFinite(estimate))) {
    throw usageError(`--estimate takes a number of minutes above 0, not "${flags.estimate}".`);
  }
  const deps = flags.deps?.split(/[\s,，]+/).filter(Boolean);
  const task = await createTask(repo, { id, name: flags.name, desc: flags.desc, deps, estimate });
  return reply({ task }, [`Created task ${task.id}. To plan it: gatewright run skein --id ${task.id}`]);
};

export const contractCommand: Command = async ({ args: [id = ""], flags }) => {
  const { repo } = await openProject();
  for (const contract of flags.add ?? []) await addContract(repo, id, contract);
  const { contracts } = await readTask(repo, id);
  const lines = contracts.map((contract, index) => `${index + 1}. ${contract}`);
  return reply({ id, contracts }, lines.length > 0 ? lines : [`Task ${id} has no contracts. Add one with --add TEXT.`]);
};

export const listCommand: Command = async () => {
  const { repo } = await openProject();
  const { tasks, damaged } = await catchUpBoard(repo);
  const widest = (column: "id" | "status") => Math.max(...tasks.map((task) => task[column].length));
  const [ids, statuses] = [widest("id"), widest("status")];
  const lines = [
    ...tasks.flatMap((task) => {
      const next = nextCommand(task);
      const row = `${task.id.padEnd(ids)}  ${task.status.padEnd(statuses)}  ${details(task)}`.trimEnd();
      return next ? [row, `${" ".repeat(ids)}  To go on: ${next}`] : row;
    }),
    ...damaged.map(({ message }) => message),
  ];
  return reply({ tasks, damaged }, lines.length > 0 ? lines : ["There are no tasks."], damaged.length > 0 ? 1 : 0);
};

function details(task: SkeinTask): string {
  const { id, name, desc, deps, estimate, subtasks } = task;
  const actual = actualMinutes(task);
  const facts = [
    subtasks.length > 0 && `${subtasks.filter(({ status }) => status === "done").length}/${subtasks.length} subtasks`,
    deps.length > 0 && `after ${deps.join(", ")}`,
    estimate !== undefined && `estimated ${estimate} min`,
    actual !== undefined && `took ${Math.ceil(actual)} min`,
  ].filter(Boolean);
  return `${name === id ? desc : name}${facts.length > 0 ? ` (${facts.join("; ")})` : ""}`.trim();
}

export const startCommand: Command = async ({ args: [id], flags, ...rest }) => {
  const { repo } = await openProject();
  // The workflow would take the task's language by itself, but progress lines and the budget card are the host's.
  const lang = flags.lang ?? (await listTasks(repo)).tasks.find((task) => task.id === id)?.language;
  return runCommand({ ...rest, args: ["skein-start"], flags: { ...flags, id, lang } });
};

export const finishCommand: Command = async ({ args: [id = ""], flags }) => {
  const archived = await finishTask((await openProject()).repo, id, { force: flags.force });
  return reply({ id, archived }, [`Archived task ${id} in ${archived}.`]);
};
