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
  type Workflow,
} from "@gatewright/core";
import { requireCommit } from "@gatewright/git-guard";
import {
  align,
  type Config,
  chooseLanguage,
  ROLES,
  readConfig,
  requestOf,
  requestShape,
  slugOf,
  unfinishedRun,
} from "@gatewright/workflows";
import { agentFor, agentIfNeeded, chooseTeam, describeTeam } from "../agents.js";
import { type Command, openProject } from "../command.js";
import { hasEnded, hostFor, isBuiltIn, loadWorkflow, type Meta, metaOf, newRunId } from "../launch.js";
import { type Flags, usageError } from "../usage.js";
import { flagOf, inputOf } from "../workflow-flags.js";
import { report } from "./cancel.js";
import { readPlanFile } from "./plan.js";
import { followChoice } from "./resume.js";

export const runCommand: Command = async (invocation) => {
  const { args, flags } = invocation;
  const [name = "", task] = args;
  const workflow = await loadWorkflow(name);
  const budget = readBudget(flags);
  if (flags.plan === undefined && (flags.chart ?? flags.tag) !== undefined)
    throw usageError("--chart and --tag go with --plan FILE.");
  const plan = flags.plan === undefined ? undefined : await readPlanFile(flags.plan, flags);
  const input = {
    ...(task?.trim() && { task }),
    ...(plan && { plan }),
    ...inputOf(flags),
    ...(workflow === align && { explore: true }),
  };
  const { language: asked, concurrency } = checkedInput(isBuiltIn(name) ? workflow : undefined, input);
  const { repo, store } = await openProject();
  const language = await chooseLanguage(repo, asked);
  // What is wrong with the repository comes first, since a key would not mend it.
  if (isBuiltIn(name))
    await workflow.preflight?.(workflow.input.parse(input), { cwd: process.cwd(), env: process.env });
  const config = await readConfig(repo, flags.from && (await requireCommit(repo, flags.from)).tree);
  const team = await chooseTeam(flags.agent, config);
  if (isBuiltIn(name)) assertKnownRoles(config);
  const agent = await (isBuiltIn(name) || flags.agent ? agentFor : agentIfNeeded)(team);
  if (flags.agent === undefined && isBuiltIn(name)) process.stderr.write(`${plainText(describeTeam(team))}\n`);

  const meta: Meta = {
    workflow: isBuiltIn(name) ? name : resolve(name),
    team,
    concurrency,
    language,
    relayed: invocation.relay && true,
    slug: flags.name ?? (await slugOf(requestOf(input) || String(flags.id ?? flags.align ?? workflow.name))),
    task: digest([workflow.name, task, plan, flags.from, flags.worktree, flags.id, flags.align]),
  };
  const host = hostFor(invocation, meta, { agent });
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

/** Checks the input here, so that a mistake is reported as the flag it is. A module's own fields are its to check. */
function checkedInput(builtIn: Workflow | undefined, input: object) {
  const common = requestShape.loose().safeParse(input);
  const [issue] = builtIn?.input.safeParse(input).error?.issues ?? common.error?.issues ?? [];
  if (!issue && common.data) return common.data;
  const [field] = issue?.code === "unrecognized_keys" ? issue.keys : (issue?.path.map(String) ?? []);
  if (issue?.code === "unrecognized_keys")
    throw usageError(`${builtIn?.name} takes no ${field === "task" ? "task" : flagOf(field ?? "")}.`);
  if (field === "plan") throw new GatewrightError("invalid-plan", issue?.message ?? "");
  throw usageError(
    `${field === undefined || field === "task" ? "" : `${flagOf(field)} is not valid. `}${issue?.message}.`,
  );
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
function assertKnownRoles({ agents = {}, specialists = {} }: Config): void {
  const isRole = (name: string) => name === "default" || ROLES.includes(name);
  const clash = Object.keys(specialists).find(isRole);
  if (clash) throw new GatewrightError("invalid-config", `A specialist can't be called "${clash}", which is a role.`);
  const unknown = Object.keys(agents).find((role) => !isRole(role));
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
