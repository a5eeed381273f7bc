import { localPerson } from "@gatewright/adapters/terminal";
import {
  answer,
  type Budget,
  discard,
  GatewrightError,
  type RunView,
  readEvents,
  readRun,
  resume,
  run,
} from "@gatewright/core";
import { unfinishedRun } from "@gatewright/workflows";
import { chooseTeam } from "../agents.js";
import { type Command, type Invocation, openProject, type Project } from "../command.js";
import { assertHasRemote, queueIn } from "../deployment.js";
import { cancelKeepingWork, showOutcome } from "../kept-work.js";
import { atTerminal, hasEnded, hostFor, isBuiltIn, loadWorkflow, type Meta, metaOf, newRunId } from "../launch.js";
import { readOwnRun, startedInAnotherClone } from "../origin.js";
import { staffFor } from "../workers.js";

export const resumeCommand: Command = async (invocation) => {
  await using project = await openProject(invocation.flags);
  const view = await readOwnRun(project, invocation.args[0] ?? "");
  const goOn = await prepare(invocation, project, view);
  return await showOutcome(project, await goOn());
};

export const answerCommand: Command = async (invocation) => {
  const [id = "", card = "", option = ""] = invocation.args;
  await using project = await openProject(invocation.flags);
  const view = await readOwnRun(project, id);
  if (metaOf(view).relayed && !atTerminal()) {
    const message = `Run ${id} was started from an agent's session, so only a person may answer it: there, or at a terminal.`;
    throw new GatewrightError("person-required", message);
  }
  // A mistake in the answer is reported before a missing key, and a missing key before anything is recorded.
  const valid = view.cards.find((open) => open.id === card)?.options.some((known) => known.id === option);
  const goOn = await prepare(invocation, project, view, { mayCall: valid === true && option !== "abort" });
  await answer(project.store, { run: id, card, option, text: invocation.flags.text, by: localPerson() });
  return await showOutcome(project, await goOn());
};

/** `--agent` and `--temporal` stand in for the run's own choices, for this command only. */
async function choicesFor({ flags }: Invocation, { team, temporal }: Meta) {
  return {
    team: flags.agent === undefined ? team : await chooseTeam(flags.agent, { prices: team.prices }),
    temporal: queueIn(flags) ?? temporal,
  };
}

const LANDING_CARDS = ["branch", "commit", "push"];

/** Whether the work is done, and only has to be landed. Set-up has a `branch` card too, but before any work. */
function onlyLands({ phase, cards }: RunView): boolean {
  if (phase === "setup") return false;
  return phase === "commit" || cards.some(({ kind }) => LANDING_CARDS.includes(kind));
}

async function assertHasSnapshots(project: Project, view: RunView, signal: AbortSignal): Promise<void> {
  assertHasRemote(project, view);
  const { trees, workflow } = metaOf(view);
  if (!trees && isBuiltIn(workflow) && (await startedInAnotherClone(project.repo, view))) {
    const message = `Run ${view.run} was started without --trees, so its snapshots are only in the clone that started it. Go on with it there.`;
    throw new GatewrightError("unsupported-repository", message);
  }
  await project.remote?.runs({ signal });
}

/** Loads all that going on with a run needs, so that whatever is missing is refused before anything changes. */
async function prepare(
  invocation: Invocation,
  project: Project,
  view: RunView,
  { mayCall = view.status !== "waiting" } = {},
) {
  const { store } = project;
  const meta = metaOf(view);
  if (hasEnded(view) && !meta.instead) return async () => view;
  const workflow = await loadWorkflow(meta.workflow);
  await assertHasSnapshots(project, view, invocation.signal);
  // Whoever approves a commit, or only answers a run that another process drives, needs no key and no workers.
  const needed = mayCall && isBuiltIn(meta.workflow) && !onlyLands(view) && view.status !== "running";
  const staff = await staffFor(project, { ...(await choicesFor(invocation, meta)), needed });
  const earlier = process.stderr.isTTY ? await readEvents(store, view.run) : undefined;
  const options = { ...hostFor(invocation, meta, { ...staff, earlier }), store, id: view.run };
  return async (budget?: Budget) =>
    followChoice(invocation, project, await resume([workflow, unfinishedRun], { ...options, budget }));
}

/** If this run only asked what to do about an unfinished one, and has its answer, does that. */
export async function followChoice(invocation: Invocation, project: Project, view: RunView): Promise<RunView> {
  const { store } = project;
  const { instead, ...meta } = metaOf(view);
  if (!instead || view.status !== "done") return view;
  const earlier = await readRun(store, instead.of);
  if (view.result === "resume") {
    await discard(store, view.run);
    return (await prepare(invocation, project, earlier))(instead.budget);
  }
  if (!hasEnded(earlier)) await cancelKeepingWork(store, earlier, invocation.signal);
  const staff = await staffFor(project, { ...(await choicesFor(invocation, meta)), needed: true });
  await discard(store, view.run);
  return run(await loadWorkflow(meta.workflow), {
    ...hostFor(invocation, meta, staff),
    store,
    id: newRunId(meta.slug),
    input: instead.input,
    budget: instead.budget,
    meta,
  });
}
