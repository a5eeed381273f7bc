import type { Choice } from "./card.js";
import { parseOrThrow } from "./errors.js";
import { artifactSchema } from "./events.js";
import { Frame, never } from "./frame.js";
import { localExecutor } from "./job.js";
import { asRecorded } from "./json.js";
import { runMachine } from "./machine.js";
import { openGate } from "./open-gate.js";
import { agentStep, once, runStep } from "./run-step.js";
import type { Session } from "./session.js";
import { delay } from "./signals.js";
import type { Steps } from "./steps.js";
import type { Ending, Workflow } from "./workflow.js";

/** The `Steps` of one frame of a session. */
export function sessionSteps(session: Session, frame: Frame): Steps {
  const { results } = session.journal.state;
  const stepsFor = (inner: Frame) => sessionSteps(session, inner);

  const steps: Steps = {
    signal: frame.signal,
    step: (key, body) => runStep(session, frame, key, body),
    agent: (key, call) => agentStep(session, frame, { key, call }),
    gate: async (key, gate) => (await openGate(session, frame, key, gate)) as Choice<never>,
    scope: (key, options) => stepsFor(new Frame(frame.claim(key), frame, options)),

    job: (key, handler, input) =>
      steps.step(key, async (step) => {
        const { kind } = handler;
        const job = { id: step.idempotencyKey, run: step.run, kind, input: asRecorded(input, `The input of "${key}"`) };
        const output = await (session.host.executor ?? localExecutor([handler]))(job, step);
        return parseOrThrow(handler.output, output, { code: "invalid-input", what: `The output of a "${kind}" job` });
      }),

    async sleep(key, ms) {
      const inner = steps.scope(key);
      const until = await inner.step("until", () => Date.now() + ms);
      await inner.step("slept", ({ signal }) => delay(until - Date.now(), signal));
      // A workflow that waits out a quota may try again.
      session.outage = undefined;
    },

    async call<Input, Output>(key: string, workflow: Workflow<Input, Output>, input: Input) {
      const inner = new Frame(frame.claim(key), frame, { called: true });
      if (results.has(inner.pathOf("ended"))) return runStep<Ending<Output>>(session, inner, "ended", never);
      await runStep(session, inner, "preflight", async (step) => {
        const what = `The input of workflow "${workflow.name}"`;
        await workflow.preflight?.(parseOrThrow(workflow.input, input, { code: "invalid-input", what }), step);
      });
      const ending = await runMachine({ session, frame: inner, workflow, stepsFor }, input);
      return runStep(session, inner, "ended", () => ending as Ending<Output>);
    },

    artifact: (name, given) =>
      once(session, frame, name, (key) => {
        const artifact = parseOrThrow(artifactSchema, given, { code: "invalid-input", what: `Artifact "${key}"` });
        return session.record({ type: "artifact-saved", key, artifact, call: frame.call });
      }),

    remember: (name, memo) =>
      once(session, frame, name, (key) =>
        session.record({ type: "value-remembered", key, ...asRecorded(memo, `Memo "${key}"`) }),
      ),

    forget: (name, prefix) =>
      once(session, frame, name, (key) => session.record({ type: "values-forgotten", key, prefix })),

    note(name, note) {
      const key = frame.claim(name);
      if (frame.closed || results.has(key)) return;
      session.inBackground(session.record({ type: "progress-noted", key, note: asRecorded(note, `Note "${key}"`) }));
    },

    recall(name) {
      const recorded = results.get(frame.pathOf(name));
      return recorded && { value: recorded.value };
    },
  };
  return steps;
}
