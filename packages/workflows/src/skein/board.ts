import { localTime } from "@gatewright/core";
import { type Repository, writeCheckoutFile } from "@gatewright/git-guard";
import { chooseLanguage, whileLocked } from "../blocks/index.js";
import { type Html, html, serialize } from "../text/index.js";
import { STYLE } from "./board-style.js";
import { archivedFolders, listTasks, readFolders, type TaskList } from "./read-tasks.js";
import { isUnderWay, nextCommand } from "./standing.js";
import { doneSubtasks } from "./subtasks.js";
import { actualMinutes, BOARD, type SkeinTask } from "./task-file.js";
import { wordsFor } from "./words.js";

const ARCHIVED_SHOWN = 30;

/** What needs attention comes first. A status that is none of these goes before them all. */
const ORDER = ["failed", "interrupted", "stopped", "waiting", "running", "checking", "pending", "done"] as const;

type Words = ReturnType<typeof wordsFor>["skein"]["board"];
type Times = { estimate?: number; actual?: number };

/** Writes `.skein/task.html` from the tasks as they stand. Changes to the registry do that by themselves, but a run that stops does not. */
export function refreshBoard(repo: Repository): Promise<void> {
  // Under the lock, the last to write has also read last.
  return whileLocked(repo, "board", async () => {
    const active = await listTasks(repo);
    const archived = await readFolders(repo, (await archivedFolders(repo)).slice(0, ARCHIVED_SHOWN));
    const planned = [...active.tasks, ...archived.tasks].find((task) => task.language);
    const language = await chooseLanguage(repo, planned?.language);
    await writeCheckoutFile(repo, BOARD, await serialize(page(active, archived, language)));
  });
}

function page(active: TaskList, archived: TaskList, language: string): Html {
  const say = wordsFor(language).skein.board;
  const rank = ({ status }: SkeinTask) => (ORDER as readonly string[]).indexOf(status);
  const counts = ORDER.map((status) => {
    const { length } = active.tasks.filter((task) => task.status === status);
    return length > 0 && html`<span class="status ${status}">${length} ${say.statuses[status]}</span>`;
  });
  const cards = (tasks: SkeinTask[], { damaged }: TaskList) => [
    damaged.map((file) => damagedCard(file, say)),
    tasks.map((task) => taskCard(task, say)),
  ];
  const urgentFirst = active.tasks.toSorted((a, b) => rank(a) - rank(b));
  const isEmpty = ({ tasks, damaged }: TaskList) => tasks.length + damaged.length === 0;
  return html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${say.title}</title>
${STYLE}
<h1>${say.title}</h1>
<p class="counts">${isEmpty(active) ? say.empty : counts}</p>
${cards(urgentFirst, active)}
${!isEmpty(archived) && html`<h2>${say.archived}</h2>`}
${cards(archived.tasks, archived)}</html>
`;
}

function damagedCard({ id, message }: TaskList["damaged"][number], say: Words): Html {
  return html`<details open><summary><h3>${id}</h3><div><span class="status failed">${say.damaged}</span></div></summary>
<div><pre>${message}</pre></div></details>
`;
}

function taskCard(task: SkeinTask, say: Words): Html {
  const { id, name, desc, status, deps, contracts, subtasks } = task;
  const estimates = subtasks.flatMap(({ estimate }) => estimate ?? []);
  const summed = estimates.length > 0 ? estimates.reduce((sum, each) => sum + each) : undefined;
  const whole = { estimate: task.estimate ?? summed, actual: actualMinutes(task) };
  // One scale for a whole card, so that its bars can be compared.
  const scale = Math.max(whole.estimate ?? 0, whole.actual ?? 0, ...estimates);
  const progress = subtasks.length > 0 && html` · ${say.progress(doneSubtasks(task).length, subtasks.length)}`;
  const after = (ids: string[]) => ids.length > 0 && html` · ${say.after} ${ids.join(", ")}`;
  const rows = subtasks.map((subtask) => {
    const spent = times({ estimate: subtask.estimate, actual: actualMinutes(subtask) }, scale, say);
    return html`<tr><td>${subtask.name}<small><code>${subtask.sid}</code>${after(subtask.depends_on)}</small>
<td>${badge(subtask.status, say)}<td>${spent}
`;
  });
  const head = html`<thead><tr><th>${say.subtask}<th>${say.status}<th>${say.time}`;
  return html`<details${status !== "done" && html` open`}>
<summary><div><h3>${name || id}</h3><small><code>${id}</code>${progress}${after(deps)}</small></div>
<div>${badge(status, say)}</div>${times(whole, scale, say)}</summary>
<div>${desc && html`<p>${desc}</p>`}${wayOn(task, say)}
${contracts.length > 0 && html`<h4>${say.contracts}</h4><ol>${contracts.map((contract) => html`<li>${contract}`)}</ol>`}
${rows.length > 0 && html`<table>${head}<tbody>${rows}</table>`}</div>
</details>
`;
}

/** The page is a file, which a run that is killed can't rewrite. So whatever a run may yet change is dated. */
function wayOn(task: SkeinTask, say: Words) {
  const next = nextCommand(task);
  const mayChange = isUnderWay(task) || (next !== undefined && task.status !== "stopped");
  return [
    next && html`<p>${say.next} <code>${next}</code></p>`,
    mayChange && html`<small>${say.asOf(localTime())} <code>gatewright task list</code></small>`,
  ];
}

function badge(status: string, say: Words): Html {
  const known = ORDER.find((each) => each === status);
  return html`<span class="status ${known}">${known ? say.statuses[known] : status}</span>`;
}

/** Estimated against actual time, as two bars. `scale` is the minutes that a full one stands for. */
function times({ estimate, actual }: Times, scale: number, say: Words): Html {
  const bar = (label: string, minutes: number | undefined, colour: string) => {
    if (minutes === undefined) return null;
    const width = Math.max(2, Math.round((100 * minutes) / (scale || 1)));
    const shown = say.minutes(minutes < 10 ? Number(minutes.toFixed(1)) : Math.round(minutes));
    return html`<span>${label}</span><i class="bar ${colour}" style="width:${width}%"></i><b class="${colour}">${shown}</b>`;
  };
  const isOver = estimate !== undefined && actual !== undefined && actual > estimate;
  return html`<div class="times">${bar(say.estimated, estimate, "planned")}${bar(say.actual, actual, isOver ? "failed" : "done")}</div>`;
}
