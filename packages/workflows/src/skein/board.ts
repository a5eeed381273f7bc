import { type Repository, writeCheckoutFile } from "@gatewright/git-guard";
import { chooseLanguage, whileLocked } from "../blocks/index.js";
import { type Html, html, serialize } from "../text/index.js";
import { archivedFolders, listTasks, readFolders, type TaskList } from "./read-tasks.js";
import { actualMinutes, BOARD, type SkeinTask } from "./task-file.js";
import { wordsFor } from "./words.js";

const ARCHIVED_SHOWN = 30;

type Words = ReturnType<typeof wordsFor>["skein"]["board"];

/** Writes the board from the task files as they are now. Under the lock, the last to write has also read last. */
export function refreshBoard(repo: Repository): Promise<void> {
  return whileLocked(repo, "board", async () => {
    const active = await listTasks(repo);
    const archived = await readFolders(repo, (await archivedFolders(repo)).slice(0, ARCHIVED_SHOWN));
    const language = await chooseLanguage(repo, active.tasks.find((task) => task.language)?.language);
    await writeCheckoutFile(repo, BOARD, await serialize(page(active, archived, language)));
  });
}

function page(active: TaskList, archived: TaskList, language: string): Html {
  const say = wordsFor(language).skein.board;
  const group = ({ tasks, damaged }: TaskList) => [
    damaged.map(({ id, message }) => html`<section><h3>${id}</h3><pre class="failed">${message}</pre></section>\n`),
    tasks.map((task) => taskCard(task, say)),
  ];
  return html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${say.title}</title>
<style>
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
section { border: 1px solid #8884; border-radius: 8px; padding: 0 1rem 1rem; margin: 1rem 0; overflow-wrap: anywhere }
table { width: 100%; border-collapse: collapse }
th, td { text-align: left; padding: .3rem .6rem .3rem 0; border-top: 1px solid #8883; overflow-wrap: normal }
th:nth-last-child(-n+2), td:nth-last-child(-n+2) { text-align: right; font-variant-numeric: tabular-nums }
tfoot { font-weight: 600 }
pre { white-space: pre-wrap }
small { font-weight: 400; opacity: .75 }
.done { color: light-dark(#176f2c, #6fdd8b) }
.failed, .over { color: light-dark(#b3261e, #ff9189) }
.running, .checking { color: light-dark(#0a58ca, #8ab8ff) }
</style>
<h1>${say.title}</h1>
${active.tasks.length + active.damaged.length === 0 && html`<p>${say.empty}</p>`}
${group(active)}
${archived.tasks.length > 0 && html`<h2>${say.archived}</h2>`}
${group(archived)}</html>
`;
}

function taskCard(task: SkeinTask, say: Words): Html {
  const { id, name, desc, deps, contracts, subtasks } = task;
  const known = new Map(Object.entries(say.statuses));
  const status = (word: string) => html`<span class="${known.has(word) ? word : ""}">${known.get(word) ?? word}</span>`;
  const times = (estimate: number | undefined, actual: number | undefined) => {
    const shown = (minutes?: number) => (minutes === undefined ? "–" : say.minutes(Math.round(minutes * 10) / 10));
    const over = estimate !== undefined && actual !== undefined && actual > estimate;
    return html`<td>${shown(estimate)}<td class="${over ? "over" : ""}">${shown(actual)}`;
  };
  const estimates = subtasks.flatMap(({ estimate }) => estimate ?? []);
  const estimate = task.estimate ?? (estimates.length > 0 ? estimates.reduce((sum, each) => sum + each) : undefined);
  const rows = subtasks.map(
    (each) =>
      html`<tr><td><code>${each.sid}</code> ${each.name}<td>${each.depends_on.join(", ")}<td>${status(each.status)}${times(each.estimate, actualMinutes(each))}\n`,
  );
  return html`<section>
<h3>${name || id} <small><code>${id}</code></small></h3>
${desc && html`<p>${desc}</p>`}
${contracts.length > 0 && html`<p>${say.contracts}</p><ol>${contracts.map((contract) => html`<li>${contract}`)}</ol>`}
<table>
<thead><tr>${say.columns.map((heading) => html`<th>${heading}`)}
<tbody>${rows}<tfoot><tr><td>${say.whole}<td>${deps.join(", ")}<td>${status(task.status)}${times(estimate, actualMinutes(task))}
</table>
</section>
`;
}
