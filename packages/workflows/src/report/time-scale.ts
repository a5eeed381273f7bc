import type { Story } from "./story.js";

/** A wait is drawn no wider than this share of the working time. */
const WIDEST_WAIT = 0.04;

/** Where moments lie on the timeline, with the waits squeezed so that a card left overnight hides nothing. */
export interface TimeScale {
  /** From 0 to 100. */
  place(at: number): number;
  /** The waits that were squeezed. */
  squeezed: { from: number; to: number }[];
  workedMs: number;
  waitedMs: number;
}

/** The run waits while it is stopped, and while a card is open and no task, audit or agent is at work. */
export function timeScale({ timeline, start, end }: Story): TimeScale {
  const changes: { at: number; stops?: number; cards?: number; workers?: number }[] = [{ at: start }, { at: end }];
  const during = (from: number, to: number | undefined, counter: "stops" | "cards" | "workers", by = 1) =>
    changes.push({ at: from, [counter]: by }, { at: to ?? end, [counter]: -by });
  for (const { from, to } of timeline.stops) during(from, to, "stops");
  const countedTo = new Map<unknown, number>();
  for (const { kind, parent, startedAt, endedAt = end } of timeline.activities) {
    if (kind !== "phase") during(startedAt, endedAt, kind === "card" ? "cards" : "workers");
    if (kind !== "card" || !parent || parent.kind === "phase") continue;
    // Its task or audit is not at work meanwhile, however many of its cards are open.
    const from = Math.max(startedAt, countedTo.get(parent) ?? start);
    if (from >= endedAt) continue;
    during(from, endedAt, "workers", -1);
    countedTo.set(parent, endedAt);
  }

  const stretches: { from: number; to: number; waits: boolean }[] = [];
  let [stops, cards, workers, from] = [0, 0, 0, start];
  for (const change of changes.sort((a, b) => a.at - b.at)) {
    const to = Math.min(change.at, end);
    if (to > from) {
      const waits = stops > 0 || (cards > 0 && workers === 0);
      const last = stretches.at(-1);
      if (last?.waits === waits) last.to = to;
      else stretches.push({ from, to, waits });
      from = to;
    }
    stops += change.stops ?? 0;
    cards += change.cards ?? 0;
    workers += change.workers ?? 0;
  }

  const workedMs = stretches.reduce((sum, { from, to, waits }) => sum + (waits ? 0 : to - from), 0);
  const widest = Math.max(workedMs * WIDEST_WAIT, 1);
  const drawn = (at: number) =>
    stretches.reduce((sum, { from, to, waits }) => {
      const share = Math.min(Math.max((at - from) / (to - from), 0), 1);
      return sum + share * (waits ? Math.min(to - from, widest) : to - from);
    }, 0);
  const whole = drawn(end) || 1;
  return {
    place: (at) => (100 * drawn(at)) / whole,
    squeezed: stretches.filter(({ from, to, waits }) => waits && to - from > widest),
    workedMs,
    waitedMs: end - start - workedMs,
  };
}
