import { GatewrightError, parseOrThrow } from "./errors.js";
import { Frame, never } from "./frame.js";
import { asRecorded } from "./json.js";
import { voidCards } from "./open-gate.js";
import type { Visit } from "./run-state.js";
import type { Session } from "./session.js";
import type { Steps } from "./steps.js";
import type { Ending, PhaseContext, Transition, Workflow } from "./workflow.js";

export interface Machine {
  session: Session;
  /** The frame that the phases lie in. Its path tells this workflow from the others in the run. */
  frame: Frame;
  workflow: Workflow;
  stepsFor(frame: Frame): Steps;
}

/** Runs a workflow's phases from wherever the journal left it, or else from its start with `input`. */
export async function runMachine(machine: Machine, input: unknown): Promise<Ending<unknown>> {
  const { session, frame, workflow } = machine;
  let visit = session.journal.state.visits.get(frame.path) ?? (await enter(machine, workflow.start, input, 1));
  if (visit.version !== workflow.version) throw unknownVersion(workflow.name, visit.version, session.journal.run);

  for (;;) {
    const transition = await runPhase(machine, visit);
    if (transition.status === "aborted") return transition;
    if (transition.status === "done") {
      const what = `The result of workflow "${workflow.name}"`;
      const result = parseOrThrow(workflow.output, transition.result, { code: "invalid-transition", what });
      return { status: "done", result: asRecorded(result, what) };
    }
    if (!workflow.phases[visit.phase]?.next.includes(transition.phase)) {
      const message = `Phase "${visit.phase}" may not go to "${transition.phase}". Add that to its \`next\`.`;
      throw new GatewrightError("invalid-transition", message);
    }
    if (visit.visit > workflow.maxTransitions) {
      const message = `Workflow "${workflow.name}" reached its limit of ${workflow.maxTransitions} transitions.`;
      throw new GatewrightError("transition-limit", message);
    }
    visit = await enter(machine, transition.phase, transition.input, visit.visit + 1);
  }
}

export function unknownVersion(name: string, version: number, run: string): GatewrightError {
  const message = `Run ${run} needs version ${version} of workflow "${name}". Pass that version to go on with it.`;
  return new GatewrightError("unknown-version", message);
}

function parseInput({ name, phases }: Workflow, phase: string, input: unknown): unknown {
  const schema = phases[phase]?.input;
  const what = `The input of phase "${phase}" of workflow "${name}"`;
  if (!schema) throw new GatewrightError("unknown-version", `Workflow "${name}" no longer has a phase "${phase}".`);
  return parseOrThrow(schema, input, { code: "invalid-transition", what });
}

function enter({ session, frame, workflow }: Machine, phase: string, given: unknown, visit: number): Promise<Visit> {
  return frame.whileOpen(async () => {
    // Checked before it is journaled, so that a bad payload fails the phase that made it, which can be mended.
    const input = asRecorded(given, `The input of phase "${phase}"`);
    parseInput(workflow, phase, input);
    const key = frame.path;
    await session.record({ type: "phase-entered", key, version: workflow.version, phase, visit, input });
    return session.journal.state.visits.get(key) ?? never();
  });
}

function runPhase({ session, frame: parent, workflow, stepsFor }: Machine, visit: Visit): Promise<Transition> {
  return parent.whileOpen(async () => {
    const { phase } = visit;
    const frame = new Frame(parent.pathOf(`${phase}#${visit.visit}`), parent, { closable: true });
    const input = parseInput(workflow, phase, visit.input);
    const steps = stepsFor(frame);
    const { interruptedAt } = session.journal.state;
    const onInterrupt = interruptedAt > visit.seq ? workflow.onInterrupt?.[phase] : undefined;

    const leave = async () => {
      await frame.close();
      await parent.whileOpen(() => voidCards(session, (key) => key.startsWith(`${frame.path}/`)));
    };

    let transition: Transition | undefined;
    try {
      transition =
        (await onInterrupt?.(phaseContext(steps.scope(`interruption#${interruptedAt}`)), input)) ??
        (await workflow.handlers[phase]?.(phaseContext(steps), input));
    } catch (error) {
      // A caller may catch this and go on. The run's own workflow has none: it fails, and keeps its cards for a resume.
      if (parent.path !== "") await leave();
      throw error;
    }
    if (!transition || !["goto", "done", "aborted"].includes(transition.status)) {
      const message = `Phase "${phase}" must return ctx.goto(…), ctx.done(…) or ctx.abort(…).`;
      throw new GatewrightError("invalid-transition", message);
    }
    await leave();
    return transition;
  });
}

function phaseContext(steps: Steps): PhaseContext {
  return {
    ...steps,
    goto: (phase, input) => ({ status: "goto", phase, input }),
    done: (result) => ({ status: "done", result }),
    abort: (reason) => ({ status: "aborted", reason }),
  };
}
