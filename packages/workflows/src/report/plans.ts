import { maskSecrets } from "@gatewright/audit";
import { GatewrightError, type PlanProgress } from "@gatewright/core";
import { draw, planDiagram } from "@gatewright/dag";
import { type Html, html, premasked } from "../text/html.js";
import { costOf, groupBy, tokensOf, totalOf } from "./cost.js";
import { badge, count, duration, fold, plural, type Section, table } from "./parts.js";
import type { Story } from "./story.js";

/** Each plan's graph and tasks. All but the latest are folded away. */
export async function planSection(story: Story): Promise<Section | undefined> {
  const { plans } = story.timeline;
  if (plans.length === 0) return undefined;
  const body: Html[] = [];
  for (const [index, plan] of plans.entries()) {
    const shown = html`<div class="plan">${await picture(story, plan)}${tasks(story, plan)}</div>`;
    const summary = html`<b>Plan ${index + 1}</b> <span class="quiet">${plural(plan.tasks.length, "task")}</span>`;
    body.push(plans.length === 1 ? shown : fold(summary, shown, { open: index === plans.length - 1 }));
  }
  return { title: "Plan", body: html`<div class="panel">${body}</div>` };
}

function statusIn({ statusOf }: Story, { started }: PlanProgress, id: string): string {
  const task = started.get(id);
  return task ? statusOf(task) : "not started";
}

/** The picture is an image, so that its own styles need no place in the page's security policy. */
async function picture(story: Story, plan: PlanProgress): Promise<Html> {
  let svg: string;
  try {
    const diagram = planDiagram(plan.tasks, { status: (id) => statusIn(story, plan, id) });
    // Ids become plain numbers, so that only the masked labels are in the picture.
    const places = new Map(diagram.nodes.map(({ id }, place) => [id, `task${place}`]));
    const placeOf = (id: string) => places.get(id) ?? "";
    const masked = diagram.nodes.map(async (node) => ({
      ...node,
      id: placeOf(node.id),
      label: await maskSecrets(node.id),
    }));
    const edges = diagram.edges.map((edge) => ({ ...edge, from: placeOf(edge.from), to: placeOf(edge.to) }));
    svg = await draw({ nodes: await Promise.all(masked), edges }, "svg");
  } catch (error) {
    if (!GatewrightError.is(error, "invalid-plan")) throw error;
    return html`<p class="quiet">${error.message}</p>`;
  }
  // A graph too big to draw comes as a list, and the table is a better one.
  if (/^<svg[^>]* class="[^"]*\blist"/.test(svg)) return undefined;
  const [, width, height] = /viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"/.exec(svg) ?? [];
  const source = premasked(`data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`);
  const alt = "The tasks and their dependencies, coloured by status, with the critical path drawn heavier";
  // A picture shrinks to fit only while its labels stay legible. A wider one scrolls.
  const fits = Number(width) <= 640 ? "fits-phone" : Number(width) <= 1600 && "fits-desk";
  return html`<figure class="scroll ${fits}"><img src="${source}" width="${width}" height="${height}" alt="${alt}"></figure>`;
}

function tasks(story: Story, plan: PlanProgress): Html {
  const calls = groupBy(story.all("agent"), ({ parent }) => parent);
  const { inputTokens, outputTokens, costUsd } = story.view.usage;
  const metered = inputTokens + outputTokens > 0 || costUsd !== null;
  const rows = plan.tasks.map(({ id, dependsOn }) => {
    const task = plan.started.get(id);
    const total = totalOf((task && calls.get(task)) ?? []);
    const after = dependsOn.length > 0 && html`<small>after ${dependsOn.join(", ")}</small>`;
    return [
      html`<b>${id}</b>${after}`,
      badge(statusIn(story, plan, id)),
      task ? duration(story.timeline.worked(story.end, task)) : "–",
      ...(metered ? [tokensOf(total), costOf(total)] : [count(total.calls)]),
    ];
  });
  return table(["Task", "Status", "Time", ...(metered ? ["Tokens", "Cost"] : ["Calls"])], rows, 2);
}
