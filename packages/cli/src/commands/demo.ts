import { scriptedAgent, scriptedAsk } from "@gatewright/adapters/scripted";
import { plainText, progressPrinter } from "@gatewright/adapters/terminal";
import { type Ask, type RunView, run } from "@gatewright/core";
import type { Repository } from "@gatewright/git-guard";
import { readTextFile } from "@gatewright/workflows";
import { type Command, openProject } from "../command.js";
import { createProject } from "../demo/project.js";
import type { Demo } from "../demo/script.js";
import { drawCard, showRun } from "../show-run.js";
import { usageError } from "../usage.js";

const demos = new Map<string, () => Promise<{ demo: Demo }>>([
  ["slim-task", () => import("../demo/slim-task.js")],
  ["task-review", () => import("../demo/task-review.js")],
  ["align", () => import("../demo/align.js")],
  ["flow", () => import("../demo/flow.js")],
  ["skein", () => import("../demo/skein.js")],
]);

const introduction = (
  name: string,
) => `This demo runs ${name} on a small generated project. Only the model and the answers are scripted:
git, the slots, the scope check, the project's tests and any commit are all real. It needs no API key.`;

export const demoCommand: Command = async ({ args: [name = "slim-task"], flags, signal }) => {
  const load = demos.get(name);
  if (!load) throw usageError(`There is no demo of "${name}". Give one of ${[...demos.keys()].join(", ")}.`);
  const { demo } = await load();
  const output = flags.json ? process.stderr : process.stdout;
  const say = (text: string) => output.write(`${text}\n`);
  const place = await createProject();
  const { repo, store } = await openProject(place);
  say(`${introduction(name)}\n\nProject: ${plainText(place.cwd)}\nTask:    ${demo.runs[0]?.input.task}\n`);

  const scripted = scriptedAsk(demo.answers);
  const ask: Ask = async (card, context) => {
    const reply = await scripted(card, context);
    if (typeof reply === "object") say(`\n${await drawCard(card, output)}\n\n→ Scripted answer: ${reply.option}\n`);
    return reply;
  };
  const language = flags.lang ?? "en";
  // Cards are printed and not asked, so a live display would be drawn over them.
  const onEvent = progressPrinter({ output, language, env: { ...process.env, TERM: "dumb" } });
  const host = { ...place, agent: scriptedAgent(demo.model), ask, signal, onEvent, store };
  const views: RunView[] = [];
  for (const { workflow, input } of demo.runs) {
    const id = views.length === 0 ? "demo" : `demo-${views.length + 1}`;
    if (views.every(({ status }) => status === "done"))
      views.push(await run(workflow, { ...host, id, input: { ...input, language } }));
  }
  const [view] = views.slice(-1) as [RunView];
  if (view.status === "done") say(plainText(await aftermath(repo, demo, Object(view.result).commit)));
  return showRun(view);
};

async function aftermath(repo: Repository, { show }: Demo, commit: unknown): Promise<string> {
  const [file] = show ? (await repo.git(["ls-files", "-z", "--others", "--", show])).split("\0") : [];
  const parts = [
    file && `$ cat ${file}\n${(await readTextFile(repo, file))?.trimEnd()}`,
    commit && `$ git log -1 --stat\n${await repo.git(["log", "-1", "--stat=100"])}`,
    `$ git status --short   # README.md had an uncommitted edit before the run\n${await repo.git(["status", "--short"])}`,
    `The project is still there to look at: ${repo.root}`,
  ];
  return parts.filter(Boolean).join("\n\n");
}
