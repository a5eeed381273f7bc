/** The most lines that a direct fix may change. */
export const DIRECT_LINES = 20;

/** How much planning some work gets. */
export type Tier = "direct-fix" | "standard" | "heavy";

/** The tier for some work. `spot` is the one place to change, if that is known. */
export function tierOf(work: {
  spot?: { lines: number } | null;
  subsystems: number;
  tasks: number;
  breaking: boolean;
}): Tier {
  if (work.breaking || work.subsystems > 1 || work.tasks > 1) return "heavy";
  return work.spot && work.spot.lines <= DIRECT_LINES ? "direct-fix" : "standard";
}
