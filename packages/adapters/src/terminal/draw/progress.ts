import type { Activity, Timeline } from "@gatewright/core";
import stringWidth from "string-width";
import type { Line } from "../live-region.js";
import { plainLine } from "../plain-text.js";
import type { Style } from "../screen.js";
import { spending } from "../spending.js";
import type { Words } from "../words.js";
import type { Canvas } from "./layout.js";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const MOST_LINES = 16;

/** In the order that rows get the room there is. */
const STATES = {
  waiting: ["?", "yellow"],
  running: ["", "cyan"],
  failed: ["✗", "red"],
  stopped: ["■", "grey"],
  pending: ["·", "grey"],
  done: ["✓", "green"],
} as const satisfies Record<string, [string, Style]>;

interface Row {
  name: string;
  activity?: Activity;
}

interface Setting extends Canvas {
  height: number;
  words: Words;
  now: number;
}

/** A run as it stands: a heading, then its tasks and its other agents, in no more than the width and height. */
export function drawProgress(timeline: Timeline, setting: Setting): Line[] {
  const { width, paint, words, now } = setting;
  const height = Math.min(setting.height, MOST_LINES);
  const spinner = SPINNER.charAt(Math.floor(now / 100) % SPINNER.length);
  const line = (...parts: [Style | undefined, string][]): Line => {
    let [text, used] = ["", 0];
    for (const [style, whole] of parts) {
      const part = fit(whole, width - used);
      text += style ? paint(style, part) : part;
      used += stringWidth(part);
    }
    return { text, width: used };
  };

  const planned = plannedRows(timeline);
  const [first = "", ...others] = flow(heading(timeline, planned, setting), width - 2);
  const head = [line(["cyan", `${spinner} `], ["bold", first]), ...others.map((text) => line(["bold", `  ${text}`]))];
  const all = [...planned, ...otherRows(timeline, planned)];
  const room = height - head.length;
  const rows = all.length <= room ? all : mostPressing(all, Math.max(room - 1, 0));
  const names = rows.map(({ name }) => fit(name, Math.max(Math.floor(width / 3), 8)));
  const nameWidth = Math.max(...names.map((name) => stringWidth(name)));
  const body = rows.map(({ activity }, at) => {
    const [mark, style] = STATES[activity?.state ?? "pending"];
    const name = names[at] ?? "";
    const gap = " ".repeat(nameWidth - stringWidth(name) + 2);
    const time = activity ? gap + clock(timeline.worked(now, activity)) : "";
    const doing = activity && doingOf(timeline, activity, words);
    const shownName: [Style | undefined, string] = [activity ? undefined : "grey", name];
    return line([style, `  ${mark || spinner} `], shownName, ["grey", doing ? `${time}  ${doing}` : time]);
  });
  const rest = rows.length < all.length ? [line(["grey", `    ${words.more(all.length - rows.length)}`])] : [];
  return [...head, ...body, ...rest].slice(0, Math.max(height, 0));
}

function heading(timeline: Timeline, tasks: Row[], { words, now }: Setting): string[] {
  const open = [...timeline.open];
  const phases = open.flatMap(({ kind, name }) => (kind === "phase" ? name : []));
  const audit = timeline.activities.findLast((activity) => activity.kind === "audit");
  const auditing = audit?.parent && timeline.open.has(audit.parent);
  const done = tasks.filter(({ activity }) => activity?.state === "done").length;
  // Joined in mid-run, the figures leave out what came before.
  const since = timeline.workflow === undefined ? "+" : "";
  return [
    phases.join(" › "),
    tasks.length > 0 ? `${done}/${tasks.length} ${words.tasks}` : "",
    auditing ? `${words.audit}${audit.round === null ? "" : ` ${audit.round}/${audit.limit}`}` : "",
    ...[clock(timeline.worked(now)), ...spending(timeline.usage, words)].map((figure) => since + figure),
    timeline.usage.costUsd === null ? leastCost(timeline) : "",
  ].filter(Boolean);
}

/** One call that crashed before it could report its cost must not hide what the others cost. */
function leastCost({ activities }: Timeline): string {
  const usages = activities.flatMap((activity) => (activity.kind === "agent" && activity.call?.usage) || []);
  const usd = usages.reduce((sum, { costUsd, atLeastUsd }) => sum + (costUsd ?? atLeastUsd ?? 0), 0);
  return usd > 0 ? `≥ $${usd.toFixed(2)}` : "";
}

/** The tasks of the plans in this phase. One that was planned again counts once. */
function plannedRows({ plans, open }: Timeline): Row[] {
  const current = plans.filter(({ parent }) => parent && open.has(parent));
  const rows = current.flatMap(({ tasks, started }) =>
    tasks.map(({ id }) => ({ name: id, activity: started.get(id) })),
  );
  return current.length > 1 ? [...new Map(rows.map((row) => [row.name, row])).values()] : rows;
}

/** Agents and cards outside any task, and tasks whose plan is not known. */
function otherRows(timeline: Timeline, planned: Row[]): Row[] {
  const rows: Row[] = [];
  const listed = new Set(planned.map(({ activity }) => activity).filter((task) => task && timeline.open.has(task)));
  for (const activity of timeline.open) {
    if (activity.kind === "phase" || activity.kind === "audit" || listed.has(activity)) continue;
    if (activity.kind !== "task" && activity.parent?.kind === "task") continue;
    const task = activity.kind === "agent" && activity.task !== undefined ? ` · ${activity.task}` : "";
    rows.push({ name: activity.name + task, activity });
  }
  return rows;
}

function mostPressing(rows: Row[], count: number): Row[] {
  const ranked = Object.keys(STATES).flatMap((state) =>
    rows.filter(({ activity }) => (activity?.state ?? "pending") === state).slice(0, count),
  );
  const chosen = new Set(ranked.slice(0, count));
  return rows.filter((row) => chosen.has(row));
}

function doingOf(timeline: Timeline, activity: Activity, words: Words): string | undefined {
  if (activity.kind === "agent") return activity.doing;
  if (activity.kind === "card") return `${words.waiting} ${activity.card.title}`;
  const inside = [...timeline.open].filter(({ parent }) => parent === activity);
  const latest = inside.find(({ kind }) => kind === "card") ?? inside.at(-1);
  return latest && (doingOf(timeline, latest, words) ?? latest.name);
}

/** Joins parts into as few lines as the width allows. */
function flow(parts: string[], width: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)} · ${part}`;
    if (lines.length > 0 && stringWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines;
}

const graphemes = new Intl.Segmenter();

/** Foreign text on one line of at most `width` columns. */
function fit(foreign: string, width: number): string {
  // An agent may report a whole file as what it is doing, and only the start can show.
  const text = plainLine(foreign.slice(0, 8 * Math.max(width, 0)));
  if (stringWidth(text) <= width) return text;
  let [kept, used] = ["", 1];
  for (const { segment } of graphemes.segment(text)) {
    used += stringWidth(segment);
    if (used > width) break;
    kept += segment;
  }
  return `${kept}…`;
}

function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}
