import type { Activity } from "@gatewright/core";
import { type Html, html } from "../text/html.js";
import { groupBy } from "./cost.js";
import { duration, moment, type Section, toneOf } from "./parts.js";
import { auditName, type Story } from "./story.js";
import type { TimeScale } from "./time-scale.js";

/** So that an instant still shows. In percent. */
const NARROWEST = 0.35;
const DEEPEST = 3;

/** A row for each activity, under the one that it happened in. A task's calls and cards lie on the task's own row. */
export function timelineSection(story: Story, scale: TimeScale): Section | undefined {
  const { timeline, end } = story;
  if (timeline.activities.length === 0) return undefined;
  const inOrder = timeline.activities.toSorted((a, b) => a.startedAt - b.startedAt);
  const children = groupBy(inOrder, ({ parent }) => parent);

  const rect = (kind: Html, from: number, to: number, title: Html) => {
    const left = Math.min(scale.place(from), 100 - NARROWEST);
    const [x, width] = [left, Math.max(scale.place(to) - left, NARROWEST)].map((part) => Number(part.toFixed(2)));
    return html`<rect class="${kind}" x="${x}%" width="${width}%" height="100%" rx="2"><title>${title}</title></rect>`;
  };
  const lasted = ({ startedAt, endedAt = end }: Activity) => duration(endedAt - startedAt);
  const bar = (activity: Activity) => {
    const status = story.statusOf(activity);
    const title = `${nameOf(activity)}: ${status}, ${lasted(activity)}`;
    return rect(`${activity.kind} ${toneOf(status)}`, activity.startedAt, activity.endedAt ?? end, title);
  };
  const rows = (activity: Activity, depth: number): Html => {
    const inside = children.get(activity) ?? [];
    const onRow = (inner: Activity) => activity.kind === "task" && (inner.kind === "agent" || inner.kind === "card");
    return [
      html`<div class="row ${activity.kind} depth-${Math.min(depth, DEEPEST)}"><span class="name">${nameOf(activity)}</span>
<svg>${bar(activity)}${inside.filter(onRow).map(bar)}</svg><span class="figure">${lasted(activity)}</span></div>`,
      inside.map((inner) => !onRow(inner) && rows(inner, depth + 1)),
    ];
  };

  const waits = scale.squeezed.map(({ from, to }) => rect("wait", from, to, `Waited ${duration(to - from)}`));
  const legend = [
    ["phase", "phase"],
    ["task good", "task or audit"],
    ["agent", "agent call"],
    ["card", "card"],
    ["bad", "failed"],
    ...(waits.length > 0 ? [["wait", "long wait, drawn shorter"]] : []),
  ].map(
    ([kind, name]) => html`<span><svg><rect class="${kind}" width="100%" height="100%" rx="2"/></svg>${name}</span>`,
  );
  const top = (children.get(undefined) ?? []).map((activity) => rows(activity, 0));
  return {
    title: "Timeline",
    body: html`<div class="panel"><div class="scroll"><div class="chart"><svg class="waits">${waits}</svg>${top}</div></div>
<p class="legend">${legend}<span class="ends">${moment(story.start)} to ${moment(end)}</span></p></div>`,
  };
}

function nameOf(activity: Activity): string {
  if (activity.kind === "audit") return auditName(activity);
  if (activity.kind === "card") return `${activity.name} card`;
  if (activity.kind !== "agent") return activity.name;
  return [activity.name, activity.task, activity.call?.failure].filter(Boolean).join(" · ");
}
