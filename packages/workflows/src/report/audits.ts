import {
  auditReportSchema,
  type CheckResult,
  checkResultSchema,
  type Issue,
  judgeCheck,
  type Verdict,
} from "@gatewright/audit";
import type { Activity } from "@gatewright/core";
import { z } from "zod";
import { type Html, html } from "../text/html.js";
import { badge, duration, fold, moment, plural, type Section } from "./parts.js";
import { auditName, type Story } from "./story.js";

const checksNoteSchema = z.object({ checks: z.array(checkResultSchema) });

/** Each round's verdicts, findings and check logs. */
export function auditSection(story: Story): Section | undefined {
  const audits = story.all("audit");
  return audits.length === 0 ? undefined : { title: "Audits", body: audits.map((audit) => round(story, audit)) };
}

/** The checks that a workflow ran outside an audit. */
export function checkSection({ events }: Story): Section | undefined {
  const body = events.flatMap((event) => {
    if (event.type !== "progress-noted" || event.note.kind !== "checks-finished") return [];
    const checks = checksNoteSchema.safeParse(event.note.data).data?.checks ?? [];
    const heading = html`<h3><span class="grow">${event.note.text || "Checks"}</span><small>${moment(event.at)}</small></h3>`;
    return checks.length === 0 ? [] : [html`<div class="panel">${heading}${checks.map(check)}</div>`];
  });
  return body.length === 0 ? undefined : { title: "Checks", body };
}

function round(story: Story, audit: Activity<"audit">): Html {
  const report = auditReportSchema.safeParse(audit.report).data;
  const found = report && html`<small>${plural(report.issues.length, "open issue")}</small>`;
  const status = badge(report?.status ?? story.statusOf(audit));
  return html`<div class="panel"><h3><span class="grow">${auditName(audit)}</span>${found}${status}</h3>
${report?.verdicts.map(verdict)}</div>`;
}

function verdict({ dimension, status, issues, notes, checks = [], failure }: Verdict): Html {
  const remarks = [...notes, ...(failure ? [failure.message] : [])].map(
    (note) => html`<p class="text quiet">${note}</p>`,
  );
  return html`<div class="verdict"><div><b>${dimension}</b>${badge(status.replace("-", " "))}</div>
<div>${issues.map(finding)}${remarks}${checks.map(check)}</div></div>`;
}

/** A message may go on to quote a log, which is folded away. */
function finding({ message, severity = "major", file, line }: Issue): Html {
  const place = file !== undefined && html`<code>${file}${line !== undefined && `:${line}`}</code> `;
  const [lead = "", ...rest] = message.split(/\n\n(?=(?:.*[:：]\n+)?```)/);
  const quoted = rest.join("\n\n").replace(/^`{3,}\w*$\n?/gm, "");
  const summary = html`<span class="grow">${place}<span class="text">${lead}</span></span>${badge(severity)}`;
  return quoted ? fold(summary, html`<pre>${quoted}</pre>`) : html`<p class="finding">${summary}</p>`;
}

function check(result: CheckResult): Html {
  const { command, exitCode, timedOut, ms, log, known } = result;
  const passed = judgeCheck(result).status === "passed";
  const status = passed ? "passed" : known ? "known failure" : timedOut ? "timed out" : "failed";
  const ending = exitCode === null ? "ended by a signal" : `exit ${exitCode}`;
  const summary = html`<code class="grow">$ ${command}</code><small>${ending} · ${duration(ms)}</small>${badge(status)}`;
  return fold(summary, html`<pre>${log || "(no output)"}</pre>`, { open: !passed });
}
