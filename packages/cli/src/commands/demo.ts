import { scriptedAgent, scriptedAsk } from "@gatewright/adapters/scripted";
import { plainText, progressPrinter } from "@gatewright/adapters/terminal";
import { type Ask, run } from "@gatewright/core";
import { slimTask } from "@gatewright/workflows";
import { type Command, openProject } from "../command.js";
import { createProject } from "../demo/project.js";
import { ANSWERS, MODEL, TASK } from "../demo/script.js";
import { drawCard, showRun } from "../show-run.js";
import { usageError } from "../usage.js";

const INTRODUCTION = `This demo runs slim-task on a small generated project. Only the model and the answers are scripted:
git, the slots, the scope check, the project's tests and the commit are all real. It needs no API key.`;

export const demoCommand: Command = async ({ args: [name = slimTask.name], flags, signal }) => {
  if (name !== slimTask.name) throw usageError(`There is no demo of "${name}". Try \`gatewright demo\`.`);
  const output = flags.json ? process.stderr : process.stdout;
  const say = (text: string) => output.write(`${text}\n`);
  const place = await createProject();
  const { repo, store } = await openProject(place);
  say(`${INTRODUCTION}\n\nProject: ${plainText(place.cwd)}\nTask:    ${TASK}\n`);

  const scripted = scriptedAsk(ANSWERS);
  const ask: Ask = async (card, context) => {
    const reply = await scripted(card, context);
    if (typeof reply === "object") say(`\n${await drawCard(card, output)}\n\n→ Scripted answer: ${reply.option}\n`);
    return reply;
  };
  const input = { task: TASK, name: "receipts", language: flags.lang ?? "en" };
  const host = { ...place, agent: scriptedAgent(MODEL), ask, signal, onEvent: progressPrinter({ output }) };
  const view = await run(slimTask, { ...host, store, id: "demo", input });

  if (view.status === "done") {
    say(`$ git log -1 --stat\n${plainText(await repo.git(["log", "-1", "--stat=100"]))}\n`);
    say(
      `$ git status --short   # the edit that was uncommitted before the run\n${await repo.git(["status", "--short"])}\n`,
    );
    say(`The project is still there to look at: ${plainText(place.cwd)}`);
  }
  return showRun(view);
};
