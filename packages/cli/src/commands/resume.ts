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
  type Store,
} from "@gatewright/core";
import { unfinishedRun } from "@gatewright/workflows";
import { agentFor, agentIfNeeded, chooseTeam } from "../agents.js";
import { type Command, type Invocation, openProject } from "../command.js";
import { atTerminal, hasEnded, hostFor, isBuiltIn, loadWorkflow, type Meta, metaOf, newRunId } from "../launch.js";
import { cancelKeepingWork, report } from "./cancel.js";

export const resumeCommand: Command = async (invocation) => {
  const { store } = await openProject();
  const view = await readRun(store, invocation.args[0] ?? "");
  return report(store, await (await prepare(invocation, store, view))());
};

export const answerCommand: Command = async (invocation) => {
  const [id = "", card = "", option = ""] = invocation.args;
  const { store } = await openProject();
  const view = await readRun(store, id);
  if (metaOf(view).relayed && !atTerminal()) {
    const message = `Run ${id} was started from an agent's session, so only a person may answer it: there, or at a terminal.`;
    throw new GatewrightError("person-required", message);
  }
  // A mistake in the answer is reported before a missing key, and a missing key before anything is recorded.
  const valid = view.cards.find((open) => open.id === card)?.options.some((known) => known.id === option);
  const goOn = await prepare(invocation, store, view, { mayCall: valid === true && option !== "abort" });
  await answer(store, { run: id, card, option, text: invocation.flags.text, by: localPerson() });
  return report(store, await goOn());
};

/** `--agent` stands in for the run's own choice, for this command only. */
const teamFor = ({ flags }: Invocation, { team }: Meta) =>
  flags.agent === undefined ? team : chooseTeam(flags.agent, { prices: team.prices });

/** Loads all that going on with a run needs, so that whatever is missing is refused before anything changes. */
async function prepare(
  invocation: Invocation,
  store: Store,
  view: RunView,
  { mayCall = view.status !== "waiting" } = {},
) {
  const meta = metaOf(view);
  if (hasEnded(view) && !meta.instead) return async () => view;
  const workflow = await loadWorkflow(meta.workflow);
  // Whoever approves a commit, or only answers a run that another process drives, needs no key.
  const landing =
    view.phase === "commit" ||
    view.cards.some(({ kind }) => ["branch", "commit", "push"].includes(kind) && view.phase !== "setup");
  const needsAgent = mayCall && isBuiltIn(meta.workflow) && !landing && view.status !== "running";
  const agent = await (needsAgent ? agentFor : agentIfNeeded)(await teamFor(invocation, meta));
  const earlier = process.stderr.isTTY ? await readEvents(store, view.run) : undefined;
  const options = { ...hostFor(invocation, meta, { agent, earlier }), store, id: view.run };
  return async (budget?: Budget) =>
    followChoice(invocation, store, await resume([workflow, unfinishedRun], { ...options, budget }));
}

/** If this run only asked what to do about an unfinished one, and has its answer, does that. */
export async function followChoice(invocation: Invocation, store: Store, view: RunView): Promise<RunView> {
  const { instead, ...meta } = metaOf(view);
  if (!instead || view.status !== "done") return view;
  const earlier = await readRun(store, instead.of);
  if (view.result === "resume") {
    await discard(store, view.run);
    return (await prepare(invocation, store, earlier))(instead.budget);
  }
  if (!hasEnded(earlier)) await cancelKeepingWork(store, earlier, invocation.signal);
  const host = hostFor(invocation, meta, { agent: await agentFor(await teamFor(invocation, meta)) });
  await discard(store, view.run);
  return run(await loadWorkflow(meta.workflow), {
    ...host,
    store,
    id: newRunId(meta.slug),
    input: instead.input,
    budget: instead.budget,
    meta,
  });
}
