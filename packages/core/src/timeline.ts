import { z } from "zod";
import { type Activity, ActivityTree, innermost, scopeOfKey } from "./activity.js";
import { AgentCalls } from "./activity-calls.js";
import type { JournalEvent, LiveEvent, Note } from "./events.js";
import { Frame } from "./frame.js";
import type { Usage } from "./usage.js";

const planNoteSchema = z.object({
  tasks: z.array(
    z.object({ id: z.string(), dependsOn: z.array(z.string()).default([]), estimateMinutes: z.number().optional() }),
  ),
});
const taskNoteSchema = z.object({ task: z.string() });
const auditNoteSchema = z.object({ round: z.number().nullable(), limit: z.number() });

/** Cards, notes and budgets may be journaled with no driver, and a timeline may be joined in the middle. */
const SIGNS_OF_A_DRIVER = new Set(["run-started", "run-resumed", "agent-started", "step-finished"]);

/** One execution of a plan. A rollback or a wider scope brings another. */
export interface PlanProgress extends z.infer<typeof planNoteSchema> {
  /** The phase that it runs in. */
  parent?: Activity;
  /** The tasks that have begun, by id. */
  started: Map<string, Activity<"task">>;
}

/**
 * What a run looks like, folded from its events: a tree of phases, tasks, audits, agent calls and cards. It takes a
 * stored journal, live events, or the one and then the other. Joined in mid-run, it reads the phase and task from keys.
 */
export class Timeline {
  readonly #tree = new ActivityTree();
  readonly #calls = new AgentCalls(this.#tree);
  /** In the order that they became known, so each comes after its parent. */
  readonly activities: readonly Activity[] = this.#tree.all;
  /** Those that have not ended. They stay open while the run is stopped, but for agent calls. */
  readonly open: ReadonlySet<Activity> = this.#tree.open;
  readonly plans: PlanProgress[] = [];
  /** The times when nothing drove the run. The last has no `to` while that is still so. */
  readonly stops: { from: number; to?: number }[] = [];
  /** Unknown if the run's first event was not seen. */
  workflow: string | undefined;
  startedAt: number | undefined;
  #driven = false;
  readonly #plans = new Map<string, PlanProgress>();
  /** What a later event will name: phases by their workflow's key, cards by id, tasks and audits by scope. */
  readonly #named = new Map<string, Activity>();
  readonly #waits = new Map<Activity | undefined, Activity[]>();

  constructor(journal: readonly JournalEvent[] = []) {
    for (const event of journal) this.add(event);
  }

  /** Whether the events show a driver at work. A killed one seems to be, until `pause` says otherwise. */
  get isDriven(): boolean {
    return this.#driven;
  }

