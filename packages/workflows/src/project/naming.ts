import { maskSecrets } from "@gatewright/audit";
import { digest } from "@gatewright/core";
import type { Plan } from "@gatewright/dag";
import { firstSentence } from "../text/markdown.js";

const TYPES = [
  ["fix", /\b(fix|fixes|bug|repair)\b|修复|报错/i],
  ["refactor", /\b(refactor|rename|simplify)\b|重构|简化/i],
  ["perf", /\b(speed up|faster|performance)\b|性能/i],
  ["docs", /^(document|docs?)\b|^(update|improve|write) (the )?(docs|readme)|^(更新|补充|编写)文档/i],
  ["test", /^(add|write) (\w+ )?tests?\b|^(添加|补充|编写)测试/i],
] as const;

export const BRANCH_PATTERN = "^(feat|fix|refactor|docs|chore|test|perf)/[a-z0-9-]+$";

const SUBJECT_LENGTH = 72;

/** A short name for files, branches and run ids. A task with no Latin words gets one from its digest. It holds no secret. */
export async function slugOf(request: string): Promise<string> {
  const task = (await maskSecrets(request)).replaceAll("[masked secret]", " ");
  const words =
    task
      .normalize("NFKD")
      .replace(/\p{M}|['’]/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const slug = words
    .filter((word) => !["a", "an", "the"].includes(word))
    .slice(0, 5)
    .join("-")
    .slice(0, 40)
    .replace(/-$/, "");
  return slug || `task-${digest(task).slice(0, 6)}`;
}

/** The Conventional Commits type that a task's wording suggests. */
export const typeOf = (task: string) => TYPES.find(([, words]) => words.test(task))?.[0] ?? "feat";

/** A Conventional Commits message from what was approved. The type is the branch's, if it has one. */
export function commitMessage(plan: Plan, { branch, breaking }: { branch: string | null; breaking: string[] }): string {
  const goal = oneLine(plan.goal ?? "");
  const typed = /^([a-z]+(?:\([\w./-]+\))?)!?: (.+)$/.exec(goal);
  const type = typed?.[1] ?? new RegExp(BRANCH_PATTERN).exec(branch ?? "")?.[1] ?? typeOf(goal);
  const prefix = `${type}${breaking.length > 0 ? "!" : ""}: `;
  // An acronym keeps its capitals.
  const summary = (typed?.[2] ?? goal)
    .replace(/[.。]$/, "")
    .replace(/^\p{Lu}(?=\p{Ll}| )/u, (first) => first.toLowerCase());
  const [subject = "", ...overflow] = wrap(summary, SUBJECT_LENGTH - prefix.length);
  const paragraphs = [
    prefix + subject,
    overflow.length > 0 && wrap(goal).join("\n"),
    plan.tasks.map(({ id, objective = id }) => `- ${wrap(firstSentence(objective), 70).join("\n  ")}`).join("\n"),
    breaking.map((change) => wrap(`BREAKING CHANGE: ${oneLine(change)}`).join("\n ")).join("\n"),
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** Chinese breaks anywhere. A word does not, since a secret that was cut in two could no longer be masked. */
function wrap(text: string, width = SUBJECT_LENGTH): string[] {
  const lines = oneLine(text).match(new RegExp(`.{1,${width}}(?: |$|(?=\\P{ASCII}))|\\S+`, "gu")) ?? [];
  return lines.map((line) => line.trim());
}
