import type { AgentFailure } from "./agent.js";
import type { Budget, Overrun } from "./budget.js";
import type { Gate } from "./card.js";
import { fence } from "./fence.js";

/* The two cards that a run opens by itself, whatever its workflow. */

const en = {
  quota: "The agent's quota is used up",
  authentication: "The agent could not sign in",
  retry: "Try again",
  giveUp: "Let the calls fail",
  spent: "The run's budget is spent",
  reached: {
    calls: "It has made its # agent calls.",
    tokens: "It has used its # tokens.",
    usd: "It has spent its $#.",
  },
  raise: "Raise the limit (give a higher number, or take double)",
  unmeasured: "The run's cost can't be measured",
  noCost: "The agent does not say what its calls cost, so a limit of $# can't be kept.",
  dropLimit: "Go on with no limit in dollars",
  abort: "Stop, and keep the work so far",
};

const zh: typeof en = {
  quota: "代理的额度已用完",
  authentication: "代理认证失败",
  retry: "重试",
  giveUp: "让这些调用失败",
  spent: "本次运行的预算已用完",
  reached: { calls: "已达到 # 次代理调用的上限。", tokens: "已达到 # 个 token 的上限。", usd: "已达到 # 美元的上限。" },
  raise: "提高上限（输入更大的数字，或直接加倍）",
  unmeasured: "无法计量本次运行的费用",
  noCost: "代理没有报告调用费用，因此无法遵守 # 美元的上限。",
  dropLimit: "取消美元上限并继续",
  abort: "停止，保留已完成的工作",
};

/** Whether a language tag or a locale means Simplified Chinese, the one language beside English that cards come in. */
export function isSimplifiedChinese(language = "en"): boolean {
  return /^zh(?![a-z])(?![-_](hant|tw|hk|mo)(?![a-z]))/i.test(language);
}

export function outageCard({ kind, message }: AgentFailure, language?: string): Gate {
  const say = isSimplifiedChinese(language) ? zh : en;
  return {
    kind: "agent-unavailable",
    title: kind === "quota" ? say.quota : say.authentication,
    body: fence(message),
    subject: { failure: kind, message },
    options: [
      { id: "retry", label: say.retry },
      { id: "give-up", label: say.giveUp },
    ],
  };
}

export function budgetCard(budget: Budget, overrun: Overrun, language?: string): Gate {
  const say = isSimplifiedChinese(language) ? zh : en;
  const card = { kind: "budget", subject: { budget, overrun } };
  const abort = { id: "abort", label: say.abort };
  if (overrun === "unmeasured") {
    const body = say.noCost.replace("#", String(budget.usd));
    return { ...card, title: say.unmeasured, body, options: [{ id: "drop-limit", label: say.dropLimit }, abort] };
  }
  const body = say.reached[overrun].replace("#", String(budget[overrun]));
  return { ...card, title: say.spent, body, options: [{ id: "raise", label: say.raise, text: "optional" }, abort] };
}
