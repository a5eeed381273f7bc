import { resolve } from "node:path";
import { plainText } from "@gatewright/adapters/terminal";
import {
  type Budget,
  digest,
  discard,
  GatewrightError,
  type RunView,
  readRun,
  run,
  type Store,
} from "@gatewright/core";
import { readPlan } from "@gatewright/dag";
import { requireCommit } from "@gatewright/git-guard";
import { chooseLanguage, ROLES, readConfig, requestOf, slimTask, slugOf, unfinishedRun } from "@gatewright/workflows";
import { agentFor, agentIfNeeded, chooseTeam, describeTeam, type Team } from "../agents.js";
import { type Command, openProject } from "../command.js";
import { hasEnded, hostFor, isBuiltIn, loadWorkflow, type Meta, metaOf, newRunId } from "../launch.js";
import { type Flags, usageError } from "../usage.js";
import { report } from "./cancel.js";
import { followChoice } from "./resume.js";

const FLAG_OF_FIELD: Record<string, string> = { language: "lang" };

export const runCommand: Command = async (invocation) => {
  const { args, flags } = invocation;
  const [name = "", task] = args;
  const workflow = await loadWorkflow(name);
  const { language: asked, ...options } = readOptions(flags, { task, needsTask: isBuiltIn(name) });
  const budget = readBudget(flags);
  const { repo, store } = await openProject();
  const plan = flags.plan === undefined ? undefined : await readPlan(flags.plan);
  const language = await chooseLanguage(repo, asked);
  const input = { task, plan, language: asked, ...options };
  // What is wrong with the repository comes first, since a key would not mend it.
  if (workflow === slimTask)
    await workflow.preflight?.(workflow.input.parse(input), { cwd: process.cwd(), env: process.env });
  const config = await readConfig(repo, flags.from && (await requireCommit(repo, flags.from)).tree);
  const team = await chooseTeam(flags.agent, config);
  if (isBuiltIn(name)) assertKnownRoles(team);
  const agent = await (isBuiltIn(name) || flags.agent ? agentFor : agentIfNeeded)(team);
  if (flags.agent === undefined && isBuiltIn(name)) process.stderr.write(`${plainText(describeTeam(team))}\n`);

  const meta: Meta = {
    workflow: isBuiltIn(name) ? name : resolve(name),
    team,
    concurrency: options.concurrency,
    language,
    relayed: invocation.relay && true,
    slug: flags.name ?? (await slugOf(requestOf(input) || workflow.name)),
    task: digest([workflow.name, task, plan, flags.from, flags.worktree]),
  };
  const host = hostFor(invocation, meta, agent);
  const earlier = isBuiltIn(name) ? await findUnfinished(store, meta) : undefined;
  if (!earlier)
    return report(store, await run(workflow, { ...host, store, id: newRunId(meta.slug), input, meta, budget }));

  const id = `${earlier.run}-again`;
  if (await store.read(id)) await discard(store, id);
  const question = { run: earlier.run, phase: earlier.phase ?? "", language };
  const instead = { of: earlier.run, input, budget };
  const view = await run(unfinishedRun, { ...host, store, id, input: question, meta: { ...meta, instead } });
  return report(store, await followChoice(invocation, store, view));
};

/** The flags that become a workflow's input. They are checked here so that a mistake is reported as the flag it is. */
function readOptions(flags: Flags, { task, needsTask }: { task?: string; needsTask: boolean }) {
  if (needsTask && !task?.trim() && flags.plan === undefined)
    throw usageError("Give a task in quotes, or --plan FILE.");
  if (flags.from !== undefined && flags.worktree) throw usageError("Give --from or --worktree, not both.");
  const { from, worktree, base, name, interactive, schedule, lang: language } = flags;
  const concurrency = flags.concurrency === undefined ? undefined : Number(flags.concurrency);
  const options = { language, name, schedule, concurrency, base, from, worktree, interactive };
  const [issue] = slimTask.input.safeParse({ task: "any", ...options }).error?.issues ?? [];
  if (!issue) return options;
  const field = String(issue.path[0]);
  throw usageError(`--${FLAG_OF_FIELD[field] ?? field} is not valid. ${issue.message}.`);
}

function readBudget(flags: Flags): Budget {
  const limits = (["usd", "tokens", "calls"] as const).flatMap((unit) => {
    const typed = flags[`budget-${unit}`];
    if (typed === undefined) return [];
    const valid = unit === "usd" ? /^\d*\.?\d+$/ : /^\d+$/;
    if (valid.test(typed) && Number(typed) > 0) return [[unit, Number(typed)]];
    throw usageError(`--budget-${unit} takes a ${unit === "usd" ? "number" : "whole number"} above 0, not "${typed}".`);
  });
  return Object.fromEntries(limits);
}

/** A misspelt role would silently get the default agent. A module's roles are its own, and can't be checked. */
function assertKnownRoles({ roles }: Team): void {
  const unknown = Object.keys(roles).find((role) => role !== "default" && !ROLES.includes(role));
  if (unknown === undefined) return;
  const message = `The config names an agent for "${unknown}", which is no role. Use default, ${ROLES.join(", ")}.`;
  throw new GatewrightError("invalid-config", message);
}

async function findUnfinished(store: Store, { slug, task }: Meta): Promise<RunView | undefined> {
  for (const id of (await store.list()).filter((id) => id.startsWith(`${slug}-`))) {
    try {
      const view = await readRun(store, id);
      const meta = metaOf(view);
      if (meta.task === task && !meta.instead && !hasEnded(view)) return view;
    } catch (error) {
      // A run that is damaged, or is another program's, can't be resumed from here. `status` reports it.
      if (!GatewrightError.is(error)) throw error;
    }
  }
  return undefined;
}
