import type { Activity } from "@gatewright/core";
import { html } from "../text/html.js";
import { count, type Section, table } from "./parts.js";
import type { Story } from "./story.js";

export function totalOf(agents: readonly Activity<"agent">[]) {
  const total = { calls: agents.length, input: 0, output: 0, usd: 0, unpriced: 0 };
  for (const usage of agents.flatMap(({ call }) => call?.usage ?? [])) {
    total.input += usage.inputTokens;
    total.output += usage.outputTokens;
    total.usd += usage.costUsd ?? usage.atLeastUsd ?? 0;
    if (usage.costUsd === null) total.unpriced++;
  }
  return total;
}

/** An agent that reports no usage is recorded as zero, which no real call uses. */
export function tokensOf({ calls, input, output }: ReturnType<typeof totalOf>): string {
  return calls === 0 ? "–" : input + output === 0 ? "unknown" : count(input + output);
}

/** A cost that some calls did not report is a lower bound, and never zero. */
export function costOf({ calls, usd, unpriced }: ReturnType<typeof totalOf>): string {
  if (calls === 0) return "–";
  if (unpriced > 0 && usd === 0) return "unknown";
  return `${unpriced > 0 ? "≥ " : ""}$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

export function costSection({ all }: Story): Section | undefined {
  const agents = all("agent");
  if (agents.length === 0) return undefined;
  const figures = (group: Activity<"agent">[]) => {
    const total = totalOf(group);
    const failed = group.filter(({ state }) => state === "failed").length;
    const tokens = [total.input, total.output].map((part) =>
      total.input + total.output > 0 ? count(part) : "unknown",
    );
    return [count(total.calls), count(failed), ...tokens, costOf(total)];
  };
  const rows = [...groupBy(agents, ({ name }) => name)].map(([role, group]) => [role, ...figures(group)]);
  const sum = ["Total", ...figures(agents)].map((cell) => html`<strong>${cell}</strong>`);
  const head = ["Role", "Calls", "Failed", "Tokens in", "Tokens out", "Cost"];
  return { title: "Cost", body: html`<div class="panel">${table(head, [...rows, sum], 1)}</div>` };
}
