import { createHash } from "node:crypto";
import { readEvents, readMemos, readRun, type Store } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { html, serialize } from "../text/html.js";
import { auditSection, checkSection } from "./audits.js";
import { changeSection } from "./changes.js";
import { timelineSection } from "./chart.js";
import { costSection } from "./cost.js";
import { decisionSection } from "./decisions.js";
import { overview, recordSection } from "./overview.js";
import { planSection } from "./plans.js";
import { readWork } from "./read-work.js";
import { storyOf } from "./story.js";
import { STYLE } from "./style.js";
import { timeScale } from "./time-scale.js";

/** Where the run's repository is. It is opened only if the run has changed files. */
export interface ReportOptions {
  /** The default is the current folder. */
  cwd?: string;
  /** The default is `process.env`. */
  env?: Environment;
}

/**
 * A run, finished or not, as one HTML page that loads nothing and runs no script. Secrets of known kinds are
 * masked. The run is left as it is. Throws `unknown-run`, `journal-damaged`, `newer-format` or `no-repository`.
 */
export async function renderReport(store: Store, run: string, options: ReportOptions = {}): Promise<string> {
  const view = await readRun(store, run);
  const events = await readEvents(store, run);
  const story = storyOf(view, events, Date.now());
  const scale = timeScale(story);
  const ownFiles = new Set(events.flatMap((event) => (event.type === "artifact-saved" ? event.artifact.path : [])));
  const sections = [
    await planSection(story),
    timelineSection(story, scale),
    await decisionSection(story),
    auditSection(story),
    checkSection(story),
    changeSection(await readWork(await readMemos(store, run), events, options), ownFiles),
    costSection(story),
    await recordSection(story),
  ].filter((section) => section !== undefined);

  const links = sections.map(({ title }) => html`<a href="#${title.toLowerCase()}">${title}</a>`);
  const parts = sections.map(
    ({ title, body }) => html`<section id="${title.toLowerCase()}"><h2>${title}</h2>${body}</section>\n`,
  );
  const styleHash = createHash("sha256").update(STYLE).digest("base64");
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; img-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${await serialize(`${run} · gatewright`)}</title>
<style>${STYLE}</style></head>
<body>${await serialize(html`<main>${overview(story, scale)}<nav>${links}</nav>\n${parts}</main>`)}</body></html>
`;
}
