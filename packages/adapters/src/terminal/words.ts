import { isSimplifiedChinese } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";

const english = {
  choose: "Your choice: ",
  byNumberOrId: "Type an option's number or its id.",
  byId: "Type an option's id.",
  requiredText: "Your words: ",
  optionalText: "Your words (optional): ",
  textNeeded: "This option needs a few words from you.",
  withdrawn: "This card no longer needs an answer here.",
  phase: "Phase",
  tasks: "tasks",
  audit: "audit",
  tokens: "tokens",
  waiting: "waiting:",
  more: (count: number) => `and ${count} more`,
};

export type Words = typeof english;

const chinese: Words = {
  choose: "请选择：",
  byNumberOrId: "请输入选项的编号或 ID。",
  byId: "请输入选项的 ID。",
  requiredText: "请说明：",
  optionalText: "补充说明（可留空）：",
  textNeeded: "此选项需要填写说明。",
  withdrawn: "此卡片已无需在这里回答。",
  phase: "阶段",
  tasks: "个任务",
  audit: "审计",
  tokens: "token",
  waiting: "等待回答：",
  more: (count) => `另有 ${count} 项`,
};

/** The terminal's own words, in the given language or else the locale's. Anything but Simplified Chinese gets English. */
export function wordsFor(language: string | undefined, env: Environment): Words {
  return isSimplifiedChinese(language || env.LC_ALL || env.LC_MESSAGES || env.LANG || "") ? chinese : english;
}
