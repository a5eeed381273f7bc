import type { Steps } from "@gatewright/core";
import { closePanes, type Executed, executeProject, finishedTasks, gitStep } from "../blocks/index.js";
import { code, describeFinished, list, offer, section, text } from "../text/index.js";
import { afterStage } from "./cards.js";
import type { Outcome } from "./outcome.js";
import { performPhase } from "./perform.js";
import { addFindings, addProgress, writePlanFiles } from "./plan-files.js";
import type { Built, Planned } from "./state.js";
import { wordsFor } from "./words.js";

/** The work is `done`, or goes back to stage 3 or stage 2 with the `change` in its state. */
type Worked = { status: "done"; state: Built } | { status: "replan" | "rethink"; state: Planned };

type Objections = Extract<Executed, { status: "replan" }>["objections"];

/** Stage 4. */
export async function execute(steps: Steps, given: Planned): Promise<Outcome<Worked>> {
  const executed = await executeProject(steps, given, (state) => ({
    perform: (at, hand) => performPhase(at, hand, state),
  }));
  if (executed.status === "aborted") return executed;
  // Agents that were stopped half way have left their panes, and stage 4.5 may be a long way off.
  if (executed.status !== "done") await gitStep(steps, "panes", (repo) => closePanes(repo));
  const state = await writePlanFiles(steps.scope("files"), executed.project);
  if (executed.status === "rolled-back") return { status: "replan", state };
  if (executed.status === "replan") return fallBack(steps, state, executed.objections);

  const finished = await finishedTasks(steps, "finished", state.design.plan);
  const brief = describeFinished(finished);
  const more = offer(wordsFor(state.settings.language), { replan: "required" });
  const { option, text: change } = await afterStage(steps, state, { stage: "4", brief, more });
  if (option === "abort") return option;
  if (option === "replan") return { status: "replan", state: { ...state, change } };
  return { status: "done", state: { ...state, tree: executed.tree } };
}

/** Records the wrong assumptions. A phase's first is for the planner, and from its second on they are for stage 2. */
async function fallBack(steps: Steps, given: Planned, objections: Objections): Promise<Worked> {
  const { fallback, fallbackTitle } = wordsFor(given.settings.language).flow.execute;
  const record = list(objections.map(({ task, reason }) => fallback(code(task), text(reason))));
  await addProgress(steps, "fallback", given, `${record}\n`);
  const noted = await addFindings(steps.scope("findings"), given, section(fallbackTitle, record));
  const phases = objections.map(({ task }) => task);
  const change = objections.map(({ task, reason }) => fallback(task, reason)).join("\n\n");
  return {
    status: phases.some((id) => given.fallbacks.includes(id)) ? "rethink" : "replan",
    state: { ...noted, change, keepCommands: true, fallbacks: [...given.fallbacks, ...phases] },
  };
}

/** Stage 4.5. Leaving a phase has stopped its agents, and those of a killed process have ended with it. */
export async function cleanUp(steps: Steps, state: Built): Promise<Outcome<Built>> {
  const closed = await gitStep(steps, "closed", (repo) => closePanes(repo));
  const brief = wordsFor(state.settings.language).flow.execute.cleaned(closed);
  const { option } = await afterStage(steps, state, { stage: "4.5", brief });
  return option === "abort" ? option : state;
}
