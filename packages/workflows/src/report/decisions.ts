import type { Activity } from "@gatewright/core";
import { type Html, html } from "../text/html.js";
import { markdown } from "./markdown.js";
import { badge, fold, moment, type Section } from "./parts.js";
import type { Story } from "./story.js";

/** Every card: what it showed, what was chosen, and by whom. */
export async function decisionSection(story: Story): Promise<Section | undefined> {
  const cards = story.all("card");
  if (cards.length === 0) return undefined;
  const decisions = await Promise.all(cards.map((card) => decision(story, card)));
  return { title: "Decisions", body: html`<div class="panel">${decisions}</div>` };
}

async function decision({ view }: Story, { card, answer, state, startedAt, endedAt }: Activity<"card">): Promise<Html> {
  const isOpen = view.cards.some(({ id }) => id === card.id);
  const chosen = card.options.find(({ id }) => id === answer?.option);
  const unanswered = isOpen ? "waiting" : state === "waiting" ? "answered, not yet resumed" : "withdrawn";
  const outcome = answer ? html`<span class="badge busy">${answer.option}</span>` : badge(unanswered);
  const by = answer && (answer.by.name ? `${answer.by.name} (${answer.by.kind})` : `a ${answer.by.kind}`);
  const who = answer && `${chosen?.label ?? answer.option} · by ${by} · `;
  const summary = html`<span class="grow"><b>${card.title}</b><small>${who}${moment(endedAt ?? startedAt)}</small>
${answer?.text && html`<q class="text">${answer.text}</q>`}</span>${outcome}`;
  const options = card.options.map(
    (option) => html`<li class="${option === chosen && "chosen"}"><code>${option.id}</code> ${option.label}</li>`,
  );
  const id = isOpen && html`<p class="quiet">Card <code>${card.id}</code></p>`;
  const body = html`<div class="inset">${await markdown(card.body)}<ul class="options">${options}</ul>${id}</div>`;
  return fold(summary, body, { open: isOpen });
}
