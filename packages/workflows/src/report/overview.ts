import { auditReportSchema } from "@gatewright/audit";
import { type Html, html } from "../text/html.js";
import { costOf, tokensOf, totalOf } from "./cost.js";
import { badge, count, data, duration, fold, moment, plural, type Section, toneOf } from "./parts.js";
import type { Story } from "./story.js";
import type { TimeScale } from "./time-scale.js";

function inputOf({ events: [first] }: Story): unknown {
  return first?.type === "run-started" ? first.input : undefined;
}

/** The request or the id of its task, where the workflow's input has one in a usual place, or else the run's id. */
function titleOf(story: Story): string {
  const input = Object(inputOf(story));
  const named = [inputOf(story), input.task, input.goal, input.plan?.goal, input.id, input.align];
  return named.find((text) => typeof text === "string" && text.trim() !== "") ?? story.view.run;
}

export function overview(story: Story, { workedMs, waitedMs }: TimeScale): Html {
  const { view, timeline, all } = story;
  const total = totalOf(all("agent"));
  const plan = timeline.plans.at(-1);
  const done = [...(plan?.started.values() ?? [])].filter(({ state }) => state === "done").length;
  const audit = all("audit").at(-1);
  const verdict = audit && (auditReportSchema.safeParse(audit.report).data?.status ?? story.statusOf(audit));
  const answers = all("card").flatMap(({ answer }) => answer ?? []);
  const byPeople = answers.filter(({ by }) => by.kind === "person").length;
  const tiles = [
    ["Working time", duration(workedMs), waitedMs >= 1000 ? `and ${duration(waitedMs)} waiting` : "no waiting"],
    plan && ["Tasks done", `${count(done)} of ${count(plan.tasks.length)}`, plural(timeline.plans.length, "plan")],
    verdict && ["Last audit", verdict, plural(all("audit").length, "round")],
    ["Decisions", count(answers.length), `${count(byPeople)} by a person`],
    ["Tokens", tokensOf(total), plural(total.calls, "agent call")],
    [
      "Cost",
      costOf(total),
      total.unpriced > 0 ? `${plural(total.unpriced, "call")} unpriced` : total.calls > 0 && "as agents reported",
    ],
  ].map((tile) => tile && html`<div><span>${tile[0]}</span><b>${tile[1]}</b><small>${tile[2]}</small></div>`);
  const where = view.status !== "done" && view.phase !== null && html` in phase <b>${view.phase}</b>`;
  return html`<header><p class="quiet">${badge(view.status)}${where} <span class="dot">${view.workflow}</span>
<span class="dot">run <code>${view.run}</code></span> <span class="dot">${moment(story.start)}</span></p>
<h1>${titleOf(story)}</h1></header>${notice(story)}<div class="tiles">${tiles}</div>`;
}

function notice({ view, end }: Story): Html {
  const say = (lead: string, text: string) =>
    html`<div class="notice ${toneOf(view.status)}"><b>${lead}</b><p class="text">${text}</p></div>`;
  switch (view.status) {
    case "failed":
      return say(`Failed: ${view.error.code}`, view.error.message);
    case "aborted":
      return say("Aborted", view.reason);
    case "waiting":
      return say("Waiting for an answer", view.cards.map(({ title }) => title).join("\n"));
    case "interrupted":
      return say("Interrupted", "The run goes on from here when it is resumed.");
    case "running":
      return say("Still running", `This is the run as of ${moment(end)}. Agent calls appear once they have ended.`);
    default:
      return undefined;
  }
}

/** What went in and came out, and the notes that the workflow wrote for people. */
export async function recordSection(story: Story): Promise<Section> {
  const { view, events } = story;
  const notes = events.flatMap((event) =>
    event.type === "progress-noted" && event.note.text !== "" ? [{ at: event.at, ...event.note }] : [],
  );
  const lines = notes.map(
    ({ at, kind, text }) =>
      html`<dt>${moment(at)}</dt><dd class="text ${kind === "warning" && "warning"}">${text}</dd>`,
  );
  const part = (title: string, body: Html, open = false) =>
    fold(html`<b>${title}</b>`, html`<div class="inset">${body}</div>`, { open });
  const input = inputOf(story);
  const warns = notes.some(({ kind }) => kind === "warning");
  const body = [
    part("Input", input === undefined ? "None" : await data(input)),
    view.status === "done" && view.result !== undefined && part("Result", await data(view.result), true),
    lines.length > 0 && part("Notes", html`<dl>${lines}</dl>`, warns),
  ];
  return { title: "Record", body: html`<div class="panel">${body}</div>` };
}
