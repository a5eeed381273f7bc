import { type Activity, type JournalEvent, type RunView, Timeline } from "@gatewright/core";

/** All that the sections are written from. */
export interface Story {
  view: RunView;
  events: JournalEvent[];
  timeline: Timeline;
  /** When the run began, and its latest moment: now if it is live, or else its last event. */
  start: number;
  end: number;
  /** The activities of one kind, in order. */
  all<Kind extends Activity["kind"]>(kind: Kind): Activity<Kind>[];
  /** An activity's state, where one that is unfinished takes that of a run that has stopped. */
  statusOf(activity: Activity): string;
}

export function storyOf(view: RunView, events: JournalEvent[], now: number): Story {
  const timeline = new Timeline(events);
  const start = events[0]?.at ?? now;
  const last = events.at(-1)?.at ?? now;
  return {
    view,
    events,
    timeline,
    start,
    end: view.status === "running" ? Math.max(now, last) : last,
    all: <Kind extends Activity["kind"]>(kind: Kind) =>
      timeline.activities.filter((activity) => activity.kind === kind) as Activity<Kind>[],
    statusOf({ kind, state }) {
      if (state !== "running") return state;
      return view.status === "failed" && kind !== "phase" ? "interrupted" : view.status;
    },
  };
}

export const auditName = ({ round, limit }: Activity<"audit">) =>
  round === null ? "Extra audit" : `Audit ${round} of ${limit}`;
