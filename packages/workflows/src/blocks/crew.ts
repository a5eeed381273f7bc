import type { Choice, Gate, ScopeOptions, Steps } from "@gatewright/core";
import { z } from "zod";
import type { Widened } from "./stop.js";

const violationSchema = z.object({ task: z.string(), paths: z.array(z.string()) });

/** Why a task can't be done as the plan has it. */
export interface Objection {
  task: string;
  reason: string;
}

/**
 * What the tasks of one plan share: one card for an outage, and the answers that stop them all. Those are acted on here,
 * as they arrive, since the task whose card it was may be queued behind an hour of other work.
 */
export class Crew {
  /** The scope for the tasks, which ends when they are stopped. */
  readonly steps: Steps;
  /** Aborting outranks rolling back, and both outrank a change of plan. */
  stop: "abort" | "rollback" | "change" | undefined;
  readonly objections: Objection[] = [];
  readonly widenings: Widened["widenings"] = [];
  private readonly halt = new AbortController();
  /** The tasks that a change of plan waits for. Each lands when it ends, waits on a card or wants another turn. */
  private readonly flights = new Map<string | undefined, { landed: Promise<void>; land(): void }>();
  private readonly outages = new Map<string, Promise<Choice>>();
  private readonly shared: Steps;

  constructor(steps: Steps) {
    this.steps = steps.scope("tasks", { signal: this.halt.signal });
    this.shared = steps.scope("crew", { signal: this.halt.signal, ...this.watching() });
  }

  /** Options for a scope whose cards can stop the plan. */
  watching(task?: string): ScopeOptions {
    return {
      whileParked: async (answered, gate) => {
        // A parked task gives up its place in the schedule, and a stopping plan may never hand that back.
        this.land(task);
        const choice = await answered;
        const { option } = choice;
        if (option !== "abort" && option !== "rollback" && option !== "widen") return choice;
        if (option !== "widen") throw this.stopNow(option);
        this.widenings.push(violationSchema.parse(gate.subject));
        throw await this.stopForChange();
      },
    };
  }

  /** Lets a task begin paid work, which a change of plan then waits for. If the plan is stopping, it never resolves. */
  async takeOff(task: string | undefined): Promise<void> {
    this.land(task);
    this.halt.signal.throwIfAborted();
    // The task waits to be stopped with the others. Failing now would end the schedule before they have finished.
    if (this.stop) await new Promise((_, reject) => this.halt.signal.addEventListener("abort", reject));
    let land = () => {};
    const landed = new Promise<void>((resolve) => {
      land = resolve;
    });
    this.flights.set(task, { landed, land });
  }

  /** Says that a task has nothing under way that stopping it would waste. */
  land(task: string | undefined): void {
    this.flights.get(task)?.land();
  }

  /** The answer to the one card that all tasks share for an outage. */
  outage<Id extends string>(task: string | undefined, id: string, card: Gate<Id>): Promise<Choice<Id>> {
    this.land(task);
    const answer = this.outages.get(id) ?? this.shared.gate(id, card);
    this.outages.set(id, answer);
    return answer as Promise<Choice<Id>>;
  }

  /** Stops the plan for a task that has run out of tries. Like the next, it gives what that task is to throw. */
  giveUp(): unknown {
    return this.stopNow("abort");
  }

  replan(objection: Objection): Promise<unknown> {
    this.land(objection.task);
    this.objections.push(objection);
    return this.stopForChange();
  }

  private async stopForChange(): Promise<unknown> {
    const count = this.widenings.length + this.objections.length;
    this.stop ??= "change";
    // A changed plan keeps the other tasks' results, so turns in flight get to finish, and so do their reviews.
    await Promise.all([...this.flights.values()].map(({ landed }) => landed));
    // A step runs only after every recorded answer has been heard.
    await this.shared.step(`change-${count}`, () => {});
    return this.stopNow(this.stop);
  }

  private stopNow(stop: Crew["stop"]): unknown {
    if (this.stop !== "abort") this.stop = stop;
    this.halt.abort(new Error("The plan was stopped."));
    return this.halt.signal.reason;
  }
}
