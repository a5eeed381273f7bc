import { maskSecrets } from "@gatewright/audit";
import { type Html, html } from "../text/html.js";

/** A part of the page, with the name that the navigation gives it. */
export interface Section {
  title: string;
  body: Html;
}

const TONES = new Map(
  Object.entries({
    good: ["done", "passed"],
    bad: ["failed", "aborted", "critical", "timed out"],
    busy: ["running"],
    held: ["waiting", "interrupted", "incomplete", "major", "known failure"],
  }).flatMap(([tone, words]) => words.map((word) => [word, tone])),
);

/** The class that colours a status. */
export const toneOf = (status: string) => TONES.get(status) ?? "plain";

export const badge = (status: string) => html`<span class="badge ${toneOf(status)}">${status}</span>`;

export const count = (amount: number) => amount.toLocaleString("en");

export const plural = (amount: number, noun: string) => `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
}

/** In UTC, since a page with no script can't know its reader's zone. */
export const moment = (at: number) => `${new Date(at).toISOString().slice(0, 19).replace("T", " ")} UTC`;

/** Columns from `figuresFrom` on hold figures, and are set to the right. */
export function table(head: readonly Html[], rows: readonly Html[][], figuresFrom = head.length): Html {
  const kind = (column: number) => (column < figuresFrom ? "" : "figure");
  const heads = head.map((title, column) => html`<th class="${kind(column)}">${title}</th>`);
  const cells = (row: Html[]) => row.map((cell, column) => html`<td class="${kind(column)}">${cell}</td>`);
  const body = rows.map((row) => html`<tr>${cells(row)}</tr>`);
  return html`<div class="scroll"><table><thead><tr>${heads}</tr></thead><tbody>${body}</tbody></table></div>`;
}

export function fold(summary: Html, body: Html, { open = false } = {}): Html {
  return html`<details${open && html` open`}><summary>${summary}</summary>${body}</details>`;
}

/** JSON as nested lists. A string is masked unquoted and beside its key, since some secrets are known by their label. */
export async function data(value: unknown, key = ""): Promise<Html> {
  if (typeof value !== "object" || value === null) {
    const label = await maskSecrets(`${key}=`);
    return html`<span class="text">${(await maskSecrets(`${key}=${value}`)).slice(label.length)}</span>`;
  }
  const entries = Object.entries(value).map(async ([name, item]) =>
    Array.isArray(value)
      ? html`<li>${await data(item)}</li>`
      : html`<dt>${name}</dt><dd>${await data(item, name)}</dd>`,
  );
  const items = await Promise.all(entries);
  return Array.isArray(value) ? html`<ul>${items}</ul>` : html`<dl>${items}</dl>`;
}