  /** Takes the run to have stopped at its latest event, so that the time until it goes on is not counted as work. */
  pause(): this {
    this.#calls.stop();
    if (this.#driven) this.stops.push({ from: this.#tree.now });
    this.#driven = false;
    return this;
  }

  /** What the calls have used, including those heard live whose steps have not finished. */
  get usage(): Usage {
    return this.#calls.usage;
  }

  /** Takes the run's next event. */
  add(event: JournalEvent | LiveEvent): void {
    // The driver before this one was killed.
    if (event.type === "run-resumed" && this.#driven) this.pause();
    this.#tree.now = event.at;
    this.startedAt ??= event.at;
    const stop = this.stops.at(-1);
    if (!this.#driven && SIGNS_OF_A_DRIVER.has(event.type)) {
      this.#driven = true;
      if (stop) stop.to = event.at;
    }
    if ("key" in event && event.type !== "phase-entered" && this.workflow === undefined) this.#infer(event.key);
    this.#apply(event);
  }

  /** How long an activity, or the whole run, has worked by `now`: not while the run was stopped or its own card open. */
  worked(now: number, activity?: Activity): number {
    const [from, to] = [activity?.startedAt ?? this.startedAt ?? now, activity?.endedAt ?? now];
    const cards = (activity && this.#waits.get(activity)) ?? [];
    const idle = [...this.stops, ...cards.map(({ startedAt, endedAt }) => ({ from: startedAt, to: endedAt }))];
    let [worked, reached] = [0, from];
    for (const gap of idle.sort((a, b) => a.from - b.from)) {
      worked += Math.max(Math.min(gap.from, to) - reached, 0);
      reached = Math.max(reached, gap.to ?? to);
    }
    return worked + Math.max(to - reached, 0);
  }

  #apply(event: JournalEvent | LiveEvent): unknown {
    switch (event.type) {
      case "run-started":
        this.workflow = event.workflow;
        return;
      case "run-paused":
      case "run-interrupted":
      case "run-failed":
        return this.pause();
      case "run-finished":
      case "run-aborted":
        this.#tree.end(this.#named.get("phase:"), event.type === "run-finished" ? "done" : "stopped");
        return this.pause();
      case "phase-entered":
        if (event.key !== "" && this.workflow === undefined) this.#infer(event.key);
        return this.#enter(event.key, event.phase, event.visit);
      case "progress-noted":
        return this.#note(event.key, event.note);
      case "card-opened": {
        const card = this.#tree.begin(event.key, event.card.kind, { kind: "card", card: event.card });
        this.#named.set(`card:${event.card.id}`, card);
        card.state = "waiting";
        if (!card.parent || card.parent.kind === "phase") return;
        card.parent.state = "waiting";
        return this.#waits.set(card.parent, [...(this.#waits.get(card.parent) ?? []), card]);
      }
      case "card-answered":
      case "card-voided": {
        const card = this.#named.get(`card:${event.card}`);
        if (card?.kind !== "card") return;
        if (event.type === "card-answered") card.answer = event.answer;
        this.#tree.end(card, card.answer ? "done" : "stopped");
        const stillWaits = this.#waits.get(card.parent)?.some((other) => this.open.has(other));
        if (card.parent?.state === "waiting" && !stillWaits) card.parent.state = "running";
        return;
      }
      case "agent-started":
      case "agent-acted":
      case "agent-finished":
        return this.#calls.hear(event);
      case "step-finished":
      case "step-dropped":
        if (event.key.endsWith("/ended")) this.#tree.end(this.#named.get(`phase:${scopeOfKey(event.key)}`), "done");
        return this.#calls.settle(event.key, event.calls ?? [], event.ms ?? 0);
      default:
        return;
    }
  }

  #enter(workflow: string, phase: string, visit: number): void {
    this.#tree.end(this.#named.get(`phase:${workflow}`), "done");
    const key = new Frame(workflow, undefined).pathOf(`${phase}#${visit}`);
    this.#named.set(`phase:${workflow}`, this.#tree.beginScope(key, phase, { kind: "phase", visit }));
  }

  #infer(key: string): void {
    const [, phase, visit] = /^([^/]*)#(\d+)\//.exec(key) ?? [];
    if (phase !== undefined && !this.#named.has("phase:")) this.#enter("", decodeURIComponent(phase), Number(visit));
    const [, scope, task] = /^(.*\/tasks\/([^/]+)#\d+)\//.exec(key) ?? [];
    if (scope !== undefined && task !== undefined) this.#task(scope, decodeURIComponent(task));
  }

  #task(scope: string, id: string): Activity {
    const name = `task:${scope}/${id}`;
    const known = this.#named.get(name);
    if (known) return known;
    const task = this.#tree.beginScope(scope, id, { kind: "task" });
    this.#named.set(name, task);
    innermost(this.#plans, `${scope}/`)?.started.set(id, task);
    return task;
  }

  #note(key: string, { kind, data }: Note): void {
    const scope = scopeOfKey(key);
    if (kind === "plan-started") {
      const tasks = planNoteSchema.safeParse(data).data?.tasks;
      if (!tasks) return;
      const parent = this.#tree.around(key);
      const ids = new Set(tasks.map(({ id }) => id));
      // Nothing is noted when a plan or an audit is given up. That shows when its tasks are planned again.
      for (const old of this.open) {
        const replaced = old.kind === "audit" || (old.kind === "task" && ids.has(old.name));
        if (replaced && old.parent === parent) this.#tree.end(old, "stopped");
      }
      const plan = { tasks, parent, started: new Map() };
      this.plans.push(plan);
      this.#plans.set(scope, plan);
    } else if (kind === "task-started" || kind === "task-finished") {
      const id = taskNoteSchema.safeParse(data).data?.task;
      const task = id === undefined ? undefined : this.#task(scope, id);
      if (!task || kind === "task-started") return;
      this.#tree.end(task, "done");
      task.state = "done";
    } else if (kind === "audit-started" || kind === "audit-finished") {
      const count = auditNoteSchema.safeParse(data).data;
      if (!count) return;
      const name = `audit:${scope}`;
      const known = kind === "audit-finished" ? this.#named.get(name) : undefined;
      const audit: Activity = known ?? this.#tree.beginScope(scope, "audit", { kind: "audit", ...count });
      this.#named.set(name, audit);
      if (kind === "audit-started") return;
      Object.assign(audit, { report: data });
      this.#tree.end(audit, Object(data).status === "passed" ? "done" : "failed");
    }
  }
}
