import { resolve } from "node:path";
import { digest, discard, GatewrightError, type RunView, readRun, run, type Store } from "@gatewright/core";
import { readPlan } from "@gatewright/dag";
import { chooseLanguage, requestOf, slimTask, slugOf, unfinishedRun } from "@gatewright/workflows";
import { agentFor, agentIfNeeded } from "../agents.js";
import { type Command, openProject } from "../command.js";
import { hostFor, isBuiltIn, loadWorkflow, type Meta, metaOf, newRunId } from "../launch.js";
import { showRun } from "../show-run.js";
import { type Flags, usageError } from "../usage.js";
import { followChoice } from "./resume.js";

const FLAG_OF_FIELD: Record<string, string> = { language: "lang" };

export const runCommand: Command = async (invocation) => {
  const { args, flags } = invocation;
  const [name = "", task] = args;
  const workflow = await loadWorkflow(name);
  const { language: asked, ...options } = readOptions(flags, { task, needsTask: isBuiltIn(name) });
  const { repo, store } = await openProject();
  const plan = flags.plan === undefined ? undefined : await readPlan(flags.plan);
  const language = await chooseLanguage(repo, asked);
  const input = { task, plan, language: asked, ...options };
  // What is wrong with the repository comes first, since a key would not mend it.
  if (workflow === slimTask)
    await workflow.preflight?.(workflow.input.parse(input), { cwd: process.cwd(), env: process.env });
  const agent = await (isBuiltIn(name) || flags.agent ? agentFor : agentIfNeeded)(flags.agent);
  await refuseCredentials(flags.agent);

  const meta: Meta = {
    workflow: isBuiltIn(name) ? name : resolve(name),
    agent: flags.agent,
    concurrency: options.concurrency,
    language,
    relayed: invocation.relay && true,
    slug: flags.name ?? slugOf(requestOf(input) || workflow.name),
    task: digest([workflow.name, task, plan, flags.from, flags.worktree]),
  };
  const host = hostFor(invocation, meta, agent);
  const earlier = isBuiltIn(name) ? await findUnfinished(store, meta) : undefined;
  if (!earlier) return showRun(await run(workflow, { ...host, store, id: newRunId(meta.slug), input, meta }));

  const id = `${earlier.run}-again`;
  if (await store.read(id)) await discard(store, id);
  const question = { run: earlier.run, phase: earlier.phase ?? "", language };
  const instead = { of: earlier.run, input };
  const view = await run(unfinishedRun, { ...host, store, id, input: question, meta: { ...meta, instead } });
  return showRun(await followChoice(invocation, store, view));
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

async function refuseCredentials(spec = ""): Promise<void> {
  const { maskSecrets } = await import("@gatewright/audit");
  if (!/\w*(KEY|TOKEN|SECRET|PASSWORD)=["']?[^\s"'$]/.test(spec) && (await maskSecrets(spec)) === spec) return;
  throw usageError("--agent holds a credential, which the run would store. Put it in the environment instead.");
}

async function findUnfinished(store: Store, { slug, task }: Meta): Promise<RunView | undefined> {
  for (const id of (await store.list()).filter((id) => id.startsWith(`${slug}-`))) {
    try {
      const view = await readRun(store, id);
      const meta = metaOf(view);
      if (meta.task === task && !meta.instead && view.status !== "done" && view.status !== "aborted") return view;
    } catch (error) {
      // A run that is damaged, or is another program's, can't be resumed from here. `status` reports it.
      if (!GatewrightError.is(error)) throw error;
    }
  }
  return undefined;
}
