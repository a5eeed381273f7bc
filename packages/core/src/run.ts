import { randomBytes } from "node:crypto";
import { type Budget, budgetSchema } from "./budget.js";
import { drive } from "./drive.js";
import { GatewrightError, parseOrThrow } from "./errors.js";
import { FORMAT, type JournalEvent } from "./events.js";
import { readMail } from "./inbox.js";
import { Journal } from "./journal.js";
import { asRecorded } from "./json.js";
import { unknownVersion } from "./machine.js";
import { memoryStore } from "./memory-store.js";
import { budgetKey } from "./pauses.js";
import { hasEnded, type RunState } from "./run-state.js";
import { type RunView, readRun, readState, viewOf } from "./run-view.js";
import { type Host, limitOf } from "./session.js";
import { isRunId, type Store } from "./store.js";
import type { Workflow } from "./workflow.js";

export interface RunOptions<Input> extends Host {
  input: Input;
  /** Letters, digits, `-` and `_`. Starting an id that exists joins that run, with the input it already has. */
  id?: string;
  /** The default is a memory store of its own, which can't be resumed. */
  store?: Store;
  /** Stored with the run. When it is spent, the run pauses on a `budget` card. */
  budget?: Budget;
  /** JSON that the host wants back later, such as its flags. Never put a credential here. */
  meta?: unknown;
}

/**
 * Starts a run and drives it until it ends, waits for an answer or is interrupted. An error inside a phase comes back
 * as `failed`. It throws only if the run is refused, in which case nothing is stored, or if the store breaks.
 */
export async function run<Input, Output>(
  workflow: Workflow<Input, Output>,
  options: RunOptions<NoInfer<Input>>,
): Promise<RunView<Output>> {
  const { store = memoryStore(), id = `run-${randomBytes(6).toString("hex")}` } = options;
  if (!isRunId(id)) {
    const message = `${JSON.stringify(id)} can't be a run's id. Use up to 100 letters, digits, "-" and "_".`;
    throw new GatewrightError("invalid-input", message);
  }
  const limit = limitOf(options);
  let started: JournalEvent | undefined;
  if (!(await store.read(id))) {
    const what = `The input of workflow "${workflow.name}"`;
    const input = asRecorded(options.input, what);
    const parsed = parseOrThrow(workflow.input, input, { code: "invalid-input", what });
    const budget = checked(options.budget);
    if (budget?.usd && options.agent?.reportsCost === false) {
      const message =
        "The agent does not know what its calls cost. Give it prices, or set the budget in calls or tokens.";
      throw new GatewrightError("unmeasurable-budget", message);
    }
    await workflow.preflight?.(parsed, { cwd: options.cwd ?? process.cwd(), env: options.env ?? process.env });
    const { name, version } = workflow;
    const meta = asRecorded(options.meta, "The run's meta");
    const first = { seq: 0, at: Date.now(), type: "run-started", format: FORMAT, workflow: name, version } as const;
    if (await store.create(id, { ...first, input, meta, budget })) started = { ...first, input, meta, budget };
  }
  return takeUp([workflow], { ...options, store, id, limit }, { started });
}

/**
 * Goes on with a stored run, as `run` does. Give every workflow and version that stored runs may need; a run whose
 * version is absent is refused. A run that has ended, or that another driver holds, is only read.
 * The limits that `budget` names replace the stored ones.
 */
export async function resume<Output>(
  workflows: Workflow<unknown, Output> | readonly Workflow<unknown, Output>[],
  options: Host & { id: string; store: Store; budget?: Budget },
): Promise<RunView<Output>> {
  return takeUp([workflows].flat(), options, { limits: checked(options.budget) });
}

const checked = (budget?: Budget) =>
  budget && parseOrThrow(budgetSchema, budget, { code: "invalid-input", what: "The budget" });

async function takeUp<Output>(
  workflows: readonly Workflow<unknown, Output>[],
  { id, store, ...host }: Host & { id: string; store: Store },
  first: { started?: JournalEvent; limits?: Budget },
): Promise<RunView<Output>> {
  for (let { started, limits } = first; ; started = limits = undefined) {
    const lease = await store.acquire(id);
    if (!lease) return (await readRun(store, id)) as RunView<Output>;
    let state: RunState;
    try {
      state = await readState(store, id);
      const workflow = pickWorkflow(workflows, id, state);
      const journal = new Journal(id, state, lease, host.onEvent);
      if (started) journal.emit(started);
      if (limits && !hasEnded(state)) await setLimits(journal, limits);
      if (!hasEnded(state)) await drive({ journal, workflow, store, host, resumed: !started });
    } finally {
      await lease.release();
    }
    // Whoever posted while the lease was held has left the message to us, so look once more after letting go.
    const mail = state.lifecycle.type === "run-paused" && (await readMail(store, id, state));
    if (!mail || (mail.answers.length === 0 && !mail.cancel)) return viewOf(id, state) as RunView<Output>;
  }
}

async function setLimits(journal: Journal, limits: Budget): Promise<void> {
  const { budget, budgetChanges, open } = journal.state;
  const named = Object.entries(limits).filter(([, limit]) => limit !== undefined);
  if (named.length === 0) return;
  const outdated = [...open.values()].filter(({ key }) => key.endsWith(`/${budgetKey(budgetChanges)}`));
  for (const { card } of outdated) await journal.record({ type: "card-voided", card: card.id });
  await journal.record({ type: "budget-set", budget: { ...budget, ...Object.fromEntries(named) } });
}

function pickWorkflow(workflows: readonly Workflow[], id: string, { started }: RunState): Workflow {
  const named = workflows.filter(({ name }) => name === started.workflow);
  const workflow = named.find(({ version }) => version === started.version);
  if (workflow) return workflow;
  if (named.length > 0) throw unknownVersion(started.workflow, started.version, id);
  throw new GatewrightError("unknown-workflow", `Run ${id} belongs to workflow "${started.workflow}". Pass that one.`);
}
