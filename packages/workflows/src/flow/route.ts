import { keywords } from "../text/index.js";

const words = (list: string) => keywords(list.split(/,\s*/));

const LIGHT = words("typo, spelling, comment, rename, bump, one line, one-line, 错别字, 拼写, 注释, 重命名, 一行");
const HEAVY = words(
  "architecture, redesign, rewrite, from scratch, overhaul, framework, 架构, 重写, 从零, 技术选型, 整体重构",
);
const HARD_TO_UNDO = words(
  "migration, migrate, drop table, drop column, delete data, production, payment, payments, billing, breaking, public api, 迁移, 删库, 删表, 删除数据, 生产环境, 线上, 支付, 不兼容",
);
const NEXT_STEP =
  /\n[ \t]*(?:[-*]|\d+[.)、])|[;；]|[.。]\s*(?=\p{Lu}|\p{Script=Han})|,\s+(?:and\s+)?(?:then\s+)?|\s(?:and\s+)?then\s|，?(?:然后|接着|最后|并且)|，/u;

/** How much process a task is worth. `direct` means that it needs no workflow, and the rest are flow's presets. */
export interface Route {
  route: "direct" | "quick" | "standard" | "deep";
  reasons: ("hard-to-undo" | "many-modules" | "heavy-wording" | "many-steps" | "light-wording" | "few-steps")[];
}

/** Recommends a route. Whatever is not given is guessed from the task's wording. */
export function recommendRoute(given: { task: string; steps?: number; modules?: number; hardToUndo?: boolean }): Route {
  const { task } = given;
  const steps = given.steps ?? task.split(NEXT_STEP).filter((part) => part.trim().length > 2).length;
  const modules = given.modules ?? new Set(task.match(/(?<![\w./-])[\w.-]+\/(?:[\w.-]+\/)?/g)).size;
  const heavy: Route["reasons"] = [];
  if (given.hardToUndo ?? HARD_TO_UNDO.test(task)) heavy.push("hard-to-undo");
  if (modules >= 3) heavy.push("many-modules");
  if (HEAVY.test(task)) heavy.push("heavy-wording");
  if (heavy.length > 0) return { route: "deep", reasons: heavy };
  if (steps >= 3) return { route: "standard", reasons: ["many-steps"] };
  const trivial = LIGHT.test(task) && steps <= 1 && modules <= 1;
  return trivial
    ? { route: "direct", reasons: ["light-wording", "few-steps"] }
    : { route: "quick", reasons: ["few-steps"] };
}
