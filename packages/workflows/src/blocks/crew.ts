import type { Choice, Gate, ScopeOptions, Steps } from "@gatewright/core";
import { z } from "zod";
import type { Widened } from "./stop.js";

const violationSchema = z.object({ task: z.string(), paths: z.array(z.string()) });

/**
 * What the tasks of one plan share: one card for an outage, and the answers that stop them all. Those are acted on here,
 * as they arrive, since the task whose card it was may be queued behind an hour of other work.
 */
export class Crew {
  /** The scope for the tasks, which ends when they are stopped. */
  readonly steps: Steps;
  /** Aborting outranks rolling back, and both outrank widening. */
  stop: "abort" | "rollback" | "widen" | undefined;
  readonly widenings: Widened["widenings"] = [];
  private readonly halt = new AbortController();
  /** Each task's latest paid turn, which lands when it ends or starts to wait on a card. */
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
        // A turn that the budget has stopped gives up its place in the schedule, and a stopping plan never hands that back.
        this.flights.get(task)?.land();
        const choice = await answered;
        const { option } = choice;
        if (option !== "abort" && option !== "rollback" && option !== "widen") return choice;
        await this.stopFor(option, gate);
        throw this.halt.signal.reason;
      },
    };
  }

  /** Runs a paid turn, unless the plan is stopping. */
  async paid<T>(task: string | undefined, turn: () => Promise<T>): Promise<T> {
    // The task waits to be stopped with the others. Failing now would end the schedule before they have finished.
    this.halt.signal.throwIfAborted();
    if (this.stop) await new Promise((_, reject) => this.halt.signal.addEventListener("abort", reject));
    let land = () => {};
    const landed = new Promise<void>((resolve) => {
      land = resolve;
    });
    this.flights.set(task, { landed, land });
    return turn().finally(land);
  }

  outage<Id extends string>(id: string, card: Gate<Id>): Promise<Choice<Id>> {
    const answer = this.outages.get(id) ?? this.shared.gate(id, card);
    this.outages.set(id, answer);
    return answer as Promise<Choice<Id>>;
  }

  /** Stops the plan for a task that has run out of tries. */
  async giveUp(): Promise<unknown> {
    await this.stopFor("abort");
    return this.halt.signal.reason;
  }

  private async stopFor(option: "abort" | "rollback" | "widen", gate?: Gate): Promise<void> {
    if (option === "widen") {
      const count = this.widenings.push(violationSchema.parse(gate?.subject));
      this.stop ??= option;
      // A wider scope keeps the other tasks' results, so calls in flight get to finish.
      await Promise.all([...this.flights.values()].map(({ landed }) => landed));
      // A step runs only after every recorded answer has been heard.
      await this.shared.step(`widening-${count}`, () => {});
    } else if (this.stop !== "abort") {
      this.stop = option;
    }
    this.halt.abort(new Error("A person stopped the plan."));
  }
}
