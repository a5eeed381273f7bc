import type { Activity, RunEvent, Timeline } from "@gatewright/core";
import type { Context, Span, Tracer } from "@opentelemetry/api";
import type { Api } from "./api.js";
import { type Description, describeActivity, describeRun } from "./describe-span.js";

/** How the driver stopped: a run's status, and the code of its error if it failed. */
export interface Stop {
  status: string;
  at: number;
  error?: string;
}

/** The spans of one stretch of driving a run. They follow its timeline, and all end when the driver stops. */
export class RunSpans {
  readonly #root: Span;
  readonly #open = new Map<Activity, Span>();
  readonly #contexts = new Map<Activity | undefined, Context>();
  #seen: number;

  constructor(
    private readonly timeline: Timeline,
    private readonly setting: { api: Api; tracer: Tracer; parent: Context; run: string; startedAt: number },
    /** What the timeline held before this stretch: how many activities, and those that were open. */
    before: { count: number; open: Activity[] },
  ) {
    this.#root = this.#start(describeRun(timeline.workflow), setting.startedAt, setting.parent);
    this.#contexts.set(undefined, setting.api.trace.setSpan(setting.parent, this.#root));
    for (const activity of before.open) this.#begin(activity);
    this.#seen = before.count;
  }

  /** Starts and ends spans for what the timeline has gained. */
  update(): void {
    const { activities } = this.timeline;
    for (const activity of activities.slice(this.#seen)) this.#begin(activity);
    this.#seen = activities.length;
    for (const [activity, span] of this.#open) {
      if (activity.endedAt === undefined) continue;
      this.#open.delete(activity);
      this.#end(span, describeActivity(activity), { status: activity.state, at: activity.endedAt });
    }
  }

  close(stop: Stop): void {
    for (const [activity, span] of [...this.#open].reverse()) {
      const fails = activity.kind === "phase" && stop.error !== undefined;
      const status = activity.state === "waiting" ? "waiting" : stop.error && !fails ? "interrupted" : stop.status;
      this.#end(span, describeActivity(activity), { status, at: stop.at, error: fails ? stop.error : undefined });
    }
    const { workflow, usage } = this.timeline;
    // Without the run's beginning, a total would be too low.
    this.#end(this.#root, describeRun(workflow, workflow === undefined ? undefined : usage), stop);
  }

  #begin(activity: Activity): void {
    const parent = this.#contexts.get(activity.parent) ?? this.#contexts.get(undefined) ?? this.setting.parent;
    const span = this.#start(describeActivity(activity), activity.startedAt, parent);
    this.#open.set(activity, span);
    this.#contexts.set(activity, this.setting.api.trace.setSpan(parent, span));
  }

  #start({ name, attributes }: Description, at: number, parent: Context): Span {
    const { tracer, run, startedAt } = this.setting;
    const startTime = new Date(Math.max(at, startedAt));
    return tracer.startSpan(name, { startTime, attributes: { ...attributes, "gatewright.run.id": run } }, parent);
  }

  #end(span: Span, description: Description, { status, at, error = description.error }: Stop): void {
    span.setAttributes({ ...description.attributes, "gatewright.status": status, "error.type": error });
    if (error !== undefined) span.setStatus({ code: this.setting.api.SpanStatusCode.ERROR });
    span.end(new Date(Math.max(at, this.setting.startedAt)));
  }
}

const STATUSES = new Map([
  ["run-finished", "done"],
  ["run-aborted", "aborted"],
  ["run-paused", "waiting"],
  ["run-interrupted", "interrupted"],
  ["run-failed", "failed"],
]);

export function stopOf(event: RunEvent): Stop | undefined {
  const status = STATUSES.get(event.type);
  const error = event.type === "run-failed" ? event.error.code : undefined;
  return status === undefined ? undefined : { status, at: event.at, error };
}
