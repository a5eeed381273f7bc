import type { Steps } from "@gatewright/core";
import { countLines, type TreePair } from "@gatewright/git-guard";
import type { Audited } from "../blocks/audit-and-fix.js";
import { gitStep } from "../blocks/workspace.js";
import { describeReport } from "../cards/audit.js";
import { offer } from "../cards/options.js";
import { languageSchema, messagesFor } from "../text/language.js";
import { pathList, text } from "../text/markdown.js";
import type { Input } from "./preflight.js";
import type { Settings } from "./state.js";

/* The cards that `interactive` adds, and the one after an interruption. None of them relaxes anything. */

const goOn = { option: "continue", text: "" } as const;

export async function afterSetUp(steps: Steps, { interactive, language, baseRef }: Settings, report: string) {
  if (!interactive) return goOn;
  const say = messagesFor(language);
  return steps.gate("setup-checkpoint", {
    title: say.checkpoint.setup,
    body: text(report),
    subject: { language, baseRef },
    options: offer(say, { continue: true, "change-settings": "required", abort: true }),
  });
}

/** The input with `lang=TAG` and `base=BRANCH` taken from what the person typed. The card then shows what took effect. */
export function withSettings(input: Input, typed: string): Input {
  const setting = (names: string) => new RegExp(`\\b(?:${names})\\s*[=:： ]\\s*([^\\s,，]+)`, "i").exec(typed)?.[1];
  const language = languageSchema.safeParse(setting("language|lang")).data ?? input.language;
  return { ...input, language, base: setting("baseRef|base") ?? input.base };
}

export async function afterExecute(steps: Steps, { interactive, language }: Settings, work: TreePair) {
  if (!interactive) return goOn;
  const say = messagesFor(language);
  const files = await gitStep(steps, "changed", (repo) => countLines(repo, work));
  return steps.gate("execute-checkpoint", {
    title: say.checkpoint.execute,
    body: pathList(files.map(({ path }) => path)),
    subject: { ...work, files },
    options: offer(say, { continue: true, "go-back": "required", abort: true }),
  });
}

export async function afterAudit(
  steps: Steps,
  { interactive, language }: Settings,
  { report, verdict, state }: Audited,
) {
  if (!interactive) return goOn;
  const say = messagesFor(language);
  return steps.gate("audit-checkpoint", {
    title: say.checkpoint.audit,
    body: describeReport(say, report, verdict === "waived"),
    subject: { tree: state.candidate.tree, verdict },
    options: offer(say, { continue: true, "send-fixer": "required", abort: true }),
  });
}

export function afterInterruption(steps: Steps, { language }: Settings, mayRollBack: boolean) {
  const say = messagesFor(language);
  return steps.gate("interrupted", {
    ...say.interrupted,
    options: offer(say, { continue: true, rollback: mayRollBack, abort: true }),
  });
}
