import { resolve } from "node:path";
import { plainText } from "@gatewright/adapters/terminal";
import { digest, discard, GatewrightError, type RunView, run } from "@gatewright/core";
import { requireCommit } from "@gatewright/git-guard";
import { align, chooseLanguage, readConfig, requestOf, slugOf, unfinishedRun } from "@gatewright/workflows";
import { assertKnownRoles, chooseTeam, describeTeam } from "../agents.js";
import { type Command, openProject, type Project } from "../command.js";
import { queueIn } from "../deployment.js";
import { showOutcome } from "../kept-work.js";
import { hasEnded, hostFor, isBuiltIn, loadWorkflow, type Meta, metaOf, newRunId } from "../launch.js";
import { originOf, readOwnRun } from "../origin.js";
import { checkedInput, readBudget } from "../run-input.js";
import { usageError } from "../usage.js";
import { assertTravels, staffFor } from "../workers.js";
import { inputOf } from "../workflow-flags.js";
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
  await using project = await openProject(flags);
  const { repo, store, remote } = project;
  const language = await chooseLanguage(repo, asked);
  // What is wrong with the repository comes first, since a key would not mend it.
  if (isBuiltIn(name))
    await workflow.preflight?.(workflow.input.parse(input), { cwd: process.cwd(), env: process.env });
  const from = flags.from ? await requireCommit(repo, flags.from) : undefined;
  const config = await readConfig(repo, from?.tree);
  const team = await chooseTeam(flags.agent, config);
  if (isBuiltIn(name)) assertKnownRoles(config);
  const temporal = queueIn(flags);
  if (temporal) await assertTravels(repo, from?.tree);
  const staff = await staffFor(project, { team, temporal, needed: isBuiltIn(name) || flags.agent !== undefined });
  await remote?.runs({ signal: invocation.signal });
  if (flags.agent === undefined && isBuiltIn(name)) process.stderr.write(`${plainText(describeTeam(team))}\n`);

  const meta: Meta = {
    workflow: isBuiltIn(name) ? name : resolve(name),
    team,
    concurrency,
    language,
    temporal,
    trees: remote && true,
    origin: flags.store === undefined ? undefined : await originOf(repo, from?.commit),
    relayed: invocation.relay && true,
    slug: flags.name ?? (await slugOf(requestOf(input) || String(flags.id ?? flags.align ?? workflow.name))),
    task: digest([workflow.name, task, plan, flags.from, flags.worktree, flags.id, flags.align]),
  };
  const host = hostFor(invocation, meta, staff);
  const earlier = isBuiltIn(name) ? await findUnfinished(project, meta) : undefined;
  if (!earlier)
    return await showOutcome(
      project,
      await run(workflow, { ...host, store, id: newRunId(meta.slug), input, meta, budget }),
    );

  const id = `${earlier.run}-again`;
  if (await store.read(id)) await discard(store, id);
  const question = { run: earlier.run, phase: earlier.phase ?? "", language };
  const instead = { of: earlier.run, input, budget };
  const view = await run(unfinishedRun, { ...host, store, id, input: question, meta: { ...meta, instead } });
  return await showOutcome(project, await followChoice(invocation, project, view));
};

async function findUnfinished({ repo, store }: Project, { slug, task }: Meta): Promise<RunView | undefined> {
  for (const id of (await store.list()).filter((id) => id.startsWith(`${slug}-`))) {
    try {
      const view = await readOwnRun({ repo, store }, id);
      const meta = metaOf(view);
      if (meta.task === task && !meta.instead && !hasEnded(view)) return view;
    } catch (error) {
      // A run that is damaged, or is another program's, can't be resumed from here. `status` reports it.
      if (!GatewrightError.is(error)) throw error;
    }
  }
  return undefined;
}
