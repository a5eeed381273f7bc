import { describeError } from "./errors.js";
import type { Draft, JournalEvent } from "./events.js";
import { Frame } from "./frame.js";
import type { Journal } from "./journal.js";
import { runMachine } from "./machine.js";
import { standingOf } from "./run-state.js";
import { type Host, Session } from "./session.js";
import { sessionSteps } from "./session-steps.js";
import { onAbort } from "./signals.js";
import type { Store } from "./store.js";
import type { Workflow } from "./workflow.js";

/** How often a live run looks for answers and cancellation from other processes. */
const POLL_MS = 200;

interface Drive {
  journal: Journal;
  workflow: Workflow;
  store: Store;
  host: Host;
  resumed: boolean;
}

/** Why a session stopped, as the event that says so. */
type Stop = Draft<
  Extract<JournalEvent, { type: `run-${"paused" | "interrupted" | "failed" | "aborted" | "finished"}` }>
>;

/** Takes a leased run as far as it will go, and journals where it stopped. */
export async function drive(options: Drive): Promise<void> {
  const { journal, host } = options;
  const stop = await runSession(options, { replayOnly: false });
  if (stop.type !== "run-paused" || journal.state.lifecycle.type !== "run-paused")
    await journal.record({ ...stop, standing: standingOf(journal.state) });
  if (stop.type === "run-interrupted" && stop.stoppedWork) {
    // A replay that runs no step lets `onInterrupt` open its card now, while the person is looking.
    await runSession({ ...options, host: { ...host, signal: undefined } }, { replayOnly: true });
  }
  await journal.durable();
}

async function runSession(drive: Drive, { replayOnly }: { replayOnly: boolean }): Promise<Stop> {
  const { journal, workflow, store, host, resumed } = drive;
  const root = new Frame("", undefined, { closable: true });
  let resolve: (stop: Stop) => void;
  const stopped = new Promise<Stop>((settle) => {
    resolve = settle;
  });
  const stop = (why: Stop) => {
    if (session.stopping) return;
    session.stopping = true;
    root.close().then(() => resolve(why));
  };
  const fail = (error: unknown) => stop({ type: "run-failed", error: describeError(error) });
  const session: Session = new Session(journal, host, {
    store,
    resumed,
    replayOnly,
    onIdle: () => (session.askFailure ? fail(session.askFailure.error) : stop({ type: "run-paused" })),
    onCancel: (reason) => stop({ type: "run-aborted", reason }),
    onError: fail,
  });

  const stopListening = onAbort(host.signal, () =>
    stop({ type: "run-interrupted", stoppedWork: session.runningSteps > 0 }),
  );
  let poll: NodeJS.Timeout | undefined;
  const collectMail = async () => {
    await session.collectMail();
    if (!session.stopping) poll = setTimeout(() => session.inBackground(collectMail()), POLL_MS);
  };
  const runPhases = async () => {
    await collectMail();
    if (journal.state.visits.size > 0) session.replaying.begin();
    const stepsFor = (frame: Frame) => sessionSteps(session, frame);
    const ending = await runMachine({ session, frame: root, workflow, stepsFor }, journal.state.started.input);
    if (ending.status === "done") stop({ type: "run-finished", result: ending.result });
    else stop({ type: "run-aborted", reason: ending.reason });
  };
  session.inBackground(runPhases());

  return stopped.finally(() => {
    stopListening();
    clearTimeout(poll);
  });
}
