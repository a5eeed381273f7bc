import { type JournalEvent, type RunEvent, Timeline } from "@gatewright/core";
import type { Context, TracerProvider } from "@opentelemetry/api";
import { loadApi } from "./api.js";
import { RunSpans, stopOf } from "./run-spans.js";

/** Settings for `traceRuns`. */
export interface TraceOptions {
  /** The default is the one that is registered globally. */
  provider?: TracerProvider;
  /** What a run's span goes under. The default is the context that is active where `run` or `resume` is called. */
  parent?: Context;
  /** The journal of the run that is about to be resumed, which gives its spans the workflow's name and the totals. */
  earlier?: readonly JournalEvent[];
}

/**
 * An `onEvent` that makes OpenTelemetry spans for any number of runs: one for each stretch of driving a run, and under
 * it phases, tasks, audits, cards and agent calls. No span holds a prompt, a reply or a message. When a run stops, its
 * spans end and it is forgotten. If `run` throws because its store broke, no event says so: disposing ends what is open.
 */
export function traceRuns(options: TraceOptions = {}): ((event: RunEvent) => void) & Disposable {
  const api = loadApi();
  const tracer = (options.provider ?? api.trace).getTracer("gatewright");
  const driven = new Map<string, { timeline: Timeline; spans: RunSpans }>();
  const { parent } = options;
  let resumed = options.earlier && new Timeline(options.earlier).pause();

  function follow(event: RunEvent): void {
    const { run, at } = event;
    const timeline = (event.type !== "run-started" && resumed) || new Timeline();
    const before = { count: timeline.activities.length, open: [...timeline.open] };
    timeline.add(event);
    // A card can be opened, or a budget set, while no driver is at work, and then no stop would end the spans.
    if (!timeline.isDriven) return;
    resumed = undefined;
    const startedAt = event.type === "step-finished" ? at - event.ms : at;
    const setting = { api, tracer, parent: parent ?? api.context.active(), run, startedAt };
    driven.set(run, { timeline, spans: new RunSpans(timeline, setting, before) });
  }

  function onEvent(event: RunEvent): void {
    const known = driven.get(event.run);
    if (known) known.timeline.add(event);
    else follow(event);
    const spans = driven.get(event.run)?.spans;
    spans?.update();
    const stop = stopOf(event);
    if (!stop) return;
    driven.delete(event.run);
    spans?.close(stop);
  }

  return Object.assign(onEvent, {
    [Symbol.dispose]() {
      for (const { spans } of driven.values()) spans.close({ status: "interrupted", at: Date.now() });
      driven.clear();
    },
  });
}
